"""A real JupyterLab on loopback, and the notebooks opened in it."""

import ast
import contextlib
import itertools
import json
import os
import re
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
from importlib.resources import files
from pathlib import Path

import nbformat
from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 90_000
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
WIDE = {"width": 1100, "height": 1300}
NARROW = {"width": 360, "height": 1500}
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
SETTINGS = {
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false"},
    "@jupyterlab/notebook-extension/tracker": {"windowingMode": "none"},
    "@jupyterlab/docmanager-extension/plugin": {"autosave": False},
}

expect.set_options(timeout=30_000)


@contextlib.contextmanager
def chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    installed = next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=installed, args=["--disable-gpu"])


@contextlib.contextmanager
def jupyterlab(browser):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        home, token = Path(temporary), secrets.token_hex(16)
        (home / "work").mkdir()
        for plugin, values in SETTINGS.items():
            path = home / "config/lab/user-settings" / f"{plugin}.jupyterlab-settings"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(values))
        places = {name: str(home / name.lower()) for name in ("CONFIG", "DATA", "RUNTIME")}
        environment = os.environ | {f"JUPYTER_{name}_DIR": path for name, path in places.items()}
        environment |= {"JUPYTER_TOKEN": token, "IPYTHONDIR": str(home / "ipython")}
        environment.pop("SPHINX_LESSONS_DIR", None)
        command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"]
        command += ["--ip=127.0.0.1", "--port=0", "--expose-app-in-browser"]
        command += ["--LabApp.extension_manager=readonly"]
        with (home / "log").open("w") as log:
            server = subprocess.Popen(
                command, cwd=home / "work", env=environment, stdout=log, stderr=log
            )
        try:
            with browser.new_context(viewport=WIDE, has_touch=True) as context:
                address = f"http://127.0.0.1:{_port(server, home)}"
                yield Lab(context.new_page(), address, token, home / "work")
        finally:
            server.terminate()
            server.wait()


def _port(server, home):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while server.poll() is None and time.monotonic() < deadline:
        if address := re.search(r"http://127\.0\.0\.1:([1-9]\d*)/", (home / "log").read_text()):
            return address[1]
        time.sleep(0.1)
    raise RuntimeError(f"JupyterLab did not start:\n{(home / 'log').read_text()}")


