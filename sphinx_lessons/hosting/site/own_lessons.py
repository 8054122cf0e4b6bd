"""Take someone's own lessons into a site: check each, run it, and give it an address."""

import ast
import hashlib
import json
import os
import re
import sys
import tempfile
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from traitlets.config import Config

from sphinx_lessons.course.own_lessons import Heading, heading_in, lessons_in
from sphinx_lessons.errors import InputError
from sphinx_lessons.hosting.pages import lesson_page
from sphinx_lessons.names import unaccented_key

_SITE_FOLDERS = ("api", "build", "doc", "extensions", "files", "lab", "rules", "static")
_ON_A_PAGE = {"sphinx_lessons", "numpy", "traitlets", *sys.stdlib_module_names}
_SECONDS_A_CELL = 300
_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_LINK = re.compile(r"(?<=\]\()<?(?:\./)?([^()<>#]+\.ipynb)>?")
_LEAVE_OUT = 'Tag that cell "notebook", to leave it off the page.'


class OwnLesson(NamedTuple):
    heading: Heading
    notebook: bytes  # with fresh outputs


def prepare(paths: Iterable[Path], taken: Collection[str]) -> dict[str, OwnLesson]:
    """By their file names on the site, none of which may be `taken`."""
    found: dict[str, tuple[Path, Heading]] = {}
    for path, heading in dict(each for given in paths for each in _lessons_at(given)).items():
        name = site_name(path.name)
        if name in taken or name in found or Path(name).stem in _SITE_FOLDERS:
            raise InputError(f"The site already has a {Path(name).stem}/. Rename {path}.")
        for other, its in found.values():
            if its.id == heading.id:
                raise InputError(f"{other} and {path} are one lesson. Give each its own title.")
        found[name] = path, heading
    return {name: OwnLesson(heading, _run(path)) for name, (path, heading) in found.items()}


def site_name(file_name: str) -> str:
    """
    >>> site_name("Counting in 8s (Zoë).ipynb"), site_name("八.ipynb")
    ('counting-in-8s-zoe.ipynb', 'lesson-2c467d36.ipynb')
    """
    stem = Path(file_name).stem
    words = "-".join(map(unaccented_key, re.findall(r"[^\W_]+", stem)))
    if not words or not words.isascii():
        words = f"lesson-{hashlib.sha256(stem.encode()).hexdigest()[:8]}"
    return f"{words}.ipynb"


def _lessons_at(path: Path) -> Iterator[tuple[Path, Heading]]:
    if not path.exists():
        raise InputError(f"There is no {path}.")
    found = lessons_in(path) if path.is_dir() else {"": heading_in(path.read_bytes())}
    if not any(found.values()):
        raise InputError(
            f'Found no lesson in {path}. Its notebook needs a Lesson("A title", ...), with the '
            "title and any minutes or id written out, and must have been saved."
        )
    return ((path / name, heading) for name, heading in found.items() if heading)


def _run(path: Path) -> bytes:
    """With no progress, so that nothing of its author's is published."""
    print(f"Running {path.name}", flush=True)
    notebook = nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
    client = NotebookClient(
        notebook,
        kernel_name="python3",
        timeout=_SECONDS_A_CELL,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": str(path.parent)}},
        config=Config(KernelManager={"transport_encryption": "auto"}),
    )
    with tempfile.TemporaryDirectory() as folder:
        try:
            client.execute(env=os.environ | {"SPHINX_LESSONS_DIR": folder})
        except CellExecutionError as error:
            raise InputError(f"{path} stops at an error: {error.ename}: {error.evalue}") from None
        except (CellTimeoutError, DeadKernelError) as error:
            raise InputError(f"{path} did not finish. {error}") from None
    notebook.metadata = nbformat.NotebookNode()
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = _LINK.sub(_on_the_site, cell.source)
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(_WIDGET_VIEW, None)
    _check_page(path, notebook.cells)
    return json.dumps(notebook).encode()


def _on_the_site(link: re.Match[str]) -> str:
    return link[0] if "/" in link[1] else site_name(unquote(link[1]))


def _check_page(path: Path, cells: list[nbformat.NotebookNode]) -> None:
    try:
        page = lesson_page(path.name, list(cells), as_shipped=True)
    except SyntaxError as error:
        line = (error.text or "").strip()
        raise InputError(
            f'{path} has "{line}", which only a notebook can run. {_LEAVE_OUT}'
        ) from None
    for node in ast.walk(ast.parse("\n".join(page.code))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = node.module if isinstance(node, ast.ImportFrom) else node.names[0].name
            if (library := str(module).partition(".")[0]) not in _ON_A_PAGE:
                raise InputError(
                    f"A cell of {path} that its page must run needs {library}, which the site "
                    f"lacks. {_LEAVE_OUT}"
                )
