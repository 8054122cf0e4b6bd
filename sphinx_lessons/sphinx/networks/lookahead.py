"""Valuing the moves of one view: the networks' opinion, checked by playing the cards out."""

from typing import NamedTuple

import numpy as np

from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.networks import policy, viewpoint
from sphinx_lessons.sphinx.networks.policy import CardValues, DiscardValues
from sphinx_lessons.sphinx.networks.rollouts import playing_out
from sphinx_lessons.sphinx.networks.weights import trained
from sphinx_lessons.sphinx.rules.pack import mask_of
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.simulation.batch import scores
from sphinx_lessons.sphinx.simulation.masks import (
    Flags,
    Floats,
    Ints,
    as_masks,
    trump_number,
    unpack,
)

# The network's opinion of a card counts for as much as this many layouts played out.
OPINION_WEIGHT = 60


class Trial(NamedTuple):
    """Some cards, each played out on the same layouts. Arrays run by card, layout, then seat."""

    opinion: CardValues
    seat: int
    won: Ints
    bids: Ints
    takes_trick: Flags

    @property
    def samples(self) -> int:
        return int(self.won.shape[1])

    @property
    def made(self) -> Flags:
        made: Flags = self.won == self.bids
        return made

    @property
    def scores(self) -> Ints:
        return scores(self.won, self.bids)[:, :, self.seat]

    @property
    def chance(self) -> Floats:
        return self._blend(self.opinion.chance, self.made[:, :, self.seat])

    @property
    def points(self) -> Floats:
        return self._blend(self.opinion.points, self.scores)

    def noise(self, best: int) -> Floats:
        """The standard error of each card's gap in points to card number `best`."""
        gaps = self.scores - self.scores[best]
        # One imagined upset of ten points keeps a run of equal results from looking exact.
        variance = gaps.var(axis=1) + 100 / self.samples
        errors: Floats = np.sqrt(variance / (self.samples + OPINION_WEIGHT))
        return errors

    def _blend(self, opinion: Floats, results: Ints | Flags) -> Floats:
        total: Floats = OPINION_WEIGHT * opinion + results.sum(axis=1)
        return total / (OPINION_WEIGHT + self.samples)


def card_opinion(view: View) -> CardValues:
    """The network's opinion of each legal card, one from each run of equals."""
    table = viewpoint.table_of(view)
    return policy.value_cards(trained(), table, table.distinct_cards())


def trying(view: View, opinion: CardValues, samples: int, seed: int | None) -> Slices[Trial]:
    """Play each card of `opinion` out on `samples` layouts."""
    tables = viewpoint.imagine(view, samples, viewpoint.bits_for(view, seed))
    yield None
    copies = tables.take(np.tile(np.arange(samples), len(opinion.cards)))
    end = yield from playing_out(copies, opinion.cards.repeat(samples))
    takes_trick = (end.winners[:, 0] == view.seat).reshape(-1, samples)
    return Trial(opinion, view.seat, end.won.reshape(-1, samples, 3), tables.bids, takes_trick)


def discard_opinion(view: View) -> DiscardValues:
    """The network's opinion of the 220 discards of the hand that the view was dealt."""
    dealt = as_masks([mask_of((*view.hand, *view.discards))])
    setting = np.array([[trump_number(view.trump)], [(view.seat - view.leader) % 3]], dtype=np.intp)
    (discards,), (chance,), (points,) = policy.value_discards(trained(), dealt, *setting)
    # Discards that differ only by touching cards are the same choice, so they share one value.
    held = unpack(dealt)[0].astype(np.bool_)
    run = np.cumsum(held & ~(np.roll(held, 1) & (np.arange(36) % 9 > 0)))
    alike = np.unique(unpack(discards) @ 4**run, return_inverse=True)[1]
    chance, points = (
        (np.bincount(alike, values) / np.bincount(alike))[alike] for values in (chance, points)
    )
    return DiscardValues(discards, chance, points)
