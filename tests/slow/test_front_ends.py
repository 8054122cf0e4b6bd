"""The three core widgets in Notebook 7 and in marimo. `.ci/full front-ends` installs both."""

import contextlib
import secrets
import socket
import subprocess
import sys
import time

import nbformat
from playwright.sync_api import expect

from tests.browser.lab import PATIENCE_MS, WIDE
from tests.hosting.launch import environment_at, free_port

SHOWN = ("BidPicker()", "TrickViewer()", "FingerSignals()", "SaveProgress()")


@contextlib.contextmanager
def front_end(browser, home, address, *command):
    """Gives a page at the server that `command` starts, and fails if a widget's script does."""
    port, errors = free_port(), []
    words = [sys.executable, "-m", *command, f"--port={port}"]
    environment = environment_at(home) | {"MARIMO_SKIP_UPDATE_CHECK": "1"}
    with subprocess.Popen(words, cwd=home, env=environment) as server:
        try:
            deadline = time.monotonic() + PATIENCE_MS / 1000
            while True:
                with socket.socket() as caller:
                    if not caller.connect_ex(("127.0.0.1", port)):
                        break
                assert server.poll() is None and time.monotonic() < deadline
                time.sleep(0.2)
            with browser.new_context(viewport=WIDE) as context:
                origin = f"http://127.0.0.1:{port}/"
                context.route(lambda url: not url.startswith(origin), lambda route: route.abort())
                page = context.new_page()
                page.set_default_timeout(PATIENCE_MS)
                page.on("pageerror", lambda error: errors.append(error.stack or error.message))
                page.goto(origin + address)
                yield page, errors
        finally:
            server.terminate()


def play(page):
    picker, viewer, hand, saver = (page.locator(".sl").nth(at) for at in range(len(SHOWN)))
    picker.get_by_role("button", name="king of clubs").click()
    expect(picker.get_by_role("status").first).to_have_text("So far 3")
    picker.get_by_role("button", name="ace of spades").focus()
    page.keyboard.press("Enter")
    expect(picker.get_by_role("status").first).to_have_text("So far 4")

    before = int(viewer.get_by_role("slider").input_value())
    viewer.get_by_role("button", name="Next card").click()
    expect(viewer.get_by_role("slider")).to_have_value(str(before + 1))

    for finger in ("thumb", "index finger"):
        hand.get_by_role("checkbox", name=finger, exact=True).click()
    expect(hand).to_contain_text("2 + 1 = 3")
    assert all(each.bounding_box()["width"] >= 500 for each in (picker, viewer, hand))

    page.evaluate("addEventListener('click', ({target}) => (window.saved ??= target.download))")
    with page.expect_download() as download:
        saver.get_by_role("button", name="Export").click()
    assert page.evaluate("saved") == download.value.suggested_filename  # from within the document


def test_notebook_7(browser, tmp_path):
    sources = ["from sphinx_lessons import widgets", *(f"widgets.{each}" for each in SHOWN)]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(it) for it in sources])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, tmp_path / "play.ipynb")
    token = secrets.token_hex(16)
    command = ("notebook", "--no-browser", "--allow-root", "--ip=127.0.0.1")
    command += (f"--IdentityProvider.token={token}", "--expose-app-in-browser")
    address = f"notebooks/play.ipynb?token={token}"
    with front_end(browser, tmp_path, address, *command) as (page, errors):
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        page.wait_for_function(f"{kernel}?.status === 'idle'")
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells').then(() => {})")
        play(page)
    assert not [error for error in errors if "blob:" in error]


def test_marimo(browser, tmp_path):
    cells = (
        f"@app.cell\ndef _():\n    from sphinx_lessons import widgets as _w\n    _w.{each}\n"
        for each in SHOWN
    )
    (tmp_path / "play.py").write_text("import marimo\napp = marimo.App()\n" + "\n".join(cells))
    token = secrets.token_hex(16)
    command = ("marimo", "run", "play.py", "--headless", "--host=127.0.0.1")
    command += ("--token", f"--token-password={token}")
    with front_end(browser, tmp_path, f"?access_token={token}", *command) as (page, errors):
        play(page)
    assert not errors
