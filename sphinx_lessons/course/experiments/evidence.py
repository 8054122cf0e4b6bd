"""What the Sphinx tactics lessons share: a stock of well-played deals, and honest estimates."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sphinx_lessons.drawing.picture import Picture
from sphinx_lessons.drawing.plots import bar_chart
from sphinx_lessons.sphinx.networks import self_play
from sphinx_lessons.sphinx.simulation import Playouts, random_play
from sphinx_lessons.sphinx.tournaments import Estimate

DEALS = 2000
TRIALS = 300
RANK_NAMES = ("6", "7", "8", "9", "10", "J", "Q", "K", "A")


@cache
def expert_deals() -> Playouts:
    """Every kind of trumps and every leader, in equal shares."""
    return self_play(DEALS, seed=0)


@cache
def random_deals() -> Playouts:
    return random_play(10 * DEALS, seed=0)


def estimate(samples: NDArray[Any], digits: int = 2) -> Estimate:
    """Rounded to what a plot shows, so that a last-bit difference between machines is not seen."""
    value, margin = Estimate.of(samples.astype(float).ravel().tolist())
    return Estimate(round(value, digits), round(margin, digits))


def won_its_trick(deals: Playouts) -> NDArray[np.bool_]:
    """For each of `deals.cards`."""
    wins: NDArray[np.bool_] = deals.seats == np.repeat(deals.winners, 3, axis=1)
    return wins


def is_trump(deals: Playouts) -> NDArray[np.bool_]:
    """For each of `deals.cards`."""
    trumps: NDArray[np.bool_] = deals.cards // 9 == deals.trump[:, None]
    return trumps


def chance_of_making(**fixed: Any) -> Estimate:
    """South's, with some of its cards fixed as for `self_play`, always on the same layouts."""
    return estimate(self_play(TRIALS, leader=0, **fixed).made[:, 0])


def plot_shares(title: str, shares: Mapping[Any, Estimate], x_title: str | None = None) -> Picture:
    series = {"Share": list(shares.values())}
    return bar_chart(title, list(shares), series, x_title=x_title, percent=True)
