"""Cards of play as data: the printed one, a shorter one and a longer one."""

from typing import NamedTuple

import numpy as np

from sphinx_lessons.sphinx.simulation.masks import Ints
from training.tactics.sight import Sight
from training.tactics.vocabulary import Rule

LOWEST_CARD = Rule((), (), "lowest")


class RuleCard(NamedTuple):
    """The first rule that fits is followed. If none does, the lowest card is played."""

    leading: tuple[Rule, ...]
    following: tuple[Rule, ...]

    def cards(self, sight: Sight) -> Ints:
        chosen = LOWEST_CARD.cards(sight)
        for rule in reversed(self.following if sight.on_table else self.leading):
            offered = rule.cards(sight)
            chosen = np.where(offered < 0, chosen, offered)
        return chosen


DRAW_TRUMPS = Rule(("needing every trick",), (), "highest")
LOSE_EARLY = Rule(("a trump too many",), ("trump", "not top"), "highest")
LOSE_THE_LEAD = Rule(("top trumps enough",), (), "lowest")
DOUBTFUL_FIRST = Rule((), ("non-trump",), "highest of worst suit")
SHED = Rule(("top trumps enough",), ("loser",), "highest of worst suit")
UNBLOCK = Rule(("needing one",), ("winner",), "highest")
WIN_CHEAPLY = Rule((), ("winner",), "lowest")
KEEP_EXIT = Rule(("two tricks to spare",), ("non-trump", "below a king"), "highest")

PRINTED = RuleCard(
    (DRAW_TRUMPS, LOSE_EARLY, LOSE_THE_LEAD, DOUBTFUL_FIRST),
    (SHED, UNBLOCK, WIN_CHEAPLY, KEEP_EXIT),
)
SHORTER = RuleCard((LOSE_EARLY, LOSE_THE_LEAD, DOUBTFUL_FIRST), (SHED, WIN_CHEAPLY))
LONGER = RuleCard(
    (
        DRAW_TRUMPS,
        LOSE_EARLY._replace(tests=("a trump too many", "two tricks to spare")),
        LOSE_THE_LEAD._replace(order="most unseen above"),
        DOUBTFUL_FIRST,
    ),
    (
        SHED,
        UNBLOCK,
        WIN_CHEAPLY,
        Rule(("a top card too many",), ("top",), "lowest of longest suit"),
        KEEP_EXIT,
    ),
)
