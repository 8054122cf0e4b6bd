"""Many deals at once, on numpy arrays of card masks."""

from sphinx_lessons.sphinx.simulation.playouts import Playouts
from sphinx_lessons.sphinx.simulation.random_tricks import random_play

__all__ = ["Playouts", "random_play"]
