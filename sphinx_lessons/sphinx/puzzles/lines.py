"""Many plays of one position, in which the side that the solver favours never slips."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from sphinx_lessons.cards import Card
from sphinx_lessons.seeding import Dice
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.explain.findings import possible_winners
from sphinx_lessons.sphinx.puzzles.instinct import choices, natural_cards
from sphinx_lessons.sphinx.rules.pack import TRICKS
from sphinx_lessons.sphinx.rules.trick import Trick
from sphinx_lessons.sphinx.solver.goals import Aim, Goal
from sphinx_lessons.sphinx.solver.options import distinct_options
from sphinx_lessons.sphinx.solver.situation import Situation
from sphinx_lessons.sphinx.solving import Solver

LINES = 12


@dataclass(frozen=True)
class Line:
    """The play from `start` to the last trick."""

    start: Situation
    end: Situation

    @cached_property
    def tricks(self) -> tuple[Trick, ...]:
        return self.end.history[len(self.start.history) :]

    @cached_property
    def seats(self) -> dict[Card, int]:
        """Who played each card, in the order of play."""
        return {card: seat for trick in self.tricks for seat, card in trick.plays}

    @property
    def first_move(self) -> Card:
        return self.tricks[0].cards[len(self.start.trick.cards)]

    @cached_property
    def turns(self) -> dict[Card, int]:
        """The place in `tricks` of each card played."""
        return {card: at for at, trick in enumerate(self.tricks) for card in trick.cards}

    def trick_of(self, card: Card) -> Trick:
        return self.tricks[self.turns[card]]

    def wins_first(self, card: Card) -> bool:
        """Whether it is the first of your cards to win."""
        firsts = (trick.winning_card for trick in self.tricks if trick.winner == self.start.seat)
        return next(firsts, None) == card

    def wins(self, card: Card) -> bool:
        return card in self.turns and self.trick_of(card).winning_card == card


def side_lost(solver: Solver, lost: Situation, goal: Goal) -> Slices[Goal]:
    """Half of an exact goal, if even that is out of reach: "at most" or "at least"."""
    for aim in (Aim.AT_MOST, Aim.AT_LEAST) if goal.aim is Aim.EXACTLY else ():
        if not (yield from solver.can(lost, replace(goal, aim=aim))):
            return replace(goal, aim=aim)
    return goal


def side_won(solver: Solver, won: Situation, goal: Goal) -> Slices[Goal]:
    """A saboteur's goal as "at most" or "at least" for the victim, if either can be forced."""
    for aim, step in ((Aim.AT_MOST, -1), (Aim.AT_LEAST, 1)) if goal.aim is Aim.STOP else ():
        if 0 <= goal.tricks + step <= TRICKS:
            side = replace(goal, aim=aim, tricks=goal.tricks + step)
            if (yield from solver.can(won, side)):
                return side
    return goal


def defeats(
    solver: Solver, start: Situation, lost: Situation, goal: Goal, plan: Sequence[Card]
) -> Slices[list[Line]]:
    """Your tries to recover, each beaten. The first follows `plan` where it can."""
    lines, dice = [], Dice(0, "defeats")
    for number in range(LINES):
        now = lost
        while not now.is_over:
            if now.is_my_turn:
                tries = [run[0] for run in dice.shuffled(choices(now))]
                planned = [card for card in plan if card in now.legal_cards]
                firsts = (planned, natural_cards(now, goal), planned[:1] * dice.below(2))
                tries = [*firsts[min(number, 2)], *tries]
                tries = _ducks(now, tries, goal) or tries
                card = _tidied(now, (yield from _first(solver, now, tries, _moved(goal, -1), True)))
            else:
                tries = distinct_options(now, goal)
                if now.must_duck(goal) and now.trick.has_played(now.seat):  # the quickest way
                    tries = [*(c for c in tries if now.seat in possible_winners(now, c)), *tries]
                card = yield from _first(solver, now, tries, goal, False)
            now = now.play(card)
        lines.append(Line(start, now))
    return lines


def successes(
    solver: Solver, start: Situation, won: Situation, goal: Goal, side: Goal, beaten: Sequence[Line]
) -> Slices[list[Line]]:
    """Their defences, each overcome. Every second one copies a defence from `beaten`.

    They give away no trick on the `side` of the goal that is in doubt.
    """
    lines, dice = [], Dice(0, "successes")
    for number in range(LINES):
        now, copied = won, () if number % 2 else beaten[number // 2].seats
        while not now.is_over:
            tries = distinct_options(now, goal)
            if now.is_my_turn:
                tries = [*natural_cards(now, goal), *tries]
                card = _tidied(now, (yield from _first(solver, now, tries, goal, True)))
            else:
                tries = [*(c for c in copied if c in now.legal_cards), *dice.shuffled(tries)]
                card = yield from _first(solver, now, tries, _moved(side, 1), False)
            now = now.play(card)
        lines.append(Line(start, now))
    return lines


def _ducks(now: Situation, tries: Sequence[Card], goal: Goal) -> list[Card]:
    """With no trick wanted, nobody wins one that they could lose, even if all is lost."""
    must_duck = now.must_duck(goal) and goal.victim is None
    return [card for card in tries if must_duck and now.seat not in possible_winners(now, card)]


def _moved(goal: Goal, harder: int) -> Goal:
    """A one-sided goal, so many tricks harder."""
    step = {Aim.AT_MOST: -harder, Aim.AT_LEAST: harder}.get(goal.aim, 0)
    return replace(goal, tricks=min(max(goal.tricks + step, 0), TRICKS))


def _first(
    solver: Solver, now: Situation, tries: Iterable[Card], goal: Goal, is_sure: bool
) -> Slices[Card]:
    """The first card after which the goal is sure, or is not; failing that, the very first."""
    cards = list(dict.fromkeys(tries))
    for card in cards if cards[1:] else ():
        if (yield from solver.can(now.play(card), goal)) == is_sure:
            return card
    return cards[0]


def _tidied(now: Situation, card: Card) -> Card:
    """Of equal cards, the highest to win and the lowest to lose, so that lines can be compared."""
    run = next(run for run in choices(now) if card in run)
    return run[-1] if run[1:] and possible_winners(now, card) == {now.seat} else run[0]
