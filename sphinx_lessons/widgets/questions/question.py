"""Questions answered by picking an option, or by typing a number or a word."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, TypedDict

from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.exercises.questions import WordedQuestion
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.exercise_widget import ExerciseWidget
from sphinx_lessons.widgets.core.quiz_scene import QuizScene, quiz_scene
from sphinx_lessons.widgets.questions.task import WordedTask, WordedTaskScene


class QuestionScene(TypedDict):
    quiz: QuizScene
    task: WordedTaskScene


class Question(ExerciseWidget[WordedQuestion[Any]]):
    """A run of short questions, such as `Question("sphinx-1/check")`, or some of your own.

    Write those one to a line, as in Set work, or with `teaching.ask`.

    >>> Question("What is 12 in binary? = 1100").answer("0b1100").correct
    True
    """

    bundle = "question"

    def __init__(
        self, exercises: str | Iterable[Any] | WordedQuestion[Any] = "start/guess"
    ) -> None:
        is_a_name = isinstance(exercises, str) and re.fullmatch(r"\s*[\w/-]*\s*", exercises)
        source: Any = exercises
        if isinstance(exercises, Sequence) and not is_a_name:
            # On the site the teacher's kit is a download, which the course's lessons do not need.
            from sphinx_lessons.teaching.own_lesson import read_exercises

            source = read_exercises(exercises)
        super().__init__(source, WordedQuestion)

    @action
    def answer(self, given: str | int) -> Verdict:
        """Give an option's label, or what would be typed."""
        return self._current.answer(given)

    def _begin(self, exercise: WordedQuestion[Any]) -> None:
        self._current = WordedTask(self._open_quiz)

    def _show_answer(self, exercise: WordedQuestion[Any]) -> None:
        self._current.show_answer()

    def _scene(self) -> QuestionScene:
        return {"quiz": quiz_scene(self._open_quiz), "task": self._current.scene()}

    def _summary(self) -> str:
        return self._open_quiz.exercise.prompt
