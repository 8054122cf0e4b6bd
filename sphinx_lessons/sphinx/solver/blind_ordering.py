"""What `ordering` does for open cards, for a hidden hand that picks from the unseen ones."""

from functools import cache

from sphinx_lessons.sphinx.solver import ordering
from sphinx_lessons.sphinx.solver.ordering import LOWEST, Moves, arranged
from sphinx_lessons.sphinx.solver.suit_tables import EITHER, OWNERS, is_safe, runs


@cache
def follows(suit: str, seat: int, best: int, style: int, before_partner: bool) -> Moves:
    if not seat or EITHER not in suit:
        return ordering.follows(suit, seat, best, style)
    under, over = [], []
    for low, high, rest in runs(suit, EITHER):
        if low < best:
            under.append((rest, best - 1, False))
        if high >= best:
            # The partner draws on the same run. An inner card lets it go either under or over;
            # failing that, each end allows something that the other does not.
            inner = max(low + 1, best)
            places = {inner} if inner < high else {max(low, best), high}
            over += [
                (rest, place, True) for place in (sorted(places) if before_partner else [high])
            ]
    return arranged(under, over, style, suit)


@cache
def leads(suit: str, seat: int, hungry: bool, is_trump: bool) -> list[tuple[float, str, int]]:
    found = []
    top, bottom = suit.rfind("0"), suit.find("0")
    for rest, place, _ in follows(suit, seat, 0, LOWEST, True):
        if not seat:
            if hungry:
                score = -10 - is_trump if place == len(rest) else place
            else:
                score = place
        elif hungry:
            score = (-12 + place + 3 * is_trump if place > top else 5 + place) + 6 * (top < 0)
        elif top < 0:
            score = 8 - place
        elif bottom > place:
            score = -15 - place
        else:
            score = place + 10 * is_safe(suit) - 5
        found.append((score, rest, place))
    return found


@cache
def discards(suit: str, seat: int, hungry: bool) -> tuple[float, Moves]:
    found = []
    for rest, place, _ in follows(suit, seat, 0, LOWEST, False):
        above = len(rest) - place
        if hungry:
            score = place - above + (3 if seat and "0" in suit else 0) + 15
        elif seat:
            score = above - place + (3 if "0" in suit else 0) - 15
        else:
            score = above - place + (10 if is_safe(suit) else 0)
        found.append((score, (rest, 0, False)))
    found.sort()
    return (found[0][0] if found else 0), tuple(m for _, m in found)


@cache
def shown_out(suit: str, seat: int) -> str:
    """The suit once this seat has failed to follow it. What nobody can hold is out of play."""
    return suit.replace(OWNERS[seat], "").replace(EITHER, OWNERS[3 - seat])


@cache
def room(suit: str) -> int:
    """How many cards seat 1 may hold, seat 2 may hold, and either may hold: a byte for each."""
    unseen = len(suit) - suit.count("0")
    return unseen - suit.count("2") | unseen - suit.count("1") << 8 | unseen << 16
