"""Matches scored at a real table, kept in the learner's progress tap by tap."""

import functools
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Any, Literal, NamedTuple, TypeAlias

from sphinx_lessons.course.progress.bookmarks import Shelf
from sphinx_lessons.errors import ImpossiblePositionError, InputError, whole_number
from sphinx_lessons.phrases import listed
from sphinx_lessons.sphinx.notation import from_text, to_text
from sphinx_lessons.sphinx.rules.match import read_length
from sphinx_lessons.sphinx.rules.pack import TRICKS
from sphinx_lessons.sphinx.rules.scored_match import ScoredMatch
from sphinx_lessons.sphinx.rules.scoring import Result, score
from sphinx_lessons.sphinx.rules.seats import by_seat, with_seat

Column: TypeAlias = Literal["bids", "tricks"]
Counts: TypeAlias = tuple[int | None, ...]

_EVENING_SECONDS = 12 * 60 * 60
_MOST_CHANGES, _MOST_FORMER_SHEETS = 100, 500


@dataclass(frozen=True)
class DealNumbers:
    """One deal's numbers, as far as they have been entered."""

    bids: Counts = (None, None, None)
    tricks: Counts = (None, None, None)

    @classmethod
    def of(cls, result: Result) -> "DealNumbers":
        return cls(result.bids, result.tricks)

    @classmethod
    def read(cls, data: Any) -> "DealNumbers":
        return cls(*(tuple(map(_read_count, by_seat(column, "numbers"))) for column in data))

    def written(self) -> list[list[int | None]]:
        return [list(self.bids), list(self.tricks)]

    @property
    def is_blank(self) -> bool:
        return self == DealNumbers()

    def entered(self, column: Column, seat: int, number: int | None) -> "DealNumbers":
        if column not in ("bids", "tricks"):
            raise InputError('Enter "bids" or "tricks".')
        return replace(
            self, **{column: with_seat(getattr(self, column), seat, _read_count(number))}
        )

    @property
    def miscount(self) -> str | None:
        """What is wrong with the tricks, as soon as that is certain."""
        total = sum(won or 0 for won in self.tricks)
        if total == TRICKS or (total < TRICKS and None in self.tricks):
            return None
        off = f"{abs(total - TRICKS)} too {'many' if total > TRICKS else 'few'}"
        return f"These tricks add up to {total}, which is {off}: a deal has nine. Count again."

    @property
    def result(self) -> Result | None:
        bids, tricks = ([n for n in each if n is not None] for each in (self.bids, self.tricks))
        is_whole = None not in (*self.bids, *self.tricks)
        return score(bids, tricks) if is_whole and not self.miscount else None


class Change(NamedTuple):
    """A correction or a new length, with what it replaced, for Undo."""

    scored: int  # how many deals were on the sheet
    length: int
    deal: int | None = None  # the one that was corrected
    numbers: DealNumbers = DealNumbers()

    @classmethod
    def read(cls, data: Any) -> "Change":
        scored, length, deal, numbers = data
        return cls(int(scored), read_length(length), deal, DealNumbers.read(numbers))


