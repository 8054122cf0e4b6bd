"""A lesson as a plain web page, for the app and the site alike.

The page holds the text and the saved pictures, so it can be read at once. A script from
widgets/src/pages then puts each cell's live output in its place.
"""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from typing import Any, Literal

import jinja2
from markupsafe import Markup, escape
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from sphinx_lessons.course.glossary import Glossary, glossary
from sphinx_lessons.course.lessons import LESSONS, is_for_a_class
from sphinx_lessons.hosting.needed_code import needed_code
from sphinx_lessons.hosting.steps import Step, step_numbers, steps_of

Cell = dict[str, Any]

OPTIONAL_PYTHON_TAG = "python"
NOTEBOOK_ONLY_TAG = "notebook"
PROGRAMMING_TAG = "programming"  # on any cell: the page shows all its code
WIDGET_TEXT = re.compile(r"<[A-Z]\w+[:>]")  # all that is saved of a widget: <BidPicker: ...>
# Cards, bits, and runs of capitals such as 2A. widgets/src/core/prose.jsx finds the same.
_CARD = r"(?:\b(?:10|[2-9JQKA]))?[♦♠♥♣]"
_CODE = r"[01]{3,}(?: [01]{4,})*|0x\w+|(?=\d*[A-Z])[A-Z\d]{2,}(?:-[A-Z\d]+)*"
_MARKUP_OR_LITERAL = re.compile(
    rf"<[^>]*>|&#?\w+;|(?P<literal>{_CARD}|(?<![\w,.])(?:{_CODE})[₀-₉]*(?![,.]?\d|\w))"
)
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
    """An "output" is run and a "saved" one is not. "python" stands for cells that are left out."""

    kind: Literal["text", "output", "saved", "python"]
    html: Markup | str = ""
    code: str = ""  # as it is written
    to_run: str = ""
    step: int = 1


@dataclass(frozen=True)
class Page:
    title: str
    blocks: list[Block]
    needs_code: bool = False
    steps: list[Step] = field(default_factory=list)  # none, for a page that is read whole
    glossary: Glossary | None = None

    @property
    def is_for_a_class(self) -> bool:
        """Then its way home is the binary track's own map, unless it was reached from the other."""
        return self.glossary is not None

    @property
    def is_bare(self) -> bool:
        """Whether it is a widget and no text, so that its title goes in the masthead."""
        return all(block.kind == "output" for block in self.blocks)

    @property
    def code(self) -> list[str]:
        """What to run, in order: one piece for each output block."""
        return [block.to_run for block in self.blocks if block.kind == "output"]


def lesson_page(path: str, cells: list[Cell], *, as_shipped: bool) -> Page:
    """The tests hold a shipped lesson to its saved outputs, so its charts need no working out."""
    name = PurePosixPath(path).stem
    lesson = next((lesson for lesson in LESSONS if lesson.notebook == name), None)
    is_tagged = any(PROGRAMMING_TAG in _tags(cell) for cell in cells)
    needs_code = is_tagged or (lesson is not None and lesson.needs_code)
    shown = [cell for cell in cells if NOTEBOOK_ONLY_TAG not in _tags(cell) and _source(cell)]

    def is_left_out(cell: Cell) -> bool:
        return OPTIONAL_PYTHON_TAG in _tags(cell) and not needs_code

    code_cells = [cell for cell in shown if cell["cell_type"] == "code" and not is_left_out(cell)]
    sources = [_source(cell) for cell in code_cells]
    if as_shipped:
        sources = needed_code(sources, [at for at, cell in enumerate(code_cells) if _acts(cell)])
    to_run = iter(sources)
    blocks: list[Block] = []
    for step, cell in zip(step_numbers(shown), shown, strict=True):
        if is_left_out(cell):
            if not blocks or blocks[-1].kind != "python":
                blocks.append(Block("python", step=step))
        elif cell["cell_type"] != "raw":
            blocks.append(replace(_block(cell, to_run), step=step))
    steps = steps_of(shown) if any(block.kind == "output" for block in blocks) else []
    words = glossary() if is_for_a_class(name) else None
    if words:
        blocks = [_with_words_to_tap(block, words) for block in blocks]
    return Page(lesson.title if lesson else _title(cells) or name, blocks, needs_code, steps, words)


