"""Where the unseen cards lie, judging by how the opponents have played.

A layout is drawn in two stages: the suits of both opponents' discards, which are their bids, and
then each unseen card's place in turn. At every step, counting gives the odds for a blind shuffle
(zero for whatever the voids rule out), and a network tilts them.
"""

from functools import cache
from itertools import combinations_with_replacement
from math import comb
from typing import NamedTuple

import numpy as np

from sphinx_lessons.sphinx.networks.bits import flag, one_of, pack, steps
from sphinx_lessons.sphinx.networks.deals_in_play import VOID, DealsInPlay
from sphinx_lessons.sphinx.networks.features import SUITS, Sight, sight
from sphinx_lessons.sphinx.networks.layers import Layers, Values, softmax, understand
from sphinx_lessons.sphinx.simulation.masks import (
    CARD_BITS,
    ONE,
    SUIT_BITS,
    SUIT_OF,
    Flags,
    Floats,
    Ints,
    Masks,
    bids_of,
    by_suit,
    count,
    even_draws,
    gumbel,
)

SHAPES = {
    "belief.suit1": (64, 64),
    "belief.suit2": (64, 48),
    "belief.whole1": (288, 128),
    "belief.whole2": (128, 128),
    "belief.whole3": (128, 128),
    "belief.pairs": (128, 79),
    "belief.own_suit": (48, 96),
    "belief.context": (128, 96),
    "belief.card1": (128, 96),
    "belief.card2": (96, 48),
    "belief.out": (48, 4),
}

# A pattern is how many discards come from each suit. A pair is one for each opponent, left first.
PATTERNS = np.array(
    [np.bincount(three, minlength=4) for three in combinations_with_replacement(range(4), 3)]
)
_LEFT, _RIGHT = np.divmod(np.arange(400), 20)
PAIRS: Ints = np.stack([PATTERNS[_LEFT], PATTERNS[_RIGHT]], axis=1)
PAIR_BIDS: Ints = PAIRS @ SUITS
# The network scores each side's pattern, each side's bid and the sum of the bids.
_PARTS = np.concatenate(
    [np.eye(20)[_LEFT], np.eye(20)[_RIGHT], *np.eye(10)[PAIR_BIDS.T], np.eye(19)[PAIR_BIDS.sum(1)]],
    axis=1,
).T.astype(np.float32)
_NEVER = np.float32(-1e4)

