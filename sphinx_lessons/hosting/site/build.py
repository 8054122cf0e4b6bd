"""Build the site, and put it in a folder without harming anything else there."""

import json
import re
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from sphinx_lessons.bundled import bundle_text
from sphinx_lessons.hosting.pages import TEMPLATES, lesson_page, text_page
from sphinx_lessons.hosting.shipped import FRONT_PAGE, course_files
from sphinx_lessons.hosting.site import lite, own_lessons
from sphinx_lessons.hosting.site.folder import check_free, install
from sphinx_lessons.hosting.site.notices import write_notices
from sphinx_lessons.hosting.site.offline import NOT_FOUND, fingerprint, write_offline_files
from sphinx_lessons.hosting.site.runtime import ENGINE_FILES, RUNTIME, build_runtime


def build_site(target: Path, lessons: Iterable[Path] = ()) -> None:
    """`lessons` are notebooks of one's own to add, or folders of them."""
    check_free(target)
    course = course_files()
    own = own_lessons.prepare(lessons, taken=course)
    course |= {name: lesson.notebook for name, lesson in own.items()}
    headings = {name: lesson.heading for name, lesson in own.items()}
    with tempfile.TemporaryDirectory() as scratch:
        work, site = Path(scratch), Path(scratch, "site")
        lite.build_lite(site, work / "lite", course)
        kernel_extension = lite.installed_extension(lite.KERNEL_EXTENSION)
        homes = build_runtime(site / RUNTIME, work / "runtime", kernel_extension, headings)
        write_pages(site, course, homes)
        write_notices(site)
        write_offline_files(site)
        install(site, target)


def write_pages(site: Path, course: Mapping[str, bytes], homes: Mapping[str, str]) -> None:
    """Write name.ipynb as name/index.html, and rules/name.md as rules/name.html."""
    home = f"{Path(FRONT_PAGE).stem}/"

    def address(path: str) -> str:
        """It names the content too, so that no cache can answer with another edition's."""
        return f"../{path}?content={fingerprint(site / path)}"

    for name in ("site-page.js", "python-worker.js"):
        (site / "static" / name).write_bytes(bundle_text(name).encode())
    archives = {module: address(f"{RUNTIME}/{name}") for module, name in homes.items()}
    stdlib = f"{RUNTIME}/python_stdlib.zip"
    needed_first = {
        **{f"../{RUNTIME}/{name}": f"{RUNTIME}/{name}" for name in ENGINE_FILES},
        **{address(path): path for path in (stdlib, f"{RUNTIME}/{homes['sphinx_lessons']}")},
    }
    shared = {
        "home": f"../{home}",
        "script_address": address("static/site-page.js"),
        "python": {
            "worker": address("static/python-worker.js"),
            "engine": f"../{RUNTIME}/",
            "stdlib": address(stdlib),
            "archives": archives,
            "downloads": {url: (site / path).stat().st_size for url, path in needed_first.items()},
        },
    }
    for name, content in course.items():
        if name.endswith(".ipynb"):
            page = lesson_page(name, json.loads(content)["cells"], as_shipped=True)
            path = site / Path(name).stem / "index.html"
        else:
            page = text_page(content.decode())
            path = (site / name).with_suffix(".html")
        path.parent.mkdir(exist_ok=True)
        html = TEMPLATES.get_template("site.html.jinja").render(
            shared, page=page, notebook_view=f"../lab/index.html?path={name}"
        )
        path.write_text(link_to_pages(html), encoding="utf-8")
    for name in ("index.html", NOT_FOUND):
        html = TEMPLATES.get_template("front.html.jinja").render(
            home=home, is_front=name != NOT_FOUND
        )
        (site / name).write_text(html, encoding="utf-8")
    (site / ".nojekyll").touch()  # or GitHub Pages would drop files whose names start with _


def link_to_pages(html: str) -> str:
    """Turn links between the files in a learner's folder into links between the site's pages."""
    html = re.sub(r'href="(?:\./)?([\w-]+)\.ipynb(?=["#])', r'href="../\1/', html)
    return re.sub(r'href="(?:\./)?(rules/[\w-]+)\.md(?=["#])', r'href="../\1.html', html)
