"""Exercises on the fingers alone: show a number, read one, add one, and invent a finger."""

from dataclasses import dataclass
from typing import ClassVar

from sphinx_lessons import fingers
from sphinx_lessons.course.binary import mistakes
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.binary.mistakes import Diagnosis, Slip
from sphinx_lessons.course.exercises.exercise import Exercise, Verdict
from sphinx_lessons.drawing.hands import Values
from sphinx_lessons.errors import whole_number
from sphinx_lessons.phrases import listed


def _finger_names(number: int) -> str:
    return listed(map(fingers.name, fingers.raised_places(number)))


def how_to_show(number: int) -> str:
    """Which fingers to raise, and why.

    >>> how_to_show(9)
    'Raise the ring finger and thumb: 8 + 1 = 9.'
    """
    if number == 0:
        return "A fist, with no finger raised, is 0."
    return f"Raise the {_finger_names(number)}: {fingers.worked_out(number)}."


def carry_story(start: int, hands: int = 1) -> str:
    """What happens on the fingers when one is added.

    >>> carry_story(4)
    'The thumb was down, so it goes up: 4 + 1 = 5.'
    """
    carries = fingers.carries(start)
    if start == fingers.largest(hands):
        return (
            "Every finger goes down and carries. There is no finger for the last carry! "
            f"{start + 1:,} does not fit, so you are back at 0."
        )
    if not carries:
        return f"The thumb was down, so it goes up: {start} + 1 = {start + 1}."
    passed = (
        listed(map(fingers.name, range(carries))) if carries < 4 else f"first {carries} fingers"
    )
    they = "was up, so it goes down and carries"
    if carries > 1:
        they = "were up, so each goes down and carries"
    return (
        f"The {passed} {they}. The {fingers.name(carries)} takes the carry and goes up: "
        f"{fingers.as_sum((1 << carries) - 1)} and one more make {1 << carries}. "
        f"Now you show {start + 1:,}."
    )


@dataclass(frozen=True, kw_only=True)
class FingerExercise(Exercise[int]):
    """The answer is a number: typed if `is_typed`, and otherwise set on the fingers."""

    is_typed: ClassVar[bool] = False
    hands: int = 1
    level: Help = Help.EVERYTHING

    @property
    def opening(self) -> int:
        """What the fingers show when the question is asked."""
        return 0

    @property
    def finger_values(self) -> Values:
        return self.level.finger_values

    @property
    def _values_hint(self) -> str:
        values = listed(1 << place for place in fingers.places(self.hands))
        return f"Starting from the thumb, the fingers are worth {values}."

    def _judge(self, diagnosis: Diagnosis | None, praise: str) -> Verdict:
        return diagnosis.verdict if diagnosis else Verdict(True, praise)

    def _signal(self, answer: int) -> int:
        return whole_number(answer, "A signal", 0, fingers.largest(self.hands))


@dataclass(frozen=True, kw_only=True)
class ShowNumber(FingerExercise):
    """With `in_bits` the number is given as it is written in binary."""

    number: int
    in_bits: bool = False
    text: str = ""

    def __post_init__(self) -> None:
        fingers.read_signal(self.number, self.hands)

    @property
    def prompt(self) -> str:
        if self.in_bits:
            return f"Show the bits **{fingers.written(self.number, self.hands)}** on the fingers."
        return self.text or f"Show **{self.number:,}** on the fingers."

    @property
    def hints(self) -> tuple[str, ...]:
        if self.in_bits:
            return ("A 1 is a raised finger.", "The last bit, on the right, is the thumb's.")
        if self.number == 0:
            return ("Every raised finger adds something. To make 0, add nothing.",)
        biggest = 1 << self.number.bit_length() - 1
        left = self.number - biggest
        return (
            *(() if self.level is Help.EVERYTHING else (self._values_hint,)),
            f"Which is the biggest value that is not more than {self.number:,}? Raise that finger.",
            f"Raise the {biggest}. {f'You still need {left}' if left else 'That is all'}.",
        )

    @property
    def answer(self) -> int:
        return self.number

    @property
    def solution(self) -> str:
        return how_to_show(self.number)

    def check(self, answer: int) -> Verdict:
        diagnosis = mistakes.diagnose_showing(self.number, self._signal(answer), self.hands)
        if diagnosis and self.in_bits:
            if diagnosis.kind is Slip.BACKWARDS:
                return Slip.BACKWARDS.verdict(
                    "You copied the bits from the wrong end. The thumb's bit is written last."
                )
            shown = fingers.written(answer, self.hands)
            return Verdict(False, f"Your fingers show {shown}. Raise a finger for each 1.")
        bits = fingers.written(self.number, self.hands)
        return self._judge(diagnosis, f"{fingers.worked_out(self.number)} is written {bits}.")


@dataclass(frozen=True, kw_only=True)
class ReadFingers(FingerExercise):
    is_typed = True
    number: int

    def __post_init__(self) -> None:
        fingers.read_signal(self.number, self.hands)

    @property
    def opening(self) -> int:
        return self.number

    @property
    def prompt(self) -> str:
        side = "You are looking from the other side. " if self.level is Help.MIRRORED else ""
        return f"{side}What number do the fingers show?"

    @property
    def hints(self) -> tuple[str, ...]:
        if self.number == 0:
            return ("Add only the raised fingers. Are any raised?",)
        values = listed(1 << place for place in fingers.raised_places(self.number))
        return (self._values_hint, f"Add only the raised fingers: {values}.")

    @property
    def answer(self) -> int:
        return self.number

    @property
    def solution(self) -> str:
        if self.number == 0:
            return "No finger is raised, and that is **0**."
        worked = fingers.worked_out(self.number)
        return f"Add only the {_finger_names(self.number)}: **{worked}**."

    def check(self, answer: int) -> Verdict:
        diagnosis = mistakes.diagnose_reading(self.number, answer, self.hands)
        return self._judge(diagnosis, self.solution)


@dataclass(frozen=True, kw_only=True)
class AddOne(FingerExercise):
    start: int

    def __post_init__(self) -> None:
        whole_number(self.start, "The number to add one to", 0, fingers.largest(self.hands) - 1)

    @property
    def opening(self) -> int:
        return self.start

    @property
    def prompt(self) -> str:
        return f"The fingers start at **{self.start}**. Change them to show **one more**."

    @property
    def hints(self) -> tuple[str, ...]:
        return (
            "Start at the thumb. If a finger is up, lower it and carry to the next.",
            f"The first finger that was down is the {fingers.name(fingers.carries(self.start))}. "
            "Raise it, and lower every finger before it.",
        )

    @property
    def answer(self) -> int:
        return self.start + 1

    @property
    def solution(self) -> str:
        return carry_story(self.start, self.hands)

    def check(self, answer: int) -> Verdict:
        diagnosis = mistakes.diagnose_adding_one(self.start, self._signal(answer), self.hands)
        return self._judge(diagnosis, self.solution)
