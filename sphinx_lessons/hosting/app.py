"""The course without code: a Jupyter server extension that runs lessons through Voilà."""

import json
import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

import nbformat
from jupyter_core.utils import ensure_async
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join
from tornado import web
from tornado.ioloop import IOLoop
from voila.configuration import VoilaConfiguration
from voila.handler import VoilaHandler

from sphinx_lessons.bundled import bundle_text
from sphinx_lessons.hosting.folder import fingerprint
from sphinx_lessons.hosting.page_kernels import PageKernels
from sphinx_lessons.hosting.pages import TEMPLATES, Page, lesson_page, text_page
from sphinx_lessons.hosting.shipped import FRONT_PAGE, STAND_INS, course_files

VOILA_TEMPLATES = Path(__file__).with_name("templates") / "voila"
KERNEL_ID = re.compile(r'"kernelId": "([\w-]+)"')  # Voilà tells it only to the page
BROWSER_EXTENSIONS = [
    "anywidget",
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
]


class PageHandler(VoilaHandler):  # type: ignore[misc]
    """Sends a page's text at once, and then its outputs as Voilà makes them."""

    page: Page

    @web.authenticated
    async def get(self, path: str) -> None:
        if self.get_argument("token", None):
            # A cookie has taken over. Keep the token out of bookmarks and off projectors.
            self.redirect(self.request.path)
            return
        saved = await ensure_async(self.contents_manager.get(path))
        if saved["type"] == "notebook":
            self.page = _page_of(path, saved["content"])
        else:
            self.page = text_page(saved["content"])
        self.set_header("Cache-Control", "no-store")
        self.write(self._html(path))
        # A page that already has a kernel asks for the next one's text alone.
        if self.page.code and "text" not in self.request.arguments:
            self.flush()
            await self._send_outputs(path)

    async def _send_outputs(self, path: str) -> None:
        kernel = None
        try:
            async for html in self.get_generator(path):
                kernel = kernel or KERNEL_ID.search(html)
                self.write(html)
                self.flush()
        finally:
            if kernel:
                watch = PageKernels(config=self.traitlet_config).stop_when_abandoned
                IOLoop.current().spawn_callback(watch, self.kernel_manager, kernel[1])

    def _html(self, path: str) -> str:
        _ = self.xsrf_token  # sets the cookie with which a closing page stops its kernel
        return TEMPLATES.get_template("app.html.jinja").render(
            page=self.page,
            home=url_path_join(self.base_url, "course", FRONT_PAGE),
            notebook_view=url_path_join(self.base_url, "lab/tree", quote(path)),
            script=bundle_text("app-page.js"),
            stand_ins=(STAND_INS / "static" / "remoteEntry.js").read_text(encoding="utf-8"),
        )


class EscapedLinkHandler(JupyterHandler):
    """Some mail and chat programs write a link's "#" as "%23"."""

    @web.authenticated
    def get(self) -> None:
        self.redirect(self.request.path.replace("%23", "#", 1))


def _page_of(path: str, notebook: dict[str, Any]) -> Page:
    shipped = course_files().get(path)
    if shipped and fingerprint(path, shipped) == fingerprint(path, json.dumps(notebook).encode()):
        return lesson_page(path, json.loads(shipped)["cells"], as_shipped=True)
    return lesson_page(path, notebook["cells"], as_shipped=False)


def _run_only_the_page(handler: PageHandler, notebook: Any, cwd: str) -> None:
    notebook.cells = [nbformat.v4.new_code_cell(code) for code in handler.page.code]


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    voila = VoilaConfiguration(
        allow_template_override="NO",
        allow_theme_override="NO",
        extension_allowlist=BROWSER_EXTENSIONS,
        prelaunch_hook=_run_only_the_page,
        show_tracebacks=True,
    )
    options = {
        "config": server.config,
        "template_paths": [str(VOILA_TEMPLATES)],
        "voila_configuration": voila,
    }
    course = url_path_join(server.base_url, "course")
    routes = [
        (f"{course}/?", web.RedirectHandler, {"url": f"{course}/{FRONT_PAGE}", "permanent": False}),
        (rf"{course}/.+\.ipynb%23.*", EscapedLinkHandler),
        (rf"{course}/(.+\.(?:ipynb|md))", PageHandler, options),
    ]
    server.web_app.add_handlers(".*$", routes)
