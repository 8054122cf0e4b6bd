"""Sphinx 7: what the lead is worth as the cards run out."""

import numpy as np

from sphinx_lessons.course.experiments.evidence import estimate, expert_deals, random_deals
from sphinx_lessons.drawing.picture import Picture
from sphinx_lessons.drawing.plots import bar_chart, line_chart
from sphinx_lessons.sphinx.rules.pack import TRICKS
from sphinx_lessons.sphinx.tournaments import Estimate

_TRICKS_LEFT = 2


def leader_wins() -> dict[str, list[Estimate]]:
    return {
        name: [estimate(trick) for trick in (deals.leaders == deals.winners).T]
        for name, deals in (("Expert play", expert_deals()), ("Random play", random_deals()))
    }


def plot_leader_wins() -> Picture:
    title = "How often the leader wins the trick"
    numbers = range(1, TRICKS + 1)
    return line_chart(title, numbers, leader_wins(), x_title="Trick", percent=True, y_range=(0, 1))


def endings() -> dict[str, list[Estimate]]:
    """With two tricks left: how often the bid is made, by the tricks needed and who leads."""
    deals, played = expert_deals(), TRICKS - _TRICKS_LEFT
    seats = np.arange(3)
    needed = deals.bids - (deals.winners[:, :played, None] == seats).sum(axis=1)
    on_lead = deals.leaders[:, played, None] == seats
    return {
        name: [estimate(deals.made[place & (needed == n)]) for n in range(_TRICKS_LEFT + 1)]
        for name, place in (("On lead", on_lead), ("Not on lead", ~on_lead))
    }


def plot_endings() -> Picture:
    return bar_chart(
        "Two tricks to go: how often the bid is made",
        ["neither", "one", "both"],
        endings(),
        x_title="Tricks still needed",
        percent=True,
        y_range=(0, 1),
    )
