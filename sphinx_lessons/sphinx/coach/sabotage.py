"""How one card wrecks an opponent's bid where another does not.

A way is claimed only if it is seen on most of the layouts where the two lines part.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from sphinx_lessons import cards
from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.coach.outcomes import Outcomes
from sphinx_lessons.sphinx.coach.tallying import just_enough
from sphinx_lessons.sphinx.explain.causes import Attack, Scene, Wreck
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import above
from sphinx_lessons.sphinx.explain.tally import Tally
from sphinx_lessons.sphinx.simulation.masks import Flags, Ints, trump_number

_MOSTLY = 0.45
_AT_ONCE = (Wreck.LEAVES_TRICK, Wreck.DENIES_RUFF, Wreck.TAKES_TRICK, Wreck.AVOIDS_GIFT)
_Ways: TypeAlias = Iterator[tuple[Wreck, Flags]]


def sabotage_in(contrast: Contrast, scene: Scene, seat: int) -> Reason:
    good, bad = contrast.good, contrast.bad
    more_over, more_short = contrast.upsets(seat)
    trace, is_pushed = _Trace(contrast, scene, seat), more_over > more_short
    ways = trace.pushing() if is_pushed else trace.starving()
    wreck = next((way for way, seen in ways if trace.mostly(seen)), None)
    now, later = (
        (Kind.PUSHES_NOW, Kind.PUSHES_LATER)
        if is_pushed
        else (Kind.STARVES_NOW, Kind.STARVES_LATER)
    )
    needs = good.layouts.bids[:, seat] - scene.view.tricks_won[seat]
    taker = seat if is_pushed else trace.other
    attack = Attack(
        wreck=wreck,
        lead=trace.led_to_victim(*((good, bad) if is_pushed else (bad, good))),
        wants=good.share(needs > 0),
        needs=contrast.usual(np.maximum(needs, 0)),
        makes=bad.share(bad.excess[:, seat] == 0),
        takes_this=good.share(trace.goes_to == seat),
        is_taker_out=trace.mostly(~bad.follows(taker)[:, 0]),
    )
    tally = just_enough(contrast, None) or Tally()
    is_spent = scene.win_chance < 0.5 and scene.card in tally.cards
    scene = replace(scene, attack=attack, tally=Tally() if is_spent else tally)
    return Reason(
        now if wreck in _AT_ONCE else later, seat, Cards([scene.card]), 0, scene.rival, scene
    )


class _Trace:
    """Each way that the cards allow, the most telling first, with the layouts that show it."""

    def __init__(self, contrast: Contrast, scene: Scene, victim: int) -> None:
        self.contrast, self.good, self.bad = contrast, contrast.good, contrast.bad
        self.view, self.card, self.rival = scene.view, scene.card, scene.rival
        self.victim, self.other = victim, sum(self.view.opponents) - victim
        self.goes_to, self.rival_goes_to = self.good.winners[:, 0], self.bad.winners[:, 0]
        self.wins, self.rival_wins = (each.tricks_taken[:, 0] for each in (self.good, self.bad))
        self.is_lead, self.kept = not self.view.trick.cards, self.good.fate(self.rival)
        self.leads_trump = self.is_lead and self.card.suit is self.view.trump is not self.rival.suit

    def mostly(self, happens: Flags) -> bool:
        return self.good.share(happens, self.contrast.partings) >= _MOSTLY

    def pushing(self) -> _Ways:
        good, bad, view, victim, kept = self.good, self.bad, self.view, self.victim, self.kept
        lets_throw = self._throws(bad) & ~self._throws(good)
        if (view.trick.led or self.rival.suit) in view.voids[victim] and not self.leads_trump:
            yield Wreck.DENIES_THROW, lets_throw
        yield Wreck.LEAVES_TRICK, (self.goes_to == victim) & (self.rival_goes_to != victim)
        yield Wreck.DISARMS_OTHER, self._disarms(self.other)
        yield Wreck.SQUEEZES, self._squeezes()
        if view.trick.led not in (None, self.card.suit) and not view.trick.would_lead(self.card):
            yield Wreck.SHEDS_WINNER, bad.wins(self.card)
        if led := self.led_to_victim(good, bad):
            is_kept = (
                led.suit is self.rival.suit is not self.card.suit and above(view, self.rival) > 0
            )
            yield Wreck.LEADS_TO_VICTIM, (self.wins & ~self.rival_wins) | is_kept
        is_left = (good.taker(self.rival) == victim) & ~kept.is_led
        if above(view, self.rival) and not good.equals(self.rival)[1:]:
            yield Wreck.DUCKS_LATER, is_left & kept.on(self.rival.suit)
        if self.is_lead and self.rival.suit is not view.trump:
            is_theirs = good.leaders[np.arange(len(kept.trick)), kept.trick] == victim
            yield Wreck.KEEPS_LOSER, is_left & is_theirs & ~kept.on(self.rival.suit)
        yield Wreck.DENIES_THROW, lets_throw
        is_stuck = self._wins_in(good, self.rival) > self._wins_in(bad, self.rival)
        if self.is_lead and not above(view, self.rival):
            yield Wreck.DENIES_DROP, self.rival_wins & bad.follows(victim)[:, 0] & is_stuck
        if self.is_lead and self.card.suit is not self.rival.suit:
            more, fewer = (self._wins_in(line, self.card) for line in (good, bad))
            yield Wreck.STRIPS, good.follows(victim)[:, 0] & (more > fewer)
        yield Wreck.KEEPS_CHOICE, self.rival_wins & (self.goes_to == self.other)
        is_last = (good.winners[:, -1] == victim) & (bad.winners[:, -1] != victim)
        yield Wreck.LEAVES_THE_END, self.wins & ~self.rival_wins & is_last
        yield from self._saving_a_trump()
        yield from self._drawing_a_trump()

    def starving(self) -> _Ways:
        good, bad, view, victim, kept = self.good, self.bad, self.view, self.victim, self.kept
        card, rival, rows = self.card, self.rival, np.arange(len(self.wins))
        is_denied = (self.rival_goes_to == victim) & (self.goes_to != victim)
        if card.suit is not rival.suit and (self.is_lead or rival.suit is view.trump):
            is_to_play = not view.trick.has_played(victim)
            yield (
                Wreck.DENIES_RUFF,
                bad.ruffs(victim)[:, 0] & ~good.ruffs(victim)[:, 0] & is_to_play,
            )
        yield Wreck.SQUEEZES, self._squeezes()
        if self.is_lead and victim == view.opponents[-1]:
            is_theirs = (good.leaders[rows, kept.trick] == victim) & kept.on(rival.suit)
            is_taken = is_theirs & (good.taker(rival) == self.other)
            yield Wreck.MAKES_VICTIM_LEAD, (self.rival_goes_to == victim) & is_taken
        if view.trick.would_lead(card):
            yield Wreck.TAKES_TRICK, is_denied & (self.wins | (not self.is_lead))
        if self.is_lead:
            yield Wreck.AVOIDS_GIFT, is_denied
        is_dearer = card.suit is rival.suit and above(view, card) < above(view, rival)
        if is_dearer and view.trick.would_lead(card) and not view.trick.has_played(victim):
            yield (
                Wreck.DENIES_CHEAP_TRICK,
                (self.rival_goes_to == victim) & bad.follows(victim)[:, 0],
            )
        is_gift = bad.fate(card).is_led & (bad.taker(card) == victim)
        yield Wreck.GIVES_TO_OTHER, is_gift & ~self.wins & (self.goes_to != victim)
        yield Wreck.DRAWS_TRUMP, self._disarms(victim) & (self.goes_to != victim)
        saves, spends = (
            (line.ruffs(self.other) & (line.leaders == victim)).any(axis=1) for line in (good, bad)
        )
        is_trump_led = bad.cards[:, :, 0] // 9 == trump_number(view.trump)
        is_drawn = (is_trump_led & (bad.leaders == self.other) & (bad.winners == victim)).any(
            axis=1
        )
        yield Wreck.SAVES_THEIR_TRUMP, saves & ~spends & is_drawn
        is_contested = good.leaders[rows, kept.trick] == victim
        is_contested |= good.played_by(victim)[rows, kept.trick] // 9 == rival.suit.value
        yield Wreck.WINS_LATER, kept.wins & ~kept.is_led & is_contested
        if (led := self.led_to_victim(bad, good)) and led.suit is not view.trump:
            yield Wreck.SPARES_A_LEAD, self.rival_wins != self.wins
        is_next = self.rival_wins & (bad.winners[:, 1] == victim) & (good.winners[:, 1] != victim)
        yield Wreck.STAYS_OFF_LEAD, is_next & (self.goes_to == self.other)
        yield from self._saving_a_trump()
        if card.suit is not rival.suit:
            yield Wreck.SHUNS_SUIT, self._wins_in(bad, rival) > self._wins_in(good, rival)
        more, fewer = (line.tricks_taken.sum(axis=1) for line in (good, bad))
        yield Wreck.TAKES_MORE, more > fewer
        yield from self._drawing_a_trump()

    def led_to_victim(self, line: Outcomes, otherwise: Outcomes) -> Card | None:
        """The card that is led later for the victim to win, in the one line and not the other."""
        shares = {}
        for card in line.hand.without(cards.parse(line.move)):
            is_given = line.fate(card).is_led & (line.taker(card) == self.victim)
            is_news = is_given & ((otherwise.taker(card) != self.victim) | (card == otherwise.move))
            shares[card] = line.share(is_news, self.contrast.partings)
        best = max(shares, key=shares.__getitem__, default=None)
        return best if best and shares[best] >= _MOSTLY else None

    def _drawing_a_trump(self) -> _Ways:
        can_trump = ~self.bad.follows(self.victim).all(axis=1)
        is_drawn = self.good.follows(self.victim)[:, 0] & can_trump
        yield Wreck.TAKES_THEIR_CHOICE, is_drawn & self.leads_trump

    def _saving_a_trump(self) -> _Ways:
        trick, rival = self.view.trick, self.rival
        if trick.led is not rival.suit is self.view.trump and not trick.would_lead(rival):
            yield Wreck.SAVES_TRUMP, ~self.rival_wins

    def _throws(self, line: Outcomes) -> Flags:
        """Whether the victim throws a card away on this trick."""
        is_trump = line.played_by(self.victim)[:, 0] // 9 == trump_number(self.view.trump)
        throws: Flags = ~line.follows(self.victim)[:, 0] & ~is_trump
        return throws

    def _squeezes(self) -> Flags:
        return self.wins & self._throws(self.good) & ~self._throws(self.bad) & self.is_lead

    def _disarms(self, seat: int) -> Flags:
        """Whether a lead of trumps leaves the seat one fewer to trump with."""
        fewer, more = (line.ruffs(seat).sum(axis=1) for line in (self.good, self.bad))
        disarms: Flags = self.good.follows(seat)[:, 0] & (more > fewer) & self.leads_trump
        return disarms

    def _wins_in(self, line: Outcomes, card: Card) -> Ints:
        """How many tricks the victim wins with cards of this one's suit."""
        is_of_suit = line.played_by(self.victim) // 9 == card.suit.value
        wins: Ints = (is_of_suit & (line.winners == self.victim)).sum(axis=1)
        return wins
