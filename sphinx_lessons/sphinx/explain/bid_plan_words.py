"""How a bid is to be made: where its tricks come from, and how its other high cards are lost."""

from dataclasses import replace

from sphinx_lessons.cards import QUEEN, Cards, Suit, parse
from sphinx_lessons.phrases import counted, listed, number_word
from sphinx_lessons.sphinx.explain.cause_words import Said, higher_than, what_beats
from sphinx_lessons.sphinx.explain.causes import BidScene, End
from sphinx_lessons.sphinx.explain.plan_advice import poor_guards
from sphinx_lessons.sphinx.explain.plans import Plan
from sphinx_lessons.sphinx.explain.safe_suits import suit_safety
from sphinx_lessons.sphinx.explain.standing import FEW_OUT, above, below
from sphinx_lessons.sphinx.explain.vocabulary import suit_noun
from sphinx_lessons.sphinx.rules.bidding import bid_of
from sphinx_lessons.sphinx.rules.view import View

LONG_SUIT, LOW_RANK = 4, 8


def plan_sentence(scene: BidScene, weight: int, prized: Cards) -> Said:
    """`prized` are cards that the learner has just been told to keep: they are not to be lost."""
    plain = plain_plan(scene.plan, weight)
    if not scene.plan.counted:
        return plain
    is_lower, spare = bid_of(scene.three) < bid_of(scene.rival), scene.spare
    plan = plain.words.removesuffix(".")
    is_odd = spare and (is_lower or not above(scene.view, spare.card))
    is_said = spare and is_odd and not prized.of(spare.card.suit)
    tails = _running(scene), is_said and _losing(scene)
    first, *briefer = *(f"{plan}{tail}." for tail in tails if tail), f"{plan}."
    return Said(first, weight, briefer=(*briefer, *plain.briefer))


def plain_plan(plan: Plan, weight: int) -> Said:
    if plan.need:
        is_long = plan.need > LONG_SUIT and plan.hopes
        sources = min(plan.sources, _by_suit(plan), key=len) if is_long else plan.sources
        enough = (*plan.likely, *plan.hopes)[: plan.need]
        briefer = f"Play for {replace(plan, likely=enough, hopes=()).sources}."
        return Said(f"Play for {sources}.", weight if plan.counted else 0, briefer=(briefer,))
    view = plan.view
    kept = view.hand.without(parse(plan.move))
    lows = [held[0] for suit in Suit if (held := kept.of(suit)) and not below(view, held[0])]
    ducks = f"Duck with {listed(lows)}." if lows else "Duck low."
    unsafe = (each for each in suit_safety(kept, view.unseen) if not each.is_safe)
    sides = [each.mine for each in unsafe if each.suit is not view.trump]
    worst = max(
        sides, key=lambda held: 2 * below(view, held[0]) + below(view, held[-1]), default=kept
    )
    empty = [f"{suit_noun(suit, view.trump)}s" for suit in Suit if not kept.of(suit)]
    when = f"on {listed(empty, 'or')}" if empty else "when you cannot follow"
    highs = Cards(held[-1] for held in sides if held[-1].rank >= QUEEN)
    throws = f"Throw {listed(highs or worst[-1:])} {when}." if sides else ""
    if sides and below(view, worst[0]) > 1 and worst[0] not in lows:
        throws = f"{worst[-1]} has {poor_guards(view, worst)} to hide behind, so throw it {when}."
    trumps = kept.of(view.trump)
    losing = "your trumps under higher ones" if trumps[1:] else f"{trumps} under a higher one"
    under = f"Never trump: play {losing}." if trumps else ""
    low = "Duck low."
    forms = (ducks, throws, under), (low, throws, under), (ducks, throws), (low, throws), (ducks,)
    first, *rest = (" ".join(filter(None, form)) for form in forms)
    return Said(first, weight, briefer=tuple(rest))


def _by_suit(plan: Plan) -> str:
    """Too many tricks to name one by one."""
    missing, words = plan.need - len(plan.likely), []
    for suit in sorted(Suit, key=lambda suit: suit is not plan.view.trump):
        most, hoped = plan.tricks_from(suit), sum(each.suit is suit for each in plan.hopes)
        least = most - hoped + max(missing - (len(plan.hopes) - hoped), 0)
        most = min(most, most - hoped + missing)
        tricks = counted(most, f"{suit_noun(suit, plan.view.trump)} trick")
        span = f"{number_word(least)} {'or' if most == least + 1 else 'to'}" if least else "up to"
        words += [tricks if least >= most else f"{span} {tricks}"] * bool(most)
    return listed(words)


def _running(scene: BidScene) -> str:
    view, kept = scene.view, scene.kept
    suits = [
        suit.plural
        for suit in Suit
        if suit is not view.trump and len(held := kept.of(suit)) >= LONG_SUIT
        if (tricks := scene.plan.tricks_from(suit)) > 1 and above(view, held[-tricks]) > 1
    ]
    return f": small {listed(suits)} win once theirs run out" if suits else ""


def _losing(scene: BidScene) -> str:
    assert scene.spare
    view, (card, end, thrown_on) = scene.view, scene.spare
    held, out = scene.kept.of(card.suit), len(view.unseen.of(card.suit))
    if card.suit is view.trump:
        higher = listed(higher_than(view, card)) if above(view, card) <= 2 else "higher ones"
        is_many = len(held) > scene.plan.tricks_from(card.suit) + 1 and above(view, card) > 1
        return f": spare trumps can lose to {higher}" if is_many else ""
    lows = Cards(each for each in held if each.rank <= LOW_RANK)
    on = thrown_on and f"on a {suit_noun(thrown_on, view.trump)} lead"
    if end is End.TRUMPED and out <= FEW_OUT + 1:
        return f"; with only {counted(out, card.suit.singular)} out, {card} may be trumped"
    if held[1:] and suit_safety(held, view.unseen)[card.suit.value].is_safe and out:
        return f". Your low {card.suit.plural} can duck any {card.suit.singular} lead"
    if lows:
        return f". Hide {card} behind {lows[0]}, and throw it {on or 'when you can'}"
    if above(view, card) and not on:
        return f". {card} can lose to {what_beats(view, card)}"
    sides = scene.kept.without(scene.kept.of(view.trump))
    if sum(not above(view, each) for each in sides) > scene.plan.need + 1:
        return f". Throw your spare winners {on or 'away'}"
    return f". Throw {card} {on or 'away'} if it is one too many"


def void_sentence(view: View, three: Cards, rival: Cards) -> Said:
    """What an empty side suit is for. It weighs more if the `rival` discard keeps that suit."""
    kept = view.hand.without(three)
    empty = [suit for suit in Suit if suit is not view.trump and not kept.of(suit)]
    if not (empty and kept.of(view.trump) and bid_of(three)):
        return Said("", 0)
    is_new = rival and any(view.hand.without(rival).of(suit) for suit in empty)
    suits = listed((suit.plural for suit in empty), "or")
    return Said(f"With no {suits}, trump or throw as you need.", 8 if is_new else 5)
