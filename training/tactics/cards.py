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
LOSE_EARLY = Rule(("a trump too many",), ("trump",), "lowest")
LOSE_THE_LEAD = Rule(("top trumps enough",), (), "lowest")
TAKE_IT_NOW = Rule(("not holding trumps",), ("top",), "lowest")
MAKE_VOID = Rule((), ("non-trump",), "highest of shortest suit")
SHED = Rule(("top trumps enough",), ("loser",), "highest")
WIN_CHEAPLY = Rule((), ("winner",), "lowest")
KEEP_EXIT = Rule((), ("non-trump", "below a king"), "highest")

PRINTED = RuleCard(
    (DRAW_TRUMPS, LOSE_EARLY, LOSE_THE_LEAD, TAKE_IT_NOW, MAKE_VOID), (SHED, WIN_CHEAPLY, KEEP_EXIT)
)
SHORTER = RuleCard(
    (LOSE_EARLY, LOSE_THE_LEAD, Rule((), ("non-trump",), "highest")), (SHED, WIN_CHEAPLY, KEEP_EXIT)
)
LONGER = RuleCard(
    (
        DRAW_TRUMPS,
        LOSE_EARLY,
        LOSE_THE_LEAD._replace(order="most unseen above"),
        TAKE_IT_NOW,
        MAKE_VOID._replace(kinds=("non-trump", "above a seven")),
    ),
    (
        SHED._replace(order="highest of shortest suit"),
        Rule(("needing one",), ("winner",), "highest"),
        WIN_CHEAPLY,
        KEEP_EXIT._replace(tests=("two tricks to spare",)),
    ),
)
