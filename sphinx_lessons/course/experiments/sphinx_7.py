"""Sphinx 7: what the lead is worth as the cards run out."""

import numpy as np

from sphinx_lessons.course.experiments.evidence import (
    DEALS,
    MOST_DEALS,
    Found,
    Trump,
    estimate,
    expert_deals,
    random_deals,
    read_tricks_left,
    to_go,
)
from sphinx_lessons.drawing.picture import Chart
from sphinx_lessons.drawing.plots import bar_chart, line_chart
from sphinx_lessons.sphinx.rules.pack import TRICKS


def leader_wins(deals: int = DEALS, trump: Trump = "any") -> dict[str, list[Found]]:
    """Random play is quick, so it gets ten times the deals, up to the most that are allowed."""
    expert = expert_deals(deals, trump)
    random = random_deals(min(10 * deals, MOST_DEALS), trump)
    return {
        name: [estimate(trick) for trick in (played.leaders == played.winners).T]
        for name, played in (("Expert play", expert), ("Random play", random))
    }


def plot_leader_wins(deals: int = DEALS, trump: Trump = "any") -> Chart:
    title, wins = "How often the leader wins the trick", leader_wins(deals, trump)
    numbers = range(1, TRICKS + 1)
    return line_chart(title, numbers, wins, x_title="Trick", percent=True, y_range=(0, 1))


def endings(
    tricks_left: int = 2, deals: int = DEALS, trump: Trump = "any"
) -> dict[str, list[Found]]:
    """How often the bid is made, by the tricks still needed and who leads."""
    gone, played = TRICKS - read_tricks_left(tricks_left), expert_deals(deals, trump)
    seats = np.arange(3)
    needed = played.bids - (played.winners[:, :gone, None] == seats).sum(axis=1)
    on_lead = played.leaders[:, gone, None] == seats
    return {
        name: [estimate(played.made[place & (needed == n)]) for n in range(tricks_left + 1)]
        for name, place in (("On lead", on_lead), ("Not on lead", ~on_lead))
    }


def plot_endings(tricks_left: int = 2, deals: int = DEALS, trump: Trump = "any") -> Chart:
    made = endings(tricks_left, deals, trump)
    return bar_chart(
        f"{to_go(tricks_left)}: how often the bid is made",
        ["neither", "one", "both"] if tricks_left == 2 else range(tricks_left + 1),
        made,
        x_title="Tricks still needed",
        percent=True,
        y_range=(0, 1),
    )
