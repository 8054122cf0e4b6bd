"""How a bid is to be made: where its tricks come from, and how its other high cards are lost."""

from sphinx_lessons.cards import KING, Cards, Suit
from sphinx_lessons.phrases import counted, listed, sentence
from sphinx_lessons.sphinx.explain.cause_words import FEW_OUT, Said, higher_than, what_beats
from sphinx_lessons.sphinx.explain.causes import BidScene, End
from sphinx_lessons.sphinx.explain.standing import above
from sphinx_lessons.sphinx.explain.vocabulary import suit_noun
from sphinx_lessons.sphinx.rules.bidding import bid_of

LONG_SUIT, _LOW_RANK = 4, 8


def plan_sentence(scene: BidScene, weight: int, prized: Cards) -> Said:
    """`prized` are cards that the learner has just been told to keep: they are not to be lost."""
    if not bid_of(scene.three):
        return _for_none(scene, weight)
    if not scene.plan.counted:
        return Said("", 0)
    is_lower, spare = bid_of(scene.three) < bid_of(scene.rival), scene.spare
    plan = f"Play for {scene.plan.sources}"
    is_odd = spare and (is_lower or not above(scene.view, spare.card))
    is_said = spare and is_odd and not prized.of(spare.card.suit)
    tails = _running(scene), is_said and _losing(scene), _steering(scene)
    first, *briefer = *(f"{plan}{tail}." for tail in tails if tail), f"{plan}."
    return Said(first, weight, briefer=tuple(briefer))


def _for_none(scene: BidScene, weight: int) -> Said:
    kept = scene.kept
    lows = [held[0] for suit in Suit if (held := kept.of(suit)) and held[0].rank <= _LOW_RANK]
    empty = [f"{suit_noun(suit, scene.view.trump)}s" for suit in Suit if not kept.of(suit)]
    ducks = f"duck with {listed(lows)}" if lows else "stay off the lead"
    highs = [card for card in kept if card.suit is not scene.view.trump and card.rank >= KING]
    danger = listed(highs) if 0 < len(highs) <= 2 else "your high cards"
    when = f"on {listed(empty, 'or')}" if empty else "once a suit runs out"
    throws = f", and throw {danger} {when}" if empty or highs else ""
    return Said(f"To win none, {ducks}{throws}.", weight, briefer=(f"{sentence(ducks)}{throws}.",))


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
    lows = Cards(each for each in held if each.rank <= _LOW_RANK)
    on = thrown_on and f"on a {suit_noun(thrown_on, view.trump)}"
    if end is End.TRUMPED and out <= FEW_OUT + 1:
        return f"; with only {counted(out, card.suit.singular)} out, {card} may be trumped"
    if lows:
        return f". Hide {card} behind {lows[0]}, and throw it {on or 'when you can'}"
    if above(view, card) and not on:
        return f". {card} can lose to {what_beats(view, card)}"
    return f". Throw {card} {on or 'away'} if it is one too many"


def _steering(scene: BidScene) -> str:
    view, kept = scene.view, scene.kept
    empty = [suit.plural for suit in Suit if suit is not view.trump and not kept.of(suit)]
    if not (empty and kept.of(view.trump)):
        return ""
    return f". With no {listed(empty, 'or')}, trump or throw as you need"