@dataclass(frozen=True)
class Evening:
    """A match, and all that the scorer needs to take any step of it back.

    >>> evening = Evening(ScoredMatch.begin(["Ann", "Bo", "Cy"]).scored((3, 4, 0), (3, 4, 2)))
    >>> evening.lasting(1).undone().match == evening.match
    True
    >>> evening.undone().scored().match == evening.match
    True
    """

    match: ScoredMatch
    next_deal: DealNumbers = field(default_factory=DealNumbers)
    correction: tuple[int, DealNumbers] | None = None  # an earlier deal, and its new numbers
    waiting: tuple[DealNumbers, ...] = ()  # the deals after the next, which Undo took off
    changes: tuple[Change, ...] = ()
    former_sheets: tuple[str, ...] = ()  # digests, by which a link to one is known as this match
    kept_at: float = field(default=0, compare=False)  # when it was last scored or opened

    @property
    def deal(self) -> int:
        """The number of the deal being entered."""
        return self.correction[0] if self.correction else len(self.match.results) + 1

    @property
    def numbers(self) -> DealNumbers:
        return self.correction[1] if self.correction else self.next_deal

    @property
    def takes_numbers(self) -> bool:
        return bool(self.correction) or not self.match.is_over

    @property
    def is_tonight(self) -> bool:
        return abs(time.time() - self.kept_at) < _EVENING_SECONDS

    @property
    def is_blank(self) -> bool:
        return not (self.match.results or self.waiting) and self.next_deal.is_blank

    @property
    def last_change(self) -> Change | None:
        """What Undo would take back, unless that is the last deal."""
        last = self.changes[-1] if self.changes else None
        return last if last and last.scored == len(self.match.results) else None

    @property
    def all_results(self) -> tuple[Result, ...]:
        """The deals on the sheet, and then the whole ones that are ready to go on it."""
        ready = (numbers.result for numbers in (self.next_deal, *self.waiting))
        return (*self.match.results, *filter(None, ready))

    def has_been(self, match: ScoredMatch) -> bool:
        """Whether that is this very match, as it stands or as it once stood."""
        if _heading(match) != _heading(self.match):
            return False
        is_start = self.all_results[: len(match.results)] == match.results
        return is_start or _digest(match.results) in self.former_sheets

    def accounts_for(self, other: "Evening") -> bool:
        """Whether every whole deal of the other is here, or was changed here on purpose."""
        return self.has_been(replace(other.match, results=other.all_results))

    def scored_on_to(self, match: ScoredMatch) -> "Evening | None":
        """With the deals that someone else has added. None if that would lose any of its own."""
        mine = len(self.match.results)
        is_further = len(match.results) > mine or (match.is_over and not self.match.is_over)
        if not (is_further and Evening(match).has_been(self.match)):
            return None
        if _digest(match.results) in self.former_sheets:
            return None
        queue, added = (self.next_deal, *self.waiting), match.results[mine:]
        for numbers, result in zip(queue, added, strict=False):
            pairs = zip(numbers.bids + numbers.tricks, result.bids + result.tricks, strict=True)
            if any(own not in (None, theirs) for own, theirs in pairs):
                return None
        return replace(self, match=match)._queuing(queue[len(added) :])

    def with_numbers(self, numbers: DealNumbers) -> "Evening":
        if not self.takes_numbers:
            raise InputError("The match is over. Play on, or start a new one.")
        if self.correction:
            return replace(self, correction=(self.deal, numbers))
        has_whole_deals_off_sheet = self.all_results != self.match.results
        return replace(
            self._noting_sheet() if has_whole_deals_off_sheet else self, next_deal=numbers
        )

    def scored(self) -> "Evening":
        numbers, match = self.numbers, self.match
        if numbers.miscount:
            raise ImpossiblePositionError(numbers.miscount)
        if not (result := numbers.result):
            rows = zip(match.players, numbers.bids, numbers.tricks, strict=True)
            wanted = [
                f"{name}'s {what}"
                for name, bid, won in rows
                for what, number in (("bid", bid), ("tricks", won))
                if number is None
            ]
            raise InputError(f"Still to enter: {listed(wanted)}.")
        if not self.correction:
            return replace(self, match=match.scored(result.bids, result.tricks))._queuing(
                self.waiting
            )
        before = DealNumbers.of(match.results[self.deal - 1])
        if before == numbers:
            return replace(self, correction=None)
        change = Change(len(match.results), match.length, self.deal, before)
        mended = match.corrected(self.deal, result.bids, result.tricks)
        return replace(self._changed(mended, change), correction=None)

    def lasting(self, deals: int) -> "Evening":
        match = self.match.lasting(deals)
        if match == self.match:
            return self
        return self._changed(match, Change(len(match.results), self.match.length))

    def undone(self) -> "Evening":
        """As it was just before the last deal, correction or new length, with no number lost."""
        match, change = self.match, self.last_change
        if self.correction:
            raise InputError("Finish this correction first, or cancel it.")
        if change is None:
            shorter = replace(self._noting_sheet(), match=match.undone())
            return shorter._queuing(
                (DealNumbers.of(match.results[-1]), self.next_deal, *self.waiting)
            )
        earlier = replace(self, changes=self.changes[:-1])
        if change.deal is None or not (was := change.numbers.result):
            return replace(earlier, match=match.lasting(change.length))
        reopened = earlier._noting_sheet().correcting(change.deal)
        return replace(reopened, match=match.corrected(change.deal, was.bids, was.tricks))

    def correcting(self, deal: int | None) -> "Evening":
        if deal is None:
            return replace(self, correction=None)
        result = self.match.results[self.match.read_deal(deal) - 1]
        return replace(self, correction=(deal, DealNumbers.of(result)))

    def written(self) -> dict[str, Any]:
        return {
            "text": to_text(self.match),
            "next": self.next_deal.written(),
            "fix": self.correction and [self.deal, self.numbers.written()],
            "waiting": [numbers.written() for numbers in self.waiting],
            "changes": [[*change[:-1], change.numbers.written()] for change in self.changes],
            "former": list(self.former_sheets),
            "time": self.kept_at,
        }

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> "Evening":
        evening = cls(
            _match_in(data["text"]),
            DealNumbers.read(data["next"]),
            waiting=tuple(map(DealNumbers.read, data.get("waiting", ()))),
            changes=tuple(map(Change.read, data.get("changes", ()))),
            former_sheets=tuple(map(str, data.get("former", ()))),
            kept_at=float(data["time"]),
        )
        if data["fix"]:
            deal, columns = data["fix"]
            return evening.correcting(deal).with_numbers(DealNumbers.read(columns))
        return evening

    def _queuing(self, deals: Sequence[DealNumbers]) -> "Evening":
        """The first of these is the next deal, and the others wait."""
        first, *rest = deals or [DealNumbers()]
        while rest and rest[-1].is_blank:
            rest.pop()
        return replace(self, next_deal=first, waiting=tuple(rest))

    def _changed(self, match: ScoredMatch, change: Change) -> "Evening":
        changes = (*self.changes, change)[-_MOST_CHANGES:]
        return replace(self._noting_sheet(), match=match, changes=changes)

    def _noting_sheet(self) -> "Evening":
        """Call it before any whole deal, or the length, is changed."""
        results = self.all_results
        sheets = (_digest(results[: count + 1]) for count in range(len(results)))
        former = tuple(dict.fromkeys((*self.former_sheets, *sheets)))
        return replace(self, former_sheets=former[-_MOST_FORMER_SHEETS:])


