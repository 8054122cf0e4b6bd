"""Players that are given only a view."""

from sphinx_lessons.sphinx.bots.base import Bot, play_out
from sphinx_lessons.sphinx.bots.card_follower import CardFollower
from sphinx_lessons.sphinx.bots.expert import Expert
from sphinx_lessons.sphinx.bots.novice import Novice
from sphinx_lessons.sphinx.bots.random_bot import RandomBot
from sphinx_lessons.sphinx.bots.spoiler import Spoiler

__all__ = ["Bot", "CardFollower", "Expert", "Novice", "RandomBot", "Spoiler", "play_out"]
