"""What a player needs, and where it will come from: the clause that a reason opens with."""

from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.phrases import counted, listed, number_word, sentence
from sphinx_lessons.sphinx.explain.causes import Scene
from sphinx_lessons.sphinx.explain.standing import above
from sphinx_lessons.sphinx.explain.vocabulary import suit_noun

_MOST_THREATS = 3


def aim_of(scene: Scene) -> str:
    view, need = scene.view, scene.view.tricks_needed
    if scene.is_lost:
        return "The bid is lost, and each trick is a point"
    if not need:
        return "You want no more tricks"
    if need == view.tricks_left:
        return "You need every trick"
    more = "more " if view.tricks_won[view.seat] else ""
    return f"You need {counted(need, f'{more}trick')}"


def count_of(scene: Scene) -> str:
    """The aim with the cards that meet it, or with those that threaten to overshoot it."""
    view, need, tricks = scene.view, scene.view.tricks_needed, scene.tricks
    if not need:
        return aim_of(scene)
    if not tricks:
        return f"You need only {number_word(need)}, but {_threats(scene)} may win more"
    wanted = f"the {counted(need, 'trick')} you need"
    suit = tricks[0].suit
    is_by_length = tricks[2:] or scene.by_suit or any(above(view, card) > 1 for card in tricks)
    if tricks == tricks.of(suit) != view.hand.of(suit) and is_by_length:
        return f"Your {suit_noun(suit, view.trump)}s should give {wanted}"
    is_sure = not (scene.by_suit or any(above(view, card) for card in tricks))
    are = ("is" if need == 1 else "are") if is_sure else "should be"
    return sentence(f"{_group(scene, tricks)} {are} {wanted}")


def _threats(scene: Scene) -> str:
    if not 0 < len(scene.threats) <= _MOST_THREATS:
        return "your high cards"
    cards: list[object] = [each for each in scene.threats if isinstance(each, Card)]
    suits = [f"{suit_noun(e, scene.view.trump)}s" for e in scene.threats if isinstance(e, Suit)]
    return listed([*cards, *(f"your {first}" for first in suits[:1]), *suits[1:]])


def _group(scene: Scene, cards: Cards) -> str:
    """Cards by name; but by their suit where they are many, or stand for any of it."""
    view, words = scene.view, list[object]()
    for suit in sorted({card.suit for card in cards}, key=lambda s: (s is not view.trump, s)):
        some, noun = cards.of(suit), suit_noun(suit, view.trump)
        if some[1:] and some == view.hand.of(suit) and (suit is view.trump or some[2:]):
            words.append(f"your {noun}s")
        elif some[2:] or suit in scene.by_suit:
            words.append(counted(len(some), noun))
        else:
            words += some[::-1]
    return listed(words)
