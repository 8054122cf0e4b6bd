"""Sphinx 1: how often hands can spell bids. These are exact counts, not samples."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import product
from math import comb, prod

from sphinx_lessons.cards import Suit
from sphinx_lessons.drawing.picture import Picture
from sphinx_lessons.drawing.plots import bar_chart
from sphinx_lessons.sphinx.rules.bidding import BIDS, suit_patterns
from sphinx_lessons.sphinx.rules.pack import DEALT_CARDS, PACK

_SUIT_SIZE = len(PACK) // len(Suit)


def _shapes() -> Iterator[tuple[tuple[int, ...], int]]:
    """Each set of four suit lengths, with the number of hands that have it."""
    for shape in product(range(_SUIT_SIZE + 1), repeat=len(Suit)):
        if sum(shape) == DEALT_CARDS:
            yield shape, prod(comb(_SUIT_SIZE, length) for length in shape)


def _share(test: Callable[[tuple[int, ...]], bool]) -> Fraction:
    return Fraction(sum(n for shape, n in _shapes() if test(shape)), comb(len(PACK), DEALT_CARDS))


def share_that_spell(*bids: int) -> Fraction:
    """The share of all hands that can spell every one of these bids."""
    needs = [[[p.count(suit) for suit in Suit] for p in suit_patterns(bid)] for bid in bids]
    return _share(
        lambda shape: all(any(all(map(int.__ge__, shape, way)) for way in ways) for ways in needs)
    )


def plot_spellable_bids() -> Picture:
    shares = [round(float(share_that_spell(bid)), 3) for bid in BIDS]  # or 99.946% is drawn as 100%
    return bar_chart(
        f"Hands that can spell each bid ({float(share_that_spell(*BIDS)):.0%} can spell all ten)",
        BIDS,
        {"Share of hands": shares},
        x_title="Bid",
        percent=True,
        digits=1,
        width=660,
        y_range=(0, 1.08),
    )


def all_can_bid_nine() -> Fraction:
    """The share of deals in which the nine clubs fall three to each player."""
    others = len(PACK) - _SUIT_SIZE
    fitting = comb(9, 3) * comb(6, 3) * comb(others, 9) * comb(others - 9, 9)
    return Fraction(fitting, comb(len(PACK), DEALT_CARDS) * comb(2 * DEALT_CARDS, DEALT_CARDS))


def how_often_all_can_bid_nine() -> None:
    share = all_can_bid_nine()
    print(f"All three can bid nine in {float(share):.1%} of deals: about 1 in {round(1 / share)}.")
