"""What the tactics card gains in one seat, over a Novice in that seat, on the same deals.

With `--released DIR`, a checkout of an earlier version, it is compared with that one's card.
"""

import argparse
import runpy
from pathlib import Path

from sphinx_lessons.course.tactics_card import TacticsCard
from sphinx_lessons.sphinx import CardFollower, Deal, Expert, Novice, play_out
from sphinx_lessons.sphinx.tournaments import Estimate

TRUMPS = (None, "hearts", "spades", "clubs", "diamonds")

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--deals", type=int, default=1500)
parser.add_argument("--against", choices=("novices", "experts"), default="experts")
parser.add_argument("--released", type=Path)
options = parser.parse_args()

rival, name = Novice(), "Novice"
if options.released:
    earlier = options.released / "sphinx_lessons/sphinx/bots/card_follower.py"
    rival, name = runpy.run_path(str(earlier))["CardFollower"](), "the earlier card"
opponent = Novice() if options.against == "novices" else Expert(samples=0)
gains = []
for seed in range(500_000, 500_000 + options.deals):
    deal = Deal.shuffled(seed, trump=TRUMPS[seed % 5], leader=seed % 3)
    ours, theirs = (play_out(deal, [bot, opponent, opponent]) for bot in (CardFollower(), rival))
    gains.append(ours.scores[0] - theirs.scores[0])
gain, margin = Estimate.of(gains)
print(f"The card, in {len(repr(TacticsCard()).split())} words, against two {options.against}:")
print(f"{gain:+.2f} ± {margin:.2f} points a deal over {name}")
