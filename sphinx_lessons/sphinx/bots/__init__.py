"""Players that are given only a view."""

from sphinx_lessons.sphinx.bots.base import Bot, play_out
from sphinx_lessons.sphinx.bots.novice import Novice

__all__ = ["Bot", "Novice", "play_out"]
