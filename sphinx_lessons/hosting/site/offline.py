"""What lets the site work with no connection, and sit on a phone's home screen."""

import base64
import hashlib
import json
import shutil
from pathlib import Path

from sphinx_lessons.bundled import bundle_text

ICON = "icon.png"
NOT_FOUND = "404.html"
GIT_ATTRIBUTES = ".gitattributes"
_TEXT = {".css", ".html", ".ipynb", ".js", ".json", ".md", ".mjs", ".svg", ".txt", ".webmanifest"}
_MANIFEST = {
    "name": "Sphinx lessons",
    "short_name": "Sphinx",
    "start_url": "./",
    "scope": "./",
    "display": "standalone",
    "theme_color": "#14532d",
    "background_color": "#14532d",
    "icons": [{"src": ICON, "type": "image/png", "sizes": "512x512", "purpose": "any maskable"}],
}


def fingerprint(path: Path) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(path.read_bytes()).digest()).decode().rstrip("=")


def write_offline_files(site: Path) -> None:
    """Call it last: `edition.json` lists every other file, for the service worker to keep."""
    shutil.copy(Path(__file__).with_name(ICON), site)
    (site / "manifest.webmanifest").write_text(json.dumps(_MANIFEST))
    # A site has one service worker, so ours goes before the one that the notebook view needs.
    worker = site / "service-worker.js"
    ours, theirs = bundle_text("offline-worker.js"), worker.read_text(encoding="utf-8")
    worker.write_text(f"(() => {{{ours}}})();\n{theirs}", encoding="utf-8")
    _keep_git_from_changing_files(site)
    # Many hosts serve no file whose name starts with a dot, and the 404 page only as an error.
    left_out = (worker, site / NOT_FOUND)
    kept = (path for path in site.rglob("[!.]*") if path.is_file() and path not in left_out)
    edition = {path.relative_to(site).as_posix(): fingerprint(path) for path in sorted(kept)}
    (site / "edition.json").write_text(json.dumps({"version": 1, "files": edition}))


def _keep_git_from_changing_files(site: Path) -> None:
    """On Windows, git rewrites the ends of lines, and no file would then match its fingerprint."""
    (site / GIT_ATTRIBUTES).write_bytes(b"* -text\n")
    # That file is easily left behind, so leave git nothing to rewrite on the way in.
    for path in site.rglob("*"):
        if path.suffix in _TEXT and path.is_file() and b"\r\n" in (content := path.read_bytes()):
            path.write_bytes(content.replace(b"\r\n", b"\n"))
