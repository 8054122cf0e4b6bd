"""A sign for each page that is not a lesson: a few strokes on a coloured tile."""

from sphinx_lessons.drawing.picture import FELT, GOLD, PAPER, Picture

_PLUM, _NAVY = "#5d2a4f", "#23407a"
_CALENDAR = "M9 12h22v19H9zM14 8v6M26 8v6"
# The tile's colour, the strokes in white, and those in gold.
_ICONS = {
    "daily deal": (FELT, _CALENDAR, "M20 17l4 5-4 5-4-5z"),
    "daily puzzle": (_PLUM, _CALENDAR, "M17 19c1-3 6-3 6 0 0 2-3 2-3 4M20 27v.1"),
    "puzzles": (_PLUM, "M12 8h16v24H12z", "M16.5 17c1-4 7-4 7 0 0 2.5-3.5 2.5-3.5 5M20 26.5v.1"),
    "scorer": (_NAVY, "M12 11v18M17.3 11v18M22.6 11v18M28 11v18", "M8 26l24-12"),
    "review": (_NAVY, "M18 9a9 9 0 1 0 .1 0zM25 25l7 7", "M14 18l3 3 5-6"),
    "graph": (FELT, "M9 9v22h22", "M13 26l5-7 4 3 8-11"),
    "together": (
        FELT,
        "M14 11a4 4 0 1 0 .1 0zM6 30c0-9 16-9 16 0",
        "M27 11a4 4 0 1 0 .1 0zM25 23.5c4-1 9 1 9 6.5",
    ),
    "teachers": (_NAVY, "M8 10h24v16H8zM15 26l-3 6M25 26l3 6", "M14 15v6M20 15v6M26 15v6"),
    "python": (_PLUM, "M14 13l-7 7 7 7M26 13l7 7-7 7", "M22 11l-4 18"),
    "watch": (FELT, "M20 8a12 12 0 1 0 .1 0z", "M17 15l8 5-8 5z"),
    "binary": (_NAVY, "M9 13v14M31 13v14", "M16 17a4 4 0 0 1 8 0v6a4 4 0 0 1-8 0z"),
}


def icon(name: str) -> Picture:
    tile, plain, bright = _ICONS[name]
    body = (
        f'<rect width="40" height="40" rx="9" fill="{tile}"/>'
        '<g fill="none" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round">'
        f'<path d="{plain}" stroke="{PAPER}"/><path d="{bright}" stroke="{GOLD}"/></g>'
    )
    return Picture.of(body, 40, 40, name)
