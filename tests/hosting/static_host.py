"""A plain static host on loopback. Like GitHub Pages, it compresses and lets browsers cache."""

import contextlib
import functools
import gzip
import re
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SUB_PATH = "school/cards"


@functools.cache
def _compressed(path, changed_at):
    return gzip.compress(path.read_bytes(), 6)


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        if self.server.is_cut_off:
            self.close_connection = True
            return
        if self.path in self.server.beside:
            name = self.path if "." in self.path else "index.html"
            self.answer(200, name, gzip.compress(self.server.beside[self.path].encode()))
            return
        status, path = 200, Path(self.translate_path(self.path))
        path = path.with_name(path.name[:200])  # a link's data may be too long for a file's name
        if self.server.drops_html and path.suffix == ".html" and path.is_file():
            self.send_response(308)
            self.send_header("Location", re.sub(r"(index)?\.html", "", self.path, count=1))
            self.send_header("Content-Length", "0")
            self.end_headers()
            return
        if self.server.drops_html and Path(f"{path}.html").is_file():
            path = Path(f"{path}.html")
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            # JupyterLite asks whether the site has each folder that a learner makes.
            if not self.path.endswith("/all.json"):
                self.server.missing.append(self.path)
            path = Path(self.directory, self.server.for_unknown)
            status = 404 if path.name == "404.html" else 200
        self.answer(status, path, _compressed(path, path.stat().st_mtime_ns))

    def answer(self, status, path, content):
        self.send_response(status)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        self.server.send(self.wfile, content)

    def translate_path(self, path):
        inside = path.removeprefix(f"/{SUB_PATH}")
        return super().translate_path(inside if inside != path else "/outside-the-site")

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """Cloudflare Pages `drops_html`. Some hosts give index.html `for_unknown` addresses."""

    def __init__(self, site, for_unknown="404.html", drops_html=False):
        super().__init__(("127.0.0.1", 0), functools.partial(_Handler, directory=site))
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.origin}/{SUB_PATH}/"
        self.folder, self.missing, self.is_cut_off = site, [], False
        self.for_unknown, self.drops_html = for_unknown, drops_html
        self.beside = {}  # another site's files at this origin, as text by path

    def send(self, stream, content):
        stream.write(content)

    def handle_error(self, *_):
        pass  # a page that is closed drops its connections


@contextlib.contextmanager
def serving(host):
    threading.Thread(target=host.serve_forever, daemon=True).start()
    with host:
        try:
            yield host
        finally:
            host.shutdown()
