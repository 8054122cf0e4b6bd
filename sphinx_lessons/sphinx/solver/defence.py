"""How the opponents play: to beat the goal if they can, and to set traps if they cannot."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from sphinx_lessons.cards import Card
from sphinx_lessons.errors import IllegalMoveError
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.solver.engine import Engine, OutOfEffort
from sphinx_lessons.sphinx.solver.goals import Goal
from sphinx_lessons.sphinx.solver.options import distinct_options, natural_order
from sphinx_lessons.sphinx.solver.situation import Situation

TRAP_EFFORT = 1000  # positions spent on looking for the most testing card
LINES_PER_CARD = 8


def reply(engine: Engine, situation: Situation, goal: Goal) -> Slices[Card]:
    """The card for the opponent whose turn it is."""
    if situation.is_over or situation.is_my_turn:
        raise IllegalMoveError("It is not an opponent's turn.")
    if (yield from engine.can(situation, goal)):
        return (yield from _most_testing(engine, situation, goal))
    *others, last = natural_order(situation, goal)
    for card in others:
        if not (yield from engine.can(situation.play(card), goal)):
            return card
    return last


def _most_testing(engine: Engine, situation: Situation, goal: Goal) -> Slices[Card]:
    """The card after which most of your choices go wrong, as far as a short look can tell."""
    options, stop = distinct_options(situation, goal), engine.nodes + TRAP_EFFORT
    choice, worst = options[0], 0.0
    if len(options) == 1:
        return choice
    lines = {card: _decisions(situation.play(card), goal) for card in options}
    with suppress(OutOfEffort):
        # One line from each card in turn, so that all get a look before the effort runs out.
        for card in options * LINES_PER_CARD:
            for decision in islice(lines[card], 1):
                if engine.nodes >= stop:
                    return choice
                danger = yield from _danger(engine, decision, goal, stop)
                if danger > worst:
                    choice, worst = card, danger
    return choice


def _decisions(situation: Situation, goal: Goal) -> Iterator[Situation]:
    """Your next turn after each lead that may come first, with the natural cards in between."""
    if situation.is_my_turn:
        yield situation
    elif situation.trick.cards:
        yield from _decisions(situation.play(natural_order(situation, goal)[0]), goal)
    elif not situation.is_over:
        for card in distinct_options(situation, goal):
            yield from _decisions(situation.play(card), goal)


def _danger(engine: Engine, situation: Situation, goal: Goal, stop: int) -> Slices[float]:
    """The share of your really different cards that lose, and more if the obvious one does."""
    options = distinct_options(situation, goal)
    losing = []
    for card in options:
        safe = len(options) == 1 or (yield from engine.can(situation.play(card), goal, stop=stop))
        losing.append(not safe)
    return sum(losing) / len(options) + losing[0] / 2
