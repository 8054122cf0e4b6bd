"""Yes-or-no features packed into 64-bit words, and look-up tables over a suit's nine cards."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sphinx_lessons.sphinx.simulation.masks import Floats, Ints, Masks, unpack

Field = tuple[NDArray[Any], int]

_STEPS = [(1 << np.minimum(np.arange(37), width)) - 1 for width in range(10)]
_SCRAMBLE = np.full(8, 0x9E3779B97F4A7C15, dtype=np.uint64).cumprod()


def steps(values: Ints, width: int) -> Field:
    """A count as "at least 1", "at least 2" and so on, which keeps near counts alike."""
    return _STEPS[width][values], width


def one_of(values: Ints, width: int) -> Field:
    """A choice among ``width`` cases, one bit each."""
    return 1 << values, width


def flag(values: NDArray[np.bool_]) -> Field:
    """A single yes or no."""
    return values, 1


def pack(*fields: Field) -> Masks:
    """Fields side by side in one word. The first gives the shape, and the rest broadcast."""
    (first, used), *rest = fields
    word = first.astype(np.int64)
    for values, width in rest:
        word |= np.left_shift(values, used, dtype=np.int64)
        used += width
    return word.view(np.uint64)


def inputs(words: Masks, width: int = 64) -> Floats:
    """Words as a network's input: the low ``width`` bits of each."""
    return unpack(words, width).astype(np.float32)


def distinct(*columns: NDArray[np.integer[Any]]) -> tuple[Ints, Ints]:
    """One row of each kind, and each row's kind: as from `np.unique`, but several times as quick.

    Rows are sorted by a hash. A clash can only count a kind twice, and never mixes two up.
    """
    keys = np.array(columns, dtype=np.uint64)
    order = (_SCRAMBLE[: len(keys)] @ keys).argsort()
    keys = keys.take(order, axis=1)
    is_new = np.ones(len(order), dtype=np.bool_)
    (keys[:, 1:] != keys[:, :-1]).any(axis=0, out=is_new[1:])
    kinds = np.empty_like(order)
    kinds[order] = is_new.cumsum() - 1
    return order[is_new], kinds


@cache
def _tables() -> tuple[NDArray[np.int16], NDArray[np.int16], NDArray[np.int16]]:
    """By live cards, then by held cards. Each grows from the table for a suit one rank shorter."""
    is_live = np.arange(2, dtype=np.int16).reshape(2, 1, 1, 1)
    is_held = is_live & is_live.reshape(2, 1)
    top: NDArray[np.int16] = np.zeros(1, dtype=np.int16)
    bottom = runs = top
    for rank in range(9):
        top, bottom, runs = (table.reshape(2**rank, 1, -1) for table in (top, bottom, runs))
        live_below = np.bitwise_count(np.arange(2**rank))[:, None, None]
        runs = runs | (is_held & ~top) << rank
        top, bottom = top << is_live | is_held, bottom | is_held << live_below
    return top.ravel(), bottom.ravel(), runs.ravel()


def from_top(live: Ints, held: Ints, width: int) -> Field:
    """Which of a suit's highest ``width`` live cards are held, the top one in bit 0."""
    return _tables()[0][live << 9 | held] & (1 << width) - 1, width


def from_bottom(live: Ints, held: Ints, width: int) -> Field:
    """Which of a suit's lowest ``width`` live cards are held, the bottom one in bit 0."""
    return _tables()[1][live << 9 | held] & (1 << width) - 1, width


def run_bottoms(live: Ints, held: Ints) -> NDArray[np.int16]:
    """The lowest card of each run of held cards that no other live card comes between."""
    return _tables()[2].take(live << 9 | held)
