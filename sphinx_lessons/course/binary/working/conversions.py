"""The steps between binary, denary, hex and two's complement."""

from collections.abc import Iterator

from sphinx_lessons import fingers
from sphinx_lessons.course.binary.bits.hexadecimal import (
    BitsToHex,
    DenaryToHex,
    HexToBits,
    HexToDenary,
)
from sphinx_lessons.course.binary.bits.mat import BYTE, NIBBLE, all_ones, in_bits
from sphinx_lessons.course.binary.bits.negatives import (
    ReadSigned,
    WriteSigned,
    minus,
    signed_sum,
    signed_value,
)
from sphinx_lessons.course.binary.bits.numbers import ReadBits, WriteBits, adding_up
from sphinx_lessons.course.binary.bits.significant import ChangeEndBit
from sphinx_lessons.course.binary.working.step import Step, works_out
from sphinx_lessons.phrases import listed


def _columns_of_ones(bits: int, width: int) -> list[int]:
    return [width - 1 - place for place in fingers.raised_places(bits)]


def taking_away(number: int) -> Iterator[tuple[int, str]]:
    """Each place that a number needs, biggest first, and what it leaves.

    >>> for place, words in taking_away(5):
    ...     print(words)
    The biggest value up to 5 is **4**. Subtract it: 5 − 4 = 1.
    The biggest value up to 1 is **1**. Subtract it: 1 − 1 = 0.
    """
    for place in fingers.raised_places(number):
        value = 1 << place
        taken = f"{number} − {value} = {number - value}"
        yield (
            place,
            f"The biggest value up to {number} is **{value}**. Subtract it: {taken}.",
        )
        number -= value


def _writing(number: int, width: int, laid: int = 0) -> Iterator[Step]:
    for place, words in taking_away(number):
        laid |= 1 << place
        yield Step(words, laid, [width - 1 - place], unset=all_ones(place))


@works_out
def _read_bits(question: ReadBits) -> Iterator[Step]:
    number, width = question.number, question.width
    yield Step("The place values start with 1 on the right, and double.", columns=[width - 1])
    if not number:
        yield Step("There is no 1, so the number is **0**.")
        return
    ones = _columns_of_ones(number, width)
    values = listed(f"**{1 << place}**" for place in fingers.raised_places(number))
    yield Step(f"There is a 1 under {values}.", columns=ones)
    yield Step(f"{'Add them:' if len(ones) > 1 else 'So it is'} {adding_up(number)}.", columns=ones)


@works_out
def _write_bits(question: WriteBits) -> Iterator[Step]:
    number, width = question.number, question.width
    yield from _writing(number, width)
    yield Step(
        f"Put 1 under each value used, and 0 elsewhere: **{in_bits(number, width)}**.", number
    )


def _halves(number: int, width: int) -> Iterator[tuple[str, int, range]]:
    """What to call each group of four bits, its value and its columns."""
    if width == BYTE:
        yield "left ", number >> NIBBLE, range(NIBBLE)
    yield "right " * (width == BYTE), number % 16, range(width - NIBBLE, width)


def _as_digit(value: int) -> str:
    return f"{value}, which is **{value:X}**" if value > 9 else f"**{value}**"


def _sum_of(value: int) -> str:
    return f"{fingers.as_sum(value)} = " * (value.bit_count() > 1)


@works_out
def _bits_to_hex(question: BitsToHex) -> Iterator[Step]:
    yield Step("Take four bits at a time. In each four, the values are 8, 4, 2 and 1.")
    for side, value, columns in _halves(question.number, question.width):
        yield Step(f"The {side}four make {_sum_of(value)}{_as_digit(value)}.", columns=columns)
    yield Step(f"So in hex it is **{question.answer}**.")


@works_out
def _hex_to_bits(question: HexToBits) -> Iterator[Step]:
    number, width = question.number, question.width
    yield Step("Each hex digit gets four bits, worth 8, 4, 2 and 1.", unset=all_ones(width))
    for side, value, columns in _halves(number, width):
        unset = all_ones(width - columns.stop)
        digit = f"{value:X}" + f", which is {value}" * (value > 9)
        parts = f" That is {fingers.as_sum(value)}." * (value.bit_count() > 1)
        words = f"The {side}digit is {digit}.{parts} Write **{value:04b}**."
        yield Step(words, number & ~unset, columns, unset=unset)
    yield Step(f"So in binary it is **{in_bits(number, width)}**.", number)


@works_out
def _hex_to_denary(question: HexToDenary) -> Iterator[Step]:
    sixteens, ones = divmod(question.number, 16)
    letter = f"{sixteens:X} is {sixteens}, and " * (sixteens > 9)
    product = f"{letter}{sixteens} × 16 = **{16 * sixteens}**"
    yield Step(f"The left digit counts sixteens: {product}.", columns=[0])
    yield Step(
        f"The right digit counts ones: {f'{ones:X} is ' * (ones > 9)}**{ones}**.", columns=[1]
    )
    yield Step(f"Add them: {16 * sixteens} + {ones} = **{question.number}**.")


@works_out
def _denary_to_hex(question: DenaryToHex) -> Iterator[Step]:
    number = question.number
    sixteens, ones = divmod(number, 16)
    division = f"Divide by 16: {number} ÷ 16 = {sixteens}, remainder {ones}."
    yield Step(division, unset=all_ones(BYTE))
    left = f"The left digit counts the sixteens: {_as_digit(sixteens)}."
    yield Step(left, 16 * sixteens, range(NIBBLE), unset=all_ones(NIBBLE))
    yield Step(f"The right digit is the remainder: {_as_digit(ones)}.", number, range(NIBBLE, BYTE))
    yield Step(f"So in hex it is **{question.answer}**.", number)


@works_out
def _read_signed(question: ReadSigned) -> Iterator[Step]:
    bits, width = question.bits, question.width
    top, rest = 1 << width - 1, bits & all_ones(width - 1)
    counts = "Here it is 1, so it counts." if bits & top else "Here it is 0, so it adds nothing."
    yield Step(f"The bit on the left is worth **{minus(-top)}**. {counts}", columns=[0])
    others = f"The other bits are positive. They make {adding_up(rest)}."
    yield Step(others, columns=_columns_of_ones(rest, width))
    start = minus(signed_value(bits & top, width))
    yield Step(f"Add the two: {start} + {rest} = **{minus(question.number)}**.")


@works_out
def _write_signed(question: WriteSigned) -> Iterator[Step]:
    bits, width = question.answer, question.width
    top, rest = 1 << width - 1, bits & all_ones(width - 1)
    if bits & top:
        words = f"It is negative, so put 1 under **{minus(-top)}**."
        words += f" From there to {minus(question.number)} is **{rest}** more."
    else:
        words = f"It is not negative, so put 0 under {minus(-top)}."
    yield Step(words, bits & top, [0], unset=all_ones(width - 1))
    yield from _writing(rest, width, bits & top)
    yield Step(f"So it is **{in_bits(bits, width)}**. Check: {signed_sum(bits, width)}.", bits)


@works_out
def _change_end_bit(question: ChangeEndBit) -> Iterator[Step]:
    column = [0 if question.most else BYTE - 1]
    yield from (Step(hint, columns=column) for hint in question.hints)
    verb = "Add" if question.answer > question.number else "Subtract"
    yield Step(f"{verb} its value: {question.working}.", columns=column)
