"""Two's complement: the bit on the left is worth minus its usual value."""

from collections.abc import Iterator
from dataclasses import dataclass

from sphinx_lessons import fingers
from sphinx_lessons.course.binary.bits import mat
from sphinx_lessons.course.binary.bits.exercise import CountedExercise, Hinted, Misstep
from sphinx_lessons.course.binary.bits.mat import MatScene, in_bits
from sphinx_lessons.course.binary.bits.numbers import LaidNumber, OneNumber
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.errors import whole_number


def minus(number: int) -> str:
    return str(number).replace("-", "\N{MINUS SIGN}")


def _lowest(width: int) -> int:
    return -(1 << width - 1)


def signed_value(bits: int, width: int) -> int:
    """
    >>> signed_value(0b11101, 5), signed_value(0b01101, 5)
    (-3, 13)
    """
    return bits + 2 * _lowest(width) * (bits >> width - 1)


def signed_sum(bits: int, width: int) -> str:
    """
    >>> signed_sum(0b10101, 5)
    '−16 + 4 + 1 = **−11**'
    """
    terms = [minus(signed_value(1 << place, width)) for place in fingers.raised_places(bits)]
    return f"{' + '.join(terms)} = " * (len(terms) > 1) + f"**{minus(signed_value(bits, width))}**"


def signed_mat(
    bits: int,
    width: int,
    level: int = 1,
    *,
    with_hands: bool = False,
    can_change: bool = True,
    with_sum: bool = True,
) -> MatScene:
    values = mat.place_values(width, shown=level < 3)
    values[0] = minus(_lowest(width)) * (level < 3)
    return mat.mat_of(
        mat.row_of(mat.bit_cells(bits, width, 0 if can_change else None)),
        headings=values,
        gap=mat.middle(width),
        caption=signed_sum(bits, width) * with_sum,
        hands=mat.hands_for(bits, values, can_change=can_change) if with_hands else None,
    )


def _check_fit(number: int, width: int) -> None:
    whole_number(number, "A two's complement number", _lowest(width), -_lowest(width) - 1)


def _top_bit(width: int) -> str:
    return f"The bit on the left is worth {minus(_lowest(width))}. The other bits are positive."


@dataclass(frozen=True, kw_only=True)
class ReadSigned(OneNumber, CountedExercise):
    keys = "letters"  # a tablet's number pad has no minus

    def __post_init__(self) -> None:
        _check_fit(self.number, self.width)

    @property
    def bits(self) -> int:
        return self.number & mat.all_ones(self.width)

    @property
    def question(self) -> str:
        return "These bits are in **two's complement**. What number are they?"

    @property
    def hints(self) -> tuple[str, ...]:
        rest = self.bits & mat.all_ones(self.width - 1)
        return _top_bit(self.width), f"The other bits make {fingers.worked_out(rest)}."

    @property
    def solution(self) -> str:
        return f"{in_bits(self.bits, self.width)} is {signed_sum(self.bits, self.width)}."

    def mat(self, laid: int, level: int) -> MatScene:
        return signed_mat(
            self.bits,
            self.width,
            level,
            with_hands=self.with_hands,
            can_change=False,
            with_sum=not level,
        )

    def missteps(self) -> Iterator[Misstep]:
        top = _top_bit(self.width)
        if self.number >= 0:
            words = "The bit on the left is 0, so the number is not negative."
            yield -self.number, Slip.SIGN_AND_SIZE, words
            return
        yield self.bits, Slip.IGNORED_SIGN, Hinted("That is its value as an ordinary number.", top)
        yield (
            _lowest(self.width) - self.number,
            Slip.SIGN_AND_SIZE,
            Hinted("The left bit is not only a minus sign. It has a place value.", top),
        )
        yield -self.number, Slip.IGNORED_SIGN, Hinted("Is the number positive or negative?", top)
        yield (
            self.number + 1,
            Slip.FORGOT_ADD_ONE,
            "You are wrong by 1. After you flip the bits, you must add 1.",
        )


@dataclass(frozen=True, kw_only=True)
class WriteSigned(LaidNumber):
    def __post_init__(self) -> None:
        _check_fit(self.number, self.width)

    @property
    def question(self) -> str:
        return f"Write **{minus(self.number)}** in two's complement."

    @property
    def hints(self) -> tuple[str, ...]:
        lowest = _lowest(self.width)
        if self.number >= 0:
            return _top_bit(self.width), "This number is not negative, so leave that bit at 0."
        return (
            _top_bit(self.width),
            f"Start at {minus(lowest)}. Add {self.number - lowest} with the other bits.",
        )

    @property
    def answer(self) -> int:
        return self.number & mat.all_ones(self.width)

    @property
    def solution(self) -> str:
        return f"**{self.written(self.answer)}** is {signed_sum(self.answer, self.width)}."

    def mat(self, laid: int, level: int) -> MatScene:
        return signed_mat(laid, self.width, level, with_hands=self.with_hands, with_sum=level < 2)

    def missteps(self) -> Iterator[Misstep]:
        size, top = -self.number, _top_bit(self.width)
        if size <= 0:
            return
        yield (
            size | -_lowest(self.width),
            Slip.SIGN_AND_SIZE,
            Hinted(
                f"You wrote {size}, with the left bit as a minus sign. But that bit has a value.",
                top,
            ),
        )
        yield size, Slip.IGNORED_SIGN, Hinted(f"That is {size}, a positive number.", top)
        yield (
            size ^ mat.all_ones(self.width),
            Slip.FORGOT_ADD_ONE,
            f"That is {size} with its bits flipped, which is one too low. Now add 1.",
        )

    def otherwise(self, answer: int) -> Verdict:
        made = signed_sum(answer & mat.all_ones(self.width), self.width)
        return Verdict(False, f"Your bits make {made}.")
