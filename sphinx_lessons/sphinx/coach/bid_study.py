"""The study of a bid."""

from collections.abc import Sequence

import numpy as np

from sphinx_lessons.cards import Cards
from sphinx_lessons.slices import Slices, finish
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.coach.discard_reasons import discard_merit
from sphinx_lessons.sphinx.coach.faults import fault_in
from sphinx_lessons.sphinx.coach.option import Option
from sphinx_lessons.sphinx.coach.outcomes import Layouts, Outcomes
from sphinx_lessons.sphinx.coach.study import Diagnosis, Study
from sphinx_lessons.sphinx.networks.imagination import bits_for
from sphinx_lessons.sphinx.networks.rollouts import Opening, dealing_round, trying_discards
from sphinx_lessons.sphinx.rules.deal import Move
from sphinx_lessons.sphinx.rules.pack import mask_of
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.simulation.masks import as_masks

_BID_LAYOUTS = 72
_TEMPTING_BID = 1.5  # A worse bid is set beside the best only if it costs this much.


class BidStudy(Study):
    """A network values the discards, so one is played out only when it is asked about."""

    def __init__(self, view: View, seed: int) -> None:
        super().__init__(view)
        self._seed = seed
        self._opening: Opening | None = None
        self._outcomes: dict[Move, Outcomes] = {}

    def played(self, moves: Sequence[Move]) -> list[Outcomes]:
        finish(self._playing(moves))
        return [self._outcomes[move] for move in moves]

    def _playing(self, moves: Sequence[Move]) -> Slices[None]:
        threes = [move for move in moves if isinstance(move, Cards) and move not in self._outcomes]
        if not threes:
            return
        if self._opening is None:
            bits = bits_for(self.view, self._seed)
            self._opening = yield from dealing_round(self.view, _BID_LAYOUTS, bits)
        masks = as_masks(list(map(mask_of, threes)))
        deals = yield from trying_discards(self.view.seat, masks, self._opening)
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
        merit = discard_merit(contrast)
        return Diagnosis(contrast, merit, fault_in(contrast))

    def temptation(self, option: Option) -> Option | None:
        """Spelling the bid with the lowest cards, as beginners do; or else the next bid."""
        assert isinstance(option.move, Cards)
        three, hand = option.move, self.view.hand
        lowest = Cards(
            hand.of(c.suit)[len(Cards(three[:at]).of(c.suit))] for at, c in enumerate(three)
        )
        by_bid = {each.bid: each for each in reversed(self.options)}
        neighbours = [each for each in by_bid.values() if abs(each.bid - option.bid) == 1]
        rivals = [each for each in self.options if each.move == lowest]
        rivals += sorted(neighbours, key=lambda each: each.cost)
        return next((each for each in rivals if each.cost >= option.cost + _TEMPTING_BID), None)
