"""The strongest bot: networks trained by self-play, and a short look ahead at close calls."""

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.errors import whole_number
from sphinx_lessons.seeding import read_seed
from sphinx_lessons.slices import Slices, finish
from sphinx_lessons.sphinx.bots.base import cards_to_choose_from, hand_to_bid_with
from sphinx_lessons.sphinx.networks import lookahead, stakes
from sphinx_lessons.sphinx.networks.imagination import require_view
from sphinx_lessons.sphinx.networks.policy import CardValues
from sphinx_lessons.sphinx.networks.weights import Company
from sphinx_lessons.sphinx.rules.match_odds import chances_before
from sphinx_lessons.sphinx.rules.pack import PACK, cards_in
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.simulation.masks import bids_of

MAX_SAMPLES = 10_000
_MOST_TRIED = 4
# Real opponents are not quite the networks, so the look-ahead never wholly replaces their opinion.
_OPINION_WEIGHT = 30
_ALL_BUT_DECIDED = 0.01
_CLOSE_FINISH_EFFORT = 3  # A match won or lost is a noisier measure of a card than its points.


def _reach(tricks_left: int) -> tuple[float, int]:
    """How many points behind the network's favourite a card is still tried, and how many tricks.

    Looking ahead costs most early in a deal, and overturns the network most often late in it.
    """
    if tricks_left > 7:
        return 1.0, 2
    return (1.75, 3) if tricks_left > lookahead.ENDING_TRICKS else (2.25, tricks_left)


def _is_close_finish(view: View) -> bool:
    """Whether this is the last deal, and the seat may still win the match or lose it."""
    if not view.score or view.score.deals_left:
        return False
    chance = chances_before(view.score, view.trump)[view.seat]
    return min(chance, 1 - chance) > _ALL_BUT_DECIDED


class Expert:
    """Plays for points: its own bid first, and the others' bids when wrecking them pays.

    Where its view has the score, it plays the last deals of a match to win the match.

    At a close call it tries the likeliest cards on `samples` layouts that fit what it has
    seen, and on three times as many in the last deal of a close match.
    With `samples=0` it trusts the network alone, which is quicker and a little weaker.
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
        threes, chance, worth = opinion
        if stakes.is_at_stake(view):
            chances = stakes.after_bids(view, bids_of(threes), chance, worth, view.seat)
            worth = stakes.Stakes.of(view, chances).worth(worth, chances)
        return cards_in(int(threes[worth.argmax()]))

    def play(self, view: View) -> Card:
        return finish(self.playing(view))

    def playing(self, view: View) -> Slices[Card]:
        """`play` in slices."""
        require_view(view)
        legal = cards_to_choose_from(view)
        if len(legal) == 1:
            return legal[0]
        opinion = lookahead.card_opinion(view, self._company)
        preferred = (-opinion.preference).argsort(kind="stable")
        order = preferred[:_MOST_TRIED]
        margin, tricks = _reach(view.tricks_left)
        close = order[opinion.points[order] > opinion.points[order[0]] - margin]
        trust, samples = _OPINION_WEIGHT, self.samples
        if _is_close_finish(view):  # The card that wins the match may be the worst for points.
            close = preferred
            tricks, trust = view.tricks_left, lookahead.opinion_weight(view)
            samples *= _CLOSE_FINISH_EFFORT
        if len(close) == 1 or not self.samples:
            return PACK[int(opinion.cards[order[0]])]
        shortlist = CardValues._make(column[close] for column in opinion)
        trial = yield from lookahead.trying(
            view, shortlist, samples, self.seed, tricks, self._company
        )
        worth = trial._replace(opinion_weight=trust).points
        if stakes.is_at_stake(view):
            layouts = stakes.on_layouts(view, trial, view.seat)
            chances = stakes.after_cards(view, trial, layouts, worth)
            worth = stakes.Stakes.of(view, chances).worth(worth, chances)
        return PACK[int(shortlist.cards[worth.argmax()])]

    def __repr__(self) -> str:
        return f"Expert(seed={self.seed}, samples={self.samples}, wary={self.wary})"
