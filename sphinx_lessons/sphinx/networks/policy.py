"""How the networks discard and play when they do not look ahead."""

from typing import NamedTuple

import numpy as np

from sphinx_lessons.sphinx.networks import features
from sphinx_lessons.sphinx.networks.deals_in_play import DealsInPlay
from sphinx_lessons.sphinx.networks.layers import (
    Layers,
    judge_cards,
    judge_discards,
    outlook,
    understand,
)
from sphinx_lessons.sphinx.simulation.masks import Floats, Ints, Masks, lowest

_HANDS_AT_ONCE = 16  # More would overflow the processor's cache.


class CardValues(NamedTuple):
    """The network's opinion of some cards. It plays the one with the highest `preference`."""

    rows: Ints
    cards: Ints
    chance: Floats
    points: Floats
    preference: Floats


class DiscardValues(NamedTuple):
    """The network's opinion of the 220 discards from each hand."""

    discards: Masks
    chance: Floats
    points: Floats


def value_discards(net: Layers, dealt: Masks, trump: Ints, turn: Ints) -> DiscardValues:
    """Value every discard. `turn` is 0 for the leader's hand, then 1 and 2."""
    discards, values = features.all_discards(dealt), []
    for start in range(0, len(dealt), _HANDS_AT_ONCE):
        part = slice(start, start + _HANDS_AT_ONCE)
        options = features.spellings(dealt[part], discards[part], trump[part], turn[part])
        values.append(outlook(net, judge_discards(net, options), options.bids.ravel()))
    both: Floats = np.concatenate(values, axis=1).reshape(2, -1, 220)
    return DiscardValues(discards, both[0], both[1])


def value_chosen_discards(
    net: Layers, dealt: Masks, threes: Masks, trump: Ints, turn: Ints
) -> Floats:
    """The points to expect from one discard of each hand."""
    options = features.spellings(dealt, threes[:, None], trump, turn)
    points: Floats = outlook(net, judge_discards(net, options), options.bids.ravel())[1]
    return points


def favourite_discards(net: Layers, dealt: Masks, trump: Ints, turn: Ints) -> Masks:
    """The discard that each hand is best off with."""
    values = value_discards(net, dealt, trump, turn)
    best = values.points.argmax(axis=1)
    return np.take_along_axis(values.discards, best[:, None], axis=1).ravel()


def best_discards(net: Layers, dealt: Masks, trump: Ints, leader: Ints) -> Masks:
    """The discards of all three seats, for each row of three hands."""
    turns = (np.arange(3) - leader[:, None]) % 3
    return favourite_discards(net, dealt.ravel(), trump.repeat(3), turns.ravel()).reshape(-1, 3)


def value_cards(net: Layers, tables: DealsInPlay, allowed: Masks) -> CardValues:
    """Value the allowed cards of the seat to move at each table."""
    movers, options = tables.batch.to_move, features.choices(tables, allowed)
    judged = judge_cards(net, *understand(net, features.sight(tables, movers)), options)
    bids = tables.bids.take(tables.batch.places(movers))[options.rows]
    chance, points = outlook(net, judged, bids)
    return CardValues(options.rows, options.cards, chance, points, points + judged[:, 3])


def best_cards(net: Layers, tables: DealsInPlay) -> Ints:
    """The card that the seat to move plays at each table."""
    if tables.batch.tricks_left == 1:
        return lowest(tables.batch.legal())
    allowed = tables.distinct_cards()
    cards, free = lowest(allowed), np.flatnonzero(np.bitwise_count(allowed) > 1)
    if len(free):
        values = value_cards(net, tables.take(free), allowed[free])
        preference = np.full((len(free), 36), -np.inf, dtype=np.float32)
        preference[values.rows, values.cards] = values.preference
        cards[free] = preference.argmax(axis=1)
    return cards
