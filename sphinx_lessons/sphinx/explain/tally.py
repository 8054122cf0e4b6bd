"""The count of a hand's winners that a player can make by looking at it."""

from typing import NamedTuple

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.sphinx.explain.standing import above, faces_a_ruff, is_high
from sphinx_lessons.sphinx.rules.view import View


class Tally(NamedTuple):
    """`sure` is what the hand shows. `doubtful` is as much more as makes a trick too many."""

    sure: Cards = Cards()
    doubtful: Cards = Cards()

    @property
    def cards(self) -> Cards:
        return Cards((*self.sure, *self.doubtful)).sorted()


def sure_winners(view: View, hand: Cards) -> Cards:
    """As many trumps as theirs are too few to beat, and top cards not known to face a ruff."""
    trumps, beaten = hand.of(view.trump), 0
    for theirs in view.rivals.of(view.trump):
        beaten += beaten < len(trumps) and theirs > trumps[beaten]
    sides = hand.without(trumps)
    tops = (c for c in sides if not (above(view, c) or faces_a_ruff(view, c.suit)))
    return Cards((*trumps[beaten:], *tops)).sorted()


def is_small(view: View, card: Card) -> bool:
    """Whether a player would need telling why it might win."""
    return card.suit is not view.trump and (above(view, card) > 2 or not looks_a_winner(view, card))


def looks_a_winner(view: View, card: Card) -> bool:
    """Whether a player would believe, without being told why, that it may take a trick."""
    return is_high(view, card) or above(view, card) == 1 == len(view.rivals.of(card.suit)) - 1
