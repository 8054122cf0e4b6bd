"""Find names and result codes in whatever a teacher pastes: a form's rows, a chat, a list.

Nothing marks which words are the name, so each run of words is tried. Every try is a small chance
for a mistyped code to fit the wrong words. So a fit is refused if some other words on the line are
one slip away from a result that is at least as likely.

>>> codes, slip = read_codes("09:15\\tAmara\\t7B\\tw4k4 zxdy\\tthanks")
>>> [str(code) for code in codes], slip
(['Amara: W4K4-ZXDY'], '')
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from sphinx_lessons.course.progress.store import LONGEST_NAME
from sphinx_lessons.names import shown_name
from sphinx_lessons.phrases import plain_text
from sphinx_lessons.teaching.result_codes import (
    CHARACTERS,
    GROUP,
    LONGEST_CODE,
    ResultCode,
    decoded,
    keys_of,
    near_misses,
)

LONGEST_LINE = 2_000
_MOST_WORDS, _NEAREST_WORDS = 4, 30  # in a name that is not set apart; on each side of a code
_SMALL_NUMBER = 5_000
_LOOK_ALIKES = str.maketrans("OILS", "0115")
_TOKEN = re.compile(r"[^\W_]+")
_WITHIN_A_CODE = re.compile(r"[ \xa0\u3000]*[-‐-―−－._ \xa0\u3000][ \xa0\u3000]*")
_BETWEEN_CELLS = re.compile(
    r'[\t\n,;:="“”|<>：，、；]|\s[-–—]\s|(?<=\S)\s{2,}|^\s*\d+[.)]|[\'\u2019]s\b'
)
_ROUND_A_NAME = " -–—@*_~•([{"
_HEADING = re.compile(
    r"\b(?:names?|pupil|student|class|codes?|result|timestamp|e-?mail)\b", re.IGNORECASE
)
_NO_NAME = re.compile(r"^\W*\d|\d[:/]\d|\w@\w")


class _Odds(IntEnum):
    """How likely a teacher is to be given a result on some paper."""

    SLIGHT = 0
    FAIR = 1
    GOOD = 2


class _Span(NamedTuple):
    """A stretch of the line that could be a code. It is not whole if more could belong to it."""

    start: int
    end: int
    code: str
    is_whole: bool


class _Fit(NamedTuple):
    span: _Span
    result: ResultCode
    is_sure: bool


def read_paste(
    lines: Sequence[str], known: Collection[str] = ()
) -> tuple[list[ResultCode], dict[str, str]]:
    """The results, and each line that needs mending, with why. A row of headings is passed over.

    `known` has the ids of the papers that are expected. So is any that two lines are for.
    """
    read = [_Line(text, known) for text in lines]
    for at, (before, line) in enumerate(pairwise(read), start=1):
        # A chat puts the sender's name on the line above.
        if not (before.fits or before.strays or line.fits) and line.spans:
            both = _Line(f"{before.text}\n{line.text}", known)
            if both.results:
                read[at - 1 : at + 1] = _Line("", known), both
    seen = Counter(
        paper for paper, _ in {(f.result.paper_id, f.span.code) for x in read for f in x.fits}
    )
    expected = {*known, *(paper for paper, count in seen.items() if count > 1)}
    read = [_Line(x.text, expected) if len(x.results) < len(x.fits) else x for x in read]
    slips = {x.text.strip(): x.slip for x in read if x.slip and x.text and not x.is_heading}
    return [result for line in read for result in line.results], slips


def read_codes(text: str, known: Collection[str] = ()) -> tuple[list[ResultCode], str]:
    """The results on one line, and what is wrong with it, if anything."""
    line = _Line(text, known)
    return line.results, "" if line.is_heading else line.slip


@dataclass
class _Line:
    text: str
    known: Collection[str]

    def __post_init__(self) -> None:
        self._tokens = list(_TOKEN.finditer(self.text)) if len(self.text) <= LONGEST_LINE else []
        self.spans = sorted(self._spans(), key=lambda span: (span.start, -span.end))
        self.fits: list[_Fit] = []
        for span in self.spans:
            is_free = not self.fits or span.start >= self.fits[-1].span.end
            if is_free and (fit := self._fit(span)):
                self.fits.append(fit)
        self.results = [fit.result for fit in self.fits if fit.is_sure]

    @property
    def strays(self) -> list[str]:
        """Whatever looks like a code, and is neither one that fits nor part of its name."""
        rest = self.text[:LONGEST_LINE]
        for span, _, _ in self.fits:
            rest = rest[: span.start] + "\t" * (span.end - span.start) + rest[span.end :]
        for fit in self.fits:
            rest = rest.replace(fit.result.name, "\t")
        return list(_code_like(rest))

    @property
    def is_heading(self) -> bool:
        has_cells = re.search("[\t,;|]", self.text) is not None
        is_plain = not (self.fits or self.strays or re.search(r"\d[:/]\d|@", self.text))
        return has_cells and is_plain and len(_HEADING.findall(self.text)) > 1

    @property
    def slip(self) -> str:
        shown, strays = plain_text(self.text[:200])[:60], self.strays
        if len(self.text) > LONGEST_LINE:
            return "That line is too long to be a name and a code."
        if len(self.results) < len(self.fits):
            return f'"{shown}" may have a slip in it. Check it, and give it as just "name: code".'
        if self.results:
            return f'"{strays[0]}" has a slip in it, or lacks its name.' if strays else ""
        if not any(self._names(span) for span in self.spans) and (self.spans or not strays):
            return f'"{shown}" needs a name, and a code in groups of four characters.'
        return f'"{shown}" has a slip in it. Check the name and the code against the screen.'

    def _spans(self) -> Iterator[_Span]:
        for chain in self._chains():
            codes = [_as_code(token[0]) for token in chain]
            for first in range(len(chain)):
                code = ""
                for last in range(first, min(len(chain), first + LONGEST_CODE // GROUP)):
                    code += codes[last]
                    if len(code) not in range(2 * GROUP, LONGEST_CODE + 1, GROUP):
                        continue
                    outside = codes[max(0, first - 1) : first] + codes[last + 1 : last + 2]
                    is_even = all(len(each) % GROUP == 0 for each in codes[first : last + 1])
                    if is_even or not outside:
                        is_whole = all(len(each) < GROUP - 1 for each in outside)
                        yield _Span(chain[first].start(), chain[last].end(), code, is_whole)

    def _chains(self) -> Iterator[list[re.Match[str]]]:
        """Runs of words in a code's characters, with only hyphens or spaces between them."""
        chain: list[re.Match[str]] = []
        for token in self._tokens:
            if not set(_as_code(token[0])) <= set(CHARACTERS):
                continue
            if chain and not _WITHIN_A_CODE.fullmatch(self.text, chain[-1].end(), token.start()):
                yield chain
                chain = []
            chain.append(token)
        yield chain

    def _fit(self, span: _Span) -> _Fit | None:
        names = self._names(span)
        results = [result for name in names if (result := decoded(name, span.code))]
        if not results:
            return None
        result = max(results, key=self._odds)
        odds = self._odds(result)
        if self.text.strip() == f"{result.name}: {self.text[span.start : span.end]}":
            # As the pupil's screen gave it, and as a teacher is asked to give a doubtful line.
            return _Fit(span, result, odds is _Odds.GOOD or not self._has_rival(span, _Odds.GOOD))
        is_far_fetched = odds is _Odds.SLIGHT and not span.is_whole
        is_alone = sum(self._odds(each) is odds for each in results) == 1
        return _Fit(
            span, result, is_alone and not is_far_fetched and not self._has_rival(span, odds)
        )

    def _has_rival(self, span: _Span, odds: _Odds) -> bool:
        """Whether this could be a mistyped code for a result that is at least so likely."""
        return any(
            self._odds(near) >= odds
            for other in self.spans
            if other.start < span.end and span.start < other.end
            for name in self._names(other)
            if decoded(name, other.code) is None
            for near in near_misses(name, other.code)
        )

    def _odds(self, result: ResultCode) -> _Odds:
        is_work = result.kind == "work"  # its number is drawn by lot, and any other is a seed
        if result.paper_id in self.known or (result.number == 1 and not is_work):
            odds = _Odds.GOOD
        else:
            odds = _Odds.FAIR if (result.number >= _SMALL_NUMBER) == is_work else _Odds.SLIGHT
        return _Odds(max(0, odds - 1)) if _NO_NAME.search(result.name) else odds

    def _names(self, span: _Span) -> list[str]:
        """The words on either side of a code, and the names that earlier codes had."""
        before = self.text[self.fits[-1].span.end if self.fits else 0 : span.start]
        ends = (each.start for each in self.spans if each.start >= span.end and each.is_whole)
        after = self.text[span.end : next((at for at in ends if _has_digit(self.text, at)), None)]
        earlier = [fit.result.name for fit in self.fits[-1:]]
        names: dict[tuple[str, ...], str] = {}
        for name in (*_runs(before, -1), *_runs(after, 1), *earlier):
            if 0 < len(name) <= LONGEST_NAME:
                names.setdefault(keys_of(name), name)
        return list(names.values())


