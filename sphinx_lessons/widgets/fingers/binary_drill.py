"""Practice that follows the learner's own mistakes, on the fingers and round the circle."""

from collections.abc import Sequence
from typing import TypedDict

from sphinx_lessons import seeding
from sphinx_lessons.course import attempts
from sphinx_lessons.course.binary import adaptive
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.phrases import sentence
from sphinx_lessons.widgets.core.quiz_scene import QuizScene, quiz_scene
from sphinx_lessons.widgets.core.traits import trait
from sphinx_lessons.widgets.tasks.any_task import TaskScene, task_scene
from sphinx_lessons.widgets.tasks.task_widget import TaskWidget

_SLIPS_SHOWN = 3


class SlipScene(TypedDict):
    label: str
    owed: int


class BinaryDrillScene(TypedDict):
    quiz: QuizScene
    task: TaskScene
    slips: Sequence[SlipScene]


class BinaryDrill(TaskWidget):
    """Endless questions that look for the mistakes you make, and come back to them.

    With a `lesson`, from "binary-7" to "binary-10", they keep to its topic.
    """

    bundle = "binary-drill"

    def __init__(self, *, lesson: str | None = None, seed: int | None = None) -> None:
        self._lesson = lesson
        super().__init__(adaptive.drill(seeding.read_seed(seed), lesson))

    @trait()
    def working_on(self) -> list[Slip]:
        """The mistakes that the drill will come back to."""
        return [slip for slip, debt in self._owed.items() if debt]

    @property
    def _owed(self) -> dict[Slip, int]:
        return adaptive.owed_in(self._lesson, attempts.history())

    def _scene(self) -> BinaryDrillScene:
        owed = sorted(self._owed.items(), key=lambda each: -each[1])
        return {
            "quiz": quiz_scene(self._open_quiz),
            "task": task_scene(self._current),
            "slips": [
                {"label": sentence(slip.label), "owed": debt} for slip, debt in owed[:_SLIPS_SHOWN]
            ],
        }

    def _summary(self) -> str:
        return "questions chosen from your own answers so far"
