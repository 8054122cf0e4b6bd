"""What every exercise on a mat has in common: above all, the wrong answers that it knows."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple, TypeAlias

from sphinx_lessons.course.binary.bits.mat import MatScene
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.exercises.exercise import Answer, Exercise, Verdict
from sphinx_lessons.course.exercises.typed_answers import in_denary, read_denary
from sphinx_lessons.errors import whole_number

Keys: TypeAlias = Literal["digits", "letters"]


class Hinted(NamedTuple):
    """What to say, and one of the exercise's hints to follow it."""

    words: str
    hint: str = ""


# A wrong answer, the mistake that leads to it, and what to say. The words keep the answer back.
Misstep: TypeAlias = tuple[Any, Slip, str | Hinted]


@dataclass(frozen=True, kw_only=True)
class BitExercise(Exercise[Answer]):
    """Level 1 has all the help, level 2 the place values, and level 3 none.

    `text` goes in front of the question, to tie it to a lesson's story.
    """

    keys: ClassVar[Keys | None] = None  # the keyboard, if the answer is typed
    slides: ClassVar[bool] = False
    level: int = 1
    text: str = ""

    @property
    @abstractmethod
    def question(self) -> str: ...

    @abstractmethod
    def mat(self, laid: int, level: int) -> MatScene | None:
        """With the help of that level. Level 0, once the question is settled, shows why."""

    @abstractmethod
    def missteps(self) -> Iterable[Misstep]:
        """Where two give the same answer, the earlier one is named."""

    @abstractmethod
    def read(self, given: Any) -> Answer:
        """An answer as it was set or typed, in the form that `answer` has."""

    @abstractmethod
    def otherwise(self, answer: Answer) -> Verdict:
        """What to say of a wrong answer that no known mistake explains."""

    @property
    def prompt(self) -> str:
        return f"{self.text} {self.question}".strip()

    @property
    def on_paper(self) -> str:
        """The question, for a pupil with a pencil."""
        return self.prompt

    @property
    def opening(self) -> int:
        """What is laid when the question is asked."""
        return 0

    @property
    def solved(self) -> int:
        """What is laid when the solution is shown."""
        return self.opening

    def written(self, answer: Answer) -> str:
        """An answer as a key gives it, or nothing if only the mat can show it."""
        return str(answer)

    def tapped(self, laid: int, slot: int) -> int:
        return laid ^ 1 << slot

    def check(self, answer: Answer) -> Verdict:
        given = self.read(answer)
        if given == self.answer:
            return Verdict(True, self.solution)
        for wrong, slip, said in self.missteps():
            if wrong == given:
                words, hint = Hinted(said) if isinstance(said, str) else said
                return slip.verdict(words).with_hint(hint)
        return self.otherwise(given)

    def telltales(self) -> dict[Slip, Answer]:
        """For each mistake that gives itself away on this question, an answer that it leads to."""
        first: dict[Answer, Slip] = {}
        for wrong, slip, _ in self.missteps():
            first.setdefault(wrong, slip)
        first.pop(self.answer, None)
        found: dict[Slip, Answer] = {}
        for wrong, slip in first.items():
            found.setdefault(slip, wrong)
        return found


@dataclass(frozen=True, kw_only=True)
class LaidExercise(BitExercise[int]):
    """The answer is what is laid on the mat."""

    @property
    def solved(self) -> int:
        return self.answer

    def read(self, given: Any) -> int:
        return whole_number(given, "What is laid", 0)

    def written(self, answer: int) -> str:
        return ""


@dataclass(frozen=True, kw_only=True)
class CountedExercise(BitExercise[int]):
    """The answer is a typed number."""

    keys: ClassVar[Keys | None] = "digits"

    def read(self, given: Any) -> int:
        return read_denary(given, self.question)

    def written(self, answer: int) -> str:
        return in_denary(answer)

    def otherwise(self, answer: int) -> Verdict:
        size = "big" if answer > self.answer else "small"
        return Verdict(False, f"That is too {size}.").with_hint(self.hints[0])
