"""Bits to play with, beside whatever they stand for."""

from collections.abc import Sequence
from typing import TypedDict

from sphinx_lessons.course.binary.bits.mat import MatScene, all_ones
from sphinx_lessons.course.binary.bits.shifts import slid
from sphinx_lessons.course.binary.bits.toys import toy_called
from sphinx_lessons.course.progress.bookmarks import Shelf
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.widgets.core.base import Widget, action
from sphinx_lessons.widgets.core.traits import ValueWidget, alias, trait

_LAID = Shelf("bit-toy", lambda data: int(data["laid"]))


class BitToyScene(TypedDict):
    mat: MatScene
    invitation: str
    slides: bool
    opening: int
    choices: Sequence[str]
    number: int


class BitToy(Widget, ValueWidget):
    """One of "two-fingers", "byte", "hex", "slide", "signed", "letter", "ascii", "card", "picture",
    "runs", "parity" and "significant". "two-states", "depth", "resolution" and "units" have buttons
    in place of bits, counted from 0. It is found as it was left.

    >>> toy = BitToy("slide")
    >>> toy.slide(2)
    >>> toy.number
    20
    """

    bundle = "bit-toy"

    def __init__(self, toy: str = "byte") -> None:
        self._toy = toy_called(toy)
        self._name = toy.strip().lower()
        self._follow_learner()
        super().__init__()

    @trait(set_by="show")
    def number(self) -> int:
        """All its bits, read as an ordinary binary number."""
        return self._laid

    value = alias(number)

    @action
    def toggle(self, place: int) -> None:
        """Change one bit. The last is 0; in a picture, the card at the top left."""
        self._laid ^= 1 << whole_number(place, "A bit's place", 0, self._toy.width - 1)

    @action
    def show(self, number: int) -> None:
        """Set all the bits at once."""
        self._laid = whole_number(number, "The number", 0, all_ones(self._toy.width))

    @action
    def slide(self, places: int) -> None:
        """Slide the bits to the left, or with a negative number to the right."""
        if not self._toy.slides:
            raise InputError('These bits do not slide. Those of BitToy("slide") do.')
        self._laid = slid(self._laid, places, self._toy.width)

    def _follow_learner(self) -> None:
        kept = _LAID.get(self._name)
        self._laid = self._toy.opening if kept is None else kept & all_ones(self._toy.width)

    def _keep_place(self) -> None:
        _LAID.bookmark(self._name).keep({"laid": self._laid})

    def _scene(self) -> BitToyScene:
        toy = self._toy
        return {
            "mat": toy.mat(self._laid),
            "invitation": toy.invitation,
            "slides": toy.slides,
            "opening": toy.opening,
            "choices": toy.choices,
            "number": self._laid,
        }

    def _summary(self) -> str:
        return f"{self._name}. {self._toy.invitation}"
