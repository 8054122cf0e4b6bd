"""Two cards played on the same layouts, and what every reason for the better one draws on."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.explain.causes import End, Scene, Unbeaten
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import (
    is_high,
    is_sure_to_win,
)
from sphinx_lessons.sphinx.rules.pack import mask_of

LIKELY = 0.7
_SAFE = 0.85
CLEAR_GAP = 0.3  # Between two cards' chances of winning this trick, where the lines part.
EITHER_WAY = 0.15  # Of the layouts on which the bid is made.


def scene_of(contrast: Contrast) -> Scene:
    good, bad = contrast.good, contrast.bad
    assert isinstance(good.move, Card) and isinstance(bad.move, Card)
    return Scene(
        view=good.view,
        card=good.move,
        rival=bad.move,
        pivot=contrast.pivot,
        win_chance=good.takes(good.move),
        wins_now=contrast.usually(good.tricks_taken[:, 0]),
        rival_wins_now=contrast.usually(bad.tricks_taken[:, 0]),
        rival_wins_later=contrast.usually(good.wins(bad.move)),
        card_end=contrast.usual_end(bad, good.move),
        is_rival_trumped=contrast.usually(bad.fate(bad.move).is_trumped),
        goes_to=contrast.usual(good.winners[:, 0].astype(np.intp)),
        rival_goes_to=contrast.usual(bad.winners[:, 0].astype(np.intp)),
        is_safe=min(contrast.better.chance, contrast.worse.chance) >= _SAFE,
        is_over=contrast.harm == "over",
        is_lost=contrast.harm == "tricks",
        own_risk=contrast.own_risk,
        is_optional=EITHER_WAY <= good.share(good.wins(bad.move), good.made) <= 1 - EITHER_WAY,
    )


class CardChoice:
    """`card` is the better move, and `rival` the worse."""

    def __init__(self, contrast: Contrast, scene: Scene, pivot: Card) -> None:
        self.contrast, self.good, self.bad = contrast, contrast.good, contrast.bad
        end, otherwise = (contrast.usual_end(line, pivot) for line in (self.good, self.bad))
        where_it_wins = self.bad if contrast.harm == "over" else self.good
        passing = contrast.usual_passing(where_it_wins, pivot)
        self.scene = replace(scene, end=end, otherwise=otherwise, passing=passing)
        self.view, self.card, self.rival = scene.view, scene.card, scene.rival
        self.need, self.is_lead = self.view.tricks_needed, not self.view.trick.cards
        self.usually, self.same_suit = contrast.usually, self.card.suit is self.rival.suit
        # How often each takes this trick, where the lines part.
        self.wins, self.rival_wins = (
            each.share(each.tricks_taken[:, 0], contrast.partings) for each in (self.good, self.bad)
        )

    def say(self, kind: Kind, *others: Card, number: float = 0, seat: int | None = None) -> Reason:
        seat = self.view.seat if seat is None else seat
        now = [self.card] if self.scene.wins_now and self.need else []
        scene = replace(self.scene, unbeaten=self._unbeaten((*now, *self.scene.tricks)))
        return Reason(kind, seat, Cards((self.card, *others)), number, self.rival, scene)

    def _unbeaten(self, counted: Iterable[Card]) -> Unbeaten | None:
        """The first of these that looks beatable, unless there is nothing to be said for it."""
        view, good = self.view, self.good
        for card in counted:
            higher = mask_of(each for each in view.rivals.of(card.suit) if each > card)
            is_ruff = view.trick.led not in (None, card.suit)
            if not higher or (card == self.card and (is_ruff or is_sure_to_win(view, card))):
                continue
            theirs = good.layouts.hands[:, list(view.opponents)] & np.uint64(higher)
            discards = good.share(theirs.sum(axis=1) == 0)
            if discards >= 0.6 or (card == self.card and self.is_lead):
                return Unbeaten(card, discards)
        return None

    def steering(self) -> Iterator[Reason]:
        """A card that may win or lose goes first, while a surer one can put the count right."""
        good, card, rival = self.good, self.card, self.rival
        makes_up = good.share(~good.wins(card) & good.wins(rival), good.made)
        gives_way = good.share(good.wins(card) & ~good.wins(rival), good.made)
        is_surer = self.bad.takes(rival) >= max(LIKELY, good.takes(card) + 0.1)
        is_doubtful = self.view.trick.would_lead(card) and (self.is_lead or self.wins >= EITHER_WAY)
        if self.need and is_surer and is_doubtful and min(makes_up, gives_way) >= EITHER_WAY:
            yield self.say(Kind.TRIES_DOUBTFUL, rival)

    def settling(self) -> Iterator[Reason]:
        if self.need and 0.2 <= self.scene.win_chance <= 0.8 and is_high(self.view, self.card):
            yield self.say(Kind.SETTLES_DOUBTFUL)

    def is_beaten(self) -> bool:
        return self.contrast.usual_end(self.good, self.card) is End.LED_AND_BEATEN

    def shortens_suit(self) -> bool:
        suit = self.card.suit
        return len(self.view.hand.of(suit)) <= 2 and suit not in (self.rival.suit, self.view.trump)
