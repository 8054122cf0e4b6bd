"""Sphinx 5: what cards are worth, and which ones good players lay down."""

import numpy as np

from sphinx_lessons.course.experiments.evidence import (
    RANK_NAMES,
    chance_of_making,
    estimate,
    expert_deals,
    is_trump,
    plot_shares,
    random_deals,
    won_its_trick,
)
from sphinx_lessons.drawing.picture import Picture
from sphinx_lessons.drawing.plots import line_chart
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.simulation.masks import NO_TRUMPS, unpack
from sphinx_lessons.sphinx.tournaments import Estimate

THREE_ACES = "6D JD AD 6S 10S AS 7H JH AH 6C 7C 8C"


def wins_by_rank() -> dict[str, list[Estimate]]:
    """Under random play, so that it is the card that is measured and not its owner's wishes."""
    deals = random_deals()
    wins, ranks, trumps = won_its_trick(deals), deals.cards % 9, is_trump(deals)
    at_no_trumps = (deals.trump == NO_TRUMPS)[:, None]
    kinds = {"A trump": trumps, "At no trumps": at_no_trumps, "Side suit": ~trumps & ~at_no_trumps}
    return {
        name: [estimate(wins[kind & (ranks == rank)]) for rank in range(9)]
        for name, kind in kinds.items()
    }


def plot_wins_by_rank() -> Picture:
    title = "How often a card wins its trick, in random play"
    return line_chart(title, RANK_NAMES, wins_by_rank(), percent=True, y_range=(0, 1))


def discards_by_rank() -> dict[str, Estimate]:
    """Of the cards dealt outside trumps, the share of each rank that is laid down."""
    deals = expert_deals()
    laid = unpack(np.bitwise_or.reduce(deals.discards, axis=1)).reshape(-1, 4, 9)
    outside_trumps = laid[np.arange(4) != deals.trump[:, None]]
    return {name: estimate(outside_trumps[:, rank]) for rank, name in enumerate(RANK_NAMES)}


def plot_discards_by_rank() -> Picture:
    return plot_shares("How often Expert lays a card down (not a trump)", discards_by_rank())


def spellings_of_three() -> dict[str, Estimate]:
    return {
        three: chance_of_making(hand=THREE_ACES, discard=three, trump=None)
        for three in ("J♦ 10♠ J♥", "6♦ 6♠ 7♥", "6♦ A♠ 7♥")
    }


def plot_spellings_of_three() -> Picture:
    return plot_shares("How often the bid of 3 is made", spellings_of_three(), "Cards laid down")


def three_bids_of_nine() -> Deal:
    hands = [
        "AD KS AS 9H 10H JH QH KH AH 6C 7C 8C",
        "6D 8D 10D QD 6S 8S 10S 6H 8H 9C 10C JC",
        "7D 9D JD KD 7S 9S JS QS 7H QC KC AC",
    ]
    deal = Deal.from_hands(hands, trump="hearts")
    return deal.discard("6C 7C 8C").discard("9C 10C JC").discard("QC KC AC")
