"""A player who goes by rules of thumb: count likely tricks, bid them, then play for the bid."""

from itertools import combinations

from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.seeding import Dice, float_sum, read_seed
from sphinx_lessons.sphinx.bots.base import cards_to_choose_from, hand_to_bid_with
from sphinx_lessons.sphinx.rules.view import View

# A card's rough chance of a trick, by the number of unseen cards above it in its suit.
PLAIN_CHANCE = (0.95, 0.55, 0.27, 0.14, 0.07, 0.04, 0.02, 0.0, 0.0)
TRUMP_CHANCE = (1.0, 0.85, 0.7, 0.58, 0.5, 0.44, 0.4, 0.36, 0.33)
_SUITS = tuple(Suit)


def trick_chances(hand: Cards, unseen: Cards, trump: Suit | None) -> dict[Card, float]:
    """Each card's rough chance of winning a trick."""
    chances = {}
    for suit in Suit:
        rivals = [card.rank for card in unseen if card.suit is suit]
        for depth, card in enumerate(reversed(hand.of(suit).sorted())):
            above = sum(rank > card.rank for rank in rivals)
            if suit is trump:
                chances[card] = min(1.0, TRUMP_CHANCE[above] + 0.1 * depth)
            elif trump:  # each later round of a side suit is more likely to be trumped
                chances[card] = PLAIN_CHANCE[above] * 0.85 * 0.65**depth
            else:  # with no trumps, a long suit's low cards win once the others run out
                chances[card] = min(1.0, PLAIN_CHANCE[above] + 0.06 * max(0, depth - 1))
    return chances


def best_fits(view: View, seed: int) -> list[Cards]:
    """Every discard, starting with those whose bid best matches the likely tricks that are kept."""
    hand = hand_to_bid_with(view)
    # Suits are valued apart, so each way of shortening a suit is worked out once.
    outlook = {}
    for suit in Suit:
        held = hand.of(suit)
        for gone in (gone for n in range(4) for gone in combinations(held, n)):
            kept = trick_chances(held.without(gone), view.unseen.of(suit), view.trump).values()
            variance = float_sum(p * (1 - p) for p in kept)
            outlook[suit, gone] = float_sum(kept) - len(gone) * suit.value, variance

    def misfit(three: Cards) -> float:
        gap = doubt = 0.0
        for suit in _SUITS:
            suit_gap, suit_doubt = outlook[suit, three.of(suit)]
            gap, doubt = gap + suit_gap, doubt + suit_doubt
        return round(gap**2 + doubt, 6)

    options = Dice(seed, "novice", str(hand)).shuffled(map(Cards, combinations(hand, 3)))
    return sorted(options, key=misfit)


def weakest_first(view: View) -> list[Card]:
    """The legal cards: plain suits before trumps, and by how many unseen cards each beats."""
    return sorted(
        cards_to_choose_from(view),
        key=lambda card: (card.suit is view.trump, standing(card, view), card.rank),
    )


class Novice:
    """Never looks ahead, and never thinks about anyone else's bid."""

    def __init__(self, seed: int | None = 0) -> None:
        self.seed = read_seed(seed)

    def __repr__(self) -> str:
        return f"{type(self).__name__}(seed={self.seed})"

    def discard(self, view: View) -> Cards:
        return best_fits(view, self.seed)[0]

    def play(self, view: View) -> Card:
        chances = trick_chances(view.hand, view.unseen, view.trump)
        legal = weakest_first(view)
        needed, trick = view.tricks_needed, view.trick
        if not trick.cards:
            if needed == 0:
                return legal[0]
            # Side suits first, before they can be trumped; trumps will win whenever they come.
            leads = [card for card in legal if card.suit is not view.trump] or legal
            best = max(reversed(leads), key=chances.__getitem__)
            can_wait = 0 < needed < view.tricks_left and chances[best] < 0.6
            return leads[0] if can_wait else best
        winners = [card for card in legal if trick.would_lead(card)]
        losers = [card for card in legal if card not in winners]
        is_last = len(trick.cards) == 2
        if needed == 0:
            return losers[-1] if losers else winners[-1 if is_last else 0]
        has_spare = needed > 0 and float_sum(chances.values()) > needed + 0.6
        if has_spare and losers and 0.3 < chances[losers[-1]] < 0.9:
            return losers[-1]
        if not winners:
            return losers[0]
        is_trumping = winners[0].suit is not trick.led
        return winners[0 if (is_last or is_trumping) and not has_spare else -1]


def standing(card: Card, view: View) -> float:
    """The share of its suit's unseen cards that a card beats."""
    rivals = view.unseen.of(card.suit)
    return sum(rival.rank < card.rank for rival in rivals) / len(rivals) if rivals else 1.0
