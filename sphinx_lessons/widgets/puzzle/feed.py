"""An endless run of puzzles, which a reload finds as it was left."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from sphinx_lessons.course.exercises.quiz import E, Quiz


class LeftOpen(NamedTuple):
    """The puzzle that was on the table at the last sitting, and how far its learner had got."""

    name: str
    tries: int = 0
    hints: int = 0

    @classmethod
    def read(cls, place: Mapping[str, Any]) -> "LeftOpen | None":
        counts = (max(0, int(place.get(key, 0))) for key in ("tries", "hints"))
        return cls(str(place["puzzle"]), *counts) if place.get("puzzle") else None


@dataclass(kw_only=True)
class Feed(Generic[E]):
    quiz: Quiz[E] | None = None
    is_second_go: bool = False
    left_open: LeftOpen | None = None
    _queue: list[E] = field(default_factory=list)

    def _name_of(self, exercise: E) -> str:
        raise NotImplementedError

    @property
    def _skipped(self) -> set[str]:
        """What was left untried in this sitting is passed over, so that a skip really skips."""
        pairs = zip(self.quiz.exercises, self.quiz.standings, strict=True) if self.quiz else ()
        return {self._name_of(exercise) for exercise, standing in pairs if not standing.tries}

    @property
    def _open_puzzle(self) -> dict[str, Any]:
        """As JSON, for `LeftOpen.read`. A settled puzzle comes back only in its own time."""
        left = self.left_open
        if self.quiz and not self.quiz.is_settled:
            standing = self.quiz.standing
            left = LeftOpen(self._name_of(self.quiz.exercise), standing.tries, standing.hints_seen)
        return (
            {"puzzle": left.name, "tries": left.tries, "hints": left.hints}
            if left
            else {"puzzle": None}
        )

    def _served(self, exercise: E, has_failed: bool) -> Quiz[E]:
        self._queue.append(exercise)
        if self.quiz is None:
            self.quiz = Quiz(iter(self._queue.pop, None), resume=True)
        else:
            self.quiz.advance()
        left, self.left_open = self.left_open, None
        if left and left.name == self._name_of(exercise) and left.tries:
            self.quiz.standing.tries, self.quiz.standing.hints_seen = left.tries, left.hints
        self.is_second_go = has_failed and not self.quiz.standing.tries
        return self.quiz
