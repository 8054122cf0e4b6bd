"""A player who follows the course's tactics card to the letter, and knows nothing else.

The card's words are in `course/tactics_card.py`.
"""

from collections.abc import Iterable, Iterator
from itertools import filterfalse

from sphinx_lessons.cards import KING, Card, Cards
from sphinx_lessons.sphinx.bots.base import cards_to_choose_from, hand_to_bid_with
from sphinx_lessons.sphinx.explain.count import counted_discard
from sphinx_lessons.sphinx.explain.techniques import Technique
from sphinx_lessons.sphinx.rules.view import View

_Offers = Iterator[tuple[Technique, Card | None]]


class CardFollower:
    """Bids and plays by the tactics card, so its results show what the card is worth.

    To see what a rule of play is worth, leave it out: `CardFollower(without=["lose-early"])`.
    """

    def __init__(self, *, without: Iterable[Technique | str] = ()) -> None:
        self.without = tuple(map(Technique, without))

    def __repr__(self) -> str:
        left_out = [each.value for each in self.without]
        return f"CardFollower({f'without={left_out}' if left_out else ''})"

    def discard(self, view: View) -> Cards:
        hand_to_bid_with(view)
        return counted_discard(view)

    def play(self, view: View) -> Card:
        return self.rule_and_card(view)[1]

    def rule_and_card(self, view: View) -> tuple[Technique | None, Card]:
        """The first rule that fits and the card that it gives, or `None` and the lowest card."""
        turn = _Turn(view)
        offers = turn.following() if view.trick.cards else turn.leading()
        fitting = ((rule, card) for rule, card in offers if card and rule not in self.without)
        return next(fitting, (None, min(turn.legal, key=turn.low_first)))


class _Turn:
    def __init__(self, view: View) -> None:
        self.view, self.legal = view, cards_to_choose_from(view)
        is_lost = not 0 <= view.tricks_needed <= view.tricks_left
        self.need = view.tricks_left if is_lost else view.tricks_needed
        self.trumps = view.hand.of(view.trump)
        self.side = self.legal.without(self.trumps)
        self.has_enough = sum(map(self.is_top, self.trumps)) >= self.need

    def leading(self) -> _Offers:
        if self.need == self.view.tricks_left:
            yield Technique.DRAW_TRUMPS, self.highest(self.legal)
        if len(self.trumps) > self.need:
            yield Technique.LOSE_EARLY, self.highest(filterfalse(self.is_top, self.trumps))
        if self.has_enough:
            yield Technique.LOSE_THE_LEAD, self.lowest(self.legal)
        yield Technique.DOUBTFUL_FIRST, self.highest_of_worst_suit(self.side)

    def following(self) -> _Offers:
        winners = [card for card in self.legal if self.view.trick.would_lead(card)]
        if self.has_enough:
            yield Technique.SHED, self.highest_of_worst_suit(self.legal.without(winners))
        if self.need == 1:
            yield Technique.UNBLOCK, self.highest(winners)
        yield Technique.WIN_CHEAPLY, self.lowest(winners)
        if self.need + 2 <= self.view.tricks_left:
            yield Technique.KEEP_EXIT, self.highest(card for card in self.side if card.rank < KING)

    def is_top(self, card: Card) -> bool:
        rivals = Cards([*self.view.unseen, *self.view.trick.cards]).of(card.suit)
        return all(rival.rank < card.rank for rival in rivals)

    def length(self, card: Card) -> int:
        return len(self.view.hand.of(card.suit))

    def highest(self, cards: Iterable[Card]) -> Card | None:
        return min(cards, key=self.high_first, default=None)

    def lowest(self, cards: Iterable[Card]) -> Card | None:
        return min(cards, key=self.low_first, default=None)

    def highest_of_worst_suit(self, cards: Iterable[Card]) -> Card | None:
        def worst_first(card: Card) -> tuple[int, ...]:
            bottom = min(self.view.hand.of(card.suit))
            return *self.high_first(bottom)[:-1], *self.high_first(card)

        return min(cards, key=worst_first, default=None)

    def high_first(self, card: Card) -> tuple[int, ...]:
        return card not in self.trumps, -card.rank, self.length(card), card.suit.value

    def low_first(self, card: Card) -> tuple[int, ...]:
        return card in self.trumps, card.rank, self.length(card), card.suit.value
