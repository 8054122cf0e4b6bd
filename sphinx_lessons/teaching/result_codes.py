"""A finished paper as a name and a short code, to read off one screen and type into another.

The fields are the digits of one number, which is multiplied by a prime: no slip in one or two
neighbouring characters leaves a multiple of it. Each character is then shifted by an amount that
follows from the name, so a code fits no other pupil, and equal marks do not look alike.

>>> code = ResultCode("Amara", "exit", 1, (True, False, True, True, True, True), None)
>>> str(code)
'Amara: W4K4-ZXDY'
>>> ResultCode.read("Amara: W4K4-ZXDY") == code
True
"""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from sphinx_lessons.course.binary import circle_mistakes, finger_limits
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.exercises.exercise import Mistake
from sphinx_lessons.errors import InputError
from sphinx_lessons.names import unaccented_key
from sphinx_lessons.seeding import Dice
from sphinx_lessons.teaching.exit_quiz import OLDER_SKILLS, SKILLS
from sphinx_lessons.teaching.papers import KINDS, MOST_QUESTIONS, WORK_NUMBERS, Paper
from sphinx_lessons.teaching.results import QuizResult
from sphinx_lessons.teaching.unit_test import TOPICS

CHARACTERS = "0123456789BCDFGHJKMNPQRTVWXYZ"  # no vowels, so no words
GROUP, LONGEST_CODE = 4, 40
_BASE, _PRIME = len(CHARACTERS), 24_379
_UNDO_PLACE = [pow(_BASE, -at, _PRIME) for at in range(LONGEST_CODE)]
_LENGTHS = {
    "exit": (len(OLDER_SKILLS), len(SKILLS)),
    "test": (len(TOPICS),),
    "work": range(1, MOST_QUESTIONS + 1),
}
# The kind that version 1 leaves free will mark a later version.
_KIND_RANGE, _COUNT_RANGE, _MISTAKE_RANGE = 4, MOST_QUESTIONS + 1, 128
_MISTAKES = (  # only ever add to the end, as `Slip` does
    None,
    finger_limits.WASTED_FINGER,
    finger_limits.LEFT_A_GAP,
    circle_mistakes.WRONG_SEAT,
    circle_mistakes.MISCOUNTED,
    circle_mistakes.SAME_NUMBER,
    circle_mistakes.MISSED_CLASH,
    *(slip.mistake for slip in Slip),
)


@dataclass(frozen=True)
class ResultCode:
    name: str
    kind: str
    number: int
    marks: tuple[bool, ...]
    mistake: Mistake | None

    @classmethod
    def of(cls, name: str, paper: Paper, result: QuizResult) -> "ResultCode":
        marks = tuple(map(bool, result.marks.values()))
        return cls(name, paper.kind, paper.number, marks, result.commonest_mistake)

    @classmethod
    def read(cls, line: str) -> "ResultCode":
        """Just what `str` wrote. `pasted_codes` reads what people type."""
        name, _, code = line.rpartition(": ")
        if (result := decoded(name, code.replace("-", ""))) is None:
            raise InputError(f'"{line}" is not a name and its code.')
        return result

    @property
    def paper_id(self) -> str:
        return f"{self.kind}/{self.number}"

    @cached_property
    def code(self) -> str:
        known = [each and each.id for each in _MISTAKES]
        wanted = self.mistake and self.mistake.id
        value = self.number
        for mark in self.marks:
            value = 2 * value + mark
        value = value * _COUNT_RANGE + len(self.marks)
        value = value * _MISTAKE_RANGE + (known.index(wanted) if wanted in known else 0)
        value = (value * _KIND_RANGE + KINDS.index(self.kind)) * _PRIME
        text, shifts = "", _shifts(unaccented_key(self.name))
        if value >= _BASE**LONGEST_CODE:
            raise InputError("This paper's seed is too long to go in a code.")
        while value or len(text) % GROUP or len(text) < 2 * GROUP:
            value, digit = divmod(value, _BASE)
            text += CHARACTERS[(digit + shifts[len(text)]) % _BASE]
        return "-".join(text[at : at + GROUP] for at in range(0, len(text), GROUP))

    def result_on(self, paper: Paper) -> QuizResult:
        is_older = self.kind == "exit" and len(self.marks) == len(OLDER_SKILLS)
        keys = OLDER_SKILLS if is_older else paper.topics
        return QuizResult(dict(zip(keys, self.marks, strict=False)), self.mistake)

    def __str__(self) -> str:
        return f"{self.name}: {self.code}"


def decoded(name: str, code: str) -> ResultCode | None:
    """The result that these characters stand for under this name, if they stand for any."""
    if not set(code) <= set(CHARACTERS) or len(code) > LONGEST_CODE:
        return None
    values = (_value(_digits(code, key)) for key in keys_of(name))
    return next(filter(None, (_unpacked(name, value) for value in values)), None)


def near_misses(name: str, code: str) -> Iterator[ResultCode]:
    """Each result whose code differs by one character, or by two neighbours swapped."""
    for key in keys_of(name):
        digits = _digits(code, key)
        value = _value(digits)
        for at, digit in enumerate(digits):
            # The one change to this digit that would leave a multiple of the prime.
            mended = (digit - value * _UNDO_PLACE[at]) % _PRIME
            if mended < _BASE and (near := _unpacked(name, value + (mended - digit) * _BASE**at)):
                yield near
        for at in range(len(code) - 1):
            swapped = _digits(code[at + 1] + code[at], key, at)
            change = (_value(swapped) - _value(digits[at : at + 2])) * _BASE**at
            if near := _unpacked(name, value + change):
                yield near


@lru_cache(maxsize=4096)
def keys_of(name: str) -> tuple[str, ...]:
    """What a code may be shifted by. Version 0.2.0 kept "ł", and dropped vowel signs."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    released = "".join(filter(str.isalnum, letters)) or name.strip()
    return tuple(dict.fromkeys((unaccented_key(name), released)))


@lru_cache(maxsize=4096)
def _shifts(key: str) -> tuple[int, ...]:
    dice = Dice(1, "result code", key)
    return tuple(dice.below(_BASE) for _ in range(LONGEST_CODE))


def _digits(code: str, key: str, start: int = 0) -> list[int]:
    shifts = _shifts(key)
    return [(CHARACTERS.index(each) - shifts[at]) % _BASE for at, each in enumerate(code, start)]


def _value(digits: list[int]) -> int:
    value = 0
    for digit in reversed(digits):
        value = value * _BASE + digit
    return value


def _unpacked(name: str, value: int) -> ResultCode | None:
    if value % _PRIME:
        return None
    value, kind = divmod(value // _PRIME, _KIND_RANGE)
    value, mistake = divmod(value, _MISTAKE_RANGE)
    value, count = divmod(value, _COUNT_RANGE)
    number, bits = divmod(value, 2**count)
    if kind >= len(KINDS) or count not in _LENGTHS[KINDS[kind]] or mistake >= len(_MISTAKES):
        return None
    if KINDS[kind] == "work" and number >= WORK_NUMBERS:
        return None
    marks = tuple(bit == "1" for bit in f"{bits:0{count}b}")
    return ResultCode(name, KINDS[kind], number, marks, _MISTAKES[mistake])
