"""What a person at the table can tell at a glance, for many deals at once."""

from functools import cached_property

import numpy as np

from sphinx_lessons.sphinx.networks.deals_in_play import DealsInPlay
from sphinx_lessons.sphinx.simulation.masks import (
    CARD_BITS,
    ONE,
    SUIT_BITS,
    SUIT_OF,
    Flags,
    Masks,
    count,
)

EACH_SUIT = sum(1 << 9 * suit for suit in range(4))
_STAYS_IN_SUIT = {step: np.uint64((511 >> step) * EACH_SUIT) for step in (1, 2, 4, 8)}


def ranks(lowest: int, highest: int) -> np.uint64:
    return np.uint64(sum(1 << rank - 6 for rank in range(lowest, highest + 1)) * EACH_SUIT)


def at_or_below(cards: Masks) -> Masks:
    for step, stays in _STAYS_IN_SUIT.items():
        cards = cards | cards >> np.uint64(step) & stays
    return cards


class Sight:
    """What the seat to move knows at each table."""

    def __init__(self, tables: DealsInPlay) -> None:
        batch = tables.batch
        place = batch.places(batch.to_move)
        self.on_table, self.left, self.trump = batch.on_table, batch.tricks_left, batch.trump
        self.hand, self.trumps = batch.hands.take(place), SUIT_BITS[batch.trump]
        self.legal, self.best = batch.legal(), batch.best
        self.unseen = tables.live(batch.to_move) & ~self.hand
        self.follows: Flags = self.legal & SUIT_BITS[batch.led] != 0
        self.need = tables.bids.take(place) - batch.won.take(place)
        # With its bid lost, the card plays for every trick.
        self.wanted = np.where(self.need < 0, self.left, np.minimum(self.need, self.left))
        self.trumps_held = count(self.hand & self.trumps)

    @cached_property
    def winning(self) -> Masks:
        """The cards that beat all those on the table."""
        best = CARD_BITS[self.best]
        higher = SUIT_BITS[SUIT_OF[self.best]] & ~(best | best - ONE)
        winning: Masks = higher | self.trumps * (best & self.trumps == 0)
        return winning

    @cached_property
    def top(self) -> Masks:
        """The cards with nothing above them that is unseen, or is winning this trick."""
        rivals = self.unseen | CARD_BITS[self.best] if self.on_table else self.unseen
        return ~at_or_below(rivals)
