"""Time hints and a review in the browser's Python, on two built sites.

python -m benchmarks.browser_advice SITE OLDER_SITE
"""

import argparse
from pathlib import Path
from statistics import fmean
from typing import Any

from benchmarks.browser_python import in_browser_python

# Any version can run it. One that cannot name its move early says nothing until it is done.
TIMING = """
import json, time
from sphinx_lessons import sphinx
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx import coach
sphinx.advise, sphinx.review_deal
def first_sentence(view):
    finish(coach.picking(view)) if hasattr(coach, "picking") else sphinx.advise(view).explain()
deal = sphinx.Deal.shuffled({seed}, trump=[None, *"HSCD"][{seed} % 5], leader={seed} % 3)
deal = sphinx.play_out(deal, sphinx.Novice())
views = [each.view(0) for each in deal.replay()[:-1] if each.to_move == 0]
cards = [view for view in views if len(view.legal_cards) > 1]
# A lead from nine cards is a real choice, so this hint is sure to load all that the rest need.
other = sphinx.play_out(sphinx.Deal.shuffled({seed} + 1000, leader=0), sphinx.Novice())
opening = other.replay()[3].view(0)
jobs = {{
    "a visit's first sentence": lambda: first_sentence(opening),
    "a deal's, on its cards": lambda: list(map(first_sentence, cards)),
    "a deal's, on its bid": lambda: first_sentence(views[0]),
    "a review": lambda: sphinx.review_deal(deal, seat=1).summary,
}}
times = {{}}
for name, job in jobs.items():
    start = time.perf_counter()
    job()
    times[name] = time.perf_counter() - start
json.dumps(times)
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sites", type=Path, nargs=2)
    parser.add_argument("--deals", type=int, default=6)
    parser.add_argument("--seed", type=int, default=7100)
    options = parser.parse_args()
    runs: list[list[Any]] = [
        [in_browser_python(site, TIMING.format(seed=seed)) for site in options.sites]
        for seed in range(options.seed, options.seed + options.deals)
    ]
    for name in runs[0][0]:
        now, then = (fmean(run[at][name] for run in runs) for at in (0, 1))
        print(f"{name:25}{now:5.2f} s against {then:.2f}, {now / then:.2f} times")


if __name__ == "__main__":
    main()
