"""The deal and the puzzle of the day, which are the same for everyone, and results to pass on."""

import datetime
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from sphinx_lessons.cards import Suit
from sphinx_lessons.course.progress.bookmarks import Shelf
from sphinx_lessons.course.progress.entries import Attempt
from sphinx_lessons.course.progress.tallies import puzzle_attempts
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import counted
from sphinx_lessons.seeding import Dice
from sphinx_lessons.sphinx.notation.values import read_date
from sphinx_lessons.sphinx.rules.deal import Deal, deal_out
from sphinx_lessons.sphinx.rules.seats import SEATS

DayLike: TypeAlias = datetime.date | str

PUZZLE_PREFIX = "puzzles/daily/"
_LEVEL_BY_WEEKDAY = (1, 2, 2, 3, 3, 4, 3)  # from Monday
_DAY = datetime.timedelta(days=1)


def read_day(day: DayLike | None) -> datetime.date:
    """By default today, by this computer's clock."""
    if isinstance(day, datetime.date):
        return datetime.date(day.year, day.month, day.day)
    if day is not None and not isinstance(day, str):
        raise InputError(f'A day is a date, or text such as "2026-03-05", not {day!r}.')
    return datetime.date.today() if day is None else read_date(day)


def deal_of_the_day(day: DayLike | None = None) -> Deal:
    dice = Dice(read_day(day).toordinal(), "deal of the day")
    hands = deal_out(dice)
    return Deal.from_hands(hands, trump=dice.choice([None, *Suit]), leader=dice.choice(SEATS))


def puzzle_of_the_day(day: DayLike | None = None) -> str:
    """Its id. None comes again until all of its level in the bank have had a turn."""
    from sphinx_lessons.sphinx.puzzles.bank import level_by_id, stored_ids  # not for the front page

    week, weekday = divmod(read_day(day).toordinal() - 1, 7)
    level = _LEVEL_BY_WEEKDAY[weekday]
    turn = week * _LEVEL_BY_WEEKDAY.count(level) + _LEVEL_BY_WEEKDAY[:weekday].count(level)
    ids = sorted(name for name in stored_ids() if level_by_id(name) == level)
    return Dice(level, "puzzle of the day").shuffled(ids)[turn % len(ids)]


@dataclass(frozen=True)
class FirstGo:
    """A learner's first go at one day's deal, which is the one that counts."""

    text: str  # the deal so far, in the notation
    result: str | None = None  # to pass on, once it has been reviewed

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> "FirstGo":
        return cls(str(data["text"]), data["result"] and str(data["result"]))


FIRST_GOES = Shelf("deal-of-the-day", FirstGo.read, most=1000)


def days_dealt() -> set[str]:
    """The days whose deals this learner has finished."""
    return {day for day, go in FIRST_GOES.all().items() if go.result}


def days_puzzled(history: Sequence[Attempt]) -> set[str]:
    """The days whose puzzles this learner has solved, or given up on."""
    done = (a.exercise for a in puzzle_attempts(history) if a.correct or a.solution_seen)
    return {name.removeprefix(PUZZLE_PREFIX) for name in done if name.startswith(PUZZLE_PREFIX)}


def days_running(days: Collection[str], last: datetime.date) -> int:
    count = 0
    while count < last.toordinal() and (last - count * _DAY).isoformat() in days:
        count += 1
    return count


def puzzle_result(tries: Sequence[Attempt]) -> str | None:
    """It says neither what the answer was, nor which mistakes were made."""
    last = next((at for at, each in enumerate(tries) if each.correct or each.solution_seen), None)
    if last is None:
        return None
    marks = "❌" * last
    if tries[last].solution_seen:
        return f"{marks}🏳️ This one beat me."
    hints = tries[last].hints_seen
    when = f"at try {last + 1}" if last else "first time"
    return f"{'💡' * hints}{marks}✅ Solved {when}, with {counted(hints, 'hint')}."
