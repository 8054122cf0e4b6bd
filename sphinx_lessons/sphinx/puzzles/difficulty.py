"""Measuring a problem: how badly would a player who goes by instinct do at it?

The model player takes their first thought three times in five, their second once, and any move at
all once. A decision scores the bits of luck that they need to get it right, times the tricks left
to look ahead over. Difficulty is the sum along the main line, plus the tricks to play.
"""

from bisect import bisect_right
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import log2
from typing import TypeVar

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.seeding import float_sum
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.puzzles.instinct import choices, natural_cards, natural_discards
from sphinx_lessons.sphinx.puzzles.opponent import tempting_reply
from sphinx_lessons.sphinx.puzzles.problem import Problem
from sphinx_lessons.sphinx.solving import Solver

T = TypeVar("T")

LEVEL_STARTS = (14, 20, 27, 37)  # the least difficulty of levels 2 to 5
HORIZON = 4  # tricks: nobody reckons further than this card by card


@dataclass(frozen=True)
class Survey:
    """One play of a problem against the solver, with the most natural move that keeps it alive."""

    guaranteed: bool
    key: Cards  # the winning first cards, or one sure discard; none if an opponent starts
    trap: Cards  # any discards, then the play as far as the first natural move that fails
    line: Cards  # any discards, then every card until the goal is settled
    difficulty: int
    decisions: int  # turns at which something could go wrong
    surprises: int  # turns at which the first thought was wrong
    is_obvious: bool  # whether the first thought at the first real decision is right


def level_of(difficulty: int) -> int:
    return 1 + bisect_right(LEVEL_STARTS, difficulty)


def checked_level(problem: Problem, found: Survey) -> int:
    """Small doubts add up over a long line, so an obvious start is rated by its surprises alone."""
    level = level_of(found.difficulty)
    return min(level, max(found.surprises + problem.has_discard, 1)) if found.is_obvious else level


def survey(solver: Solver, problem: Problem) -> Slices[Survey]:
    goal, key, trap, discards = problem.goal, Cards(), Cards(), Cards()
    scores: list[float] = []
    first_thoughts: list[bool] = []  # whether each was right, where something could go wrong
    resisted = set[Card]()
    if problem.has_discard:
        sure, natural = (yield from problem.sure_discards(solver)), natural_discards(problem)
        key = _first_of(natural, sure[::-1]) if sure else key
        discards = key or natural[0]
        if sure:
            scores.append(_luck(natural, problem.spellings, sure) * HORIZON)
            trap = next((three for three in natural if three not in sure), trap)
            first_thoughts.append(natural[0] in sure)
    now = start = problem.after_discard(discards)
    guaranteed = yield from solver.can(now, goal)
    while not now.has_won(goal) and not now.has_lost(goal):
        if not now.is_my_turn:
            now = now.play((yield from tempting_reply(solver, now, goal)))
            continue
        thoughts, runs, ahead = (
            natural_cards(now, goal),
            choices(now),
            min(now.tricks_left, HORIZON),
        )
        if not guaranteed:
            # With no way through, the work is to rule out each line that looks alive.
            scores.append(log2(len(runs)) * ahead)
            now = now.play(thoughts[0])
            continue
        winning = yield from solver.winning_cards(now, goal)
        key = winning if now is start and not key else key
        failing = Cards(thoughts).without(winning)
        # A card that they have learnt to hold back does not tempt them again.
        first, second = (winning[0] if card in resisted else card for card in thoughts)
        scores.append(_luck((first, second), [run[0] for run in runs], winning) * ahead)
        if scores[-1]:
            first_thoughts.append(first in winning)
        resisted.update(failing)
        if failing and not trap:
            trap = Cards(
                (*discards, *(card for _, card in now.public.plays_since(start.public)), failing[0])
            )
        now = now.play(_first_of(thoughts, winning))
    difficulty = round(float_sum(scores)) + problem.tricks_left
    line = Cards((*discards, *(card for _, card in now.public.plays_since(start.public))))
    decisions, surprises = sum(map(bool, scores)), first_thoughts.count(False)
    is_obvious = first_thoughts[:1] == [True]
    return Survey(guaranteed, key, trap, line, difficulty, decisions, surprises, is_obvious)


def _first_of(natural: Sequence[T], right: Sequence[T]) -> T:
    return next((move for move in natural if move in right), right[0])


def _luck(natural: Sequence[object], moves: Sequence[object], right: Collection[object]) -> float:
    blind = sum(move in right for move in moves) / len(moves)
    return -log2((3 * (natural[0] in right) + (natural[1] in right) + blind) / 5)
