"""The rule books and the puzzle seeds, installed as `sphinx_lessons.seeds`."""
