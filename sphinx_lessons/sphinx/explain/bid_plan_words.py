"""How a bid is to be made: where its tricks come from, and how its other high cards are lost."""

from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.phrases import counted, listed, sentence
from sphinx_lessons.sphinx.explain.cause_words import Said, higher_than, what_beats
from sphinx_lessons.sphinx.explain.causes import BidScene, End
from sphinx_lessons.sphinx.explain.standing import above
from sphinx_lessons.sphinx.explain.vocabulary import suit_noun
from sphinx_lessons.sphinx.rules.bidding import bid_of

LONG_SUIT, LOW_RANK, FEW_OUT = 4, 8, 4


def plan_sentence(scene: BidScene, weight: int, *, is_under: bool = False) -> Said:
    """`is_under` if the bid is lower than its own count, so that something has to be lost."""
    if not bid_of(scene.three):
        return _for_none(scene, weight)
    if not (sources := _sources(scene)):
        return Said("", 0)
    plan = f"{'Go under the count: play' if is_under else 'Play'} for {listed(sources)}"
    is_top_spare = (
        scene.spare
        and scene.spare.card not in scene.rival
        and not above(scene.view, scene.spare.card)
    )
    tails = _running(scene), (is_under or is_top_spare) and _losing(scene), _steering(scene)
    first, *briefer = *(f"{plan}{tail}." for tail in tails if tail), f"{plan}."
    return Said(first, weight, briefer=tuple(briefer))


def is_counted_on(scene: BidScene, card: Card) -> bool:
    return card in scene.kept.of(card.suit)[::-1][: scene.tally[card.suit]]


def _for_none(scene: BidScene, weight: int) -> Said:
    kept = scene.kept
    lows = [held[0] for suit in Suit if (held := kept.of(suit)) and held[0].rank <= LOW_RANK]
    empty = [f"{suit_noun(suit, scene.view.trump)}s" for suit in Suit if not kept.of(suit)]
    ducks = f"duck with {listed(lows)}" if lows else "stay off the lead"
    throws = f", and throw your high cards on {listed(empty, 'or')}" if empty else ""
    return Said(f"To win none, {ducks}{throws}.", weight, briefer=(f"{sentence(ducks)}{throws}.",))


def _sources(scene: BidScene) -> list[object]:
    """Top cards by name, and the rest by their suit."""
    view, sources = scene.view, list[object]()
    for suit in sorted(Suit, key=lambda suit: suit is not view.trump):
        held, tricks = scene.kept.of(suit)[::-1], scene.tally[suit]
        noun = suit_noun(suit, view.trump)
        is_plain = not (held[tricks:] and any(above(view, card) for card in held[:tricks]))
        if tricks <= 2 and is_plain:
            sources += held[:tricks]
        elif tricks == 1 and suit is not view.trump and above(view, held[0]) == 1:
            sources.append(held[0])
        else:
            sources.append(counted(tricks, f"{noun} trick").replace("one ", "a "))
    return sources


def _running(scene: BidScene) -> str:
    view, kept = scene.view, scene.kept
    suits = [
        suit.plural
        for suit, tricks in scene.tally.items()
        if suit is not view.trump and tricks > 1 and len(held := kept.of(suit)) >= LONG_SUIT
        if above(view, held[-tricks])
    ]
    return f": your small {listed(suits)} win once theirs run out" if suits else ""


def _losing(scene: BidScene) -> str:
    if not scene.spare:
        return ""
    view, (card, end, thrown_on) = scene.view, scene.spare
    held, out = scene.kept.of(card.suit), len(view.unseen.of(card.suit))
    if card.suit is view.trump:
        higher = listed(higher_than(view, card)) if above(view, card) <= 2 else "higher ones"
        return f", and lose your other trumps to {higher}" if above(view, card) else ""
    lows = Cards(each for each in held if each.rank <= LOW_RANK)
    if end is End.TRUMPED and out <= FEW_OUT + 1:
        return f"; with only {counted(out, card.suit.singular)} out, {card} may be trumped"
    if above(view, card) and end in (End.BEATEN, End.LED_AND_BEATEN):
        return f", and lose {card} to {what_beats(view, card)}"
    if lows:
        return f". A spare {card} can hide behind {lows[0]} until you throw it"
    if thrown_on:
        return f". A spare {card} can be thrown on a {suit_noun(thrown_on, view.trump)}"
    return f". A spare {card} can be thrown away"


def _steering(scene: BidScene) -> str:
    view, kept = scene.view, scene.kept
    empty = [suit.plural for suit in Suit if suit is not view.trump and not kept.of(suit)]
    if not (empty and kept.of(view.trump)):
        return ""
    return f". With no {listed(empty, 'or')}, trump or throw as you need"
