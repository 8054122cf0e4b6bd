"""A player who follows the course's tactics card to the letter, and knows nothing else.

The numbers in the comments are the card's rules, in `course/tactics_card.py`.
"""

from itertools import combinations

from sphinx_lessons.cards import ACE, JACK, KING, Card, Cards, Suit
from sphinx_lessons.sphinx.bots.base import cards_to_choose_from, hand_to_bid_with
from sphinx_lessons.sphinx.bots.novice import standing
from sphinx_lessons.sphinx.rules.view import View

_SUITS = tuple(Suit)
_MIDDLING = range(9, ACE)
_LOW_LEAD = 6


def count_tricks(hand: Cards, trump: Suit | None) -> float:
    """Rules 1 and 2: the tricks that nine cards are worth."""
    if trump is None:
        return sum({ACE: 1, KING: 0.5}.get(card.rank, 0) for card in hand)
    trumps = hand.of(trump)
    ranks = sum(1.5 if c.rank >= KING else 1 if c.rank >= JACK else 0.5 for c in trumps)
    side = sum(card.rank >= KING and card.suit is not trump for card in hand)
    return ranks + (max(0, len(trumps) - 3) + side) / 2


class CardFollower:
    """Its results are the evidence that the card is worth taking to the pub."""

    def __repr__(self) -> str:
        return "CardFollower()"

    def discard(self, view: View) -> Cards:
        hand, trump = hand_to_bid_with(view), view.trump

        def faults(three: tuple[Card, ...]) -> tuple[float, int]:
            kept = hand.without(three)
            misfit = abs(count_tricks(kept, trump) - sum(card.suit.value for card in three))  # 3
            middling = sum(card.rank in _MIDDLING and card.suit is not trump for card in kept)
            voids = sum(not kept.of(suit) for suit in _SUITS if trump not in (suit, None))
            return 2 * misfit + middling - voids, -sum(card.rank for card in three)  # 4

        return Cards(min(combinations(hand, 3), key=faults))

    def play(self, view: View) -> Card:
        trick, trump, needed = view.trick, view.trump, view.tricks_needed
        legal = sorted(cards_to_choose_from(view), key=lambda c: (c.suit is trump, c.rank))
        if not trick.cards:
            if needed == 0:
                return min(legal, key=lambda card: standing(card, view))  # 9
            side = [card for card in legal if card.suit is not trump]
            return (side or legal)[-1]  # 6
        winners = [card for card in legal if trick.would_lead(card)]
        losers = [card for card in legal if card not in winners]
        is_last, is_lost = len(trick.cards) == 2, not 0 <= needed <= view.tricks_left
        low_lead_is_winning = trick.winner == trick.leader and trick.cards[0].rank <= _LOW_LEAD
        if needed == 0:
            return losers[-1] if losers else winners[-1 if is_last else 0]  # 8
        if is_lost and low_lead_is_winning and losers:
            return losers[-1]  # 10
        if winners:
            return winners[0 if is_last or winners[0].suit is not trick.led else -1]  # 5
        spare = [card for card in losers if card.suit is trick.led and standing(card, view) < 1]
        return spare[-1] if spare else losers[0]  # 7
