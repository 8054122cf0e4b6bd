"""The six questions that end the binary lesson, and the result that is read from the attempts."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sphinx_lessons import fingers
from sphinx_lessons.course.binary.bits.numbers import ReadBits
from sphinx_lessons.course.binary.circle_drills import signal_question
from sphinx_lessons.course.binary.finger_exercises import ReadFingers, ShowNumber
from sphinx_lessons.course.binary.finger_limits import HowMany, InventFinger
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.binary.mistakes import Slip, reveals
from sphinx_lessons.course.exercises.exercise import Exercise
from sphinx_lessons.course.progress.entries import Attempt
from sphinx_lessons.seeding import Dice
from sphinx_lessons.teaching.results import QuizResult, first_try_result

# What each question tests, by the last part of its permanent id.
SKILLS = {
    "doubling": "Doubling",
    "reading": "Reading",
    "bits": "Written bits",
    "showing": "Showing",
    "how-many": "How many",
    "signalling": "Signalling",
}
OLDER_SKILLS = [key for key in SKILLS if key != "bits"]


def telling_numbers() -> list[int]:
    """Numbers on which reading backwards and counting the fingers each give themselves away."""
    return [
        number
        for number in range(8, fingers.largest())
        if number.bit_count() in (2, 3)
        and all(reveals(number, slip) for slip in (Slip.BACKWARDS, Slip.COUNTED_FINGERS))
    ]


def questions(paper: int, name: str = "") -> list[Exercise[Any]]:
    """Everyone is tested on the same skills, but neighbours mostly get different numbers."""
    dice = Dice(paper, "exit quiz", name)
    ids = {skill: f"exit/{paper}/{skill}" for skill in SKILLS}
    read = dice.choice(telling_numbers())
    show = dice.choice([n for n in telling_numbers() if n not in (read, fingers.backwards(read))])
    taken = (read, show, fingers.backwards(read), fingers.backwards(show))
    written = Dice(paper, "exit bits", name).choice(
        [n for n in telling_numbers() if n not in taken]
    )
    return [
        InventFinger(id=ids["doubling"], count=3),
        ReadFingers(id=ids["reading"], number=read, level=Help.NOTHING),
        ReadBits(id=ids["bits"], number=written, width=fingers.PER_HAND, level=3),
        ShowNumber(id=ids["showing"], number=show, level=Help.NOTHING),
        HowMany(id=ids["how-many"], count=dice.between(3, 4)),
        replace(signal_question(dice), id=ids["signalling"], kind="exercise"),
    ]


def result(history: Sequence[Attempt], paper: int | str) -> QuizResult:
    """The quiz once had five questions. A sitting of it was finished, and records no length."""
    older = first_try_result(history, f"exit/{paper}", OLDER_SKILLS)
    whole = first_try_result(history, f"exit/{paper}", SKILLS)
    lengths = {each.out_of for each in history if each.exercise.startswith(f"exit/{paper}/")}
    is_older = lengths == {0} and older.is_finished and not whole.is_finished
    return older if is_older else whole


def latest_result(history: Sequence[Attempt]) -> QuizResult | None:
    for attempt in reversed(history):
        match attempt.exercise.split("/"):
            case ["exit", paper, _]:
                return result(history, paper)
    return None
