"""One finger exercise being answered: what the learner has set so far, and how that looks."""

from collections.abc import Sequence
from typing import Any, TypedDict

from sphinx_lessons import fingers
from sphinx_lessons.course.binary.finger_exercises import AddOne, FingerExercise
from sphinx_lessons.course.binary.finger_limits import InventFinger, LimitExercise
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.course.exercises.typed_answers import read_denary
from sphinx_lessons.errors import InputError
from sphinx_lessons.widgets.core.exercise_task import ExerciseTask
from sphinx_lessons.widgets.fingers.scene import (
    BoardScene,
    WorkingScene,
    board_scene,
    toggled,
    working,
)


class FingerWaysScene(TypedDict):
    value: int
    counts: Sequence[int]


class FingerTaskScene(TypedDict):
    board: BoardScene
    typed: bool
    ways: FingerWaysScene | None


class FingerTask(ExerciseTask):
    """The browser's `FingerTask` component draws `scene()`, and calls the methods by name."""

    def __init__(self, quiz: Quiz[Any]) -> None:
        super().__init__(quiz)
        self.exercise: FingerExercise = quiz.exercise
        self.signal: int = self.exercise.opening
        self._typed: int | None = None

    @property
    def is_typed(self) -> bool:
        return self.exercise.is_typed

    @property
    def laid_out(self) -> int:
        return self.signal ^ self.exercise.opening

    def lay_out(self, changes: int) -> None:
        self.signal = self.exercise.opening ^ changes

    def toggle(self, finger: int) -> None:
        self.show(toggled(self.signal, finger, self.exercise.hands))

    def show(self, number: int) -> None:
        self._require_fingers()
        self.signal = fingers.read_signal(number, self.exercise.hands)
        self.quiz.forget_verdict()

    def check(self) -> Verdict:
        self._require_fingers()
        return self.quiz.submit(self.signal)

    def answer(self, typed: int | str) -> Verdict:
        if not self.exercise.is_typed:
            raise InputError("Answer this one on the fingers, and then check.")
        number = read_denary(typed, self.exercise.prompt)
        verdict = self.quiz.submit(number)
        self._typed = number
        return verdict

    def show_answer(self) -> None:
        if self.exercise.is_typed:
            self._typed = self.exercise.answer
        else:
            self.signal = self.exercise.answer

    def scene(self) -> FingerTaskScene:
        exercise, typed = self.exercise, self._typed
        is_explained = self.quiz.is_settled and not isinstance(exercise, LimitExercise)
        values = "all" if is_explained else exercise.finger_values
        ways: FingerWaysScene | None = None
        if isinstance(exercise, InventFinger) and typed is not None:
            values = exercise.values_with(str(typed) if typed < 1000 else "?")
            ways = {"value": typed, "counts": exercise.ways(typed)}
        return {
            "board": board_scene(
                self.signal,
                exercise.hands,
                values=values,
                mirrored=exercise.level is Help.MIRRORED,
                shown_working=self._working(),
            ),
            "typed": exercise.is_typed,
            "ways": ways,
        }

    def _working(self) -> WorkingScene | None:
        """Once a question is settled, the help comes back to show why."""
        exercise, is_settled = self.exercise, self.quiz.is_settled
        is_helped = is_settled or exercise.level is Help.EVERYTHING
        if isinstance(exercise, LimitExercise) or not is_helped:
            return None
        has_added = isinstance(exercise, AddOne) and self.signal == exercise.answer
        return working(
            self.signal,
            exercise.hands,
            total=is_settled or not exercise.is_typed,
            carries=fingers.carries(exercise.opening) if has_added else 0,
        )

    def _require_fingers(self) -> None:
        if self.exercise.is_typed:
            raise InputError("These fingers are part of the question. Answer with a number.")
