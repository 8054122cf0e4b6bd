"""The one recorder. Drills, the course map and class reports only read from it."""

import time
from dataclasses import dataclass, field

from sphinx_lessons.course.exercise import Kind, Mistake


@dataclass(frozen=True, kw_only=True)
class Attempt:
    exercise: str
    kind: Kind
    correct: bool
    mistake: Mistake | None = None
    try_number: int = 1  # within one sitting at the exercise
    hints_seen: int = 0
    solution_seen: bool = False
    time: float = field(default_factory=time.time)


_attempts: list[Attempt] = []


def record(attempt: Attempt) -> None:
    _attempts.append(attempt)


def history() -> tuple[Attempt, ...]:
    """This learner's attempts, oldest first."""
    return tuple(_attempts)


def solved() -> frozenset[str]:
    """The ids of the exercises that this learner has answered rightly."""
    return frozenset(attempt.exercise for attempt in history() if attempt.correct)
