"""The moves that a player makes without thinking. A puzzle is a place where one of them fails."""

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.sphinx.explain.instinct import first_thoughts
from sphinx_lessons.sphinx.puzzles.problem import Problem
from sphinx_lessons.sphinx.solver.goals import Aim, Goal
from sphinx_lessons.sphinx.solver.situation import Situation


def wants_tricks(situation: Situation, goal: Goal) -> bool:
    more = situation.needed(goal)
    if goal.aim is Aim.STOP:
        return 2 * more >= situation.tricks_left
    return more > 0 and goal.aim is not Aim.AT_MOST


def choices(situation: Situation) -> tuple[Cards, ...]:
    """Your legal cards, in runs of touching ones that do the same job."""
    others = [*situation.rivals, *situation.trick.cards]
    runs: dict[object, list[Card]] = {}
    for card in situation.legal_cards:
        below = sum(other.suit is card.suit and other.rank < card.rank for other in others)
        runs.setdefault((card.suit, below), []).append(card)
    return tuple(map(Cards, runs.values()))


def natural_cards(situation: Situation, goal: Goal) -> tuple[Card, Card]:
    """A player's first thought and their second, which may be the same card."""
    hungry = wants_tricks(situation, goal)
    if goal.aim is Aim.STOP:  # a saboteur thinks of taking tricks and of giving them
        return _thoughts(situation, hungry)[0], _thoughts(situation, not hungry)[0]
    return _thoughts(situation, hungry)


def _thoughts(situation: Situation, hungry: bool) -> tuple[Card, Card]:
    return first_thoughts(situation.legal_cards, situation.trick, situation.rivals, hungry)


def natural_discards(problem: Problem) -> tuple[Cards, Cards]:
    """Shed high side cards and keep a trump for each trick; or else keep every trump you can."""
    trump, bid = problem.start.trump, problem.goal.tricks
    held = len(problem.hand.of(trump))

    def cost(three: Cards) -> int:
        return sum(card.rank * (1 if card.suit is trump and bid else -1) for card in three)

    spellings = problem.spellings
    return (
        min(spellings, key=lambda three: (abs(held - len(three.of(trump)) - bid), cost(three))),
        min(spellings, key=lambda three: (len(three.of(trump)), cost(three))),
    )
