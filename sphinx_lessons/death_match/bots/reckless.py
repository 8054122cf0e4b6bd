"""A bot that grabs any card and declares on a hunch."""

from sphinx_lessons.death_match.bots.base import SeededBot
from sphinx_lessons.death_match.rules.sets import goals_met
from sphinx_lessons.death_match.rules.view import View

_HUNCH_PER_ROUND = 0.15


class Reckless(SeededBot):
    """Steals at random, and grows more likely to declare with every round."""

    def declares(self, view: View) -> bool:
        hunch = self._dice(view, "hunch").fraction() < _HUNCH_PER_ROUND * len(view.history)
        return hunch or bool(goals_met(view.known))

    def signal(self, view: View) -> int:
        return self._any_card(view)
