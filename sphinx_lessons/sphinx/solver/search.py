"""What the open and the blind search share: the memo, its size limit, and pausing.

A suit is a string with one character for each card still in play, lowest first, that says who
holds it. So cards that differ only in rank, not in order, give the same position. Seats are turned
so that the player whose tricks are counted is seat 0.

One search settles several targets at once. Bit k of `want` asks about a target of k further
tricks, and the result keeps the bits that can be guaranteed.
"""

from abc import ABC, abstractmethod
from functools import cache, partial
from typing import NamedTuple

from sphinx_lessons.sphinx.rules.pack import TRICKS
from sphinx_lessons.sphinx.solver.goals import Aim
from sphinx_lessons.sphinx.solver.suit_tables import TRICK, UNSAFE, side_facts, trump_facts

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
    top: int  # the suit of the winning card
    best: int  # how many cards of its suit, still in play, lie below the winning card
    winner: int


def verdicts(aim: Aim, least: int, safe: int, most: int) -> int:
    """The memo entry that bounds on seat 0's tricks give without any search.

    Whatever anyone plays, it wins from `least` to `most`. It can keep down to `safe`.
    """
    entry = 0
    for target in range(TARGETS):
        outcomes = [aim.accepts(won, target) for won in range(least, most + 1)]
        yes = all(outcomes if aim is Aim.STOP else outcomes[: safe - least + 1])
        entry |= ((yes or not any(outcomes)) | yes << TARGETS) << target
    return entry


_VERDICTS = {aim: cache(partial(verdicts, aim)) for aim in Aim}


class Search(ABC):
    """A memoised search for one aim. Its memo holds for any cards, trumps and leader."""

    hidden = False

    def __init__(self, aim: Aim) -> None:
        self.verdicts = _VERDICTS[aim]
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
        pivot = self.glance(start.seat, start.left) >> PIVOT_SHIFT
        high, found = want >> pivot << pivot, 0
        for targets, hungry in ((high, True), (want ^ high, False)):
            if targets and start.played:
                found |= self.resume(start, targets, hungry)
            elif targets:
                found |= self.trick(start.seat, start.left, targets, hungry)
        return found

    def trick(self, leader: int, left: int, want: int, hungry: bool) -> int:
        """Search from the start of a trick."""
        memo, key = self.memos[left][leader], tuple(self.suits)
        entry = memo.get(key)
        if entry is None:
            entry = memo[key] = self.glance(leader, left)
        ask = want & ~entry
        if ask:
            if self.allowance <= 0:
                raise Paused
            pivot = entry >> PIVOT_SHIFT
            high = ask >> pivot << pivot
            hungry = high == ask or (hungry and high > 0)
            entry = memo[key] = entry | ask | self.lead(leader, left, ask, hungry) << TARGETS
            # Counted on the way out, so that retracing the path after a pause costs nothing.
            self.allowance -= 1
        return entry >> TARGETS & want

    def glance(self, leader: int, left: int) -> int:
        """The memo entry for a new position: what is plain without search."""
        trumps, a, b, c, d = self.suits
        least, lost, harmless, likely = trump_facts(trumps, self.hidden)
        sides = side_facts(a) + side_facts(b) + side_facts(c) + side_facts(d)
        pivot = self.pivot
        if pivot is None:
            pivot = min((likely + sides % UNSAFE) // TRICK + 1, TARGETS)
        ducks_all = leader and harmless and sides < UNSAFE
        return (
            self.verdicts(least, least if ducks_all else left - lost, left - lost)
            | pivot << PIVOT_SHIFT
        )

    @abstractmethod
    def lead(self, seat: int, left: int, want: int, hungry: bool) -> int:
        """Try each lead. `hungry` orders the cards: seat 0 is after tricks, not avoiding them."""

    @abstractmethod
    def resume(self, start: Start, want: int, hungry: bool) -> int:
        """Search from the middle of a trick."""

    def memo_tables(self) -> list[dict[tuple[str, ...], int]]:
        return [memo for level in self.memos for memo in level]
