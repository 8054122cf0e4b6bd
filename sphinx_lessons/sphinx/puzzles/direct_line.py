"""A saboteur's line, turned so that its key puts the victim to the test at once."""

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.explain.findings import possible_winners
from sphinx_lessons.sphinx.puzzles.difficulty import Survey, survey
from sphinx_lessons.sphinx.puzzles.idea import after_moves
from sphinx_lessons.sphinx.puzzles.instinct import choices
from sphinx_lessons.sphinx.puzzles.problem import Problem
from sphinx_lessons.sphinx.solving import Solver


def direct_line(solver: Solver, problem: Problem, found: Survey) -> Slices[Cards]:
    """The surveyed line, unless its key only waits and another that works does not."""
    goal, at = problem.goal, len(found.trap) - 1
    if goal.victim is None or not found.trap:
        return found.line
    now = after_moves(problem, Cards(found.line[:at]))

    def directness(card: Card) -> tuple[bool, bool]:
        winners = possible_winners(now, card)
        return winners == {goal.victim}, goal.victim in winners

    for card in sorted((run[0] for run in choices(now)), key=directness, reverse=True):
        after = now.play(card)
        if directness(card) > directness(found.line[at]) and (yield from solver.can(after, goal)):
            is_over = after.has_won(goal)
            rest = () if is_over else (yield from survey(solver, Problem(after, goal))).line
            return Cards((*found.line[:at], card, *rest))
    return found.line
