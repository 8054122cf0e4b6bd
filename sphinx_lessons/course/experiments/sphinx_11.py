"""Sphinx 11: which unseen cards are dead, and what a seat is worth."""

import numpy as np

from sphinx_lessons.course.experiments.evidence import (
    DEALS,
    RANK_NAMES,
    Found,
    Trump,
    estimate,
    expert_deals,
    is_trump,
    plot_shares,
    read_tricks_left,
    to_go,
    won_its_trick,
)
from sphinx_lessons.drawing.picture import Chart
from sphinx_lessons.sphinx.rules.pack import TRICKS
from sphinx_lessons.sphinx.simulation.masks import SUIT_OF, unpack

_TEN, _QUEEN = 4, 6


def dead_by_rank(
    tricks_left: int = 3, deals: int = DEALS, trump: Trump = "any"
) -> dict[str, Found]:
    """Of the side cards that South has not yet seen, the share that are discards."""
    gone, played = 3 * (TRICKS - read_tricks_left(tricks_left)), expert_deals(deals, trump)
    unseen = (1 - unpack(played.dealt[:, 0])).astype(np.bool_) & (played.trump[:, None] != SUIT_OF)
    np.put_along_axis(unseen, played.cards[:, :gone], False, axis=1)
    dead = unpack(played.discards[:, 1] | played.discards[:, 2])
    return {name: estimate(dead[:, n::9][unseen[:, n::9]]) for n, name in enumerate(RANK_NAMES)}


def plot_dead_by_rank(tricks_left: int = 3, deals: int = DEALS, trump: Trump = "any") -> Chart:
    dead = dead_by_rank(tricks_left, deals, trump)
    title = f"{to_go(tricks_left)}: how often an unseen card is dead"
    return plot_shares(title, dead, x_title="Side card")


def wins_by_seat(deals: int = DEALS, trump: Trump = "any") -> dict[str, Found]:
    """Of the side tens to queens that are best on the table when played, the share that win."""
    played = expert_deals(deals, trump)
    cards = played.cards.reshape(-1, 3)
    ranks, trumps = cards % 9, is_trump(played).reshape(-1, 3)
    strength = np.where(
        trumps, 9 + ranks, np.where(SUIT_OF[cards] == SUIT_OF[cards[:, :1]], ranks, -1)
    )
    is_best = strength == np.maximum.accumulate(strength, axis=1)
    counted = is_best & ~trumps & (ranks >= _TEN) & (ranks <= _QUEEN)
    wins = won_its_trick(played).reshape(-1, 3)
    seats = ("led", "played second", "played last")
    return {name: estimate(wins[counted[:, turn], turn]) for turn, name in enumerate(seats)}


def plot_wins_by_seat(deals: int = DEALS, trump: Trump = "any") -> Chart:
    title = "A side ten, jack or queen is winning so far. Does it hold?"
    return plot_shares(title, wins_by_seat(deals, trump), x_name="When")
