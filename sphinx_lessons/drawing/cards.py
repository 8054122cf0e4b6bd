"""Playing cards: faces, the back, and a row of them. A card is 100 by 140 units."""

from collections.abc import Sequence
from functools import cache

from sphinx_lessons.cards import ACE, JACK, KING, QUEEN, Card, Suit
from sphinx_lessons.drawing.picture import GOLD, INK, PAPER, RED, Picture

WIDTH, HEIGHT = 100, 140
_NAVY, _SKIN = "#23407a", "#f6d7b0"
_BLANK = (
    f'<rect x=".75" y=".75" width="98.5" height="138.5" rx="9" fill="{PAPER}" stroke="#8b929c" '
    'stroke-width="1.5"/>'
)
_HALF_TURN = 'transform="rotate(180 50 70)"'

# Each pip fits a square of 20 about the origin.
_PIPS = {
    Suit.DIAMONDS: "M0-10Q3.5-4.5 8 0Q3.5 4.5 0 10Q-3.5 4.5-8 0Q-3.5-4.5 0-10Z",
    Suit.SPADES: "M0-10C2-6 9-2.5 9 2.4a4.1 4.1 0 0 1-8 1.6Q1.2 8 3.5 10H-3.5"
    "Q-1.2 8-1 4a4.1 4.1 0 0 1-8-1.6C-9-2.5-2-6 0-10Z",
    Suit.HEARTS: "M0 9.5C-2 6-9.5 1.5-9.5-4a4.9 5 0 0 1 9.5-1.7a4.9 5 0 0 1 9.5 1.7"
    "C9.5 1.5 2 6 0 9.5Z",
    Suit.CLUBS: "M-2.4-1.8a4.4 4.4 0 1 1 4.8 0A4.4 4.4 0 1 1 1 3.6Q1.2 8 3.5 10H-3.5"
    "Q-1.2 8-1 3.6A4.4 4.4 0 1 1-2.4-1.8Z",
}

_CORNERS = [(38, 32), (62, 32), (38, 108), (62, 108)]
_SIX = [*_CORNERS, (38, 70), (62, 70)]
_EIGHT_AT_SIDES = [(x, y) for x in (38, 62) for y in (26, 56, 84, 114)]
_PIP_PLACES = {
    2: [(50, 36), (50, 104)],
    3: [(50, 32), (50, 70), (50, 108)],
    4: _CORNERS,
    5: [*_CORNERS, (50, 70)],
    6: _SIX,
    7: [*_SIX, (50, 51)],
    8: [*_SIX, (50, 51), (50, 89)],
    9: [*_EIGHT_AT_SIDES, (50, 70)],
    10: [*_EIGHT_AT_SIDES, (50, 41), (50, 99)],
}

# What tells the three courts apart: drawn behind the face, then in front of it.
_COURT_HAIR = {
    JACK: '<path d="M39 31h22v14q-11 4-22 0z" fill="#8a5a2b"/>',
    QUEEN: '<path d="M40 29h20q3 12 6 24H34q3-12 6-24z" fill="#b5651d"/>',
    KING: '<path d="M39 29h22l2 19H37z" fill="#c9ced6"/>',
}
_COURT_HEADWEAR = {
    JACK: f'<path d="M53 25q3-12 13-11q-1 9-10 13z" fill="{GOLD}"/>'
    '<path d="M36 32q0-11 14-11q13 1 13 10z"/>',
    QUEEN: f'<path d="M41 31l-2-9 7 4 4-8 4 8 7-4-2 9z" fill="{GOLD}"/>'
    '<circle cx="39" cy="21" r="1.8"/><circle cx="50" cy="17" r="2"/>'
    '<circle cx="61" cy="21" r="1.8"/>',
    KING: '<path d="M42 41q8 4 16 0q0 11-8 15q-8-4-8-15z" fill="#c9ced6"/>'
    f'<path d="M40 31l-2-15 7 7 5-9 5 9 7-7-2 15z" fill="{GOLD}"/><path d="M40 28h20v3H40z"/>',
}


