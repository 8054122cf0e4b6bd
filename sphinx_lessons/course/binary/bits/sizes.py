"""How many bits things take."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sphinx_lessons import fingers
from sphinx_lessons.course.binary.bits.exercise import CountedExercise, Hinted, Misstep
from sphinx_lessons.course.binary.bits.mat import BYTE, MatScene, mat_of
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.exercises.typed_answers import read_denary
from sphinx_lessons.drawing.photo import photo
from sphinx_lessons.errors import whole_number
from sphinx_lessons.phrases import counted

_A_BYTE = "A byte is eight bits."
UNITS = (("bytes", "B"), ("kilobytes", "kB"), ("megabytes", "MB"), ("gigabytes", "GB"))


@dataclass(frozen=True, kw_only=True)
class SizeExercise(CountedExercise):
    def mat(self, laid: int, level: int) -> MatScene | None:
        return None


@dataclass(frozen=True, kw_only=True)
class BitsAndBytes(SizeExercise):
    size: int  # in bytes
    to_bytes: bool = False

    @property
    def question(self) -> str:
        if self.to_bytes:
            return f"How many **bytes** are {self.size * BYTE:,} bits?"
        return f"How many **bits** are there in {counted(self.size, 'byte')}?"

    @property
    def hints(self) -> tuple[str, ...]:
        return _A_BYTE, f"{'Divide' if self.to_bytes else 'Multiply'} by 8."

    @property
    def answer(self) -> int:
        return self.size if self.to_bytes else self.size * BYTE

    @property
    def solution(self) -> str:
        start = f"{self.size * BYTE:,} ÷" if self.to_bytes else f"{self.size:,} ×"
        return f"{_A_BYTE} So it is {start} 8 = **{self.answer:,}**."

    def missteps(self) -> Iterator[Misstep]:
        size, slip = self.size, Slip.BITS_OR_BYTES
        if self.to_bytes:
            yield size * BYTE * BYTE, slip, "You multiplied. Bytes are bigger, so there are fewer."
            yield size * BYTE, slip, Hinted("That is the number of bits.", _A_BYTE)
        else:
            if size % BYTE == 0:
                yield size // BYTE, slip, "You divided. Bits are smaller, so there are more."
            yield size, slip, Hinted("That is the number of bytes.", _A_BYTE)
        yield (
            size * (2 if self.to_bytes else 4),
            slip,
            Hinted("Four bits are only half a byte.", _A_BYTE),
        )


@dataclass(frozen=True, kw_only=True)
class BitsNeeded(SizeExercise):
    count: int
    things: str = "colours"

    def __post_init__(self) -> None:
        whole_number(self.count, "The number of things", 2)

    @property
    def question(self) -> str:
        return (
            f"There are **{self.count:,} {self.things}**. Each needs a different code. "
            "How many bits do you need?"
        )

    @property
    def hints(self) -> tuple[str, ...]:
        return (
            "One bit makes two codes. Each extra bit doubles the number of codes.",
            f"Write 2, 4, 8 and keep doubling, to {self.count:,} or more. "
            "How many numbers is that?",
        )

    @property
    def answer(self) -> int:
        return fingers.bits_needed(self.count - 1)

    @property
    def solution(self) -> str:
        most = 1 << self.answer
        return (
            f"You need **{self.answer}**, which gives {most:,} codes. "
            f"One bit fewer gives only {most // 2:,}."
        )

    def missteps(self) -> Iterator[Misstep]:
        doubling = "But each extra bit doubles the number of codes."
        yield self.count, Slip.THINGS_AS_BITS, f"That is one bit for each. {doubling}"
        yield self.count // 2, Slip.THINGS_AS_BITS, f"That is one bit for every two. {doubling}"
        if self.count.bit_count() == 1:
            words = "That is one bit too many. The code with only 0s is a code too."
            yield self.answer + 1, Slip.FORGOT_ZERO, words


@dataclass(frozen=True, kw_only=True)
class ColourDepth(BitsNeeded):
    """The picture has `count` colours, which is a power of two."""

    @property
    def question(self) -> str:
        return (
            f"This picture has **{self.count} colours**. "
            "How many bits does each pixel need? That is its colour depth."
        )

    def mat(self, laid: int, level: int) -> MatScene:
        return mat_of(picture=photo(48, self.answer).with_key(codes=not level))


@dataclass(frozen=True, kw_only=True)
class CountPixels(SizeExercise):
    width: int
    height: int
    doubled: bool = False
    with_picture: bool = False  # which is 3 wide for every 2 high

    @property
    def question(self) -> str:
        size = f"{self.width:,} × {self.height:,}".replace(" ", "\N{NO-BREAK SPACE}")
        start = f"A picture has a resolution of **{size}**."
        if self.doubled:
            return f"{start} You double its width and its height. How many pixels does it have now?"
        return f"{start} How many pixels does it have?"

    @property
    def sides(self) -> tuple[int, int]:
        return self.width << self.doubled, self.height << self.doubled

    @property
    def hints(self) -> tuple[str, ...]:
        width, height = self.sides
        return (
            "Multiply the width by the height.",
            f"There are {height:,} rows. Each row has {width:,} pixels.",
        )

    @property
    def answer(self) -> int:
        width, height = self.sides
        return width * height

    @property
    def solution(self) -> str:
        width, height = self.sides
        more = " That is 4 times as many." * self.doubled
        return f"It has {width:,} × {height:,} = **{self.answer:,}** pixels.{more}"

    def mat(self, laid: int, level: int) -> MatScene | None:
        return mat_of(picture=photo(self.width, 4).picture()) if self.with_picture else None

    def missteps(self) -> Iterator[Misstep]:
        said = Hinted("You added the width and the height.", self.hints[0])
        yield sum(self.sides), Slip.ADDED_SIDES, said

    def otherwise(self, answer: int) -> Verdict:
        if self.doubled and answer * 2 == self.answer:
            return Verdict(False, "You doubled only one side. Double the width and the height.")
        return super().otherwise(answer)


@dataclass(frozen=True, kw_only=True)
class FileUnits(SizeExercise):
    """`size` is in `UNITS[unit]`. The other unit is `steps` smaller."""

    size: int
    unit: int = 1
    steps: int = 1
    to_larger: bool = False

    def __post_init__(self) -> None:
        whole_number(self.unit, "The unit", 1, len(UNITS) - 1)
        whole_number(self.steps, "The steps to the smaller unit", 1, self.unit)

    @property
    def _ends(self) -> list[tuple[int, str, str]]:
        """The size as it is given, and as it is asked for."""
        larger = (self.size, *UNITS[self.unit])
        smaller = (self.size * 1000**self.steps, *UNITS[self.unit - self.steps])
        return [smaller, larger] if self.to_larger else [larger, smaller]

    @property
    def question(self) -> str:
        (given, name, _), (_, wanted, _) = self._ends
        unit = name.removesuffix("s") if given == 1 else name
        return f"The size of a file is {given:,} {unit}. How many **{wanted}** is that?"

    @property
    def hints(self) -> tuple[str, ...]:
        facts = (
            f"1 {UNITS[unit][0].removesuffix('s')} is 1,000 {UNITS[unit - 1][0]}."
            for unit in range(self.unit, self.unit - self.steps, -1)
        )
        verb = "Divide" if self.to_larger else "Multiply"
        return " ".join(facts), f"{verb} by 1,000{', two times' * (self.steps == 2)}."

    @property
    def answer(self) -> int:
        return self._ends[1][0]

    @property
    def working(self) -> str:
        (given, _, _), (_, wanted, _) = self._ends
        working = f" {'÷' if self.to_larger else '×'} 1,000" * self.steps
        unit = wanted.removesuffix("s") if self.answer == 1 else wanted
        return f"{given:,}{working} = **{self.answer:,}** {unit}"

    @property
    def solution(self) -> str:
        return f"{self.hints[0]} So it is {self.working}."

    def read(self, given: Any) -> int:
        _, name, sign = self._ends[1]
        return read_denary(re.sub(rf"(?i)(?<![a-z]){sign}\b", name, str(given)), unit=name)

    def missteps(self) -> Iterator[Misstep]:
        if self.unit == self.steps and not self.to_larger:
            yield self.answer * BYTE, Slip.BITS_OR_BYTES, "That is the number of bits."

    def otherwise(self, answer: int) -> Verdict:
        given = self._ends[0][0]
        if self.to_larger and answer > given:
            return Verdict(False, "The new unit is larger, so you need fewer of them. Divide.")
        if not self.to_larger and answer == given * 1024**self.steps:
            return Verdict(False, "You used 1,024. Some books do that. Here, use 1,000.")
        return super().otherwise(answer)


@dataclass(frozen=True, kw_only=True)
class PictureSize(SizeExercise):
    width: int
    height: int
    colours: int = 2
    in_bytes: bool = False

    def __post_init__(self) -> None:
        if self.in_bytes:
            whole_number(self._bits % BYTE, "The bits left over from whole bytes", 0, 0)

    @property
    def _depth(self) -> int:
        return fingers.bits_needed(self.colours - 1)

    @property
    def _bits(self) -> int:
        return self.width * self.height * self._depth

    @property
    def question(self) -> str:
        return (
            f"A picture is {self.width} pixels wide and {self.height} high. "
            f"It has {self.colours} colours. How many "
            f"**{'bytes' if self.in_bytes else 'bits'}** does it need?"
        )

    @property
    def hints(self) -> tuple[str, ...]:
        return (
            "Multiply the number of pixels by the bits that one pixel needs.",
            f"There are {self.width * self.height:,} pixels, and {self.colours} colours need "
            f"{counted(self._depth, 'bit')} for each pixel.{f' {_A_BYTE}' * self.in_bytes}",
        )

    @property
    def answer(self) -> int:
        return self._bits // BYTE if self.in_bytes else self._bits

    @property
    def solution(self) -> str:
        product = f"{self.width} × {self.height} × {self._depth}{' ÷ 8' * self.in_bytes}"
        return (
            f"A pixel needs {counted(self._depth, 'bit')}, so the size is {product} = "
            f"**{self.answer:,}** {'bytes' if self.in_bytes else 'bits'}."
        )

    def missteps(self) -> Iterator[Misstep]:
        pixels, unit = self.width * self.height, BYTE if self.in_bytes else 1
        if self.in_bytes:
            yield self._bits, Slip.BITS_OR_BYTES, f"That is the number of bits. {_A_BYTE}"
        elif self._bits % BYTE == 0:
            yield self._bits // BYTE, Slip.BITS_OR_BYTES, "That is the number of bytes."
        for bits, slip, words in (
            (
                pixels * self.colours,
                Slip.THINGS_AS_BITS,
                f"You multiplied by the colours. How many bits do {self.colours} colours need?",
            ),
            (
                pixels,
                Slip.FORGOT_DEPTH,
                f"That is one bit for each pixel. It gives 2 colours, not {self.colours}.",
            ),
            (
                (self.width + self.height) * self._depth,
                Slip.ADDED_SIDES,
                f"You added the width and the height. There are {self.height} rows, each of "
                f"{self.width} pixels.",
            ),
        ):
            if bits % unit == 0:
                yield bits // unit, slip, words
