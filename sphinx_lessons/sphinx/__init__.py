"""The game of Sphinx. The public names are listed in `__init__.pyi`."""

from sphinx_lessons.lazy import exports

__all__, __getattr__, __dir__ = exports(__name__)
