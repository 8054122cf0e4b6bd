"""What a card is certain to do, against any defence: the facts behind a proof."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.sphinx.explain.facts import Fact
from sphinx_lessons.sphinx.explain.safe_suits import SuitSafety, safety_in
from sphinx_lessons.sphinx.rules.pack import DISCARDS
from sphinx_lessons.sphinx.solver.goals import Goal
from sphinx_lessons.sphinx.solver.situation import Situation


class FindingKind(Enum):
    """Unless a comment says otherwise, `cards[0]` is the card in question."""

    # What a card does to this trick.
    TAKES = auto()
    CASHES = auto()  # it is led, and wins
    DRAWS_TRUMPS = auto()
    MAY_WIN = auto()
    DUCKS = auto()
    THROWN_AWAY = auto()
    LOSES_LEAD = auto()
    LOSES_LEAD_TO_FOLLOWER = auto()  # `seat` has only higher cards of its suit
    LOSES_LEAD_TO_NUMBERS = auto()  # `number` higher cards are out: too many to be discards
    LOSES_LEAD_TO_COUNT = auto()  # `seat` has `number` cards, but only cards[1:] in other suits
    LOSES_LEAD_TO_VOIDS = auto()  # the opponents' voids leave one of them a higher card
    LOSES_LEAD_TO_TRUMPER = auto()  # `seat` has only trumps, and higher cards of its suit
    # The same for a saboteur, whose victim is `seat`.
    FORCES_TRICK = auto()
    DENIES_TRICK = auto()
    SPOILS_EITHER_WAY = auto()
    # What is wrong with a card.
    WINS_UNWANTED = auto()
    LET_WIN = auto()
    LET_WIN_ALONE = auto()  # nobody else has its suit
    LET_WIN_OVER = auto()  # cards[1] goes under it
    LET_WIN_BY_DISCARDS = auto()
    LEAVES_OWN_SUIT_UNSAFE = auto()
    LEAVES_SUIT_UNSAFE = auto()
    CAN_BE_TRUMPED = auto()
    NEED_NOT_WIN = auto()
    # What is wrong with a discard.
    KEEPS_TRUMPS = auto()  # `number` of them
    KEEPS_NO_EXIT = auto()
    # About a hand.
    TOP_TRUMPS = auto()  # no trump beats any of `cards`
    # How play ended.
    VICTIM_MAKES = auto()  # `seat` bid `number`, and won with `cards`
    TRICK_TOO_MANY = auto()
    TRICK_TAKEN = auto()  # by `seat`
    TRICK_TRUMPED = auto()


Kind = FindingKind


@dataclass(frozen=True, kw_only=True)
class Finding(Fact[FindingKind]):
    unsafe: SuitSafety | None = None


def possible_winners(situation: Situation, card: Card) -> set[int]:
    """Who may win the trick once `card` is played to it."""
    after = situation.play(card)
    if not after.trick.cards:
        return {after.leader}
    return {seat for each in _extremes(after.legal_cards) for seat in possible_winners(after, each)}


def exits(situation: Situation) -> Cards:
    """The leads that someone has to beat."""
    return Cards(c for c in situation.hand if situation.seat not in possible_winners(situation, c))


def is_sure_to_duck(situation: Situation, goal: Goal) -> bool:
    """Whether the safe-suit rule applies, and every suit passes it."""
    ruled = situation.must_duck(goal) and not situation.hand.of(situation.trump)
    return ruled and all(suit.is_safe for suit in safety_in(situation))


def effect_of(situation: Situation, card: Card) -> Finding:
    winners, trick = possible_winners(situation, card), situation.trick
    if winners == {situation.seat}:
        draws = card.suit is situation.trump and situation.rivals.of(card.suit)
        kind = Kind.TAKES if trick.cards else Kind.DRAWS_TRUMPS if draws else Kind.CASHES
    elif situation.seat in winners:
        kind = Kind.MAY_WIN
    elif trick.cards:
        kind = Kind.DUCKS if card.suit is trick.led else Kind.THROWN_AWAY
    else:
        return _why_beaten(situation, card)
    return Finding(kind, situation.seat, (card,))


def effect_on_victim(situation: Situation, card: Card, victim: int) -> Finding:
    winners = possible_winners(situation, card)
    if victim not in winners:
        return Finding(Kind.DENIES_TRICK, victim, (card,))
    return Finding(
        Kind.SPOILS_EITHER_WAY if winners - {victim} else Kind.FORCES_TRICK, victim, (card,)
    )


def fault_of(situation: Situation, card: Card, goal: Goal, right: Cards) -> Finding | None:
    """What is wrong with a card that gives up the guarantee, where one fact shows it."""
    if goal.victim is not None:
        return None
    seat, winners = situation.seat, possible_winners(situation, card)
    if situation.must_duck(goal):
        if seat not in winners:
            return _weak_suit(situation.play(card), card.suit, map(situation.play, right))
        if winners == {seat}:
            return Finding(Kind.WINS_UNWANTED, seat, (card,))
        return _let_win(situation, card)
    if winners == {seat}:
        return None
    is_top = all(card > rival for rival in situation.rivals.of(card.suit))
    if is_top and situation.trick.would_lead(card):
        return Finding(Kind.CAN_BE_TRUMPED, seat, (card,))
    needs_all = situation.needed(goal) == situation.tricks_left
    return Finding(Kind.NEED_NOT_WIN, seat, (card,)) if needs_all else None


def discard_fault(start: Situation, better: Situation, bid: int) -> Finding | None:
    """What is wrong with the nine cards that a discard leaves, beside those of a right one."""
    trumps = len(start.hand.of(start.trump))
    if trumps > max(bid, len(better.hand.of(start.trump))):
        return Finding(Kind.KEEPS_TRUMPS, start.seat, number=trumps)
    if weak := _weak_suit(start, None, [better]):
        return weak
    lacks_exit = start.is_my_turn and exits(better) and not exits(start)
    return Finding(Kind.KEEPS_NO_EXIT, start.seat) if lacks_exit else None


def top_trumps(situation: Situation, seat: int | None = None) -> Finding | None:
    """Yours, or those of a seat whose cards are face up."""
    seat = situation.seat if seat is None else seat
    held = situation.hands[seat].of(situation.trump)
    live = Cards((*situation.hand, *situation.rivals, *situation.trick.cards))
    rivals = live.of(situation.trump).without(held)
    tops = Cards(own for own in held if all(own > rival for rival in rivals))
    return Finding(Kind.TOP_TRUMPS, seat, tops) if tops else None


def undoing(end: Situation, goal: Goal) -> Finding:
    """How the play has put the goal out of reach."""
    if goal.victim is not None:
        won = (trick.winning_card for trick in end.history if trick.winner == goal.victim)
        return Finding(Kind.VICTIM_MAKES, goal.victim, Cards(filter(None, won)), goal.tricks)
    trick = end.history[-1]
    card = trick.winning_card
    assert card is not None
    kind = Kind.TRICK_TAKEN if card.suit is trick.led else Kind.TRICK_TRUMPED
    return Finding(Kind.TRICK_TOO_MANY if trick.winner == end.seat else kind, trick.winner, (card,))


def _extremes(cards: Cards) -> Iterator[Card]:
    for suit in Suit:
        held = cards.of(suit)
        yield from dict.fromkeys((*held[:1], *held[-1:]))


def _let_win(situation: Situation, card: Card) -> Finding:
    rivals, say = situation.rivals.of(card.suit).sorted(), partial(Finding, seat=situation.seat)
    if situation.trick.cards:
        return say(Kind.LET_WIN, cards=(card,))
    if rivals and rivals[0] < card:
        return say(Kind.LET_WIN_OVER, cards=(card, rivals[0]))
    return say(Kind.LET_WIN_BY_DISCARDS if rivals else Kind.LET_WIN_ALONE, cards=(card,))


def _why_beaten(situation: Situation, lead: Card) -> Finding:
    """The one fact, if there is one, that makes a lead sure to lose."""
    suit, say = lead.suit, partial(Finding, cards=(lead,))
    if situation.is_open:
        for seat in situation.opponents:
            if (held := situation.hands[seat].of(suit)) and min(held) > lead:
                return say(Kind.LOSES_LEAD_TO_FOLLOWER, seat)
        return say(Kind.LOSES_LEAD, situation.seat)
    out, after = situation.rivals.of(suit), situation.play(lead)
    throws = [card for card in _extremes(after.legal_cards) if card.suit is not suit]
    last_cards = (last for card in throws for last in after.play(card).legal_cards)
    both_can_be_void = any(card.suit is not suit for card in last_cards)
    for seat in situation.opponents if both_can_be_void and out and min(out) > lead else ():
        if {c.suit for c in situation.unseen} - situation.voids[seat] == {suit, situation.trump}:
            return say(Kind.LOSES_LEAD_TO_TRUMPER, seat)
    if both_can_be_void or not out or min(out) < lead:
        return say(Kind.LOSES_LEAD, situation.seat)
    for seat in situation.opponents if len(out) <= 2 * DISCARDS else ():
        others = [c for c in situation.unseen.without(out) if c.suit not in situation.voids[seat]]
        if len(others) < (size := situation.hand_sizes[seat]):
            return Finding(Kind.LOSES_LEAD_TO_COUNT, seat, (lead, *others), size)
    kind = Kind.LOSES_LEAD_TO_NUMBERS if len(out) > 2 * DISCARDS else Kind.LOSES_LEAD_TO_VOIDS
    return say(kind, situation.seat, number=len(out))


def _weak_suit(
    after: Situation, played: Suit | None, better: Iterable[Situation]
) -> Finding | None:
    """A suit that is not safe now, though a better move would have left it so."""
    kept_safe = {suit.suit for each in better for suit in safety_in(each) if suit.is_safe}
    weak = [suit for suit in safety_in(after) if not suit.is_safe and suit.suit in kept_safe]
    if own := next((suit for suit in weak if suit.suit is played), None):
        return Finding(Kind.LEAVES_OWN_SUIT_UNSAFE, after.seat, unsafe=own)
    return Finding(Kind.LEAVES_SUIT_UNSAFE, after.seat, unsafe=weak[0]) if weak else None
