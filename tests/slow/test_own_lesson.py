"""The lesson in docs/own-lesson.md, with nothing but a wheel in an empty environment."""

import csv
import json
import re
import shutil
import subprocess
import sys
import venv

import nbformat
import pytest
from playwright.sync_api import expect

from sphinx_lessons.errors import InputError
from sphinx_lessons.hosting.site import own_lessons
from tests.browser.lesson_page import TABLET, running_widgets, tap, widget_saying
from tests.hosting.launch import course_server, environment_at, watch_for_outside_requests
from tests.hosting.static_host import Host, serving
from tests.slow.test_install import ROOT, clone, run

__all__ = ["clone"]

DOCS = (ROOT / "docs/own-lesson.md").read_text(encoding="utf-8")
CELLS = re.findall(r"(?s)```python\n(.*?)```", DOCS)


def write_notebook(folder, code, text="# Counting in eights"):
    """It has never been run."""
    cells = [nbformat.v4.new_markdown_cell(text), *map(nbformat.v4.new_code_cell, code)]
    folder.mkdir(exist_ok=True)
    nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / "Counting in 8s.ipynb")


def stop_on_the_map(page):
    return page.get_by_role("group", name="Extra lessons").get_by_role("link")


def type_answer(question, answer):
    question.get_by_label("Your answer").fill(answer)
    tap(question, "Check")


def do_the_lesson(page, export_to):
    """From the map and back to it, with one named mistake and one exercise left."""
    expect(stop_on_the_map(page)).to_contain_text("Counting in eights 10 min", timeout=300_000)
    stop_on_the_map(page).tap()
    expect(page.get_by_role("heading", name="Counting in eights")).to_be_visible()
    type_answer(widget_saying(page, "How many digits"), "eight")
    question = widget_saying(page, "what comes after 17?")
    type_answer(question, "18")
    expect(question).to_contain_text("Base eight has no digit 8.")
    tap(question, "Hint")
    expect(question).to_contain_text("What comes after 7?")
    type_answer(question, "20")
    expect(question).to_contain_text("one is carried")
    page.get_by_role("link", name="Course map").tap()
    expect(stop_on_the_map(page)).to_contain_text("2 of 3", timeout=300_000)
    with page.expect_download() as download:
        running_widgets(page)[0].get_by_role("button", name=re.compile("^Export")).tap()
    download.value.save_as(export_to)


def test_a_lesson_from_the_docs_reaches_the_map_the_report_and_a_site(browser, clone, tmp_path):
    run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", clone, cwd=tmp_path)
    shutil.rmtree(clone)
    venv.create(tmp_path / "empty", with_pip=True)
    python, command = tmp_path / "empty/bin/python", tmp_path / "empty/bin/sphinx-lessons"
    wheel = next(tmp_path.glob("*.whl"))
    run(python, "-m", "pip", "install", "-q", "--no-compile", f"{wheel}[site]", cwd=tmp_path)
    write_notebook(tmp_path / "sphinx-course", CELLS)
    handed_in = tmp_path / "handed-in"

    with (
        course_server(tmp_path, "--app", command=[command]) as server,
        browser.new_context(**TABLET) as context,
    ):
        context.set_default_timeout(300_000)
        page = context.new_page()
        page.goto(server.address)
        do_the_lesson(page, handed_in / "from the app.json")

    build = [command, "site", "public", "--lessons", "sphinx-course"]
    assert "sphinx-lessons site public --lessons ~/sphinx-course" in DOCS
    subprocess.run(build, cwd=tmp_path, check=True)
    with serving(Host(str(tmp_path / "public"))) as site, browser.new_context(**TABLET) as context:
        context.set_default_timeout(300_000)
        outside = watch_for_outside_requests(context, site.origin)
        page = context.new_page()
        page.goto(site.url)
        do_the_lesson(page, handed_in / "from the site.json")
    assert not outside and (tmp_path / "public/counting-in-8s/index.html").is_file()

    shutil.rmtree(tmp_path / "sphinx-course")
    report = [command, "report", handed_in, "--out", "reports"]
    subprocess.run(report, cwd=tmp_path, env=environment_at(tmp_path), check=True)
    with (tmp_path / "reports/class-report.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert [row["Counting in eights (of 3)"] for row in rows] == ["2", "2"]
    assert [row["Mistake: Counting in tens"] for row in rows] == ["1", "1"]


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("1 / 0", "stops at an error: ZeroDivisionError"),
        ("%pwd", 'has "%pwd", which only a notebook can run'),
        ("import psutil\nwidgets.FingerSignals(psutil.cpu_count() % 2)", "needs psutil"),
    ],
)
def test_a_lesson_that_would_fail_on_the_site_is_refused(tmp_path, cell, cause):
    write_notebook(tmp_path, [*CELLS, cell])
    with pytest.raises(InputError, match=cause):
        own_lessons.prepare([tmp_path], taken=[])


def test_other_output_is_made_in_the_build_and_links_follow_the_new_names(tmp_path):
    table = "import pandas\npandas.DataFrame({'eights': [10, 20]})"
    write_notebook(tmp_path, [*CELLS, table], "[On](Part%202.ipynb#top) [Map](start-here.ipynb)")
    (lesson,) = own_lessons.prepare([tmp_path], taken=[]).values()
    text, *_, last = json.loads(lesson.notebook)["cells"]
    assert text["source"] == "[On](part-2.ipynb#top) [Map](start-here.ipynb)"
    assert "<table" in last["outputs"][0]["data"]["text/html"]
    assert not (tmp_path / "sphinx-progress").exists()
