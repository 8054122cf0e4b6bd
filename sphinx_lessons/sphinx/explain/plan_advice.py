"""What a plan says after its count of tricks: this trick, the dangers, and the timing."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.phrases import listed, number_word
from sphinx_lessons.sphinx.explain.standing import above, below, is_high, is_low, runs
from sphinx_lessons.sphinx.explain.vocabulary import suit_noun, with_verb
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.sphinx.rules.view import View

if TYPE_CHECKING:
    from sphinx_lessons.sphinx.explain.plans import Plan


def advice_on(plan: Plan, *, with_this_trick: bool) -> list[str]:
    now = _this_trick(plan) if with_this_trick else ()
    parts = _after_winning, _prospects, _write_off, _dangers, _timing
    later = [sentence for part in parts for sentence in part(plan)]
    return [*(() if later else _spare_hopes(plan)), *now, *later]


def poor_guards(view: View, held: Cards) -> str:
    """What the top card of a suit has to hide behind, where none of the rest is really low."""
    lower = [card for card in held if below(view, card) < below(view, held[-1])]
    return f"only {listed(lower)}" if lower else "no low card"


def _spare_hopes(plan: Plan) -> Iterator[str]:
    missing = plan.need - len(plan.likely)
    if plan.may_all_win and not plan.dangers and len(plan.hopes) > missing:
        enough = "one of those has" if missing == 1 else "enough of those have"
        rest = "the other" if len(plan.hopes) == 2 else "the rest"
        yield f"Once {enough} won, {rest} must lose."


def _this_trick(plan: Plan) -> Iterator[str]:
    """A trick that is to be won is in the count already."""
    card, view = plan.move, plan.view
    if plan.wins_now is not False or not isinstance(card, Card):
        return
    takers = Cards(filter(view.trick.would_lead, view.legal_cards))
    if plan.gives_lead:
        how = "" if above(view, card) else ", which should be trumped"
        yield f"Give the lead away now, with {card}{how}."
    elif card in takers:
        yield f"You want {card} to be beaten here."
    elif takers and plan.need:
        yield from _letting_go(view, Cards(each for each in takers if each in plan.counted))
    elif len(runs(view, view.legal_cards)) > 1 and card.suit is not view.trump:
        losers = view.legal_cards.without(takers)
        is_highest = all(
            below(view, card) >= below(view, each) and card.rank >= each.rank for each in losers
        )
        if not plan.need and is_highest:
            lower = ", and keep the low ones" if losers[1:] else ""
            yield f"Play your highest card that loses, {card}{lower}."
        elif is_high(view, card) and card == view.hand.of(card.suit)[-1]:
            yield f"{card} has no part in the plan, so it can go now."


def _letting_go(view: View, counted: Cards) -> Iterator[str]:
    """Where `counted` cards could take the trick, ducking needs a reason that the table shows."""
    if not counted:
        yield "Let this trick go."
        return
    card, last = min(counted), view.opponents[0]
    may_follow = len(view.trick.cards) == 1 and card.suit not in view.voids[last]
    if card.suit is view.trump and not above(view, card):
        yield f"Let this trick go: no trump can beat {card}, so it will still win later."
    elif card.suit is view.trick.led and may_follow and not counted[1:] and above(view, card):
        yield f"Let this trick go: {SEAT_NAMES[last]}, still to play, may beat {card}."


def _prospects(plan: Plan) -> Iterator[str]:
    if card := plan.long_card:
        yield f"{card} should win, as any higher {card.suit.singular} is probably a discard."
    if plan.sated is not None:
        name = SEAT_NAMES[plan.sated]
        yield f"{name} probably has enough, so in a match it may pay to push one on {name}."
    match plan.snag:
        case (card, "stranded"):
            yield f"The snag is that {card.suit.plural} may never be led."
        case (card, "wins"):
            yield f"The snag is that {card} is apt to win as well."
        case (card, why):
            yield f"The snag is that {card} is apt to be {why}."


def _after_winning(plan: Plan) -> Iterator[str]:
    if _is_done_at_once(plan) and plan.finish == "early":
        yield f"Then lose the rest{_keeping_exit(plan)}."


def _keeping_exit(plan: Plan) -> str:
    """Whether to lead it is for the coach to say when the time comes."""
    return f", and keep {plan.exit} as an exit" if plan.exit else ""


def _is_done_at_once(plan: Plan) -> bool:
    return plan.need == 1 and bool(plan.wins_now)


def _write_off(plan: Plan) -> Iterator[str]:
    match plan.write_off:
        case (card, "trumped"):
            fate = "is not counted" if plan.need else "should do no harm"
            yield f"{card} {fate}, as it is apt to be trumped."
        case (card, _) if plan.need:
            yield f"{card} is not counted, as {card.suit.plural} may never be led."
        case (card, _):
            yield f"{card} should do no harm, so long as you stay off lead."


def _dangers(plan: Plan) -> Iterator[str]:
    if not plan.dangers:
        yield from () if plan.need else _ducking(plan)
        return
    first, *others = plan.dangers
    if plan.counted_equals(first):
        yield _spare_equals(plan, first)
        return
    named = f"Your dangers are {listed(plan.dangers)}" if others else f"Your danger is {first}"
    harm = f": {'either' if others else 'it'} could win a trick too many" * bool(plan.need)
    yield f"{named}{_riddance(plan, str(first) if others else 'it') or harm}."


def _spare_equals(plan: Plan, first: Card) -> str:
    run = plan.equals(first)
    spare, move = run.without(plan.counted), plan.move
    how = _riddance(plan, str(first))
    if isinstance(move, Card) and move in spare and plan.view.trick.led not in (None, move.suit):
        is_thrown = move.suit is not plan.view.trump
        how = f": throw {move} away now, and {listed(spare.without([move]))} later" * is_thrown
    many = f"{number_word(len(spare))} {'are' if spare[1:] else 'is'}"
    return f"{listed(run[::-1])} are equals, and {many} spare{how}."


def _riddance(plan: Plan, it: str) -> str:
    trump = plan.view.trump
    match plan.riddance:
        case ("under", _):
            return f": drop {it} under a higher {suit_noun(plan.dangers[0].suit, trump)}"
        case ("lead", _):
            return f": lead {it} while it can still be beaten"
        case ("throw", Suit() as suit) if not plan.kept.of(suit):
            return f": throw {it} away when {suit_noun(suit, trump)}s are led"
        case ("throw", _):
            return f": throw {it} away when you cannot follow suit"
    return ""


def _ducking(plan: Plan) -> Iterator[str]:
    view, kept = plan.view, plan.kept
    if kept and plan.is_comfortable and not any(is_high(view, card) for card in kept):
        yield "The cards that you keep are low enough to duck with."
    sides = list(filter(None, map(kept.without(kept.of(view.trump)).of, Suit)))
    exposed: dict[str, list[Card]] = {}
    for held in sides:
        if below(view, held[0]) > 1 and not is_low(view, held[0]):
            exposed.setdefault(poor_guards(view, held), []).append(held[-1])
    if exposed:
        have = (f"{with_verb(tops, 'has', 'have')} {guards}" for guards, tops in exposed.items())
        yield f"{', and '.join(have)} to hide behind."
    guarded = [held for held in sides if is_low(view, held[0]) and is_high(view, held[-1])]
    if guarded:
        highs = with_verb([held[-1] for held in guarded], "has", "have")
        lows = listed(held[0] for held in guarded)
        safer = with_verb([held[-1] for held in guarded])
        yield f"{safer} safer, behind {lows}." if exposed else f"{highs} {lows} to hide behind."
    if (trumps := kept.of(view.trump)) and above(view, trumps[-1]):
        higher = "higher trumps" if trumps[1:] else "a higher trump"
        yield f"{listed(trumps)} cannot be thrown away, and must go under {higher}."


def _timing(plan: Plan) -> Iterator[str]:
    if plan.ruffs:
        once = ", once yours have gone" * bool(plan.kept.of(plan.ruffs))
        when = once or " later" * (plan.ruffs is plan.view.trick.led)
        yield f"Expect to trump a {plan.ruffs.singular}{when}."
    if plan.finish == "early":
        then = _keeping_exit(plan) or ", while you still have low cards to lose the lead with"
        tricks = f"your trick{'s' * (plan.need > 1)}"
        win = "After this trick, win yours" if plan.wins_now is False else f"Win {tricks}"
        if not (_is_done_at_once(plan) or plan.gives_lead):
            yield f"{win} early{then}."
        return
    if plan.exit:
        yield f"Keep {plan.exit} as an exit."
    if plan.finish == "last":
        yield (
            f"Keep {plan.last_card} for the last trick."
            if plan.last_card
            else "Save a winner for the last trick: if you reach your bid sooner, you may be "
            "stuck with the lead."
        )
