"""A hand that the user types or taps in: the state behind the browser's `HandPicker`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypedDict

from sphinx_lessons import cards
from sphinx_lessons.cards import MAX_TEXT_LENGTH, Card, Cards, Suit
from sphinx_lessons.errors import InputError
from sphinx_lessons.sphinx.rules.pack import (
    DEALT_CARDS,
    DISCARDS,
    PACK,
    TRICKS,
    read_cards,
    read_trump,
    require_distinct,
)
from sphinx_lessons.sphinx.rules.seats import read_seat


class PileScene(TypedDict):
    key: str
    label: str
    text: str
    codes: Sequence[str]
    wanted: int | None
    problem: str


class SuitRowScene(TypedDict):
    suit: Suit
    cards: Sequence[tuple[str, str, str]]  # each card's code, rank as printed, and name


class HandEntryScene(TypedDict):
    piles: Sequence[PileScene]
    suits: Sequence[SuitRowScene]
    trump: str
    leader: int
    ending: bool
    voids: Sequence[Sequence[str]]
    canBringBack: bool


@dataclass(frozen=True)
class Pile:
    """The text is kept as typed, so that half a card is never an error until it is asked for."""

    text: str = ""
    cards: Cards = field(default_factory=Cards)
    problem: str = ""

    @classmethod
    def of(cls, held: Cards) -> "Pile":
        return cls(" ".join(map(str, held.sorted())), held.sorted())

    def retyped(self, text: str) -> "Pile":
        try:
            return Pile(text, read_cards(text).sorted())
        except InputError as error:
            return Pile(text[:MAX_TEXT_LENGTH], self.cards, str(error))

    def without(self, card: Card) -> "Pile":
        return Pile.of(self.cards.without([card])) if card in self.cards else self

    def read(self) -> Cards:
        if self.problem:
            raise InputError(self.problem)
        return self.cards


@dataclass(frozen=True)
class HandEntry:
    """Twelve cards as dealt, or an ending. The user is South.

    >>> HandEntry().changed("type hand", "as 6d").changed("tap hand", "7D").hand
    6♦ 7♦ A♠
    """

    mine: Pile = Pile()
    others: Pile = Pile()
    trump: Suit | None = None
    leader: int = 0
    voids: tuple[frozenset[Suit], frozenset[Suit]] = (frozenset(), frozenset())  # West, East
    is_ending: bool = False
    cleared: "HandEntry | None" = field(default=None, compare=False)  # for "bring back"

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> "HandEntry":
        mine, others = (
            Pile.of(read_cards(held)).retyped(str(text)) for text, held in data["piles"]
        )
        west, east = (cards.suits(each) for each in data["voids"])
        trump, leader = read_trump(data["trump"]), read_seat(data["leader"])
        cleared = cls.read(data["cleared"]) if data["cleared"] else None
        return cls(mine, others, trump, leader, (west, east), bool(data["ending"]), cleared)

    def written(self) -> dict[str, Any]:
        """As JSON, half-typed cards and all."""
        return {
            "piles": [
                [pile.text, [card.code for card in pile.cards]] for pile in (self.mine, self.others)
            ],
            "trump": self.trump.code if self.trump else "none",
            "leader": self.leader,
            "voids": [sorted(suit.code for suit in suits) for suits in self.voids],
            "ending": self.is_ending,
            "cleared": self.cleared and self.cleared.written(),
        }

    @property
    def is_blank(self) -> bool:
        return not (self.mine.text or self.others.text)

    def in_place_of(self, before: "HandEntry") -> "HandEntry":
        """This entry, from which "bring back" returns to the last one that had any cards."""
        return replace(
            self, cleared=before.cleared if before.is_blank else replace(before, cleared=None)
        )

    @property
    def hand(self) -> Cards:
        """Raises if what is typed cannot be read."""
        return self.mine.read()

    @property
    def unseen(self) -> Cards:
        """In an ending, the opponents' cards and their six discards."""
        require_distinct(self.hand, self.others.read())
        return self.others.cards

    def changed(self, what: str, value: object) -> "HandEntry":
        """Apply one change from the picker."""
        text = str(value)
        match what:
            case "type hand":
                return replace(self, mine=self.mine.retyped(text))
            case "type unseen":
                return replace(self, others=self.others.retyped(text))
            case "tap hand":
                mine, others = _tapped(text, self.mine, self.others)
                return replace(self, mine=mine, others=others)
            case "tap unseen":
                others, mine = _tapped(text, self.others, self.mine)
                return replace(self, mine=mine, others=others)
            case "trump":
                return replace(self, trump=read_trump(text))
            case "leader":
                return replace(self, leader=read_seat(text))
            case "west void":
                return replace(self, voids=(self.voids[0] ^ {cards.suit(text)}, self.voids[1]))
            case "east void":
                return replace(self, voids=(self.voids[0], self.voids[1] ^ {cards.suit(text)}))
            case "ending":
                return replace(self, is_ending=bool(value))
            case "clear":
                blank = HandEntry(trump=self.trump, leader=self.leader, is_ending=self.is_ending)
                return blank.in_place_of(self)
            case "bring back":
                if self.cleared is None:
                    raise InputError("No cards have been cleared away.")
                return self.cleared if self.is_blank else self.cleared.in_place_of(self)
        raise InputError(f'A hand has no "{what}" to change.')

    def scene(self, played: int = 0) -> HandEntryScene:
        """`played` is how many of the opponents' cards are on the table, and not listed."""
        held = len(self.mine.cards)
        if self.is_ending:
            out = 2 * min(held, TRICKS) + 2 * DISCARDS - played
            piles = [
                _pile_scene("hand", "Your cards", self.mine, None),
                _pile_scene("unseen", "Unseen cards", self.others, out),
            ]
        else:
            piles = [_pile_scene("hand", "Your cards", self.mine, DEALT_CARDS)]
        return {
            "piles": piles,
            "suits": [
                {
                    "suit": suit,
                    "cards": [(card.code, card.index, card.name) for card in PACK.of(suit)],
                }
                for suit in Suit
            ],
            "trump": self.trump.code if self.trump else "none",
            "leader": self.leader,
            "ending": self.is_ending,
            "voids": [sorted(suit.code for suit in suits) for suits in self.voids],
            "canBringBack": self.cleared is not None,
        }


def _tapped(text: str, pile: Pile, other: Pile) -> tuple[Pile, Pile]:
    (card,) = read_cards(cards.card(text))
    if card in pile.cards:
        return pile.without(card), other
    return Pile.of(Cards((*pile.cards, card))), other.without(card)


def _pile_scene(key: str, label: str, pile: Pile, wanted: int | None) -> PileScene:
    return {
        "key": key,
        "label": label,
        "text": pile.text,
        "codes": [card.code for card in pile.cards],
        "wanted": wanted,
        "problem": pile.problem,
    }
