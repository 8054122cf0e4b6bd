"""What a commentator may speak of: one seat's view, or every card face up."""

from collections.abc import Mapping
from dataclasses import dataclass

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.pack import TRICKS
from sphinx_lessons.sphinx.rules.public_play import AtTable
from sphinx_lessons.sphinx.rules.seats import SEATS, clockwise_from
from sphinx_lessons.sphinx.rules.view import View


@dataclass(frozen=True)
class Knowledge(AtTable):
    """The mappings hold only the seats whose cards the commentator sees."""

    hand_sizes: tuple[int, ...]
    hands: Mapping[int, Cards]
    discards: Mapping[int, Cards]
    bids: Mapping[int, int]
    rivals: Mapping[int, Cards]  # the cards that the seat's opponents may hold
    unseen: Cards

    @classmethod
    def of(cls, state: View | Deal) -> "Knowledge":
        if isinstance(state, View):
            seat = state.seat
            bids = {} if state.bid is None else {seat: state.bid}
            own = {seat: state.hand}, {seat: state.discards}, bids, {seat: state.rivals}
            return cls(state.public, state.hand_sizes, *own, state.unseen)
        return cls(
            state.public,
            tuple(map(len, state.hands)),
            dict(enumerate(state.hands)),
            dict(enumerate(state.discards)),
            {seat: bid for seat, bid in enumerate(state.bids) if bid is not None},
            {
                seat: Cards(c for other in clockwise_from(seat)[1:] for c in state.hands[other])
                for seat in SEATS
            },
            Cards(),
        )

    @property
    def tricks_left(self) -> int:
        return TRICKS - sum(self.tricks_won)

    def needed(self, seat: int) -> int | None:
        return self.bids[seat] - self.tricks_won[seat] if seat in self.bids else None

    def above(self, seat: int, card: Card) -> int:
        """How many rival cards of its suit beat a card."""
        return sum(rival.rank > card.rank for rival in self.rivals[seat].of(card.suit))

    def below(self, seat: int, card: Card) -> int:
        return len(self.rivals[seat].of(card.suit)) - self.above(seat, card)
