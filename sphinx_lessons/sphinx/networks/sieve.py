"""A second look at whole layouts: would the opponents have bid and played so, with those cards?

The belief network places one card at a time, so many of its hands do not suit their bids or
their play. Left in, those opponents fail too often, and the seat's own chance looks too good.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.networks import features, policy
from sphinx_lessons.sphinx.networks.bits import distinct
from sphinx_lessons.sphinx.networks.deals_in_play import DealsInPlay
from sphinx_lessons.sphinx.networks.layers import Layers, Values, conclude_discards, sum_up_discards
from sphinx_lessons.sphinx.simulation.masks import Floats, Ints, even_draws

# Four kinds of player, from exact to careless: the lead in points that makes a card e times as
# likely to be played, and the share of cards that are played at random.
_BLUR = np.array([0.25, 0.6, 1.2, 2.5], dtype=np.float32)
_SLIPS = np.array([0.02, 0.05, 0.05, 0.1], dtype=np.float32)

# The odds are taken at this power, since people play less like the networks than they expect.
_TRUST = 0.8

SHAPES = {
    "sieve.hand1": (154, 64),
    "sieve.hand2": (64, 32),
    "sieve.out": (32, 1),
}


class Play(NamedTuple):
    """An earlier moment: the tables, of which only the public part is read, and the next cards."""

    before: DealsInPlay
    cards: Ints


def _likelihoods(net: Layers, tables: DealsInPlay, played: Ints) -> Floats:
    """For each kind of player, the log of the chance that they play that card, or its equal."""
    allowed = tables.distinct_cards()
    result = np.zeros((len(tables), len(_BLUR)), dtype=np.float32)
    free = np.flatnonzero(np.bitwise_count(allowed) > 1)
    if len(free):
        values = policy.value_cards(net, tables.take(free), allowed[free])
        rows, starts = values.rows, np.searchsorted(values.rows, np.arange(len(free)))
        behind = values.points - np.maximum.reduceat(values.points, starts)[rows]
        odds = np.exp(behind[:, None] / _BLUR)
        taken = np.searchsorted(36 * rows + values.cards, 36 * rows[starts] + played[free], "right")
        chances = odds[taken - 1] / np.add.reduceat(odds, starts)
        result[free] = np.log(chances * (1 - _SLIPS) + _SLIPS / np.bincount(rows)[:, None])
    return result


def clues(
    net: Layers, layouts: DealsInPlay, rows: Ints, seats: Ints, story: Sequence[Play]
) -> Slices[Floats]:
    """Describe each opponent's hand in each layout, left then right, as the sieve reads it.

    `rows` gives each layout's table in the story, which runs from the first lead.
    """
    held = layouts.batch.hands | layouts.played
    fit = np.zeros((len(rows), 3, len(_BLUR)), dtype=np.float32)
    for before, cards in story:
        movers = before.batch.to_move[rows]
        theirs = np.flatnonzero(movers != seats)
        if len(theirs):
            # Only a player's own cards bear on the play, and many layouts give them the same.
            own = theirs, movers[theirs]
            firsts, kinds = distinct(rows[theirs], held[own], layouts.discards[own])
            some = theirs[firsts]
            then = before.take(rows[some])
            then = replace(
                then,
                batch=replace(then.batch, hands=held.take(some, axis=0) & ~then.played),
                discards=layouts.discards.take(some, axis=0),
                bids=layouts.bids.take(some, axis=0),
            )
            fit[own] += _likelihoods(net, then, cards[rows[some]]).take(kinds, axis=0)
            yield None
    leaders = story[0].before.batch.to_move[rows] if story else layouts.batch.to_move
    each, others = np.arange(len(rows)).repeat(2), (seats[:, None] + np.arange(1, 3)).ravel() % 3
    discards = layouts.discards[each, others]
    options = features.spellings(
        held[each, others] | discards,
        discards[:, None],
        layouts.batch.trump[each],
        (others - leaders[each]) % 3,
    )
    hand = sum_up_discards(net, options)
    stage = np.arange(9) < layouts.batch.tricks_left
    columns = hand, conclude_discards(net, hand), np.eye(10)[options.bids[:, 0]]
    plays = fit[each, others] / 3, np.tile(stage, (len(each), 1))
    return np.concatenate([*columns, *plays], axis=1, dtype=np.float32)


def judge(net: Layers, hands: Floats) -> Values:
    """Log odds, but for a constant, that each layout is the real one and not a drawn one."""
    hidden = net.dense("sieve.hand2", net.dense("sieve.hand1", net.constant(hands)))
    return net.linear("sieve.out", hidden).reshape(-1, 2).sum(1)


def log_odds(net: Layers, hands: Floats) -> Floats:
    """`judge`, as far as it is to be trusted."""
    odds: Floats = _TRUST * judge(net, hands).astype(np.float64)
    return odds


def keep(net: Layers, hands: Floats, samples: int, bits: np.random.BitGenerator) -> Ints:
    """Choose layouts in proportion to their odds. A very likely one may be kept several times."""
    odds = log_odds(net, hands)
    return even_draws(bits, np.exp(odds - odds.max())[None], samples).ravel()
