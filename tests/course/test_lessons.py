"""What must hold for every lesson, exercise and notebook in the course."""

import json
import re
from collections import Counter
from importlib.resources import files

import pytest

from sphinx_lessons import sphinx, widgets
from sphinx_lessons.course.lessons import LESSONS

NOTEBOOKS = {
    file.name: json.loads(file.read_text(encoding="utf-8"))
    for file in files("sphinx_lessons.notebooks").iterdir()
    if file.name.endswith(".ipynb")
}


def source(name, kind):
    cells = NOTEBOOKS[name]["cells"]
    return "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == kind)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_every_exercise_is_whole_and_is_in_its_notebook(lesson):
    code = source(f"{lesson.notebook}.ipynb", "code")
    assert lesson.title in source(f"{lesson.notebook}.ipynb", "markdown").splitlines()[0]
    ids = Counter()
    for name, exercises in lesson.exercise_sets.items():
        assert f'"{lesson.id}/{name}"' in code
        for exercise in exercises:
            ids[exercise.id] += 1
            assert exercise.id.startswith(f"{lesson.id}/")
            assert exercise.prompt and exercise.solution
            assert exercise.hints or exercise.kind == "guess", exercise.id
            assert exercise.check(exercise.answer).correct, exercise.id
    assert set(ids.values()) <= {1}


@pytest.mark.parametrize("name", sorted(NOTEBOOKS))
def test_a_notebook_is_stored_clean_and_its_links_lead_somewhere(name):
    assert "application/vnd.jupyter.widget" not in json.dumps(NOTEBOOKS[name])
    links = set(re.findall(r"\]\(([^)#]+)", source(name, "markdown")))
    assert links and links <= {*NOTEBOOKS, "rules/sphinx.md", "rules/death-match.md"}


@pytest.mark.parametrize("package", [sphinx, widgets])
def test_every_public_name_can_be_imported(package):
    assert all(getattr(package, name) is not None for name in dir(package))
    with pytest.raises(AttributeError, match="no attribute 'Missing'"):
        _ = package.Missing
