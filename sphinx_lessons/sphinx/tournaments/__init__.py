"""Bots against each other, in every seat of the same deals."""

from sphinx_lessons.sphinx.tournaments.contest import tournament
from sphinx_lessons.sphinx.tournaments.standings import Estimate, Standings
from sphinx_lessons.sphinx.tournaments.umpire import BotError

__all__ = ["BotError", "Estimate", "Standings", "tournament"]
