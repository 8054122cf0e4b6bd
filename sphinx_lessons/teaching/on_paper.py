"""An exercise as it is printed: what the sheet gives, and what the key fills in."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sphinx_lessons import fingers
from sphinx_lessons.course.binary.bits.exercise import BitExercise
from sphinx_lessons.course.binary.bits.mat import BYTE, NO_RUNNING_SUMS, MatScene, in_bits
from sphinx_lessons.course.binary.bits.sizes import PictureSize
from sphinx_lessons.course.binary.bits.sums import AddBits
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.exercises.exercise import Exercise
from sphinx_lessons.course.exercises.questions import ChoiceQuestion, NumberQuestion
from sphinx_lessons.teaching.wrong_answers import wrong_answers


@dataclass(frozen=True)
class PrintedQuestion:
    """`mat` is as the pupil finds it, and `solved` as it should be left.

    `telltales` are wrong answers, each with the mistake that it shows.
    """

    exercise: Exercise[Any]
    prompt: str
    answer: str
    has_line: bool = False  # to write the answer on
    options: Sequence[str] = ()
    mat: MatScene | None = None
    solved: MatScene | None = None
    legend: Sequence[tuple[str, str]] = ()
    telltales: Sequence[tuple[str, str]] = ()


def printed(exercise: Exercise[Any]) -> PrintedQuestion:
    if isinstance(exercise, BitExercise):
        return _from_mat(exercise)
    if isinstance(exercise, ChoiceQuestion):
        labels = [option.label for option in exercise.options]
        return PrintedQuestion(exercise, exercise.prompt, exercise.answer, options=labels)
    assert isinstance(exercise, NumberQuestion)
    answer = f"{exercise.answer:,}"
    return PrintedQuestion(exercise, exercise.prompt, answer, True, telltales=_telltales(exercise))


def mark_points(exercise: Exercise[Any]) -> tuple[str, ...]:
    """What earns each mark of a test on paper. A step that is asked for earns one."""
    if isinstance(exercise, AddBits):
        bits = in_bits(exercise.total, exercise.width)
        overflow = ["Overflow is ticked"] * (exercise.total >> exercise.width)
        return "The carries are in the right columns", f"The total is {bits}", *overflow
    if isinstance(exercise, PictureSize) and exercise.in_bytes:
        depth = fingers.bits_needed(exercise.colours - 1)
        return (
            f"The colour depth is {depth}",
            f"{exercise.width} × {exercise.height} × their depth ({exercise.answer * BYTE:,} bits)",
            f"Their bits ÷ 8 ({exercise.answer:,} bytes)",
        )
    return ("The answer",)


def _telltales(exercise: Exercise[Any]) -> list[tuple[str, str]]:
    """A missed overflow has the right bits, so it is told by its empty box."""
    return [
        (
            "no tick" if mistake.id == Slip.MISSED_OVERFLOW else text.partition(", no")[0],
            mistake.label,
        )
        for text, mistake in wrong_answers(exercise)
    ]


def _from_mat(exercise: BitExercise[Any]) -> PrintedQuestion:
    level = max(exercise.level, NO_RUNNING_SUMS)
    helped = exercise.mat(exercise.opening, exercise.level)
    return PrintedQuestion(
        exercise,
        exercise.on_paper,
        exercise.written(exercise.answer),
        has_line=exercise.keys is not None,
        mat=exercise.mat(exercise.opening, level),
        solved=exercise.mat(exercise.solved, level),
        legend=helped["legend"] if helped else (),
        telltales=_telltales(exercise),
    )
