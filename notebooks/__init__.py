"""The lessons, installed as `sphinx_lessons.notebooks`."""
