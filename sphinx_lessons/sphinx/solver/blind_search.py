"""The search with the opponents' cards hidden.

The opponents choose their cards from the unseen ones as they play, held only to the suits that
they have shown out of and to there being a deal that fits. Seat 0 can beat that exactly when one
way of playing works in every layout.
"""

from functools import cache
from typing import ClassVar

from sphinx_lessons.sphinx.solver.blind_ordering import discards, follows, leads
from sphinx_lessons.sphinx.solver.goals import Aim
from sphinx_lessons.sphinx.solver.ordering import HIGHEST, LOWEST, WIN_CHEAPLY, Moves
from sphinx_lessons.sphinx.solver.search import (
    NEXT_SEAT,
    SIDE_SUITS,
    TRUMPS,
    UNBEATABLE,
    Search,
    Start,
)
from sphinx_lessons.sphinx.solver.suit_tables import (
    EITHER,
    OWNERS,
    cannot_gain_lead,
    cannot_lose_lead,
)


class BlindSearch(Search):
    """Seat 0 collects the targets that any card of its own reaches; opponents strike them off."""

    hidden = True
    optimism = -4
    chooser: ClassVar[int | None] = 0

    def resume(self, start: Start, want: int, hungry: bool) -> int:
        _, left, seat, played, led, top, best, winner = start
        return self.follow(seat, played == 2, led, top, best, winner, left, want, hungry)

    def lead(self, seat: int, left: int, want: int, hungry: bool) -> int:
        suits, choosing = self.suits, seat == self.chooser
        style = hungry != (seat and self.chooser is None)
        options = [
            (score, led, rest, best)
            for led, suit in enumerate(suits)
            if suit
            for score, rest, best in leads(suit, seat, style, led == TRUMPS)
        ]
        options.sort()
        following, asked = NEXT_SEAT[seat], want
        for _, led, rest, best in options:
            before, suits[led] = suits[led], rest
            if not seat or self.fits(left - (seat == 1), left - (seat == 2)):
                result = self.follow(following, False, led, led, best, seat, left, want, hungry)
                want = want ^ result if choosing else result
            suits[led] = before
            if not want:
                break
        return asked ^ want if choosing else want

    def follow(
        self,
        seat: int,
        last: bool,
        led: int,
        top: int,
        best: int,
        winner: int,
        left: int,
        want: int,
        hungry: bool,
    ) -> int:
        suits, asked, choosing = self.suits, want, seat == self.chooser
        style = hungry != (seat and self.chooser is None)
        suit, before_partner = suits[led], seat == 1 and not last
        for _, place, moves in self.options(seat, led, top, best, winner, before_partner, style):
            standing = best
            if seat and place != led:
                suits[led] = _shown_out(suit, seat)
                if top == led and len(suits[led]) < len(suit):
                    standing = suit.count("0", 0, best)
            before = suits[place]
            # Every card of one suit leaves the same lengths, so one check serves them all.
            suits[place] = moves[0][0]
            if not seat or self.fits(left - 1, left - (not before_partner)):
                for rest, below, takes in moves:
                    suits[place] = rest
                    leader = seat if takes else winner
                    if not last:
                        now_top = place if takes else top
                        below = below if place == now_top else standing
                        result = self.follow(
                            NEXT_SEAT[seat], True, led, now_top, below, leader, left, want, hungry
                        )
                    elif leader:
                        result = self.trick(leader, left - 1, want, hungry)
                    else:
                        result = self.trick(0, left - 1, want >> 1, hungry) << 1
                        result |= want & self.overshoot
                    want = want ^ result if choosing else result
                    if not want:
                        break
            suits[place] = before
            suits[led] = suit
            if not want:
                break
        return asked ^ want if choosing else want

    def options(
        self,
        seat: int,
        led: int,
        top: int,
        best: int,
        winner: int,
        before_partner: bool,
        hungry: bool,
    ) -> list[tuple[float, int, Moves]]:
        """The cards to try, suit by suit. A hidden hand may also show out of the suit led."""
        suits = self.suits
        attacking = hungry and not (seat and winner)
        style = WIN_CHEAPLY if attacking else LOWEST if hungry or not winner else HIGHEST
        moves = follows(suits[led], seat, best if top == led else UNBEATABLE, style, before_partner)
        groups = [(0.0 if moves[0][2] else 2.0, led, moves)] if moves else []
        if moves and not seat:
            return groups
        if led != TRUMPS:
            trumps = suits[TRUMPS]
            if ruffs := follows(trumps, seat, best if top == TRUMPS else 0, style, before_partner):
                # Unless seat 0 is hungry, the others spend their trumps to leave it the top ones.
                sheds = not hungry and winner and "0" in trumps
                score = -20.0 if sheds or not seat else 1.0 if attacking else 20.0
                groups.append((score, TRUMPS, ruffs))
        for place in SIDE_SUITS:
            if place != led and suits[place]:
                score, moves = discards(suits[place], seat, hungry)
                if moves:
                    groups.append((score, place, moves))
        groups.sort()
        return groups

    def fits(self, first: int, second: int) -> bool:
        """Whether the unseen cards can fill hands of these sizes for seats 1 and 2."""
        trumps, a, b, c, d = self.suits
        total = _capacity(trumps) + _capacity(a) + _capacity(b) + _capacity(c) + _capacity(d)
        return total & 255 >= first and total >> 8 & 255 >= second and total >> 16 >= first + second


class ReachSearch(BlindSearch):
    """Which totals seat 0 misses whatever anyone plays, itself included, in every layout.

    One line that reaches a total strikes it off, so the opponents try their kindest cards first.
    """

    chooser = None

    def __init__(self) -> None:
        super().__init__(Aim.STOP)

    def glance(self, leader: int, left: int) -> int:
        if not leader and cannot_lose_lead(self.suits):
            return self.verdicts(left, left, left, left)
        if leader and cannot_gain_lead(self.suits):
            return self.verdicts(0, 0, 0, 0)
        return super().glance(leader, left)


@cache
def _shown_out(suit: str, seat: int) -> str:
    """The suit once this seat has failed to follow it. What nobody can hold is out of play."""
    return suit.replace(OWNERS[seat], "").replace(EITHER, OWNERS[3 - seat])


@cache
def _capacity(suit: str) -> int:
    """How many cards seat 1 may hold, seat 2 may hold, and either may hold: a byte for each."""
    unseen = len(suit) - suit.count("0")
    return unseen - suit.count("2") | (unseen - suit.count("1")) << 8 | unseen << 16
