"""Pictures in cards: face up is 1, and face down is 0. A picture is a tuple of rows of bits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, TypeAlias

from sphinx_lessons.course.binary.bits import mat
from sphinx_lessons.course.binary.bits.exercise import BitExercise, LaidExercise, Misstep
from sphinx_lessons.course.binary.bits.mat import MatRowScene, MatScene
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.exercises.typed_answers import read_bits, read_runs
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import counted, listed

Grid: TypeAlias = tuple[str, ...]

PICTURES: dict[str, Grid] = {
    "a heart": ("01010", "11111", "11111", "01110", "00100"),
    "an arrow": ("00100", "00110", "11111", "00110", "00100"),
    "a flag": ("11110", "11111", "11110", "10000", "10000"),
    "a chair": ("10000", "10000", "11111", "10001", "10001"),
    "a boot": ("11100", "11100", "11100", "11111", "11111"),
    "a staircase": ("00001", "00011", "00111", "01111", "11111"),
    "a house": ("00100", "01110", "11111", "11011", "11011"),
    "the letter E": ("11111", "10000", "11110", "10000", "11111"),
    "the letter P": ("11110", "10001", "11110", "10000", "10000"),
    "the letter J": ("11111", "00010", "00010", "10010", "01100"),
    "the number 7": ("11111", "00001", "00010", "00100", "00100"),
    "a smile": ("11011", "11011", "00000", "10001", "01110"),
}
_FACES = "Face up is 1, and face down is 0."
_PAIRS = "Write two numbers for each run: first its length, then its bit."
_READ_PAIRS = "In each run, the first number says how many cards. The second is their bit."
_FLIP = str.maketrans("01", "10")


def as_laid(grid: Sequence[str]) -> int:
    """Slots count along each row in turn, from the top left.

    >>> as_laid(("10", "01")), as_grid(9, 2, 2)
    (9, ('10', '01'))
    """
    return int("".join(grid)[::-1], 2)


def as_grid(laid: int, width: int, height: int) -> Grid:
    bits = f"{laid:0{width * height}b}"[::-1]
    return tuple(bits[top * width : (top + 1) * width] for top in range(height))


def runs(row: str) -> list[tuple[int, str]]:
    """
    >>> runs("00011")
    [(3, '0'), (2, '1')]
    """
    return [(len(list(run)), bit) for bit, run in groupby(row)]


def in_runs(row: str, between: str = "×") -> str:
    """
    >>> in_runs("00011")
    '3×0, 2×1'
    """
    return ", ".join(f"{count}{between}{bit}" for count, bit in runs(row))


def card_rows(grid: Grid, notes: Sequence[str], *, can_change: bool = True) -> list[MatRowScene]:
    return [
        mat.row_of(
            (
                mat.card_cell(top, at, int(bit), top * len(row) + at if can_change else None)
                for at, bit in enumerate(row)
            ),
            note=note,
        )
        for top, (row, note) in enumerate(zip(grid, notes, strict=True))
    ]


def check_grid(grid: Grid) -> None:
    is_whole = len({len(row) for row in grid}) == 1 and set("".join(grid)) <= set("01")
    if not (is_whole and 0 < len(grid[0]) <= 8 and len(grid) <= 6):
        raise InputError("A picture has up to six equal rows, of up to eight 0s and 1s.")


@dataclass(frozen=True, kw_only=True)
class LayPicture(LaidExercise):
    """Each row is given in bits or, `from_runs`, as its runs. `shows` says what it turns out."""

    grid: Grid
    from_runs: bool = False
    shows: str = ""

    def __post_init__(self) -> None:
        check_grid(self.grid)

    @property
    def question(self) -> str:
        if self.from_runs:
            return f"Make the picture from its runs. **3×1** is three cards face up. {_FACES}"
        return f"Turn the cards to match the bits. {_FACES}"

    @property
    def on_paper(self) -> str:
        given = " Each run gives how many, then the bit: 3×1 is three 1s." * self.from_runs
        return f"Draw the picture. Shade a square for 1, and leave it blank for 0.{given}"

    @property
    def hints(self) -> tuple[str, ...]:
        start = (
            _READ_PAIRS if self.from_runs else "Start each row on the left. Each bit is one card."
        )
        faces = listed(("down", "up")[int(bit)] for bit in self.grid[0])
        return start, f"The top row goes {faces}."

    @property
    def answer(self) -> int:
        return as_laid(self.grid)

    @property
    def solution(self) -> str:
        width, height = len(self.grid[0]), len(self.grid)
        what = f"It is **{self.shows}**! " * bool(self.shows)
        return f"{what}That is {width} × {height} = {width * height} pixels, of one bit each."

    def _grid(self, laid: int) -> Grid:
        return as_grid(laid, len(self.grid[0]), len(self.grid))

    def mat(self, laid: int, level: int) -> MatScene:
        notes = [in_runs(row) if self.from_runs else row for row in self.grid]
        return mat.mat_of(*card_rows(self._grid(laid), notes))

    def missteps(self) -> Iterator[Misstep]:
        yield (
            as_laid([row.translate(_FLIP) for row in self.grid]),
            Slip.SWAPPED_BITS,
            f"Every card is the wrong way up. {_FACES}",
        )
        yield (
            as_laid([row[::-1] for row in self.grid]),
            Slip.BACKWARDS,
            "That is the picture in a mirror. The first bit of a row is the card on the left.",
        )

    def otherwise(self, answer: int) -> Verdict:
        pairs = enumerate(zip(self._grid(answer), self.grid, strict=True))
        wrong = [(top, row) for top, (row, wanted) in pairs if row != wanted]
        top, row = wrong[0] if wrong else (0, self.grid[0])
        yours = in_runs(row) if self.from_runs else row
        more = f" Then correct {counted(len(wrong) - 1, 'more row')}." * (len(wrong) > 1)
        return Verdict(False, f"Look at row {top + 1}: your cards say {yours}.{more}")


@dataclass(frozen=True, kw_only=True)
class PictureBits(BitExercise[str]):
    keys = "digits"
    grid: Grid

    def __post_init__(self) -> None:
        check_grid(self.grid)

    @property
    def question(self) -> str:
        return f"Write this picture in bits, row by row from the top left. {_FACES}"

    @property
    def on_paper(self) -> str:
        return "Write this picture in bits, row by row from the top left. A shaded square is 1."

    @property
    def hints(self) -> tuple[str, ...]:
        return "Go from left to right. Write one bit for each card.", f"It starts {self.grid[0]}."

    @property
    def answer(self) -> str:
        return "".join(self.grid)

    @property
    def solution(self) -> str:
        return (
            f"It is **{self.written(self.answer)}**. "
            f"The reader must also know that a row has {counted(len(self.grid[0]), 'pixel')}."
        )

    def read(self, given: Any) -> str:
        return read_bits(given)

    def written(self, answer: str) -> str:
        width = len(self.grid[0])
        return " ".join(answer[at : at + width] for at in range(0, len(answer), width))

    def mat(self, laid: int, level: int) -> MatScene:
        notes = [row * (not level) for row in self.grid]
        return mat.mat_of(*card_rows(self.grid, notes, can_change=False))

    def missteps(self) -> Iterator[Misstep]:
        yield (
            self.answer.translate(_FLIP),
            Slip.SWAPPED_BITS,
            f"You swapped the 0s and the 1s. {_FACES}",
        )
        yield (
            "".join(row[::-1] for row in self.grid),
            Slip.BACKWARDS,
            "You read each row from the right. A picture starts on the left.",
        )

    def otherwise(self, answer: str) -> Verdict:
        if len(answer) != len(self.answer):
            return Verdict(False, f"You gave {counted(len(answer), 'bit')}. Each card needs one.")
        at = next(at for at, bit in enumerate(answer) if bit != self.answer[at])
        return Verdict(False, f"Look again at row {at // len(self.grid[0]) + 1}.")


@dataclass(frozen=True, kw_only=True)
class WriteRuns(BitExercise[str]):
    keys = "letters"  # a tablet's number pad has no space
    row: str

    def __post_init__(self) -> None:
        check_grid((self.row,))

    @property
    def question(self) -> str:
        return (
            "Write this row as **runs**: each length, then its bit. "
            "For example, 00011 is **3 0 2 1**."
        )

    @property
    def on_paper(self) -> str:
        return f"{self.question} A shaded square is 1."

    @property
    def hints(self) -> tuple[str, ...]:
        count, bit = runs(self.row)[0]
        return (
            f"A run ends where the bit changes. {_FACES}",
            f"There are {counted(len(runs(self.row)), 'run')}, and the first is {count} {bit}.",
        )

    @property
    def answer(self) -> str:
        return "".join(f"{count}{bit}" for count, bit in runs(self.row))

    @property
    def solution(self) -> str:
        said = listed(counted(count, bit) for count, bit in runs(self.row))
        return f"{self.row} is {said}, so you write **{self.written(self.answer)}**."

    def read(self, given: Any) -> str:
        return read_runs(given)

    def written(self, answer: str) -> str:
        return " ".join(answer)

    def mat(self, laid: int, level: int) -> MatScene:
        return mat.mat_of(
            *card_rows((self.row,), [""], can_change=False),
            under=[(1, bit) for bit in self.row] if level < 2 else (),
        )

    def missteps(self) -> Iterator[Misstep]:
        pairs = runs(self.row)
        turned = "".join(f"{bit}{count}" for count, bit in pairs)
        yield turned, Slip.SWAPPED_PAIR, f"Each pair is in the wrong order. {_PAIRS}"
        for bits in ("01", "10"):
            yield (
                "".join(f"{self.row.count(bit)}{bit}" for bit in bits),
                Slip.TOTALS_FOR_RUNS,
                "You counted all the 0s and all the 1s. That does not say where they are. "
                "Start a new run each time the bit changes.",
            )
        flipped = "".join(f"{count}{bit.translate(_FLIP)}" for count, bit in pairs)
        yield (
            flipped,
            Slip.SWAPPED_BITS,
            f"The lengths are correct, but the bits are wrong. {_FACES}",
        )

    def otherwise(self, answer: str) -> Verdict:
        if answer == self.row:
            return Verdict(False, f"You copied the bits. Now count each run. {_PAIRS}")
        if len(answer) % 2 or not set(answer[1::2]) <= set("01"):
            return Verdict(False, _PAIRS)
        pairs = zip(answer[::2], answer[1::2], strict=True)
        if (row := "".join(int(count) * bit for count, bit in pairs)) == self.row:
            return Verdict(False, "That does give the row. Make each run as long as it can be.")
        return Verdict(False, f"Your runs make {row[:24] or 'no cards'}.")