def _has_digit(text: str, at: int) -> bool:
    return any(map(str.isdigit, text[at : at + 2 * GROUP]))


def _as_code(word: str) -> str:
    return unicodedata.normalize("NFKC", word).upper().translate(_LOOK_ALIKES)


def _runs(text: str, way: int) -> Iterator[str]:
    """Each stretch that could be a name. `way` is -1 if the code comes after the text."""
    whole = text.removesuffix(": ")
    if whole != text and shown_name(whole) == whole and not _BETWEEN_CELLS.match(whole):
        yield whole
    cells = [words for cell in _BETWEEN_CELLS.split(text) if (words := shown_name(cell).split())]
    spare, near = _NEAREST_WORDS, list[list[str]]()
    for words in cells[::way]:
        if spare > 0:
            near.append(words[::way][:spare][::way])
        # A long comment counts as a few words, so that the name beyond it is still reached.
        spare -= min(len(words), 2)
    near = near[::way]
    for words in near:
        for count in (*range(1, min(len(words), _MOST_WORDS + 1)), len(words)):
            for at in range(len(words) - count + 1):
                yield _trimmed(words[at : at + count])
    for first, second in pairwise(near):
        if len(first) + len(second) <= _MOST_WORDS + 1 and not _NO_NAME.search(second[0]):
            for start in range(len(first)):
                yield _trimmed(first[start:] + second)
                yield _trimmed(second + first[start:])
    if "\t" not in text:
        yield _trimmed([word for words in near for word in words])


