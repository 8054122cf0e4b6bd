"""Putting options in order, and a cost on each: by points, and by the match if it is at stake."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from sphinx_lessons.sphinx.coach.option import Option
from sphinx_lessons.sphinx.networks.stakes import Stakes
from sphinx_lessons.sphinx.rules.deal import Move
from sphinx_lessons.sphinx.rules.scoring import BONUS_EACH

_MATCH_THROWN_AWAY = float(BONUS_EACH[2])  # points: it is graded like a bonus thrown away
_NO_FAULT = 1.0  # points


def worth_of(option: Option, stakes: Stakes) -> float:
    if not stakes.pull:
        return option.points
    return float(stakes.worth(np.array(option.points), np.array(option.match_chance)))


def ranked(
    options: Iterable[Option],
    stakes: Stakes,
    *,
    hopeful_first: bool = False,
    first: Move | None = None,
) -> tuple[Option, ...]:
    """Best first, or `first` if it is given. No option costs less than nothing."""
    pairs = sorted(((worth_of(each, stakes), each) for each in options), key=lambda pair: -pair[0])
    if hopeful_first:
        first = min(pairs, key=lambda pair: (pair[1].impossible, not pair[1].chance))[1].move
    pairs.sort(key=lambda pair: pair[1].move != first)
    top, best = pairs[0]
    most = max(_MATCH_THROWN_AWAY, best.points - min(each.points for _, each in pairs))

    def costed(worth: float, option: Option) -> Option:
        cost = max(top - worth, 0)
        if stakes.is_open and (option.match_chance or 0) >= (best.match_chance or 0):
            return replace(option, cost=min(cost, _NO_FAULT))
        if cost > most:
            return replace(option, cost=most, noise=option.noise * most / cost)
        return replace(option, cost=cost)

    return tuple(sorted((costed(*pair) for pair in pairs), key=lambda option: option.cost))
