"""The one recorder. Drills, the course map and class reports only read from it."""

from collections.abc import Iterable
from typing import Protocol

from sphinx_lessons.course.progress import outlines
from sphinx_lessons.course.progress.entries import Attempt
from sphinx_lessons.course.progress.store import current_store, lock
from sphinx_lessons.course.progress.tallies import solved_in

__all__ = ["Attempt", "AttemptLog", "Recorder", "history", "record", "solved"]


class Recorder(Protocol):
    """Where one person's attempts go. This module is the current learner's."""

    def record(self, attempt: Attempt) -> None: ...

    def history(self) -> tuple[Attempt, ...]: ...


class AttemptLog:
    """A recorder in memory, for someone who is not this computer's learner."""

    def __init__(self, earlier: Iterable[Attempt] = ()) -> None:
        self._attempts = list(earlier)

    def record(self, attempt: Attempt) -> None:
        self._attempts.append(attempt)

    def history(self) -> tuple[Attempt, ...]:
        return tuple(self._attempts)


def record(attempt: Attempt) -> None:
    """Save an attempt at once. If it cannot be saved, `progress.warning` says so."""
    with lock:
        current_store().journal().log(attempt)
    outlines.keep_for(attempt.exercise.partition("/")[0])


def history() -> tuple[Attempt, ...]:
    """This learner's attempts, oldest first."""
    with lock:
        return current_store().journal().attempts


def solved() -> frozenset[str]:
    """The ids of the exercises that this learner has answered rightly."""
    return solved_in(history())
