"""The steps for letters, pictures, sizes and parity."""

from collections.abc import Iterator

from sphinx_lessons import fingers
from sphinx_lessons.course.binary.bits.letters import NextCode, ReadWord, WriteWord
from sphinx_lessons.course.binary.bits.mat import BYTE, all_ones, in_bits
from sphinx_lessons.course.binary.bits.parity import ROW_LETTERS, AddParity, SpotSlips, parity
from sphinx_lessons.course.binary.bits.parity_grid import AddParityCards, FindTurned
from sphinx_lessons.course.binary.bits.pictures import LayPicture, WriteRuns, in_runs, runs
from sphinx_lessons.course.binary.bits.sizes import (
    BitsAndBytes,
    BitsNeeded,
    CountPixels,
    FileUnits,
    PictureSize,
)
from sphinx_lessons.course.binary.working.step import Step, works_out
from sphinx_lessons.phrases import counted, listed


@works_out
def _read_word(question: ReadWord) -> Iterator[Step]:
    for at, letter in enumerate(question.word):
        number = fingers.worked_out(question.code.of(letter))
        yield Step(f"Row {at + 1} is {number}. That is the code for **{letter}**.", rows=[at])
    yield Step(f"The word is **{question.word}**.")


@works_out
def _write_word(question: WriteWord) -> Iterator[Step]:
    width, everything = question.code.width, all_ones(question.code.width * len(question.word))
    for at, letter in enumerate(question.word):
        code, done = question.code.of(letter), all_ones((at + 1) * width)
        parts = f", which is {fingers.as_sum(code)}" * (code.bit_count() > 1)
        words = f"{letter} is {code}{parts}. Write **{in_bits(code, width)}**."
        yield Step(words, question.answer & done, rows=[at], unset=everything & ~done)


@works_out
def _next_code(question: NextCode) -> Iterator[Step]:
    known, letter = question.known, question.letter
    steps = ord(letter.upper()) - ord(known.upper())
    alike, side = chr(ord(known) + steps), "before" if steps < 0 else "after"
    yield Step("The codes go in the order of the alphabet.")
    yield Step(f"{alike} is **{counted(abs(steps), 'letter')}** {side} {known}.")
    yield Step(f"So {alike} is {ord(known)} {'−+'[steps >= 0]} {abs(steps)} = **{ord(alike)}**.")
    if alike != letter:
        case = f"{ord(alike)} {'−+'[letter.islower()]} 32 = **{question.answer}**"
        yield Step(f"A small letter is 32 more than its capital. So {letter} is {case}.")


@works_out
def _bits_and_bytes(question: BitsAndBytes) -> Iterator[Step]:
    size = question.size
    yield Step("One byte is **8 bits**.")
    if question.to_bytes:
        yield Step(f"Divide by 8: {size * BYTE:,} ÷ 8 = **{size:,}**.")
    else:
        yield Step(f"Multiply by 8: {size:,} × 8 = **{size * BYTE:,}**.")


@works_out
def _bits_needed(question: BitsNeeded) -> Iterator[Step]:
    bits = question.answer
    yield Step("One bit has 2 patterns. Each extra bit doubles the patterns.")
    doubles = ", ".join(str(2**count) for count in range(1, bits + 1))
    yield Step(f"Double until there are enough for {question.count:,}: {doubles}.")
    yield Step(f"Count the numbers in that list. The number of bits is **{bits}**.")


@works_out
def _picture_size(question: PictureSize) -> Iterator[Step]:
    pixels, depth = question.width * question.height, fingers.bits_needed(question.colours - 1)
    bits = pixels * depth
    yield Step(f"Pixels: {question.width} × {question.height} = **{pixels:,}**.")
    yield Step(f"Colour depth: {question.colours} colours need **{counted(depth, 'bit')}**.")
    yield Step(f"Size: {pixels:,} × {depth} = **{bits:,}** bits.")
    if question.in_bytes:
        yield Step(f"A byte is 8 bits: {bits:,} ÷ 8 = **{question.answer:,}** bytes.")


