"""Four bits as one hex digit: between hex and bits, and between hex and denary."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sphinx_lessons.course.binary.bits import mat
from sphinx_lessons.course.binary.bits.exercise import BitExercise, CountedExercise, Misstep
from sphinx_lessons.course.binary.bits.mat import BYTE, NIBBLE, MatScene
from sphinx_lessons.course.binary.bits.numbers import LaidNumber, OneNumber, check_fit
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.exercises.typed_answers import read_hex

LETTERS = {f"{value:X}": value for value in range(10, 16)}
_LETTERS_HINT = "After 9 come the letters: A is 10, B 11, C 12, D 13, E 14 and F 15."
_HALVES_HINT = "Take four bits at a time. In each four, the values are 8, 4, 2 and 1."
_LETTER_WORDS = "Count the letters again. A is 10, B is 11, and so on. F is 15."
_ORDER_WORDS = "The two digits are in the wrong order. The left one counts sixteens."


def in_hex(number: int, width: int = BYTE) -> str:
    """
    >>> in_hex(42), in_hex(10), in_hex(10, 4)
    ('2A', '0A', 'A')
    """
    return f"{number:0{width // NIBBLE}X}"


def _digits(number: int, width: int) -> tuple[int, ...]:
    return divmod(number, 16) if width == BYTE else (number,)


def _swapped(number: int) -> int:
    return number % 16 * 16 + number // 16


def _miscounted(number: int, width: int) -> Iterator[int]:
    """With every letter taken for one more, and for one less."""
    for step in (1, -1):
        digits = [digit + step * (digit > 9) for digit in _digits(number, width)]
        if max(digits) < 16:
            yield int("".join(f"{digit:X}" for digit in digits), 16)


def _half_by_half(number: int, width: int) -> str:
    return ", and ".join(
        f"{digit:04b} is {digit}" + f", or {digit:X}" * (digit > 9)
        for digit in _digits(number, width)
    )


def hex_mat(
    number: int,
    width: int,
    level: int = 1,
    *,
    with_hands: bool = False,
    can_change: bool = True,
    with_digits: bool = True,
    caption: str = "",
) -> MatScene:
    """Bits in fours, each four over its hex digit."""
    values = mat.place_values(NIBBLE, shown=level < 3) * (width // NIBBLE)
    digits = _digits(number, width)
    return mat.mat_of(
        mat.row_of(mat.bit_cells(number, width, 0 if can_change else None)),
        headings=values,
        gap=mat.middle(width),
        under=[(NIBBLE, f"{digit:X}" if with_digits else "?") for digit in digits],
        caption=caption,
        legend=LETTERS if level < 2 else None,
        hands=mat.hands_for(number, values, can_change=can_change) if with_hands else None,
    )


@dataclass(frozen=True, kw_only=True)
class HexAnswer(BitExercise[str]):
    """The answer is typed in hex."""

    keys = "letters"
    number: int
    width: int = BYTE

    def __post_init__(self) -> None:
        check_fit(self.number, self.width)

    @property
    def answer(self) -> str:
        return in_hex(self.number, self.width)

    def read(self, given: Any) -> str:
        return in_hex(read_hex(given), self.width)

    def missteps(self) -> Iterator[Misstep]:
        number, width = self.number, self.width
        yield (
            self.read("".join(map(str, _digits(number, width)))),
            Slip.HEX_TWO_DIGITS,
            "Four bits make only one hex digit. Write ten to fifteen as letters.",
        )
        yield (
            self.read(number),
            Slip.LEFT_IN_DENARY,
            "That is the number in denary. In hex, the left digit counts sixteens.",
        )
        if width == BYTE:
            yield in_hex(_swapped(number)), Slip.SWAPPED_DIGITS, _ORDER_WORDS
        for wrong in _miscounted(number, width):
            yield in_hex(wrong, width), Slip.HEX_LETTER, _LETTER_WORDS

    def otherwise(self, answer: str) -> Verdict:
        if len(answer) > len(self.answer):
            digits = "Two hex digits are" if self.width == BYTE else "One hex digit is"
            return Verdict(False, f"{digits} enough for this.").with_hint(self.hints[0])
        return Verdict(False, _which_digit(answer, self.answer)).with_hint(self.hints[0])


def _which_digit(given: str, right: str) -> str:
    matches = [ours == theirs for ours, theirs in zip(given, right, strict=True)]
    if not any(matches):
        return f"It is not {given}."
    good, bad = ("left", "right") if matches[0] else ("right", "left")
    return f"The half on the {good} is correct, so look again at the one on the {bad}."


@dataclass(frozen=True, kw_only=True)
class BitsToHex(HexAnswer):
    with_hands: bool = False

    @property
    def question(self) -> str:
        return f"Write these bits as {'two hex digits' if self.width == BYTE else 'one hex digit'}."

    @property
    def hints(self) -> tuple[str, ...]:
        return _HALVES_HINT, _LETTERS_HINT

    @property
    def solution(self) -> str:
        return f"It is **{self.answer}**: {_half_by_half(self.number, self.width)}."

    def mat(self, laid: int, level: int) -> MatScene:
        return hex_mat(
            self.number,
            self.width,
            level,
            with_hands=self.with_hands,
            can_change=False,
            with_digits=not level,
        )

    def missteps(self) -> Iterator[Misstep]:
        yield from super().missteps()
        yield (
            in_hex(mat.turned_round(self.number, self.width), self.width),
            Slip.BACKWARDS,
            "You read the bits from the wrong end. The bit on the right is worth 1.",
        )


@dataclass(frozen=True, kw_only=True)
class DenaryToHex(HexAnswer):
    """The bits on the mat are for working, and are not marked."""

    @property
    def question(self) -> str:
        return f"Write the denary number **{self.number}** in hex."

    @property
    def hints(self) -> tuple[str, ...]:
        sixteens, ones = divmod(self.number, 16)
        return (
            f"Divide {self.number} by 16. What is the answer, and what is the remainder?",
            f"{self.number} is {sixteens} × 16 + {ones}. {_LETTERS_HINT}",
        )

    @property
    def solution(self) -> str:
        sixteens, ones = divmod(self.number, 16)
        return f"{self.number} is {sixteens} × 16 + {ones}, which is **{self.answer}** in hex."

    @property
    def solved(self) -> int:
        return self.number

    def mat(self, laid: int, level: int) -> MatScene:
        return mat.mat_of(
            mat.row_of(mat.bit_cells(laid if level else self.number, BYTE, 0)),
            headings=mat.place_values(BYTE, shown=level < 3),
            gap=NIBBLE,
            caption="You can use these bits to help you." * bool(level),
            legend=LETTERS if level < 2 else None,
        )


@dataclass(frozen=True, kw_only=True)
class HexToBits(LaidNumber):
    @property
    def question(self) -> str:
        return f"Write hex **{in_hex(self.number, self.width)}** in binary."

    @property
    def hints(self) -> tuple[str, ...]:
        return "Each hex digit has four bits of its own, worth 8, 4, 2 and 1.", _LETTERS_HINT

    @property
    def solution(self) -> str:
        return f"It is **{self.written(self.number)}**: {_half_by_half(self.number, self.width)}."

    def mat(self, laid: int, level: int) -> MatScene:
        return hex_mat(laid, self.width, level, with_hands=self.with_hands, with_digits=level < 2)

    def missteps(self) -> Iterator[Misstep]:
        number, width = self.number, self.width
        if width == BYTE:
            sixteens, ones = divmod(number, 16)
            yield (
                10 * sixteens + ones,
                Slip.HEX_AS_DENARY,
                "You counted the left digit as tens. In hex, each digit has four bits of its own.",
            )
            yield _swapped(number), Slip.SWAPPED_DIGITS, _ORDER_WORDS
        for wrong in _miscounted(number, width):
            yield wrong, Slip.HEX_LETTER, _LETTER_WORDS
        yield (
            mat.turned_round(number, width),
            Slip.BACKWARDS,
            "That is written from the wrong end. The bit on the right is worth 1.",
        )

    def otherwise(self, answer: int) -> Verdict:
        given = in_hex(answer & mat.all_ones(self.width), self.width)
        which = _which_digit(given, in_hex(self.number, self.width))
        return Verdict(False, f"Your bits make hex {given}. {which * ('half' in which)}".strip())


@dataclass(frozen=True, kw_only=True)
class HexToDenary(OneNumber, CountedExercise):
    @property
    def question(self) -> str:
        return f"What is hex **{in_hex(self.number)}** in denary?"

    @property
    def hints(self) -> tuple[str, ...]:
        return "The left digit counts sixteens, and the right digit counts ones.", _LETTERS_HINT

    @property
    def solution(self) -> str:
        sixteens, ones = divmod(self.number, 16)
        return f"{in_hex(self.number)} is {sixteens} × 16 + {ones} = **{self.number}**."

    def mat(self, laid: int, level: int) -> MatScene:
        digits = _digits(self.number, BYTE)
        return mat.mat_of(
            mat.row_of(mat.cell("digit", digit, "hex digit") for digit in digits),
            headings=["16", "1"] if level < 3 else ["", ""],
            legend=LETTERS if level < 2 else None,
        )

    def missteps(self) -> Iterator[Misstep]:
        sixteens, ones = divmod(self.number, 16)
        tens = "You counted the left digit as tens. In hex it counts sixteens."
        yield 10 * sixteens + ones, Slip.HEX_AS_DENARY, tens
        yield (
            int(f"{sixteens}{ones}"),
            Slip.SIDE_BY_SIDE,
            "You wrote the two values side by side. Multiply the left one by 16, and then add.",
        )
        yield (
            sixteens + ones,
            Slip.ADDED_DIGITS,
            "You added the two digits. First multiply the left digit by 16.",
        )
        yield _swapped(self.number), Slip.SWAPPED_DIGITS, _ORDER_WORDS
        for wrong in _miscounted(self.number, BYTE):
            yield wrong, Slip.HEX_LETTER, _LETTER_WORDS
