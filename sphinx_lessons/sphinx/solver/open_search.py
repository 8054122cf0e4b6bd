"""The search with all cards face up."""

from functools import cache

from sphinx_lessons.sphinx.solver.goals import Aim
from sphinx_lessons.sphinx.solver.open_order import (
    COVER,
    DUCK,
    HIGH,
    LOW,
    WIN_CHEAPLY,
    discards,
    follows,
    leads,
)
from sphinx_lessons.sphinx.solver.search import (
    NEXT_SEAT,
    PIVOT_SHIFT,
    SIDE_SUITS,
    TRUMPS,
    UNBEATABLE,
    Search,
    Start,
    verdicts,
)
from sphinx_lessons.sphinx.solver.suit_tables import OWNERS, is_safe, unbeaten


class OpenSearch(Search):
    """`chooser` plays against both others. It is seat 0, except when the aim is to stop seat 0."""

    def __init__(self, aim: Aim, chooser: int) -> None:
        super().__init__(aim)
        self.chooser = chooser

    def glance(self, leader: int, left: int) -> int:
        suits = self.suits
        mine, least, lost = _trump_facts(suits[TRUMPS])
        most = left - lost
        est = least + 0.6 * (mine - least)
        for i in SIDE_SUITS:
            est += _est(suits[i])
        safe = most
        if leader and all(is_safe(suits[i]) for i in SIDE_SUITS) and mine in (0, len(suits[0])):
            safe = mine
        pivot = int(est + 1) if self.pivot is None else self.pivot
        return (
            verdicts(self.aim, least, least, least, safe, safe if 0 else most, most)
            | pivot << PIVOT_SHIFT
        )

    def resume(self, start: Start, want: int) -> int:
        suits, left, seat, played, led, ruffed, best, winner = start
        hungry = self.is_hungry(start, want)
        return self.follow(seat, played == 2, led, ruffed, best, winner, left, want, hungry)

    def lead(self, leader: int, left: int, want: int, hungry: bool) -> int:
        suits = self.suits
        ruffers = _holders(suits[TRUMPS])
        options = [
            (score, led, rest, best)
            for led, suit in enumerate(suits)
            if suit
            for score, rest, best in leads(suit, leader, hungry, led == TRUMPS, ruffers)
        ]
        options.sort()
        second, choosing, got = NEXT_SEAT[leader], leader == self.chooser, 0
        for _, led, rest, best in options:
            before, suits[led] = suits[led], rest
            result = self.follow(second, False, led, False, best, leader, left, want, hungry)
            suits[led] = before
            if choosing:
                got |= result
                want ^= result
            else:
                want = result
            if not want:
                break
        return got if choosing else want

    def follow(self, seat, last, led, ruffed, best, winner, left, want, hungry):
        suits = self.suits
        suit = suits[led]
        if hungry:
            style = (
                (WIN_CHEAPLY if not winner else LOW if last or seat == 1 else COVER)
                if seat
                else WIN_CHEAPLY
            )
        else:
            style = DUCK
        if OWNERS[seat] in suit:
            if ruffed:
                options = [
                    (led, rest, True, best, False)
                    for rest, _, _ in follows(suit, seat, UNBEATABLE, style)
                ]
            else:
                options = [
                    (led, rest, False, b, t) for rest, b, t in follows(suit, seat, best, style)
                ]
        else:
            scored = [
                (score, place, rest)
                for place in SIDE_SUITS
                if suits[place]
                for score, rest, _ in discards(suits[place], seat, hungry)
            ]
            scored.sort()
            options = [(place, rest, ruffed, best, False) for _, place, rest in scored]
            ruffs = [
                (TRUMPS, rest, True, b, t)
                for rest, b, t in follows(suits[TRUMPS], seat, best if ruffed else 0, style)
            ]
            if ruffs:
                first = (hungry and (not seat or not winner)) or (
                    not hungry and seat and winner and (last or seat == 1)
                )
                options = ruffs + options if first else options + ruffs
        choosing, got = seat == self.chooser, 0
        for place, rest, now_ruffed, now_best, takes in options:
            before, suits[place] = suits[place], rest
            top = seat if takes else winner
            if not last:
                result = self.follow(
                    NEXT_SEAT[seat], True, led, now_ruffed, now_best, top, left, want, hungry
                )
            elif top:
                result = self.trick(top, left - 1, want)
            else:
                result = self.trick(0, left - 1, want >> 1) << 1 | want & self.overshoot
            suits[place] = before
            if choosing:
                got |= result
                want ^= result
            else:
                want = result
            if not want:
                break
        return got if choosing else want


@cache
def _holders(suit: str) -> int:
    return sum(1 << seat for seat, owner in enumerate(OWNERS) if owner in suit)


@cache
def _trump_facts(suit: str) -> tuple[int, int, int]:
    return (
        suit.count("0"),
        unbeaten(suit, "0", "12"),
        max(unbeaten(suit, "1", "0"), unbeaten(suit, "2", "0")),
    )


@cache
def _est(suit):
    return sum(w for c, w in zip(suit[::-1], (0.9, 0.55, 0.25, 0.1)) if c == "0")
