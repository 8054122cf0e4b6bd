"""What a learner's attempts amount to: lessons done, first tries, and mistakes."""

import functools
from collections import Counter
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from typing import Literal

from sphinx_lessons.course.exercises.exercise import Mistake
from sphinx_lessons.course.lessons import LESSONS, TRACKS, Lesson
from sphinx_lessons.course.progress.entries import Attempt
from sphinx_lessons.course.progress.tallies import lessons_tried, solved_in, tally

TAUGHT = tuple(lesson for lesson in LESSONS if lesson.track in TRACKS)


@dataclass(frozen=True)
class LessonStanding:
    """`total` is None until a lesson is begun, as only then are its exercises loaded."""

    lesson: Lesson
    done: int = 0
    total: int | None = None

    @property
    def state(self) -> Literal["new", "begun", "done"]:
        return "new" if self.total is None else "done" if self.done == self.total else "begun"


def short_name(lesson: Lesson) -> str:
    """
    >>> short_name(TAUGHT[0])
    'Sphinx 1'
    """
    return lesson.id.replace("-", " ").capitalize()


@functools.cache
def counted_exercises(lesson: Lesson) -> frozenset[str]:
    """The ids that count as done in a lesson. Guesses and endless drills are not among them."""
    exercises = (each for run in lesson.exercise_sets.values() for each in run)
    return frozenset(each.id for each in exercises if each.kind not in ("guess", "drill"))


@functools.cache
def _optional_exercises(lesson: Lesson) -> frozenset[str]:
    return frozenset(
        each.id for name in lesson.optional_sets for each in lesson.exercise_sets[name]
    )


def _standing(lesson: Lesson, solved: Set[str]) -> LessonStanding:
    """An optional exercise joins the total only once it is solved."""
    ids = counted_exercises(lesson) - _optional_exercises(lesson).difference(solved)
    return LessonStanding(lesson, len(ids & solved), len(ids))


def standings(history: Sequence[Attempt]) -> list[LessonStanding]:
    """One for each lesson of the two tracks, in course order."""
    begun, solved = lessons_tried(history), solved_in(history)
    return [
        _standing(lesson, solved) if lesson.id in begun else LessonStanding(lesson)
        for lesson in TAUGHT
    ]


def next_lessons(history: Sequence[Attempt]) -> list[LessonStanding]:
    """What to do next in each unfinished track, starting with the track last worked on.

    That is the lesson last worked on or, once it is done, the first open one after it. An
    optional lesson is next only while it is the one last worked on.
    """
    lessons = standings(history)
    places = {each.lesson.id: place for place, each in enumerate(lessons)}
    latest: dict[str, int] = {}
    for lesson_id in lessons_tried(history):
        if (place := places.get(lesson_id)) is not None:
            latest.setdefault(lessons[place].lesson.track, place)
    found = []
    for track in dict.fromkeys([*latest, *TRACKS]):
        start = latest.get(track, 0)
        onward = [
            each
            for each in lessons[start:] + lessons[:start]
            if each is lessons[start] or not each.lesson.is_optional
        ]
        found += [each for each in onward if each.lesson.track == track and each.state != "done"][
            :1
        ]
    return found


def first_tries(history: Iterable[Attempt]) -> dict[str, Attempt]:
    """The earliest attempt at each exercise: running a notebook again gives no new first try."""
    first: dict[str, Attempt] = {}
    for attempt in history:
        if attempt.kind not in ("guess", "drill"):
            known = first.get(attempt.exercise)
            # A second try that is dated before every first one was made on a clock put back.
            if known is None or known.try_number > 1 == attempt.try_number:
                first[attempt.exercise] = attempt
    return first


def is_earned(attempt: Attempt) -> bool:
    return attempt.correct and not attempt.solution_seen


@tally(frozenset[str]())
def puzzles_earned(before: frozenset[str], later: Sequence[Attempt]) -> frozenset[str]:
    """By exercise id."""
    return before | {each.exercise for each in later if each.kind == "puzzle" and is_earned(each)}


def puzzles_solved(history: Iterable[Attempt]) -> int:
    return len(puzzles_earned(history))


def mistakes_made(history: Iterable[Attempt]) -> list[tuple[Mistake, int]]:
    """Each kind with its count, the commonest first; in a tie, the one first made."""
    made = [each.mistake for each in history if each.mistake and each.kind != "guess"]
    latest_wording = {mistake.id: mistake for mistake in made}
    counts = Counter(mistake.id for mistake in made)
    return [(latest_wording[key], count) for key, count in counts.most_common()]
