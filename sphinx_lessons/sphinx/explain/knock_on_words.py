"""The sentence that says what the worse of two cards does to a third."""

from sphinx_lessons.phrases import sentence
from sphinx_lessons.sphinx.explain.cause_words import FIRST, MOST_WORDS, Said, what_beats
from sphinx_lessons.sphinx.explain.causes import End, KnockOn, Link, Scene
from sphinx_lessons.sphinx.explain.evidence_words import why_it_may_win, why_trumped
from sphinx_lessons.sphinx.explain.standing import above
from sphinx_lessons.sphinx.explain.tally import is_small
from sphinx_lessons.sphinx.explain.vocabulary import suit_noun


def knock_on_said(scene: Scene) -> Said:
    """No words, if no third card is to blame."""
    if (knock_on := scene.knock_on) is None:
        return Said("", 0)
    view, third = scene.view, knock_on.card
    words = (_winning if scene.is_over else _losing)(scene, knock_on)
    why = ""
    if scene.is_over and is_small(view, third) and knock_on.link not in (Link.DRAWN, Link.THROWN):
        why = why_it_may_win(scene, third) * (knock_on.end is End.WINS_ON_LEAD)
    elif not scene.is_over and knock_on.end is End.TRUMPED and not words.endswith(str(third)):
        why = why_trumped(view, third.suit)
    is_brief = why and len(f"{words} {why}".split()) <= MOST_WORDS // 2
    whole = f"{words}: {why}." if is_brief else f"{words}."
    return Said(whole, FIRST if knock_on.is_main else 8, True, briefer=(f"{words}.",))


def _name(scene: Scene, knock_on: KnockOn) -> str:
    suit = suit_noun(knock_on.card.suit, scene.view.trump)
    return f"your {suit}s" if knock_on.is_shared else str(knock_on.card)


def _winning(scene: Scene, knock_on: KnockOn) -> str:
    view, card, rival, third = scene.view, scene.card, scene.rival, knock_on.card
    name, suit = _name(scene, knock_on), suit_noun(third.suit, view.trump)
    wins = f"{name} may win {'too many' if knock_on.is_shared else 'a trick too many'}"
    match knock_on.link:
        case Link.ON_LEAD if third == card:
            return f"If you win this one with {rival}, {card} may win later too"
        case Link.TRUMP_SPENT:
            return f"They may trump {rival}, using up a trump that could beat {name}"
        case Link.UNGUARDED:
            return f"Without {rival} to duck with, {name} may have to win when {suit}s are led"
        case Link.DRAWN:
            return f"Led now, {rival} draws their {suit}s, so {name} may win too"
        case Link.THROWN:
            beats = what_beats(view, third)
            return f"After {rival} they may throw {beats} away, leaving {name} to win"
        case Link.NO_EXIT:
            return f"Without {rival} you may be stuck on lead, where {wins}"
        case Link.ON_LEAD:
            return f"If {rival} wins, you are on lead, where {wins}"
        case Link.WINS_LATE:
            return f"Win later, and you may be stuck on lead, where {wins}"
        case Link.NO_VOID:
            return f"With {card} gone, you can throw {name} away when {card.suit.plural} are led"
    raise ValueError(knock_on.link)


def _losing(scene: Scene, knock_on: KnockOn) -> str:
    view, card, rival, third = scene.view, scene.card, scene.rival, knock_on.card
    name, beats = _name(scene, knock_on), what_beats(view, third)
    fails = {End.TRUMPED: "be trumped", End.THROWN: "go to waste"}.get(
        knock_on.end, f"fall to {beats}" if above(view, third) else "lose"
    )
    match knock_on.link:
        case Link.BARED if rival > third:
            return f"Without {rival} beside it, {third} may {fails}"
        case Link.BARED:
            return f"Without {rival} to guard it, {third} may {fails}"
        case Link.TRUMPS_LEFT if card.suit is not view.trump and not view.trick.cards:
            spend = f"{card} may make them spend a trump, which helps {name}"
            return f"{sentence(why_trumped(view, card.suit))}, so {spend}"
        case Link.TRUMPS_LEFT:
            return f"After {rival} they keep one more trump, and {name} may {fails}"
        case Link.OFF_LEAD:
            return f"Give up the lead, and {name} may {fails}"
        case Link.NO_ENTRY:
            return f"Without {rival} to win the lead back, {name} may {fails}"
        case Link.UNSQUEEZED:
            return f"On {card} they may have to throw {beats} away, which helps {name}"
        case Link.MUST_LEAD:
            it = "one" if knock_on.is_shared else "it"
            return f"After {rival} you may have to lead {name} too soon, and {it} may {fails}"
    raise ValueError(knock_on.link)
