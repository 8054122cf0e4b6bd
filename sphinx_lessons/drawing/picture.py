"""A still picture that shows itself in a notebook."""

from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape

from sphinx_lessons.rows import Row

FONT = "system-ui,'Segoe UI',Roboto,Helvetica,Arial,sans-serif"
FELT = "#14573f"
PAPER = "#fffdf7"
INK = "#1c2430"
RED = "#c4162a"
GOLD = "#e9b949"


@dataclass(frozen=True)
class Picture:
    """A whole SVG document, and what it shows in words."""

    svg: str
    alt: str

    @classmethod
    def of(cls, body: str, width: float, height: float, alt: str) -> "Picture":
        return cls(
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
            f'viewBox="0 0 {width:g} {height:g}" font-family="{FONT}">{body}</svg>',
            alt,
        )

    @property
    def uri(self) -> str:
        return "data:image/svg+xml;base64," + b64encode(self.svg.encode()).decode()

    @property
    def html(self) -> str:
        # Jupyter hides inline SVG in a notebook that is not yet trusted, but keeps an image.
        return f'<img alt="{escape(self.alt)}" src="{self.uri}" style="max-width:100%">'

    def _repr_html_(self) -> str:
        return self.html

    def __repr__(self) -> str:
        return self.alt


@dataclass(frozen=True, repr=False)
class Chart(Picture):
    """A picture of some figures. A loop over it, or `pandas.DataFrame(chart)`, gives them."""

    rows: tuple[Row, ...] = field(compare=False)

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)


def label(
    x: float, y: float, words: str, *, size: float = 15, fill: str = PAPER, anchor: str = "middle"
) -> str:
    return (
        f'<text x="{x:g}" y="{y:g}" font-size="{size:g}" fill="{fill}" font-weight="600" '
        f'text-anchor="{anchor}">{escape(words)}</text>'
    )
