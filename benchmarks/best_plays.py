"""Play the stored problems' two moves out again, on layouts that the miner never saw."""

import argparse
from statistics import mean

from sphinx_lessons.sphinx import best_play_bank
from sphinx_lessons.sphinx.puzzles.best_plays import LEAST_GAP
from tools.mine_best_plays import tried

parser = argparse.ArgumentParser(prog="python -m benchmarks.best_plays", description=__doc__)
parser.add_argument("--layouts", type=int, default=1000)
parser.add_argument("--closest", type=int, default=20, help="how many, from the smallest gap up")
options = parser.parse_args()

for_points = (each for each in best_play_bank() if not each.deal.score)
bank = sorted(for_points, key=lambda each: each.cost(each.natural))[: options.closest]
gaps = []
for problem in bank:
    points = tried(problem.view, (problem.best, problem.natural), options.layouts, seed=99).points
    gaps.append(float((points[0] - points[1]).mean()))
    print(
        f"{problem.id}: {problem.cost(problem.natural):.1f} stored, {gaps[-1]:.1f} now", flush=True
    )
stored = mean(each.cost(each.natural) for each in bank)
print(f"Mean {stored:.1f} stored, {mean(gaps):.1f} now; least {min(gaps):.1f}.")
print(f"{sum(gap >= LEAST_GAP for gap in gaps)} of {len(gaps)} reach {LEAST_GAP:.0f} points.")
