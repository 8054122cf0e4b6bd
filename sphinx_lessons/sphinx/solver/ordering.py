"""The different cards that a seat can play from one suit, in the order worth trying them.

The order changes the speed, never the answer. A lower score comes first. The weights were fitted
to random nine-card deals, to keep the search small; so they shun leads that allow many discards.
`hungry` means that seat 0 is after tricks, not avoiding them.
"""

from functools import lru_cache
from typing import TypeAlias

from sphinx_lessons.sphinx.solver.suit_tables import OWNERS, is_safe, runs

# What is left of the suit, how much of that is below the winning card, and whether this card wins.
Move: TypeAlias = tuple[str, int, bool]
Moves: TypeAlias = tuple[Move, ...]

LOWEST, HIGHEST, WIN_CHEAPLY, KEEP_LOW = range(4)
TABLE_LIMIT = 50_000  # entries kept of each kind: about 20 MB


def arranged(under: list[Move], over: list[Move], style: int, suit: str) -> Moves:
    """Put the losing and the winning moves, each lowest first, into the order of a style."""
    if style == WIN_CHEAPLY:
        return (*over, *under)
    moves = under + over
    if style == HIGHEST:
        moves.reverse()
    elif style == KEEP_LOW and len(moves) > 1 and suit.find("0") > 0:
        moves.append(moves.pop(0))
    return tuple(moves)


@lru_cache(TABLE_LIMIT)
def follows(suit: str, seat: int, best: int, style: int) -> Moves:
    """The ways to play this suit when `best` of its cards lie below the winning card."""
    under, over = [], []
    for low, high, rest in runs(suit, OWNERS[seat]):
        if low < best:
            under.append((rest, best - 1, False))
        if high >= best:
            over.append((rest, high, True))
    return arranged(under, over, style, suit)


@lru_cache(TABLE_LIMIT)
def leads(suit: str, seat: int, hungry: bool) -> list[tuple[float, str, int]]:
    """Each lead's score, what is left of the suit, and how much of that is below the card."""
    own, last = suit.count(OWNERS[seat]), len(suit) - 1
    found: list[tuple[float, str, int]] = []
    if not seat:
        shorter = min(suit.count("1"), suit.count("2"))
        base = 0.4 * own - 0.5 * shorter + 4.7 * ((not shorter) + (own > last))
        for low, high, rest in runs(suit, "0"):
            score = base + 0.3 * low + 1.5 * (last - high - (high == last))
            found.append((score if hungry or found else score - 2.2, rest, high))
        return found
    top, partner = suit.rfind("0"), OWNERS[3 - seat]
    covered = suit.rfind(partner) > top
    if hungry:
        base = 0.8 * suit.count("0") - 0.4 * suit.count(partner)
        base += 7 if top < 0 else -3.8 * covered
    else:
        base = 0.4 * own + (6.6 if top < 0 else -2.7 * covered)
    for low, high, rest in runs(suit, OWNERS[seat]):
        found.append((base + 0.3 * low + 0.75 * (last - high) - 2.5 * (high > top), rest, high))
    return found


@lru_cache(TABLE_LIMIT)
def discards(suit: str, seat: int, hungry: bool) -> tuple[float, Moves]:
    """The score of the best discard from this suit, and all of them."""
    scored = []
    last, bottom, top = len(suit) - 1, suit.find("0"), suit.rfind("0")
    for low, high, rest in runs(suit, OWNERS[seat]):
        above = last - high
        if seat:
            score = 1.4 * (high > top >= 0) + 1.2 * (high < bottom)
            if hungry:
                score += 0.5 * low - 0.8 * suit.count(OWNERS[3 - seat])
            else:
                score += 0.5 * above + 0.9 * (not above) - 0.6 * is_safe(suit)
        elif hungry:
            score = 1.7 * low + 0.9 * above + 1.3 * (low == bottom) + 3.6 * (not low)
        else:
            score = 0.4 * above + 1.7 * (not above) + 0.8 * suit.count("0") + 2.5 * (not low)
        scored.append((score, (rest, 0, False)))
    scored.sort()
    return scored[0][0], tuple([move for _, move in scored])
