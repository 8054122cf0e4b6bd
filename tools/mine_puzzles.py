"""Mine the puzzle bank into seeds/puzzles.txt.

Ids are permanent, so stored puzzles are kept and only missing ones are mined; each is measured and
explained afresh. "Guarantee zero" gets extra near misses at each level, so that its answer is
often no.
"""

import argparse
from dataclasses import replace
from itertools import count
from pathlib import Path

from tqdm import tqdm

from sphinx_lessons.cards import Cards
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx.puzzles import Puzzle, Theme, generate_puzzle, puzzle_bank, write_puzzles
from sphinx_lessons.sphinx.puzzles.generator import as_near_miss, seeks_near_miss
from sphinx_lessons.sphinx.puzzles.problem import shape_of

BANK = Path(__file__).parent.parent / "seeds" / "puzzles.txt"
HEADER = "# The puzzle bank, written by tools/mine_puzzles.py. See docs/internals/puzzles.md.\n"


def remeasured(puzzle: Puzzle) -> Puzzle:
    start, swap = puzzle.start, dict(zip(puzzle.near_miss, puzzle.near_miss[::-1], strict=True))
    hands, unseen = (
        [Cards(swap.get(card, card) for card in cards).sorted() for cards in group]
        for group in (start.hands, [start.unseen])
    )
    twin = Puzzle.proved(
        puzzle.id, replace(start, hands=tuple(hands), unseen=unseen[0]), puzzle.goal
    )
    found = finish(as_near_miss(twin, puzzle, puzzle.near_miss)) if swap else twin
    return replace(found, themes=puzzle.themes, is_mined=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=8, help="puzzles for each theme and level")
    each = parser.parse_args().each
    stored = {puzzle.id: puzzle for puzzle in puzzle_bank()} if BANK.exists() else {}
    shapes, bank = set(), []
    shelves = [(theme, level) for theme in Theme for level in theme.levels]
    for theme, level in tqdm(shelves):
        shelf: list[Puzzle] = []
        for seed in count(1):
            is_full = len(shelf) >= each
            near_misses = sum(not puzzle.guaranteed for puzzle in shelf)
            if is_full and (theme is not Theme.ZERO or near_misses >= each // 2):
                break
            if is_full and not seeks_near_miss(theme, level, seed):
                continue
            name = f"{theme.value}-{level}-{seed}"
            puzzle = (
                remeasured(stored[name]) if name in stored else generate_puzzle(theme, level, seed)
            )
            if shape_of(puzzle) not in shapes and not (is_full and puzzle.guaranteed):
                shapes.add(shape_of(puzzle))
                shelf.append(puzzle)
        bank += shelf
    BANK.write_text(HEADER + write_puzzles(bank), encoding="utf-8")


if __name__ == "__main__":
    main()
