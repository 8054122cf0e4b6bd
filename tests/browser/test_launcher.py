"""The `sphinx-lessons` command, from its printed address to a working lesson."""

import json
import socket
import subprocess
from urllib.parse import urlsplit

import nbformat
import psutil
import pytest
from playwright.sync_api import expect

from tests.browser import mishaps
from tests.browser.lab import PATIENCE_MS
from tests.browser.lesson_page import (
    TABLET,
    binary_1_on_the_map,
    running_widgets,
    show_five_on_fingers,
)
from tests.hosting.launch import COMMAND, course_server, environment_at, watch_for_outside_requests


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    home = tmp_path_factory.mktemp("Zoë's home")
    # A user's own lax settings, which must not apply to the course.
    lax = {"ServerApp": {"ip": "127.0.0.2", "token": ""}, "IdentityProvider": {"token": ""}}
    (home / ".jupyter").mkdir()
    (home / ".jupyter/jupyter_server_config.json").write_text(json.dumps(lax))
    with course_server(home, "--app") as server:
        yield server


@pytest.fixture
def page(browser, app):
    with browser.new_context(**TABLET) as context:
        context.set_default_timeout(PATIENCE_MS)
        outside = watch_for_outside_requests(context, app.origin)
        yield context.new_page()
    assert not outside


def test_it_listens_on_loopback_and_wants_the_token(app, page):
    listening = [c.laddr for c in psutil.Process(app.pid).net_connections() if c.status == "LISTEN"]
    assert listening == [("127.0.0.1", urlsplit(app.address).port)]
    for path in ("course/start-here.ipynb", "course/rules/sphinx.md", "lab"):
        assert "/login" in page.request.get(f"{app.origin}/{path}").url
    assert page.request.get(f"{app.origin}/api/contents").status == 403


def test_a_learner_goes_from_the_map_to_a_lesson_and_back_without_code(app, page):
    page.add_init_script(mishaps.SAFARI_16_4 + mishaps.NO_BEFOREUNLOAD)  # an old iPad
    notebook = app.folder / "binary-1-five-fingers.ipynb"
    before = notebook.read_bytes()
    page.goto(app.address)
    assert "token" not in page.url
    running_widgets(page)
    assert page.get_by_role("link").count() <= 14, "the front page should stay simple"
    binary_1_on_the_map(page).get_by_role("link").tap()
    page.wait_for_url(f"**/{notebook.name}")
    assert len(running_widgets(page)) > 5
    assert "import" not in page.inner_text("main")
    show_five_on_fingers(page)
    page.get_by_role("link", name="Course map").tap()  # the map that they came through
    expect(binary_1_on_the_map(page)).to_have_attribute("data-state", "begun")
    assert notebook.read_bytes() == before

    page.get_by_text("More pages").tap()
    page.get_by_role("link", name="The binary track alone").tap()
    page.get_by_role("link", name="the end-of-unit test").tap()
    page.wait_for_url("**/binary-test.ipynb")
    page.get_by_role("link", name="Binary map").first.tap()
    page.get_by_role("link", name="the whole course").tap()
    page.get_by_role("link", name="Play together").tap()
    page.wait_for_url("**/play-together.ipynb")
    page.locator("a[href='rules/sphinx.md']").first.tap()
    expect(page.get_by_role("heading", name="The rules of Sphinx")).to_be_visible()
    assert len(psutil.Process(app.pid).children()) == 1, "one kernel should serve the whole visit"
    page.goto("about:blank")
    _, still_running = psutil.wait_procs(psutil.Process(app.pid).children(), PATIENCE_MS / 1000)
    assert not still_running, "leaving the course should stop its kernel"


def test_a_link_whose_hash_sign_was_escaped_opens(app, page):
    page.goto(app.address)
    lesson = f"{app.origin}/course/binary-1-five-fingers.ipynb"
    answer = page.request.get(f"{lesson}%23step-2", max_redirects=0)
    assert app.origin + answer.headers["location"] == f"{lesson}#step-2"


def test_an_error_in_an_edited_lesson_is_shown(app, page):
    cells = [nbformat.v4.new_code_cell(code) for code in ("print('</script>')", "1 / 0", "2")]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), app.folder / "mine.ipynb")
    page.goto(app.address.replace("start-here", "mine"))
    expect(page.locator("main")).to_contain_text("ZeroDivisionError")
    expect(page.locator("main")).to_contain_text("</script>")
    expect(page.get_by_role("status")).to_contain_text("stopped at an error")


@pytest.mark.long
def test_without_app_it_opens_jupyterlab_at_start_here(browser, tmp_path):
    with course_server(tmp_path) as server, browser.new_context() as context:
        outside = watch_for_outside_requests(context, server.origin)
        page, asked = context.new_page(), []
        page.set_default_timeout(PATIENCE_MS)
        page.on("request", lambda request: asked.append(request.url))
        page.goto(server.address)
        page.get_by_role("heading", name="Start here").wait_for()
        page.get_by_text("| Idle").wait_for()
        expect(page.locator(".jp-toast-message, .jp-Dialog")).to_have_count(0)
    assert str(server.folder) in server.printed
    assert not outside
    # The server would pass each of these on to the internet.
    assert not [
        url for url in asked if url.split("?")[0].endswith(("news", "update", "extensions"))
    ]


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        words = [*COMMAND, "--no-browser", f"--port={port}"]
        done = subprocess.run(words, env=environment_at(tmp_path), capture_output=True, text=True)
    assert done.returncode
    assert f"port {port} is not available" in done.stderr
