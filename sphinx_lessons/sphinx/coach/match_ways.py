"""How a card that is played for the match spoils a rival's bid, at a later trick than this one.

Each way is claimed only if it happens on most of the layouts where the card gains.
"""

import numpy as np

from sphinx_lessons.cards import Card
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.coach.outcomes import Outcomes
from sphinx_lessons.sphinx.explain.match_words import Way, WayKind
from sphinx_lessons.sphinx.simulation.masks import Flags, Ints, trump_number


def way_to_wreck(contrast: Contrast, victim: int, *, is_pushed: bool) -> Way | None:
    card, rival = contrast.good.move, contrast.bad.move
    assert isinstance(card, Card) and isinstance(rival, Card)
    kind = (_pushing if is_pushed else _starving)(contrast, victim, card, rival)
    return kind and Way(kind, victim, (card, rival))


def wins_only_with_trumps(line: Outcomes, seat: int) -> Flags:
    """Whether every trick that the seat has yet to win goes to a trump."""
    only: Flags = (_has_trump(line) | (line.winners != seat)).all(axis=1)
    return only


def _pushing(contrast: Contrast, victim: int, card: Card, rival: Card) -> WayKind | None:
    good, bad, view = contrast.good, contrast.bad, contrast.good.view
    if contrast.usually((good.winners[:, 0] == victim) & (bad.winners[:, 0] != victim)):
        return None
    is_thrown = bool(view.trick.cards) and card.suit not in (view.trick.led, view.trump)
    if is_thrown and contrast.usually(bad.wins(card)):
        return WayKind.SHEDS_WINNER
    leader, winner = _trick_of(good, rival)
    is_left = (leader == victim) & (winner == victim) & ~good.fate(rival).on(rival.suit)
    is_spent = not view.trick.cards and rival.suit is not view.trump
    return WayKind.KEEPS_LOSER if is_spent and contrast.usually(is_left) else None


def _starving(contrast: Contrast, victim: int, card: Card, rival: Card) -> WayKind | None:
    good, bad, view = contrast.good, contrast.bad, contrast.good.view
    other = sum(view.opponents) - victim
    if contrast.usually(bad.winners[:, 0] == victim):
        leader, winner = _trick_of(good, rival)
        is_taken = (leader == victim) & (winner == other) & good.fate(rival).on(rival.suit)
        is_last = not view.trick.cards and victim == view.opponents[-1]
        if is_last and contrast.usually(is_taken):
            return WayKind.MAKES_VICTIM_LEAD
        if contrast.usually(good.winners[:, 0] != victim):
            return None
    if contrast.usually(bad.fate(card).is_led & (_trick_of(bad, card)[1] == victim)):
        return WayKind.SHEDS_GIFT
    saves, spends = (_ruffs_lead(line, other, victim) for line in (good, bad))
    leads_trump = (_leaders(bad) == other) & _is_trump_led(bad) & (bad.winners == victim)
    is_saved = saves & ~spends & leads_trump.any(axis=1)
    return WayKind.SAVES_THEIR_TRUMP if contrast.usually(is_saved) else None


def _leaders(line: Outcomes) -> Ints:
    """For each layout and trick."""
    first = np.full((len(line.winners), 1), line.view.trick.leader)
    return np.hstack([first, line.winners[:, :-1]]).astype(np.intp)


def _trick_of(line: Outcomes, card: Card) -> tuple[Ints, Ints]:
    """Who leads to the card's trick, and who wins it."""
    at = np.arange(len(line.winners)), line.fate(card).trick
    return _leaders(line)[at], line.winners[at].astype(np.intp)


def _has_trump(line: Outcomes) -> Flags:
    has: Flags = (line.cards // 9 == trump_number(line.view.trump)).any(axis=2)
    return has


def _is_trump_led(line: Outcomes) -> Flags:
    is_led: Flags = line.cards[:, :, 0] // 9 == trump_number(line.view.trump)
    return is_led


def _ruffs_lead(line: Outcomes, seat: int, leader: int) -> Flags:
    ruffs = (line.winners == seat) & _has_trump(line) & ~_is_trump_led(line)
    does: Flags = (ruffs & (_leaders(line) == leader)).any(axis=1)
    return does
