"""What the open and the blind search share: the memo, its size limit, and pausing.

A suit is a string with one character for each card still in play, lowest first, that says who
holds it. So cards that differ only in rank, not in order, give the same position. Seats are turned
so that the player whose tricks are counted is seat 0.

One search settles several targets at once. Bit k of `want` asks about a target of k further
tricks, and the result keeps the bits that can be guaranteed.
"""

from abc import ABC, abstractmethod
from functools import cache
from typing import NamedTuple

from sphinx_lessons.sphinx.rules.pack import TRICKS
from sphinx_lessons.sphinx.solver.goals import Aim

TARGETS = TRICKS + 1
EVERY_TARGET = (1 << TARGETS) - 1
PIVOT_SHIFT = 2 * TARGETS  # a memo entry holds: targets settled, targets guaranteed, the pivot
TRUMPS = 0  # the trump suit's place; at no trumps it is empty
SIDE_SUITS = (1, 2, 3, 4)
NEXT_SEAT = (1, 2, 0)
UNBEATABLE = 9  # as `best`: no card of this suit can win the trick


class Paused(Exception):
    """The search has used its allowance. Asked again, it picks up from its memo."""


class Start(NamedTuple):
    """A position to search from, perhaps in the middle of a trick."""

    suits: tuple[str, ...]
    left: int  # tricks, counting the one on the table
    seat: int  # to play
    played: int  # cards on the table
    led: int
    ruffed: bool
    best: int  # how many cards of its suit, still in play, lie below the winning card
    winner: int


@cache
def verdicts(
    aim: Aim, least: int, floor: int, sure: int, safe: int, ceiling: int, most: int
) -> int:
    """The memo entry that bounds on the counted seat's tricks give without any search.

    Whatever anyone plays, it wins from `least` to `most`. The opponents can push it up to `floor`,
    or hold it down to `ceiling`. It can make sure of `sure`, or keep down to `safe`.
    """
    entry = 0
    for target in range(TARGETS):
        if aim is Aim.STOP:
            yes, no = not least <= target <= most, least == target == most
        elif aim is Aim.AT_LEAST:
            yes, no = target <= sure, target > ceiling
        elif aim is Aim.AT_MOST:
            yes, no = target >= safe, target < floor
        else:
            yes = least == target == safe or sure == target == most
            no = not floor <= target <= ceiling
        entry |= ((yes or no) | yes << TARGETS) << target
    return entry


class Search(ABC):
    """A memoised search for one aim. Its memo holds for any cards, trumps and leader."""

    def __init__(self, aim: Aim) -> None:
        self.aim = aim
        self.overshoot = int(aim.accepts(1, 0))  # is a target of 0 met after winning a trick?
        self.pivot = {Aim.AT_LEAST: 0, Aim.AT_MOST: TARGETS}.get(aim)
        self.memos: list[list[dict[tuple[str, ...], int]]] = [
            [{}, {}, {}] for _ in range(TRICKS + 1)
        ]
        self.suits: list[str] = []
        self.allowance = 0  # positions that may still be searched before a pause

    def run(self, start: Start, want: int) -> int:
        """The targets in `want` that can be guaranteed. Raises `Paused`."""
        self.suits = list(start.suits)
        if not start.played:
            return self.trick(start.seat, start.left, want)
        return self.resume(start, want)

    def trick(self, leader: int, left: int, want: int) -> int:
        """Search from the start of a trick."""
        memo, key = self.memos[left][leader], tuple(self.suits)
        entry = memo.get(key)
        if entry is None:
            entry = memo[key] = self.glance(leader, left)
        ask = want & ~entry
        if ask:
            if self.allowance <= 0:
                raise Paused
            # Targets from the pivot up call for winning tricks, and those below it for losing them.
            pivot = entry >> PIVOT_SHIFT
            high = ask >> pivot << pivot
            if high:
                entry |= high | self.lead(leader, left, high, True) << TARGETS
                memo[key] = entry
            if ask != high:
                entry |= ask | self.lead(leader, left, ask ^ high, False) << TARGETS
                memo[key] = entry
            # Counted on the way out, so that retracing the path after a pause costs nothing.
            self.allowance -= 1
        return entry >> TARGETS & want

    @abstractmethod
    def glance(self, leader: int, left: int) -> int:
        """The memo entry for a new position: what is plain without search."""

    @abstractmethod
    def lead(self, leader: int, left: int, want: int, hungry: bool) -> int:
        """Try each lead. `hungry` orders the cards: seat 0 is after tricks, not avoiding them."""

    @abstractmethod
    def resume(self, start: Start, want: int) -> int:
        """Search from the middle of a trick."""

    def is_hungry(self, start: Start, want: int) -> bool:
        return want >> (self.glance(start.winner, start.left) >> PIVOT_SHIFT) > 0

    def memo_tables(self) -> list[dict[tuple[str, ...], int]]:
        return [memo for level in self.memos for memo in level]
