"""Sphinx 8: what play gives away, and how bids are wrecked."""

from dataclasses import replace
from math import comb

import numpy as np

from sphinx_lessons.cards import Suit
from sphinx_lessons.course.experiments.evidence import (
    DEALS,
    RANK_NAMES,
    Found,
    Trump,
    estimate,
    expert_deals,
    is_trump,
    plot_shares,
)
from sphinx_lessons.drawing.picture import Chart
from sphinx_lessons.drawing.plots import bar_chart
from sphinx_lessons.errors import whole_number
from sphinx_lessons.phrases import number_word
from sphinx_lessons.rows import Finding, Row
from sphinx_lessons.sphinx.networks import policy
from sphinx_lessons.sphinx.networks.deals_in_play import DealsInPlay
from sphinx_lessons.sphinx.networks.weights import trained
from sphinx_lessons.sphinx.notation import from_text
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.simulation.batch import scores
from sphinx_lessons.sphinx.simulation.masks import unpack
from sphinx_lessons.sphinx.tournaments import Estimate

_BID_BANDS = {"0 or 1": (0, 1), "2 or 3": (2, 3), "4 or 5": (4, 5), "6 or more": (6, 9)}
_TOTALS = {7: "7 or less", 8: "8", 9: "9", 10: "10", 11: "11 or more"}

_TELLING_DEAL = """
sphinx 1

deal
trumps: diamonds
leader: South
south: 8D 10D KD AD 7S 9S 10S JS JH QH 7C JC
west: 7D 9D QD KS 6H 7H 8H 10H KH 6C 10C AC
east: 6D JD 6S 8S QS AS 9H AH 8C 9C QC KC
south discards: 10S JH QH
west discards: 9D QD KS
east discards: JD 8S QS
trick 1: 9S 7D 6S
trick 2: 6H AH 8D
trick 3: JS AC AS
trick 4: QC 7C 10C
trick 5: 6D KD 6C
trick 6: JC KH 8C
trick 7: 7S 7H 9C
trick 8: 10D 8H KC
trick 9: AD 10H 9H
"""


def leads_by_the_satisfied(deals: int = DEALS, trump: Trump = "any") -> dict[str, Found]:
    """Of the side cards led to tricks 2 to 7, the share whose leader had just reached their bid."""
    played = expert_deals(deals, trump)
    leaders, leads = played.leaders[:, 1:7], played.cards[:, 3:21:3]
    won = np.cumsum(played.winners[:, :6, None] == np.arange(3), axis=1)
    is_full = np.take_along_axis(won == played.bids[:, None], leaders[..., None], axis=2)[..., 0]
    is_side = ~is_trump(played)[:, 3:21:3]
    return {
        name: estimate(is_full[is_side & (leads % 9 == n)]) for n, name in enumerate(RANK_NAMES)
    }


def plot_leads_by_the_satisfied(deals: int = DEALS, trump: Trump = "any") -> Chart:
    title = "How often the leader wants no more tricks"
    return plot_shares(
        title, leads_by_the_satisfied(deals, trump), x_title="Card led in mid-deal (not a trump)"
    )


def telling_deal() -> Deal:
    """A deal among Experts, in which West and East both show when they have had enough."""
    deal = from_text(_TELLING_DEAL)
    assert isinstance(deal, Deal)
    return deal


def voids_by_bid(deals: int = DEALS, trump: Trump = "any") -> dict[str, list[Found]]:
    """For each suit, when it is not trumps: the share of hands that keep none of it, by bid."""
    played = expert_deals(deals, trump)
    is_void = unpack(played.dealt & ~played.discards).reshape(-1, 3, 4, 9).sum(axis=3) == 0
    bands = [(low <= played.bids) & (played.bids <= high) for low, high in _BID_BANDS.values()]
    return {
        f"{suit.symbol} {suit.plural}": [
            estimate(is_void[..., suit.value][band & is_side]) for band in bands
        ]
        for suit in Suit
        if (is_side := (played.trump != suit.value)[:, None]).any()
    }


def plot_voids_by_bid(deals: int = DEALS, trump: Trump = "any") -> Chart:
    title, voids = "How often a player starts void in a side suit", voids_by_bid(deals, trump)
    return bar_chart(title, list(_BID_BANDS), voids, x_title="Their bid", percent=True)


