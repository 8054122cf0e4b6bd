"""From written bits to denary, and back."""

from collections.abc import Iterator
from dataclasses import dataclass

from sphinx_lessons import fingers
from sphinx_lessons.course.binary.bits import mat
from sphinx_lessons.course.binary.bits.exercise import CountedExercise, LaidExercise, Misstep
from sphinx_lessons.course.binary.bits.mat import BYTE, MatScene, in_bits
from sphinx_lessons.course.binary.mistakes import Slip, misread
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.errors import whole_number
from sphinx_lessons.phrases import counted, listed

_DOUBLING = "Each place is worth double the one on its right."
_ONES = "The last bit, on the right, is worth 1."


def number_mat(
    number: int,
    width: int,
    level: int = 1,
    *,
    with_hands: bool = False,
    can_change: bool = True,
    caption: str = "",
) -> MatScene:
    """One row of bits under their place values."""
    values = mat.place_values(width, shown=level < 3)
    return mat.mat_of(
        mat.row_of(mat.bit_cells(number, width, 0 if can_change else None)),
        headings=values,
        gap=mat.middle(width),
        caption=caption,
        hands=mat.hands_for(number, values, can_change=can_change) if with_hands else None,
    )


def adding_up(number: int) -> str:
    """
    >>> adding_up(13), adding_up(8)
    ('8 + 4 + 1 = **13**', '**8**')
    """
    return f"{fingers.as_sum(number)} = " * (number.bit_count() > 1) + f"**{number:,}**"


def check_fit(number: int, width: int) -> None:
    whole_number(width, "The number of bits", 1, 10)
    whole_number(number, f"A number in {counted(width, 'bit')}", 0, mat.all_ones(width))


def _values_hint(width: int) -> str:
    return f"From the right, the bits are worth {listed(mat.place_values(width)[::-1])}."


@dataclass(frozen=True, kw_only=True)
class OneNumber:
    """What a question on one number holds. Unless it says otherwise, that is its answer."""

    number: int
    width: int = BYTE
    with_hands: bool = False

    def __post_init__(self) -> None:
        check_fit(self.number, self.width)

    @property
    def answer(self) -> int:
        return self.number


@dataclass(frozen=True, kw_only=True)
class LaidNumber(OneNumber, LaidExercise):
    def written(self, answer: int) -> str:
        return in_bits(answer, self.width)


@dataclass(frozen=True, kw_only=True)
class ReadBits(OneNumber, CountedExercise):
    @property
    def question(self) -> str:
        if self.width < BYTE:
            return "What number do these bits show?"
        return "What is this binary number in **denary**?"

    @property
    def hints(self) -> tuple[str, ...]:
        values = listed(1 << place for place in fingers.raised_places(self.number))
        counting = f"Add only the values of the 1s. Here you have {values or 'no 1s'}."
        return _values_hint(self.width), counting

    @property
    def solution(self) -> str:
        return f"{in_bits(self.number, self.width)} is {adding_up(self.number)}."

    def mat(self, laid: int, level: int) -> MatScene:
        return number_mat(
            self.number,
            self.width,
            level,
            with_hands=self.with_hands,
            can_change=False,
            caption="" if level else adding_up(self.number),
        )

    def missteps(self) -> Iterator[Misstep]:
        number = self.number
        yield (
            mat.turned_round(number, self.width),
            Slip.BACKWARDS,
            f"You read the bits from the wrong end. {_ONES}",
        )
        yield (
            number.bit_count(),
            Slip.COUNTED_FINGERS,
            "You counted the 1s. Each 1 has a place value. Add those values.",
        )
        yield (
            int(f"{number:b}"),
            Slip.WROTE_BITS,
            "You copied the bits. Now add the place values of the 1s.",
        )
        yield 2 * number, Slip.STARTED_AT_TWO, f"You get that if the values start at 2. {_ONES}"
        if self.width == BYTE:
            yield (
                sum(divmod(number, 16)),
                Slip.SECOND_HAND,
                "You started the left half again at 1. Keep doubling: after 8 comes 16.",
            )
        for slip, values in ((Slip.THREE_AFTER_TWO, "3, 4"), (Slip.SIX_AFTER_FOUR, "4, 6")):
            words = f"You get that if the places go 1, 2, {values}. {_DOUBLING}"
            yield misread(number, slip), slip, words
        yield (
            mat.all_ones(self.width) - number,
            Slip.SWAPPED_BITS,
            "You added the values of the 0s. Add the values of the 1s.",
        )

    def otherwise(self, answer: int) -> Verdict:
        differs = answer ^ self.number
        if 0 <= answer <= mat.all_ones(self.width) and differs.bit_count() == 1:
            fault = "is a 1, and you did not add it" if answer < self.number else "is a 0"
            return Slip.ONE_FINGER.verdict(f"Look again at the bit worth {differs}. It {fault}.")
        size = "big" if answer > self.number else "small"
        return Slip.WRONG_SUM.verdict(
            f"That is too {size}. Write down the value of each 1, and add them one at a time."
        )


@dataclass(frozen=True, kw_only=True)
class WriteBits(LaidNumber):
    @property
    def question(self) -> str:
        return f"Write **{self.number:,}** in binary."

    @property
    def hints(self) -> tuple[str, ...]:
        if not self.number:
            return ("Every 1 adds something. To make 0, add nothing.",)
        biggest = 1 << self.number.bit_length() - 1
        return (
            *([_values_hint(self.width)] if self.level == 3 else []),
            f"Put a 1 under the biggest place value that is not more than {self.number}.",
            f"Put a 1 under {biggest}. You still need {self.number - biggest}.",
        )

    @property
    def solution(self) -> str:
        return f"{fingers.worked_out(self.number)} is written **{self.written(self.number)}**."

    def mat(self, laid: int, level: int) -> MatScene:
        caption = adding_up(laid) if level < 2 else ""
        return number_mat(laid, self.width, level, with_hands=self.with_hands, caption=caption)

    def missteps(self) -> Iterator[Misstep]:
        number, width = self.number, self.width
        yield (
            mat.turned_round(number, width),
            Slip.BACKWARDS,
            f"That is {number} written from the wrong end. {_ONES}",
        )
        yield (
            number << width - number.bit_length(),
            Slip.LEFT_ALIGNED,
            "The pattern is correct, but it is in the wrong place. Extra 0s go on the left.",
        )
        if number <= width:
            words = f"You wrote {counted(number, 'one')}. But each 1 has a different place value."
            yield mat.all_ones(number), Slip.COUNTED_FINGERS, words
        if number % 2 == 0:
            words = f"That would be {number} if the values started at 2. {_ONES}"
            yield number // 2, Slip.STARTED_AT_TWO, words
        if width == BYTE and number < 100:
            yield (
                int(str(number), 16),
                Slip.DIGIT_BY_DIGIT,
                f"You wrote the {number // 10} and the {number % 10} as two numbers. "
                "All eight bits make one number.",
            )

    def otherwise(self, answer: int) -> Verdict:
        shown = f"Your bits make {fingers.worked_out(answer)}."
        gap = (
            f"That is {abs(answer - self.number)} too {'many' if answer > self.number else 'few'}."
        )
        if (answer ^ self.number).bit_count() == 1:
            return Slip.ONE_FINGER.verdict(f"{shown} {gap} You need to change only one bit.")
        return Slip.WRONG_SUM.verdict(
            f"{shown} {gap} Start with the biggest value that is not more than {self.number}."
        )
