"""A player with no plan at all."""

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.seeding import Dice, read_seed
from sphinx_lessons.sphinx.bots.base import cards_to_choose_from, hand_to_bid_with
from sphinx_lessons.sphinx.rules.pack import DISCARDS
from sphinx_lessons.sphinx.rules.view import View


class RandomBot:
    """Any three cards, then any legal card."""

    def __init__(self, seed: int | None = 0) -> None:
        self.seed = read_seed(seed)

    def __repr__(self) -> str:
        return f"RandomBot(seed={self.seed})"

    def discard(self, view: View) -> Cards:
        return Cards(self._dice(view).sample(hand_to_bid_with(view), DISCARDS)).sorted()

    def play(self, view: View) -> Card:
        return self._dice(view).choice(cards_to_choose_from(view))

    def _dice(self, view: View) -> Dice:
        return Dice(self.seed, "random bot", str(view.hand), str(view.trick.cards))
