"""Exercises on how far the fingers reach, and what the next finger should be worth."""

from dataclasses import dataclass

from sphinx_lessons import fingers
from sphinx_lessons.course.binary.finger_exercises import FingerExercise
from sphinx_lessons.course.binary.mistakes import DOUBLING, Slip
from sphinx_lessons.course.exercises.exercise import Mistake, Verdict
from sphinx_lessons.drawing.hands import Values
from sphinx_lessons.errors import whole_number
from sphinx_lessons.phrases import counted

WASTED_FINGER = Mistake("wasted-finger", "giving a new finger a value that can be shown already")
LEFT_A_GAP = Mistake("left-a-gap", "giving a new finger a value that skips numbers")


@dataclass(frozen=True, kw_only=True)
class LimitExercise(FingerExercise):
    """A typed answer about the first `count` fingers."""

    is_typed = True
    count: int

    def __post_init__(self) -> None:
        whole_number(self.count, "The number of fingers", 1, len(fingers.places(self.hands)))

    @property
    def top(self) -> int:
        return (1 << self.count) - 1

    @property
    def opening(self) -> int:
        return self.top

    @property
    def finger_values(self) -> Values:
        return {place: str(1 << place) for place in range(self.count)}


@dataclass(frozen=True, kw_only=True)
class InventFinger(LimitExercise):
    """What should the next finger be worth?"""

    def __post_init__(self) -> None:
        whole_number(self.count, "The number of fingers", 1, fingers.places(self.hands)[-1])

    @property
    def opening(self) -> int:
        """Its own hand, from the thumb up to it: a middle finger lit alone would stop a class."""
        thumb = self.count - self.count % fingers.PER_HAND
        return sum(1 << place for place in range(thumb, self.count + 1))

    @property
    def finger_values(self) -> Values:
        return self.values_with("?")

    def values_with(self, new_value: str) -> Values:
        return {place: str(1 << place) for place in range(self.count)} | {self.count: new_value}

    @property
    def prompt(self) -> str:
        return (
            "You want to count as high as you can, with no number missing. "
            f"What should the **{fingers.name(self.count)}** be worth?"
        )

    @property
    def hints(self) -> tuple[str, ...]:
        return (
            "What is the first number that the other fingers cannot show?",
            f"Together, the other fingers make {fingers.worked_out(self.top)}.",
        )

    @property
    def answer(self) -> int:
        return self.top + 1

    @property
    def solution(self) -> str:
        return (
            f"**{self.answer}** is the first number that the other fingers cannot show. With it "
            f"you can show everything from 0 to {self.top + self.answer}, each in just one way."
        )

    def ways(self, value: int) -> list[int]:
        """In how many ways 0, 1, 2... can be shown, were the new finger worth `value`."""
        end = max(self.top + self.answer, min(self.top + value, 3 * self.answer))
        return [(n <= self.top) + (value <= n <= value + self.top) for n in range(end + 1)]

    def check(self, answer: int) -> Verdict:
        if whole_number(answer, "A finger's value", 0) == self.answer:
            return Verdict(True, self.solution)
        if answer > self.answer:
            return LEFT_A_GAP.verdict(
                f"The other fingers stop at {self.top}, so with {answer:,} a number is "
                "missing. Which number?"
            )
        slip = {self.count + 1: Slip.THREE_AFTER_TWO}.get(answer)
        if self.count > 2 and answer in (2 * self.count, self.answer // 2 + 2):
            slip = Slip.SIX_AFTER_FOUR
        if self.count == fingers.PER_HAND and answer == 1:
            slip = Slip.SECOND_HAND
        if self.count > 2 and answer == self.top:
            slip = Slip.LARGEST_OR_COUNT
        made = f", as {fingers.as_sum(answer)}" if answer.bit_count() > 1 else ""
        return (slip.mistake if slip else WASTED_FINGER).verdict(
            f"You can show {answer} already{made}. A finger worth {answer} reaches only the "
            f"number {self.top + answer}. Try a bigger value."
        )


@dataclass(frozen=True, kw_only=True)
class HowMany(LimitExercise):
    @property
    def prompt(self) -> str:
        return (
            f"Each of these {counted(self.count, 'finger')} can be up or down. "
            "**How many** different numbers can they show?"
        )

    @property
    def hints(self) -> tuple[str, ...]:
        return (f"The largest is {self.top:,}.", "Which is the smallest? Count that one too.")

    @property
    def answer(self) -> int:
        return self.top + 1

    @property
    def solution(self) -> str:
        return f"From 1 to {self.top:,}, and 0 as well, makes **{self.answer:,}** numbers."

    def check(self, answer: int) -> Verdict:
        if answer == self.answer:
            return Verdict(True, self.solution)
        if answer == self.top:
            return Slip.FORGOT_ZERO.verdict(
                f"{answer:,} is the largest number, but there is one more. "
                "What does a hand with no raised fingers show?"
            )
        if answer in (self.count, self.count + 1, 2 * self.count):
            return Slip.COUNTED_FINGERS.verdict(
                "That counts the fingers one at a time. "
                "Every pattern of up and down is a different number."
            )
        return Verdict(
            False, "Find the largest number first. You can show every number below it too."
        )


@dataclass(frozen=True, kw_only=True)
class HowHigh(LimitExercise):
    @property
    def prompt(self) -> str:
        return f"What is the **largest** number that {counted(self.count, 'finger')} can show?"

    @property
    def hints(self) -> tuple[str, ...]:
        return ("Raise them all, and add up.", "Double the biggest value, then subtract 1.")

    @property
    def answer(self) -> int:
        return self.top

    @property
    def solution(self) -> str:
        return (
            f"{fingers.as_sum(self.top)} = **{self.top:,}**, which is one less than the next "
            "finger would be worth."
        )

    def check(self, answer: int) -> Verdict:
        if answer == self.answer:
            return Verdict(True, self.solution)
        if answer == self.top + 1:
            return Slip.LARGEST_OR_COUNT.verdict(
                f"{answer:,} is how many numbers they can show. The first number is 0. "
                "What is the last?"
            )
        if answer == self.count:
            return Slip.COUNTED_FINGERS.verdict(f"That is the number of fingers. {DOUBLING}")
        if answer == (self.top + 1) // 2:
            return Slip.WRONG_SUM.verdict("That is only the biggest value. Raise the others too.")
        if self.count > fingers.PER_HAND and answer == sum(divmod(self.top, 32)):
            return Slip.SECOND_HAND.verdict("The second hand does not start again at 1, but at 32.")
        return Slip.WRONG_SUM.verdict("Add up all their values again, one at a time.")
