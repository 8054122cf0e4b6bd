"""Lessons that are not the course's own: how the map finds their notebooks without running them."""

import ast
import functools
import json
import re
from collections.abc import Iterable, Iterator
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from sphinx_lessons.course.progress.storage_folder import IN_BROWSER, progress_folder
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.names import name_key, shown_name

PREFIX = "own-"  # of their ids, and so of their exercises'
MINUTES = 15
SITE_LIST = "site-lessons.json"  # a site's build puts it in the package
_LONGEST_TITLE = 80
_MAGIC = re.compile(r"^[%!].*", re.MULTILINE)


class Heading(NamedTuple):
    """What the map says of a lesson before it has been opened."""

    id: str
    title: str
    minutes: int


def heading(title: object, minutes: object = MINUTES, id: object = None) -> Heading:
    """
    >>> heading(" Counting in  eights!", minutes=10)
    Heading(id='own-countingineights', title='Counting in eights!', minutes=10)
    """
    if not isinstance(title, str) or not 0 < len(shown := shown_name(title)) <= _LONGEST_TITLE:
        raise InputError(f"A lesson starts with its title, in at most {_LONGEST_TITLE} letters.")
    # Signs are kept between digits, or parts 1.11 and 11.1 would be one lesson.
    pieces = re.split(r"(?<=\d)\W+(?=\d)", shown if id is None else str(id))
    key = ".".join(map(name_key, pieces)).replace("/", "")
    return Heading(PREFIX + key, shown, whole_number(minutes, "A lesson's minutes", 1, 600))


def heading_in(notebook: bytes) -> Heading | None:
    """From the notebook's first `Lesson("A title", ...)`, if it has one that can be read."""
    try:
        cells = json.loads(notebook)["cells"]
        code = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
        if not any("sphinx_lessons" in source for source in code):
            return None
        for call in _lesson_calls(code):
            given = dict(zip(["title"], call.args, strict=False))
            given |= {each.arg: each.value for each in call.keywords if each.arg}
            return heading(**{k: ast.literal_eval(given[k]) for k in Heading._fields if k in given})
    except (ValueError, LookupError, TypeError, RecursionError):
        pass
    return None


def _lesson_calls(cells: Iterable[str]) -> Iterator[ast.Call]:
    for source in cells:
        try:
            nodes = ast.walk(ast.parse(_MAGIC.sub("", source) if "Lesson" in source else ""))
        except SyntaxError:
            continue
        for node in nodes:
            if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] == "Lesson":
                yield node


def lessons_in(folder: Path) -> dict[str, Heading]:
    """By file name, with "part 2" before "part 10". The course's own notebooks are left out."""
    shipped = {file.name for file in files("sphinx_lessons.notebooks").iterdir()}
    paths = (path for path in folder.glob("[!.]*.ipynb") if path.name not in shipped)
    found = {}
    for path in sorted(paths, key=lambda path: _in_order(path.stem)):
        try:
            status = path.stat()
            if lesson := _heading_at(path, status.st_mtime_ns, status.st_size):
                found[path.name] = lesson
        except OSError:
            continue
    return found


def lessons_here() -> dict[str, Heading]:
    """Those in the learner's folder, or on a site those that it was built with."""
    if IN_BROWSER:
        listed = json.loads((files("sphinx_lessons") / SITE_LIST).read_bytes())
        return {name: Heading(*fields) for name, fields in listed.items()}
    return lessons_in(folder.parent) if (folder := progress_folder()) else {}


@functools.lru_cache(maxsize=1024)
def _heading_at(path: Path, *_edition: int) -> Heading | None:
    return heading_in(path.read_bytes())


def _in_order(name: str) -> str:
    return re.sub("[0-9]+", lambda number: number[0].zfill(9), name.casefold())
