"""What the sentences for taking a trick, and for keeping a winner, have in common."""

from sphinx_lessons.cards import Card
from sphinx_lessons.sphinx.explain.cause_words import Said, shown_out
from sphinx_lessons.sphinx.explain.evidence_words import (
    let_down_words,
    why_short,
)
from sphinx_lessons.sphinx.explain.merit_wording import SELDOM, MeritWording, Sentences
from sphinx_lessons.sphinx.explain.standing import (
    above,
)


class MoreWording(MeritWording):
    def why_not_lower(self) -> Sentences:
        """For a ruff that a smaller trump could make."""
        view, card = self.view, self.card
        lowest = next(each for each in view.hand.of(card.suit) if view.trick.would_lead(each))
        if above(view, lowest) > above(view, card):
            is_exposed = not view.trick.cards[1:] and card.suit not in view.voids[view.opponents[0]]
            risk = f"{self.left} could over-trump {lowest}."
            yield Said(risk if is_exposed else f"{lowest} is easier to lose with later.", 9)

    def let_down(self) -> Sentences:
        """Where the hand seems to have winners enough without the worse card: why it has not."""
        view, rival = self.view, self.rival
        rest = view.hand.without([self.card, *view.hand.of(rival.suit)])
        others = [each for each in rest if not above(view, each)]
        is_pair = others and not above(view, rival) and not view.trick.would_lead(self.card)
        if is_pair and view.tricks_needed == 1 and view.trump not in (others[-1].suit, rival.suit):
            yield Said(self.not_enough(others[-1]), 8)
        elif self.scene.let_down and view.tricks_needed < view.tricks_left - 1:
            seeming, end = self.scene.let_down
            yield Said(f"Do not count on {seeming}, which {let_down_words(view, seeming, end)}.", 8)

    def not_enough(self, winner: Card) -> str:
        view, suit = self.view, winner.suit
        is_rarer = len(view.rivals.of(suit)) < len(view.rivals.of(self.rival.suit))
        short = shown_out(view, suit, view.opponents) or why_short(view, suit) * is_rarer
        if not short and (
            self.scene.records[winner].wins < SELDOM or self.rival.suit is view.trump
        ):
            return f"Do not count on {winner}: they may never lead {self.suit_of(winner)}."
        if short and self.scene.records[winner].wins < 0.5:
            return f"{winner} alone is not enough: {short}, so it may never get its turn."
        fails = "be trumped, or never led" if view.rivals.of(view.trump) else "never be led"
        return f"With {winner}, that gives you two chances, as either suit may {fails}."
