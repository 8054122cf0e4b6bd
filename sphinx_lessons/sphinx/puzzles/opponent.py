"""The puzzle's opponents: they punish a wrong card, and tempt a player who has yet to play one."""

from contextlib import suppress

from sphinx_lessons.cards import Card
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.puzzles.instinct import natural_cards
from sphinx_lessons.sphinx.solver.engine import OutOfEffort
from sphinx_lessons.sphinx.solver.goals import Goal
from sphinx_lessons.sphinx.solver.options import distinct_options, natural_order
from sphinx_lessons.sphinx.solver.situation import Situation
from sphinx_lessons.sphinx.solving import Solver

TEMPTING_EFFORT = 1_500  # positions


def tempting_reply(solver: Solver, now: Situation, goal: Goal) -> Slices[Card]:
    """A card after which your instinct is wrong; if there is none, the solver's own choice."""
    choice, worst = None, 0
    if (yield from solver.can(now, goal)):
        stop = solver.nodes + TEMPTING_EFFORT
        with suppress(OutOfEffort):
            for card in distinct_options(now, goal):
                lure = yield from _lure(solver, now.play(card), goal, stop)
                if lure > worst:
                    choice, worst = card, lure
    return choice or (yield from solver.reply(now, goal))


def _lure(solver: Solver, now: Situation, goal: Goal, stop: int) -> Slices[int]:
    """At your turn in this trick: 2 if your first thought loses, and 1 more if your second does."""
    lure = 0
    if now.is_my_turn:
        for weight, card in zip((2, 1), natural_cards(now, goal), strict=True):
            lure += weight * (not (yield from solver.can(now.play(card), goal, stop=stop)))
    elif now.trick.cards:
        # The partner may follow or show out, and overtake or not: one card of each kind will do.
        kinds: dict[tuple[bool, bool], Card] = {}
        for card in natural_order(now, goal):
            kinds.setdefault((card.suit is now.trick.led, now.trick.would_lead(card)), card)
        for card in kinds.values():
            lure = max(lure, (yield from _lure(solver, now.play(card), goal, stop)))
    return lure
