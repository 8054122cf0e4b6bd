"""Measure the count against the discard network, and see what each change of a value would do.

python -m training.tactics.fit_count --hands 4000
"""

import argparse
from collections.abc import Iterator
from unittest.mock import patch

import numpy as np

from sphinx_lessons.sphinx import Deal, View
from sphinx_lessons.sphinx.coach.option import GRADES
from sphinx_lessons.sphinx.explain import count
from sphinx_lessons.sphinx.networks.lookahead import discard_opinion
from sphinx_lessons.sphinx.rules.pack import mask_of

MARKED_DOWN = next(cost for cost, grade in GRADES if grade == "inaccuracy")
VALUES = ("FOR_A_TRICK", "TO_SPARE", "_NO_TRUMP_ACE", "_TRUMP_HONOUR", "_TRUMP", "_VOID")


def hands(number: int, seed: int) -> Iterator[tuple[View, dict[int, float]]]:
    """Each hand, with what each of its discards costs."""
    for row in range(number):
        trump, cards = [None, *"DSHC"][row % 5], Deal.shuffled(seed + row).hands[0]
        view = View.of_hand(cards, trump=trump, leader=row % 3)
        discards, _, points = discard_opinion(view)
        yield view, dict(zip(discards.tolist(), (points.max() - points).tolist(), strict=True))


def verdict(sample: list[tuple[View, dict[int, float]]]) -> str:
    costs = np.array([each[mask_of(count.counted_discard(view))] for view, each in sample])
    return f"costs {costs.mean():.2f}, and is marked down in {(costs >= MARKED_DOWN).mean():.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=50_000)
    parser.add_argument("--changes", action="store_true", help="try each value one up and down")
    options = parser.parse_args()
    sample = list(hands(options.hands, options.seed))
    print(f"The count {verdict(sample)}.")
    for name in VALUES if options.changes else ():
        for value in (getattr(count, name) - 1, getattr(count, name) + 1):
            with patch.object(count, name, value):
                print(f"With {name} at {value}, it {verdict(sample)}.")


if __name__ == "__main__":
    main()
