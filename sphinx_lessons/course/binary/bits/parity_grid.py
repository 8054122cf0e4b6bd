"""The card trick: an extra card makes each row and column even, so one turned card shows."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from itertools import product
from typing import TypeAlias

from sphinx_lessons.course.binary.bits import mat
from sphinx_lessons.course.binary.bits.exercise import LaidExercise, Misstep
from sphinx_lessons.course.binary.bits.mat import CellMark, MatScene
from sphinx_lessons.course.binary.bits.pictures import Grid, as_grid, as_laid, check_grid
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import listed
from sphinx_lessons.seeding import Dice

Spot: TypeAlias = tuple[int, int]  # row and column, from 0


def random_grid(dice: Dice, size: int) -> Grid:
    """About half of the cards are face up."""
    count = size * size
    return as_grid(sum(1 << at for at in dice.sample(range(count), count // 2)), size, size)


def columns(grid: Grid) -> Grid:
    return tuple(map("".join, zip(*grid, strict=True)))


def completed(grid: Grid) -> Grid:
    """With one more column and one more row, which leave every line even.

    >>> completed(("10", "11"))
    ('101', '110', '011')
    """

    def evened(lines: Grid) -> Grid:
        return tuple(line + str(line.count("1") % 2) for line in lines)

    return columns(evened(columns(evened(grid))))


def turned(grid: Grid, spot: Spot) -> Grid:
    width = len(grid[0])
    return as_grid(as_laid(grid) ^ 1 << spot[0] * width + spot[1], width, len(grid))


def odd_lines(grid: Grid) -> tuple[list[int], list[int]]:
    """The rows, and the columns, that have an odd number of cards face up."""
    across, down = (
        [at for at, line in enumerate(lines) if line.count("1") % 2]
        for lines in (grid, columns(grid))
    )
    return across, down


def grid_mat(
    grid: Grid,
    *,
    can_change: Callable[[Spot], bool] = lambda _: True,
    pointed: Collection[Spot] = (),
    with_extras: bool = False,
    with_counts: bool = False,
    with_odd_lines: bool = False,
) -> MatScene:
    """`with_extras` sets the last row and column apart."""
    height, width = len(grid), len(grid[0])
    across, down = odd_lines(grid) if with_odd_lines else ([], [])

    def mark(top: int, at: int) -> CellMark | None:
        if (top, at) in pointed:
            return "pointed"
        return "line" if top in across or at in down else None

    rows = (
        mat.row_of(
            (
                mat.card_cell(
                    top,
                    at,
                    int(bit),
                    top * width + at if can_change((top, at)) else None,
                    mark(top, at),
                )
                for at, bit in enumerate(row)
            ),
            note=_count(row) * with_counts,
            ruled=with_extras and top == height - 1,
        )
        for top, row in enumerate(grid)
    )
    return mat.mat_of(
        *rows,
        headings=[_count(column) for column in columns(grid)] if with_counts else (),
        gap=width - 1 if with_extras else 0,
    )


def _count(line: str) -> str:
    count = line.count("1")
    return f"**{count}!**" if count % 2 else str(count)


def _lines(kind: str, lines: list[int]) -> list[str]:
    return [f"{kind} {at + 1}" for at in lines]


@dataclass(frozen=True, kw_only=True)
class AddParityCards(LaidExercise):
    """`grid` is without the extra cards."""

    grid: Grid

    def __post_init__(self) -> None:
        check_grid(self.grid)

    @property
    def question(self) -> str:
        return (
            "Turn over cards in the **last column** and **bottom row**. "
            "Every row and column must have an even number of cards face up."
        )

    @property
    def on_paper(self) -> str:
        return (
            "Shade squares in the last column and bottom row, so that every row and column has an "
            "even number shaded."
        )

    @property
    def hints(self) -> tuple[str, ...]:
        rows = listed(_lines("row", odd_lines(self.grid)[0])) or "no row"
        return (
            "Do each row, then each column. Do the corner last.",
            f"The card at the end must be face up in {rows}.",
        )

    @property
    def opening(self) -> int:
        return self._with_extras("0")

    @property
    def answer(self) -> int:
        return as_laid(completed(self.grid))

    @property
    def solution(self) -> str:
        return "Every row and every column is now **even**."

    def _with_extras(self, bit: str) -> int:
        return as_laid([*(row + bit for row in self.grid), bit * (len(self.grid[0]) + 1)])

    def _grid(self, laid: int) -> Grid:
        return as_grid(laid, len(self.grid[0]) + 1, len(self.grid) + 1)

    def mat(self, laid: int, level: int) -> MatScene:
        return grid_mat(
            self._grid(laid),
            can_change=lambda spot: spot[0] == len(self.grid) or spot[1] == len(self.grid[0]),
            with_extras=True,
            with_counts=level < 2,
        )

    def missteps(self) -> Iterator[Misstep]:
        height, width = len(self.grid), len(self.grid[0]) + 1
        extras, corner = self._with_extras("1") ^ self.opening, 1 << (height + 1) * width - 1
        bottom = mat.all_ones(width) << height * width
        for last in (0, corner):
            words = "You made the rows and columns odd. They must be even."
            yield self.answer ^ extras ^ last, Slip.ODD_FOR_EVEN, words
        words = "The rows are correct. The trick needs every column to be even too."
        yield self.answer & ~bottom, Slip.ONE_LINE_ONLY, words

    def otherwise(self, answer: int) -> Verdict:
        across, down = odd_lines(self._grid(answer))
        odd = listed([*_lines("row", across), *_lines("column", down)][:3])
        return Verdict(False, f"Count again in {odd or 'each line'}.")


@dataclass(frozen=True, kw_only=True)
class FindTurned(LaidExercise):
    """`grid` is without the extra cards, and `spot` may be one of those."""

    grid: Grid
    spot: Spot

    def __post_init__(self) -> None:
        check_grid(self.grid)
        if self.spot not in self._spots:
            raise InputError(f"There is no card at {self.spot}.")

    @property
    def _spots(self) -> list[Spot]:
        return list(product(range(len(self.grid) + 1), range(len(self.grid[0]) + 1)))

    @property
    def question(self) -> str:
        return "Every row and column was even. Then I turned over **one card**. Tap that card."

    @property
    def on_paper(self) -> str:
        return (
            "Every row and column had an even number shaded. Then one square changed. "
            "Draw a circle around it."
        )

    @property
    def hints(self) -> tuple[str, ...]:
        return (
            "One row has an odd number of cards face up. One column does too. Where do they meet?",
            f"Row {self.spot[0] + 1} has an odd count.",
        )

    @property
    def answer(self) -> int:
        return 1 << self._spots.index(self.spot)

    @property
    def solution(self) -> str:
        return f"It is in **{self.written(self.answer)}**, where the odd row meets the odd column."

    def written(self, answer: int) -> str:
        top, at = self._spots[answer.bit_length() - 1]
        return f"row {top + 1}, column {at + 1}"

    def read(self, given: int) -> int:
        laid = super().read(given)
        if laid.bit_count() != 1 or laid.bit_length() > len(self._spots):
            raise InputError("Tap one card first.")
        return laid

    def tapped(self, laid: int, slot: int) -> int:
        return 1 << slot

    def mat(self, laid: int, level: int) -> MatScene:
        return grid_mat(
            turned(completed(self.grid), self.spot),
            pointed=[spot for slot, spot in enumerate(self._spots) if laid >> slot & 1],
            with_counts=level < 2,
            with_odd_lines=not level,
        )

    def missteps(self) -> Iterator[Misstep]:
        for slot, (top, at) in enumerate(self._spots):
            if top == self.spot[0] or at == self.spot[1]:
                found, other = ("row", "column") if top == self.spot[0] else ("column", "row")
                words = (
                    f"That {found} has an odd count, but the card's {other} is even. Check both."
                )
                yield 1 << slot, Slip.ONE_LINE_ONLY, words

    def otherwise(self, answer: int) -> Verdict:
        return Verdict(False, "That card's row and column are both even, so it has not changed.")