def pip(suit: Suit, x: float, y: float, size: float, *, upside_down: bool = False) -> str:
    """A suit's sign, in the fill colour of whatever holds it."""
    scale = (-size if upside_down else size) / 20
    return f'<path transform="translate({x:g} {y:g})scale({scale:g})" d="{_PIPS[suit]}"/>'


def _court(card: Card) -> str:
    figure = (
        f'{_COURT_HAIR[card.rank]}<path d="M31 70q0-19 19-21q19 2 19 21z"/>'
        f'<path d="M41 51l9 13 9-13l4 3-13 16-13-16z" fill="{GOLD}"/>'
        f'<ellipse cx="50" cy="38" rx="8.5" ry="10.5" fill="{_SKIN}"/>{_COURT_HEADWEAR[card.rank]}'
        f'<path d="M46.5 37v.5m7 0v-.5M48 43.5q2 1.4 4 0" fill="none" stroke="{INK}" '
        'stroke-width="1.5" stroke-linecap="round"/>'
    )
    return (
        '<rect x="30" y="10" width="40" height="120" rx="5" fill="#f7ecd2"/>'
        f"{figure}<g {_HALF_TURN}>{figure}</g>"
    )


@cache
def face(card: Card) -> str:
    """A card's face, as SVG elements."""
    squeeze = (
        ' textLength="25" lengthAdjust="spacingAndGlyphs"' if card.index in ("10", "Q") else ""
    )
    corner = f'<text x="16" y="30"{squeeze}>{card.index}</text>{pip(card.suit, 16, 46, 21)}'
    if card.rank == ACE:
        middle = pip(card.suit, 50, 70, 46)
    elif card.rank >= JACK:
        middle = _court(card)
    else:
        size = 18 if card.rank > 8 else 20
        places = _PIP_PLACES[card.rank]
        middle = "".join(pip(card.suit, x, y, size, upside_down=y > 70) for x, y in places)
    return (
        f'{_BLANK}<g fill="{RED if card.suit.is_red else INK}" font-size="30" '
        'font-family="Arial,Helvetica,sans-serif" font-weight="700" text-anchor="middle">'
        f"{middle}{corner}<g {_HALF_TURN}>{corner}</g></g>"
    )


# A pyramid under the sun, either way up.
_EMBLEM = '<path d="M27 66l23-30 23 30zM50 36l7 30"/><circle cx="50" cy="24" r="5"/>'
BACK = (
    f'{_BLANK}<rect x="6" y="6" width="88" height="128" rx="5" fill="{_NAVY}"/>'
    f'<g fill="none" stroke="{GOLD}" stroke-width="2" stroke-linejoin="round">'
    f'<rect x="12" y="12" width="76" height="116" rx="3" stroke-width="1"/>'
    f"{_EMBLEM}<g {_HALF_TURN}>{_EMBLEM}</g></g>"
)


def card_svg(card: Card | None) -> str:
    """One card to put inline in a page, as large as its box. None is the back."""
    return f'<svg viewBox="0 0 {WIDTH} {HEIGHT}">{face(card) if card else BACK}</svg>'


def placed(card: Card | None, x: float, y: float, width: float) -> str:
    """A card with its top left corner at (x, y) of a larger drawing. None is the back."""
    body = face(card) if card else BACK
    return f'<g transform="translate({x:g} {y:g})scale({width / WIDTH:g})">{body}</g>'


def row(cards: Sequence[Card | None], x: float, y: float, width: float, step: float) -> str:
    return "".join(placed(card, x + i * step, y, width) for i, card in enumerate(cards))


def row_picture(cards: Sequence[Card | None]) -> Picture:
    per_line = 13 if len(cards) % 9 else 9  # either pack then lies a suit to a line
    width, height = 60, 84
    step = width + 4 if len(cards) <= 6 else 42
    lines = [cards[start : start + per_line] for start in range(0, len(cards), per_line)]
    body = "".join(row(line, 0, n * (height + 6), width, step) for n, line in enumerate(lines))
    longest = max(map(len, lines), default=1)
    alt = ", ".join(card.name if card else "a face-down card" for card in cards) or "no cards"
    return Picture.of(body, (longest - 1) * step + width, max(len(lines) * (height + 6), 1), alt)
