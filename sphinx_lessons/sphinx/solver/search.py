"""What the open and the blind search share: the memo, the bounds, and pausing.

A suit is a string with one character for each card still in play, lowest first, that says who
holds it. So cards that differ only in rank, not in order, give the same position. Seats are turned
so that the player whose tricks are counted is seat 0.

One search settles several targets at once. Bit k of `want` asks about a target of k further
tricks, and the result keeps the bits that can be guaranteed.
"""

from abc import ABC, abstractmethod
from functools import cache, partial
from typing import ClassVar, NamedTuple, TypeAlias

from sphinx_lessons.sphinx.rules.pack import TRICKS
from sphinx_lessons.sphinx.solver.goals import Aim
from sphinx_lessons.sphinx.solver.suit_tables import TRICK, UNSAFE, WINNER, side_facts, trump_facts

TARGETS = TRICKS + 1
TRUMPS = 0  # the trump suit's place; at no trumps it is empty
SIDE_SUITS = (1, 2, 3, 4)
NEXT_SEAT = (1, 2, 0)
UNBEATABLE = 9  # as `best`: no card of this suit can win the trick

# An entry holds the targets decided, then those guaranteed, then the pivot: the least target that
# looks to call for winning tricks, not for losing them. The pivot only orders the cards.
Memo: TypeAlias = dict[tuple[str, ...], int]
_PIVOT_SHIFT = 2 * TARGETS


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
    best: int  # how many cards of that suit, still in play, lie below it
    winner: int


def _verdicts(aim: Aim, least: int, sure: int, safe: int, most: int) -> int:
    """The targets that bounds on seat 0's tricks settle without any search, as a memo entry.

    Whatever anyone plays, it wins from `least` to `most`. If it so chooses, it can make sure of
    `sure`, or keep down to `safe`.
    """
    choices = [(least, most)] if aim is Aim.STOP else [(sure, most), (least, safe)]
    entry = 0
    for target in range(TARGETS):
        met = [aim.accepts(won, target) for won in range(TARGETS)]
        yes = any(all(met[low : high + 1]) for low, high in choices)
        decided = yes or not any(met[least : most + 1])
        entry |= (decided | yes << TARGETS) << target
    return entry


_VERDICTS = {aim: cache(partial(_verdicts, aim)) for aim in Aim}


class Search(ABC):
    """A memoised search for one aim. Its memo holds for any cards, trumps and leader."""

    hidden: ClassVar[bool]
    optimism: ClassVar[int]  # added to the likely tricks, to give the pivot

    def __init__(self, aim: Aim) -> None:
        self.verdicts = _VERDICTS[aim]
        self.overshoot = int(aim.accepts(1, 0))  # is a target of 0 met after winning a trick?
        self.pivot = {Aim.AT_LEAST: 0, Aim.AT_MOST: TARGETS}.get(aim)
        self.memos: list[list[Memo]] = [[{}, {}, {}] for _ in range(TRICKS + 1)]  # [left][leader]
        self.suits: list[str] = []
        self.allowance = 0  # positions that may still be searched before a pause

    def run(self, start: Start, want: int) -> int:
        """The targets in `want` that can be guaranteed. Raises `Paused`."""
        self.suits = list(start.suits)
        pivot = self.glance(start.seat, start.left) >> _PIVOT_SHIFT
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
            pivot = entry >> _PIVOT_SHIFT
            high = ask >> pivot << pivot
            hungry = high == ask or (hungry and high > 0)
            entry = memo[key] = entry | ask | self.lead(leader, left, ask, hungry) << TARGETS
            # Counted on the way out, so that retracing the path after a pause costs nothing.
            self.allowance -= 1
        return entry >> TARGETS & want

    def glance(self, leader: int, left: int) -> int:
        """The memo entry for a new position: what is plain without search."""
        trumps, a, b, c, d = self.suits
        held, least, lost, draws, harmless, likely = trump_facts(trumps, self.hidden)
        sides = side_facts(a) + side_facts(b) + side_facts(c) + side_facts(d)
        most = left - lost
        sure = held + sides % UNSAFE // WINNER if draws and not leader else least
        safe = least if leader and harmless and sides < UNSAFE else most
        pivot = self.pivot
        if pivot is None:
            pivot = max((likely + sides % WINNER + self.optimism) // TRICK, least + 1)
        return self.verdicts(least, sure, safe, most) | pivot << _PIVOT_SHIFT

    @abstractmethod
    def lead(self, seat: int, left: int, want: int, hungry: bool) -> int:
        """Try each lead. `hungry` orders the cards: seat 0 is after tricks, not avoiding them."""

    @abstractmethod
    def resume(self, start: Start, want: int, hungry: bool) -> int:
        """Search from the middle of a trick."""
