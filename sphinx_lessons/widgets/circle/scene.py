"""What the browser's `Circle` component draws: lines of cards round a table, seats and arrows."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias, TypedDict

from sphinx_lessons import cards, fingers
from sphinx_lessons.cards import Card, CardLike
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.death_match import seats
from sphinx_lessons.death_match.rules.circle import Place, Steal, places
from sphinx_lessons.death_match.rules.table import Line
from sphinx_lessons.drawing import animals, hands
from sphinx_lessons.drawing.circle import signs
from sphinx_lessons.drawing.hands import HandsScene
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.phrases import ordinal, sentence
from sphinx_lessons.widgets.core.name_tags import NameTagScene, name_tags

PlaceLike: TypeAlias = CardLike | Sequence[int]
Mark: TypeAlias = Literal["star", "named", "wrong", "right", "clash", "new", "set"]

_LONGEST_IN_CAPTION = 10  # letters, on a phone
_MARK_WORDS: dict[Mark, str] = {
    "star": "marked with a star",
    "named": "named by the fingers",
    "wrong": "not this one",
    "right": "the right card",
    "clash": "a clash",
    "new": "just stolen",
    "set": "part of a set",
}


class RingCardScene(TypedDict):
    key: int
    place: tuple[int, int]  # a seat, and a position in its line
    code: str | None
    signs: Sequence[int] | None
    remembered: bool
    number: int | None
    mark: Mark | None
    label: str


class HeldUpScene(TypedDict):
    svg: str
    count: int


class RingSeatScene(TypedDict):
    name: str
    tag: NameTagScene
    size: int
    face: str
    colour: str
    note: str
    state: Literal["out", "wins"] | None
    hand: HeldUpScene | None
    label: str


class ArrowScene(TypedDict):
    seat: int
    to: tuple[int, int]
    clash: bool


class CircleScene(TypedDict):
    seats: Sequence[RingSeatScene]
    cards: Sequence[RingCardScene]
    signs: Sequence[str]
    arrows: Sequence[ArrowScene]
    bottom: int  # the seat that is nearest to the viewer
    counter: int | None
    guide: bool
    caption: str


class CircleFingersScene(TypedDict):
    hands: HandsScene
    count: int
    sum: str | None


@dataclass(frozen=True)
class SeatLook:
    """What shows at a seat beside its face."""

    note: str = ""
    state: Literal["out", "wins"] | None = None
    signal: int | None = None  # held up on the fingers


def read_place(lines: Sequence[Line], card: PlaceLike) -> Place:
    """Find a card, given as text or as a seat and a position in its line."""
    if isinstance(card, Card | str):
        wanted = cards.card(card)
        for seat, line in enumerate(lines):
            if wanted in line:
                return Place(seat, line.index(wanted))
        raise InputError(f"You cannot see {wanted} in the circle.")
    if not isinstance(card, Sequence) or len(card) != 2:
        raise InputError('Give a card, such as "KH", or a seat and a position, such as (2, 0).')
    seat = seats.read_seat(card[0], len(lines))
    if not lines[seat]:
        raise InputError(f"{seats.ANIMALS[seat]}'s line has no cards.")
    return Place(seat, whole_number(card[1], "A position in that line", 0, len(lines[seat]) - 1))


def numbers_caption(counter: int, you: int = 0, cast: Sequence[str] = seats.ANIMALS) -> str:
    """For the middle of the table, as the numbers change from seat to seat."""
    whose = seats.whose(counter, you, cast)
    return f"{sentence(whose) if len(whose) <= _LONGEST_IN_CAPTION else 'Their'} numbers"


def steal_marks(steals: Iterable[Steal]) -> dict[Place, Mark]:
    return {s.place: "clash" if s.clashed else "named" for s in steals if s.place}


def circle_scene(
    lines: Sequence[Line],
    *,
    you: int | None = 0,
    cast: Sequence[str] = seats.ANIMALS,
    bottom: int = 0,
    numbered_from: int | None = None,
    level: Help = Help.EVERYTHING,
    marks: Mapping[Place, Mark] | None = None,
    arrows: Iterable[Steal] = (),
    looks: Mapping[int, SeatLook] | None = None,
    remembered: Collection[int] = (),
    keys: Sequence[Sequence[int]] | None = None,
    caption: str = "",
) -> CircleScene:
    """Seat `bottom` is nearest to the viewer, and a None in `lines` lies face down.

    The lines of `remembered` seats are face down too, but show through. `keys` follow each card
    from one scene to the next, so that it glides when it is stolen.
    """
    sizes = [len(line) for line in lines]
    in_order = [] if numbered_from is None else places(sizes, numbered_from)
    numbers = {
        place: number
        for number, place in enumerate(in_order, 1)
        if level is Help.EVERYTHING or (level is Help.SOME and place.position == 0)
    }
    art: dict[str, int] = {}
    names = tuple(sentence(seats.name(seat, you, cast)) for seat in range(len(lines)))
    tags = list(name_tags(tuple(map(sentence, cast[: len(lines)]))))
    if you is not None:
        tags[you] = {"start": names[you], "end": ""}

    def card_scene(place: Place, card: Card | None) -> RingCardScene:
        mark, number = (marks or {}).get(place), numbers.get(place)
        words = (
            f"{sentence(seats.whose(place.seat, you, cast))} {ordinal(place.position + 1)} card",
            card.name if card else "face down",
            number and f"number {number}",
            mark and _MARK_WORDS[mark],
        )
        return {
            "key": keys[place.seat][place.position] if keys else 52 * place.seat + place.position,
            "place": place,
            "code": card.code if card else None,
            "signs": [art.setdefault(sign, len(art)) for sign in signs(card)] if card else None,
            "remembered": card is not None and place.seat in remembered,
            "number": number,
            "mark": mark,
            "label": ", ".join(str(word) for word in words if word),
        }

    return {
        "seats": [
            _seat_scene(
                seat, names[seat], tags[seat], size, (looks or {}).get(seat, SeatLook()), level
            )
            for seat, size in enumerate(sizes)
        ],
        "cards": [
            card_scene(Place(seat, position), card)
            for seat, line in enumerate(lines)
            for position, card in enumerate(line)
        ],
        "signs": list(art),
        "arrows": [{"seat": s.seat, "to": s.place, "clash": s.clashed} for s in arrows if s.place],
        "bottom": bottom,
        "counter": numbered_from,
        "guide": bool(numbers),
        "caption": caption,
    }


def _seat_scene(
    seat: int, name: str, tag: NameTagScene, size: int, look: SeatLook, level: Help
) -> RingSeatScene:
    state = {"out": "out of the game", "wins": "a winner", None: ""}[look.state]
    shown = "" if look.signal is None else hands.describe(look.signal)
    return {
        "name": name,
        "tag": tag,
        "size": size,
        "face": animals.face_svg(seat),
        "colour": animals.COLOURS[seat],
        "note": look.note,
        "state": look.state,
        "hand": None if look.signal is None else _held_up(look.signal, level),
        "label": ", ".join(filter(None, (name, state, look.note, shown))),
    }


def _held_up(signal: int, level: Help) -> HeldUpScene:
    count = fingers.hands_needed(signal)
    values: hands.Values = "none" if level is Help.NOTHING else "raised"
    return {"svg": hands.hands_svg(signal, count, values=values), "count": count}


def fingers_scene(
    signal: int, count: int, level: Help, *, with_sum: bool = True
) -> CircleFingersScene:
    """A hand or two beside the circle. The running sum goes with the first level."""
    return {
        "hands": hands.hands_state(signal, count, values=level.finger_values),
        "count": count,
        "sum": fingers.worked_out(signal) if with_sum and level is Help.EVERYTHING else None,
    }
