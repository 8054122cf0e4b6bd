"""How far a hand can be steered: the same nine cards, played for each number of tricks in turn."""

from typing import NamedTuple

import numpy as np

from sphinx_lessons.cards import Cards
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.networks.deals_in_play import DealsInPlay
from sphinx_lessons.sphinx.networks.rollouts import Opening, playing_out
from sphinx_lessons.sphinx.rules.bidding import BIDS, bid_of
from sphinx_lessons.sphinx.rules.pack import mask_of

_LAYOUTS, _REACH = 36, 2
_WITHIN_REACH = 0.4


class Steering(NamedTuple):
    """The fewest tricks that nine cards can often be held to, and the most that they can take."""

    fewest: int
    most: int

    def __str__(self) -> str:
        if self.fewest == self.most:
            return f"These nine cards are hard to steer to any number but {self.most}."
        return f"These nine cards can be steered from {self.fewest} up to {self.most} tricks."


def steering_of(seat: int, three: Cards, layouts: Opening) -> Slices[Steering]:
    aims = np.array([aim for aim in BIDS if abs(aim - bid_of(three)) <= _REACH], dtype=np.intp)
    start = Opening._make(part[np.tile(np.arange(_LAYOUTS), len(aims))] for part in layouts)
    start.discards[:, seat] = mask_of(three)
    tables = DealsInPlay.start(*start)
    tables.bids[:, seat] = aims.repeat(_LAYOUTS)
    end = yield from playing_out(tables)
    hits = (end.won[:, seat] == tables.bids[:, seat]).reshape(len(aims), -1).mean(axis=1)
    reached = aims[hits >= min(_WITHIN_REACH, hits.max())]
    return Steering(int(reached.min()), int(reached.max()))
