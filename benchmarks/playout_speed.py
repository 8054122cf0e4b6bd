"""Random playouts of nine tricks, beside OpenSpiel's C++ rollout evaluator on one core.

python benchmarks/playout_speed.py
"""

import statistics
import sys
import time
from collections.abc import Callable

import pyspiel

from sphinx_lessons.seeding import Dice
from sphinx_lessons.sphinx.simulation import random_play
from sphinx_lessons.sphinx.simulation.masks import raw_bits
from sphinx_lessons.sphinx.simulation.random_tricks import random_tricks

TARGET = 5
ROUNDS = 7
OURS, THEIRS = 200_000, 20_000
GAME = "oh_hell(players=3,num_suits=4,num_cards_per_suit=9,num_tricks_fixed=9)"


def rate(playouts: int, work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return playouts / (time.process_time() - start)


def before_the_first_lead(seed: int) -> "pyspiel.State":
    state, dice = pyspiel.load_game(GAME).new_initial_state(), Dice(seed, "benchmark")
    while state.is_chance_node():
        state.apply_action(dice.choice(state.legal_actions()))
    for _ in range(3):
        state.apply_action(dice.choice(state.legal_actions()))
    return state


def main() -> None:
    dealt = random_play(OURS)
    start = dealt.dealt ^ dealt.discards, dealt.trump, dealt.leader
    ours, theirs = [], []
    for seed in range(ROUNDS):
        # Python reaches the evaluator only through a search, and one simulation is one call of it.
        state = before_the_first_lead(seed)
        evaluator = pyspiel.RandomRolloutEvaluator(THEIRS, seed)
        search = pyspiel.MCTSBot(state.get_game(), evaluator, 2, 1, 100, False, seed, False)
        theirs.append(rate(THEIRS, search.mcts_search, state))
        ours.append(rate(OURS, random_tricks, *start, raw_bits(seed)))
    ratio = statistics.median(a / b for a, b in zip(ours, theirs, strict=True))
    print(f"ours       {statistics.median(ours):12,.0f} playouts a second")
    print(f"OpenSpiel  {statistics.median(theirs):12,.0f} playouts a second")
    print(f"ratio      {ratio:12.1f} (target: {TARGET} or more)")
    sys.exit(ratio < TARGET)


if __name__ == "__main__":
    main()