class Lab:
    """One page, with one notebook at a time, each in a new folder with a new kernel."""

    def __init__(self, page, address, token, folder):
        self.page, self.folder = page, folder
        self.received = []  # every message from the kernel, as text
        self.page_errors = []
        self._numbers = itertools.count()
        self._sources = None
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.page_errors.append(error.stack or error.message))
        page.on("websocket", lambda socket: socket.on("framereceived", self._keep))
        page.goto(f"{address}/lab?token={token}")
        page.wait_for_function("window.jupyterapp")
        page.evaluate("jupyterapp.restored.then(() => jupyterapp.shell.collapseLeft())")

    def _keep(self, frame):
        self.received.append(frame if isinstance(frame, str) else frame.decode(errors="replace"))

    def open(self, *sources, widgets=None):
        """Run cells in a new notebook, after one that imports the package. Returns its widgets.

        If any are in boxes, say how many `widgets` there are.
        """
        imports = "from sphinx_lessons import cards, death_match, fingers, sphinx, widgets"
        notebook = nbformat.v4.new_notebook()
        notebook.cells = [nbformat.v4.new_code_cell(source) for source in (imports, *sources)]
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        self._start("test.ipynb", nbformat.writes(notebook), run=False)
        return self.run_all(widgets)

    def lesson(self, name, run=True):
        """Run one of the course's notebooks. Returns its widgets."""
        file = files("sphinx_lessons.notebooks") / f"{name}.ipynb"
        return self._start(file.name, file.read_text(encoding="utf-8"), run)

    def _start(self, name, text, run=True):
        self.close()
        self.notebook = self.folder / f"run-{next(self._numbers)}" / name
        self.notebook.parent.mkdir()
        self.notebook.write_text(text, encoding="utf-8")
        self.page.evaluate(
            """async (path) => {
                window.panel = await jupyterapp.commands.execute("docmanager:open", {path});
                await panel.context.ready;
                await panel.sessionContext.ready;
                await panel.sessionContext.session.kernel.info;
            }""",
            self.notebook.relative_to(self.folder).as_posix(),
        )
        self._sources = self.sources()
        return self.run_all() if run else []

    def run_all(self, widgets=None):
        self.page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells').then(() => {})")
        outputs = self.page.evaluate("panel.model.toJSON().cells.flatMap((c) => c.outputs ?? [])")
        errors = [f"{out['ename']}: {out['evalue']}" for out in outputs if "ename" in out]
        assert not errors, errors
        # Ours say what they are in angle brackets; a progress bar does not.
        shown = [out["data"] for out in outputs if WIDGET_VIEW in out.get("data", ())]
        count = sum(data["text/plain"].startswith("<") for data in shown)
        roots = self.page.locator(".sl")
        expect(roots).to_have_count(widgets or count)
        return roots.all()

    def restart_kernel(self):
        """Restart and run every cell again. Returns the new widgets."""
        self.page.evaluate("panel.sessionContext.restartKernel().then(() => {})")
        return self.run_all()

    def sources(self):
        return self.page.evaluate("panel.model.toJSON().cells.map((c) => [c.cell_type, c.source])")

    def python(self, expression):
        """Evaluate in the kernel. Anything but a plain literal comes back as its repr."""
        reply = self.page.evaluate(
            """async (value) => {
                const request = {code: "", silent: true, user_expressions: {value}};
                const {kernel} = panel.sessionContext.session;
                const reply = await kernel.requestExecute(request).done;
                return reply.content.user_expressions.value;
            }""",
            f"repr({expression})",
        )
        assert reply["status"] == "ok", reply["evalue"]
        text = ast.literal_eval(reply["data"]["text/plain"])
        try:
            return ast.literal_eval(text)
        except (SyntaxError, ValueError):
            return text

    def settle(self, work=True):
        """Wait until the kernel has answered every click and, with `work`, has nothing running."""
        unsettled = ".sl[data-waiting], .sl[data-working]" if work else ".sl[data-waiting]"
        self.page.wait_for_function("(s) => !document.querySelector(s)", arg=unsettled)

    def click(self, widget, name, role="button"):
        """Click a control by its accessible name (text or a pattern), and wait for the answer."""
        widget.get_by_role(role, name=name, exact=True).click()
        self.settle()

    def tap(self, widget, name, role="button"):
        """`click`, with a finger. It lands near the left edge, as cards overlap from the right."""
        widget.get_by_role(role, name=name, exact=True).tap(position={"x": 12, "y": 16})
        self.settle()

    def key_to(self, target):
        """Reach a control by Tab, and by arrow keys within a row that is one tab stop."""
        way = """(target) => {
            const now = document.activeElement;
            if (now === target) return null;
            const group = target.closest("[role=group]");
            const inRow = target.tabIndex < 0 && group !== now && group.contains(now);
            const ahead = now.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
            return inRow ? (ahead ? "ArrowRight" : "ArrowLeft") : ahead ? "Tab" : "Shift+Tab";
        }"""
        # Start where a keyboard user arrives: on the widget itself.
        target.evaluate(
            "(t) => t.closest('.sl').contains(document.activeElement) || t.closest('.sl').focus()"
        )
        for _ in range(150):
            if (key := target.evaluate(way)) is None:
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"The keyboard never reaches {target}")

    def press(self, widget, name, role="button", key="Enter"):
        """`click`, by keyboard alone."""
        self.key_to(widget.get_by_role(role, name=name, exact=True))
        self.page.keyboard.press(key)
        self.settle()

    def resize(self, size):
        """Resize the window, and wait for JupyterLab: it sizes its panels some frames later."""
        self.page.set_viewport_size(size)
        self.page.wait_for_function(
            """({width, height}) => {
                const shown = jupyterapp.shell.currentWidget?.node ?? jupyterapp.shell.node;
                const {right, bottom} = shown.getBoundingClientRect();
                return [width - right, height - bottom].every((edge) => edge >= 0 && edge < 45);
            }""",
            arg=size,
        )
        self.page.evaluate(TWO_FRAMES)  # widgets that watch their own size redraw

    def look(self, theme="Light", narrow=False):
        self.resize(NARROW if narrow else WIDE)
        if self.page.evaluate("document.body.dataset.jpThemeName") != f"JupyterLab {theme}":
            self.page.evaluate(
                "(theme) => jupyterapp.commands.execute('apputils:change-theme', {theme})",
                f"JupyterLab {theme}",
            )
            body = self.page.locator("body")
            expect(body).to_have_attribute("data-jp-theme-name", f"JupyterLab {theme}")
            expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    @contextlib.contextmanager
    def font(self, family):
        """Draw the widgets as if this were the system's font."""
        use = "(family) => document.body.style.setProperty('--jp-content-font-family', family)"
        self.page.evaluate(use, family)
        try:
            yield
        finally:
            self.page.evaluate(use, "")

    def close(self):
        """Close the notebook, checking that using its widgets has left its cells alone."""
        if self._sources is None:
            return
        before, after, self._sources = self._sources, self.sources(), None
        faults = [error for error in self.page_errors if "blob:" in error]
        self.page.evaluate(
            """async () => {
                await panel.sessionContext.shutdown();
                const opened = [...jupyterapp.shell.widgets("main")];
                for (const tab of opened) tab.context && tab.dispose();
            }"""
        )
        self.look()
        self.received.clear()
        self.page_errors.clear()
        assert after == before, "The notebook's cells have changed"
        assert not faults, f"A widget's JavaScript failed: {faults}"
