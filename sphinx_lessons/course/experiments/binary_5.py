"""Binary 5: how the odds at the first fan change with the size of the table."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from math import comb, sqrt

from sphinx_lessons.cards import FULL_PACK
from sphinx_lessons.death_match import Game, winning_chance
from sphinx_lessons.death_match.rules.circle import FEWEST_PLAYERS, HAND_SIZE, MOST_PLAYERS
from sphinx_lessons.drawing.picture import Chart
from sphinx_lessons.drawing.plots import Point, bar_chart, line_chart
from sphinx_lessons.errors import whole_number
from sphinx_lessons.seeding import float_sum

SIZES = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
DEALS, MOST_DEALS = 250, 100_000


def possible_hands(hand_size: int = HAND_SIZE) -> Chart:
    """How many ways your cards might be, by the size of the table."""
    size = whole_number(hand_size, "The size of a hand", 1, len(FULL_PACK) // MOST_PLAYERS)
    ways = [comb(len(FULL_PACK) - size * (players - 1), size) for players in SIZES]
    return bar_chart("Ways that your cards might be", SIZES, {"ways": ways}, x_title="Players")


@cache
def first_chances(players: int, deals: int) -> tuple[Fraction, ...]:
    """Seat 0's winning chance at the first fan of deals 0, 1, 2 and so on."""
    seeds = range(whole_number(deals, "The number of deals", 2, MOST_DEALS))
    return tuple(winning_chance(Game.shuffled(players, seed).view(0)) for seed in seeds)


def _mean(values: Sequence[float]) -> tuple[float, float]:
    """With the half-width of its 95% interval."""
    mean = float_sum(values) / len(values)
    variance = float_sum((value - mean) ** 2 for value in values) / (len(values) - 1)
    return mean, 1.96 * sqrt(variance / len(values))


def _by_size(measure: Callable[[Fraction], Fraction | bool], deals: int) -> list[Point]:
    return [_mean([float(measure(c)) for c in first_chances(size, deals)]) for size in SIZES]


def average_chance(deals: int = DEALS) -> Chart:
    return line_chart(
        f"Your average chance at the first fan ({deals:,} deals each)",
        SIZES,
        {"Average chance": _by_size(lambda chance: chance, deals)},
        x_title="Players",
        percent=True,
        digits=1,
        y_range=(0, 0.2),
        height=260,
    )


def spread_of_chances(deals: int = DEALS) -> Chart:
    """How often the cards in sight put your chance well below the average, or well above it."""
    low, high = Fraction(4, 100), Fraction(10, 100)
    return bar_chart(
        "How often your chance is good, middling or poor",
        SIZES,
        {
            "Good: over 10%": _by_size(lambda chance: chance > high, deals),
            "Middling": _by_size(lambda chance: low <= chance <= high, deals),
            "Poor: under 4%": _by_size(lambda chance: chance < low, deals),
        },
        x_title="Players",
        y_title="Share of deals",
        percent=True,
        y_range=(0, 1),
    )
