"""Value every card that South could have played, and find the rules that would gain most.

A card's value is South's score when the rules finish the deal after it.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

import numpy as np

from sphinx_lessons.sphinx.networks.deals_in_play import DealsInPlay
from sphinx_lessons.sphinx.simulation.masks import Flags, Floats, members
from training.tactics.cards import LOWEST_CARD, RuleCard
from training.tactics.sight import Sight
from training.tactics.table import Deals, final_scores, turns
from training.tactics.vocabulary import ORDERS, TESTS, Rule

_HEIGHTS = ("", "top", "not top", "below a king", "above a seven")


def _with_equals(values: Floats) -> Floats:
    for bit in range(1, 36):
        values[:, bit] = np.where(np.isnan(values[:, bit]), values[:, bit - 1], values[:, bit])
    return values


class Evidence:
    """South's leads, or its other turns, with the value of each card when `card` plays on."""

    def __init__(self, card: RuleCard, deals: Deals, *, leading: bool) -> None:
        self.deals, self.leading = len(deals.dealt), leading
        self.decisions: list[tuple[Sight, Floats]] = []
        for part in deals.parts():
            for now, rows, _ in turns(DealsInPlay.start(*part), card.cards):
                if len(rows) and leading != bool(now.batch.on_table):
                    tables = now.take(rows)
                    values = np.full((len(tables), 36), np.nan, dtype=np.float32)
                    which, tried = members(tables.distinct_cards())
                    values[which, tried] = final_scores(tables.take(which).play(tried), card.cards)
                    self.decisions.append((Sight(tables), _with_equals(values)))
        self._holds, self._worth = cache(self._where), cache(self._choice_values)

    def _where(self, test: str) -> Flags:
        return np.concatenate([TESTS[test](sight) for sight, _ in self.decisions])

    def _choice_values(self, choice: Rule) -> Floats:
        parts = []
        for sight, values in self.decisions:
            cards = choice.cards(sight)
            parts.append(np.where(cards < 0, np.nan, values[np.arange(len(cards)), cards]))
        return np.concatenate(parts)

    def points(self, rules: Sequence[Rule]) -> float:
        """Points a deal, from an arbitrary zero."""
        worth = self._worth(LOWEST_CARD)
        for rule in reversed(rules):
            its = self._worth(rule._replace(tests=()))
            fits = np.logical_and.reduce([~np.isnan(its), *map(self._holds, rule.tests)])
            worth = np.where(fits, its, worth)
        return float(worth.sum()) / self.deals

    def _new_rules(self) -> Iterator[Rule]:
        sorts = ("", "trump", "non-trump", *(() if self.leading else ("winner", "loser")))
        for test, sort, height, order in product(("", *TESTS), sorts, _HEIGHTS, ORDERS):
            yield Rule(tuple(filter(None, [test])), tuple(filter(None, (sort, height))), order)

    def suggestions(self, rules: Sequence[Rule]) -> list[tuple[float, int, Rule]]:
        """For each place in the list, the new rule that gains most for its words, and its gain."""
        now, found = self.points(rules), []
        for place in range(len(rules) + 1):
            gains = {
                new: self.points([*rules[:place], new, *rules[place:]]) - now
                for new in self._new_rules()
            }
            best, gain = max(gains.items(), key=lambda item: item[1] / item[0].words)
            found.append((gain, place, best))
        return found
