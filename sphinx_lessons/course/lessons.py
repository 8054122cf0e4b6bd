"""The list of lessons, in course order. Ids and notebook names are permanent."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType
from typing import Any

from sphinx_lessons.course.exercises.exercise import Exercise
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import listed


@dataclass(frozen=True)
class Lesson:
    id: str
    notebook: str  # without ".ipynb"
    title: str
    minutes: int
    needs_code: bool = False
    is_optional: bool = False  # a branch: the track goes on, and is finished, without it

    @property
    def track(self) -> str:
        return self.id.partition("-")[0]

    @property
    def exercise_sets(self) -> Mapping[str, Sequence[Exercise[Any]]]:
        """Loaded on use, so that opening one lesson does not build the others."""
        sets: Mapping[str, Sequence[Exercise[Any]]] = self._content.SETS
        return sets

    @property
    def optional_sets(self) -> tuple[str, ...]:
        """The names of those that a learner can leave, and still finish the lesson."""
        return getattr(self._content, "OPTIONAL", ())

    @property
    def _content(self) -> ModuleType:
        return import_module(f"sphinx_lessons.course.content.{self.id.replace('-', '_')}")


@dataclass(frozen=True)
class Track:
    id: str
    title: str
    about: str
    game: str
    table: str  # the notebook in which the game is played


_SPHINX = Track(
    "sphinx",
    "Sphinx",
    "Bid in secret, then win exactly that many tricks.",
    "Sphinx",
    "play-sphinx",
)
_BINARY = Track(
    "binary",
    "Binary",
    "Count to 31 on one hand, and steal cards with it.",
    "Death Match",
    "play-death-match",
)
TRACKS = {track.id: track for track in (_SPHINX, _BINARY)}

LESSONS = (
    Lesson("start", "start-here", "Start here", 5),
    Lesson("sphinx-1", "sphinx-01-bidding", "Bidding with three cards", 15),
    Lesson("sphinx-2", "sphinx-02-tricks", "Tricks and trumps", 20),
    Lesson("sphinx-3", "sphinx-03-scoring", "Scoring and the next trumps", 15),
    Lesson("sphinx-4", "sphinx-04-zero-tricks", "Can you guarantee zero tricks?", 25),
    Lesson("sphinx-5", "sphinx-05-choosing-a-bid", "Choosing a bid", 25),
    Lesson("sphinx-6", "sphinx-06-trumps", "Trumps", 25),
    Lesson("sphinx-7", "sphinx-07-endgame", "The lead and the endgame", 25),
    Lesson("sphinx-8", "sphinx-08-sabotage", "Reading the table, and sabotage", 25),
    Lesson("sphinx-9", "sphinx-09-match", "Play a match", 25),
    Lesson(
        "sphinx-10",
        "sphinx-10-your-own-bot",
        "Write your own bot",
        25,
        needs_code=True,
        is_optional=True,
    ),
    Lesson("sphinx-11", "sphinx-11-make-a-plan", "Make a plan", 25),
    Lesson("sphinx-12", "sphinx-12-over-experts-shoulder", "Over Expert's shoulder", 25),
    Lesson("binary-1", "binary-1-five-fingers", "Counting on five fingers", 30),
    Lesson("binary-2", "binary-2-signalling", "Signalling a card", 20),
    Lesson("binary-3", "binary-3-death-match", "Play Death Match", 20),
    Lesson("binary-4", "binary-4-more-fingers", "More than five fingers", 20),
    Lesson("binary-5", "binary-5-declaring", "Should you declare?", 25),
    Lesson("binary-6", "binary-6-computers", "From fingers to computers", 75, needs_code=True),
    Lesson("binary-7", "binary-7-bytes-and-hex", "Bytes and hex", 25),
    Lesson("binary-8", "binary-8-sums", "Sums on your fingers", 25),
    Lesson("binary-9", "binary-9-words-and-pictures", "Words and pictures", 30),
    Lesson("binary-10", "binary-10-catch-the-slip", "Find the error", 20),
    Lesson("puzzles", "puzzle-room", "The puzzle room", 15),
)


def lesson_called(lesson_id: str) -> Lesson:
    return next(lesson for lesson in LESSONS if lesson.id == lesson_id)


def is_for_a_class(notebook: str) -> bool:
    """Whether a notebook is one that pupils meet on the binary track."""
    return notebook.startswith(("binary", "classroom", "homework", _BINARY.table))


def exercise_set(name: str) -> Sequence[Exercise[Any]]:
    """The exercises that a lesson keeps under a name such as "sphinx-1/spell"."""
    lesson_id, _, part = name.strip().lower().partition("/")
    lesson = next((lesson for lesson in LESSONS if lesson.id == lesson_id), None)
    if lesson is None:
        raise InputError(
            f'There are no exercises called "{name}". A name starts with its lesson, '
            'as in "sphinx-1/spell".'
        )
    sets = lesson.exercise_sets
    if part not in sets:
        known = listed(f'"{lesson_id}/{key}"' for key in sets) or "none"
        raise InputError(f'There are no exercises called "{name}". That lesson has {known}.')
    return sets[part]
