"""Counting tricks as a player does: suit by suit, from the top."""

from typing import NamedTuple

import numpy as np

from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.sphinx.coach.outcomes import Outcomes
from sphinx_lessons.sphinx.explain.plans import Source, SuitTrick
from sphinx_lessons.sphinx.simulation.masks import Flags, Floats

RELIABLE = 0.72
_WORTH_NAMING = 0.14  # A hope's share of the layouts on which the bid is made.
_MOST_SPARE = 2  # Hopes, beyond the tricks that are wanted from them.
_FAIR_NAME = 0.2  # How much less often a card may win than the trick that is named after it.


class Slot(NamedTuple):
    """A suit's first trick, or its second, and so on, beside the card of that rank in the hand."""

    card: Card
    is_won: Flags
    chance: float
    when_made: float
    source: Source


def slots_of(played: Outcomes, made: Floats) -> list[Slot]:
    """One for each card held. The card that is being played is counted by itself."""
    slots = []
    groups = [Cards(c for c in reversed(played.hand.of(s)) if c != played.move) for s in Suit]
    groups += [Cards([played.move])] if isinstance(played.move, Card) else []
    for cards in filter(None, groups):
        wins = [played.wins(card) for card in cards]
        own, total = [played.share(each, made) for each in wins], np.sum(wins, axis=0)
        takers = Cards(c for c, share in zip(cards, own, strict=True) if share >= _WORTH_NAMING)
        is_named = True
        for nth, card in enumerate(cards, start=1):
            is_won = total >= nth
            when_made = played.share(is_won, made)
            is_named &= own[nth - 1] >= max(when_made - _FAIR_NAME, when_made / 2)
            source = (
                card if is_named else SuitTrick(card.suit, nth, Cards({card, *takers}).sorted())
            )
            slots.append(Slot(card, is_won, played.share(is_won), when_made, source))
    return slots


def counted(slots: list[Slot], need: int, *, is_bid: bool) -> tuple[list[Slot], list[Slot]]:
    """The tricks that can be relied on, and the hopes that the rest of `need` comes from."""
    order = sorted(slots, key=lambda slot: (-round(slot.when_made, 6), -slot.card.rank))
    is_reliable = [min(slot.chance, slot.when_made) >= RELIABLE for slot in order]
    likely = [slot for slot, yes in zip(order, is_reliable, strict=True) if yes][:need]
    rest = [slot for slot in order if slot.card not in (each.card for each in likely)]
    missing = need - len(likely)
    least = _WORTH_NAMING * (2 if is_bid else 1)  # A bid is played out on fewer layouts.
    spare = [s for s in rest[missing : missing + _MOST_SPARE] if s.when_made >= least]
    return likely, [*rest[:missing], *spare] if missing else []


def as_told(slots: list[Slot], played: Outcomes) -> tuple[Source, ...]:
    """In the order that a player names them."""
    nameless = {slot.card.suit for slot in slots if isinstance(slot.source, SuitTrick)}
    best = {slot.card.suit: slot.card.rank for slot in sorted(slots, key=lambda s: s.card.rank)}

    def place(slot: Slot) -> tuple[object, ...]:
        card = slot.card
        return card != played.move, card.suit in nameless, -best[card.suit], card.suit, -card.rank

    return tuple(slot.source for slot in sorted(slots, key=place))
