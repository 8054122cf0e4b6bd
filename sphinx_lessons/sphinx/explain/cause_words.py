"""A hint on a card: the move, then its cause, in a few sentences."""

from collections.abc import Iterable
from typing import NamedTuple

from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.phrases import counted, listed, sentence
from sphinx_lessons.sphinx.explain.causes import End, Ground
from sphinx_lessons.sphinx.explain.lies import Lie
from sphinx_lessons.sphinx.explain.vocabulary import ALL_BUT_SURE, as_odds, suit_noun
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.sphinx.rules.view import View

MOST_WORDS = 40
FEW_OUT = 4  # unseen cards of a suit


class Said(NamedTuple):
    """A sentence. Where there is not room for all, those of the least `weight` are left out."""

    words: str
    weight: int = 9
    is_against: bool = False  # whether it argues against the worse move
    lead_in: str = ""  # a sentence to go before it, if there is room
    briefer: tuple[str, ...] = ()  # to say instead, if there is not


def move_words(view: View, card: Card) -> str:
    """A hint's first sentence."""
    trick = view.trick
    if not trick.cards:
        return f"Lead {card}."
    if card.suit is trick.led:
        return f"Play {card}."
    if card.suit is not trick.trump:
        return f"Throw {card}."
    return f"Trump with {card}." if trick.would_lead(card) else f"Play {card}."


def within_limit(sentences: list[Said]) -> str:
    room, kept = MOST_WORDS, {}
    for each in sorted(sentences, key=lambda each: -each.weight):
        forms = f"{each.lead_in} {each.words}".strip(), each.words, *each.briefer
        for words in filter(None, forms) if each.weight else ():
            if len(words.split()) <= room:
                room, kept[each] = room - len(words.split()), words
                break
    return " ".join(kept[each] for each in sentences if each in kept)


def supposing(lie: Lie) -> str:
    return f"if {lie} ({as_odds(lie.share)})"


def ground_first(ground: Ground | None, then: str) -> str:
    """A sentence that gives a fact, and then what follows from it."""
    if ground is None:
        return f"{sentence(then)}."
    lie = ground.lie
    if lie.share >= ALL_BUT_SURE:
        return sentence(f"{'' if lie.is_shown else 'very likely '}{lie}, so {then}.")
    return f"{sentence(supposing(lie))}, {then}."


def ground_last(ground: Ground | None, then: str) -> str:
    """The same, the other way round."""
    if ground is None:
        return f"{sentence(then)}."
    lie = ground.lie
    if lie.share >= ALL_BUT_SURE:
        return f"{sentence(then)}, as {'' if lie.is_shown else 'very likely '}{lie}."
    return f"{sentence(then)} {supposing(lie)}."


def higher_than(view: View, card: Card) -> Cards:
    return Cards(each for each in view.rivals.of(card.suit) if each > card)


def what_beats(view: View, card: Card) -> str:
    """The higher cards by name if they are few, and else by their suit."""
    higher = higher_than(view, card)
    is_few = 0 < len(higher) <= 2
    return listed(higher, "or") if is_few else f"a higher {suit_noun(card.suit, view.trump)}"


def what_is_out(view: View, card: Card) -> str:
    """How a card stands in its suit, as a clause."""
    higher, noun = higher_than(view, card), suit_noun(card.suit, view.trump)
    if not higher:
        return f"it is the top {noun}"
    if len(higher) <= 2:
        return f"the only higher {noun}{'s are' if higher[1:] else ' is'} {listed(higher)}"
    return f"{counted(len(higher), f'higher {noun}')} are out"


def shown_out(view: View, suit: Suit, seats: Iterable[int]) -> str:
    """Which of these seats the table has seen to have none of a suit, as a clause."""
    void = [SEAT_NAMES[seat] for seat in seats if suit in view.voids[seat]]
    has = "have" if void[1:] else "has"
    return f"{listed(void)} {has} no {suit_noun(suit, view.trump)}s" if void else ""


def why_trumped(view: View, suit: Suit) -> str:
    """What a player can see that puts a suit at risk of being trumped, as a clause."""
    armed = (seat for seat in view.opponents if view.trump not in view.voids[seat])
    out = counted(len(view.rivals.of(suit)), suit.singular)
    return shown_out(view, suit, armed) or f"with {out} out, someone may run short"


def let_down_words(view: View, card: Card, end: End) -> str:
    """How a card that looks like a winner may fail, without its subject."""
    out = len(view.rivals.of(card.suit))
    few = f" (only {counted(out, card.suit.singular)} out)" if 0 < out <= FEW_OUT else ""
    if end is End.TRUMPED:
        return f"may be trumped{few}"
    if higher_than(view, card):
        return f"can lose to {what_beats(view, card)}"
    return f"may {'be trumped or never led to' if view.trump else 'never be led to'}{few}"
