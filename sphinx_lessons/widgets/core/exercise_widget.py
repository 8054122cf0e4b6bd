"""A widget that can set exercises: it owns the quiz, and the hint, solution and next buttons."""

from collections.abc import Iterable
from typing import Any, Generic

from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.exercises.quiz import E, Quiz
from sphinx_lessons.course.lessons import exercise_set
from sphinx_lessons.errors import InputError
from sphinx_lessons.widgets.core.base import Widget, action
from sphinx_lessons.widgets.core.traits import trait


class ExerciseWidget(Widget, Generic[E]):
    """`exercises` is a set's name, a list, an endless iterator, or None for free play."""

    def __init__(self, exercises: str | Iterable[E] | None, *accepted: type) -> None:
        self.quiz: Quiz[E] | None = None
        if exercises is not None:
            source: Any = exercise_set(exercises) if isinstance(exercises, str) else exercises
            self.quiz = Quiz(source if isinstance(source, Iterable) else [source], resume=True)
            for exercise in self.quiz.exercises:
                if not isinstance(exercise, accepted):
                    raise InputError(f'{type(self).__name__} cannot show "{exercise.id}".')
            self._begin(self.quiz.exercise)
        super().__init__()

    def _begin(self, exercise: E) -> None:
        """Set up an exercise. The first call comes before the widget is drawn."""
        raise NotImplementedError

    def _show_answer(self, exercise: E) -> None:
        """Put `exercise.answer` on the table."""
        raise NotImplementedError

    def _moment(self) -> object:
        return self.quiz and self.quiz.index

    def _follow_learner(self) -> None:
        if self.quiz:
            self.quiz.follow_learner()
            self._arrive()

    @trait()
    def exercise(self) -> E | None:
        """The exercise on show, or None in free play."""
        return self.quiz.exercise if self.quiz else None

    @trait()
    def verdict(self) -> Verdict | None:
        """What was said of the last answer to the current exercise."""
        return self.quiz.standing.verdict if self.quiz else None

    @property
    def _open_quiz(self) -> Quiz[E]:
        if self.quiz is None:
            raise InputError("No exercise is being asked here.")
        return self.quiz

    @action
    def hint(self) -> str:
        return self._open_quiz.hint()

    @action
    def solution(self) -> str:
        words = self._open_quiz.reveal()
        self._show_answer(self._open_quiz.exercise)
        return words

    @action
    def next_exercise(self) -> None:
        self._open_quiz.advance()
        self._arrive()

    @action
    def go_to_exercise(self, number: int) -> None:
        """Open an exercise by its number, counting from 1."""
        self._open_quiz.go_to(number)
        self._arrive()

    def _arrive(self) -> None:
        self.cancel()
        self._open_quiz.forget_verdict()
        self._begin(self._open_quiz.exercise)

    def _forget_verdict(self) -> None:
        """Call it when the answer on the table changes, as the verdict was about the old one."""
        if self.quiz:
            self.quiz.forget_verdict()
