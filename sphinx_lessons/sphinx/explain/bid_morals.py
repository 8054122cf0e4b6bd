"""A bidding puzzle's moral: how the right discard plays, and where the natural one goes wrong.

A hint speaks to a learner who has just counted their own discard. A moral has to stand alone, so
it names the natural discard, and argues from the cards.
"""

from sphinx_lessons.cards import Cards, Suit
from sphinx_lessons.phrases import counted, listed, number_word
from sphinx_lessons.sphinx.explain.bid_plan_words import plan_sentence, void_sentence
from sphinx_lessons.sphinx.explain.bid_words import bid_words, cause_of, too_strong, too_weak
from sphinx_lessons.sphinx.explain.cause_words import Said, in_full
from sphinx_lessons.sphinx.explain.causes import BidScene
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import above
from sphinx_lessons.sphinx.rules.bidding import bid_of

_KEEPS = (Kind.KEEPS_TRUMPS, Kind.KEEPS_WINNERS)
_VOIDS = (Kind.LEAVES_VOID, Kind.LEAVES_VOID_TO_TRUMP)
_OF_THE_NUMBER = (
    Kind.OVERSHOOTS,
    Kind.FALLS_SHORT,
    Kind.AVOIDS_UNDERBID,
    Kind.AVOIDS_OVERBID,
    Kind.BIDS_UNDER,
    Kind.AVOIDS_DOUBT,
    Kind.DISTRUSTS_LONG_SUIT,
    Kind.BIDS_MORE,
)


def bid_moral(reason: Reason) -> str:
    scene = reason.bidding
    assert scene
    cause, is_of_number = Said(cause_of(reason, scene)), reason.kind in _OF_THE_NUMBER
    if is_of_number and (small := _small_trumps(scene)):
        plan, cause = small
    else:
        plan = plan_sentence(scene, 9, Cards(reason.cards if reason.kind in _KEEPS else ()))
    said = [
        Said(bid_words(scene.three)),
        *[cause] * (not is_of_number),
        plan,
        *[void_sentence(scene.view, scene.three, scene.rival)] * (reason.kind not in _VOIDS),
        Said(_natural(scene, reason)),
        cause if is_of_number else Said(_fault(scene)),
    ]
    return in_full(said)


def _small_trumps(scene: BidScene) -> tuple[Said, Said] | None:
    """Where both bids rest on equal small trumps, no one of them is to blame: it is a count."""
    view, bid, theirs = scene.view, bid_of(scene.three), bid_of(scene.rival)
    trumps = view.hand.without(scene.rival).of(view.trump)
    winners = Cards((*scene.plan.counted, *scene.likely))
    if not 0 < bid < theirs < len(trumps) or winners.without(trumps):
        return None
    higher = above(view, trumps[-1])
    if scene.kept.of(view.trump) != trumps or not 1 < higher == above(view, trumps[0]):
        return None
    plan = f"Play for {counted(bid, 'trick')} from your {number_word(len(trumps))} small trumps."
    out = counted(higher, "higher trump")
    return Said(plan), Said(f"With {out} out, you cannot count on yours for more.")


def _natural(scene: BidScene, reason: Reason) -> str:
    bid, theirs = bid_of(scene.three), bid_of(scene.rival)
    natural = f"The natural discard, {scene.rival}, bids {theirs}"
    if theirs > bid and scene.winners_saved:
        return f"{natural}, and yet gives up a winner, {scene.winners_saved[-1]}."
    if reason.kind is Kind.DISTRUSTS_LONG_SUIT:
        return f"{natural}, and counts on your long {reason.cards[0].suit.plural}."
    if bid != theirs and reason.kind is not Kind.BIDS_MORE:
        return f"{natural}, which is too {'many' if theirs > bid else 'few'}."
    lost, kept = scene.rival.without(scene.three), scene.three.without(scene.rival)
    swap = f"gives up {listed(lost)} to keep {listed(kept)}{_voids_lost(scene)}"
    return f"{natural} too, but {swap}." if bid == theirs else f"{natural}, and {swap}."


def _voids_lost(scene: BidScene) -> str:
    sides = (suit for suit in Suit if suit is not scene.view.trump and not scene.kept.of(suit))
    kept = scene.view.hand.without(scene.rival)
    suits = listed((suit.singular for suit in sides if kept.of(suit)), "or")
    return f", so you would have to follow to a {suits}, and could not steer" * bool(suits)


def _fault(scene: BidScene) -> str:
    lift = bid_of(scene.three) - bid_of(scene.rival)
    return too_strong(scene) if lift > 0 else too_weak(scene) if lift else ""
