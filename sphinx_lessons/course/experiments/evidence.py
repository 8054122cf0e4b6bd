"""What the Sphinx tactics lessons share: a stock of well-played deals, and honest estimates."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from sphinx_lessons.cards import SuitLike
from sphinx_lessons.drawing.picture import Chart
from sphinx_lessons.drawing.plots import bar_chart
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.phrases import counted
from sphinx_lessons.sphinx.networks import self_play
from sphinx_lessons.sphinx.rules.pack import TRICKS
from sphinx_lessons.sphinx.simulation import Playouts, random_play
from sphinx_lessons.sphinx.tournaments import Estimate

DEALS, RANDOM_DEALS, TRIALS = 2000, 20_000, 300
_FEWEST_DEALS, MOST_DEALS = 20, 100_000
_FEWEST_CASES = 10
RANK_NAMES = ("6", "7", "8", "9", "10", "J", "Q", "K", "A")

# None where too few cases turned up to say anything.
Found: TypeAlias = Estimate | None
Trump: TypeAlias = SuitLike | None


def read_deals(deals: int) -> int:
    return whole_number(deals, "The number of deals", _FEWEST_DEALS, MOST_DEALS)


def read_tricks_left(tricks_left: int) -> int:
    return whole_number(tricks_left, "The number of tricks left", 1, TRICKS)


def to_go(tricks_left: int) -> str:
    return f"{counted(tricks_left, 'trick').capitalize()} to go"


@lru_cache(maxsize=4)
def expert_deals(deals: int, trump: Trump) -> Playouts:
    """Deals among three Experts, who lead in turn. A lesson's experiments share them."""
    return self_play(read_deals(deals), trump=trump)


def random_deals(deals: int, trump: Trump) -> Playouts:
    return random_play(read_deals(deals), trump=trump)


def estimate(samples: NDArray[Any], digits: int = 2) -> Found:
    """Rounded to what a plot shows, so that a last-bit difference between machines is not seen."""
    if samples.size < _FEWEST_CASES:
        return None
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


def chance_of_making(deals: int, **fixed: Any) -> Found:
    """South's, with some of its cards fixed as for `self_play`, always on the same layouts."""
    return estimate(self_play(read_deals(deals), leader=0, **fixed).made[:, 0])


def plot_shares(title: str, shares: Mapping[Any, Found], **axis: str) -> Chart:
    """`axis` is `x_title` or `x_name`, as for `bar_chart`."""
    if not any(shares.values()):
        raise InputError("That came up too seldom to measure. Play more deals.")
    return bar_chart(title, list(shares), {"Share": list(shares.values())}, percent=True, **axis)
