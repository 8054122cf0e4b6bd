"""The tests and the choices of card that a rule may be made of."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from sphinx_lessons.sphinx.simulation.masks import Flags, Ints, Masks, by_suit, count
from training.tactics.sight import Sight, ranks

TESTS: dict[str, Callable[[Sight], Flags]] = {
    "bid reached": lambda s: s.wanted == 0,
    "top trumps enough": lambda s: count(s.hand & s.trumps & s.top) >= s.wanted,
    "top cards enough": lambda s: count(s.hand & s.top) >= s.wanted,
    "a top card too many": lambda s: count(s.hand & s.top) > s.wanted,
    "trumps enough": lambda s: s.trumps_held >= s.wanted,
    "a trump too many": lambda s: s.trumps_held > s.wanted,
    "needing one": lambda s: s.wanted == 1,
    "needing every trick": lambda s: s.wanted == s.left,
    "two tricks to spare": lambda s: s.wanted < s.left - 1,
    "no trumps": lambda s: s.trumps == 0,
    "holding trumps": lambda s: s.trumps_held > 0,
    "holding the top trump": lambda s: s.hand & s.trumps & s.top != 0,
    "last to play": lambda s: np.full(len(s.hand), s.on_table == 2),
    "in the last three tricks": lambda s: np.full(len(s.hand), s.left <= 3),
}


def _opposite(test: Callable[[Sight], Flags]) -> Callable[[Sight], Flags]:
    return lambda sight: ~test(sight)


TESTS |= {f"not {name}": _opposite(test) for name, test in TESTS.items()}

KINDS: dict[str, Callable[[Sight], Masks | np.uint64]] = {
    "winner": lambda s: s.winning,
    "loser": lambda s: ~s.winning,
    "trump": lambda s: s.trumps,
    "non-trump": lambda s: ~s.trumps,
    "top": lambda s: s.top,
    "not top": lambda s: ~s.top,
    "below a king": lambda s: ranks(6, 12),
    "above a seven": lambda s: ranks(8, 14),
}

_HOLDINGS = range(512)
HIGHEST: Ints = np.array([max(held.bit_length() - 1, 0) for held in _HOLDINGS])
LOWEST: Ints = np.array([max((held & -held).bit_length() - 1, 0) for held in _HOLDINGS])
LENGTH: Ints = np.array([held.bit_count() for held in _HOLDINGS])
_SUITS = np.arange(4)

# For each order: which end of a suit it takes, and what it prefers before rank.
ORDERS = {
    "highest": (1, ""),
    "lowest": (-1, ""),
    "highest of shortest suit": (1, "short"),
    "lowest of shortest suit": (-1, "short"),
    "highest of longest suit": (1, "long"),
    "lowest of longest suit": (-1, "long"),
    "most unseen above": (-1, "above"),
    "highest of worst suit": (1, "worst"),
}


def pick(order: str, pool: Masks, hand: Masks, unseen: Masks, trump: Ints) -> Ints:
    """One card of each pool. Trumps rank above the rest, and ties go to the shorter suit."""
    end, first = ORDERS[order]
    held, length = by_suit(pool), LENGTH[by_suit(hand)]
    rank = (HIGHEST if end > 0 else LOWEST)[held]
    merit = 16 * end * (rank + 9 * (trump[:, None] == _SUITS)) - length
    if first in ("short", "long"):
        merit += length * (1024 if first == "long" else -1024)
    elif first == "worst":
        bottom = LOWEST[by_suit(hand)] + 9 * (trump[:, None] == _SUITS)
        merit += 1024 * (16 * bottom - length)
    elif first == "above":
        merit += 1024 * LENGTH[by_suit(unseen) >> rank]
    suit = np.where(held, merit, -(2**20)).argmax(axis=1)
    cards: Ints = 9 * suit + rank.take(4 * np.arange(len(suit)) + suit)
    return cards


class Rule(NamedTuple):
    """If all the tests hold and a legal card is of all the kinds, play the first in the order."""

    tests: tuple[str, ...]
    kinds: tuple[str, ...]
    order: str

    @property
    def words(self) -> int:
        """About what it takes to print, with a number and a title."""
        return 7 + len(" ".join((*self.tests, *self.kinds, self.order)).split())

    def cards(self, sight: Sight) -> Ints:
        """Its card at each table, or -1 where it does not fit."""
        pool = sight.legal
        for kind in self.kinds:
            pool = pool & KINDS[kind](sight)
        fits = pool != 0
        for test in self.tests:
            fits &= TESTS[test](sight)
        return np.where(fits, pick(self.order, pool, sight.hand, sight.unseen, sight.trump), -1)
