"""Doubling and halving by sliding the bits along."""

from collections.abc import Iterator
from dataclasses import dataclass

from sphinx_lessons.course.binary.bits import mat
from sphinx_lessons.course.binary.bits.exercise import (
    CountedExercise,
    Hinted,
    LaidExercise,
    Misstep,
)
from sphinx_lessons.course.binary.bits.mat import BYTE, MatScene, in_bits
from sphinx_lessons.course.binary.bits.numbers import adding_up, check_fit, number_mat
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.errors import whole_number
from sphinx_lessons.phrases import counted

_EACH_PLACE = "Each place to the left doubles the number, and each place to the right halves it."
_FALLEN = "A 1 went past the end, and is lost. Press Start again."


def shifted(number: int, places: int, width: int) -> int:
    """To the left, or with negative `places` to the right. What goes past an end is lost.

    >>> shifted(0b0110, 2, 4), shifted(0b0110, -2, 4)
    (8, 1)
    """
    return (number << places if places > 0 else number >> -places) & mat.all_ones(width)


def slid(number: int, places: int, width: int) -> int:
    """`shifted`, by as many places as a learner asked for."""
    return shifted(number, whole_number(places, "A slide", -width, width), width)


def _way(places: int) -> str:
    return f"{counted(abs(places), 'place')} to the {'left' if places > 0 else 'right'}"


def _effect(places: int) -> str:
    return f"{'multiplies' if places > 0 else 'divides'} by {1 << abs(places)}"


@dataclass(frozen=True, kw_only=True)
class ShiftBits(LaidExercise):
    """Write the bits that a shift leaves."""

    number: int
    places: int
    width: int = BYTE

    def __post_init__(self) -> None:
        check_fit(self.number, self.width)
        whole_number(abs(self.places), "A shift", 1, self.width - 1)

    @property
    def question(self) -> str:
        return f"Shift these bits **{_way(self.places)}**, and write the result below them."

    @property
    def hints(self) -> tuple[str, ...]:
        return (
            f"Move each 1 {_way(self.places)}.",
            "Fill the empty places with 0s. A bit that goes past the end is lost.",
        )

    @property
    def answer(self) -> int:
        return shifted(self.number, self.places, self.width)

    @property
    def solution(self) -> str:
        result = f"{self.number} becomes **{self.written(self.answer)}**, which is {self.answer}."
        if self.answer.bit_count() == self.number.bit_count():
            return f"{result} A shift {_way(self.places)} {_effect(self.places)}."
        loss = "that is overflow" if self.places > 0 else "the remainder is lost"
        return f"{result} The shift {_effect(self.places)}, but a 1 went past the end: {loss}."

    def written(self, answer: int) -> str:
        return in_bits(answer, self.width)

    def mat(self, laid: int, level: int) -> MatScene:
        return mat.mat_of(
            mat.row_of(
                mat.bit_cells(self.number, self.width), note=f"= {self.number}" * (level < 2)
            ),
            mat.row_of(
                mat.bit_cells(laid, self.width, 0, "result"),
                note=f"= {laid}" * (level < 2),
                ruled=True,
            ),
            headings=mat.place_values(self.width, shown=level < 3),
            gap=mat.middle(self.width),
        )

    def missteps(self) -> Iterator[Misstep]:
        number, places, width = self.number, self.places, self.width
        way = 1 if places > 0 else -1
        yield (
            shifted(number, -places, width),
            Slip.WRONG_WAY,
            Hinted("You shifted the wrong way.", _EACH_PLACE),
        )
        if not self.slides:
            yield (
                self.answer | shifted(number, places - way * width, width),
                Slip.WRAPPED_ROUND,
                "A bit that goes past the end is lost. Fill the empty places with 0s.",
            )
        for went in range(1, width):
            if wrong := shifted(number, way * went, width):
                yield (
                    wrong,
                    Slip.SHIFT_AMOUNT,
                    Hinted(f"You shifted {_way(way * went)}.", _EACH_PLACE),
                )

    def otherwise(self, answer: int) -> Verdict:
        return Verdict(False, "Move every bit the same number of places.")


@dataclass(frozen=True, kw_only=True)
class SlideBits(ShiftBits):
    """Find the shift that multiplies or divides, by sliding the bits themselves."""

    slides = True
    with_hands: bool = False

    @property
    def question(self) -> str:
        verb = "Multiply" if self.places > 0 else "Divide"
        return f"{verb} {self.number} by **{1 << abs(self.places)}**. Do it by shifting the bits."

    @property
    def hints(self) -> tuple[str, ...]:
        return _EACH_PLACE, f"Shift them {_way(self.places)}."

    @property
    def opening(self) -> int:
        return self.number

    def missteps(self) -> Iterator[Misstep]:
        """Once a 1 is lost, the bits that are left no longer say how far they went."""
        for wrong, slip, said in super().missteps():
            if wrong.bit_count() == self.number.bit_count():
                yield wrong, slip, said
            elif slip is Slip.WRONG_WAY:
                yield wrong, slip, f"You shifted the wrong way. {_FALLEN}"

    def mat(self, laid: int, level: int) -> MatScene:
        caption = adding_up(laid) if level < 2 else ""
        return number_mat(
            laid, self.width, level, with_hands=self.with_hands, can_change=False, caption=caption
        )

    def otherwise(self, answer: int) -> Verdict:
        if answer == self.number:
            return Verdict(False, "Nothing has moved yet. Shift the bits left or right.")
        return Verdict(False, _FALLEN)


@dataclass(frozen=True, kw_only=True)
class ShiftEffect(CountedExercise):
    places: int

    @property
    def question(self) -> str:
        verb = "multiplied" if self.places > 0 else "divided"
        return f"A binary number is shifted **{_way(self.places)}**. What has it been {verb} by?"

    @property
    def hints(self) -> tuple[str, ...]:
        return _EACH_PLACE, "Try it with a single 1. How does its place value change?"

    @property
    def answer(self) -> int:
        return 1 << abs(self.places)

    @property
    def solution(self) -> str:
        twos = " × ".join("2" * abs(self.places))
        return f"There is one 2 for each place: {twos} = **{self.answer}**."

    def mat(self, laid: int, level: int) -> None:
        return None

    def missteps(self) -> Iterator[Misstep]:
        places = abs(self.places)
        yield places, Slip.SHIFT_AMOUNT, Hinted("That is the number of places.", _EACH_PLACE)
        yield 2 * places, Slip.SHIFT_AMOUNT, "You added a 2 for each place. Multiply the 2s."
        yield (
            10**places,
            Slip.SHIFT_AMOUNT,
            Hinted(
                "That is true in denary. In binary, each place is double the next.", _EACH_PLACE
            ),
        )
