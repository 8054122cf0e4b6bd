"""The teacher's kit: the exit quiz, the class report and the printables."""

from sphinx_lessons.lazy import exports

__all__, __getattr__, __dir__ = exports(__name__)
