"""The study of a bid."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from sphinx_lessons.cards import Cards
from sphinx_lessons.slices import Slices, finish
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.coach.discard_reasons import diagnose_discard
from sphinx_lessons.sphinx.coach.option import Option
from sphinx_lessons.sphinx.coach.outcomes import Layouts, Outcomes
from sphinx_lessons.sphinx.coach.steering import Steering, steering_of
from sphinx_lessons.sphinx.coach.study import Diagnosis, Study
from sphinx_lessons.sphinx.explain.count import (
    count_needed,
    counted_discard,
    hand_count,
    most_kept,
)
from sphinx_lessons.sphinx.networks.imagination import bits_for
from sphinx_lessons.sphinx.networks.rollouts import Opening, dealing_round, trying_discards
from sphinx_lessons.sphinx.networks.stakes import after_bids
from sphinx_lessons.sphinx.rules.deal import Move
from sphinx_lessons.sphinx.rules.pack import mask_of
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.simulation.masks import as_masks

_BID_LAYOUTS = 72
_WORTH_DEPARTING = 1.0  # points. Any closer, and the count is as good as the best.


class BidStudy(Study):
    """A network values the discards, so one is played out only when it is asked about."""

    def __init__(self, view: View, seed: int) -> None:
        super().__init__(view)
        self._seed = seed
        self._opening: Opening | None = None
        self._steering: dict[Cards, Steering] = {}
        self._outcomes: dict[Move, Outcomes] = {}

    def played(self, moves: Sequence[Move]) -> list[Outcomes]:
        finish(self._playing(moves))
        return [self._outcomes[move] for move in moves]

    def _playing(self, moves: Sequence[Move]) -> Slices[None]:
        threes = [move for move in moves if isinstance(move, Cards) and move not in self._outcomes]
        if not threes:
            return
        opening = yield from self._dealing()
        masks = as_masks(list(map(mask_of, threes)))
        deals = yield from trying_discards(self.view.seat, masks, opening)
        weights = np.full(_BID_LAYOUTS, 1 / _BID_LAYOUTS)
        for number, three in enumerate(threes):
            rows = slice(number * _BID_LAYOUTS, (number + 1) * _BID_LAYOUTS)
            discards = deals.discards[rows]
            layouts = Layouts(deals.dealt[rows] & ~discards, discards, deals.bids[rows], weights)
            cards = deals.cards[rows].astype(np.int8).reshape(_BID_LAYOUTS, -1, 3)
            winners = deals.winners[rows].astype(np.int8)
            self._outcomes[three] = Outcomes(self.view, three, layouts, cards, winners)

    def _comparing(self, better: Option, worse: Option) -> Slices[Diagnosis]:
        moves = better.move, worse.move
        yield from self._playing(moves)
        contrast = Contrast(better, worse, *(each.as_told() for each in self.played(moves)))
        return diagnose_discard(contrast)

    @cached_property
    def counted(self) -> Option:
        """What the lessons' count lays down."""
        three = counted_discard(self.view)
        return next(each for each in self.options if each.move == three)

    def match_chance_of(self, seat: int, option: Option) -> float:
        chance, points = np.array([option.chance]), np.array([option.points])
        return float(after_bids(self.view, np.array([option.bid]), chance, points, seat)[0])

    def temptation(self, option: Option) -> Option | None:
        rival = self.rival_by_count(option)
        return rival if rival.cost >= option.cost + _WORTH_DEPARTING else None

    def rival_by_count(self, option: Option) -> Option:
        """What a player who counts would ask about: the next bid that way, or their own discard."""
        view, bid, counted = self.view, option.bid, self.counted
        assert isinstance(option.move, Cards)
        count = hand_count(view.hand.without(option.move), view.trump)
        asked = counted.bid
        if counted.bid < bid and count < count_needed(bid):
            asked = max(each.bid for each in self.options if each.bid < bid)
        elif counted.bid <= bid and count >= (needed := count_needed(bid + 1)):
            asked = bid + 1 if bid and (most_kept(view, bid + 1) or 0) >= needed else asked
        return counted if asked == counted.bid else next(o for o in self.options if o.bid == asked)

    def steering(self, three: Cards) -> Slices[Steering]:
        if three not in self._steering:
            layouts = yield from self._dealing()
            self._steering[three] = yield from steering_of(self.view.seat, three, layouts)
        return self._steering[three]

    def _dealing(self) -> Slices[Opening]:
        if self._opening is None:
            bits = bits_for(self.view, self._seed)
            self._opening = yield from dealing_round(self.view, _BID_LAYOUTS, bits)
        return self._opening
