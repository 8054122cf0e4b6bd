"""The one exercise type. Every question, drill and puzzle in the course is one of these."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Generic, Literal, TypeAlias, TypeVar

Answer = TypeVar("Answer")

# A guess comes before the teaching, so a wrong one is never held against the learner.
Kind: TypeAlias = Literal["exercise", "guess", "drill", "puzzle"]


@dataclass(frozen=True)
class Mistake:
    """A way of going wrong. The id is permanent; the label is what a teacher reads."""

    id: str
    label: str

    def verdict(self, message: str) -> "Verdict":
        return Verdict(False, message, self)


@dataclass(frozen=True)
class Verdict:
    """What a check says of one answer. `mistake` is None if it is right, or not understood.

    `hint` is the one of the exercise's hints that the message gives, if it gives any.
    """

    correct: bool
    message: str
    mistake: Mistake | None = None
    hint: str = ""

    def with_hint(self, hint: str) -> "Verdict":
        return replace(self, message=f"{self.message} {hint}".strip(), hint=hint)

    def without_hint(self) -> "Verdict":
        return replace(self, message=self.message.removesuffix(self.hint).strip(), hint="")

    def __bool__(self) -> bool:
        return self.correct

    def __repr__(self) -> str:
        return f"{'Right.' if self.correct else 'Not yet.'} {self.message}"


@dataclass(frozen=True, kw_only=True)
class Exercise(ABC, Generic[Answer]):
    """The id is permanent, as attempts are stored under it: "sphinx-1/spell-six"."""

    id: str
    kind: Kind = "exercise"

    @property
    @abstractmethod
    def prompt(self) -> str: ...

    @property
    @abstractmethod
    def hints(self) -> tuple[str, ...]:
        """From a nudge to nearly the answer."""

    @property
    @abstractmethod
    def answer(self) -> Answer:
        """One right answer. `check` accepts every other that is as good."""

    @property
    @abstractmethod
    def solution(self) -> str:
        """`answer` in words, with the reason."""

    @abstractmethod
    def check(self, answer: Answer) -> Verdict:
        """Judge an answer. One that is no answer at all raises `InputError`, and is no attempt."""
