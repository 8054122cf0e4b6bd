"""Two cards played on the same layouts, and what every reason for the better one draws on.

A reason starts from a difference between the two cards that the player can see, so it is never
as true of the worse one. The playouts only choose among such reasons.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.coach.knock_on import knock_on_in
from sphinx_lessons.sphinx.coach.outcomes import Outcomes
from sphinx_lessons.sphinx.explain.causes import End, Record, Scene
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import above, below
from sphinx_lessons.sphinx.rules.pack import DISCARDS, mask_of
from sphinx_lessons.sphinx.simulation.masks import Flags, Floats, count

LIKELY = 0.7
_SAFE = 0.85
CLEAR_GAP = 0.3  # Between two cards' chances of winning this trick, where the lines part.
SOMETIMES = 0.15
_OFTEN_LAID_DOWN, _BEYOND_CHANCE = 0.4, 1.3


def scene_of(contrast: Contrast) -> Scene:
    good, bad = contrast.good, contrast.bad
    assert isinstance(good.move, Card) and isinstance(bad.move, Card)
    wanted = np.maximum(good.layouts.bids - good.view.tricks_won, 0).sum(axis=1)
    return Scene(
        view=good.view,
        card=good.move,
        rival=bad.move,
        pivot=contrast.pivot,
        culprit=contrast.culprit,
        knock_on=knock_on_in(contrast),
        records={card: _record(contrast, card) for card in good.hand},
        laid_down=_suits_laid_down(good),
        win_chance=good.takes(good.move),
        wins_now=contrast.usually(good.tricks_taken[:, 0]),
        rival_wins_now=contrast.usually(bad.tricks_taken[:, 0]),
        rival_wins_later=contrast.usually(good.wins(bad.move)),
        card_end=contrast.usual_end(bad, good.move),
        rival_end=contrast.usual_end(good, bad.move),
        is_trumped=contrast.usually(good.fate(good.move).is_trumped),
        is_rival_trumped=contrast.usually(bad.fate(bad.move).is_trumped),
        goes_to=contrast.usual(good.winners[:, 0].astype(np.intp)),
        rival_goes_to=contrast.usual(bad.winners[:, 0].astype(np.intp)),
        is_safe=min(each.chance for each in contrast.figures) >= _SAFE,
        is_over=contrast.harm == "over",
        is_underbid=good.share(wanted < good.view.tricks_left) >= LIKELY,
        is_lost=contrast.harm == "tricks",
        is_a_test=_is_a_test(good, good.move),
        is_gamble=contrast.is_gamble,
        is_safer=contrast.is_safer,
    )


def _record(contrast: Contrast, card: Card) -> Record:
    good, bad = contrast.good, contrast.bad
    lines = sorted((good, bad), key=lambda line: (line.move == card, -line.takes(card)))
    kept, now = (contrast.usual_passing(line, card) for line in lines)
    is_needed = good.share(good.wins(card), good.made)
    rescues = good.share(good.wins(card), ~good.tricks_taken[:, 0])
    is_spared = bad.share(bad.fate(card).is_trumped) - good.share(good.fate(card).is_trumped)
    return Record(good.takes(card), bad.takes(card), is_needed, kept, now, rescues, is_spared)


def _is_a_test(line: Outcomes, card: Card) -> bool:
    """Whether the bid can be made however many tricks the card and its equals turn out to win."""
    tricks = np.sum([line.wins(each) for each in line.equals(card)], axis=0)
    ways = (tricks == each for each in np.unique(tricks))
    return (
        sum(line.share(way, line.made) >= SOMETIMES <= line.share(line.made, way) for way in ways)
        > 1
    )


def _suits_laid_down(line: Outcomes) -> frozenset[Suit]:
    """Those of which far more than their share lies among the others' discards."""
    unseen, discards = line.view.unseen, line.layouts.discards.sum(axis=1, dtype=np.uint64)
    least = max(_OFTEN_LAID_DOWN, _BEYOND_CHANCE * 2 * DISCARDS / len(unseen))
    return frozenset(
        suit
        for suit in Suit
        if (out := unseen.of(suit))
        and line.share(count(discards & np.uint64(mask_of(out)))) >= least * len(out)
    )


class CardChoice:
    """`card` is the better move, and `rival` the worse."""

    def __init__(self, contrast: Contrast, scene: Scene) -> None:
        self.contrast, self.good, self.bad = contrast, contrast.good, contrast.bad
        self.scene, self.view, self.card, self.rival = scene, scene.view, scene.card, scene.rival
        self.need, self.is_lead = self.view.tricks_needed, not self.view.trick.cards
        self.same_suit = self.card.suit is self.rival.suit
        self.heads, self.rival_heads = map(self.view.trick.would_lead, (self.card, self.rival))
        self.wins, self.rival_wins = (
            self.how_often(each.tricks_taken[:, 0]) for each in (self.good, self.bad)
        )

    def how_often(self, happens: Flags | Floats) -> float:
        """Of the layouts on which the two lines part."""
        return self.good.share(happens, self.contrast.partings)

    def say(self, kind: Kind, *others: Card, number: float = 0, **facts: Any) -> Reason:
        scene = replace(self.scene, **facts)
        return Reason(kind, self.view.seat, Cards((self.card, *others)), number, self.rival, scene)

    def is_trump(self, card: Card) -> bool:
        return card.suit is self.view.trump

    def beside(self, card: Card) -> Cards:
        return self.scene.beside(card)

    def likeliest(self, happens: Mapping[Card, Flags | Floats], least: float) -> Card | None:
        """The card of which something is most often so where the lines part, if often enough."""
        shares = {card: self.how_often(each) for card, each in happens.items()}
        best = max(shares, key=shares.__getitem__, default=None)
        return best if best and shares[best] >= least else None

    def is_beaten(self) -> bool:
        return self.contrast.usual_end(self.good, self.card) is End.LED_AND_BEATEN

    def empties_suit(self) -> bool:
        return not (self.beside(self.card) or self.same_suit or self.is_trump(self.card))

    def exit(self) -> Card | None:
        """What the lead is lost with later: the worse card, if that will serve."""
        view, good, led = self.view, self.good, {}
        for card in view.hand.without([self.card]):
            if above(view, card) > (0 if self.is_trump(card) else below(view, card)):
                fate = good.fate(card)
                loses = good.share(fate.is_led & ~fate.wins, good.made)
                led[card] = loses * (loses > good.share(fate.wins, good.made))
        if led.get(self.rival, 0) >= SOMETIMES:
            return self.rival
        best = max(led, key=led.__getitem__, default=None)
        return best if best and led[best] >= CLEAR_GAP else None
