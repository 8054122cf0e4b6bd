"""Numbering the circle from a seat, and settling everyone's signals (D6, D7, D9, D11).

Only the lengths of the lines matter here, so none of it needs to know a card.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sphinx_lessons.errors import InputError, whole_number

FEWEST_PLAYERS, MOST_PLAYERS = 6, 10
HAND_SIZE = 5
LARGEST_SIGNAL = 1023


class Place(NamedTuple):
    """Where a card lies: whose line, and how far along it clockwise, from 0."""

    seat: int
    position: int


@dataclass(frozen=True)
class Steal:
    """One player's signal, and what came of it."""

    seat: int
    number: int
    place: Place | None  # None for a fist, or a number past the last card
    clashed: bool

    @property
    def succeeded(self) -> bool:
        return self.place is not None and not self.clashed


def read_players(players: int) -> int:
    return whole_number(players, "The number of players", FEWEST_PLAYERS, MOST_PLAYERS)


def read_seat(seat: int, players: int) -> int:
    return whole_number(seat, f"A seat at a table of {players}", 0, players - 1)


def others(players: int, seat: int) -> list[int]:
    """The other seats, clockwise from the one on the left."""
    return [(seat + step) % players for step in range(1, players)]


def places(sizes: Sequence[int], seat: int) -> list[Place]:
    """The places that `seat` can name: number n is item n - 1."""
    return [Place(other, at) for other in others(len(sizes), seat) for at in range(sizes[other])]


def place_of(sizes: Sequence[int], seat: int, number: int) -> Place | None:
    """The place that a number names from `seat`, if any.

    >>> place_of([5] * 6, seat=0, number=7)
    Place(seat=2, position=1)
    """
    for other in others(len(sizes), seat):
        if 1 <= number <= sizes[other]:
            return Place(other, number - 1)
        number -= sizes[other]
    return None


def number_of(sizes: Sequence[int], seat: int, place: Place) -> int:
    """The number that `seat` must show to name a place.

    >>> [number_of([5] * 6, seat, Place(2, 1)) for seat in (0, 1, 3)]
    [7, 2, 22]
    """
    if place.seat == seat:
        raise InputError("Your own cards have no number: you cannot steal from yourself.")
    if not (0 <= place.seat < len(sizes) and 0 <= place.position < sizes[place.seat]):
        raise InputError(f"No card lies at {place}.")
    order = others(len(sizes), seat)
    return sum(sizes[other] for other in order[: order.index(place.seat)]) + place.position + 1


def steals_of(sizes: Sequence[int], signals: Mapping[int, int]) -> tuple[Steal, ...]:
    """Read each seat's number against the same circle, and find the clashes."""
    named = {seat: place_of(sizes, seat, number) for seat, number in signals.items()}
    wanted = Counter(place for place in named.values() if place)
    return tuple(
        Steal(seat, signals[seat], place, clashed=place is not None and wanted[place] > 1)
        for seat, place in sorted(named.items())
    )
