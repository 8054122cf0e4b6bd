"""Every four-trick ending with open cards, already solved. `build_endings` writes the table.

An ending is a shape, the lengths of its suits, and a pattern, the owners of its twelve cards from
suit to suit. The side suits are put in order of length. For each shape, leader and pattern, one
byte has a bit for each number of tricks that seat 0 can force exactly.
"""

import zlib
from collections.abc import Callable, Sequence
from functools import cache
from importlib.resources import files
from itertools import combinations_with_replacement
from operator import itemgetter
from typing import TypeAlias

from sphinx_lessons.sphinx.solver.search import SIDE_SUITS, TRUMPS

Shape: TypeAlias = tuple[int, ...]

FILE_NAME = "endings.zlib"
SIZE = 4
PATTERNS = 34_650  # 12! / (4! 4! 4!)
_LENGTHS = range(10)


def shapes() -> list[Shape]:
    return [
        (trumps, *sides)
        for trumps in _LENGTHS
        for sides in combinations_with_replacement(_LENGTHS, len(SIDE_SUITS))
        if trumps + sum(sides) == 3 * SIZE and not (trumps and sides[0])
    ]


@cache
def owner_patterns(*counts: int) -> list[str]:
    """Every order of that many cards from each seat, sorted."""
    found = []
    for seat, count in enumerate(counts):
        if count:
            owner, rest = str(seat), owner_patterns(*counts[:seat], count - 1, *counts[seat + 1 :])
            found += [owner + pattern for pattern in rest]
    return found or [""]


@cache
def table() -> bytes:
    return zlib.decompress(files(__package__).joinpath(FILE_NAME).read_bytes())


@cache
def pattern_numbers() -> dict[str, int]:
    return dict(zip(owner_patterns(SIZE, SIZE, SIZE), range(PATTERNS), strict=True))


@cache
def locate(*lengths: int) -> tuple[int, Callable[[Sequence[str]], Sequence[str]]]:
    """Where these suit lengths start in the table, and what puts the suits in its order."""
    in_order = itemgetter(TRUMPS, *sorted(SIDE_SUITS, key=lengths.__getitem__))
    return _starts()[in_order(lengths)], in_order


@cache
def _starts() -> dict[Shape, int]:
    return {shape: 3 * PATTERNS * number for number, shape in enumerate(shapes())}
