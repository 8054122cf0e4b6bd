"""What a class sees after one press of a clicker, and the three ways to put a question to it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, TypeAlias

from sphinx_lessons.course.binary.bits.exercise import BitExercise
from sphinx_lessons.course.binary.bits.parity import SpotSlips
from sphinx_lessons.course.binary.bits.parity_grid import FindTurned
from sphinx_lessons.course.binary.bits.pictures import WriteRuns
from sphinx_lessons.course.binary.bits.sums import AddBits
from sphinx_lessons.course.binary.circle_exercises import SpotClash
from sphinx_lessons.course.binary.working import Step, worked_steps
from sphinx_lessons.course.exercises.exercise import Exercise
from sphinx_lessons.course.exercises.questions import ChoiceQuestion, WordedQuestion
from sphinx_lessons.drawing.picture import Picture
from sphinx_lessons.seeding import Dice
from sphinx_lessons.teaching.wrong_answers import WrongAnswer, written, wrong_answers

Way: TypeAlias = Literal["ask", "steps", "vote"]

MOST_WRONG_OPTIONS = 3


class Option(NamedTuple):
    text: str
    is_right: bool
    mistake: str = ""


@dataclass(frozen=True)
class Slide:
    """`steps` are the working so far, and `points` are words that come with no exercise."""

    heading: str
    label: str = ""  # what the class is to do with it: "Worked example"
    exercise: Exercise[Any] | None = None
    is_answered: bool = False
    is_worked: bool = False
    steps: tuple[Step, ...] = ()
    options: tuple[Option, ...] = ()
    mistakes: tuple[WrongAnswer, ...] = ()
    points: tuple[str, ...] = ()
    picture: Picture | None = None


def _heading(exercise: Exercise[Any]) -> str:
    """The question, without what a pupil at a screen is told to tap."""
    match exercise:
        case AddBits(may_overflow=may_overflow):
            return (
                "Add these. Is there an **overflow**?" if may_overflow else "Add these in binary."
            )
        case WriteRuns():
            return f"{exercise.prompt} Face up is 1."
        case SpotClash():
            return "Who **clashes**?"
        case SpotSlips(sent=None):
            return "These were sent with even parity. Which rows have an **error**?"
        case SpotSlips():
            return "Each copy has errors. In which rows would even parity **find** one?"
        case FindTurned():
            return "Every row and column was even. Then **one card** was turned. Which one?"
    return exercise.prompt


def _question_and_answer(question: Slide) -> list[Slide]:
    return [question, replace(question, is_answered=True)]


def asked(exercise: Exercise[Any], dice: Dice) -> list[Slide]:
    if isinstance(exercise, ChoiceQuestion):
        return voted(exercise, dice)
    return _question_and_answer(Slide(_heading(exercise), exercise=exercise))


def checked(exercise: Exercise[Any], dice: Dice) -> list[Slide]:
    """The answer comes with what the commonest wrong ones mean."""
    question, answer = asked(exercise, dice)
    return [question, replace(answer, mistakes=tuple(wrong_answers(exercise)[:2]))]


def worked(exercise: Exercise[Any], dice: Dice) -> list[Slide]:
    if isinstance(exercise, WordedQuestion):
        return asked(exercise, dice)
    if isinstance(exercise, BitExercise):
        exercise = replace(exercise, level=min(exercise.level, 2))
    question = Slide(_heading(exercise), exercise=exercise, is_worked=True)
    steps = worked_steps(exercise)
    return [
        replace(question, steps=steps[:count], is_answered=count == len(steps))
        for count in range(len(steps) + 1)
    ]


def _half_overflowing(right: Option, wrong: list[Option]) -> list[Option]:
    """Or the right sum would be the only one "with overflow", and could be picked at a glance."""
    if not right.text.endswith(" with overflow") or not wrong[1:]:
        return wrong
    *others, last = wrong
    return [*others, last._replace(text=last.text.replace(", no overflow", " with overflow"))]


def voted(exercise: Exercise[Any], dice: Dice) -> list[Slide]:
    """Each wrong option is a known mistake. With none to offer, it is a plain question."""
    options: list[Option] = []
    if isinstance(exercise, ChoiceQuestion):
        options = [Option(each.label, each.correct) for each in exercise.options]
    elif wrong := wrong_answers(exercise)[:MOST_WRONG_OPTIONS]:
        right = Option(written(exercise, exercise.answer), True)
        others = [Option(text, False, why.label) for text, why in wrong]
        options = dice.shuffled([right, *_half_overflowing(right, others)])
    question = Slide(_heading(exercise), exercise=exercise, options=tuple(options))
    return _question_and_answer(question)


WAYS: dict[Way, Callable[[Exercise[Any], Dice], list[Slide]]] = {
    "ask": asked,
    "steps": worked,
    "vote": voted,
}
