"""Sphinx 9: what a wrecked bid is worth, and how much of a match is luck."""

from collections.abc import Sequence
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from sphinx_lessons.drawing.picture import Chart
from sphinx_lessons.drawing.plots import bar_chart
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.sphinx.networks import self_play
from sphinx_lessons.sphinx.notation import from_text
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.scoring import score

MOST_MATCHES = 10_000
_BANDS = {
    "0–19": (0, 20),
    "20–39": (20, 40),
    "40–59": (40, 60),
    "60–79": (60, 80),
    "80+": (80, 999),
}

# The last deal of a match. The bids add up to eight, so one trick is going spare.
TOTALS, BIDS = (120, 125, 96), (3, 3, 2)

_BEGINNERS_DEAL = """
sphinx 1

deal
trumps: hearts
leader: South
south: 10D QD 6S 7S 8S QS KS 7H 9H 6C QC KC
west: 8D 9D JD KD 10S 6H 10H QH KH 7C 10C JC
east: 6D 7D AD 9S JS AS 8H JH AH 8C 9C AC
south discards: QD QS KS
west discards: JD 10S 10C
east discards: 9S JS AS
trick 1: QC 7C 8C
trick 2: 10D KD AD
trick 3: JH 7H QH
trick 4: 8D 6D KC
trick 5: JC AC 6C
trick 6: AH 9H 10H
trick 7: 8H 6S 6H
trick 8: 7D 7S 9D
trick 9: KH 9C 8S
"""


def final_totals(
    totals: Sequence[int] = TOTALS, bids: Sequence[int] = BIDS
) -> dict[str, list[int]]:
    """By who takes the spare trick, if the other two make their bids. You come first in each."""
    if len(totals) != 3 or len(bids) != 3:
        raise InputError("Give three totals and three bids: yours, West's and East's.")
    before = [whole_number(total, "A total", 0) for total in totals]
    you, west, east = (whole_number(bid, "A bid", 0, 9) for bid in bids)
    if you + west + east != 8:
        raise InputError("For one trick to be going spare, the bids must add up to eight.")
    tricks = {"West takes it": (you, west + 1, east), "East takes it": (you, west, east + 1)}
    return {
        who: [sum(pair) for pair in zip(before, score(bids, won).scores, strict=True)]
        for who, won in tricks.items()
    }


def plot_spare_trick(totals: Sequence[int] = TOTALS, bids: Sequence[int] = BIDS) -> Chart:
    endings = final_totals(totals, bids)
    series = dict(zip(("You", "West", "East"), zip(*endings.values(), strict=True), strict=True))
    title = "The final score, by who takes the spare trick"
    return bar_chart(title, list(endings), series, x_name="Spare trick")


def final_gaps(matches: int, seed: int = 9) -> NDArray[np.intp]:
    """The points between first and last after nine deals among three copies of one player."""
    matches = whole_number(matches, "The number of matches", 10, MOST_MATCHES)
    totals = self_play(9 * matches, seed=seed).scores.reshape(matches, 9, 3).sum(axis=1)
    gaps: NDArray[np.intp] = np.ptp(totals, axis=1)
    return gaps


def plot_final_gaps(matches: int = 150) -> Chart:
    gaps = final_gaps(matches)
    shares = [float(((least <= gaps) & (gaps < past)).mean()) for least, past in _BANDS.values()]
    return bar_chart(
        f"Three equal players: {matches:,} runs of nine deals",
        list(_BANDS),
        {"Share": [(share, 1.96 * sqrt(share * (1 - share) / matches)) for share in shares]},
        x_title="Points between first and last",
        percent=True,
    )


def beginners_deal() -> Deal:
    """A finished deal in which South goes wrong, to practise reviewing."""
    deal = from_text(_BEGINNERS_DEAL)
    assert isinstance(deal, Deal)
    return deal
