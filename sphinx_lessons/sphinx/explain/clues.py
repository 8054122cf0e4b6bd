"""What one card of an opponent's tells of their bid."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.networks import belief, imagination
from sphinx_lessons.sphinx.networks.deals_in_play import DealsInPlay
from sphinx_lessons.sphinx.networks.weights import trained
from sphinx_lessons.sphinx.rules.trick import Trick
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.simulation.masks import Floats

_HIGH, _LOW = 12, 9
WANTING_MORE = (Kind.LED_HIGH, Kind.OVERTOOK, Kind.TRUMPED)


class Clue(NamedTuple):
    """A play as a player would describe it, with the chance of each bid before it and after."""

    reason: Reason
    before: Floats
    after: Floats

    @property
    def wants_more(self) -> bool:
        return self.reason.kind in WANTING_MORE


def bid_chances(view: View, table: DealsInPlay) -> Floats:
    """For the seats on the left and on the right, the chance of each bid."""
    known = belief.doubts(table, np.array([view.seat], dtype=np.intp))
    chances: Floats = belief.bid_chances(trained(), known)[0]
    return chances


@lru_cache(maxsize=64)
def _chances_after(view: View, plays: int) -> Floats:
    return bid_chances(view, imagination.table_after(view, plays))


def clue_at(view: View, play: int) -> Clue | None:
    """From the card of that number, counting from 0, in a view that records the whole deal."""
    if (reason := _sign_at(view, play)) is None:
        return None
    side = view.opponents.index(reason.seat)
    return Clue(reason, _chances_after(view, play)[side], _chances_after(view, play + 1)[side])


def latest_sign(view: View, seat: int) -> Reason | None:
    """The last telling card that a seat has played, without weighing it."""
    tricks = (*view.history, view.trick)
    for play in reversed(range(sum(len(trick.cards) for trick in tricks))):
        sign, trick = _sign_at(view, play), tricks[play // 3]
        if sign and sign.seat == seat:
            has_won = trick.is_complete and trick.winner == seat
            if not (sign.kind is Kind.LED_LOW and (has_won or trick.led is trick.trump)):
                return sign
    return None


def _sign_at(view: View, play: int) -> Reason | None:
    """An opponent's card as a player would describe it. To follow suit tells only by choice."""
    number, turn = divmod(play, 3)
    trick = (*view.history, view.trick)[number]
    seat, card = trick.plays[turn]
    before = Trick(trick.leader, trick.trump, Cards(trick.cards[:turn]))
    if seat == view.seat or (described := _described(before, card)) is None:
        return None
    if card.suit is before.led and not _had_a_choice(view, number, before, seat, card):
        return None
    won = sum(earlier.winner == seat for earlier in view.history[:number])
    return Reason(described[0], seat, described[1], won)


def _had_a_choice(view: View, number: int, before: Trick, seat: int, card: Card) -> bool:
    """Whether a seat that followed suit may have held cards both to head the trick and to duck."""
    plays = (play for trick in (*view.history, view.trick)[number:] for play in trick.plays)
    theirs = (*view.unseen, *(card for by, card in plays if by == seat))
    others = (each for each in theirs if each.suit is before.led)
    return any(before.would_lead(each) != before.would_lead(card) for each in others)


def _described(trick: Trick, card: Card) -> tuple[Kind, Cards] | None:
    best, alone = trick.winning_card, Cards([card])
    if best is None:
        if card.rank >= _HIGH:
            return Kind.LED_HIGH, alone
        return (Kind.LED_LOW, alone) if card.rank <= _LOW else None
    heads = trick.would_lead(card)
    if card.suit is trick.led:
        return Kind.OVERTOOK if heads else Kind.DUCKED, Cards([card, best])
    return Kind.TRUMPED if heads else Kind.THREW_AWAY, alone