# Unseen cards are placed from the top down, trumps first. Row t is the order for trumps t.
ORDERS = np.array(
    [sorted(range(36), key=lambda card: (card // 9 != trump, -card)) for trump in range(5)]
)
_SIXES = sum(1 << 9 * suit for suit in range(4))
_HIGH, _LOW = np.uint64(_SIXES * 0b111000000), np.uint64(_SIXES * 0b000000111)


class Doubts(NamedTuple):
    """What one seat at each table knows of the others. Pairs of columns are left, then right."""

    seen: Sight
    mine: Masks
    unseen: Masks
    sizes: Ints
    won: Ints
    voids: Flags


def doubts(tables: DealsInPlay, seats: Ints) -> Doubts:
    """Gather what is public about each seat's opponents."""
    batch = tables.batch
    others = (seats[:, None] + np.arange(1, 3)) % 3
    places = batch.places(0 * seats)[:, None] + others
    has_played = (batch.to_move[:, None] - others - 1) % 3 < batch.on_table
    mine = batch.hands.take(batch.places(seats))
    return Doubts(
        sight(tables, seats),
        mine,
        tables.live(seats) & ~mine,
        batch.tricks_left - has_played.astype(np.intp),
        batch.won.take(places),
        by_suit(tables.marks.take(places)) & VOID > 0,
    )


@cache
def _log_choose() -> Floats:
    """The log of n choose k. The last rows and columns stand for negative n and k."""
    ways = np.array([[comb(n, k) * (n < 25) for k in range(64)] for n in range(64)], np.float32)
    return np.where(ways > 0, np.log(np.maximum(ways, 1)), _NEVER)


def _blind_pairs(known: Doubts) -> Floats:
    """The log of the number of layouts that have each pair of patterns."""
    choose, lengths = _log_choose(), count(by_suit(known.unseen))
    # By suit, by its length, by pair: the cards left for the hands, and the ways to pick discards.
    length, (left, right) = np.arange(10)[:, None], PAIRS.transpose(1, 2, 0)[:, :, None]
    held = (length - left - right).astype(np.int8)[SUITS, lengths]
    ways = (choose[length, left] + choose[length - left, right])[SUITS, lengths].sum(axis=1)
    void_left, void_right = known.voids[:, 0, :, None], known.voids[:, 1, :, None]
    free, to_left, homeless = (
        (held * suits).sum(axis=1, dtype=np.int8)
        for suits in (~void_left & ~void_right, void_right, void_left & void_right)
    )
    ways += choose[free, known.sizes[:, :1] - to_left] + _NEVER * (homeless > 0)
    return np.asarray(ways)


def judge_pairs(net: Layers, whole: Values, known: Doubts) -> Values:
    """Log odds for the 400 pairs of patterns."""
    tilt = net.linear("belief.pairs", whole) @ net.constant(_PARTS)
    return tilt + net.constant(_blind_pairs(known))


class Placing(NamedTuple):
    """Cards about to be placed, each with its table's row and the odds of a blind shuffle."""

    rows: Ints
    cards: Ints
    words: Masks
    blind: Floats


def placing(known: Doubts, rows: Ints, pairs: Ints, placed: Masks, cards: Ints) -> Placing:
    """Describe the next card of each partial layout.

    `placed` has four columns: the left and right hands, then the left and right discards.
    """
    each, suit, card = np.arange(len(rows)), SUIT_OF[cards], CARD_BITS[cards]
    voids, trump, unseen = known.voids[rows], known.seen.trump[rows], known.unseen[rows]
    lengths = count(by_suit(placed))
    to_discard = PAIRS[pairs] - lengths[:, 2:]
    to_hold = count(by_suit(unseen)) - lengths[:, 0] - lengths[:, 1]
    to_hold -= PAIRS[pairs, 0] + PAIRS[pairs, 1]
    space = known.sizes[rows] - count(placed[:, :2])
    free = space - np.einsum("ns,nps->np", to_hold, voids[:, ::-1])
    void = voids[each, :, suit]
    share = np.where(void[:, ::-1], 1, free * ~void)
    in_hands, in_discards = to_hold[each, suit], to_discard[each, :, suit]
    hands = in_hands[:, None] * share / np.maximum(share[:, :1] + share[:, 1:], 1)
    odds = np.concatenate([hands, in_discards], axis=1, dtype=np.float32)

    in_suit, above = SUIT_BITS[suit], ~(card | card - ONE)
    need, held = PAIR_BIDS[pairs] - known.won[rows], placed[:, :2]
    sides = pack(
        steps(np.maximum(need + 1, 0), 9),
        flag(need == 0),
        flag(need > known.sizes[rows]),
        steps(lengths[each, :2, suit], 5),
        steps(lengths[each, 2:, suit], 2),
        steps(in_discards, 3),
        steps(PAIRS[pairs, :, suit], 3),
        steps(count(held & SUIT_BITS[trump][:, None]), 5),
        steps(count(held & _HIGH), 5),
        steps(count(held & _LOW), 4),
        steps(space, 7),
    )
    own = pack(
        steps(count(unseen & in_suit & above), 6),
        steps(count(unseen & in_suit & card - ONE), 6),
        steps(count(known.mine[rows] & in_suit & above), 3),
        steps(in_hands, 3),
    )
    rank = pack(one_of(cards - 9 * suit, 9), steps(cards - 9 * suit, 8), flag(suit == trump))
    words = sides | np.stack([own, rank], axis=1) << np.uint64(45)
    return Placing(rows, cards, words, np.where(odds > 0, np.log(odds + 1e-9), _NEVER))


def surroundings(net: Layers, known: Doubts) -> tuple[Values, Values]:
    """A summary of each whole view, and what each suit of it adds to a card's description."""
    suits, whole = (net.take(*each) for each in understand(net, known.seen, "belief"))
    context = net.take(net.linear("belief.context", whole), np.arange(len(suits)) // 4)
    return whole, net.linear("belief.own_suit", suits) + context


def judge_places(net: Layers, context: Values, step: Placing) -> Values:
    """Log odds for each card's four places."""
    hidden = net.linear("belief.card1", net.read(step.words))
    hidden += net.take(context, 4 * step.rows + SUIT_OF[step.cards])
    tilt = net.linear("belief.out", net.dense("belief.card2", net.relu(hidden)))
    return tilt + net.constant(step.blind)


def bid_chances(net: Layers, known: Doubts) -> Floats:
    """For each table and each opponent, the chance of each bid."""
    pairs = softmax(judge_pairs(net, surroundings(net, known)[0], known))
    chances: Floats = np.einsum("np,pob->nob", pairs, np.eye(10)[PAIR_BIDS])
    return chances


def draw_layouts(net: Layers, known: Doubts, samples: int, bits: np.random.BitGenerator) -> Masks:
    """`samples` layouts for each table in turn: the left and right hands, then their discards."""
    whole, context = surroundings(net, known)
    tables = len(known.unseen)
    # In this order, even draws give each pair of bids its fair share.
    by_bids = np.argsort(PAIR_BIDS @ (10, 1), kind="stable")
    odds = softmax(judge_pairs(net, whole, known))[:, by_bids]
    pairs = by_bids[even_draws(bits, odds, samples)].ravel()
    rows, placed = np.arange(tables).repeat(samples), np.zeros((len(pairs), 4), dtype=np.uint64)
    for cards in ORDERS[known.seen.trump[rows]].T:
        some = np.flatnonzero(known.unseen[rows] & CARD_BITS[cards])
        if len(some):
            step = placing(known, rows[some], pairs[some], placed[some], cards[some])
            places = (judge_places(net, context, step) + gumbel(bits, len(some), 4)).argmax(axis=1)
            placed[some, places] |= CARD_BITS[step.cards]
    return placed


def imagine(
    net: Layers, tables: DealsInPlay, seats: Ints, samples: int, bits: np.random.BitGenerator
) -> DealsInPlay:
    """`samples` copies of each table in turn, with the cards that its seat cannot see drawn."""
    layouts = draw_layouts(net, doubts(tables, seats), samples, bits)
    rows = np.arange(len(tables)).repeat(samples)
    others = np.arange(len(rows))[:, None], (seats[rows, None] + np.arange(1, 3)) % 3
    copies = tables.take(rows)
    copies.batch.hands[others] = layouts[:, :2]
    copies.discards[others] = layouts[:, 2:]
    copies.bids[others] = bids_of(layouts[:, 2:])
    return copies
