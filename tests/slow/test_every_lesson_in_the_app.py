import pytest

from sphinx_lessons.hosting.shipped import course_files
from tests.browser.lesson_page import TABLET, check_lesson
from tests.hosting.launch import course_server, watch_for_outside_requests


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with course_server(tmp_path_factory.mktemp("home"), "--app") as server:
        yield server


@pytest.mark.parametrize("name", [name for name in course_files() if name.endswith(".ipynb")])
def test_it_runs(browser, app, name):
    with browser.new_context(**TABLET) as context:
        outside = watch_for_outside_requests(context, app.origin)
        page = context.new_page()
        page.goto(app.address.replace("start-here.ipynb", name), timeout=300_000)
        check_lesson(page)
        page.goto("about:blank")  # leaving the page stops its kernel
    assert not outside
