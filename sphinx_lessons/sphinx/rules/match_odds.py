"""The chance of winning a match between equal players, from the score alone.

It uses only arithmetic, so it takes plain numbers or whole arrays, and the scorer needs no numpy.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product
from math import comb, e, hypot, sqrt
from typing import Any

from sphinx_lessons.cards import Suit
from sphinx_lessons.sphinx.rules.scoreboard import Scoreboard
from sphinx_lessons.sphinx.rules.scoring import BONUS_EACH, Result
from sphinx_lessons.sphinx.rules.seats import SEATS

# How often none, one, two and all three make their bids: benchmarks/match_chance.py.
_MAKERS = {
    None: (0.02, 0.25, 0.63, 0.10),
    Suit(0): (0.06, 0.34, 0.47, 0.13),
    Suit(1): (0.03, 0.23, 0.51, 0.23),
    Suit(2): (0.02, 0.22, 0.53, 0.23),
    Suit(3): (0.02, 0.22, 0.50, 0.26),
}
# The logistic scale of a gap between two players: in a deal's tricks, and in its whole score.
_TRICK_SPREAD, _DEAL_SPREAD = 1.95, 8.8


@cache
def maker_odds(trump: Suit | None) -> tuple[tuple[tuple[int, ...], float], ...]:
    """Each set of makers, as its three bonuses, with its chance. Seat n is bit n of its place."""
    sets = (made[::-1] for made in product((0, 1), repeat=len(SEATS)))
    return tuple(
        (
            tuple(BONUS_EACH[sum(made)] * each for each in made),
            _MAKERS[trump][sum(made)] / comb(len(SEATS), sum(made)),
        )
        for made in sets
    )


def spread_of(deals: int) -> float:
    """The logistic scale, in points, of what so many deals do to a lead."""
    return _DEAL_SPREAD * sqrt(deals)


def chance_from_leads(left: Any, right: Any, deals: int, trump: Suit | None) -> Any:
    """With these leads over the other two, and `deals` to come, the first with these trumps.

    A tie counts as a share of a win. The next deal's bonuses are taken case by case, as they are
    lumpy; its tricks and all later deals are smooth noise.
    """
    if not deals:
        return (left >= 0) * (right >= 0) / (1 + (left == 0) + (right == 0))
    spread = hypot(_TRICK_SPREAD, spread_of(deals - 1))
    to_left, to_right = e ** (-left / spread), e ** (-right / spread)
    chance = 0.0
    for (mine, theirs, others), share in maker_odds(trump):
        threats = e ** ((theirs - mine) / spread), e ** ((others - mine) / spread)
        chance = chance + share / (1 + to_left * threats[0] + to_right * threats[1])
    return chance


def chances_before(score: Scoreboard, trump: Suit | None) -> tuple[float, ...]:
    """Each seat's chance of the match, before the cards of this deal are seen.

    >>> [round(each, 2) for each in chances_before(Scoreboard((125, 56, 131), 0), Suit.CLUBS)]
    [0.26, 0.0, 0.74]
    """
    deals = score.deals_left + 1
    return tuple(chance_from_leads(*score.leads(seat), deals, trump) for seat in SEATS)


def course_of(results: Sequence[Result], length: int) -> list[tuple[float, ...]]:
    """Each seat's chance after each finished deal of a match, but for its last."""
    totals, course = (0, 0, 0), []
    for done, result in enumerate(results[: length - 1], start=1):
        first, second, third = (sum(pair) for pair in zip(totals, result.scores, strict=True))
        totals = first, second, third
        course.append(chances_before(Scoreboard(totals, length - done - 1), result.next_trump))
    return course
