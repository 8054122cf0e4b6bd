"""Sphinx 1: how often hands can spell bids. These are exact counts, not samples."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from math import comb, prod

from sphinx_lessons.cards import Suit
from sphinx_lessons.drawing.picture import Chart
from sphinx_lessons.drawing.plots import bar_chart
from sphinx_lessons.errors import whole_number
from sphinx_lessons.rows import Finding
from sphinx_lessons.sphinx.rules.bidding import BIDS, suit_patterns
from sphinx_lessons.sphinx.rules.pack import DEALT_CARDS, DISCARDS, PACK

_SUIT_SIZE = len(PACK) // len(Suit)


def _shapes_that_spell(bids: tuple[int, ...], hand_size: int) -> Iterator[tuple[int, ...]]:
    """Each set of four suit lengths with which a hand can spell every one of these bids."""
    needs = [[[p.count(suit) for suit in Suit] for p in suit_patterns(bid)] for bid in bids]
    for shape in product(range(_SUIT_SIZE + 1), repeat=len(Suit)):
        if sum(shape) == hand_size and all(
            any(all(map(int.__ge__, shape, way)) for way in ways) for ways in needs
        ):
            yield shape


def _hands_with(shape: tuple[int, ...]) -> int:
    return prod(comb(_SUIT_SIZE, length) for length in shape)


def share_that_spell(*bids: int, hand_size: int = DEALT_CARDS) -> Fraction:
    """The share of all hands that can spell every one of these bids."""
    size = whole_number(hand_size, "The size of a hand", DISCARDS, len(PACK))
    return Fraction(sum(map(_hands_with, _shapes_that_spell(bids, size))), comb(len(PACK), size))


def plot_spellable_bids(hand_size: int = DEALT_CARDS) -> Chart:
    """For each bid, the share of hands that can spell it."""
    # Rounded here, or 99.946% is drawn as 100%.
    shares = [round(float(share_that_spell(bid, hand_size=hand_size)), 3) for bid in BIDS]
    all_ten = float(share_that_spell(*BIDS, hand_size=hand_size))
    return bar_chart(
        f"Hands that can spell each bid ({all_ten:.0%} can spell all ten)",
        BIDS,
        {"Share of hands": shares},
        x_title="Bid",
        percent=True,
        digits=1,
        width=660,
        y_range=(0, 1.08),
    )


def all_can_bid(bid: int) -> Fraction:
    """The share of deals in which all three players can spell this bid."""
    bid = whole_number(bid, "A bid", min(BIDS), max(BIDS))
    shapes = set(_shapes_that_spell((bid,), DEALT_CARDS))
    fitting = 0
    for south in shapes:
        left = [_SUIT_SIZE - length for length in south]
        wests = (west for west in shapes if tuple(map(int.__sub__, left, west)) in shapes)
        fitting += _hands_with(south) * sum(prod(map(comb, left, west)) for west in wests)
    return Fraction(fitting, comb(len(PACK), DEALT_CARDS) * comb(2 * DEALT_CARDS, DEALT_CARDS))


def how_often_all_can_bid(bid: int) -> Finding:
    share = float(all_can_bid(bid))
    odds = f": about 1 in {round(1 / share)}" if share < 0.4 else ""
    words = f"All three can bid {bid} in {share:.1%} of deals{odds}."
    return Finding(words, ({"Bid": bid, "Share of deals": share},))


def how_often_all_can_bid_nine() -> None:
    print(how_often_all_can_bid(9))
