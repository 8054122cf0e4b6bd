"""Sphinx 5: what cards are worth, and which ones good players lay down."""

from collections.abc import Sequence

import numpy as np

from sphinx_lessons.cards import CardsLike
from sphinx_lessons.course.experiments.evidence import (
    DEALS,
    RANDOM_DEALS,
    RANK_NAMES,
    TRIALS,
    Found,
    Trump,
    chance_of_making,
    estimate,
    expert_deals,
    is_trump,
    plot_shares,
    random_deals,
    won_its_trick,
)
from sphinx_lessons.drawing.picture import Chart
from sphinx_lessons.drawing.plots import line_chart
from sphinx_lessons.errors import InputError
from sphinx_lessons.rows import Finding
from sphinx_lessons.sphinx.explain import count
from sphinx_lessons.sphinx.rules.bidding import bid_of
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.pack import read_cards
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.simulation.masks import NO_TRUMPS, unpack

THREE_ACES = "6D JD AD 6S 10S AS 7H JH AH 6C 7C 8C"
_SPELLINGS = ("JD 10S JH", "6D 6S 7H", "6D AS 7H")


def wins_by_rank(deals: int = RANDOM_DEALS, trump: Trump = "any") -> dict[str, list[Found]]:
    """Under random play, so that it is the card that is measured and not its owner's wishes."""
    played = random_deals(deals, trump)
    wins, ranks, trumps = won_its_trick(played), played.cards % 9, is_trump(played)
    at_no_trumps = (played.trump == NO_TRUMPS)[:, None]
    kinds = {"A trump": trumps, "At no trumps": at_no_trumps, "Side suit": ~trumps & ~at_no_trumps}
    return {
        name: [estimate(wins[kind & (ranks == rank)]) for rank in range(9)]
        for name, kind in kinds.items()
        if kind.any()
    }


def plot_wins_by_rank(deals: int = RANDOM_DEALS, trump: Trump = "any") -> Chart:
    title, wins = "How often a card wins its trick, in random play", wins_by_rank(deals, trump)
    return line_chart(title, RANK_NAMES, wins, x_name="Rank", percent=True, y_range=(0, 1))


def bid_by_the_count(hand: CardsLike, trump: Trump = None) -> Finding:
    """The method worked through on twelve cards: each spelling that it tries, and its choice."""
    view = View.of_hand(hand, trump=trump)
    twelve, chosen = count.hand_count(view.hand, view.trump), count.counted_discard(view)
    first, last = count.tricks_counted(twelve), bid_of(chosen)
    lines = [f"The twelve count {twelve}, so try {first}."]
    rows = []
    for bid in range(max(first, last), last - 1, -1):
        kept = {
            three: count.hand_count(view.hand.without(three), view.trump)
            for three in count.spellings(view.hand)
            if bid_of(three) == bid
        }
        rows += [{"Laid down": str(three), "Bid": bid, "Count": n} for three, n in kept.items()]
        ways = "; ".join(f"{three} leaves {n}" for three, n in kept.items())
        need = f" needs {count.count_needed(bid)}" if bid else ""
        lines.append(f"A bid of {bid}{need}: {ways or 'it cannot be spelt'}.")
    return Finding("\n".join([*lines, f"Lay down {chosen}."]), tuple(rows))


def aces_trumped(deals: int = DEALS, trump: Trump = "any") -> dict[str, Found]:
    """Of the side aces that are led, the share that lose, by the length of suit dealt."""
    played = expert_deals(deals, trump)
    leads, trumps = played.cards[:, ::3], played.trump[:, None]
    lengths = unpack(played.dealt).reshape(-1, 3, 4, 9).sum(axis=3)
    dealt = lengths[np.arange(len(played))[:, None], played.leaders, leads // 9].clip(2, 5)
    is_side_ace = (leads % 9 == 8) & (leads // 9 != trumps) & (trumps != NO_TRUMPS)
    loses = played.winners != played.leaders
    names = {2: "1 or 2", 3: "3", 4: "4", 5: "5 or more"}
    return {name: estimate(loses[is_side_ace & (dealt == n)]) for n, name in names.items()}


def plot_aces_trumped(deals: int = DEALS, trump: Trump = "any") -> Chart:
    if trump is None:
        raise InputError("With no trumps, no ace can be trumped. Name a suit.")
    title = "How often a side ace is trumped when it is led"
    return plot_shares(title, aces_trumped(deals, trump), x_title="Cards dealt in its suit")


def discards_by_rank(deals: int = DEALS, trump: Trump = "any") -> dict[str, Found]:
    """Of the cards dealt outside trumps, the share of each rank that is laid down."""
    played = expert_deals(deals, trump)
    laid = unpack(np.bitwise_or.reduce(played.discards, axis=1)).reshape(-1, 4, 9)
    outside_trumps = laid[np.arange(4) != played.trump[:, None]]
    return {name: estimate(outside_trumps[:, rank]) for rank, name in enumerate(RANK_NAMES)}


def plot_discards_by_rank(deals: int = DEALS, trump: Trump = "any") -> Chart:
    return plot_shares(
        "How often Expert lays a card down (not a trump)",
        discards_by_rank(deals, trump),
        x_name="Rank",
    )


def spellings_of_three(
    hand: CardsLike = THREE_ACES,
    discards: Sequence[CardsLike] = _SPELLINGS,
    trump: Trump = None,
    deals: int = TRIALS,
) -> dict[str, Found]:
    """How often South, on lead, makes the bid that each three of `discards` spells."""
    if isinstance(discards, str) or not discards:
        raise InputError('Give a list of discards to compare, such as ["JD 10S JH", "6D 6S 7H"].')
    return {
        str(three): chance_of_making(deals, hand=hand, discard=three, trump=trump)
        for three in map(read_cards, discards)
    }


def plot_spellings_of_three(
    hand: CardsLike = THREE_ACES,
    discards: Sequence[CardsLike] = _SPELLINGS,
    trump: Trump = None,
    deals: int = TRIALS,
) -> Chart:
    """The discards may spell any bids, not only three."""
    chances = spellings_of_three(hand, discards, trump, deals)
    first, *others = {bid_of(three) for three in chances}
    if others:
        chances = {f"{three} ({bid_of(three)})": chance for three, chance in chances.items()}
    title = f"How often {'each bid' if others else f'the bid of {first}'} is made"
    return plot_shares(title, chances, x_title="Cards laid down")


def three_bids_of_nine() -> Deal:
    hands = [
        "AD KS AS 9H 10H JH QH KH AH 6C 7C 8C",
        "6D 8D 10D QD 6S 8S 10S 6H 8H 9C 10C JC",
        "7D 9D JD KD 7S 9S JS QS 7H QC KC AC",
    ]
    deal = Deal.from_hands(hands, trump="hearts")
    return deal.discard("6C 7C 8C").discard("9C 10C JC").discard("QC KC AC")
