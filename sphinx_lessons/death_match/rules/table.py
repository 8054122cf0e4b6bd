"""What a game and one seat's view of it have in common."""

from dataclasses import dataclass
from enum import Enum
from typing import Generic, TypeAlias, TypeVar

from sphinx_lessons.cards import Card
from sphinx_lessons.death_match.rules.circle import Steal
from sphinx_lessons.phrases import listed

Line: TypeAlias = tuple[Card | None, ...]  # clockwise; None is a card that the viewer never saw
L = TypeVar("L", bound=Line, covariant=True)


class Stage(Enum):
    FAN = "fan"  # hands are held up, and anyone may declare
    CIRCLE = "circle"  # lines lie face down, and everyone still in names a card
    OVER = "over"


class Ending(Enum):
    DECLARED = "declared"
    AUTOMATIC = "automatic"
    LAST_ONE_IN = "last one in"
    NOBODY_LEFT = "nobody left"


@dataclass(frozen=True)
class Round(Generic[L]):
    """A finished round: the hands as they were fanned, who declared, and every signal."""

    hands: tuple[L, ...]
    declared: frozenset[int]
    steals: tuple[Steal, ...]

    def card_named(self, steal: Steal) -> Card | None:
        return self.hands[steal.place.seat][steal.place.position] if steal.place else None


@dataclass(frozen=True, kw_only=True, repr=False)
class Table(Generic[L]):
    hands: tuple[L, ...]
    history: tuple[Round[L], ...] = ()
    declared: frozenset[int] | None = None  # in this round; None while it is still open
    knocked_out: frozenset[int] = frozenset()
    winners: frozenset[int] = frozenset()
    ending: Ending | None = None

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(map(len, self.hands))

    @property
    def still_in(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(self.players) if seat not in self.knocked_out)

    @property
    def round_number(self) -> int:
        return len(self.history) + 1

    @property
    def is_over(self) -> bool:
        return self.ending is not None

    @property
    def stage(self) -> Stage:
        if self.is_over:
            return Stage.OVER
        return Stage.FAN if self.declared is None else Stage.CIRCLE

    @property
    def fans(self) -> tuple[tuple[L, ...], ...]:
        """Everyone's hands at each fan so far, this one included."""
        return (*(past.hands for past in self.history), self.hands)

    def _summary(self) -> str:
        facts = [f"{self.players} players, round {self.round_number}"]
        if self.is_over:
            facts.append(f"won by {seats_in_words(self.winners)}")
        else:
            facts.append("hands fanned" if self.stage is Stage.FAN else "cards in the circle")
        if self.knocked_out:
            facts.append(f"{seats_in_words(self.knocked_out)} knocked out")
        return "; ".join(facts)


def seats_in_words(seats: frozenset[int] | set[int]) -> str:
    return f"seat{'s' * (len(seats) > 1)} {listed(sorted(seats))}" if seats else "nobody"
