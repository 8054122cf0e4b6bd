"""A hint on a card: the move, then its cause, in a few sentences."""

from collections.abc import Iterable
from typing import NamedTuple

from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.phrases import listed
from sphinx_lessons.sphinx.explain.vocabulary import suit_noun
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.sphinx.rules.view import View

MOST_WORDS = 40
FIRST = 10  # the weight of a sentence that the count must make room for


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


def in_full(sentences: list[Said]) -> str:
    return " ".join(f"{s.lead_in} {s.words}".strip() for s in sentences if s.weight and s.words)


def higher_than(view: View, card: Card) -> Cards:
    return Cards(each for each in view.rivals.of(card.suit) if each > card)


def what_beats(view: View, card: Card) -> str:
    """The higher cards by name if they are few, and else by their suit; or a trump."""
    higher = higher_than(view, card)
    if not higher and card.suit is not view.trump:
        return "a trump"
    is_few = 0 < len(higher) <= 2
    return listed(higher, "or") if is_few else f"a higher {suit_noun(card.suit, view.trump)}"


def shown_out(view: View, suit: Suit, seats: Iterable[int]) -> str:
    """Which of these seats the table has seen to have none of a suit, as a clause."""
    void = [SEAT_NAMES[seat] for seat in seats if suit in view.voids[seat]]
    has = "have" if void[1:] else "has"
    return f"{listed(void)} {has} no {suit_noun(suit, view.trump)}s" if void else ""
