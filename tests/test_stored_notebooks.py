"""What the notebooks hold for a reader with no kernel."""

import json

from sphinx_lessons.hosting.pages import is_widget
from sphinx_lessons.hosting.shipped import course_files

NOTEBOOKS = {name: text for name, text in course_files().items() if name.endswith(".ipynb")}


def test_the_notebooks_take_under_12_mb():
    assert sum(map(len, NOTEBOOKS.values())) < 12_000_000


def test_every_widget_has_a_still():
    lacking = {
        name
        for name in NOTEBOOKS
        for cell in json.loads(NOTEBOOKS[name])["cells"]
        for output in cell.get("outputs", [])
        if is_widget(output) and "image/png" not in output["data"]
    }
    assert not lacking, "Run: python tools/refresh_notebooks.py --stills " + " ".join(
        f"notebooks/{name}" for name in sorted(lacking)
    )
