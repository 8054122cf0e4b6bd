"""Deals among players of mixed skill, for the networks that read the table to learn from.

Real opponents are not Expert. A reader that had met only exact play would trust every card.
"""

import numpy as np

from sphinx_lessons.sphinx.networks import policy
from sphinx_lessons.sphinx.networks.layers import Layers
from sphinx_lessons.sphinx.networks.sieve import Play
from sphinx_lessons.sphinx.networks.tables import Tables
from sphinx_lessons.sphinx.simulation.masks import (
    Floats,
    Ints,
    gumbel,
    lowest,
    shuffled_threes,
    twelves,
    uniform,
)

# How far each kind of player misjudges an option, in points. All are equally common.
ERRORS = np.array([0.15, 0.15, 0.3, 0.6, 1.0, 1.6])


def _cards(net: Layers, bits: np.random.BitGenerator, tables: Tables, errors: Floats) -> Ints:
    allowed = tables.distinct_cards()
    cards, free = lowest(allowed), np.flatnonzero(np.bitwise_count(allowed) > 1)
    if len(free):
        values = policy.value_cards(net, tables.take(free), allowed[free])
        misjudged = values.points + errors[free][values.rows] * gumbel(bits, len(values.rows))
        worth = np.full((len(free), 36), -np.inf)
        worth[values.rows, values.cards] = misjudged
        cards[free] = worth.argmax(axis=1)
    return cards


def play(net: Layers, bits: np.random.BitGenerator, deals: int) -> list[Play]:
    """All 27 plays of some deals, with seat 0 leading."""
    dealt, trump = twelves(shuffled_threes(bits, deals)), np.arange(deals) % 5
    errors = ERRORS[(uniform(bits, 3 * deals) * len(ERRORS)).astype(np.intp)]
    values = policy.value_discards(net, dealt.ravel(), trump.repeat(3), np.arange(3 * deals) % 3)
    picks = (values.points + errors[:, None] * gumbel(bits, 3 * deals, 220)).argmax(axis=1)
    discards = values.discards[np.arange(3 * deals), picks].reshape(-1, 3)
    tables, story = Tables.start(dealt, discards, trump, 0 * trump), []
    while tables.batch.tricks_left:
        movers = tables.batch.places(tables.batch.to_move)
        story.append(Play(tables, _cards(net, bits, tables, errors[movers])))
        tables = tables.play(story[-1].cards)
    return story


def watchers(tables: Tables, bits: np.random.BitGenerator) -> Ints:
    """A seat at each table: the one to move, three times in five."""
    later = np.maximum(uniform(bits, len(tables)) * 5 - 2, 0).astype(np.intp)
    return (tables.batch.to_move + later) % 3
