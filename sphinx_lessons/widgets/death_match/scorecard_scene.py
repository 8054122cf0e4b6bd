"""The points of a teaching match, as one player sees them."""

from collections.abc import Sequence
from typing import TypedDict

from sphinx_lessons.widgets.death_match import scorecard
from sphinx_lessons.widgets.death_match.player import DeathMatchPlayer, Phase

_HOW = (
    f"A signal scores **{scorecard.FOR_SIGNAL}**, or {scorecard.FOR_MENDED_SIGNAL} after an "
    "error or "
    f"a hint. Each signal that you read first time scores **{scorecard.FOR_READING}**. "
    f"A win scores **{scorecard.FOR_WIN}**."
)


class ScorecardScene(TypedDict):
    game: int
    games: int
    points: int
    gained: int  # by their last answer
    over: bool
    how: str | None  # until they have scored
    lines: Sequence[tuple[str, str]]  # between games


def scorecard_scene(player: DeathMatchPlayer) -> ScorecardScene | None:
    if (card := player.scorecard) is None:
        return None
    total, is_between = card.total, player.phase is Phase.OVER
    lines = [
        ("Signals right first time", f"{total.clean_signals} of {total.signals}"),
        ("Signals read first time", f"{total.clean_readings} of {total.readings}"),
        ("Games won", f"{total.wins} of {len(card.played)}"),
    ]
    return {
        "game": len(card.played),
        "games": card.games,
        "points": card.points,
        "gained": player.turn.gained,
        "over": is_between and card.is_full,
        "how": None if card.points else _HOW,
        "lines": lines if is_between else [],
    }
