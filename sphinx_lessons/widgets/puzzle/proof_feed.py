"""The room's endless run of proved puzzles."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypedDict

from sphinx_lessons.course import attempts
from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.course.progress.overview import puzzles_earned
from sphinx_lessons.course.progress.puzzle_plan import STEPS, Form
from sphinx_lessons.course.sphinx.puzzles import PuzzleExercise, standalone_exercise
from sphinx_lessons.sphinx.puzzles.bank import parts_of, shelves
from sphinx_lessons.sphinx.puzzles.proved_puzzle import Puzzle
from sphinx_lessons.sphinx.puzzles.themes import LEVELS, Theme, read_level, read_theme
from sphinx_lessons.widgets.puzzle.feed import Feed, LeftOpen


class PuzzleFeedScene(TypedDict):
    themes: Sequence[tuple[str, str]]
    theme: str
    levels: Sequence[int]
    level: int
    yourLevel: int
    steps: tuple[int, int]
    solved: int
    streak: int
    secondGo: bool


@dataclass
class PuzzleFeed(Feed[PuzzleExercise]):
    """With no theme or level chosen, the learner's results choose."""

    theme: Theme | None = None
    level: int | None = None

    @classmethod
    def resumed(cls, place: Mapping[str, Any]) -> "PuzzleFeed":
        theme = read_theme(place["theme"]) if place["theme"] else None
        level = None if place["level"] is None else read_level(place["level"])
        if left := LeftOpen.read(place):
            parts_of(left.name)
        return cls(theme, level, left_open=left)

    @property
    def bookmarked(self) -> dict[str, Any]:
        """As JSON, for `resumed`."""
        return {"theme": self.theme and self.theme.value, "level": self.level, **self._open_puzzle}

    @property
    def is_as_new(self) -> bool:
        is_begun = self.quiz and (self.quiz.index or self.quiz.standing.tries)
        return not (self.theme or self.level or is_begun)

    def next_id(self) -> str:
        if self.left_open:
            return self.left_open.name
        return Form.of(attempts.history()).next_id(self.theme, self.level, self._skipped)

    def moved_on(self, puzzle: Puzzle) -> Quiz[PuzzleExercise]:
        failed = Form.of(attempts.history()).failed
        return self._served(
            standalone_exercise(puzzle), any(each.id == puzzle.id for each in failed)
        )

    def _name_of(self, exercise: PuzzleExercise) -> str:
        return exercise.puzzle.id

    def scene(self) -> PuzzleFeedScene:
        history = attempts.history()
        form = Form.of(history)
        return {
            "themes": [(theme.value, theme.title) for theme in Theme],
            "theme": self.theme.value if self.theme else "",
            "levels": list(shelves(self.theme) if self.theme else LEVELS),
            "level": self.level or 0,
            "yourLevel": form.level,
            "steps": (form.steps - STEPS * (form.level - 1), STEPS),
            "solved": _proofs_among(puzzles_earned(history), form.tried),
            "streak": form.streak,
            "secondGo": self.is_second_go,
        }


@lru_cache(maxsize=1)
def _proofs_among(exercises: frozenset[str], proofs: frozenset[str]) -> int:
    return sum(each.partition("/")[2] in proofs for each in exercises)
