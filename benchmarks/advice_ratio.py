"""Time a hint and a review here and in another checkout, on the same decisions.

OPENBLAS_NUM_THREADS=1 python -m benchmarks.advice_ratio OTHER_CHECKOUT
"""

import argparse
import sys
from pathlib import Path

import numpy as np

from benchmarks.checkouts import ROOT, in_checkout

MOST_RATIOS = {"first sentence on a card": 0.5, "first sentence on a bid": 0.5, "review": 1.0}

# Any version can run it. One that cannot name its move early says nothing until it is done.
TIMING = """
import json, sys, time
from collections import defaultdict
from sphinx_lessons import sphinx
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx import coach
deals, seed, times = int(sys.argv[1]), int(sys.argv[2]), defaultdict(list)
sphinx.advise(sphinx.self_play(1).deal(0).replay()[3].view(sphinx.self_play(1).deal(0).leader))
for number in range(seed, seed + deals):
    deal = sphinx.Deal.shuffled(number, trump=[None, *"HSCD"][number % 5], leader=number % 3)
    deal = sphinx.play_out(deal, sphinx.Novice())
    for state in deal.replay()[:-1]:
        if state.to_move == 0 and (state.is_bidding or state.legal_cards[1:]):
            view, on = state.view(0), "bid" if state.is_bidding else "card"
            start = time.process_time()
            if hasattr(coach, "picking"):
                finish(coach.picking(view))
            else:
                sphinx.advise(view).explain()
            times[f"first sentence on a {on}"].append(time.process_time() - start)
            if hasattr(coach, "picking"):
                sphinx.advise(view).explanation().idea
            times[f"whole hint on a {on}"].append(time.process_time() - start)
    start = time.process_time()
    sphinx.review_deal(deal, seat=1).summary
    times["review"].append(time.process_time() - start)
print(json.dumps(times))
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path)
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args()
    arguments = str(options.deals), str(options.seed)
    here, there = (in_checkout(each, TIMING, *arguments) for each in (ROOT, options.other))
    for name in here:
        now, then = 1000 * np.mean(here[name]), 1000 * np.mean(there[name])
        ratio = f"{now:.0f} ms against {then:.0f}, {now / then:.2f} times"
        print(f"{name:25}{len(here[name]):4}: {ratio}")
    sys.exit(any(sum(here[name]) > most * sum(there[name]) for name, most in MOST_RATIOS.items()))


if __name__ == "__main__":
    main()
