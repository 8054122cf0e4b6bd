"""Games of Death Match that a link or a new deal cut short, kept so that a player can go back."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypedDict

from sphinx_lessons.course.progress.bookmarks import Shelf
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.widgets.death_match.player import Phase

Written = Mapping[str, Any]  # a table, as it is saved

_MOST = 5


class SetAsideScene(TypedDict):
    words: str


def _words(table: Written) -> str:
    place, match = table["place"], table["place"].get("match")
    game = f", game {len(match['played']) + 1} of {match['games']}" if match else ""
    is_round_done = Phase(place["phase"]) not in (Phase.FAN, Phase.SIGNAL)
    number = max(len(place["rounds"]) + (not is_round_done), 1)
    return f"{table['players']} players{game}, round {number}"


_GAMES = Shelf(
    "death-match-set-aside", lambda data: [(_words(each), each) for each in data["games"]], most=50
)


@dataclass(frozen=True)
class SetAside:
    """One table's last few, the latest first."""

    key: str

    def keep(self, table: Written) -> bool:
        """Say whether it was worth keeping: a game with no move and no points is not."""
        match = table["place"]["match"]
        if not (_steps(table) or (match and match["played"])):
            return False
        self._write([table, *(each for each in self._games if each != table)][:_MOST])
        return True

    def take(self, number: int) -> Written:
        if not (games := self._games):
            raise InputError("No game has been set aside.")
        table = games.pop(whole_number(number, "The game", 0, len(games) - 1))
        self._write(games)
        return table

    def scene(self) -> list[SetAsideScene]:
        return [{"words": words} for words, _ in _GAMES.get(self.key) or ()]

    @property
    def _games(self) -> list[Written]:
        return [table for _, table in _GAMES.get(self.key) or ()]

    def _write(self, games: list[Written]) -> None:
        _GAMES.bookmark(self.key).keep({"games": games})


def is_further(table: Written, other: Written) -> bool:
    """Whether both are one game, and the first has been played on from where the second stands."""
    if any(table[name] != other[name] for name in ("seed", "players", "opponents")):
        return False
    rounds = other["place"]["rounds"]
    return table["place"]["rounds"][: len(rounds)] == rounds and _steps(table) > _steps(other)


def _steps(table: Written) -> int:
    """Two to a round: the fan, and the signals."""
    steps: int = 2 * len(table["place"]["rounds"]) + (table["place"]["declared"] is not None)
    return steps
