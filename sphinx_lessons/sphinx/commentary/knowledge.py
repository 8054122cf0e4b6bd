"""What a commentator may speak of: one seat's view, or every card face up."""

from collections.abc import Mapping
from dataclasses import dataclass

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.sphinx.rules.bidding import bid_of
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.seats import SEATS, clockwise_from
from sphinx_lessons.sphinx.rules.view import View


@dataclass(frozen=True)
class Knowledge:
    """The mappings hold only the seats whose cards the commentator sees."""

    table: View  # only its public parts are read
    hands: Mapping[int, Cards]
    discards: Mapping[int, Cards]
    bids: Mapping[int, int]
    rivals: Mapping[int, Cards]  # the cards that the seat's opponents may hold

    @classmethod
    def of(cls, state: View | Deal) -> "Knowledge":
        if isinstance(state, View):
            seat, (left, right) = state.seat, state.opponents
            dead = state.voids[left] & state.voids[right]
            return cls(
                state,
                {seat: state.hand},
                {seat: state.discards},
                {} if state.bid is None else {seat: state.bid},
                {seat: Cards(card for card in state.unseen if card.suit not in dead)},
            )
        return cls(
            state.view(0),
            dict(enumerate(state.hands)),
            dict(enumerate(state.discards)),
            {seat: bid_of(three) for seat, three in enumerate(state.discards) if three},
            {
                seat: Cards(c for other in clockwise_from(seat)[1:] for c in state.hands[other])
                for seat in SEATS
            },
        )

    def needed(self, seat: int) -> int | None:
        return self.bids[seat] - self.table.tricks_won[seat] if seat in self.bids else None

    def above(self, seat: int, card: Card) -> int:
        """How many rival cards of its suit beat a card."""
        return sum(rival.rank > card.rank for rival in self.rivals[seat].of(card.suit))

    def below(self, seat: int, card: Card) -> int:
        return len(self.rivals[seat].of(card.suit)) - self.above(seat, card)
