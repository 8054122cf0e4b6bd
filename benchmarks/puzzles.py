"""Time the puzzle opponent's replies across the whole bank, on one core.

python benchmarks/puzzles.py
"""

import sys
import time
from collections import defaultdict

import numpy as np

from sphinx_lessons.seeding import Dice
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx.puzzles import Puzzle, puzzle_bank
from sphinx_lessons.sphinx.puzzles.instinct import natural_cards, natural_discards
from sphinx_lessons.sphinx.puzzles.run import Run
from sphinx_lessons.sphinx.solving import Solver

LIMIT_MS = 200
RANDOM_GOES = 5
PLAYERS = ("perfect", "natural", "random")


def play(puzzle: Puzzle, player: str, dice: Dice) -> tuple[list[float], bool]:
    """The wait for each reply, and whether the player got home.

    The opponents' solver starts cold, and judging the player's card counts towards the next wait.
    """
    solver, adviser, waits, waited = Solver(), Solver(), [], 0.0
    run = Run.of(puzzle).claimed(True)
    while run.stage != "over":
        is_reply = run.awaits_reply
        if is_reply:
            work = run.replying(solver)
        elif run.stage == "discard":
            natural = natural_discards(puzzle)[0]
            threes = {"perfect": puzzle.key or natural, "random": dice.choice(puzzle.spellings)}
            work = run.discarding(solver, threes.get(player, natural))
        elif player == "perfect":
            work = run.playing(solver, finish(run.best_card(adviser)))
        elif player == "natural":
            work = run.playing(solver, natural_cards(run.now, puzzle.goal)[0])
        else:
            work = run.playing(solver, dice.choice(run.now.legal_cards))
        start = time.process_time()
        run = finish(work)
        waited += 1000 * (time.process_time() - start)
        if is_reply:
            waits.append(waited)
            waited = 0.0
    return waits, run.is_right


def main() -> None:
    bank, dice = puzzle_bank(), Dice(1)
    waits, solved = [], defaultdict(list)
    for puzzle in bank:
        for player in (*PLAYERS, *["random"] * (RANDOM_GOES - 1)):
            times, is_right = play(puzzle, player, dice)
            waits += times
            if puzzle.guaranteed:
                solved[puzzle.level, player].append(is_right)
    for level in sorted({puzzle.level for puzzle in bank}):
        shares = ", ".join(f"{each} {np.mean(solved[level, each]):.0%}" for each in PLAYERS)
        print(
            f"Level {level}, {len(solved[level, 'perfect'])} that can be done, solved by: {shares}"
        )
    median, p95, most = np.percentile(waits, [50, 95, 100])
    print(
        f"{len(waits):,} replies in {len(bank)} puzzles: median {median:.1f} ms, p95 {p95:.1f} ms, "
        f"slowest {most:.0f} ms (the limit on p95 is {LIMIT_MS} ms)"
    )
    sys.exit(int(p95 >= LIMIT_MS))


if __name__ == "__main__":
    main()
