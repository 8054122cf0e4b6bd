"""Cards and suits, and reading and writing them as text.

>>> hand = parse("AS 10h, 6♦")
>>> hand
A♠ 10♥ 6♦
>>> [card.code for card in hand]
['AS', 'TH', '6D']
"""

from collections.abc import Iterable
from enum import Enum
from functools import total_ordering
from typing import ClassVar, TypeAlias

from sphinx_lessons import card_text
from sphinx_lessons.errors import UnreadableCardError
from sphinx_lessons.phrases import counted

MAX_TEXT_LENGTH = card_text.MAX_TEXT_LENGTH

JACK, QUEEN, KING, ACE = 11, 12, 13, 14
RANKS = range(2, ACE + 1)
_RANK_CODES = dict(zip(RANKS, "23456789TJQKA", strict=True))
_RANK_NAMES = {JACK: "jack", QUEEN: "queen", KING: "king", ACE: "ace"}


@total_ordering
class Suit(Enum):
    """A suit. Its `value` is what it adds to a Sphinx bid."""

    DIAMONDS = 0
    SPADES = 1
    HEARTS = 2
    CLUBS = 3

    @property
    def code(self) -> str:
        return self.name[0]

    @property
    def symbol(self) -> str:
        return "♦♠♥♣"[self.value]

    @property
    def plural(self) -> str:
        return self.name.lower()

    @property
    def singular(self) -> str:
        return self.plural[:-1]

    @property
    def is_red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)

    __hash__ = object.__hash__  # Enum's own is slow, and suits key many tables

    def __lt__(self, other: "Suit") -> bool:
        return self.value < other.value

    def __repr__(self) -> str:
        return self.symbol

    __str__ = __repr__


@total_ordering
class Card:
    """A card. Its rank runs from 2 to 14, the ace. Cards sort by suit, then by rank."""

    suit: Suit
    rank: int

    # There is one object for each card, so comparing and hashing cards runs no Python code.
    _made: ClassVar[dict[tuple[Suit, int], "Card"]] = {}

    def __new__(cls, suit: Suit, rank: int) -> "Card":
        if not isinstance(suit, Suit) or rank not in RANKS:
            raise UnreadableCardError(
                f"There is no card of suit {suit!r} and rank {rank!r}. "
                'To make a card from text, write cards.card("AS").'
            )
        if (suit, rank) not in cls._made:
            made = cls._made[suit, rank] = super().__new__(cls)
            vars(made).update(suit=suit, rank=int(rank))
        return cls._made[suit, rank]

    # Not a frozen dataclass, which pandas would take apart into a suit and a rank.
    def __setattr__(self, name: str, value: object = None) -> None:
        raise AttributeError("A card cannot be changed.")

    __delattr__ = __setattr__

    def __reduce__(self) -> tuple[type["Card"], tuple[Suit, int]]:
        return Card, (self.suit, self.rank)

    def __lt__(self, other: "Card") -> bool:
        return _PLACE_IN_PACK[self] < _PLACE_IN_PACK[other]

    @property
    def code(self) -> str:
        return _RANK_CODES[self.rank] + self.suit.code

    @property
    def index(self) -> str:
        """The rank as it is printed in the card's corner."""
        return "10" if self.rank == 10 else _RANK_CODES[self.rank]

    @property
    def name(self) -> str:
        return f"{_RANK_NAMES.get(self.rank, self.rank)} of {self.suit.plural}"

    def __repr__(self) -> str:
        return self.index + self.suit.symbol

    def _repr_html_(self) -> str:
        return Cards([self])._repr_html_()


class Cards(tuple[Card, ...]):
    """A tuple of cards that prints as text and draws itself in a notebook."""

    __slots__ = ()

    def of(self, suit: Suit | None) -> "Cards":
        return Cards([card for card in self if card.suit is suit])

    def without(self, gone: Iterable[Card] | str) -> "Cards":
        dropped = parse(gone) if isinstance(gone, str) else tuple(gone)
        return Cards([card for card in self if card not in dropped])

    def sorted(self) -> "Cards":
        return Cards(sorted(self, key=_PLACE_IN_PACK.__getitem__))

    def __repr__(self) -> str:
        return " ".join(map(str, self)) or "no cards"

    def _repr_html_(self) -> str:
        # Imported on use: the rules never depend on the artwork.
        from sphinx_lessons.drawing.cards import row_picture

        return row_picture(self).html


CardLike: TypeAlias = Card | str
CardsLike: TypeAlias = CardLike | Iterable[CardLike]
SuitLike: TypeAlias = Suit | str

FULL_PACK = Cards(Card(suit, rank) for suit in Suit for rank in RANKS)
_PLACE_IN_PACK = {card: place for place, card in enumerate(FULL_PACK)}
_CARD_OF_LABEL = {str(card): card for card in FULL_PACK}
_CARD_OF_CODE = {card.code: card for card in FULL_PACK}
_SUIT_OF_SYMBOL = {suit.symbol: suit for suit in Suit}


def _read(text: str) -> list[Card]:
    codes = text.split(" ", len(FULL_PACK))
    if all(code in _CARD_OF_CODE for code in codes):  # as the notation writes them: no grammar
        return [_CARD_OF_CODE[code] for code in codes]
    return [_CARD_OF_LABEL[label] for label in card_text.read_labels(text)]


def parse(cards: CardsLike) -> Cards:
    """Read cards as people type and paste them, keeping their order.

    >>> parse("♠a;♡10 6d7d")
    A♠ 10♥ 6♦ 7♦
    >>> parse("♠AK ♥- ♦108") == parse("AK..T8.") == parse("ace and king of spades, 10♦ and 8♦")
    True
    """
    found: dict[Card, None] = {}
    for item in cards if isinstance(cards, Iterable) and not isinstance(cards, str) else [cards]:
        if not isinstance(item, Card | str):
            raise UnreadableCardError(f'{item!r} is not a card. Write cards as text: "AS 10h".')
        for one in [item] if isinstance(item, Card) else _read(item):
            if one in found:
                raise UnreadableCardError(f"{one} is given twice, but a pack has only one.")
            found[one] = None
    return Cards(found)


def card(text: CardLike) -> Card:
    """Read exactly one card."""
    if isinstance(text, Card):
        return text
    found = parse(text)
    if len(found) != 1:
        raise UnreadableCardError(f'Give one card: "{text}" is {counted(len(found), "card")}.')
    return found[0]


def suit(text: SuitLike) -> Suit:
    """Read a suit from its letter, name or symbol.

    >>> suit("h"), suit("Clubs"), suit("♤")
    (♥, ♣, ♠)
    """
    if isinstance(text, Suit):
        return text
    found = suits_in_order(str(text))
    if len(found) != 1:
        raise card_text.unreadable_suit(text)
    return found[0]


def suits_in_order(text: str | Iterable[SuitLike]) -> tuple[Suit, ...]:
    """Read suits that may repeat: "CCD", "♣ ♣ ♦" or "club, club and diamond"."""
    if not isinstance(text, str):
        return tuple(map(suit, text))
    return tuple(_SUIT_OF_SYMBOL[symbol] for symbol in card_text.read_symbols(text))


def suits(text: str | Iterable[SuitLike]) -> frozenset[Suit]:
    """Read any number of suits: "", "none", "SH", "♠ ♥" or "spades and hearts"."""
    return frozenset(suits_in_order(text))
