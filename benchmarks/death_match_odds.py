"""Time `winning_chance` at every table size, beside listing the hands one by one.

python benchmarks/death_match_odds.py
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import combinations

from sphinx_lessons.death_match import Game, View, winning_chance
from sphinx_lessons.death_match.rules.sets import goals_met, has_both_sets
from sphinx_lessons.seeding import Dice

LIMIT_MS = 50
ROUNDS = 8


def views(players: int, seed: int) -> Iterator[View]:
    """One seat's view at each fan of a game of random steals."""
    game, dice = Game.shuffled(players, seed), Dice(seed, "benchmark")
    while not game.is_over and game.round_number <= ROUNDS:
        yield game.view(0)
        game = game.declare().steal(
            {s: dice.between(1, len(game.circle(s))) for s in game.still_in}
        )


def by_listing(view: View) -> Fraction:
    known, fans = view.known, view.known_at_each_fan
    wins = [
        bool(goals_met((*known, *guess)))
        for guess in combinations(view.unseen, view.unknown_count)
        if not any(has_both_sets((*fan, *guess)) for fan in fans)
    ]
    return Fraction(sum(wins), len(wins))


def timed(method: Callable[[View], Fraction], view: View) -> tuple[Fraction, float]:
    start = time.process_time()
    return method(view), 1000 * (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="at each size")
    games, worst = parser.parse_args().games, 0.0
    print("players  views  median ms  p95 ms  most ms  listing / counting, first fan")
    for players in range(6, 11):
        sample = [view for seed in range(games) for view in views(players, seed)]
        times = [timed(winning_chance, view)[1] for view in sample]
        (listed, slow), (counted, quick) = (
            timed(m, sample[0]) for m in (by_listing, winning_chance)
        )
        if listed != counted:
            sys.exit(f"Counting gives {counted}, but listing gives {listed}.")
        p95 = statistics.quantiles(times, n=20)[-1]
        worst = max(worst, p95)
        print(
            f"{players:7} {len(times):6} {statistics.median(times):10.2f} {p95:7.2f} "
            f"{max(times):8.2f} {slow / quick:8.1f}"
        )
    if worst >= LIMIT_MS:
        sys.exit(f"The 95th percentile should be under {LIMIT_MS} ms.")


if __name__ == "__main__":
    main()
