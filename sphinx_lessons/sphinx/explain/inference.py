"""What the earlier tricks show of the hidden cards or bids, and how that changes the card."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from sphinx_lessons.cards import Card, Suit
from sphinx_lessons.phrases import counted
from sphinx_lessons.sphinx.explain.lies import Lie, LieKind
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.vocabulary import how_often, suit_noun
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.sphinx.rules.view import View

_PAIRS = {
    LieKind.VOID: LieKind.FOLLOWS,
    LieKind.HAS_ENOUGH: LieKind.WANTS_MORE,
    LieKind.CAN_BEAT: LieKind.CANNOT_BEAT,
}
_OPPOSITES = _PAIRS | {second: first for first, second in _PAIRS.items()}


class ReadBid(NamedTuple):
    seat: int
    bid: int  # the likeliest
    clue: Reason | None


class OddPlay(NamedTuple):
    """A card that would have been a poor one, were the lie false."""

    card: Card
    instead: Suit | None  # what its player would then mostly have chosen


@dataclass(frozen=True, kw_only=True)
class Inference:
    """`ground` makes `lie` likely. Were that false, `natural` would gain `otherwise` points."""

    lie: Lie
    ground: ReadBid | OddPlay | None
    natural: Card
    otherwise: float
    card: Card  # of yours: after `natural`, its trick hangs most on the lie
    wins_otherwise: bool


def bid_said(view: View, read: ReadBid) -> str:
    name, more = SEAT_NAMES[read.seat], read.bid - view.tricks_won[read.seat]
    state = f"wants {counted(more, 'more trick')}" if more >= 0 else "has won too many"
    return f"{read.clue or ''} {name} has probably bid {read.bid}, and {state}.".strip()


def reading_said(inference: Inference) -> str:
    """The ground, and what follows from it."""
    lie, ground = inference.lie, inference.ground
    follows = f"{how_often(lie.share)} {lie}"
    if ground is None:
        return f"After play like this, {follows}."
    if isinstance(ground, OddPlay):
        other = ground.instead and f"a {suit_noun(ground.instead, lie.view.trump)}"
        odd = f"{other} would have been better" if other else "that was poor play"
        return f"{_play_said(lie.view, ground.card)}. If {_opposite(lie)}, {odd}. So {follows}."
    why = {
        LieKind.VOID: "A trump still in hand would have meant a higher bid",
        LieKind.FOLLOWS: "A player who still needs a trick has usually kept a trump for it",
    }.get(lie.kind)
    return f"{bid_said(lie.view, ground)} {f'{why}, so {follows}.' if why else ''}".strip()


def otherwise_said(inference: Inference) -> str:
    natural, card = inference.natural, inference.card
    fate = "usually wins" if inference.wins_otherwise else "is often beaten"
    verdict = "is the better card" if inference.otherwise >= 1.5 else "does as well"
    subject = "it" if card == natural else f"the {card} that you keep"
    return f"If instead {_opposite(inference.lie)}, {natural} {verdict}, as {subject} {fate}."


def _opposite(lie: Lie) -> Lie:
    return replace(lie, kind=_OPPOSITES[lie.kind], of_both=lie.seat is None and not lie.of_both)


def _play_said(view: View, card: Card) -> str:
    tricks = enumerate((*view.history, view.trick), start=1)
    number, trick = next((number, trick) for number, trick in tricks if card in trick.cards)
    seat = next(seat for seat, played in trick.plays if played == card)
    if card == trick.cards[0] or card.suit is trick.led:
        verb = "led" if card == trick.cards[0] else "played"
    else:
        verb = "trumped with" if card.suit is trick.trump else "threw"
    return f"At trick {number}, {SEAT_NAMES[seat]} {verb} {card}"
