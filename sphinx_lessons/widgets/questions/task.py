"""One worded question being answered, by picking an option or typing a number."""

from collections.abc import Sequence
from typing import Any, TypedDict

from sphinx_lessons import cards
from sphinx_lessons.cards import Cards
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.exercises.questions import (
    BitsQuestion,
    ChoiceQuestion,
    NumberQuestion,
    WordedQuestion,
)
from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.widgets.core.exercise_task import ExerciseTask


class CardRowScene(TypedDict):
    caption: str
    cards: Cards


class WordedTaskScene(TypedDict):
    rows: Sequence[CardRowScene]
    options: Sequence[str] | None
    given: str
    inLetters: bool


class WordedTask(ExerciseTask):
    def __init__(self, quiz: Quiz[Any]) -> None:
        super().__init__(quiz)
        self.exercise: WordedQuestion[Any] = quiz.exercise
        self._given = ""

    @property
    def is_typed(self) -> bool:
        return True

    def answer(self, typed: int | str) -> Verdict:
        verdict = self.quiz.submit(typed)
        self._given = str(typed)
        return verdict

    def show_answer(self) -> None:
        self._given = str(self.exercise.answer)

    def scene(self) -> WordedTaskScene:
        question = self.exercise
        options = question.options if isinstance(question, ChoiceQuestion) else None
        # A tablet's number pad has no minus.
        is_plain = isinstance(question, NumberQuestion) and question.value >= 0
        return {
            "rows": [{"caption": c, "cards": cards.parse(t)} for c, t in question.cards.items()],
            "options": [option.label for option in options] if options else None,
            "given": self._given,
            "inLetters": not (is_plain or isinstance(question, BitsQuestion)),
        }
