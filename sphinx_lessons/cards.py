"""Cards and suits, and reading and writing them as text.

>>> hand = parse("AS 10h, 6♦")
>>> hand
A♠ 10♥ 6♦
>>> [card.code for card in hand]
['AS', 'TH', '6D']
"""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from functools import total_ordering
from typing import ClassVar, TypeAlias

from sphinx_lessons.errors import UnreadableCardError
from sphinx_lessons.phrases import counted

MAX_TEXT_LENGTH = 10_000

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
@dataclass(frozen=True, eq=False, init=False)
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

    def without(self, gone: Iterable[Card]) -> "Cards":
        gone = tuple(gone)
        return Cards([card for card in self if card not in gone])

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

_SUIT_OF_SIGN = {
    sign: suit
    for suit, outline in zip(Suit, "♢♤♡♧", strict=True)
    for sign in (suit.code, suit.symbol, outline)
} | {"❤": Suit.HEARTS}
_SUIT_OF_WORD = _SUIT_OF_SIGN | {w.upper(): s for s in Suit for w in (s.singular, s.plural)}
_RANK_OF_SIGN = {code: rank for rank, code in _RANK_CODES.items()} | {"10": 10}
_RANK, _SUIT = "10|[2-9TJQKA]", f"[{''.join(_SUIT_OF_SIGN)}]"
_CARD = re.compile(f"({_RANK})({_SUIT})|({_SUIT})({_RANK})", re.IGNORECASE)
# A piece lies between separators; a lone rank beside a lone suit ("10 ♥") is one piece.
_PIECE = re.compile(
    rf"(?:(?:{_RANK}) +{_SUIT}|{_SUIT} +(?:{_RANK}))(?![^\s,;])|[^\s,;]+", re.IGNORECASE
)
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200f\u2060]")


def _as_typed(text: str) -> str:
    if len(text) > MAX_TEXT_LENGTH:
        raise UnreadableCardError(f"That is too long: the limit is {MAX_TEXT_LENGTH:,} characters.")
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))


def _read(text: str) -> list[Card]:
    found = []
    for piece in _PIECE.findall(_as_typed(text)):
        signs, start = piece.replace(" ", ""), 0
        while start < len(signs):
            match = _CARD.match(signs, start)
            if not match:
                within = f' in "{piece}"' if start else ""
                raise UnreadableCardError(
                    f'Cannot read "{signs[start:] if start else piece}"{within} as a card. '
                    "Write a rank and a suit, such as AS, 10h or 6♦."
                )
            rank, sign = (match[1], match[2]) if match[1] else (match[4], match[3])
            found.append(Card(_SUIT_OF_SIGN[sign.upper()], _RANK_OF_SIGN[rank.upper()]))
            start = match.end()
    return found


def parse(cards: CardsLike) -> Cards:
    """Read cards as people type and paste them, keeping their order.

    >>> parse("♠a;♡10 6d7d")
    A♠ 10♥ 6♦ 7♦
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
    found = _SUIT_OF_WORD.get(_as_typed(str(text)).strip().upper())
    if found is None:
        raise UnreadableCardError(
            f'Cannot read "{text}" as a suit. Write diamonds, spades, hearts or clubs.'
        )
    return found


def suits(text: str | Iterable[SuitLike]) -> frozenset[Suit]:
    """Read any number of suits: "", "SH", "♠ ♥" or "spades, hearts"."""
    if not isinstance(text, str):
        return frozenset(map(suit, text))
    words = re.findall(r"[^\s,;]+", _as_typed(text))
    return frozenset(
        suit(part)
        for word in words
        for part in (word if set(word.upper()) <= _SUIT_OF_SIGN.keys() else [word])
    )
