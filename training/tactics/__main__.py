"""What the tactics card gains on a Novice, at a table of Experts, and how to improve it."""

import argparse

from sphinx_lessons.sphinx.tournaments import Estimate
from training.tactics.cards import LONGER, PRINTED, SHORTER
from training.tactics.fit_play import Evidence
from training.tactics.novices import novice_cards
from training.tactics.table import Deals

parser = argparse.ArgumentParser(prog="python -m training.tactics", description=__doc__)
parser.add_argument("--deals", type=int, default=60_000)
parser.add_argument("--seed", type=int, default=7, help="the card was fitted on seed 2")
parser.add_argument("--suggest", action="store_true", help="value each rule, and look for more")
options = parser.parse_args()

deals = Deals.shuffled(options.deals, options.seed)
novice, counted = deals.bid_by_a_novice().points(novice_cards), deals.bid_by_the_count()
for name, card in {"shorter": SHORTER, "printed": PRINTED, "longer": LONGER}.items():
    gain, margin = Estimate.of((counted.points(card.cards) - novice).tolist())
    print(f"The {name} card gains {gain:+.2f} ± {margin:.2f} points a deal", flush=True)

for part, rules in PRINTED._asdict().items() if options.suggest else ():
    evidence = Evidence(PRINTED, counted, leading=part == "leading")
    print(part.capitalize())
    for rule in rules:
        without = evidence.points([other for other in rules if other != rule])
        print(f"  {evidence.points(rules) - without:.2f} from {rule}")
    for gain, place, rule in evidence.suggestions(rules):
        print(f"  {gain:+.2f} by adding, after {place} of these, {rule}")
