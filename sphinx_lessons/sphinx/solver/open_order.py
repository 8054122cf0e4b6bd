"""The order in which the open search tries cards. It changes the speed, never the answer."""

from functools import cache
from typing import TypeAlias

from sphinx_lessons.sphinx.solver.search import NEXT_SEAT
from sphinx_lessons.sphinx.solver.suit_tables import OWNERS, is_safe, runs

# What is left of the suit, the winning card's place in that, and whether this card is the winner.
Follow: TypeAlias = tuple[str, int, bool]
# A score (lowest first), what is left of the suit, and the card's place in that.
Choice: TypeAlias = tuple[float, str, int]

LOW, WIN_CHEAPLY, DUCK, HIGH, COVER = range(5)


@cache
def follows(suit: str, seat: int, best: int, style: int) -> tuple[Follow, ...]:
    """The different ways to play this suit when the winning card lies above `best` of its cards."""
    under, over = [], []
    for low, high, rest in runs(suit, OWNERS[seat]):
        if low < best:
            under.append((rest, best - 1, False))
        if high >= best:
            over.append((rest, high, True))
    if style == LOW:
        return (*under, *over)
    if style == WIN_CHEAPLY:
        return (*over, *under)
    if style == DUCK:
        return (*under[::-1], *over[::-1])
    if style == HIGH:
        return (*over[::-1], *under[::-1])
    top = suit.rfind("0")
    return (*[m for m in over if m[1] > top], *under, *[m for m in over if m[1] <= top])


@cache
def discards(suit: str, seat: int, hungry: bool) -> tuple[Choice, ...]:
    found = []
    for low, high, rest in runs(suit, OWNERS[seat]):
        above = len(suit) - 1 - high
        if hungry:
            score = low - above + (3 if seat and suit.find("0") >= 0 else 0)
        elif seat:
            score = above - low - (3 if "0" in suit else 0)
        else:
            score = above - low + (10 if is_safe(suit) else 0)
        found.append((float(score), rest, low))
    return tuple(found)


@cache
def leads(suit: str, seat: int, hungry: bool, is_trump: bool, ruffers: int) -> tuple[Choice, ...]:
    """`ruffers` has a bit for each seat that holds a trump."""
    found = []
    second = NEXT_SEAT[seat]
    tops = [suit.rfind(owner) for owner in OWNERS]
    bottoms = [suit.find(owner) for owner in OWNERS]
    ruffs = [not is_trump and tops[s] < 0 and ruffers >> s & 1 for s in range(3)]
    partner = 3 - seat
    for low, high, rest in runs(suit, OWNERS[seat]):
        if not seat:
            if hungry:
                wins = high == len(suit) - 1 and not ruffs[1] and not ruffs[2]
                score = -10 - is_trump if wins else low
            else:
                score = -10 - low if max(bottoms) > high else low
        elif hungry:
            if ruffs[0]:
                score = 10 + low
            elif tops[0] < 0:
                score = -5 + low + 3 * is_trump
            elif high > tops[0] or tops[partner] > tops[0] or ruffs[partner]:
                score = -12 + low + 3 * is_trump + 4 * (high < tops[0])
            else:
                score = 5 + low
        elif tops[0] < 0:
            score = 8 - low
        elif bottoms[0] > high and bottoms[0] > bottoms[partner]:
            score = -15 - low
        else:
            score = low + 10 * is_safe(suit) - 5
        found.append((float(score), rest, low))
    return tuple(found)