def gain_by_hiding(deals: int = DEALS, trump: Trump = "any") -> Estimate:
    """Points a deal, when the other two remember the cards and the voids, but not who did what.

    Each deal is played again three times, with each seat in turn as the one that is not read.
    """
    played, gains = expert_deals(deals, trump), []
    for seat in range(3):
        tables = DealsInPlay.start(played.dealt, played.discards, played.trump, played.leader)
        while tables.batch.tricks_left:
            seen = replace(tables, remembers=tables.batch.to_move == seat)
            tables = tables.play(policy.best_cards(trained(), seen))
        gains.append((scores(tables.batch.won, played.bids) - played.scores)[:, seat])
    gain = estimate(np.mean(gains, axis=0), digits=1)
    assert gain is not None
    return gain


def worth_of_hiding(deals: int = DEALS, trump: Trump = "any") -> Finding:
    gain = gain_by_hiding(deals, trump)
    row: Row = {"Points": gain.value, "Points ±": gain.margin}
    return Finding(f"A player whom nobody can read gains {gain} points a deal.", (row,))


def misses_by_total(deals: int = DEALS, trump: Trump = "any") -> dict[str, list[Found]]:
    played = expert_deals(deals, trump)
    totals, extra = played.bids.sum(axis=1).clip(7, 11), played.won - played.bids
    # A deal's three players are not independent, so each deal counts once.
    shares = {"Too many tricks": (extra > 0).mean(axis=1), "Too few": (extra < 0).mean(axis=1)}
    return {name: [estimate(each[totals == n]) for n in _TOTALS] for name, each in shares.items()}


def plot_misses_by_total(deals: int = DEALS, trump: Trump = "any") -> Chart:
    title, misses = "How often a bid is missed", misses_by_total(deals, trump)
    labels = list(_TOTALS.values())
    return bar_chart(title, labels, misses, x_title="The three bids together", percent=True)


def pushed_over(deals: int = DEALS, trump: Trump = "any") -> dict[int, Found]:
    """Of the players who reach a bid of one or more with n tricks left, the share who miss it."""
    played = expert_deals(deals, trump)
    wins = played.winners[..., None] == np.arange(3)
    reaches = wins & (np.cumsum(wins, axis=1) == played.bids[:, None])
    return {left: estimate(~played.made[reaches[:, 8 - left]]) for left in range(1, 7)}


def plot_pushed_over(deals: int = DEALS, trump: Trump = "any") -> Chart:
    title = "How often a bid is reached, and then overshot"
    return plot_shares(title, pushed_over(deals, trump), x_title="Tricks left when it was reached")


def others_by_my_bid(deals: int = DEALS, trump: Trump = "any") -> dict[int, Found]:
    played = expert_deals(deals, trump)
    others = (played.made.sum(axis=1, keepdims=True) - played.made) / 2
    return {bid: estimate(others[played.bids == bid]) for bid in range(6)}


def plot_others_by_my_bid(deals: int = DEALS, trump: Trump = "any") -> Chart:
    return plot_shares(
        "How often the other two make their bids",
        others_by_my_bid(deals, trump),
        x_title="Your bid",
    )


def big_bids(at_least: int = 6, deals: int = DEALS, trump: Trump = "any") -> dict[str, Found]:
    played = expert_deals(deals, trump)
    extra = (played.won - played.bids)[played.bids >= whole_number(at_least, "A bid", 0, 9)]
    outcomes = {"too few tricks": extra < 0, "made": extra == 0, "too many": extra > 0}
    return {name: estimate(flags) for name, flags in outcomes.items()}


def plot_big_bids(at_least: int = 6, deals: int = DEALS, trump: Trump = "any") -> Chart:
    fates = big_bids(at_least, deals, trump)
    title = f"What becomes of bids of {number_word(at_least)} or more"
    return plot_shares(title, fates, x_name="Outcome")


def chance_of_long_trumps(mine: int, at_least: int = 5) -> float:
    """Exactly: that either opponent was dealt so many trumps, when you were dealt `mine`."""
    out, at_least = 9 - mine, whole_number(at_least, "The number of trumps", 1, 9)
    wests = (n for n in range(out + 1) if max(n, out - n) >= at_least)
    return sum(comb(out, n) * comb(24 - out, 12 - n) for n in wests) / comb(24, 12)


def plot_long_trumps(at_least: int = 5) -> Chart:
    shares = [round(chance_of_long_trumps(mine, at_least), 2) for mine in range(5)]
    return bar_chart(
        f"How often an opponent is dealt {number_word(at_least)} or more trumps",
        range(5),
        {"Chance": shares},
        x_title="Trumps in your twelve cards",
        percent=True,
        y_range=(0, 1.08),
    )
