"""Death Match Cribbage: see every hand but your own, and steal cards by signalling in binary."""

from sphinx_lessons.death_match.bots.base import Bot, play_out
from sphinx_lessons.death_match.bots.careful import Careful
from sphinx_lessons.death_match.bots.reckless import Reckless
from sphinx_lessons.death_match.bots.sharp import Sharp
from sphinx_lessons.death_match.odds import Odds, Route, count_odds, odds_for, winning_chance
from sphinx_lessons.death_match.rules.circle import Place, Steal
from sphinx_lessons.death_match.rules.game import Game
from sphinx_lessons.death_match.rules.sets import is_winning, wins_automatically
from sphinx_lessons.death_match.rules.table import Ending, Round, Stage
from sphinx_lessons.death_match.rules.view import View

__all__ = [
    "Bot",
    "Careful",
    "Ending",
    "Game",
    "Odds",
    "Place",
    "Reckless",
    "Round",
    "Route",
    "Sharp",
    "Stage",
    "Steal",
    "View",
    "count_odds",
    "is_winning",
    "odds_for",
    "play_out",
    "winning_chance",
    "wins_automatically",
]
