"""One puzzle a day: easiest on Monday, hardest on Saturday."""

import datetime
from typing import TypedDict

from sphinx_lessons.course import attempts
from sphinx_lessons.course.daily import (
    PUZZLE_PREFIX,
    DayLike,
    days_puzzled,
    puzzle_of_the_day,
    puzzle_result,
    read_day,
)
from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.course.progress.tallies import puzzle_attempts
from sphinx_lessons.course.sphinx.puzzles import PuzzleExercise
from sphinx_lessons.links import Link
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.sharing import Offer, ShareScene
from sphinx_lessons.widgets.core.traits import trait
from sphinx_lessons.widgets.daily.day import DayScene, day_message, day_scene
from sphinx_lessons.widgets.puzzle.play import PuzzlePlayScene
from sphinx_lessons.widgets.puzzle.proof_actions import ProofActions

_KIND = "daily-puzzle"


class PuzzleOfTheDayScene(TypedDict):
    day: DayScene
    board: PuzzlePlayScene
    share: ShareScene | None


class PuzzleOfTheDay(ProofActions):
    """`day` is a date; by default, today."""

    bundle = "puzzle-of-the-day"

    def __init__(self, day: DayLike | None = None) -> None:
        self._day = read_day(day)
        super().__init__([_exercise_for(self._day)])

    @trait()
    def result(self) -> str | None:
        """How it went, in words that give nothing away."""
        name = f"{PUZZLE_PREFIX}{self._day}"
        tries = puzzle_attempts(attempts.history())
        return puzzle_result([each for each in tries if each.exercise == name])

    @action
    def go_to_day(self, day: DayLike | None = None) -> None:
        self._day = read_day(day)
        self.cancel()
        self._take_quiz(Quiz([_exercise_for(self._day)], resume=True))

    def _offer(self, what: str) -> Offer:
        return Offer(
            "Share your result" if self.result else "Share the puzzle of the day",
            Link(_KIND, self._day.isoformat()),
            "puzzle-of-the-day",
            "PuzzleOfTheDay",
            about="It does not give the answer away.",
            message=day_message("puzzle", self._day, self.result),
        )

    def _follow(self, link: Link) -> None:
        if link.kind != _KIND:
            return super()._follow(link)
        self.go_to_day(link.text)

    def _scene(self) -> PuzzleOfTheDayScene:
        day = day_scene(self._day, self.result, days_puzzled(attempts.history()))
        return {"day": day, "board": self._play.scene(), "share": self._share}

    def _summary(self) -> str:
        return "one puzzle, the same for everyone"


def _exercise_for(day: datetime.date) -> PuzzleExercise:
    return PuzzleExercise(id=f"{PUZZLE_PREFIX}{day}", source=puzzle_of_the_day(day))
