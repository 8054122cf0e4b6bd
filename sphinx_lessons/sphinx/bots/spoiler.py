"""A player who bids low when it can, and leaves the others with tricks that they do not want."""

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.sphinx.bots.novice import Novice, best_fits, weakest_first
from sphinx_lessons.sphinx.rules.bidding import bid_of
from sphinx_lessons.sphinx.rules.view import View

_LOW_BID = 1
_USUAL_BID = 3


class Spoiler(Novice):
    """The others count on it to take its share of the tricks, and it does not."""

    def discard(self, view: View) -> Cards:
        options = best_fits(view, self.seed)
        # The best fit among bids of none and one, or else among the lowest that it can spell.
        return min(options, key=lambda three: max(bid_of(three), _LOW_BID))

    def play(self, view: View) -> Card:
        if 0 <= view.tricks_needed <= view.tricks_left:
            return super().play(view)
        # With its own bid lost, it plays against the others and for nothing else.
        legal, trick = weakest_first(view), view.trick
        if not trick.cards:
            return legal[0]
        winners = [card for card in legal if trick.would_lead(card)]
        losers = [card for card in legal if card not in winners]
        is_probably_full = view.tricks_won[trick.winner] >= _USUAL_BID
        steals = not is_probably_full and view.tricks_left <= _USUAL_BID
        return winners[0] if winners and (steals or not losers) else losers[-1]
