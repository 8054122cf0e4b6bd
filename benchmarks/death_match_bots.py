"""Seat one sharp bot among careful ones, and compare its wins with a fair share.

Also play tables of one kind of bot, where a deadlock is likeliest, and report the longest game.

python benchmarks/death_match_bots.py
"""

import argparse
import statistics
import sys
from collections.abc import Callable

from tqdm import tqdm

from sphinx_lessons.death_match import Bot, Careful, Game, Reckless, Sharp, play_out

SIZES = (6, 8, 10)


def play(players: int, seed: int) -> tuple[float, int]:
    """The sharp bot's part of the win, and the length of the game in rounds."""
    seat = seed % players
    bots: list[Bot] = [Sharp(seed) if s == seat else Careful(seed) for s in range(players)]
    end = play_out(Game.shuffled(players, seed), bots)
    return float(end.share(seat)), end.round_number


def longest_game(kind: Callable[[int], Bot], seeds: range) -> int:
    return max(
        play_out(Game.shuffled(players, seed), kind(seed)).round_number
        for players in SIZES
        for seed in seeds
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="at each size")
    parser.add_argument("--first-seed", type=int, default=10_000)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.games)
    ratios = []
    print("players  wins (95% interval)  times its share  mean rounds  most rounds")
    for players in SIZES:
        results = [play(players, seed) for seed in tqdm(seeds, leave=False, disable=None)]
        shares, rounds = zip(*results, strict=True)
        wins, margin = statistics.mean(shares), 1.96 * statistics.stdev(shares) / len(shares) ** 0.5
        ratios.append(wins * players)
        print(
            f"{players:7} {wins:13.1%} ± {margin:.1%} {ratios[-1]:16.2f} "
            f"{statistics.mean(rounds):12.1f} {max(rounds):12}"
        )
    print(f"On average, {statistics.mean(ratios):.2f} times its share.")
    for kind in (Reckless, Careful, Sharp):
        print(f"All {kind.__name__}: at most {longest_game(kind, seeds[::10])} rounds.")
    if min(ratios) <= 1 or statistics.mean(ratios) < 2:
        sys.exit("It should beat its share at each size, and double it on average.")


if __name__ == "__main__":
    main()
