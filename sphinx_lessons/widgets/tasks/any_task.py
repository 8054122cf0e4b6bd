"""The one place that knows which task answers which exercise. `AnyTask` draws its scene."""

from typing import Any, TypedDict

from sphinx_lessons.course.binary.bits.exercise import BitExercise
from sphinx_lessons.course.binary.circle_exercises import CircleExercise
from sphinx_lessons.course.binary.finger_exercises import FingerExercise
from sphinx_lessons.course.exercises.questions import (
    BitsQuestion,
    ChoiceQuestion,
    HexQuestion,
    NumberQuestion,
    TextQuestion,
)
from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.errors import InputError
from sphinx_lessons.widgets.bits.task import BitTask, BitTaskScene
from sphinx_lessons.widgets.circle.task import CircleTask, CircleTaskScene
from sphinx_lessons.widgets.core.exercise_task import TASK_ACTIONS, ExerciseTask
from sphinx_lessons.widgets.fingers.task import FingerTask, FingerTaskScene
from sphinx_lessons.widgets.questions.task import WordedTask, WordedTaskScene

__all__ = ["ASKABLE", "TASK_ACTIONS", "ExerciseTask", "TaskScene", "task_for", "task_scene"]

_TASKS: dict[type, type[ExerciseTask]] = {
    FingerExercise: FingerTask,
    CircleExercise: CircleTask,
    BitExercise: BitTask,
    ChoiceQuestion: WordedTask,
    NumberQuestion: WordedTask,
    BitsQuestion: WordedTask,
    HexQuestion: WordedTask,
    TextQuestion: WordedTask,
}
ASKABLE = tuple(_TASKS)


class TaskScene(TypedDict):
    """Just one of these is there."""

    fingers: FingerTaskScene | None
    circle: CircleTaskScene | None
    bits: BitTaskScene | None
    worded: WordedTaskScene | None


def task_for(quiz: Quiz[Any]) -> ExerciseTask:
    """A fresh start on the quiz's current exercise."""
    for kind, task in _TASKS.items():
        if isinstance(quiz.exercise, kind):
            return task(quiz)
    raise InputError(f'"{quiz.exercise.id}" needs a widget of its own.')


def task_scene(task: ExerciseTask) -> TaskScene:
    return {
        "fingers": task.scene() if isinstance(task, FingerTask) else None,
        "circle": task.scene() if isinstance(task, CircleTask) else None,
        "bits": task.scene() if isinstance(task, BitTask) else None,
        "worded": task.scene() if isinstance(task, WordedTask) else None,
    }
