"""Arrays of card masks: bit ``9 * suit + (rank - 6)`` of a ``uint64`` stands for a card."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sphinx_lessons.cards import Suit
from sphinx_lessons.seeding import Dice

Masks = NDArray[np.uint64]
Ints = NDArray[np.intp]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]

NO_TRUMPS = 4
ONE = np.uint64(1)
WHOLE_PACK = np.uint64(2**36 - 1)
CARD_BITS: Masks = ONE << np.arange(36, dtype=np.uint64)
SUIT_OF: Ints = np.arange(36, dtype=np.intp) // 9
SUIT_BITS: Masks = np.array([511 << 9 * suit for suit in range(4)] + [0], dtype=np.uint64)
_SUIT_SHIFTS = np.arange(0, 36, 9, dtype=np.uint64)


def as_masks(values: ArrayLike) -> Masks:
    """Whole numbers as masks, whatever the width of the platform's integers."""
    return np.asarray(values, dtype=np.uint64)


def trump_number(trump: Suit | None) -> int:
    """Trumps as the arrays hold them."""
    return NO_TRUMPS if trump is None else int(trump.value)


def count(masks: NDArray[Any]) -> Ints:
    """How many cards each mask holds."""
    counts: Ints = np.bitwise_count(masks).astype(np.intp)
    return counts


def by_suit(masks: Masks) -> Ints:
    """Each mask as four nine-bit holdings, along a new last axis."""
    # Each suit is kept together in memory: numpy is slow to loop along an axis of only four.
    shifts = _SUIT_SHIFTS.reshape(4, *(1,) * masks.ndim)
    holdings: Ints = (masks.T >> shifts).astype(np.intp).T & 511
    return holdings


def lowest(masks: Masks) -> Ints:
    """The number of the lowest card in each mask."""
    return count(~masks & (masks - ONE))


def bids_of(discards: Masks) -> Ints:
    """The bid that each set of discards spells."""
    bids: Ints = count(by_suit(discards)) @ np.arange(4, dtype=np.intp)
    return bids


def unpack(masks: Masks, width: int = 36) -> NDArray[np.uint8]:
    """The low ``width`` bits of each mask as ones and zeros, along a new last axis."""
    octets = np.ascontiguousarray(masks, dtype="<u8").view(np.uint8)
    return np.unpackbits(octets, bitorder="little").reshape(*masks.shape, 64)[..., :width]


def members(masks: Masks) -> tuple[Ints, Ints]:
    """Every card of every mask, as row numbers and card numbers in rising order."""
    places = np.flatnonzero(unpack(masks, 64).view(np.bool_))
    return places >> 6, places & 63


def uniform(bits: np.random.BitGenerator, *shape: int) -> Floats:
    """Numbers strictly between 0 and 1, from raw bits so that a seed means the same anywhere."""
    raw = as_masks(bits.random_raw(shape))
    return ((raw >> np.uint64(12)) + 0.5) * 2.0**-52


def gumbel(bits: np.random.BitGenerator, *shape: int) -> Floats:
    """Noise that, added to log odds, makes the largest sum a fair draw from those odds."""
    noise: Floats = -np.log(-np.log(uniform(bits, *shape)))
    return noise


def even_draws(bits: np.random.BitGenerator, odds: Floats, samples: int) -> Ints:
    """Columns from each row of odds, evenly spaced so that a small sample is still a fair one."""
    ladder = odds.cumsum(axis=1)
    rungs = (np.arange(samples) + uniform(bits, len(odds), 1)) / samples * ladder[:, -1:]
    return np.array([np.searchsorted(*row) for row in zip(ladder, rungs, strict=True)])


def raw_bits(seed: int | None, *labels: str | int) -> np.random.PCG64:
    """A stream of bits. Different `labels` give unrelated streams from one seed."""
    return np.random.PCG64(Dice(seed, *labels).below(2**53))


def shuffled_threes(bits: np.random.BitGenerator, deals: int, pack: int = int(WHOLE_PACK)) -> Masks:
    """For each of `deals` shuffles of the cards in `pack`, a row of masks of three cards each."""
    numbers = members(as_masks([pack]))[1].astype(np.uint64)
    # A card's number rides in the low bits of its random key, so a plain sort shuffles.
    keys = as_masks(bits.random_raw((deals, len(numbers)))) << np.uint64(6) | numbers
    keys.sort(axis=1)
    cards: Masks = ONE << (keys & np.uint64(63))
    return as_masks(cards[:, ::3] | cards[:, 1::3] | cards[:, 2::3])


def twelves(threes: Masks) -> Masks:
    """Hands of twelve cards, each from four neighbouring threes."""
    return as_masks(threes[:, ::4] | threes[:, 1::4] | threes[:, 2::4] | threes[:, 3::4])
