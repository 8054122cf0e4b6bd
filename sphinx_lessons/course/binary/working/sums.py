"""The steps of an addition, and of a shift."""

from collections.abc import Iterator

from sphinx_lessons.course.binary.bits.mat import all_ones, in_bits
from sphinx_lessons.course.binary.bits.shifts import ShiftBits, ShiftEffect, shifted
from sphinx_lessons.course.binary.bits.sums import AddBits
from sphinx_lessons.course.binary.working.step import Step, works_out


@works_out
def _add(question: AddBits) -> Iterator[Step]:
    width, total = question.width, question.total
    for place in range(width):
        terms = [question.first >> place & 1, question.second >> place & 1]
        carried = question.carries >> place & 1
        ones = sum(terms) + carried
        column = f"{terms[0]} + {terms[1]}{' + carry 1' * carried} = {ones:b}"
        unset = all_ones(width) & ~all_ones(place + 1)
        carries = question.carries & all_ones(min(place + 2, width))
        yield Step(
            f"{1 << place}s column: {column}. **Write {ones % 2}{', carry 1' * (ones > 1)}.**",
            total & all_ones(place + 1) | carries << width + 1,
            [width - 1 - place + question.may_overflow],
            unset=unset,
        )
    bits = in_bits(total, width)
    if total >> width:
        words = f"The last carry has no column: **overflow**. Only **{bits}** is stored."
        yield Step(words, question.solved, [0])
    else:
        check = f"{question.first} + {question.second} = {total}"
        fits = ", with no overflow" * question.may_overflow
        yield Step(f"The total is **{bits}**{fits}. Check in denary: {check}.", question.solved)


@works_out
def _shift(question: ShiftBits) -> Iterator[Step]:
    width, bits = question.width, question.number
    way, side = (1, "left") if question.places > 0 else (-1, "right")
    for _ in range(abs(question.places)):
        before, bits = bits, shifted(bits, way, width)
        if bits.bit_count() == before.bit_count():
            effect = f"That is {before} {'×' if way > 0 else '÷'} 2 = {bits}"
        else:
            effect = f"A 1 goes past the end and is lost, so {before} becomes {bits}"
        yield Step(f"Move every bit one place {side}. Fill the gap with 0. {effect}.", bits)
    yield Step(f"The result is **{in_bits(bits, width)}**.", bits)


@works_out
def _shift_effect(question: ShiftEffect) -> Iterator[Step]:
    places = abs(question.places)
    side, verb = ("left", "multiplies") if question.places > 0 else ("right", "divides")
    yield Step(f"One place to the {side} {verb} by 2.")
    if places > 1:
        twos = " × ".join("2" * places)
        yield Step(f"So {places} places is {twos} = **{question.answer}**.")
