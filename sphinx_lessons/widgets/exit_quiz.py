"""The five questions that end the binary lesson, and the card that a teacher reads in passing."""

from typing import Any, Literal

from sphinx_lessons.course import attempts, progress
from sphinx_lessons.course.binary.finger_exercises import FingerExercise
from sphinx_lessons.course.exercise import Exercise, Verdict
from sphinx_lessons.course.progress import transfer
from sphinx_lessons.course.progress.store import LONGEST_NAME
from sphinx_lessons.course.quiz import Quiz
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.phrases import sentence
from sphinx_lessons.teaching import exit_quiz
from sphinx_lessons.teaching.exit_quiz import SKILLS, QuizResult
from sphinx_lessons.widgets.base import Scene, action
from sphinx_lessons.widgets.circle_task import CircleTask
from sphinx_lessons.widgets.download import send_file
from sphinx_lessons.widgets.exercise_widget import ExerciseWidget
from sphinx_lessons.widgets.finger_task import FingerTask
from sphinx_lessons.widgets.save_progress import required_name


class ExitQuiz(ExerciseWidget[Exercise[Any]]):
    """Five questions with no hints. Only the first try at each counts, even after a restart.

    Another `seed` is another paper, which a class can sit from the beginning.
    """

    bundle = "exit-quiz"

    def __init__(self, *, seed: int = 1) -> None:
        self._paper = whole_number(seed, "A seed", 0)
        self._sitter: str | None = None  # the id of the learner whose questions are on show
        super().__init__(None)

    @property
    def result(self) -> QuizResult:
        return exit_quiz.result(attempts.history(), self._paper)

    @property
    def stage(self) -> Literal["name", "question", "card"]:
        if self._sitter == progress.learner().id:
            return "question"
        return "card" if self.result.answered == len(SKILLS) else "name"

    @action
    def start(self, name: str | None = None) -> None:
        """Begin, or carry on. A name that this computer does not know starts a new learner."""
        now = progress.learner()
        name = required_name(now.name if name is None else name)
        if known := progress.learner_called(name):
            progress.switch_to(known.id)
        elif not now.name and self.stage == "name":
            progress.rename(name)
        else:
            progress.start_afresh(name)
        progress.reload()
        self.quiz = Quiz(exit_quiz.questions(self._paper, name.casefold()))
        for standing, mark in zip(self.quiz.standings, self.result.marks.values(), strict=True):
            standing.tries = int(mark is not None)
        self._sitter = progress.learner().id
        self._go_on()

    @action
    def refresh(self) -> None:
        """Catch up with a change of learner."""
        progress.reload()

    @action
    def toggle(self, finger: int) -> None:
        """Raise or lower a finger. The thumb is finger 0."""
        self._asked.toggle(finger)

    @action
    def answer(self, number: int | str) -> Verdict:
        """Answer with a number: typed where the question asks for one, or else on the fingers."""
        task = self._asked
        if isinstance(task, FingerTask) and task.exercise.is_typed:
            return task.answer(number)
        task.show(whole_number(number, "A signal", 0))
        return task.check()

    @action
    def check(self) -> Verdict:
        """Answer with the fingers as they are."""
        return self._asked.check()

    @action
    def hint(self) -> str:
        raise InputError("The exit quiz has no hints.")

    @action
    def solution(self) -> str:
        """Asking before answering counts as a miss."""
        quiz = self._asked.quiz
        if not quiz.standing.tries:
            quiz.standing.solution_seen = True
            quiz.conclude(Verdict(False, ""))
        return super().solution()

    @action
    def next_exercise(self) -> None:
        if not self._asked.quiz.standing.tries:
            raise InputError("Have a go at this one first.")
        self._go_on()

    @action
    def export(self) -> None:
        """Have the browser download this learner's progress, to hand in."""
        everything = transfer.export()
        send_file(self, everything.file_name, everything.to_bytes())

    @property
    def _asked(self) -> FingerTask | CircleTask:
        if self.stage != "question":
            raise InputError("No question is being asked here.")
        return self._current

    def _go_on(self) -> None:
        marks = list(self.result.marks.values())
        if None in marks:
            self.go_to_exercise(marks.index(None) + 1)
        else:
            self._sitter = None

    def _begin(self, exercise: Exercise[Any]) -> None:
        task = FingerTask if isinstance(exercise, FingerExercise) else CircleTask
        self._current: FingerTask | CircleTask = task(self._sitting)

    def _show_answer(self, exercise: Exercise[Any]) -> None:
        self._current.show_answer()

    def _moment(self) -> object:
        return self._sitter, super()._moment()

    def _scene(self) -> Scene:
        stage = self.stage
        scene: Scene = {"stage": stage, "name": progress.learner().name, "longest": LONGEST_NAME}
        if stage == "question":
            is_tried = self._sitting.standing.tries > 0
            under_test = {"hintsLeft": 0, "hasNext": is_tried, "finished": False}
            scene["quiz"] = (self._quiz_scene() or {}) | under_test
            kind = "fingers" if isinstance(self._current, FingerTask) else "circle"
            scene[kind] = self._current.scene()
        elif stage == "card":
            result = self.result
            mistake = result.commonest_mistake
            scene["card"] = {
                "score": result.score,
                "marks": [{"skill": SKILLS[key], "right": ok} for key, ok in result.marks.items()],
                "mistake": mistake and sentence(mistake.label),
                "paper": self._paper,
            }
        return scene

    def _summary(self) -> str:
        return f"five questions, paper {self._paper}"
