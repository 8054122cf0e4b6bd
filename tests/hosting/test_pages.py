import json
import re

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

from sphinx_lessons.course.lessons import LESSONS
from sphinx_lessons.hosting.pages import TEMPLATES, WAITING, lesson_page
from sphinx_lessons.hosting.shipped import course_files

CELLS = [
    new_markdown_cell("# Opening"),
    new_markdown_cell("Press Shift+Enter", metadata={"tags": ["notebook"]}),
    new_code_cell("first()", outputs=[new_output("stream", text="1 < 2")]),
    new_markdown_cell("## Optional part", metadata={"tags": ["python"]}),
    new_code_cell("optional()", metadata={"tags": ["python"]}),
    new_code_cell(""),
]
NOTEBOOKS = {name: data for name, data in course_files().items() if name.endswith(".ipynb")}


def html_of(page):
    template = TEMPLATES.get_template("page.html.jinja")
    return template.render(page=page, home="home", notebook_view="lab", script="")


def test_a_page_has_the_text_and_saved_outputs_but_no_code():
    page = lesson_page("sphinx-01-bidding.ipynb", CELLS, as_shipped=False)
    html = html_of(page)
    assert page.code == ["first()"]
    assert "<title>Bidding with three cards" in html
    assert "Opening</h1>" in html
    assert "<pre>1 &lt; 2</pre>" in html
    assert html.count("Try it in Python") == 1
    shown = html.partition("</main>")[0]
    assert not re.search(
        r"first\(\)|Optional part|Shift\+Enter|open it in the notebook view", shown
    )


def test_a_programming_lesson_shows_its_code_and_asks_for_the_notebook_view():
    page = lesson_page("sphinx-10-your-own-bot.ipynb", CELLS, as_shipped=False)
    assert page.code == ["first()", "optional()"]
    assert re.search(r"(?s)open it in the notebook view.*first\(\).*optional\(\)", html_of(page))


def test_a_shipped_lesson_runs_only_its_widgets_and_what_they_may_depend_on():
    def cell(code, text):
        return new_code_cell(code, outputs=[new_output("display_data", {"text/plain": text})])

    needed = [
        new_code_cell("import charts"),
        cell("table = new_table()\ntable", "<SphinxTable: a match>"),
        cell("table.play('AS')", "Played"),
        cell("charts.explorer()", "<TrickViewer: trick 1>"),
    ]
    page = lesson_page("any.ipynb", [*needed, cell("charts.slow()", "A chart")], as_shipped=True)
    assert page.code == [needed[1].source, "table.play('AS')", "import charts\ncharts.explorer()"]
    assert "A chart" in html_of(page)
    assert "SphinxTable" not in html_of(page)


def test_a_file_name_stays_text():
    untitled = lesson_page("<b>mine.ipynb", CELLS[1:], as_shipped=False)
    assert "<title>&lt;b&gt;mine" in html_of(untitled)


def test_a_page_with_no_text_has_its_title_in_the_masthead():
    heading = {**CELLS[0], "source": "# <b>Play\n\nRun me.", "metadata": {"tags": ["notebook"]}}
    html = html_of(lesson_page("mine.ipynb", [heading, CELLS[1]], as_shipped=False))
    assert "<h1>&lt;b&gt;Play</h1>" in html.partition("</header>")[0]
    assert "Run me" not in html


def test_every_lesson_has_its_notebook():
    assert set(NOTEBOOKS) >= {f"{lesson.notebook}.ipynb" for lesson in LESSONS}


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_lesson_links_only_to_files_that_learners_have(name):
    page = lesson_page(name, json.loads(NOTEBOOKS[name])["cells"], as_shipped=True)
    html = "".join(block.html for block in page.blocks)
    assert set(re.findall(r'<a href="(?!https://)([^"#]+)', html)) <= set(course_files())
    assert not re.search(r'src="http', html)


def test_a_link_to_a_heading_has_somewhere_to_go():
    cells = json.loads(course_files()["for-teachers.ipynb"])["cells"]
    html = html_of(lesson_page("for-teachers.ipynb", cells, as_shipped=True))
    targets = re.findall(r'href="#([^"]+)"', html)
    assert len(targets) == 5 and all(f'id="{each}"' in html for each in targets)


def test_a_widgets_still_is_no_part_of_its_page():
    still = {"text/plain": "<BitToy: slide>", "image/png": "iVBORw0KGgo="}
    cell = {"cell_type": "code", "metadata": {}, "source": "BitToy()", "outputs": [{"data": still}]}
    (block,) = lesson_page("mine.ipynb", [cell], as_shipped=True).blocks
    assert (block.kind, block.html) == ("output", WAITING)
