"""Reading a plan out of the playouts: what the player's cards do where the bid is made."""

from dataclasses import replace
from typing import Literal

import numpy as np

from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.seeding import float_sum
from sphinx_lessons.sphinx.coach.counting import RELIABLE, as_told, counted, slots_of
from sphinx_lessons.sphinx.coach.option import Option
from sphinx_lessons.sphinx.coach.outcomes import Outcomes
from sphinx_lessons.sphinx.explain.plans import Plan, Riddance, Snag, SuitTrick
from sphinx_lessons.sphinx.explain.standing import above, below, is_high
from sphinx_lessons.sphinx.rules.pack import mask_of
from sphinx_lessons.sphinx.simulation.masks import Floats

_DANGER = 0.08  # The share of all layouts on which a card wins, and the bid is overshot.
_USUAL = 0.5
_EXIT_USED = 0.3
_LONG_SHOT = 0.15


def plan_from(played: Outcomes, option: Option) -> Plan:
    view = played.view
    need = option.bid - view.tricks_won[view.seat]
    plan = Plan(view=view, move=option.move, need=need, outlook="lost")
    if option.impossible:
        slots = slots_of(played, np.ones(len(played.made)))
        likely = [slot for slot in slots if slot.chance >= RELIABLE]
        sated = _sated(played) if len(likely) < view.tricks_left - 1 else None
        plan = replace(plan, likely=as_told(likely, played), sated=sated)
        if 0 <= need <= view.tricks_left and (played.over.all() or played.short.all()):
            return replace(plan, doom="more" if played.over.all() else "fewer")
        return plan
    # Near misses stand in where the bid is hardly ever made.
    made = 1e-3 ** np.abs(played.excess[:, view.seat])
    slots = slots_of(played, made)
    likely, hopes = counted(slots, need, is_bid=view.is_bidding)
    hopes_won = np.sum([slot.is_won for slot in hopes], axis=0)
    odds: Literal["open", "long shot"] = "long shot" if option.chance < _LONG_SHOT else "open"
    plan = replace(
        plan,
        outlook="certain" if option.certain else odds,
        is_comfortable=option.chance >= 0.8,
        likely=as_told(likely, played),
        hopes=as_told(hopes, played),
        may_all_win=played.share(played.over & (hopes_won > need - len(likely))) >= 2 * _DANGER,
    )
    plan = replace(_with_dangers(plan, played, made), long_card=_long_card(plan, played))
    if snag := _snag(plan, played):
        plan = replace(plan, snag=snag, write_off=None)
    if not played.made.any():
        return replace(plan, riddance=None)
    plan = replace(plan, exit=_exit(plan, played, made), ruffs=_ruffs(plan, played, made))
    return _with_timing(plan, played, made)


def _with_dangers(plan: Plan, played: Outcomes, made: Floats) -> Plan:
    view = played.view
    nameless = {each.suit for each in (*plan.likely, *plan.hopes) if isinstance(each, SuitTrick)}
    spare = [
        c for c in played.hand if c not in (*plan.counted, plan.move) and c.suit not in nameless
    ]
    # When the networks see a bid going, they win with whatever they can, so low cards count less.
    risks = {
        card: played.share(played.wins_in_earnest(card) & played.over)
        / (1 if is_high(view, card) else 3)
        for card in spare
        if is_high(view, card) or below(view, card) > 1
    }
    risks = {card: risk for card, risk in risks.items() if _is_unwelcome(plan, played, card)}
    if not plan.need and max(risks.values(), default=0) < _DANGER:
        risks = _by_suit(risks)
    worst = sorted(risks, key=lambda card: (-round(risks[card], 6), -card.rank))[:2]
    dangers = [card for card in worst if risks[card] >= max(_DANGER, risks[worst[0]] / 2)]
    if dangers:
        # A player fears the highest spare card of a suit, whichever the networks would win with.
        suits = [card.suit for card in dangers]
        by_suit = (
            Cards(spare).of(suit)[::-1][: suits.count(suit)] for suit in dict.fromkeys(suits)
        )
        named = Cards(card for cards in by_suit for card in cards)
        # Spare winners are told as such, and so apart from any other danger.
        spares = Cards(card for card in named if plan.counted_equals(card))
        named = spares.of(named[0].suit) if named[0] in spares else named.without(spares)
        plan = replace(plan, dangers=named, riddance=_riddance(played, named[0], made))
    tops = (
        card
        for card in reversed(spare)
        if card.suit is not view.trump
        and (not above(view, card) if plan.need else is_high(view, card))
    )
    written_off = (_write_off(played, card) for card in tops if card not in plan.dangers)
    return replace(plan, write_off=next(filter(None, written_off), None))


def _is_unwelcome(plan: Plan, played: Outcomes, card: Card) -> bool:
    """While tricks are still to be found, a card that looks as good as a hope is no danger."""
    view = plan.view
    if plan.need and card.suit is view.trump and not above(view, card):
        return bool(plan.counted_equals(card))  # It must win, so is never the one to be rid of.
    hopes = [each for each in plan.hopes if isinstance(each, Card) and each.suit is not view.trump]
    is_as_good = any(card.suit is each.suit for each in plan.hopes) or any(
        above(view, card) < above(view, each) for each in hopes
    )
    is_as_good |= bool(hopes) and card.suit is view.trump
    is_short = played.share(played.short) > played.share(played.over)
    return not (plan.hopes and (is_as_good or is_short))


