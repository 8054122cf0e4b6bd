"""Sphinx 12: what the tactics card still gives away to Expert."""

from functools import lru_cache

import numpy as np

from sphinx_lessons.cards import Suit
from sphinx_lessons.course.content.sphinx_12 import BIG_BID
from sphinx_lessons.course.experiments.evidence import Found, Trump, estimate, read_deals
from sphinx_lessons.drawing.picture import Chart
from sphinx_lessons.drawing.plots import bar_chart
from sphinx_lessons.sphinx.bots import CardFollower, Novice, play_out
from sphinx_lessons.sphinx.networks import lookahead
from sphinx_lessons.sphinx.rules import Deal, View
from sphinx_lessons.sphinx.rules.deal import Move
from sphinx_lessons.sphinx.rules.pack import bit_of, mask_of
from sphinx_lessons.sphinx.simulation.playouts import means_any

_DEALS = 100
_KINDS = ("The bid", "Leading", "Following suit", "None of the suit")


def big_bid_deal() -> Deal:
    return BIG_BID.deal


@lru_cache(maxsize=4)
def points_given_away(deals: int = _DEALS, trump: Trump = "any") -> dict[str, Found]:
    """Points a deal between the card's moves and the best, as Expert's network values them."""
    lost = np.zeros((read_deals(deals), len(_KINDS)))
    trumps = (None, *Suit) if means_any(trump) else (trump,)
    for seed in range(deals):
        start = Deal.shuffled(seed, trump=trumps[seed % len(trumps)], leader=seed % 3)
        deal = play_out(start, [CardFollower(), Novice(), Novice()])
        for state, move in zip(deal.replay(), deal.moves, strict=False):
            if state.to_move == 0:
                view = state.view(0)
                lost[seed, _kind_of(view)] += _cost(view, move)
    return {kind: estimate(lost[:, column], 1) for column, kind in enumerate(_KINDS)}


def plot_points_given_away(deals: int = _DEALS, trump: Trump = "any") -> Chart:
    series = {"Points": list(points_given_away(deals, trump).values())}
    return bar_chart(
        "Points a deal that the card gives away", _KINDS, series, x_name="Move", digits=1
    )


def _kind_of(view: View) -> int:
    if view.is_bidding or not view.trick.cards:
        return int(not view.is_bidding)
    return 2 if view.hand.of(view.trick.led) else 3


def _cost(view: View, move: Move) -> float:
    if isinstance(move, tuple):
        threes, _, points = lookahead.discard_opinion(view, "mixed")
        return float(points.max() - points[threes == mask_of(move)][0])
    if len(view.legal_cards) == 1:
        return 0
    opinion = lookahead.card_opinion(view, "mixed")
    row = np.searchsorted(opinion.cards, bit_of(move), side="right") - 1  # the lowest of its equals
    return float(opinion.points.max() - opinion.points[row])
