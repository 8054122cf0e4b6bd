"""Randomness that is the same in every process, Python version and platform.

Everything rests on `random.Random.random`, the one method whose sequence Python promises to keep.
"""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

from sphinx_lessons.errors import whole_number

T = TypeVar("T")


def read_seed(seed: int | None) -> int:
    """Check a seed, or draw one that is short enough to read out to a class."""
    if seed is None:
        return random.SystemRandom().randrange(1_000_000)
    return whole_number(seed, "A seed", 0)


class Dice:
    """A stream of random choices. Different `labels` give unrelated streams from one seed."""

    def __init__(self, seed: int | None, *labels: str | int) -> None:
        self.seed = read_seed(seed)
        self.fraction = random.Random("/".join(map(str, (self.seed, *labels)))).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def between(self, least: int, most: int) -> int:
        return least + self.below(most - least + 1)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        order = list(things)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order

    def sample(self, things: Iterable[T], count: int) -> list[T]:
        return self.shuffled(things)[:count]


def float_sum(values: Iterable[float]) -> float:
    """Add from left to right. The last digit of `sum` differs between Python 3.11 and 3.12.

    >>> float_sum([0.1] * 10)
    0.9999999999999999
    """
    total = 0.0
    for value in values:
        total += value
    return total
