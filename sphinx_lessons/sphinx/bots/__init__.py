"""Players that are given only a view."""

from sphinx_lessons.sphinx.bots.base import Bot, play_out
from sphinx_lessons.sphinx.bots.expert import Expert
from sphinx_lessons.sphinx.bots.novice import Novice

__all__ = ["Bot", "Expert", "Novice", "play_out"]
