"""Still pictures of numbers as rows of bits, lined up place by place."""

from collections.abc import Mapping, Sequence

from sphinx_lessons.drawing.picture import FELT, INK, PAPER, Picture, label
from sphinx_lessons.errors import whole_number

_ON, _OFF, _FAINT, _RED = "#ffd84d", "#0d3f2d", "#d3e8dd", "#ffc2c2"
_MARGIN = 14


def _bit(x: float, y: float, cell: float, is_on: bool) -> str:
    fill, ink = (_ON, INK) if is_on else (_OFF, _FAINT)
    box = f'<rect x="{x + 1:g}" y="{y}" width="{cell - 2:g}" height="30" rx="4" fill="{fill}"/>'
    return box + label(x + cell / 2, y + 21, "01"[is_on], size=17, fill=ink)


def _caption(name: str, number: int) -> str:
    return name if name == str(number) else f"{name} is {number:,}"


def bit_rows(
    rows: Mapping[str, int], headings: Sequence[str] | None = None, group: int = 5
) -> Picture:
    """Named numbers, one above another. `headings` go from place 0, and default to the values.

    A heading may have two lines. There is a gap after each `group` of places.
    """
    numbers = [whole_number(n, "A number to draw in bits", 0, 2**64 - 1) for n in rows.values()]
    places = max(group, *(number.bit_length() for number in numbers))
    headings = headings or [str(1 << place) for place in range(places)]
    places = len(headings)
    cell = 44 if places <= 10 else 19
    span = places * cell + 8 * ((places - 1) // group)
    width = max(span, 300) + 2 * _MARGIN
    lefts = [(width + span) / 2 - (p + 1) * cell - 8 * (p // group) for p in range(places)]
    body, y = "", _MARGIN + 15 * max(len(heading.split()) for heading in headings)
    for x, heading in zip(lefts, headings, strict=True):
        ink = _RED if {"♦", "♥"} & set(heading) else _FAINT
        for line, words in enumerate(heading.split()):
            body += label(x + cell / 2, _MARGIN + 11 + 15 * line, words, size=13, fill=ink)
    for name, number in rows.items():
        body += "".join(_bit(x, y + 4, cell, bool(number >> p & 1)) for p, x in enumerate(lefts))
        body += label(width / 2, y + 53, _caption(name, number), fill=PAPER)
        y += 64
    felt = f'<rect width="{width}" height="{y + 4}" rx="12" fill="{FELT}"/>'
    alt = "; ".join(f"{_caption(name, n)}, in bits {n:0{places}b}" for name, n in rows.items())
    return Picture.of(felt + body, width, y + 4, alt)
