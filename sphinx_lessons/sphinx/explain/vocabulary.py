"""The turns of phrase that every explanation shares."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from sphinx_lessons.cards import Suit
from sphinx_lessons.phrases import listed, sentence
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.sphinx.rules.trick import Trick

ALL_BUT_SURE = 0.88  # A fact that is so this often is stated, and not supposed.
_ODDS = (
    (1, 10),
    (1, 6),
    (1, 5),
    (1, 4),
    (1, 3),
    (2, 5),
    (1, 2),
    (3, 5),
    (2, 3),
    (3, 4),
    (4, 5),
    (9, 10),
)
_SEAT_NAME = re.compile(rf"\b(?:{'|'.join(SEAT_NAMES)})\b")
_IRREGULAR = {"are": "is", "have": "has", "do": "does", "miss": "misses"}


@dataclass(frozen=True)
class Player:
    """A seat as a sentence speaks of it.

    >>> Player.at(1, you=0).does("lead"), Player.at(0, you=0).opening.does("lead")
    ('West leads', 'You lead')
    """

    name: str
    is_you: bool = False

    @classmethod
    def at(cls, seat: int, you: int | None, names: Sequence[str] = SEAT_NAMES) -> "Player":
        return cls("you", is_you=True) if seat == you else cls(names[seat])

    @property
    def opening(self) -> "Player":
        """At the start of a sentence. A person's name is left as they typed it."""
        return Player(sentence(self.name), is_you=True) if self.is_you else self

    @property
    def whose(self) -> str:
        return f"{self.name}r" if self.is_you else f"{self.name}'s"

    def verb(self, plain: str) -> str:
        return plain if self.is_you else _IRREGULAR.get(plain, f"{plain}s")

    def does(self, plain: str) -> str:
        return f"{self.name} {self.verb(plain)}"

    def __str__(self) -> str:
        return self.name


def with_names(words: str, names: Sequence[str]) -> str:
    """The coach's words, which go by seats, with the players' own names put in.

    >>> with_names("West can beat East's ten.", ("Ann", "East", "Bo"))
    "East can beat Bo's ten."
    """
    return _SEAT_NAME.sub(lambda seat: names[SEAT_NAMES.index(seat[0])], words)


def play_or_lead(trick: Trick) -> str:
    return "play" if trick.cards else "lead"


def how_often(chance: float) -> str:
    """An estimated chance in words that claim no more precision than it has.

    >>> how_often(0.68), how_often(0.1), how_often(0.98)
    ('about 7 times in 10', 'about 1 time in 10', 'almost always')
    """
    tenths = round(10 * chance)
    if tenths in (0, 10):
        return "almost always" if tenths else "almost never"
    return f"about {tenths} time{'s' * (tenths > 1)} in 10"


def as_odds(chance: float) -> str:
    """The same in three words, for a bracket.

    >>> as_odds(0.26), as_odds(0.7)
    ('1 in 4', '2 in 3')
    """
    times, out_of = min(_ODDS, key=lambda odds: abs(odds[0] / odds[1] - chance))
    return f"{times} in {out_of}"


def suit_noun(suit: Suit, trump: Suit | None) -> str:
    return "trump" if suit is trump else suit.singular


def about_points(points: float) -> str:
    whole = round(points)
    return f"about {whole} point{'s' * (whole != 1)}" if whole else "next to no points"


def gap_in_points(gap: float) -> str:
    """A small gap keeps its tenths, since they decide its grade.

    >>> gap_in_points(2.62), gap_in_points(3.4)
    ('about 2.6 points', 'about 3 points')
    """
    return f"about {gap:.{int(gap < 3)}f} points"


def with_verb(things: Sequence[object], one: str = "is", several: str = "are") -> str:
    """
    >>> with_verb(["K♠"]), with_verb(["K♠", "A♠"], "wins", "win")
    ('K♠ is', 'K♠ and A♠ win')
    """
    return f"{listed(things)} {one if len(things) == 1 else several}"
