"""The strongest bot: networks trained by self-play, and a short look ahead at close calls."""

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.errors import whole_number
from sphinx_lessons.seeding import read_seed
from sphinx_lessons.slices import Slices, finish
from sphinx_lessons.sphinx.bots.base import cards_to_choose_from, hand_to_bid_with
from sphinx_lessons.sphinx.networks import lookahead
from sphinx_lessons.sphinx.networks.imagination import require_view
from sphinx_lessons.sphinx.networks.policy import CardValues
from sphinx_lessons.sphinx.networks.weights import Company
from sphinx_lessons.sphinx.rules.pack import PACK, cards_in
from sphinx_lessons.sphinx.rules.view import View

MAX_SAMPLES = 10_000
_MOST_TRIED = 4
# Real opponents are not quite the networks, so the look-ahead never wholly replaces their opinion.
_OPINION_WEIGHT = 30


def _reach(tricks_left: int) -> tuple[float, int]:
    """How many points behind the network's favourite a card is still tried, and how many tricks.

    Looking ahead costs most early in a deal, and overturns the network most often late in it.
    """
    if tricks_left > 7:
        return 1.0, 2
    return (1.75, 3) if tricks_left > lookahead.ENDING_TRICKS else (2.25, tricks_left)


class Expert:
    """Plays for points: its own bid first, and the others' bids when wrecking them pays.

    At a close call it tries the likeliest cards on `samples` layouts that fit what it has
    seen. With `samples=0` it trusts the network alone, which is quicker and a little weaker.
    It expects mixed company, unless it is `wary`: then it takes both opponents for experts.
    """

    def __init__(self, seed: int | None = 0, *, samples: int = 48, wary: bool = False) -> None:
        self.seed = read_seed(seed)
        self.samples = whole_number(samples, "The number of samples", 0, MAX_SAMPLES)
        self.wary = bool(wary)

    @property
    def _company(self) -> Company:
        return "strong" if self.wary else "mixed"

    def discard(self, view: View) -> Cards:
        require_view(view)
        hand_to_bid_with(view)
        opinion = lookahead.discard_opinion(view, self._company)
        return cards_in(int(opinion.discards[opinion.points.argmax()]))

    def play(self, view: View) -> Card:
        return finish(self.playing(view))

    def playing(self, view: View) -> Slices[Card]:
        """`play` in slices."""
        require_view(view)
        legal = cards_to_choose_from(view)
        if len(legal) == 1:
            return legal[0]
        opinion = lookahead.card_opinion(view, self._company)
        order = (-opinion.preference).argsort(kind="stable")[:_MOST_TRIED]
        margin, tricks = _reach(view.tricks_left)
        close = order[opinion.points[order] > opinion.points[order[0]] - margin]
        if len(close) == 1 or not self.samples:
            return PACK[int(opinion.cards[order[0]])]
        shortlist = CardValues._make(column[close] for column in opinion)
        trial = yield from lookahead.trying(
            view, shortlist, self.samples, self.seed, tricks, self._company
        )
        points = trial._replace(opinion_weight=_OPINION_WEIGHT).points
        return PACK[int(shortlist.cards[points.argmax()])]

    def __repr__(self) -> str:
        return f"Expert(seed={self.seed}, samples={self.samples}, wary={self.wary})"