def text_page(markdown: str) -> Page:
    title = markdown.partition("\n")[0].lstrip("# ")
    return Page(title, [Block("text", _from_markdown(markdown, {}))])


def _title(cells: list[Cell]) -> str | None:
    heading = re.match(r"# +(.+)", _source(cells[0])) if cells else None
    return heading[1] if heading and cells[0]["cell_type"] == "markdown" else None


def _tags(cell: Cell) -> list[str]:
    return list(cell["metadata"].get("tags", []))


def _source(cell: Cell) -> str:
    return "".join(cell["source"]).strip()


def _block(cell: Cell, to_run: Iterator[str]) -> Block:
    source = _source(cell)
    if cell["cell_type"] == "markdown":
        return Block("text", _from_markdown(source, cell.get("attachments", {})))
    code, shows_widget = next(to_run), any(map(is_widget, cell["outputs"]))
    html = WAITING if shows_widget else Markup().join(map(_preview, cell["outputs"]))
    return Block("output" if code else "saved", html, source, code)


def _acts(cell: Cell) -> bool:
    """Whether it shows a widget, or makes a call that shows nothing, and so must do something."""
    calls = (isinstance(line, ast.Expr) for line in ast.parse(_source(cell)).body)
    return any(map(is_widget, cell["outputs"]) if cell["outputs"] else calls)


def _with_words_to_tap(block: Block, words: Glossary) -> Block:
    def button(bold: re.Match[str]) -> str:
        if entry := words.look_up(Markup(bold[1]).striptags()):
            return f'<button type="button" class="word" data-word="{entry.word}">{bold[1]}</button>'
        return bold[0]

    return replace(block, html=Markup(re.sub("<strong>(.+?)</strong>", button, block.html)))


def is_widget(output: dict[str, Any]) -> bool:
    data = output.get("data", {})
    return "text/html" not in data and bool(WIDGET_TEXT.match("".join(data.get("text/plain", ""))))


def _from_markdown(source: str, attachments: dict[str, Any]) -> Markup:
    renderer = IPythonRenderer(escape=False, attachments=attachments)
    html = MarkdownWithMath(renderer=renderer).render(source)
    # A heading keeps the id that it has in JupyterLab, for links, and loses its ¶.
    html = re.sub(r'<a class="anchor-link".*?</a>', "", html)
    html = _MARKUP_OR_LITERAL.sub(_set_apart, html).replace("<code>", '<code translate="no">')
    # A wide table scrolls by itself on a phone.
    return Markup(re.sub(r"(?s)<table>.*?</table>", r'<div class="wide">\g<0></div>', html))


def _set_apart(found: re.Match[str]) -> str:
    """So that a translation leaves a card or a code as it is, and in its order."""
    if not found["literal"]:
        return found[0]
    colour = ' class="red"' if found[0][-1] in "♦♥" else ""
    return f'<span{colour} dir="ltr" translate="no">{found[0]}</span>'


def _preview(output: dict[str, Any]) -> Markup:
    """A saved output, to look at until the cell has run."""
    data = output.get("data", {"text/plain": output.get("text", "")})
    if "text/html" in data:
        return Markup("".join(data["text/html"]))
    if "text/markdown" in data:
        return _from_markdown("".join(data["text/markdown"]), {})
    if "image/png" in data:
        source = "".join(data["image/png"]).strip()
        picture = Markup('<img alt="{}" src="data:image/png;base64,{}" style="max-width:100%">')
        return picture.format("".join(data.get("text/plain", "")), source)
    printed = escape("".join(data.get("text/plain", "")))
    return Markup(f"<pre>{_MARKUP_OR_LITERAL.sub(_set_apart, printed)}</pre>")
