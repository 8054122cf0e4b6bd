"""The safe-suit rule: when low cards alone prove that you need never win a trick."""

from dataclasses import dataclass

from sphinx_lessons.cards import Card, Cards, CardsLike, Suit
from sphinx_lessons.phrases import listed
from sphinx_lessons.sphinx.rules.pack import read_cards, require_distinct
from sphinx_lessons.sphinx.solver.situation import Situation

_PLACES = ("lowest", "second lowest", "third lowest", "fourth lowest")


@dataclass(frozen=True)
class SuitSafety:
    """One suit, with both sides' cards lowest first."""

    suit: Suit
    mine: Cards
    unseen: Cards  # all that the opponents may hold

    @property
    def pairs(self) -> tuple[tuple[Card, Card], ...]:
        """Your nth lowest card beside their nth lowest, while both last."""
        return tuple(zip(self.mine, self.unseen, strict=False))

    @property
    def danger(self) -> tuple[Card, Card] | None:
        """The first pair in which your card is the higher."""
        return next(((own, other) for own, other in self.pairs if own.rank > other.rank), None)

    @property
    def is_safe(self) -> bool:
        return self.danger is None

    @property
    def reason(self) -> str:
        name = self.suit.plural.title()
        if self.danger:
            own, other = self.danger
            place = _PLACES[self.mine.index(own)]
            return f"{name} are not safe: your {place}, {own}, is above their {place}, {other}."
        if not self.mine:
            return f"{name} are safe: you have none."
        if not self.unseen:
            return f"{name} are safe: nobody else has one to lead."
        ducks = listed(f"{own} goes under {other}" for own, other in self.pairs)
        spent = ", and then they have none left" if len(self.mine) > len(self.unseen) else ""
        return f"{name} are safe: {ducks}{spent}."

    def __repr__(self) -> str:
        return self.reason


def suit_safety(mine: CardsLike, unseen: CardsLike) -> tuple[SuitSafety, ...]:
    """Hold each suit against the rule. Off lead and with no trump, four safe suits are a sure zero.

    >>> suit_safety("6D 9D", "7D 8D AS")[0]
    Diamonds are not safe: your second lowest, 9♦, is above their second lowest, 8♦.
    """
    own, others = read_cards(mine).sorted(), read_cards(unseen).sorted()
    require_distinct(own, others)
    return tuple(SuitSafety(suit, own.of(suit), others.of(suit)) for suit in Suit)


def safety_in(situation: Situation) -> tuple[SuitSafety, ...]:
    """The four suits, counting a card led by an opponent as one still to be ducked."""
    table = situation.trick
    waiting = table.cards and not table.has_played(situation.seat)
    to_duck = [max(table.cards.of(table.led))] if waiting else []
    return suit_safety(situation.hand, [*situation.rivals, *to_duck])
