"""Pages that stand alone: no script, and nothing from the network."""

import re
from typing import Any

import jinja2
from markupsafe import Markup, escape

from sphinx_lessons.drawing.picture import FELT, GOLD, INK, PAPER, Picture
from sphinx_lessons.phrases import listed

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("sphinx_lessons.teaching"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def _prose(words: object) -> Markup:
    """Text with **bold** and red suits."""
    html = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", str(escape(words)))
    return Markup(re.sub(r"(?:10|[2-9JQKA])?[♦♥]", r'<span class="red">\g<0></span>', html))


def _on_paper(picture: Picture) -> Picture:
    """The same table with no felt, which would drain a printer and photocopy black."""
    style = (
        f'<style>[fill="{FELT}"]{{fill:#fff}}text[fill="{PAPER}"],text[fill="{GOLD}"]{{fill:{INK}}}'
        f'rect[fill="{PAPER}"]:not([stroke]){{stroke:{INK};stroke-width:3}}</style>'
    )
    return Picture(picture.svg.removesuffix("</svg>") + style + "</svg>", picture.alt)


_TEMPLATES.filters.update(prose=_prose, listed=listed, on_paper=_on_paper)


def render(template: str, **values: Any) -> str:
    return _TEMPLATES.get_template(f"{template}.html.jinja").render(values)
