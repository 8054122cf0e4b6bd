"""Deals in which South plays by rules, against two `Expert(samples=0)`."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from sphinx_lessons.cards import Suit
from sphinx_lessons.sphinx.explain.count import counted_discard
from sphinx_lessons.sphinx.networks import policy
from sphinx_lessons.sphinx.networks.deals_in_play import DealsInPlay
from sphinx_lessons.sphinx.networks.weights import trained
from sphinx_lessons.sphinx.rules.pack import cards_in, mask_of
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.simulation.batch import scores
from sphinx_lessons.sphinx.simulation.masks import (
    Ints,
    Masks,
    as_masks,
    lowest,
    shuffled_threes,
    twelves,
)
from training.tactics.novices import novice_discards
from training.tactics.sight import Sight

Player = Callable[[Sight], Ints]
_TRUMPS = (*Suit, None)


class Turn(NamedTuple):
    """One card at every table. `choosing` holds the rows in which South has a real choice."""

    tables: DealsInPlay
    choosing: Ints
    cards: Ints


def turns(tables: DealsInPlay, south: Player) -> Iterator[Turn]:
    while tables.batch.tricks_left:
        is_south, cards = tables.batch.to_move == 0, lowest(tables.batch.legal())
        if len(rows := np.flatnonzero(~is_south)):
            cards[rows] = policy.best_cards(trained("mixed"), tables.take(rows))
        if len(rows := np.flatnonzero(is_south)):
            cards[rows] = south(Sight(tables.take(rows)))
        has_choice = np.bitwise_count(tables.distinct_cards()) > 1
        yield Turn(tables, np.flatnonzero(is_south & has_choice), cards)
        tables = tables.play(cards)


def final_scores(tables: DealsInPlay, south: Player) -> Ints:
    """South's score at each table, once the deal has been played to its end."""
    *_, last = turns(tables, south)
    end = last.tables.play(last.cards)
    return scores(end.batch.won, end.bids)[:, 0]


class Deals(NamedTuple):
    dealt: Masks
    discards: Masks
    trump: Ints
    leader: Ints

    @classmethod
    def shuffled(cls, deals: int, seed: int) -> "Deals":
        """Every trump and leader in turn, with three Experts' discards."""
        numbers = np.arange(deals)
        dealt = twelves(shuffled_threes(np.random.PCG64(seed), deals))
        blank = cls(dealt, dealt, numbers % 5, numbers % 3)
        discards = [
            policy.best_discards(trained("mixed"), part.dealt, part.trump, part.leader)
            for part in blank.parts(48)
        ]
        return blank._replace(discards=np.concatenate(discards))

    def parts(self, size: int = 1000) -> Iterator["Deals"]:
        for start in range(0, len(self.dealt), size):
            yield Deals._make(column[start : start + size] for column in self)

    def bid_by_the_count(self) -> "Deals":
        views = (
            View.of_hand(cards_in(int(hand)), trump=_TRUMPS[trump])
            for hand, trump in zip(self.dealt[:, 0], self.trump, strict=True)
        )
        return self._discarding(as_masks([mask_of(counted_discard(view)) for view in views]))

    def bid_by_a_novice(self) -> "Deals":
        rng = np.random.default_rng(0)
        threes = [novice_discards(part.dealt[:, 0], part.trump, rng) for part in self.parts(150)]
        return self._discarding(np.concatenate(threes))

    def _discarding(self, souths: Masks) -> "Deals":
        return self._replace(discards=np.column_stack([souths, self.discards[:, 1:]]))

    def points(self, south: Player) -> Ints:
        """South's score in each deal."""
        return np.concatenate([final_scores(DealsInPlay.start(*p), south) for p in self.parts()])