def _by_suit(risks: dict[Card, float]) -> dict[Card, float]:
    """Each suit's whole risk, laid on its highest card."""
    suits = filter(None, map(Cards(risks).sorted().of, Suit))
    return {held[-1]: float_sum(risks[card] for card in held) for held in suits}


def _write_off(played: Outcomes, card: Card) -> Snag | None:
    fate = played.fate(card)
    highest_kept = max(each for each in played.hand.of(card.suit) if each != played.move)
    if played.share(fate.wins) > 0.25 or card != highest_kept:
        return None
    snag = _usual_end(played, card)
    return snag if snag and snag.why != "beaten" else None


def _snag(plan: Plan, played: Outcomes) -> Snag | None:
    """What most often becomes of the card that the bid hangs on."""
    if plan.view.is_bidding:
        return None
    if played.share(played.over) >= RELIABLE and plan.need and not plan.dangers:
        spare = played.hand.without(plan.counted)
        extra = (c for c in spare if played.share(played.wins(c), played.over) >= RELIABLE)
        return next((Snag(card, "wins") for card in extra), None)
    if played.share(played.short) < _USUAL:
        return None
    named = [each for each in (*plan.likely, *plan.hopes) if isinstance(each, Card)]
    if len(named) != plan.need or len(plan.counted) != plan.need:
        return None
    return _usual_end(played, min(named, key=played.takes))


def _long_card(plan: Plan, played: Outcomes) -> Card | None:
    view = plan.view
    held = played.layouts.hands[:, list(view.opponents)].sum(axis=1)
    for card in () if view.is_bidding else plan.winners.without(plan.winners.of(view.trump)):
        betters = np.uint64(mask_of(each for each in view.rivals.of(card.suit) if each > card))
        if betters and played.share(held & betters == 0) >= RELIABLE:
            return card
    return None


def _sated(played: Outcomes) -> int | None:
    view = played.view
    for seat in () if view.is_bidding else view.opponents:
        if played.share(played.layouts.bids[:, seat] == view.tricks_won[seat]) >= 0.6:
            return seat
    return None


def _usual_end(played: Outcomes, card: Card) -> Snag | None:
    fate = played.fate(card)
    is_never_led = ~(played.cards[:, :, 0] // 9 == card.suit.value).any(axis=1)
    if played.share(fate.is_trumped) >= _USUAL:
        return Snag(card, "trumped")
    if played.share(is_never_led & ~fate.wins) >= _USUAL:
        return Snag(card, "stranded")
    is_beaten = fate.on(card.suit) & ~fate.wins & ~fate.is_trumped
    return Snag(card, "beaten") if played.share(is_beaten) >= _USUAL else None


def _riddance(played: Outcomes, card: Card, made: Floats) -> Riddance | None:
    fate = played.fate(card)
    lost, follows = made * ~fate.wins, fate.on(card.suit) & ~fate.is_led
    if above(played.view, card):
        if played.share(follows & ~fate.is_trumped, lost) >= _USUAL:
            return Riddance("under")
        if played.share(fate.is_led, lost) >= _USUAL:
            return Riddance("lead")
    if card.suit is played.view.trump or played.share(~fate.on(card.suit), lost) < _USUAL:
        return None
    usual = (s for s in Suit if s is not card.suit and played.share(fate.on(s), lost) >= _USUAL)
    return Riddance("throw", next(usual, None))


def _exit(plan: Plan, played: Outcomes, made: Floats) -> Card | None:
    uses = {}
    for card in played.hand.without((*plan.counted, *plan.dangers)):
        fate, is_low = played.fate(card), not is_high(played.view, card)
        if card != plan.move and is_low and played.share(~fate.wins, fate.is_led) >= RELIABLE:
            uses[card] = played.share(fate.is_led & ~fate.wins, made)
    best = max(uses, key=uses.__getitem__, default=None)
    return best if best and uses[best] >= _EXIT_USED else None


def _ruffs(plan: Plan, played: Outcomes, made: Floats) -> Suit | None:
    trump = played.view.trump
    fates = [played.fate(card) for card in plan.counted.of(trump) if card != plan.move]
    shares = {
        suit: played.share(np.sum([each.wins & each.on(suit) for each in fates], axis=0) > 0, made)
        for suit in Suit
        if fates and suit is not trump
    }
    best = max(shares, key=shares.__getitem__, default=None)
    return best if best and shares[best] >= 0.6 else None


def _with_timing(plan: Plan, played: Outcomes, made: Floats) -> Plan:
    taken, left = played.tricks_taken, played.view.tricks_left
    if isinstance(plan.move, Card):
        now = played.share(taken[:, 0], made)
        is_counted = plan.move in plan.counted
        if now >= 0.8 if is_counted else now <= 0.2:
            plan = replace(plan, wins_now=is_counted)
    if not 0 < plan.need < left:
        return plan
    if played.share(taken[:, -1], made) >= RELIABLE:
        last = (c for c in plan.counted if c != plan.move and _wins_last(played, c, made) >= 0.6)
        return replace(plan, finish="last", last_card=next(last, None), exit=None)
    if left > 3 and played.share(~(taken[:, -2] | taken[:, -1]), made) >= RELIABLE:
        return replace(plan, finish="early")
    return plan


def _wins_last(played: Outcomes, card: Card, made: Floats) -> float:
    fate = played.fate(card)
    return played.share(fate.wins & (fate.trick == played.view.tricks_left - 1), made)
