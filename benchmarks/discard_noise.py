"""How far off is the coach's gap between two good discards? This sets its DISCARD_NOISE.

OPENBLAS_NUM_THREADS=1 python benchmarks/discard_noise.py

The best discard and a near rival are each played out on the same layouts. What the sampling
alone would explain is taken off the squared difference from the coach's gap.
"""

import argparse

import numpy as np

from sphinx_lessons.cards import Suit
from sphinx_lessons.seeding import Dice
from sphinx_lessons.sphinx.coach import advise
from sphinx_lessons.sphinx.networks import self_play
from sphinx_lessons.sphinx.rules import Deal, View

TRUMPS = (None, *Suit)


def squared_error(seed: int, deals: int) -> float:
    hand, setting = Deal.shuffled(seed).hands[0], {"trump": TRUMPS[seed % 5], "leader": seed % 3}
    advice = advise(View.of_hand(hand, **setting))
    rival = Dice(seed, "rival").choice([option for option in advice if option.cost > 0][:20])
    best, other = (
        self_play(deals, seed=seed, hand=hand, discard=option.move, **setting).scores[:, 0]
        for option in (advice.best, rival)
    )
    gaps = best - other
    return float((gaps.mean() - rival.cost) ** 2 - gaps.var(ddof=1) / deals)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=60)
    parser.add_argument("--deals", type=int, default=500)
    options = parser.parse_args()
    errors = np.array([squared_error(seed, options.deals) for seed in range(options.hands)])
    spread = 2 * errors.std() / len(errors) ** 0.5
    low, middle, high = np.sqrt(np.maximum(errors.mean() + np.array([-spread, 0, spread]), 0))
    print(f"typical error of a gap: {middle:.2f} points (between {low:.2f} and {high:.2f})")


if __name__ == "__main__":
    main()
