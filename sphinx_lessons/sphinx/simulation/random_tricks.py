"""Random play at full speed.

This is `Batch` pared down to whole tricks: hands are held in playing order, numbers are as narrow
as they can be, and nothing branches.
"""

import numpy as np
from numpy.typing import NDArray

from sphinx_lessons.cards import SuitLike
from sphinx_lessons.sphinx.rules.seats import SeatLike
from sphinx_lessons.sphinx.simulation.masks import (
    ONE,
    Ints,
    Masks,
    as_masks,
    raw_bits,
    shuffled_threes,
    twelves,
)
from sphinx_lessons.sphinx.simulation.playouts import Playouts, settings

Octets = NDArray[np.uint8]

_CHUNK = 8192  # Rows that stay in the processor's cache together.
_NTH_CARD = np.array(
    [([rank for rank in range(9) if held >> rank & 1] + [0] * 16)[:16] for held in range(512)],
    dtype=np.uint8,
).ravel()


def _any_card(legal: Masks, dice: NDArray[np.uint16]) -> tuple[Octets, Octets]:
    """A random card of each mask, and its suit's lowest bit: halve twice, then look it up."""
    nth = (np.bitwise_count(legal).astype(np.uint32) * dice >> 16).astype(np.uint8)
    below = np.bitwise_count(legal & np.uint64(2**18 - 1))
    upper = (nth >= below).view(np.uint8)
    nth -= below * upper
    suit = upper * np.uint8(18)
    half = (legal >> suit).astype(np.uint32)
    below = np.bitwise_count(half & 511)
    upper = (nth >= below).view(np.uint8)
    nth -= below * upper
    upper *= 9
    suit += upper
    return suit + _NTH_CARD.take(((half >> upper & 511) << 4 | nth).astype(np.intp)), suit


def _play_chunk(
    hands: Masks, trump: Ints, leader: Ints, bits: np.random.BitGenerator
) -> tuple[Octets, Octets]:
    deals, tricks = len(hands), int(np.bitwise_count(hands[0, 0]))
    raw = as_masks(bits.random_raw(3 * tricks * deals // 4 + 1))
    dice = raw.view(np.uint16)[: 3 * tricks * deals].reshape(-1, deals)
    cards, winners = np.empty((3 * tricks, deals), np.uint8), np.empty((tricks, deals), np.uint8)
    trump_suit, winner = (9 * trump).astype(np.uint8), np.zeros(deals, dtype=np.uint8)
    order, ahead = list(hands.T.copy()), leader.astype(np.uint8)
    winner += ahead
    for trick in range(tricks):
        # Turn the table so that the leader comes first, by swapping hands in the rows that need it.
        for one, other, rows in ((0, 1, ahead == 1), (0, 2, ahead == 2), (1, 2, ahead != 0)):
            swap = (order[one] ^ order[other]) * rows
            order[one] ^= swap
            order[other] ^= swap
        best = np.zeros(deals, dtype=np.uint8)
        for turn, hand in enumerate(order):
            ply = 3 * trick + turn
            if turn == 0:
                card, suit = _any_card(hand, dice[ply])
                led, led_cards = suit, np.uint64(511) << suit
            else:
                following = hand & led_cards
                card, suit = _any_card(following | hand * (following == 0), dice[ply])
            hand ^= ONE << card
            cards[ply] = card
            # Trumps, then the suit led, then rank; the low two bits say whose card it is.
            strength = (suit == trump_suit) * np.uint8(128) | (suit == led) * np.uint8(64)
            np.maximum(best, strength | (card - suit) * np.uint8(4) | turn, out=best)
        ahead = best & np.uint8(3)
        winner += ahead
        winner -= (winner > 2) * np.uint8(3)
        winners[trick] = winner
    return cards.T, winners.T


def random_tricks(
    hands: Masks, trump: Ints, leader: Ints, bits: np.random.BitGenerator
) -> tuple[Octets, Octets]:
    """Play out equal-sized hands at random. Returns each row's cards, and its tricks' winners."""
    chunks = [slice(start, start + _CHUNK) for start in range(0, len(hands), _CHUNK)]
    played = [_play_chunk(hands[rows], trump[rows], leader[rows], bits) for rows in chunks]
    cards, winners = zip(*played, strict=True)
    return np.concatenate(cards), np.concatenate(winners)


def random_play(
    deals: int = 10_000,
    *,
    seed: int | None = 0,
    trump: SuitLike | None = "any",
    leader: SeatLike | None = None,
) -> Playouts:
    """Whole deals in which all three seats discard and play at random.

    >>> random_play(1000).won.sum(axis=1).tolist() == [9] * 1000
    True
    """
    trumps, leaders = settings(deals, trump, leader)
    bits = raw_bits(seed, "random play")
    threes = shuffled_threes(bits, len(trumps))
    dealt, discards = twelves(threes), threes[:, ::4]
    cards, winners = random_tricks(dealt ^ discards, trumps, leaders, bits)
    return Playouts.of_deals(
        dealt, discards, trumps, leaders, cards.astype(np.intp), winners.astype(np.intp)
    )
