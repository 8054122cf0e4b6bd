"""The count that the lessons teach, and that the tactics card bids by."""

from itertools import combinations, combinations_with_replacement

from sphinx_lessons.cards import ACE, KING, QUEEN, Card, Cards, Suit
from sphinx_lessons.sphinx.rules.bidding import bid_of
from sphinx_lessons.sphinx.rules.pack import DISCARDS
from sphinx_lessons.sphinx.rules.view import View


def unseen_above(card: Card, unseen: Cards) -> int:
    """0 for a top card, and 1 for a second card."""
    return sum(other.suit is card.suit and other.rank > card.rank for other in unseen)


# The method in the words of the tactics card: a title and a rule.
RULES = (
    (
        "Count your hand",
        "Ace 3, king 2, queen 1, or one more in trumps. Add 2 for each trump, 4 from the third "
        "on, and 1 for each empty side suit. At no trumps, aces are 6 and empty suits nothing.",
    ),
    (
        "Bid what you keep",
        "Make the highest bid for which your nine cards count 4 a trick, plus 3. Failing that, "
        "your lowest.",
    ),
    (
        "Lay down the danger",
        "Pick suits (♦0, ♠1, ♥2, ♣3) to keep the most count, then the highest cards. In a suit, "
        "always go from the queen down; kings and aces last.",
    ),
)
FOR_A_TRICK, TO_SPARE = 4, 3
_HONOURS = {ACE: 3, KING: 2, QUEEN: 1}
_NO_TRUMP_ACE, _TRUMP_HONOUR, _TRUMP, _SHORT_TRUMPS, _VOID = 6, 1, 2, 2, 1


def counts_of(hand: Cards, trump: Suit | None) -> dict[Card, int]:
    """What each card counts. The lowest trumps are taken as the third and later ones.

    >>> from sphinx_lessons.cards import parse
    >>> counts_of(parse("AS QS 7S KH 9H"), Suit.SPADES)
    {A♠: 6, Q♠: 4, 7♠: 4, K♥: 2, 9♥: 0}
    """
    trumps, counts = hand.of(trump).sorted()[::-1], {}
    for card in hand:
        count = _NO_TRUMP_ACE if card.rank == ACE and not trump else _HONOURS.get(card.rank, 0)
        if card in trumps:
            count += _TRUMP_HONOUR * bool(count)
            count += _TRUMP * (1 if trumps.index(card) < _SHORT_TRUMPS else 2)
        counts[card] = count
    return counts


def hand_count(hand: Cards, trump: Suit | None) -> int:
    """The count of a hand: its cards, and its empty side suits.

    >>> from sphinx_lessons.cards import parse
    >>> hand_count(parse("AS QS 7S KH 9H 8H 6H 7C 6C"), Suit.SPADES)
    17
    """
    voids = [suit for suit in Suit if trump and suit is not trump and not hand.of(suit)]
    return sum(counts_of(hand, trump).values()) + _VOID * len(voids)


def count_needed(bid: int) -> int:
    return FOR_A_TRICK * bid + TO_SPARE


def tricks_counted(count: int) -> int:
    """The highest bid that a count is enough for."""
    return max(count - TO_SPARE, 0) // FOR_A_TRICK


def spellings(hand: Cards) -> list[Cards]:
    """A discard for each choice of three suits: at most three for a bid, and twenty in all."""
    in_order = {
        suit: sorted(hand.of(suit), key=lambda c: (max(c.rank, QUEEN), -c.rank)) for suit in Suit
    }
    threes = (
        Cards(card for suit in Suit for card in in_order[suit][: suits.count(suit)])
        for suits in combinations_with_replacement(Suit, DISCARDS)
    )
    return [three.sorted() for three in threes if len(three) == DISCARDS]


def most_kept(view: View, bid: int) -> int | None:
    """The highest count that any way to spell a bid leaves, if there is a way."""
    threes = map(Cards, combinations(view.hand, DISCARDS))
    kept = (view.hand.without(three) for three in threes if bid_of(three) == bid)
    return max((hand_count(nine, view.trump) for nine in kept), default=None)


def counted_discard(view: View) -> Cards:
    """The three cards that the method lays down.

    >>> counted_discard(View.of_hand("6D 7D QD 8S KS AS 6H 9H JH 7C TC AC", trump="hearts"))
    7♦ Q♦ 10♣
    """

    def preference(three: Cards) -> tuple[int, ...]:
        bid, count = bid_of(three), hand_count(view.hand.without(three), view.trump)
        is_enough = count >= count_needed(bid)
        return is_enough, bid if is_enough else -bid, count, sum(card.rank for card in three)

    return max(spellings(view.hand), key=preference)
