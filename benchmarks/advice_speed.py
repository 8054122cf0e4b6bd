"""Time `advise` at every decision of some well-played deals, on one core.

OPENBLAS_NUM_THREADS=1 python benchmarks/advice_speed.py
"""

import argparse
import sys
import time

import numpy as np

from sphinx_lessons.sphinx.coach import advise
from sphinx_lessons.sphinx.networks import self_play
from sphinx_lessons.sphinx.rules import View

LIMIT_MS = 300


def milliseconds(view: View) -> float:
    """For all that a hint shows: the values, the explanation and the reading of the bids."""
    start = time.process_time()
    advice = advise(view)
    advice.explain()
    list(map(str, advice.readings))
    return 1000 * (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=12)
    played = self_play(parser.parse_args().deals, seed=1)
    states = [state for row in range(len(played)) for state in played.deal(row).replay()[:-1]]
    slowest = 0.0
    for name, chosen in (
        ("bids", [state for state in states if state.is_bidding]),
        ("cards", [state for state in states if len(state.legal_cards) > 1]),
    ):
        times = [milliseconds(state.view(state.to_move)) for state in chosen]
        median, p95, most = np.percentile(times, [50, 95, 100])
        print(
            f"{name:5} {len(times):4} timed: median {median:.0f}, p95 {p95:.0f}, most {most:.0f} ms"
        )
        slowest = max(slowest, p95)
    sys.exit(int(slowest >= LIMIT_MS))


if __name__ == "__main__":
    main()
