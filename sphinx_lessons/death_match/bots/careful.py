"""A bot that trusts only the cards that it stole."""

from collections import Counter
from collections.abc import Sequence

from sphinx_lessons.cards import Card
from sphinx_lessons.death_match.bots.base import SeededBot
from sphinx_lessons.death_match.rules.sets import OF_A_KIND, OF_A_SUIT, goals_met
from sphinx_lessons.death_match.rules.view import View

_GIVES_WAY = 0.5  # after a clash; two players who never give way would clash for ever


def best_to_collect(known: Sequence[Card], on_offer: Sequence[Card]) -> list[Card]:
    """The cards that leave a hand fewest steals from a set which can still be completed."""
    ranks, suits = Counter(c.rank for c in known), Counter(c.suit.value for c in known)
    ranks_left = Counter(card.rank for card in on_offer)
    suits_left = Counter(card.suit.value for card in on_offer)

    def steals_to_go(card: Card) -> tuple[int, int]:
        by_rank, by_suit = OF_A_KIND - ranks[card.rank], OF_A_SUIT - suits[card.suit.value]
        by_rank = by_rank if by_rank <= ranks_left[card.rank] else 9
        by_suit = by_suit if by_suit <= suits_left[card.suit.value] else 9
        return min(by_rank, by_suit), max(by_rank, by_suit)

    distances = list(map(steals_to_go, on_offer))
    least = min(distances, default=None)
    return [card for card, distance in zip(on_offer, distances, strict=True) if distance == least]


class Careful(SeededBot):
    """Collects towards a set, and declares only when it has stolen every card of one."""

    def declares(self, view: View) -> bool:
        return bool(goals_met(view.known))

    def signal(self, view: View) -> int:
        if self._is_restless(view):
            return self._any_card(view)
        dice, on_offer = self._dice(view, "collect"), view.circle
        if view.history and dice.fraction() < _GIVES_WAY:
            last = view.history[-1]
            fought_over = [last.card_named(s) for s in last.steals if s.seat == view.seat]
            on_offer = on_offer.without(card for card in fought_over if card)
        wanted = best_to_collect(view.known, on_offer)
        return view.circle.index(dice.choice(wanted)) + 1 if wanted else 0
