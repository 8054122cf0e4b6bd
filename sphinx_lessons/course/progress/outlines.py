"""What finishes a lesson of someone's own.

It is kept in the progress of whoever answers in that lesson, so that the map and a class report
can count what is done without the notebook.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from sphinx_lessons.course.own_lessons import heading
from sphinx_lessons.course.progress.bookmarks import Shelf
from sphinx_lessons.errors import InputError

MOST_EXERCISES = 500


class Outline(NamedTuple):
    title: str
    exercises: frozenset[str]  # their ids; guesses are not among them


def _read(data: Mapping[str, Any]) -> Outline:
    ids = data["exercises"]
    if not isinstance(ids, list) or len(ids) > MOST_EXERCISES:
        raise InputError("That is no list of a lesson's exercises.")
    return Outline(heading(data["title"]).title, frozenset(map(str, ids)))


OUTLINES = Shelf("lesson-outline", _read, most=1000)  # by the lesson's id
_running: dict[str, Outline] = {}


def announce(lesson_id: str, outline: Outline) -> None:
    """A lesson's notebook is running. If the learner has begun it, it may have changed since."""
    _running[lesson_id] = outline
    if OUTLINES.get(lesson_id):
        keep_for(lesson_id)


def keep_for(lesson_id: str) -> None:
    """Give the current learner that lesson's outline, if it has been announced."""
    if outline := _running.get(lesson_id):
        data = {"title": outline.title, "exercises": sorted(outline.exercises)}
        OUTLINES.bookmark(lesson_id).keep(data)