@works_out
def _lay_picture(question: LayPicture) -> Iterator[Step]:
    for top, row in enumerate(question.grid):
        given = f"{in_runs(row)}, which is " * question.from_runs
        ones = [at + 1 for at, bit in enumerate(row) if bit == "1"]
        where = f"pixel{'s' * (len(ones) > 1)} {listed(ones)}" if ones else "no pixel"
        laid = question.answer & all_ones((top + 1) * len(row))
        yield Step(f"Row {top + 1} is {given}{row}. It has a 1 for {where}.", laid, rows=[top])
    yield Step(question.solution, question.answer)


@works_out
def _write_runs(question: WriteRuns) -> Iterator[Step]:
    start = 0
    for count, bit in runs(question.row):
        which = "next" if start else "first"
        words = f"The {which} run is {counted(count, 'pixel')} of {bit}. Write **{count} {bit}**."
        yield Step(words, columns=range(start, start + count))
        start += count
    yield Step(f"So the row is **{question.written(question.answer)}**.")


@works_out
def _count_pixels(question: CountPixels) -> Iterator[Step]:
    width, height = question.sides
    if question.doubled:
        yield Step(f"Double the width: {question.width:,} × 2 = **{width:,}**.")
        yield Step(f"Double the height: {question.height:,} × 2 = **{height:,}**.")
    yield Step(question.hints[1])
    yield Step(f"Multiply: {width:,} × {height:,} = **{question.answer:,}** pixels.")


@works_out
def _file_units(question: FileUnits) -> Iterator[Step]:
    yield Step(question.hints[0])
    if question.to_larger:
        yield Step("The new unit is larger, so **divide**.")
    else:
        yield Step("The new unit is smaller, so **multiply**.")
    yield Step(f"{question.working}.")


def _count_of_ones(at: int, row: int) -> str:
    kind = "odd" if parity(row) else "even"
    return f"Count the 1s in row {ROW_LETTERS[at]}: {row.bit_count()}, which is {kind}."


@works_out
def _add_parity(question: AddParity) -> Iterator[Step]:
    for at, row in enumerate(question.rows):
        done, verb = all_ones(at + 1), "make" if parity(row) else "keep"
        words = f"{_count_of_ones(at, row)} Write **{parity(row)}**, to {verb} it even."
        unset = all_ones(len(question.rows)) & ~done
        yield Step(words, question.answer & done, rows=[at], unset=unset)


@works_out
def _spot_errors(question: SpotSlips) -> Iterator[Step]:
    for at, row in enumerate(question.rows):
        found = "There is an **error**." if parity(row) else "It **passes**."
        top = at + (question.sent is not None)
        yield Step(
            f"{_count_of_ones(at, row)} {found}", question.answer & all_ones(at + 1), rows=[top]
        )


@works_out
def _add_parity_cards(question: AddParityCards) -> Iterator[Step]:
    height, width = len(question.grid), len(question.grid[0]) + 1
    for top, row in enumerate(question.grid):
        ones = row.count("1")
        words = f"The count in row {top + 1} is {ones}. To be even, it ends with **{ones % 2}**."
        laid = question.opening | question.answer & all_ones((top + 1) * width)
        yield Step(words, laid, rows=[top])
    words = "Do the same for each column, in the bottom row. Now every count is **even**."
    yield Step(words, question.answer, rows=[height])


@works_out
def _find_turned(question: FindTurned) -> Iterator[Step]:
    top, at = question.spot
    yield Step(f"Count along each row. Only **row {top + 1}** is odd.", rows=[top])
    yield Step(f"Count down each column. Only **column {at + 1}** is odd.", columns=[at])
    words = f"The error is where they cross: **{question.written(question.answer)}**."
    yield Step(words, question.answer, [at], [top])