def _trimmed(words: list[str]) -> str:
    name = " ".join(words)
    name = name.strip(_ROUND_A_NAME).rstrip("!?") or name
    return name if "(" in name else name.rstrip(")]}") or name


def _code_like(text: str) -> Iterator[str]:
    """With room for a slip: a character too few, too many, or not of a code's."""
    shapes = r"[^\W_]{3,5}(?:[-‐-―][^\W_]{3,5})+|[^\W_]{7,41}|(?=([^\W_]{3,5} [^\W_]{3,5})\b)"
    for match in re.finditer(rf"(?<![\w@./-])(?:{shapes})", text):
        typed = match[1] or match[0]
        letters = "".join(_TOKEN.findall(typed))
        is_address = text[match.start() + len(typed) :].startswith(("@", "/"))
        odd = sum(each not in CHARACTERS for each in _as_code(letters))
        is_wordless = not re.search("[aeiouAEIOU]", letters) or re.search(
            r"\d\D+\d|\D\d+\D", letters
        )
        is_ordinary = re.fullmatch(
            r"[^\W_]?\d+|[A-Za-z](?:[a-z]{6}|[a-z]{8})", typed
        )  # an id, or a word
        if (
            odd < 2
            and len(letters) > 6
            and is_wordless
            and not (is_ordinary or is_address or letters.isdigit())
        ):
            yield typed
