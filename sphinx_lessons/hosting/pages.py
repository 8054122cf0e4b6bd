"""A lesson as a plain web page, for the app and the site alike.

The page holds the text and the saved pictures, so it can be read at once. A script from
widgets/src/pages then puts each cell's live output in its place.
"""

import itertools
import re
from dataclasses import dataclass
from importlib.resources import files
from pathlib import PurePosixPath
from typing import Any, Literal

import jinja2
from markupsafe import Markup
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from sphinx_lessons.course.lessons import LESSONS

Cell = dict[str, Any]

OPTIONAL_PYTHON_TAG = "python"
NOTEBOOK_ONLY_TAG = "notebook"
MAKES_WIDGET = re.compile(r"\bwidgets\.[A-Z]")
WAITING = Markup('<div class="waiting">Getting ready…</div>')

TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


@dataclass(frozen=True)
class Block:
    kind: Literal["text", "output", "python"]  # "python" stands for cells that are left out
    html: Markup | str = ""
    code: str = ""


@dataclass(frozen=True)
class Page:
    title: str
    blocks: list[Block]
    needs_code: bool = False

    @property
    def code(self) -> list[str]:
        """What to run, in order: one piece for each output block."""
        return [block.code for block in self.blocks if block.kind == "output"]


def lesson_page(path: str, cells: list[Cell]) -> Page:
    name = PurePosixPath(path).stem
    lesson = next((lesson for lesson in LESSONS if lesson.notebook == name), None)
    needs_code = lesson is not None and lesson.needs_code
    shown = (cell for cell in cells if NOTEBOOK_ONLY_TAG not in _tags(cell) and _source(cell))
    blocks: list[Block] = []
    for is_python, run in itertools.groupby(shown, lambda cell: OPTIONAL_PYTHON_TAG in _tags(cell)):
        if is_python and not needs_code:
            blocks.append(Block("python"))
        else:
            blocks += [_block(cell) for cell in run if cell["cell_type"] != "raw"]
    return Page(lesson.title if lesson else name, blocks, needs_code)


def text_page(markdown: str) -> Page:
    title = markdown.partition("\n")[0].lstrip("# ")
    return Page(title, [Block("text", _from_markdown(markdown, {}))])


def page_script(host: Literal["app", "site"]) -> str:
    return (files("sphinx_lessons.bundles") / f"{host}-page.js").read_text(encoding="utf-8")


def _tags(cell: Cell) -> list[str]:
    return list(cell["metadata"].get("tags", []))


def _source(cell: Cell) -> str:
    return "".join(cell["source"]).strip()


def _block(cell: Cell) -> Block:
    if cell["cell_type"] == "markdown":
        return Block("text", _from_markdown(_source(cell), cell.get("attachments", {})))
    code = _source(cell)
    # A widget is saved as a line of text for programmers, which is no preview of it.
    if cell["outputs"] and MAKES_WIDGET.search(code):
        return Block("output", WAITING, code)
    return Block("output", Markup().join(map(_preview, cell["outputs"])), code)


def _from_markdown(source: str, attachments: dict[str, Any]) -> Markup:
    renderer = IPythonRenderer(escape=False, attachments=attachments, exclude_anchor_links=True)
    html = MarkdownWithMath(renderer=renderer).render(source)
    # A wide table scrolls by itself on a phone.
    return Markup(re.sub(r"(?s)<table>.*?</table>", r'<div class="wide">\g<0></div>', html))


def _preview(output: dict[str, Any]) -> Markup:
    """A saved output, to look at until the cell has run."""
    data = output.get("data", {"text/plain": output.get("text", "")})
    if "text/html" in data:
        return Markup("".join(data["text/html"]))
    if "text/markdown" in data:
        return _from_markdown("".join(data["text/markdown"]), {})
    return Markup("<pre>{}</pre>").format("".join(data.get("text/plain", "")))
