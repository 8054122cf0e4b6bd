"""What 0.2.0 wrote for a teacher and a pupil. `written.json` has what it made of each thing."""

import json
import shutil
from pathlib import Path

import pytest

from sphinx_lessons import widgets
from sphinx_lessons.course import progress
from sphinx_lessons.links import read_link
from sphinx_lessons.names import name_key
from sphinx_lessons.teaching.pasted_codes import read_codes
from sphinx_lessons.teaching.set_work import Work
from tests.clicks import click, scene

STORED = Path(__file__).parent / "0.2.0" / "teaching"
WRITTEN = json.loads((STORED / "written.json").read_text(encoding="utf-8"))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The teacher has set two papers and collected codes. Zoë is part way through three papers."""
    shutil.copytree(STORED / "sphinx-progress", tmp_path / "sphinx-progress")
    monkeypatch.setenv("SPHINX_LESSONS_DIR", str(tmp_path))


@pytest.mark.parametrize("around", ["{}", "09:15\t{}\t7B"])
def test_each_code_is_read(around):
    for each in WRITTEN["codes"]:
        (code,), slip = read_codes(around.format(each["line"]))
        marks = "".join(str(int(mark)) for mark in code.marks)
        assert name_key(code.name) == name_key(each["name"])
        assert (code.paper_id, marks) == (each["paper"], each["marks"])
        assert (code.mistake.id, slip) == ("backwards", "")


@pytest.mark.parametrize("written", WRITTEN["links"], ids=lambda each: each["title"])
def test_a_link_opens_the_same_paper(written):
    paper = Work.read(read_link(written["link"]).text).paper
    assert (paper.id, paper.title) == (written["paper"], written["title"])
    asked = paper.questions("zoë")
    assert [[each.prompt, str(each.answer)] for each in asked] == written["questions"]


def test_the_teacher_has_the_same_report_and_the_same_links(folder):
    shown = scene(widgets.ClassReport())
    assert shown["headings"] == WRITTEN["report"]["headings"]
    rows = {row["name"]: [cell[0] for cell in row["cells"]] for row in shown["rows"]}
    assert rows == WRITTEN["report"]["rows"]
    desk = widgets.SetWork()
    for each in WRITTEN["links"]:
        click(desk, "reopen", each["paper"])
        assert desk.share(page="https://example.org/course/set-work/") == each["link"]


@pytest.mark.parametrize(
    ("paper", "score"),
    [(widgets.ExitQuiz, (5, 6)), (widgets.UnitTest, (25, 26)), (widgets.Homework, (4, 5))],
)
def test_a_sitting_carries_on_at_the_third_question(folder, paper, score):
    progress.switch_to(progress.learner_called("Zoë").id)
    sitting = paper()
    assert scene(sitting)["quiz"]["number"] == 3
    for _ in range(len(sitting.result.marks) - sitting.result.answered):
        assert sitting.answer(sitting.exercise.answer)
        if paper is not widgets.UnitTest:
            sitting.next_exercise()
    assert (scene(sitting)["card"]["score"], scene(sitting)["card"]["outOf"]) == score
