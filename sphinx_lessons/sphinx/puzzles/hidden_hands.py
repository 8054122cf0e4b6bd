"""Dealing the hidden cards of a puzzle at random."""

from itertools import accumulate, product
from math import comb

from sphinx_lessons.cards import Cards
from sphinx_lessons.seeding import Dice
from sphinx_lessons.sphinx.solver.situation import Situation


def random_hands(start: Situation, dice: Dice) -> tuple[Cards, ...]:
    """All three hands, with each way to fill the hidden ones that fits the voids equally likely."""
    if start.is_open:
        return start.hands
    _, west, east = start.hand_sizes
    only_west, only_east, either = (
        dice.shuffled(
            card
            for card in start.unseen
            if tuple(card.suit not in out for out in start.voids[1:]) == holders
        )
        for holders in ((True, False), (False, True), (True, True))
    )
    # Each split is how many cards West and East hold of the suits that the other lacks.
    ways = {
        (w, e): comb(len(only_west), w)
        * comb(len(only_east), e)
        * comb(len(either), west - w + east - e)
        * comb(west - w + east - e, west - w)
        for w, e in product(range(west + 1), range(east + 1))
    }
    ticket = dice.below(sum(ways.values()))
    w, e = next(
        split for split, n in zip(ways, accumulate(ways.values()), strict=True) if ticket < n
    )
    return (
        start.hand,
        Cards(only_west[:w] + either[: west - w]),
        Cards(only_east[:e] + either[west - w :][: east - e]),
    )
