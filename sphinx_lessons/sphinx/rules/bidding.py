"""Bids, and the three cards that spell them (S2, S3)."""

from itertools import combinations, combinations_with_replacement

from sphinx_lessons.cards import Cards, CardsLike, Suit
from sphinx_lessons.errors import IllegalMoveError, whole_number
from sphinx_lessons.phrases import counted
from sphinx_lessons.sphinx.rules.pack import DISCARDS, TRICKS, read_cards

BIDS = range(TRICKS + 1)


def read_bid(bid: int) -> int:
    return whole_number(bid, "A bid", 0, TRICKS)


def bid_of(discards: CardsLike) -> int:
    """The bid that three cards spell.

    >>> bid_of("6C 7C 8D")
    6
    """
    three = read_cards(discards)
    if len(three) != DISCARDS:
        raise IllegalMoveError(f"A bid is exactly three cards, not {counted(len(three), 'card')}.")
    return sum(card.suit.value for card in three)


def suit_patterns(bid: int) -> tuple[tuple[Suit, ...], ...]:
    """Every mix of suits that spells a bid, highest value first.

    >>> suit_patterns(6)
    ((♣, ♣, ♦), (♣, ♥, ♠), (♥, ♥, ♥))
    """
    bid = read_bid(bid)
    patterns = combinations_with_replacement(reversed(Suit), DISCARDS)
    return tuple(pattern for pattern in patterns if sum(suit.value for suit in pattern) == bid)


def can_spell(hand: Cards, pattern: tuple[Suit, ...]) -> bool:
    return all(len(hand.of(suit)) >= pattern.count(suit) for suit in pattern)


def spellings(hand: CardsLike, bid: int) -> tuple[Cards, ...]:
    """Every three cards of a hand that spell a bid.

    >>> spellings("6D 7D 8S 9H", 3)
    (6♦ 8♠ 9♥, 7♦ 8♠ 9♥)
    """
    bid = read_bid(bid)
    threes = combinations(read_cards(hand).sorted(), DISCARDS)
    return tuple(Cards(three) for three in threes if sum(c.suit.value for c in three) == bid)
