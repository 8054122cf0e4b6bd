"""A network that sees every card and bid: of a practice deal, or of an imagined layout.

Its forecast for a position is eleven numbers: the chance of each of the eight sets of seats that
may make their bids, then the tricks that each seat ends with.
"""

from typing import NamedTuple

import numpy as np

from sphinx_lessons.sphinx.networks.bits import flag, from_bottom, from_top, one_of, pack, steps
from sphinx_lessons.sphinx.networks.features import SUITS, Sight
from sphinx_lessons.sphinx.networks.layers import Layers, Values, understand
from sphinx_lessons.sphinx.simulation.batch import Batch, bonuses
from sphinx_lessons.sphinx.simulation.masks import (
    NO_TRUMPS,
    SUIT_OF,
    Flags,
    Floats,
    Ints,
    by_suit,
    count,
    lowest,
)

SHAPES = {
    "critic.suit1": (64, 96),
    "critic.suit2": (96, 80),
    "critic.whole1": (288, 192),
    "critic.whole2": (192, 192),
    "critic.whole3": (192, 192),
    "critic.out": (192, 11),
}

MAKERS = np.arange(8)[:, None] >> np.arange(3) & 1
POINTS = np.concatenate([bonuses(MAKERS > 0), np.eye(3)]).astype(np.float32)
CHANCES = np.concatenate([MAKERS, np.zeros((3, 3))]).astype(np.float32)

# The critic counts seats from the one to move. Row s says which fixed column each of its own is.
_CLOCKWISE = (np.arange(3)[:, None] + np.arange(3)) % 3
_FIXED = np.concatenate([(1 << _CLOCKWISE) @ MAKERS.T, 8 + _CLOCKWISE], axis=1)
_RELATIVE = np.argsort(_FIXED, axis=1)


class Open(NamedTuple):
    """Positions with all cards face up, seats counted from the one to move."""

    seen: Sight
    possible: Flags
    baseline: Floats
    to_move: Ints


def describe(batch: Batch, bids: Ints, plain: Flags) -> Open:
    """Describe positions for the critic. `plain` marks the seats of plain players."""
    order = batch.places(0 * batch.to_move) + _CLOCKWISE[batch.to_move].T
    hands, won = by_suit(batch.hands.take(order)), batch.won.take(order)
    need = bids.take(order) - won
    spare = batch.tricks_left - need
    hopeful = (need >= 0) & (spare >= 0)
    in_trick, trump = batch.on_table > 0, batch.trump[:, None]
    best_suit = (SUIT_OF[batch.best][:, None] == SUITS) & in_trick
    under_best = ((1 << batch.best % 9) - 1)[:, None]
    live = hands[0] | hands[1] | hands[2]
    suit_fields, seat_fields = [], []
    for seat, hand in enumerate(hands):
        suit_fields += [
            from_top(live, hand, 6),
            from_bottom(live, hand, 4),
            steps(count(hand), 5),
            flag((need[seat] == 0)[:, None]),
            flag((need[seat] > 1)[:, None] & hopeful[seat][:, None]),
        ]
        if seat < 2:
            suit_fields += [
                steps(count(hand & ~under_best) * best_suit, 2),
                steps(count(hand & under_best) * best_suit, 2),
            ]
        seat_fields += [
            one_of(np.where(hopeful[seat], np.minimum(need[seat], 5), 6), 7),
            steps(need[seat] * hopeful[seat], 8),
            steps(spare[seat] * hopeful[seat], 6),
        ]
    suits = pack(
        *suit_fields,
        flag(trump == SUITS),
        flag(trump == NO_TRUMPS),
        flag((batch.led[:, None] == SUITS) & in_trick),
        flag(best_suit),
        flag(np.array(batch.on_table == 2)),
    )
    over = need.sum(axis=0) - batch.tricks_left
    state = pack(
        one_of(np.clip(over + 4, 0, 8), 9),
        steps(np.clip(over + 4, 0, 8), 8),
        one_of(np.array(batch.tricks_left - 1), 9),
        one_of(np.array(batch.on_table), 3),
        one_of(np.multiply((batch.winner - batch.to_move) % 3, in_trick), 3),
        flag((SUIT_OF[batch.best] != batch.led) & in_trick),
        flag(batch.trump == NO_TRUMPS),
        *map(flag, plain.take(order)),
    )
    seen = Sight(suits, np.stack([pack(*seat_fields), state], axis=1), batch.trump)
    possible = (~hopeful.T @ (MAKERS.T > 0)) == 0
    possible[:, 7] &= over == 0
    baseline = (won + np.clip(need, 0, batch.tricks_left)).T.astype(np.float32)
    return Open(seen, possible, baseline, batch.to_move)


def judge(net: Layers, position: Open) -> tuple[Values, Values]:
    """Log odds for the eight sets of makers, and each seat's tricks."""
    out = net.linear("critic.out", net.take(*understand(net, position.seen, "critic")[1]))
    ruled_out = net.constant(~position.possible * np.float32(-30))
    return out[:, :8] + ruled_out, out[:, 8:] + net.constant(position.baseline)


def forecast(net: Layers, position: Open) -> Floats:
    """The critic's forecast, by fixed seats."""
    logits, tricks = judge(net, position)
    odds = np.exp(np.maximum(logits - logits.max(axis=1, keepdims=True), -25))
    relative = np.concatenate([odds / odds.sum(axis=1, keepdims=True), tricks], axis=1)
    return np.take_along_axis(relative, _RELATIVE[position.to_move], axis=1)


def from_mover(forecasts: Floats, to_move: Ints) -> Floats:
    """Forecasts by fixed seats, turned to the critic's own order."""
    return np.take_along_axis(forecasts, _FIXED[to_move], axis=1)


def outcome(batch: Batch, bids: Ints) -> Floats:
    """The exact forecast for positions in which no choice is left."""
    while batch.tricks_left:
        batch = batch.play(lowest(batch.legal()))
    makers = (batch.won == bids) @ (1 << np.arange(3))
    return np.concatenate([np.eye(8)[makers], batch.won], axis=1, dtype=np.float32)
