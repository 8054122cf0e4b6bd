"""What makes a winning hand (D3), and what wins undeclared (D5)."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from sphinx_lessons import cards
from sphinx_lessons.cards import Card, Cards, CardsLike, Suit
from sphinx_lessons.phrases import counted

OF_A_KIND, OF_A_SUIT = 3, 4

_RANK_PLURALS = "twos threes fours fives sixes sevens eights nines tens jacks queens kings aces"


@dataclass(frozen=True)
class Goal:
    """One set that a hand may hold: three of this rank, or four of this suit."""

    of: int | Suit

    @property
    def size(self) -> int:
        return OF_A_SUIT if isinstance(self.of, Suit) else OF_A_KIND

    @property
    def plural(self) -> str:
        return self.of.plural if isinstance(self.of, Suit) else _RANK_PLURALS.split()[self.of - 2]

    def among(self, hand: Iterable[Card]) -> Cards:
        return Cards(card for card in hand if self.of in (card.rank, card.suit))

    def words(self, count: int) -> str:
        return f"{counted(count, 'card').split()[0]} {self.plural}"

    def __repr__(self) -> str:
        return self.words(self.size)


def goals_met(hand: Iterable[Card]) -> tuple[Goal, ...]:
    """The sets in a hand, ranks first."""
    hand = tuple(hand)
    ranks, suits = Counter(card.rank for card in hand), Counter(card.suit for card in hand)
    return (
        *(Goal(rank) for rank in sorted(ranks) if ranks[rank] >= OF_A_KIND),
        *(Goal(suit) for suit in Suit if suits[suit] >= OF_A_SUIT),
    )


def goals_one_short(hand: Iterable[Card]) -> tuple[Goal, ...]:
    """The sets that one more card would complete."""
    counts = Counter(Goal(of) for card in hand for of in (card.rank, card.suit))
    return tuple(goal for goal, count in counts.items() if count == goal.size - 1)


def has_both_sets(hand: Iterable[Card]) -> bool:
    return len({goal.size for goal in goals_met(hand)}) == 2


def is_winning(hand: CardsLike) -> bool:
    """Whether a hand holds three of a kind or four of a suit.

    >>> is_winning("7H 7S 7D 2C KH"), is_winning("7H 7S 8D 2C KH")
    (True, False)
    """
    return bool(goals_met(cards.parse(hand)))


def wins_automatically(hand: CardsLike) -> bool:
    """Whether a hand holds both sets. One card may count towards each.

    >>> wins_automatically("7H 7S 7D 2H 9H KH")
    True
    """
    return has_both_sets(cards.parse(hand))
