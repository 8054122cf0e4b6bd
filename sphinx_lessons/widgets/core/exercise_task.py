"""One exercise being answered: all that a learner can do to one, whatever its kind."""

from abc import ABC, abstractmethod
from typing import Any

from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.errors import InputError

TASK_ACTIONS = ("toggle", "show", "slide", "check", "answer", "pick", "no_card", "tick", "sit")


class ExerciseTask(ABC):
    """A kind of task takes the actions that make sense for it. The others are refused."""

    def __init__(self, quiz: Quiz[Any]) -> None:
        self.quiz = quiz

    @property
    def is_typed(self) -> bool:
        """Whether it is answered by `answer`."""
        return False

    @property
    def laid_out(self) -> int:
        """What has been changed since the question was asked, as bits. It is 0 if nothing has."""
        return 0

    def lay_out(self, changes: int) -> None:  # noqa: B027
        """Put back what `laid_out` gave."""

    @property
    def is_untouched(self) -> bool:
        """Whether `check` would hand in the question just as it was asked."""
        return not (self.is_typed or self.laid_out)

    @abstractmethod
    def show_answer(self) -> None: ...

    def toggle(self, finger: int) -> None:
        raise InputError("This question has nothing to turn over.")

    def show(self, number: int) -> None:
        raise InputError("This question is not answered on the fingers.")

    def slide(self, places: int) -> None:
        raise InputError("This question has nothing to slide.")

    def check(self) -> Verdict:
        raise InputError("Type or choose your answer first.")

    def answer(self, typed: int | str) -> Verdict:
        raise InputError("This one is not typed. Set your answer, and then check.")

    def pick(self, card: Any) -> Verdict:
        raise InputError("This question is not answered by picking a card.")

    def no_card(self) -> Verdict:
        raise InputError("This question is not about a card in the circle.")

    def tick(self, seat: int | str) -> None:
        raise InputError("This question has nobody to tick.")

    def sit(self, seat: int | str) -> None:
        raise InputError("This question has no seats.")
