"""What the earlier tricks show of the hidden cards or bids, and how that changes the card."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from sphinx_lessons.cards import Card, Suit
from sphinx_lessons.phrases import counted, listed
from sphinx_lessons.sphinx.explain.cause_words import Said, in_full, move_words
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


class Otherwise(Enum):
    """How the natural card compares with the best, where the fact that was read is false."""

    BETTER = auto()
    AS_GOOD = auto()
    STILL_WORSE = auto()  # though by much less


@dataclass(frozen=True, kw_only=True)
class Inference:
    """`ground` makes `lie` likely. Were that false, `natural` would do much better."""

    lie: Lie  # that an opponent has a suit, or has not
    ground: ReadBid | PassedOver
    best: Card
    natural: Card
    card: Card  # of yours: after `natural`, its trick hangs most on the lie
    wins_otherwise: bool
    otherwise: Otherwise
    falls_short: bool  # how `best` usually fails where the lie is false: or else it goes over

    @property
    def has_sure_trumps(self) -> bool:
        """Whether the lie leaves them no trumps, and yours are just the tricks that you need."""
        lie, view = self.lie, self.lie.view
        are_void = all(s in lie.seats or view.trump in view.voids[s] for s in view.opponents)
        is_bid = len(view.hand.of(view.trump)) == view.tricks_needed
        is_throw = self.best.suit not in (view.trump, view.trick.led) and bool(view.trick.cards)
        is_void = lie.kind is LieKind.VOID and lie.suit is view.trump
        return is_void and are_void and is_bid and is_throw


def reading_moral(inference: Inference, idea: list[Said]) -> str:
    """The reading, the card that follows from it, and the card without it.

    `idea` is the coach's case for the best card.
    """
    lie, view = inference.lie, inference.lie.view
    if inference.otherwise is Otherwise.AS_GOOD and lie.kind is LieKind.FOLLOWS:
        either_way = f"{inference.best} first costs nothing, whatever you read"
        return f"{in_full(idea)} {either_way}, but here it matters. {reading_said(inference)}"
    if inference.otherwise is Otherwise.STILL_WORSE and not inference.has_sure_trumps:
        either_way = f"{inference.best} is right whatever you read, but here it matters more"
        return f"{in_full(idea)} {either_way}. {reading_said(inference)}"
    if inference.has_sure_trumps:
        trumps = view.hand.of(view.trump)
        sure = f"{listed(trumps)} {'are sure tricks' if trumps[1:] else 'is a sure trick'}"
        case = (
            f"Then {sure}, all that you need, and can wait. {move_words(view, inference.best)} "
            "Stay off lead until your side cards have gone: if you lead one, it may win too."
        )
    else:
        news = [each for each in idea if str(lie).lower() not in each.words.lower()]
        case = f"{_upshot_said(inference)} {in_full(news)}"
    return f"{reading_said(inference)} {case} {otherwise_said(inference)}"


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
        why = f"A low bidder tends to lay down {Suit.DIAMONDS.plural}, which count nothing"
    return f"{_bid_said(view, ground)} {why}, {so}."


def _upshot_said(inference: Inference) -> str:
    """What the lie means for the card whose trick hangs on it."""
    lie, card, view = inference.lie, inference.card, inference.lie.view
    if inference.wins_otherwise:
        is_led = lie.seat is None or (card == inference.natural and not view.trick.cards)
        return f"Then {card} is not safe to {'lead yet' if is_led else 'keep for later'}."
    name, can_trump = SEAT_NAMES[lie.seats[0]], view.unseen.of(view.trump)
    if card.suit is lie.suit is not view.trump and can_trump:
        return f"Then {name} can beat {card} only by trumping."
    beat = f"{'beat' if card.suit is lie.suit else 'trump'} {card}"
    beat += " later, if you keep it" * (card == inference.best)
    other = sum(view.opponents) - lie.seats[0]
    if lie.suit in view.voids[other]:
        return f"{SEAT_NAMES[other]} has none either, so nobody can {beat}."
    is_to_follow = card.suit is lie.suit is view.trick.led and not view.trick.has_played(other)
    if is_to_follow and not lie.cards[1:] and lie.cards[0] > card:
        third = SEAT_NAMES[other]
        return f"Then {third} has {lie.cards[0]}, unless it was laid down, and must play it now."
    return f"Then {name} cannot {beat}."


def otherwise_said(inference: Inference) -> str:
    """Which card would be right, but for the reading."""
    lie, best, natural = inference.lie, inference.best, inference.natural
    assert lie.suit
    view, name = lie.view, SEAT_NAMES[lie.seats[0]]
    noun = suit_noun(lie.suit, view.trump)
    had = f"{name} had {f'a {noun}' if lie.cards[1:] else lie.cards[0]}"
    if lie.kind is LieKind.FOLLOWS:
        had = f"nobody had a {noun}" if lie.seat is None else f"{name} had no {noun}s"
    if inference.otherwise is Otherwise.BETTER:
        move = move_words(view, natural).rstrip(".")
        why = f"playing {best} now would risk a trick too many"
        if inference.falls_short:
            is_trump = lie.kind is LieKind.VOID and lie.suit is view.trump
            why = f"{'that trump' if is_trump else best} could cost you a trick that you need"
        return f"If {had}, you would {move[0].lower()}{move[1:]} instead, as {why}."
    if inference.otherwise is Otherwise.AS_GOOD:
        return f"If {had}, {natural} would do as well, but no better: {best} is right either way."
    return f"If {had}, {best} would still be right, but it would matter much less."


def _bid_said(view: View, read: ReadBid) -> str:
    name, more = SEAT_NAMES[read.seat], read.bid - view.tricks_won[read.seat]
    state = f"wants {counted(more, 'more trick')}" if more >= 0 else "has won too many"
    return f"{read.clue or ''} {name} has probably bid {read.bid}, and {state}.".strip()
