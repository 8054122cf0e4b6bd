"""What `ordering` does for open cards, for hidden hands that pick from the unseen ones."""

from functools import cache

from sphinx_lessons.sphinx.solver import ordering
from sphinx_lessons.sphinx.solver.ordering import LOWEST, Moves, arranged
from sphinx_lessons.sphinx.solver.suit_tables import EITHER, is_safe, runs


@cache
def follows(suit: str, seat: int, best: int, style: int, before_partner: bool) -> Moves:
    """The ways to play this suit when `best` of its cards lie below the winning card."""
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
            places = [inner] if inner < high else sorted({max(low, best), high})
            over += [(rest, place, True) for place in (places if before_partner else [high])]
    return arranged(under, over, style, suit)


@cache
def leads(suit: str, seat: int, hungry: bool, is_trump: bool) -> list[tuple[float, str, int]]:
    """Each lead's score, what is left of the suit, and how much of that is below the card."""
    found = []
    mine, top, bottom = suit.count("0"), suit.rfind("0"), suit.find("0")
    for rest, place, _ in follows(suit, seat, 0, LOWEST, True):
        low = len(suit[:place].rstrip(suit[place]))
        above = len(suit[place:].lstrip(suit[place]))
        if not seat:
            score = 1.3 * mine - (4.8 * low if hungry else 1.9 * above)
        elif not mine:
            score = 5.2
        elif hungry:
            score = 0.5 * low + 1.4 * above + 0.2 * mine - 3.6 * (place > top)
        else:
            score = 0.8 * low + 1.7 * (not above) + 0.6 * is_safe(suit) - 3.1 * (place < bottom)
            score += 1.1 * suit.count("0", place) + 1.6 * mine * is_trump
            score -= 0.3 * (len(suit) - mine)
        found.append((score, rest, place))
    return found


@cache
def discards(suit: str, seat: int, hungry: bool) -> tuple[float, Moves]:
    """The score of the best discard from this suit, and all of them: perhaps none."""
    scored = []
    mine, top, bottom = suit.count("0"), suit.rfind("0"), suit.find("0")
    unseen = len(suit) - mine
    for rest, place, _ in follows(suit, seat, 0, LOWEST, False):
        low, above = len(suit[:place].rstrip(suit[place])), len(rest) - place
        if not seat:
            score = -1.5 * unseen + (1.9 * low + mine if hungry else 0.5 * above + 2.7 * mine)
        elif hungry:
            score = 10 + 0.5 * low + 1.6 * (place > top >= 0) + 1.3 * (place < bottom)
        else:
            score = -10 - 0.5 * low + 0.6 * above + 0.3 * unseen - 0.5 * mine
            score += 0.5 * suit.count("0", place)
        scored.append((score, (rest, 0, False)))
    scored.sort()
    return scored[0][0] if scored else 0, tuple(move for _, move in scored)
