"""The points that a bot gains in one seat against two novices, over a third novice in that seat.

OPENBLAS_NUM_THREADS=1 python benchmarks/expert_strength.py
"""

import argparse
import time

import numpy as np

from sphinx_lessons.cards import Suit
from sphinx_lessons.sphinx.bots import Expert, Novice, play_out
from sphinx_lessons.sphinx.rules import Deal
from sphinx_lessons.sphinx.tournaments import Estimate

TRUMPS = (None, *Suit)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=400)
    seeds = range(parser.parse_args().deals)
    deals = [Deal.shuffled(seed, trump=TRUMPS[seed % 5], leader=seed % 3) for seed in seeds]
    points, seconds = [], []
    for bot in (Novice(), Expert(samples=0), Expert(), Expert(wary=True)):
        start = time.process_time()
        results = [play_out(deal, [bot, Novice(), Novice()]).result for deal in deals]
        seconds.append((time.process_time() - start) / len(deals))
        points.append(np.array([result.scores[0] for result in results]))
        print(
            f"{bot!r:40} gains {Estimate.of((points[-1] - points[0]).tolist())} points a deal, "
            f"makes {np.mean([result.made[0] for result in results]):.0%} of its bids, "
            f"thinks {1000 * (seconds[-1] - seconds[0]):.0f} ms a deal longer",
            flush=True,
        )


if __name__ == "__main__":
    main()
