"""All that one seat may know. Bots, the odds and the browser get this, never the game."""

from dataclasses import dataclass
from functools import cached_property

from sphinx_lessons.cards import FULL_PACK, Cards
from sphinx_lessons.death_match.rules.circle import others
from sphinx_lessons.death_match.rules.table import Line, Table


def known_in(line: Line) -> Cards:
    return Cards(card for card in line if card is not None)


@dataclass(frozen=True, kw_only=True, repr=False)
class View(Table[Line]):
    """One seat's knowledge, with a perfect memory of every fan.

    In `hands` and `history`, None stands for each of its own cards that it has never seen. Two
    games that the seat cannot tell apart give equal views.
    """

    seat: int

    @property
    def hand(self) -> Line:
        return self.hands[self.seat]

    @property
    def known(self) -> Cards:
        """The cards that this seat knows it holds."""
        return known_in(self.hand)

    @property
    def unknown_count(self) -> int:
        return len(self.hand) - len(self.known)

    @property
    def known_at_each_fan(self) -> tuple[Cards, ...]:
        """With hindsight: a card stolen from this seat is known to have been there before."""
        return tuple(known_in(hands[self.seat]) for hands in self.fans)

    @property
    def lost(self) -> Cards:
        """The cards that were stolen from this seat, and that it has not won back."""
        ever_held = dict.fromkeys(card for known in self.known_at_each_fan for card in known)
        return Cards(ever_held).without(self.known)

    @cached_property
    def unseen(self) -> Cards:
        """Its own unknown cards and the cards put aside, mixed."""
        seen = {card for line in self.hands for card in line}
        return Cards(card for card in FULL_PACK if card not in seen)

    @cached_property
    def circle(self) -> Cards:
        """The cards that this seat can name: number n is `circle[n - 1]`."""
        order = others(self.players, self.seat)
        return known_in(tuple(card for other in order for card in self.hands[other]))

    def known_to(self, seat: int) -> Cards:
        """The cards that another seat knows it holds, because it stole them."""
        stolen = [
            past.card_named(steal)
            for past in self.history
            for steal in past.steals
            if steal.seat == seat and steal.succeeded
        ]
        return Cards(card for card in known_in(self.hands[seat]) if card in stolen)

    def __repr__(self) -> str:
        hand = " ".join(str(card or "?") for card in self.hand) or "no cards"
        return f"<View: seat {self.seat} holds {hand}; {self._summary()}>"

    def _repr_html_(self) -> str:
        from sphinx_lessons.drawing.circle import table_picture

        return table_picture(self, self.seat).html
