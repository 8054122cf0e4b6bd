"""Endless finger questions, with help that fades as they are answered and returns if needed."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias, get_args

from sphinx_lessons import fingers
from sphinx_lessons.course import attempts
from sphinx_lessons.course.binary.finger_exercises import (
    AddOne,
    FingerExercise,
    ReadFingers,
    ShowNumber,
)
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.progress.entries import Attempt
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import listed
from sphinx_lessons.seeding import Dice

Task: TypeAlias = Literal["show", "read", "add"]

_RIGHT_TO_FADE = 3
_WRONG_TO_RESTORE = 2


def is_unaided(attempt: Attempt) -> bool:
    """Right at the first try, with no hint."""
    is_first = attempt.try_number == 1
    return attempt.correct and is_first and not (attempt.hints_seen or attempt.solution_seen)


def faded(start: Help, first_tries: Sequence[Attempt]) -> Help:
    """Three unaided answers running take some help away. Two others running bring it back."""
    level, run = int(start), 0
    for attempt in first_tries:
        run = max(run, 0) + 1 if is_unaided(attempt) else min(run, 0) - 1
        if run in (_RIGHT_TO_FADE, -_WRONG_TO_RESTORE):
            level, run = min(max(level + (1 if run > 0 else -1), 1), len(Help)), 0
    return Help(level)


def numbers_for(task: Task, hands: int) -> list[int]:
    """On two hands, those that need the second. Adding one is mostly about carries."""
    numbers = range(0 if hands == 1 else fingers.largest() + 1, fingers.largest(hands) + 1)
    if task == "add":
        starts = (n for n in numbers[:-1] if fingers.is_polite(n, n + 1))
        return [n for n in starts if fingers.carries(n) or n % 8 == 4]
    return [n for n in numbers if fingers.is_polite(n) and (hands == 1 or n.bit_count() <= 4)]


def drill(
    task: Task, seed: int | None = None, *, hands: int = 1, level: Help = Help.EVERYTHING
) -> Iterator[FingerExercise]:
    """No number comes twice until all have come once. `level` is where the help starts."""
    if task not in get_args(Task):
        raise InputError(f'There is no drill "{task}". Choose {listed(get_args(Task), "or")}.')
    return _questions(task, Dice(seed, "fingers", task), hands, level)


def _questions(task: Task, dice: Dice, hands: int, start: Help) -> Iterator[FingerExercise]:
    name = f"drill/fingers-{task}"
    first_tries: list[Attempt] = []
    while True:
        for number in dice.shuffled(numbers_for(task, hands)):
            level, before = faded(start, first_tries), len(attempts.history())
            if task == "add":
                yield AddOne(id=name, kind="drill", hands=hands, level=level, start=number)
            else:
                ask = ShowNumber if task == "show" else ReadFingers
                yield ask(id=name, kind="drill", hands=hands, level=level, number=number)
            first_tries += [a for a in attempts.history()[before:] if a.exercise == name][:1]
