"""Telling when two problems are the same one in disguise."""

from sphinx_lessons.cards import Suit
from sphinx_lessons.sphinx.puzzles.problem import Problem


def shape_of(problem: Problem) -> tuple[object, ...]:
    """Equal where suits are swapped, or ranks are changed but keep their order."""
    start = problem.start
    places = dict.fromkeys(start.unseen, "?")
    places |= {card: str(seat) for seat, hand in enumerate(start.hands) for card in hand}
    places |= {card: "abc"[turn] for turn, card in enumerate(start.trick.cards)}

    def suit_shape(suit: Suit) -> tuple[bool, str, tuple[bool, ...]]:
        order = "".join(places[card] for card in sorted(places) if card.suit is suit)
        voids = tuple("?" in order and suit in shown for shown in start.voids)
        return suit is start.trump and bool(order), order, voids

    goal = problem.goal
    return goal.aim, goal.victim, problem.needed, start.leader, *sorted(map(suit_shape, Suit))
