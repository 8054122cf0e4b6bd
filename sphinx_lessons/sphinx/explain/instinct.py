"""The cards that a player reaches for without thinking, wanting tricks or not."""

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.sphinx.rules.trick import Trick


def first_thoughts(legal: Cards, trick: Trick, against: Cards, hungry: bool) -> tuple[Card, Card]:
    """The first card that comes to mind, and the second. `against` is what the others may hold."""

    def height(card: Card) -> tuple[float, int]:
        rivals = against.of(card.suit)
        below = sum(rival.rank < card.rank for rival in rivals)
        return below / len(rivals) if rivals else 1.0, card.rank

    def worth(card: Card) -> tuple[bool, float, int]:
        return card.suit is trick.trump, *height(card)

    if not trick.cards:
        if not hungry:
            beatable = [card for card in legal if height(card)[0] < 1] or list(legal)
            return min(legal, key=height), min(beatable, key=lambda card: card.rank)
        drawing = [card for card in legal.of(trick.trump) if against.of(trick.trump)]
        top = max([card for card in drawing if height(card)[0] == 1] or legal, key=height)
        return top, max(legal.without(legal.of(top.suit)), key=height, default=top)
    winners = [card for card in legal if trick.would_lead(card)]
    losers, is_last = legal.without(winners), len(trick.cards) == 2
    if hungry:
        if not winners:
            return min(legal, key=worth), min(legal, key=lambda card: card.rank)
        cheap, dear = min(winners, key=worth), max(winners, key=worth)
        return (cheap, cheap) if is_last else (dear, cheap)
    if losers:
        following = losers[0].suit is trick.led
        second = min(losers, key=worth) if following else max(losers, key=lambda card: card.rank)
        return max(losers, key=worth), second
    forced = max(legal, key=worth) if is_last else min(legal, key=worth)
    return forced, forced
