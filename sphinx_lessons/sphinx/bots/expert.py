"""The strongest bot: networks trained by self-play, and a short look ahead at close calls."""

from typing import NamedTuple

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.errors import whole_number
from sphinx_lessons.seeding import settle
from sphinx_lessons.slices import Slices, finish
from sphinx_lessons.sphinx.bots.base import cards_to_choose_from, hand_to_bid_with
from sphinx_lessons.sphinx.networks import lookahead
from sphinx_lessons.sphinx.networks.policy import CardValues
from sphinx_lessons.sphinx.networks.viewpoint import require_view
from sphinx_lessons.sphinx.rules.pack import PACK, cards_in
from sphinx_lessons.sphinx.rules.view import View

MAX_SAMPLES = 10_000
_MOST_TRIED = 4


class _Reach(NamedTuple):
    margin: float  # A card is tried if it is within so many points of the network's favourite.
    tricks: int
    thinning: int  # The number of layouts is divided by this.


def _reach(tricks_left: int) -> _Reach:
    """Looking ahead costs most early in a deal, and overturns the network most often late in it."""
    if tricks_left > 7:
        return _Reach(margin=1.0, tricks=2, thinning=3)
    if tricks_left > 5:
        return _Reach(margin=2.0, tricks=3, thinning=1)
    return _Reach(margin=3.5, tricks=4, thinning=1)


class Expert:
    """Plays for points: its own bid first, and the others' bids when wrecking them pays.

    At a close call it tries the likeliest cards on up to `samples` layouts that fit what it has
    seen. With `samples=0` it trusts the network alone, which is quicker and a little weaker.
    """

    def __init__(self, seed: int | None = 0, *, samples: int = 192) -> None:
        self.seed = settle(seed)
        self.samples = whole_number(samples, "The number of samples", 0, MAX_SAMPLES)

    def discard(self, view: View) -> Cards:
        require_view(view)
        hand_to_bid_with(view)
        opinion = lookahead.discard_opinion(view)
        return cards_in(int(opinion.discards[opinion.points.argmax()]))

    def play(self, view: View) -> Card:
        return finish(self.playing(view))

    def playing(self, view: View) -> Slices[Card]:
        """`play` in slices."""
        require_view(view)
        legal = cards_to_choose_from(view)
        if len(legal) == 1:
            return legal[0]
        opinion = lookahead.card_opinion(view)
        order = (-opinion.preference).argsort(kind="stable")[:_MOST_TRIED]
        margin, tricks, thinning = _reach(view.tricks_left)
        close = order[opinion.points[order] > opinion.points[order[0]] - margin]
        if len(close) == 1 or not self.samples:
            return PACK[int(opinion.cards[order[0]])]
        shortlist = CardValues._make(column[close] for column in opinion)
        layouts = max(self.samples // thinning, 1)
        trial = yield from lookahead.trying(view, shortlist, layouts, self.seed, tricks)
        return PACK[int(shortlist.cards[trial.points.argmax()])]

    def __repr__(self) -> str:
        return f"Expert(seed={self.seed}, samples={self.samples})"
