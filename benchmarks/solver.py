"""Time the solver on random full hands, and measure its memory when the memo is full.

python benchmarks/solver.py [--hands 200] [--memory]
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from functools import cache

from sphinx_lessons.cards import Suit
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx.rules import Deal, Position
from sphinx_lessons.sphinx.rules.pack import mask_of
from sphinx_lessons.sphinx.solver.goals import Goal
from sphinx_lessons.sphinx.solver.situation import Situation
from sphinx_lessons.sphinx.solving import (
    Solver,
    blind_guarantee,
    open_guarantee,
    sure_discards,
)

ANY_BID_LIMIT_MS = 3000
MEMORY_LIMIT_MB = 500
PLAIN_DEALS = 5
TRUMPS = (None, *Suit)


def deals(count: int) -> Iterator[Deal]:
    for seed in range(count):
        yield Deal.shuffled(seed, trump=TRUMPS[seed % 5], leader=seed % 3)


def without_discards(deal: Deal) -> Position:
    """Every fourth card is put aside, which spreads the discards over the suits."""
    hands = [hand.without(hand[1::4]) for hand in deal.hands]
    return Position.from_hands(hands, trump=deal.trump, leader=deal.leader)


def ask_open(deal: Deal) -> set[int]:
    return open_guarantee(without_discards(deal).hands, trump=deal.trump, leader=deal.leader)


def ask_blind(deal: Deal) -> set[int]:
    mine, unseen = without_discards(deal).hands[0], deal.hands[1] + deal.hands[2]
    return blind_guarantee(mine, unseen, trump=deal.trump, leader=deal.leader)


def ask_any_bid(deal: Deal) -> object:
    return sure_discards(deal.hands[0], trump=deal.trump, leader=deal.leader)


def ask_plainly(deal: Deal) -> set[int]:
    """The open question by memoised search over bit masks, with no ordering and no bounds."""
    trump = deal.trump.value if deal.trump else None

    @cache
    def forced(hands: tuple[int, ...], leader: int, trick: tuple[int, ...], count: int) -> bool:
        if len(trick) == 3:
            best = max(trick, key=lambda c: (c // 9 == trump, c // 9 == trick[0] // 9, c))
            winner = (leader + trick.index(best)) % 3
            return forced(hands, winner, (), count - (not winner))
        seat = (leader + len(trick)) % 3
        if not hands[seat] or count < 0:
            return count == 0
        legal = (trick and hands[seat] & 511 << trick[0] // 9 * 9) or hands[seat]
        return (all if seat else any)(
            forced(
                (*hands[:seat], hands[seat] ^ 1 << c, *hands[seat + 1 :]),
                leader,
                (*trick, c),
                count,
            )
            for c in range(36)
            if legal >> c & 1
        )

    masks = tuple(map(mask_of, without_discards(deal).hands))
    return {count for count in range(10) if forced(masks, deal.leader, (), count)}


def timed(ask: Callable[[Deal], object], count: int) -> tuple[list[float], list[object]]:
    milliseconds, answers = [], []
    for deal in deals(count):
        start = time.process_time()
        answers.append(ask(deal))
        milliseconds.append(1000 * (time.process_time() - start))
    return milliseconds, answers


def report(name: str, milliseconds: list[float]) -> float:
    p95 = statistics.quantiles(milliseconds, n=20)[-1]
    mean, worst = statistics.mean(milliseconds), max(milliseconds)
    print(f"{name:24} mean {mean:6.1f} ms   p95 {p95:6.1f} ms   worst {worst:7.1f} ms")
    return p95


def check_speed(hands: int) -> bool:
    milliseconds, answers = timed(ask_open, hands)
    report("open_guarantee", milliseconds)
    report("blind_guarantee", timed(ask_blind, hands)[0])
    p95 = report("sure_discards, any bid", timed(ask_any_bid, hands)[0])
    plain_milliseconds, plain_answers = timed(ask_plainly, PLAIN_DEALS)
    ratio = sum(plain_milliseconds) / sum(milliseconds[:PLAIN_DEALS])
    print(f"A plain search takes {ratio:.0f} times as long on the first {PLAIN_DEALS} open deals.")
    return p95 < ANY_BID_LIMIT_MS and plain_answers == answers[:PLAIN_DEALS]


def check_memory() -> bool:
    """Give one solver the hardest kind of question until it has searched past its memo's limit."""
    import resource  # not on Windows

    solver, longest = Solver(), (0, 0.0)
    for deal in deals(1000):
        hand = deal.hands[0]
        situation = Situation.after_discard(hand, hand[1::4], trump=deal.trump, leader=deal.leader)
        for most in (6, 7, 8):
            nodes, start = solver.nodes, time.process_time()
            finish(solver.can(situation, Goal.at_most(most)))
            longest = max(longest, (solver.nodes - nodes, time.process_time() - start))
        if solver.nodes > 1.5 * solver.memo_limit:
            break
    unit = 2**20 if sys.platform == "darwin" else 2**10
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit
    print(f"Peak memory {peak:.0f} MB, after {solver.nodes:,} positions.")
    print(f"The longest question took {longest[0]:,} positions and {longest[1]:.1f} s.")
    return peak < MEMORY_LIMIT_MB


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=200)
    parser.add_argument("--memory", action="store_true", help="measure memory instead of speed")
    options = parser.parse_args()
    if not (check_memory() if options.memory else check_speed(options.hands)):
        sys.exit("The solver misses its target.")
