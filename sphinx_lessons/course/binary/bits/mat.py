"""Rows of bits or cards, as data. The screen and the worksheets both draw a mat.

All that a learner has set on a mat is one number, `laid`. A cell that can be changed has a
`slot`, which is its place in that number.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, TypeAlias, TypedDict

from sphinx_lessons import fingers
from sphinx_lessons.cards import FULL_PACK, JACK, Card
from sphinx_lessons.course.exercises.typed_answers import in_fours
from sphinx_lessons.drawing.hands import HandsScene, hands_state
from sphinx_lessons.drawing.picture import Picture
from sphinx_lessons.phrases import ordinal

BYTE, NIBBLE = 8, 4
NO_RUNNING_SUMS = 2  # the level of most help at which a mat does not add up for you

CellLook: TypeAlias = Literal["bit", "digit", "card", "carry", "counters", "flag", "blank"]
CellMark: TypeAlias = Literal["carried", "line", "pointed", "unset"]

# No picture cards, which are too dark to tell from a back at a glance.
_FACES = [card for card in FULL_PACK if card.rank < JACK]


class MatCellScene(TypedDict):
    look: CellLook
    value: int
    name: str
    slot: int | None
    face: Card | None
    mark: CellMark | None


class MatRowScene(TypedDict):
    cells: Sequence[MatCellScene]
    label: str
    note: str
    ruled: bool


class MatHandsScene(TypedDict):
    hands: HandsScene
    slots: Sequence[int | None]  # for each finger, thumb first


class MatPictureScene(TypedDict):
    uri: str
    alt: str


class MatScene(TypedDict):
    rows: Sequence[MatRowScene]
    headings: Sequence[str]
    gap: int  # how many columns stand to the left of a gap, if there is one
    under: Sequence[tuple[int, str]]  # words under the last row, each spanning so many columns
    caption: str
    legend: Sequence[tuple[str, str]]
    hands: MatHandsScene | None
    cards: Sequence[Card | None]
    picture: MatPictureScene | None  # a mat with a picture may have no rows


def mat_of(
    *rows: MatRowScene,
    headings: Sequence[str] = (),
    gap: int = 0,
    under: Sequence[tuple[int, str]] = (),
    caption: str = "",
    legend: Mapping[str, int] | None = None,
    hands: MatHandsScene | None = None,
    cards: Sequence[Card | None] = (),
    picture: Picture | None = None,
) -> MatScene:
    return {
        "rows": rows,
        "headings": headings,
        "gap": gap,
        "under": under,
        "caption": caption,
        "legend": [(name, str(code)) for name, code in (legend or {}).items()],
        "hands": hands,
        "cards": cards,
        "picture": {"uri": picture.uri, "alt": picture.alt} if picture else None,
    }


def slots_of(mat: MatScene | None) -> set[int]:
    cells = (each for row in (mat["rows"] if mat else ()) for each in row["cells"])
    return {each["slot"] for each in cells if each["slot"] is not None}


def row_of(
    cells: Iterable[MatCellScene], *, label: str = "", note: str = "", ruled: bool = False
) -> MatRowScene:
    return {"cells": list(cells), "label": label, "note": note, "ruled": ruled}


def cell(
    look: CellLook,
    value: int = 0,
    name: str = "",
    slot: int | None = None,
    mark: CellMark | None = None,
) -> MatCellScene:
    return {"look": look, "value": value, "name": name, "slot": slot, "face": None, "mark": mark}


def bit_cells(
    number: int, width: int, first_slot: int | None = None, of: str = ""
) -> list[MatCellScene]:
    """In the order written. With `first_slot`, that of the last bit, they can be changed."""
    return [
        cell(
            "bit",
            number >> place & 1,
            f"{of}{', ' * bool(of)}{ordinal(place + 1)} bit from the right",
            None if first_slot is None else first_slot + place,
        )
        for place in reversed(range(width))
    ]


def card_cell(
    row: int, column: int, is_up: int, slot: int | None = None, mark: CellMark | None = None
) -> MatCellScene:
    return {
        "look": "card",
        "value": is_up,
        "name": f"row {row + 1}, column {column + 1}",
        "slot": slot,
        "face": _FACES[(row * 6 + column) * 11 % len(_FACES)] if is_up else None,
        "mark": mark,
    }


def place_values(width: int, *, shown: bool = True) -> list[str]:
    """Hidden ones still take their room, so that nothing moves when they come back."""
    return [str(1 << place) * shown for place in reversed(range(width))]


def middle(width: int) -> int:
    """A byte is written in two halves."""
    return NIBBLE if width == BYTE else 0


def hands_for(number: int, headings: Sequence[str], *, can_change: bool = True) -> MatHandsScene:
    """Up to five bits take one hand. A byte takes two, and the little fingers rest."""
    width = len(headings)
    places = (0, 1, 2, 3, 5, 6, 7, 8) if width == BYTE else range(width)
    count = 1 if width <= fingers.PER_HAND else 2
    bits = {place: bit for bit, place in enumerate(places)}
    signal = sum((number >> bit & 1) << place for place, bit in bits.items())
    values = {place: headings[-1 - bit] for place, bit in bits.items()}
    return {
        "hands": hands_state(signal, count, values=values),
        "slots": [bits.get(place) if can_change else None for place in fingers.places(count)],
    }


def in_bits(number: int, width: int) -> str:
    """As it is written, with a space that never breaks in the middle of a byte.

    >>> in_bits(13, 5), in_bits(77, 8).split()
    ('01101', ['0100', '1101'])
    """
    return in_fours(f"{number & all_ones(width):0{width}b}")


def all_ones(width: int) -> int:
    return (1 << width) - 1


def turned_round(number: int, width: int) -> int:
    """
    >>> turned_round(0b0011, 4)
    12
    """
    return int(f"{number:0{width}b}"[::-1], 2)
