"""The search with all cards face up."""

from sphinx_lessons.sphinx.solver import endings
from sphinx_lessons.sphinx.solver.goals import Aim
from sphinx_lessons.sphinx.solver.ordering import (
    HIGHEST,
    KEEP_LOW,
    LOWEST,
    WIN_CHEAPLY,
    Moves,
    discards,
    follows,
    leads,
)
from sphinx_lessons.sphinx.solver.search import (
    NEXT_SEAT,
    SIDE_SUITS,
    TRUMPS,
    UNBEATABLE,
    Search,
    Start,
)
from sphinx_lessons.sphinx.solver.suit_tables import OWNERS


class OpenSearch(Search):
    """`chooser` plays against both others. It is seat 0, except when the aim is to stop seat 0.

    Each step tries its cards in turn. The chooser collects the targets that any card reaches; an
    opponent keeps only those that survive every card.
    """

    hidden = False
    optimism = 18

    def __init__(self, aim: Aim, chooser: int) -> None:
        super().__init__(aim)
        self.chooser = chooser
        # By the tricks left, counting the one on the table: how to go on after it.
        self.onward = [self.trick] * len(self.memos)
        if aim is Aim.EXACTLY:
            self.onward[endings.SIZE + 1] = self.look_up

    def resume(self, start: Start, want: int, hungry: bool) -> int:
        _, left, seat, played, led, top, best, winner = start
        if played == 1:
            return self.second(seat, led, best, winner, left, want, hungry)
        return self.third(seat, led, top, best, winner, left, want, hungry)

    def lead(self, seat: int, left: int, want: int, hungry: bool) -> int:
        suits = self.suits
        options = [
            (score, led, rest, best)
            for led, suit in enumerate(suits)
            if suit
            for score, rest, best in leads(suit, seat, hungry)
        ]
        options.sort()
        following, choosing, asked = NEXT_SEAT[seat], seat == self.chooser, want
        for _, led, rest, best in options:
            before, suits[led] = suits[led], rest
            result = self.second(following, led, best, seat, left, want, hungry)
            suits[led] = before
            want = want ^ result if choosing else result
            if not want:
                break
        return asked ^ want if choosing else want

    def second(
        self, seat: int, led: int, best: int, leader: int, left: int, want: int, hungry: bool
    ) -> int:
        suits = self.suits
        moves = follows(suits[led], seat, best, WIN_CHEAPLY if hungry and seat else HIGHEST)
        groups = [(0.0, led, moves)] if moves else self.off_suit(seat, 0, leader, hungry)
        following, choosing, asked = NEXT_SEAT[seat], seat == self.chooser, want
        for _, place, moves in groups:
            before = suits[place]
            for rest, below, takes in moves:
                suits[place] = rest
                if takes:
                    result = self.third(following, led, place, below, seat, left, want, hungry)
                else:
                    below = below if place == led else best
                    result = self.third(following, led, led, below, leader, left, want, hungry)
                want = want ^ result if choosing else result
                if not want:
                    suits[place] = before
                    return asked if choosing else 0
            suits[place] = before
        return asked ^ want if choosing else want

    def third(
        self,
        seat: int,
        led: int,
        top: int,
        best: int,
        winner: int,
        left: int,
        want: int,
        hungry: bool,
    ) -> int:
        suits = self.suits
        if hungry:
            style = LOWEST if seat and winner else WIN_CHEAPLY
        else:
            style = KEEP_LOW if seat else HIGHEST
        moves = follows(suits[led], seat, best if top == led else UNBEATABLE, style)
        if moves:
            groups = [(0.0, led, moves)]
        else:
            groups = self.off_suit(seat, best if top == TRUMPS else 0, winner, hungry)
        onward, choosing, asked = self.onward[left], seat == self.chooser, want
        for _, place, moves in groups:
            before = suits[place]
            for rest, _, takes in moves:
                suits[place] = rest
                leader = seat if takes else winner
                if leader:
                    result = onward(leader, left - 1, want, hungry)
                else:
                    result = onward(0, left - 1, want >> 1, hungry) << 1 | want & self.overshoot
                want = want ^ result if choosing else result
                if not want:
                    suits[place] = before
                    return asked if choosing else 0
            suits[place] = before
        return asked ^ want if choosing else want

    def off_suit(
        self, seat: int, best_trump: int, winner: int, hungry: bool
    ) -> list[tuple[float, int, Moves]]:
        """The cards of a seat that cannot follow, suit by suit."""
        suits, owner = self.suits, OWNERS[seat]
        groups = []
        if owner in suits[TRUMPS]:
            ruffs = follows(suits[TRUMPS], seat, best_trump, WIN_CHEAPLY if hungry else HIGHEST)
            groups.append((20.0 if hungry and seat and winner else -20.0, TRUMPS, ruffs))
        for place in SIDE_SUITS:
            if owner in suits[place]:
                score, moves = discards(suits[place], seat, hungry)
                groups.append((score, place, moves))
        groups.sort()
        return groups

    def look_up(self, leader: int, left: int, want: int, hungry: bool) -> int:
        trumps, a, b, c, d = suits = self.suits
        start, in_order = endings.locate(len(trumps), len(a), len(b), len(c), len(d))
        pattern = endings.pattern_numbers()["".join(in_order(suits))]
        return endings.table()[start + leader * endings.PATTERNS + pattern] & want
