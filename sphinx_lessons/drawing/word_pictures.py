"""A small picture for each word of the glossary. All are the same size, to stand side by side."""

from collections.abc import Sequence

from sphinx_lessons.cards import Card, Suit, parse
from sphinx_lessons.drawing import animals
from sphinx_lessons.drawing.cards import pip, placed, row
from sphinx_lessons.drawing.photo import photo
from sphinx_lessons.drawing.picture import FELT, GOLD, INK, PAPER, RED, Picture, label

_WIDTH, _HEIGHT = 260, 120
_FOX, _OWL = 1, 2
_RING = "#ff6b57"


def _on_felt(body: str, alt: str) -> Picture:
    felt = f'<rect width="{_WIDTH}" height="{_HEIGHT}" rx="10" fill="{FELT}"/>'
    return Picture.of(felt + body, _WIDTH, _HEIGHT, alt)


def _face(seat: int, x: float, y: float) -> str:
    return f'<g transform="translate({x:g} {y:g})">{animals.face(seat)}</g>'


def _centred(cards: list[Card | None], y: float, width: float) -> str:
    step = width + 4
    return row(cards, (_WIDTH - step * len(cards) + 4) / 2, y, width, step)


def cards_on_felt(cards: str) -> Picture:
    held = parse(cards)
    return _on_felt(_centred([*held], 21, 56), ", ".join(card.name for card in held))


def suits() -> Picture:
    parts = (
        f'<circle cx="{x}" cy="48" r="25" fill="{PAPER}"/>'
        f'<g fill="{RED if suit.is_red else INK}">{pip(suit, x, 48, 30)}</g>'
        + label(x, 94, suit.name.lower(), size=11)
        for x, suit in zip(range(37, _WIDTH, 62), Suit, strict=True)
    )
    return _on_felt("".join(parts), "The signs of the four suits")


def both_sets() -> Picture:
    kind, suit = parse("8D 8S 8C"), parse("2H 5H 9H KH")
    body = row(kind, 10, 28, 46, 23) + label(119, 66, "or") + row(suit, 136, 28, 46, 23)
    return _on_felt(body, "Three eights, or four hearts")


def fan() -> Picture:
    cards = "".join(
        f'<g transform="rotate({17 * (at - 2)} 130 150)">{placed(card, 107, 46, 46)}</g>'
        for at, card in enumerate(parse("4C QH 7S 2D AS"))
    )
    return _on_felt(_face(_FOX, 130, 27) + cards, "Fox holds up five cards, facing you")


def line() -> Picture:
    body = _face(_FOX, 130, 27) + _centred([None] * 5, 57, 39)
    return _on_felt(body, "Five cards lie face down in front of Fox")


def up_and_down() -> Picture:
    body = row([None, *parse("7H")], 42, 12, 54, 122)
    body += label(69, 109, "face down") + label(191, 109, "face up")
    return _on_felt(body, "One card lies face down, and one face up")


def declare() -> Picture:
    bubble = f'<g fill="{GOLD}"><rect x="90" y="32" width="152" height="56" rx="10"/>'
    bubble += '<path d="M91 52L74 61l17 9z"/></g>'
    body = _face(_OWL, 44, 60) + bubble + label(166, 67, "I have a set!", size=19, fill=INK)
    return _on_felt(body, "Owl says: I have a set!")


def knocked_out() -> Picture:
    cross = f'<path d="M20 42l36 36m0-36L20 78" stroke="{RED}" stroke-width="5"/>'
    body = _face(_OWL, 38, 60) + cross + row(parse("3C 9H JS 5D KC"), 76, 24, 52, 30)
    return _on_felt(body, "Owl is crossed out, beside five cards with no set")


def clash() -> Picture:
    arrows = (
        '<path d="M62 60h34m-10-9l10 9-10 9M198 60h-34m10-9l-10 9 10 9" fill="none" '
        f'stroke="{GOLD}" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/>'
    )
    body = _face(_FOX, 32, 60) + _face(_OWL, 228, 60) + arrows + _centred([*parse("KH")], 21, 56)
    return _on_felt(body, "Fox and Owl both point at the king of hearts")


def _bits(written: str, y: float, ringed: int | None = None, above: Sequence[str] = ()) -> str:
    cell = min(40, (_WIDTH - 20) / len(written))
    body = ""
    for at, bit in enumerate(written):
        x = (_WIDTH - cell * len(written)) / 2 + cell * at
        box = f'<rect x="{x + 2:g}" y="{y:g}" width="{cell - 4:g}" height="34" rx="5" '
        body += box + f'fill="{GOLD if bit == "1" else "none"}" stroke="{GOLD}"/>'
        body += label(x + cell / 2, y + 25, bit, size=22, fill=INK if bit == "1" else PAPER)
        body += label(x + cell / 2, y - 8, above[at], size=13) if above else ""
        if at == ringed:
            body += box + f'fill="none" stroke="{_RING}" stroke-width="4"/>'
            body += f'<path d="M{x + cell / 2:g} {y + 38:g}l8 12h-16z" fill="{_RING}"/>'
    return body


def bits(written: str, caption: str, *, ringed: int | None = None, values: bool = False) -> Picture:
    """One row. `ringed` counts from the left."""
    above = [str(1 << place) for place in reversed(range(len(written)))] if values else []
    body = _bits(written, 32, ringed, above) + label(_WIDTH / 2, 104, caption, size=19)
    return _on_felt(body, f"The bits {written}: {caption}")


def changed_bits(before: str, after: str, alt: str, *, ringed: int | None = None) -> Picture:
    arrow = f'<path d="M121 50h18l-9 11z" fill="{GOLD}"/>'
    return _on_felt(_bits(before, 10) + arrow + _bits(after, 66, ringed), alt)


def writing(*lines: str) -> Picture:
    size = min(30, 400 // max(map(len, lines)))
    top = _HEIGHT / 2 + size / 3 - 17 * (len(lines) - 1)
    body = (label(_WIDTH / 2, top + 34 * at, words, size=size) for at, words in enumerate(lines))
    return _on_felt("".join(body), "; ".join(lines))


def pixels(rows: Sequence[str], alt: str, *, ringed: tuple[int, int] | None = None) -> Picture:
    """Each row has its bits beside it. `ringed` is a row and a column."""
    body = ""
    for top, row_bits in enumerate(rows):
        for at, bit in enumerate(row_bits):
            square = f'<rect x="{30 + 24 * at}" y="{12 + 24 * top}" width="24" height="24" '
            body += square + f'fill="{GOLD if bit == "1" else "none"}" stroke="#8a9a92"/>'
        body += label(200, 31 + 24 * top, row_bits, size=20)
    if ringed:
        x, y = 42 + 24 * ringed[1], 24 + 24 * ringed[0]
        body += f'<circle cx="{x}" cy="{y}" r="20" fill="none" stroke="{_RING}" stroke-width="4"/>'
    return _on_felt(body, alt)


def two_photos(alt: str, *settings: tuple[int, int, str]) -> Picture:
    """Each has its width in pixels, its colour depth and its caption."""
    body = "".join(
        photo(wide, depth).drawn(x, 12, 114) + label(x + 57, 109, caption, size=17)
        for x, (wide, depth, caption) in zip((11, 135), settings, strict=True)
    )
    return _on_felt(body, alt)
