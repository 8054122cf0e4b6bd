"""What the earlier tricks show of the hidden cards or bids, and how that changes the card."""

from dataclasses import dataclass
from typing import NamedTuple

from sphinx_lessons.cards import Card, Suit
from sphinx_lessons.phrases import counted, listed
from sphinx_lessons.sphinx.explain.lies import Lie, LieKind
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.vocabulary import ALL_BUT_SURE, suit_noun
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.sphinx.rules.view import View


class ReadBid(NamedTuple):
    seat: int
    bid: int  # the likeliest
    clue: Reason | None


class PassedOver(NamedTuple):
    """A card that its player would not have chosen, with a hidden card of the lie's suit."""

    card: Card
    trick: int  # from 1
    under: Card | None  # what it was played under, unless it was led


@dataclass(frozen=True, kw_only=True)
class Inference:
    """`ground` makes `lie` likely. Were that false, `natural` would do much better."""

    lie: Lie  # that an opponent has a suit, or has not
    ground: ReadBid | PassedOver
    natural: Card
    card: Card  # of yours: after `natural`, its trick hangs most on the lie
    wins_otherwise: bool


def reading_said(inference: Inference) -> str:
    """The clue, and what follows from it."""
    lie, ground, view = inference.lie, inference.ground, inference.lie.view
    name = SEAT_NAMES[lie.seats[0]]
    so = f"so {'very likely' if lie.share >= ALL_BUT_SURE else 'probably'} {lie}"
    if isinstance(ground, PassedOver) and ground.under:
        played = f"At trick {ground.trick}, {name} played {ground.card} under {ground.under}."
        sheds = "A player who ducks gets rid of the highest card that loses"
        return f"{played} {sheds}, which {listed(lie.cards, 'or')} would have been, {so}."
    if isinstance(ground, PassedOver):
        led = f"At trick {ground.trick}, {name} led {ground.card}, and left trumps alone."
        return f"{led} A player who wants tricks draws trumps first, {so}."
    why = "A trump still in hand would have meant a higher bid"
    if lie.kind is LieKind.FOLLOWS:
        why = "A player who still needs a trick has usually kept a trump for it"
        return f"{ground.clue or ''} {name} probably wants another trick. {why}, {so}.".strip()
    if lie.suit is not view.trump:
        why = f"A bid so low is spelt with {Suit.DIAMONDS.plural}"
    return f"{_bid_said(view, ground)} {why}, {so}."


def otherwise_said(inference: Inference) -> str:
    """Why the natural card would be right, but for the reading."""
    lie, card, view = inference.lie, inference.card, inference.lie.view
    assert lie.suit
    noun, name = suit_noun(lie.suit, view.trump), SEAT_NAMES[lie.seats[0]]
    had = f"{name} had {f'a {noun}' if lie.cards[1:] else lie.cards[0]}"
    if lie.kind is LieKind.FOLLOWS:
        had = f"nobody had a {noun}" if lie.seat is None else f"{name} had no {noun}s"
    if inference.wins_otherwise:
        is_led = lie.seat is None or (card == inference.natural and not view.trick.cards)
        fate = "would be a safe trick" if is_led else "would be safer to keep for later"
    else:
        fate = "could be beaten" if card.suit is lie.suit else "could be trumped"
        fate += ", with less risk of a trick too many" * bool(view.tricks_needed)
    natural = inference.natural
    fine = f"{natural} would be fine, as " * (card != natural)
    return f"That rules out {natural}. If {had}, {fine}{card} {fate}."


def _bid_said(view: View, read: ReadBid) -> str:
    name, more = SEAT_NAMES[read.seat], read.bid - view.tricks_won[read.seat]
    state = f"wants {counted(more, 'more trick')}" if more >= 0 else "has won too many"
    return f"{read.clue or ''} {name} has probably bid {read.bid}, and {state}.".strip()
