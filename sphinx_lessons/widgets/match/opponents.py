"""The two bots at the table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import listed
from sphinx_lessons.runaway import Stopped
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.bots.base import Bot
from sphinx_lessons.sphinx.bots.expert import Expert
from sphinx_lessons.sphinx.bots.ladder import LADDER
from sphinx_lessons.sphinx.bots.novice import Novice
from sphinx_lessons.sphinx.bots.random_bot import RandomBot
from sphinx_lessons.sphinx.bots.spoiler import Spoiler
from sphinx_lessons.sphinx.rules.deal import Deal, Move
from sphinx_lessons.sphinx.rules.scoreboard import Scoreboard
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.sphinx.tournaments.umpire import BotError, require_bot, umpired_turn

OpponentLike: TypeAlias = str | Bot

# How to make one from a seed, and what a player can expect of it. The menu offers the ladder.
ROSTER: dict[str, tuple[Callable[[int], Bot], str]] = {
    **{rung.name: (rung.bot, rung.about) for rung in LADDER},
    "Random": (RandomBot, "Plays any card that the rules allow."),
    "Novice": (lambda seed: Novice(), "Follows rules of thumb, and minds its own bid."),
    "Spoiler": (lambda seed: Spoiler(), "Bids low, and plays to wreck your bid."),
    "Expert": (Expert, "Reads your bid from your play, and wrecks it when that pays."),
    "Wary Expert": (
        lambda seed: Expert(seed, wary=True),
        "Takes you for an expert too: the one to play once you are good.",
    ),
}


@dataclass(frozen=True)
class Opponent:
    """One of the roster, or a bot of the learner's own."""

    name: str
    own_bot: Bot | None = None

    @property
    def about(self) -> str:
        return "Your own bot." if self.own_bot else ROSTER[self.name][1]

    def moving(self, deal: Deal, seed: int, score: Scoreboard | None = None) -> Slices[Move]:
        bot = self.own_bot or ROSTER[self.name][0](seed)
        if isinstance(bot, Expert) and not deal.is_bidding:
            return (yield from bot.playing(deal.view(deal.to_move).scored(score)))
        try:
            return umpired_turn(deal, self.name, bot, score=score).moves[-1]
        except BotError as error:
            # The error's own words may name the bot's cards, so they stay in Python.
            did = "made a move that the rules forbid"
            if isinstance(fault := error.__cause__, Stopped):
                did = fault.cause.value
            elif fault:
                did = f"raised {type(fault).__name__}"
            raise BotError(
                f"{self.name}, at {SEAT_NAMES[deal.to_move]}, {did}. The details may show its "
                "cards: they are in this table's `.error.__cause__`."
            ) from error


def read_opponents(
    given: OpponentLike | Sequence[OpponentLike], seated: Sequence[Opponent] = ()
) -> tuple[Opponent, ...]:
    """West and East, from two names or bots, or one for both. Those `seated` are known by name."""
    pair = given if isinstance(given, Sequence) and not isinstance(given, str) else [given] * 2
    if len(pair) != 2:
        raise InputError(f"Give two opponents, for West and East, not {len(pair)}.")
    known = {each.name.lower(): each for each in (*map(Opponent, ROSTER), *seated)}
    return tuple(_read_opponent(each, known) for each in pair)


def _read_opponent(given: OpponentLike, known: Mapping[str, Opponent]) -> Opponent:
    if not isinstance(given, str):
        require_bot("That opponent", given)
        return Opponent(type(given).__name__, given)
    if opponent := known.get(given.strip().lower()):
        return opponent
    names = listed((f'"{name}"' for name in known), "or")
    raise InputError(f"An opponent is a bot, or is {names}, not {given!r}.")
