"""The site fetches an archive when it is first imported, so Binary 1 must import few."""

import json
import subprocess
import sys

from sphinx_lessons.hosting.pages import lesson_page
from sphinx_lessons.hosting.shipped import course_files
from sphinx_lessons.hosting.site.libraries import HEAVY_PACKAGES

LESSON = "binary-1-five-fingers.ipynb"


def test_binary_1_imports_no_numpy_and_no_heavy_part_but_its_own():
    page = lesson_page(LESSON, json.loads(course_files()[LESSON])["cells"], as_shipped=True)
    code = "\n".join([*page.code, "import sys", "print(*sys.modules)"])
    imported = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert {HEAVY_PACKAGES[name] for name in imported & HEAVY_PACKAGES.keys()} == {"binary"}
    assert "numpy" not in imported
