"""What every bot is, and playing a game out with bots."""

from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable

from sphinx_lessons.death_match.rules.game import Game
from sphinx_lessons.death_match.rules.table import Stage
from sphinx_lessons.death_match.rules.view import View
from sphinx_lessons.errors import InputError
from sphinx_lessons.runaway.bots import ask
from sphinx_lessons.seeding import Dice, read_seed

MOST_ROUNDS = 200
_PATIENT_ROUNDS, _RESTLESSNESS = 5, 0.3


@runtime_checkable
class Bot(Protocol):
    """A player. Its choice follows from its seed and its view alone."""

    def declares(self, view: View) -> bool: ...

    def signal(self, view: View) -> int: ...


class SeededBot:
    def __init__(self, seed: int | None = None) -> None:
        self.seed = read_seed(seed)

    def _dice(self, view: View, purpose: str) -> Dice:
        first_hand_seen = view.fans[0][(view.seat + 1) % view.players]
        return Dice(self.seed, purpose, view.seat, view.round_number, *map(str, first_hand_seen))

    def _any_card(self, view: View) -> int:
        return self._dice(view, "grab").between(1, len(view.circle)) if view.circle else 0

    def _is_restless(self, view: View) -> bool:
        """Whether to give up its plan for a round, in a game that is dragging on.

        Two players with fixed plans can steal the same cards back and forth for ever.
        """
        is_long = view.round_number > _PATIENT_ROUNDS
        return is_long and self._dice(view, "restless").fraction() < _RESTLESSNESS

    def __repr__(self) -> str:
        return f"{type(self).__name__}(seed={self.seed})"


def take_turn(game: Game, bots: Sequence[Bot]) -> Game:
    """Settle the declarations or the steals, whichever are due."""

    def choice(seat: int, method: str) -> Any:
        return ask(type(bots[seat]).__name__, bots[seat], method, game.view(seat))

    if game.stage is Stage.FAN:
        return game.declare({seat for seat in game.still_in if choice(seat, "declares")})
    return game.steal({seat: choice(seat, "signal") for seat in game.still_in})


def play_out(game: Game, bots: Bot | Sequence[Bot]) -> Game:
    """Finish a game with one bot for each seat, or the same bot in all of them."""
    seated = bots if isinstance(bots, Sequence) else [bots] * game.players
    if len(seated) != game.players:
        raise InputError(f"Give one bot for each of the {game.players} seats, not {len(seated)}.")
    while not game.is_over:
        if game.round_number > MOST_ROUNDS:
            raise InputError(f"These bots have not finished after {MOST_ROUNDS} rounds.")
        game = take_turn(game, seated)
    return game
