"""Print puzzles with their morals, from every theme and topic in turn, for a reader to judge.

The reader labels each as teaches, empty, confusing or false. Use a seed that nobody has read yet.
"""

import argparse
from collections.abc import Iterator
from itertools import cycle, islice

from sphinx_lessons.course.progress.odds_plan import stored_problem
from sphinx_lessons.phrases import listed
from sphinx_lessons.seeding import Dice
from sphinx_lessons.sphinx.puzzles import BestPlay, Puzzle, Theme, best_play_bank, puzzle_bank
from sphinx_lessons.sphinx.puzzles.best_plays import Topic
from sphinx_lessons.sphinx.rules.pack import trump_words
from sphinx_lessons.sphinx.rules.public_play import AtTable
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.sphinx.rules.trick import Trick


def plays(trick: Trick) -> str:
    return ", ".join(f"{SEAT_NAMES[seat]} {card}" for seat, card in trick.plays)


def table_lines(table: AtTable) -> Iterator[str]:
    yield f"{trump_words(table.trump).capitalize()}. {SEAT_NAMES[table.leader]} leads this trick."
    for number, trick in enumerate(table.history, start=1):
        yield f"Trick {number}: {plays(trick)}; won by {SEAT_NAMES[trick.winner]}."
    for seat in (1, 2):
        if suits := sorted(table.voids[seat]):
            yield f"{SEAT_NAMES[seat]} has shown out of {listed(suit.plural for suit in suits)}."
    if table.trick.cards:
        yield f"On the table: {plays(table.trick)}."


def proof_lines(puzzle: Puzzle) -> Iterator[str]:
    start = puzzle.start
    yield "A proof: both opponents work against you."
    yield from table_lines(start)
    yield from (f"{SEAT_NAMES[seat]}: {hand}" for seat, hand in enumerate(start.hands) if hand)
    if start.unseen:
        yield f"Unseen, six of them discards: {start.unseen}"
    yield f"Asked: {puzzle.question}"
    yield f"Shown: {' '.join(puzzle.reason.splitlines())}"


def odds_lines(problem: BestPlay) -> Iterator[str]:
    exercise, view = stored_problem(problem.id), problem.view
    yield "On the odds: the other hands are hidden, and each plays for their own bid."
    yield from table_lines(view)
    yield f"South: {view.hand}"
    if not view.is_bidding:
        yield f"South's discards: {problem.deal.discards}"
        yield f"Unseen, six of them discards: {view.unseen}"
    yield f"Asked: {exercise.question}"
    yield f"Shown: {' '.join(exercise.solution.splitlines())}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=30)
    parser.add_argument("--only", choices=("proofs", "odds"))
    options = parser.parse_args()
    dice = Dice(options.seed, "morals")
    proofs = [[each for each in puzzle_bank() if each.themes[0] is theme] for theme in Theme]
    odds = [best_play_bank(topic) for topic in Topic]
    kinds = {"proofs": [*proofs], "odds": [*odds], None: [*proofs, *odds]}[options.only]
    shelves = [dice.shuffled(kind) for kind in dice.shuffled(kinds)]
    for number, shelf in enumerate(islice(cycle(shelves), options.count), start=1):
        each = shelf.pop()
        lines = proof_lines(each) if isinstance(each, Puzzle) else odds_lines(each)
        print(f"## {number}. {each.id}", *lines, "", sep="\n")


if __name__ == "__main__":
    main()
