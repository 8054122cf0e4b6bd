"""Mats to play with, where nothing is asked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sphinx_lessons.course.binary.bits import mat, picture_toys, pictures
from sphinx_lessons.course.binary.bits.card_codes import card_mat
from sphinx_lessons.course.binary.bits.hexadecimal import hex_mat, in_hex
from sphinx_lessons.course.binary.bits.letters import ALPHABET, ASCII, letters_mat
from sphinx_lessons.course.binary.bits.mat import BYTE, MatScene
from sphinx_lessons.course.binary.bits.negatives import signed_mat
from sphinx_lessons.course.binary.bits.numbers import adding_up, number_mat
from sphinx_lessons.course.binary.bits.parity import parity_hand
from sphinx_lessons.course.binary.bits.significant import ends_mat
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import listed

_WIDE, _HIGH = 7, 5
_BEFORE = 50


@dataclass(frozen=True)
class Toy:
    width: int
    mat: Callable[[int], MatScene]
    invitation: str
    opening: int = 0
    slides: bool = False
    choices: Sequence[str] = ()  # if it has buttons and no bits, `laid` says which is pressed


def _byte(laid: int) -> MatScene:
    return number_mat(laid, BYTE, with_hands=True, caption=adding_up(laid))


def _choosing(choices: Sequence[str], drawn: Callable[[int], MatScene], invitation: str) -> Toy:
    width = (len(choices) - 1).bit_length()
    return Toy(width, lambda laid: drawn(min(laid, len(choices) - 1)), invitation, choices=choices)


def _ends(laid: int) -> MatScene:
    change = laid - _BEFORE
    difference = f"That is {abs(change)} {'more' if change > 0 else 'less'} than {_BEFORE}."
    below = difference if change else "Now change one bit."
    return ends_mat(laid, caption=f"The number is **{laid}**.\n{below}")


def _hex(laid: int) -> MatScene:
    caption = f"Hex **{in_hex(laid)}** is {laid // 16} × 16 + {laid % 16} = **{laid}**"
    return hex_mat(laid, BYTE, with_hands=True, caption=caption)


def _picture(laid: int) -> MatScene:
    grid = pictures.as_grid(laid, _WIDE, _HIGH)
    return mat.mat_of(*pictures.card_rows(grid, grid))


def _runs(laid: int) -> MatScene:
    grid = pictures.as_grid(laid, _WIDE, _HIGH)
    count = sum(len(pictures.runs(row)) for row in grid)
    return mat.mat_of(
        *pictures.card_rows(grid, [pictures.in_runs(row) for row in grid]),
        # A count up to 7 takes three bits, and then there is the bit itself.
        caption=f"Pixel by pixel: **{_WIDE * _HIGH}** bits. As {count} runs: **{4 * count}** bits.",
    )


_FINGERS, _BITS, _CARDS = "Tap a finger or a bit.", "Tap a bit.", "Tap a card to turn it over."
TOYS = {
    "two-fingers": Toy(
        2,
        lambda laid: number_mat(laid, 2, with_hands=True, caption=adding_up(laid)),
        "Tap a finger that has a number.",
    ),
    "byte": Toy(BYTE, _byte, _FINGERS),
    "hex": Toy(BYTE, _hex, _FINGERS, 0x29),
    "slide": Toy(
        BYTE, lambda laid: number_mat(laid, BYTE, caption=adding_up(laid)), _BITS, 5, slides=True
    ),
    "signed": Toy(5, lambda laid: signed_mat(laid, 5, with_hands=True), _FINGERS, 16),
    "letter": Toy(5, lambda laid: letters_mat([laid], ALPHABET, with_hands=True), _FINGERS, 1),
    "ascii": Toy(ASCII.width, lambda laid: letters_mat([laid], ASCII), _BITS, ord("A")),
    "card": Toy(6, card_mat, _BITS, 0b10_0111),
    "picture": Toy(_WIDE * _HIGH, _picture, _CARDS),
    "runs": Toy(_WIDE * _HIGH, _runs, _CARDS, mat.all_ones(_WIDE) << 2 * _WIDE),
    "parity": Toy(5, parity_hand, _FINGERS, 0b1_0111),
    "significant": Toy(BYTE, _ends, _BITS, _BEFORE),
    "two-states": _choosing([*picture_toys.WIRES], picture_toys.wire, "Choose a wire."),
    "depth": _choosing(picture_toys.DEPTH_NAMES, picture_toys.depth, "Choose the colour depth."),
    "resolution": _choosing(
        picture_toys.GRID_NAMES, picture_toys.resolution, "Choose the resolution."
    ),
    "units": _choosing([*picture_toys.FILES], picture_toys.units, "Choose a file."),
}


def toy_called(name: str) -> Toy:
    if (toy := TOYS.get(str(name).strip().lower())) is None:
        raise InputError(f'There is no toy called "{name}". Choose {listed(TOYS, "or")}.')
    return toy