def arrival(match: ScoredMatch, evenings: Mapping[str, Evening]) -> tuple[str | None, Evening]:
    """Where a match from a link or a file belongs: the key and the latest state of its entry.

    The key is None if it is not here yet.
    """
    alike = {key: each for key, each in evenings.items() if _heading(each.match) == _heading(match)}
    for key, evening in alike.items():
        if not match.results and evening.match.is_over:  # a blank sheet is for a match to come
            continue
        if evening.has_been(match):
            return key, evening.scored_on_to(match) or evening
    for key, evening in alike.items():
        if further := evening.scored_on_to(match):
            return key, further
    return None, Evening(match)


def _heading(match: ScoredMatch) -> object:
    return match.players, match.first_dealer, match.date


def _digest(results: Sequence[Result]) -> str:
    digits = "".join(str(number) for each in results for number in (*each.bids, *each.tricks))
    return sha256(digits.encode()).hexdigest()[:8]


def require_scored(written: object) -> ScoredMatch:
    if not isinstance(written, ScoredMatch):
        raise InputError(
            "The scorer opens a match of bids and tricks. One with its cards opens at the table."
        )
    return written


@functools.lru_cache(maxsize=1024)
def _match_in(text: str) -> ScoredMatch:
    return require_scored(from_text(text))


def _read_count(number: object) -> int | None:
    return None if number is None else whole_number(number, "A bid or a count of tricks", 0, TRICKS)


EVENINGS = Shelf("evening", Evening.read, most=1000)
