"""What the notebooks hold for a reader with no kernel."""

from sphinx_lessons.hosting.shipped import course_files

NOTEBOOKS = {name: text for name, text in course_files().items() if name.endswith(".ipynb")}


def test_the_notebooks_take_under_12_mb():
    assert sum(map(len, NOTEBOOKS.values())) < 12_000_000
