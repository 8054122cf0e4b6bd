"""Cards that differ from the best one only in what they tell the others.

The networks may read much into such a choice, but people would not, so it is never marked down.
"""

from collections.abc import Iterator

import numpy as np

from sphinx_lessons.cards import Card
from sphinx_lessons.sphinx.coach.card_values import CardWorth
from sphinx_lessons.sphinx.coach.outcomes import Outcomes
from sphinx_lessons.sphinx.explain.standing import is_sure_to_win
from sphinx_lessons.sphinx.rules.pack import PACK

_HARDLY_EVER = 0.1
_WORTH_A_LOOK = 0.1  # between two chances of making the bid
_A_SMALL_PART = 0.25  # of the gap between two chances
_LOUD, _AS_WELL = 1.5, 0.3  # points


def mere_signals(worth: CardWorth, best: int) -> list[int]:
    """Their rows. Where a signal gains much, they take in any card that does as well."""
    rows, points = list(_alike(worth, best)), worth.trial.points
    unsignalled = min((points[row] for row in rows), default=points[best])
    if points[best] - unsignalled < _LOUD:
        return rows
    return [row for row, each in enumerate(points) if each >= unsignalled - _AS_WELL]


def _alike(worth: CardWorth, best: int) -> Iterator[int]:
    lines, view = worth.outcomes, worth.outcomes[best].view
    cards = [PACK[bit] for bit in worth.trial.opinion.cards]
    for row, card in enumerate(cards):  # Only discards lie between the two.
        is_alike = view.trick.would_lead(card) == view.trick.would_lead(cards[best])
        if card.suit is cards[best].suit and is_alike and not view.rivals.of(card.suit):
            yield row
        is_last_trick = view.tricks_needed == 1 and is_sure_to_win(view, cards[best])
        if card.suit is cards[best].suit and card > cards[best] and is_last_trick:
            yield row  # Both reach the bid, and this one keeps the lower card to duck with.
    losers = [row for row, card in enumerate(cards) if not view.trick.would_lead(card)]
    for row in losers if best in losers else ():
        both = lines[row], lines[best]
        wins = [line.share(line.tricks_taken.sum(axis=1) > 0) for line in both]
        made = [line.share(line.made) for line in both]
        loses_alike = max(wins) < _HARDLY_EVER and made[0] >= made[1] - 0.01
        # With the bid reached, a lower card in hand can duck whatever a higher one can.
        keeps_lower = cards[row].suit is cards[best].suit and cards[row] > cards[best]
        if loses_alike or (keeps_lower and not view.tricks_needed):
            yield row
        elif made[1] - made[0] >= _WORTH_A_LOOK:
            card, other = cards[best], cards[row]
            at_most = _unswappable(lines[best], card, other), _caught_out(lines[row], other, card)
            if max(at_most) < _A_SMALL_PART * (made[1] - made[0]):
                yield row


def _unswappable(line: Outcomes, card: Card, other: Card) -> float:
    """How often to throw two cards in the other order might lose the bid, against the same play."""
    if card.suit is line.view.trump:
        return 1
    later = line.fate(other)
    matters = later.wins | later.is_led | later.on(card.suit)
    for held in line.hand.without([card, other]):
        fate = line.fate(held)
        if held.suit is not card.suit:  # The card, still in hand, would have had to follow.
            matters |= fate.on(card.suit) & (fate.trick < later.trick)
        if held.suit is other.suit:  # It could not have been thrown in place of the other.
            matters |= later.on(other.suit) & (fate.trick > later.trick)
    return line.share(matters & line.made)


def _caught_out(line: Outcomes, thrown: Card, kept: Card) -> float:
    """How often the bid fails on a lead that finds the hand with the wrong one of two suits."""
    if thrown.suit is kept.suit:
        return 0
    fates = {card: line.fate(card) for card in line.hand.without([thrown])}
    last = np.max([fate.trick for card, fate in fates.items() if card.suit is kept.suit], axis=0)
    caught = np.zeros_like(line.made)
    for card, fate in fates.items():
        is_forced = fate.on(kept.suit) & (fate.trick == last)
        is_void = fate.on(thrown.suit) & (card.suit is not thrown.suit)
        caught |= (is_forced | is_void) & ~fate.is_led
    return line.share(caught & ~line.made)
