"""What a room asks of a table, whichever game is played at it."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, TypeAlias, TypedDict

from sphinx_lessons.death_match.seats import ANIMALS
from sphinx_lessons.errors import IllegalMoveError
from sphinx_lessons.hosting.room.clock import Clock, Job
from sphinx_lessons.hosting.room.guest import Guest, spare_name
from sphinx_lessons.widgets.core.name_tags import NameTagScene, name_tags

Action: TypeAlias = Callable[..., object]
GameName: TypeAlias = Literal["Death Match", "Sphinx"]


@dataclass
class Surroundings:
    """What all the tables of a room share. `timer` is the seconds for a step, or 0 for no limit."""

    clock: Clock
    chance: random.Random
    deal_in: Callable[["SharedTable"], None]  # seats whoever is waiting, as a new game begins
    timer: int = 0
    hides_names: bool = False

    def new_seed(self) -> int:
        """A seed from a range too large to search, so that a player's cards do not give it away."""
        return self.chance.getrandbits(53)


class MateScene(TypedDict):
    seat: int
    name: str
    tag: NameTagScene
    points: int
    state: Literal["thinking", "ready", "away"] | None


class CompanyScene(TypedDict):
    """The people at a table. It is the same for all who see it, so it holds no secret."""

    number: int
    stage: str
    mates: Sequence[MateScene]


class SharedTable(ABC):
    """Any seat without a guest is a bot's. A bot also stands in for one who is long away."""

    game: ClassVar[GameName]
    grace_seconds: ClassVar[float]

    def __init__(self, number: int, around: Surroundings, size: int) -> None:
        self.number, self.around, self.size = number, around, size
        self.cast: tuple[str, ...] = ()  # what each seat is called
        self.seats: dict[Guest, int] = {}
        self.ready: set[Guest] = set()  # for the next game or deal
        self.step_began = around.clock.now

    @property
    @abstractmethod
    def look(self) -> object:
        """The state that every player's scene is drawn from. When it changes, all are redrawn."""

    @property
    @abstractmethod
    def stage(self) -> str: ...

    @property
    @abstractmethod
    def is_match_over(self) -> bool: ...

    @property
    @abstractmethod
    def waiting_for(self) -> list[Guest]: ...

    @property
    @abstractmethod
    def jobs(self) -> Iterator[Job]: ...

    @property
    @abstractmethod
    def free_seats(self) -> list[int]:
        """Those that a latecomer could take now, and gain nothing that its bot has won."""

    @abstractmethod
    def _bot_name(self, seat: int) -> str: ...

    @abstractmethod
    def points_of(self, guest: Guest) -> int: ...

    @abstractmethod
    def moment_of(self, guest: Guest) -> object: ...

    @abstractmethod
    def action_of(self, guest: Guest, name: str) -> Action | None:
        """A guest's action, bound to their seat so that no message can move for another."""

    @abstractmethod
    def seat(self, guest: Guest, seat: int) -> None: ...

    @abstractmethod
    def unseat(self, guest: Guest) -> None: ...

    @abstractmethod
    def move_on(self) -> None:
        """Stop waiting for whoever is holding the table up."""

    @abstractmethod
    def start_again(self) -> None:
        """A new match, in which all have no points."""

    @abstractmethod
    def advance(self) -> None:
        """Do whatever an action, or the time that has passed, calls for."""

    @abstractmethod
    def written(self) -> Mapping[str, Any]: ...

    def name_seats(self) -> None:
        """Call it whenever a name, or who has a seat, may have changed."""
        hides = self.around.hides_names
        names = {seat: ANIMALS[seat] if hides else guest.name for guest, seat in self.seats.items()}
        people = set(names.values())
        for seat in sorted(set(range(self.size)) - names.keys()):
            name = self._bot_name(seat)
            ending = "" if name in set(names.values()) - people else " bot"
            names[seat] = spare_name(name, names.values(), ending=ending)
        self.cast = tuple(names[seat] for seat in range(self.size))

    def expect_company(self) -> None:
        """Someone is coming back. The time for which nobody was here counts against nobody."""
        if not self.has_company:
            now = self.step_began = self.around.clock.now
            empty_for = min(guest.seconds_away(now) for guest in self.seats)
            for guest in self.seats:
                if guest.seconds_away(now) - empty_for < self.grace_seconds:
                    guest.left_at = now

    def is_gone(self, guest: Guest) -> bool:
        """Whether to stop waiting for a guest. An empty table waits for everyone."""
        is_long = guest.seconds_away(self.around.clock.now) >= self.grace_seconds
        return is_long and self.has_company

    @property
    def has_company(self) -> bool:
        return any(guest.is_here for guest in self.seats)

    def company(self) -> CompanyScene:
        awaited, tags = self.waiting_for, name_tags(self.cast)
        return {
            "number": self.number,
            "stage": self.stage,
            "mates": [
                {
                    "seat": seat,
                    "name": self.cast[seat],
                    "tag": tags[seat],
                    "points": self.points_of(guest),
                    "state": self._state_of(guest, awaited),
                }
                for guest, seat in sorted(self.seats.items(), key=lambda each: each[1])
            ],
        }

    def _state_of(
        self, guest: Guest, awaited: list[Guest]
    ) -> Literal["thinking", "ready", "away"] | None:
        if not guest.is_here:
            return "away"
        return "thinking" if guest in awaited else "ready" if self._has_chosen(guest) else None

    def _has_chosen(self, guest: Guest) -> bool:
        return guest in self.ready

    def _get_ready(self, guest: Guest, is_over: bool) -> None:
        if not is_over:
            raise IllegalMoveError("The others are still playing, so this one goes on.")
        self.ready.add(guest)
