"""A slide as the browser's `Slide` component draws it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypedDict

from sphinx_lessons.course.binary.bits.exercise import BitExercise
from sphinx_lessons.course.binary.bits.mat import NO_RUNNING_SUMS, MatScene, slots_of
from sphinx_lessons.course.binary.bits.shifts import ShiftBits
from sphinx_lessons.course.binary.bits.sums import AddBits
from sphinx_lessons.course.binary.circle_exercises import CircleExercise
from sphinx_lessons.course.binary.finger_exercises import AddOne, FingerExercise
from sphinx_lessons.course.binary.finger_limits import InventFinger, LimitExercise
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.binary.working import Step, step_mat
from sphinx_lessons.course.binary.working.step import marked
from sphinx_lessons.course.exercises.exercise import Exercise
from sphinx_lessons.course.exercises.questions import ChoiceQuestion
from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.teaching.slides import Slide
from sphinx_lessons.widgets.circle.task import CircleTask, CircleTaskScene
from sphinx_lessons.widgets.fingers.scene import BoardScene, board_scene, working

_EVERY_SLOT = -1


class SlideOptionScene(TypedDict):
    text: str
    isRight: bool | None
    mistake: str


class SlideScene(TypedDict):
    label: str
    prompt: str
    revealed: bool
    answer: str | None
    board: BoardScene | None
    task: CircleTaskScene | None
    mat: MatScene | None
    picture: tuple[str, str] | None  # its address, and what it shows
    steps: Sequence[str] | None
    points: Sequence[str]
    options: Sequence[SlideOptionScene]
    mistakes: Sequence[tuple[str, str]]


def slide_scene(slide: Slide, laid: int | None = None) -> SlideScene:
    """`laid` is what somebody at the board has tapped in."""
    exercise, is_answered = slide.exercise, slide.is_answered
    return {
        "label": slide.label,
        "prompt": slide.heading,
        "revealed": is_answered,
        "answer": _answer(slide, exercise) if exercise and is_answered else None,
        "board": _board(slide, exercise) if isinstance(exercise, FingerExercise) else None,
        "task": _circle(slide, exercise) if isinstance(exercise, CircleExercise) else None,
        "mat": _mat(slide, exercise, laid) if isinstance(exercise, BitExercise) else None,
        "picture": (slide.picture.uri, slide.picture.alt) if slide.picture else None,
        "steps": [step.words for step in slide.steps] if slide.is_worked else None,
        "points": slide.points,
        "options": [
            {
                "text": option.text,
                "isRight": option.is_right if is_answered else None,
                "mistake": option.mistake * is_answered,
            }
            for option in slide.options
        ],
        "mistakes": [(written, mistake.label) for written, mistake in slide.mistakes],
    }


def _answer(slide: Slide, exercise: Exercise[Any]) -> str | None:
    """Nothing, where the steps, the options or the sum beside the hands say it already."""
    if isinstance(exercise, ChoiceQuestion):
        return exercise.why or None
    is_on_the_hands = isinstance(exercise, FingerExercise)
    has_sum = is_on_the_hands and not isinstance(exercise, AddOne | LimitExercise)
    return None if slide.steps or slide.options or has_sum else exercise.solution


def _board(slide: Slide, exercise: FingerExercise) -> BoardScene:
    hands = exercise.hands
    if slide.is_answered and isinstance(exercise, InventFinger):
        values = exercise.values_with(str(exercise.answer))
        return board_scene(exercise.opening, hands, values=values)
    if isinstance(exercise, LimitExercise):
        return board_scene(exercise.opening, hands, values=exercise.finger_values)
    if slide.is_answered:
        return board_scene(exercise.answer, hands, shown_working=working(exercise.answer, hands))
    if not slide.steps:
        return board_scene(exercise.opening, hands, values=exercise.finger_values)
    raised = slide.steps[-1].laid
    return board_scene(exercise.opening if raised is None else raised, hands)


def _circle(slide: Slide, exercise: CircleExercise[Any]) -> CircleTaskScene:
    """In a worked example, the cards get their numbers a line at a time, and then all of them."""
    if slide.steps:
        level = Help.EVERYTHING if slide.steps[1:] else Help.SOME
        exercise = replace(exercise, level=level)
    task = CircleTask(Quiz([exercise]))
    if slide.is_answered:
        task.quiz.reveal()
        task.show_answer()
    return task.scene()


def _mat(slide: Slide, exercise: BitExercise[Any], laid: int | None) -> MatScene | None:
    """It never adds up for the class, and a bit that is still to be found is an empty box."""
    if slide.is_answered:
        step = slide.steps[-1] if slide.steps else Step("")
        solved = exercise.mat(exercise.solved, 0)
        return solved and marked(solved, step) | {"legend": _legend(exercise)}
    if slide.steps and laid is None:
        mat = step_mat(exercise, slide.steps[-1])
    else:
        level = max(exercise.level, NO_RUNNING_SUMS)
        mat = exercise.mat(exercise.opening if laid is None else laid, level)
        mat = mat and marked(mat, Step("", unset=_EVERY_SLOT if laid is None else 0))
    if mat and slide.options and isinstance(exercise, AddBits | ShiftBits):
        # A vote needs no boxes to write in, and its options need their room.
        mat["rows"] = [row for row in mat["rows"] if not slots_of(mat | {"rows": [row]})]
    return mat and mat | {"legend": _legend(exercise)}


def _legend(exercise: BitExercise[Any]) -> Sequence[tuple[str, str]]:
    mat = exercise.mat(exercise.opening, exercise.level)
    return mat["legend"] if mat else ()
