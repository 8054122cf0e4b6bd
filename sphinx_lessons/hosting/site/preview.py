"""Serve a built site to this computer alone, to try it before it is published."""

import contextlib
import functools
import mimetypes
import os
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO

from sphinx_lessons.errors import InputError
from sphinx_lessons.hosting.site.folder import built_names
from sphinx_lessons.hosting.site.offline import NOT_FOUND

# Python's own table. The system's may be wrong: Windows often calls JavaScript plain text.
_TYPES = mimetypes.MimeTypes()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, *arguments: Any, site: Path, names: set[str]) -> None:
        self.site, self.names = site, names
        super().__init__(*arguments, directory=site)

    def send_head(self) -> BinaryIO | None:
        """Other files may share the folder, such as .git, and they are not for showing."""
        parts = Path(self.translate_path(self.path)).relative_to(self.site).parts
        if parts and parts[0] not in self.names:
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        return super().send_head()

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        """Show the site's own page for a wrong address, as a host does."""
        if code == HTTPStatus.NOT_FOUND and NOT_FOUND in self.names:
            page = (self.site / NOT_FOUND).read_text(encoding="utf-8")
            self.error_message_format = page.replace("%", "%%")
        super().send_error(code, message, explain)

    def guess_type(self, path: str | os.PathLike[str]) -> str:
        return _TYPES.types_map[True].get(Path(path).suffix, "application/octet-stream")

    def log_message(self, format: str, *arguments: Any) -> None:
        pass


def preview(site: Path, port: int) -> None:
    """Serve until Ctrl+C."""
    if not (names := built_names(site)):
        raise InputError(f"There is no site in {site}. Build it first, without --preview.")
    handler = functools.partial(_Handler, site=site, names=names)
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), handler)
    except OSError as error:
        raise InputError(
            f"Port {port} is not available ({error.strerror}). Choose another with --port."
        ) from None
    with server, contextlib.suppress(KeyboardInterrupt):
        print(f"The site is at http://127.0.0.1:{port}/\nPress Ctrl+C here to stop.", flush=True)
        server.serve_forever()
