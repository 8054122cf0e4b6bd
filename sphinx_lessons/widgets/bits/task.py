"""One exercise on a mat being answered: what the learner has laid so far, and how that looks."""

from typing import Any, TypedDict

from sphinx_lessons.course.binary.bits.exercise import BitExercise, Keys
from sphinx_lessons.course.binary.bits.mat import MatScene, slots_of
from sphinx_lessons.course.binary.bits.shifts import ShiftBits, slid
from sphinx_lessons.course.binary.working import step_mat, worked_steps
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.widgets.core.exercise_task import ExerciseTask


class WorkedStepScene(TypedDict):
    words: str
    mat: MatScene | None


class BitTaskScene(TypedDict):
    mat: MatScene | None
    keys: Keys | None
    slides: bool
    opening: int | None  # to go back to, where a tap cannot be undone by another
    working: list[WorkedStepScene]  # once the solution has been asked for


class BitTask(ExerciseTask):
    def __init__(self, quiz: Quiz[Any]) -> None:
        super().__init__(quiz)
        self.exercise: BitExercise[Any] = quiz.exercise
        self.laid: int = self.exercise.opening

    @property
    def is_typed(self) -> bool:
        return self.exercise.keys is not None

    @property
    def laid_out(self) -> int:
        return self.laid ^ self.exercise.opening

    def lay_out(self, changes: int) -> None:
        self.laid = self.exercise.opening ^ changes

    @property
    def _slots(self) -> set[int]:
        return slots_of(self.exercise.mat(self.laid, self.exercise.level))

    def toggle(self, finger: int) -> None:
        if whole_number(finger, "A bit's place", 0) not in self._slots:
            raise InputError("That one is part of the question, and stays as it is.")
        self._set_bits(self.exercise.tapped(self.laid, finger))

    def show(self, number: int) -> None:
        width = max(self._slots, default=-1) + 1
        if isinstance(self.exercise, ShiftBits):  # its bits may slide, and have no slots
            width = self.exercise.width
        self._set_bits(whole_number(number, "What is laid", 0, (1 << width) - 1))

    def slide(self, places: int) -> None:
        if not (isinstance(self.exercise, ShiftBits) and self.exercise.slides):
            return super().slide(places)
        self._set_bits(slid(self.laid, places, self.exercise.width))

    def check(self) -> Verdict:
        return super().check() if self.is_typed else self.quiz.submit(self.laid)

    def answer(self, typed: int | str) -> Verdict:
        return self.quiz.submit(typed) if self.is_typed else super().answer(typed)

    def show_answer(self) -> None:
        self.laid = self.exercise.solved

    def scene(self) -> BitTaskScene:
        exercise = self.exercise
        steps = worked_steps(exercise) if self.quiz.standing.solution_seen else ()
        return {
            "mat": exercise.mat(self.laid, 0 if self.quiz.is_settled else exercise.level),
            "keys": exercise.keys,
            "slides": exercise.slides,
            "opening": exercise.opening if exercise.slides else None,
            "working": [{"words": step.words, "mat": step_mat(exercise, step)} for step in steps],
        }

    def _set_bits(self, laid: int) -> None:
        self.laid = laid
        self.quiz.forget_verdict()
