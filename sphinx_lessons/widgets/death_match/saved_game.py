"""A player's place in a game, as JSON and back. A reload takes back no signal once it is shown."""

from collections.abc import Mapping
from typing import Any

from sphinx_lessons import fingers
from sphinx_lessons.course.attempts import Recorder
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.death_match.bots.base import Bot
from sphinx_lessons.death_match.rules.circle import number_of
from sphinx_lessons.death_match.rules.game import Game
from sphinx_lessons.widgets.circle.scene import read_place
from sphinx_lessons.widgets.death_match.activity import DeathMatchActivity
from sphinx_lessons.widgets.death_match.player import DeathMatchPlayer, Phase
from sphinx_lessons.widgets.death_match.scorecard import Scorecard, Tally


def place_of_player(player: DeathMatchPlayer) -> dict[str, Any]:
    game, turn = player.activity.after_steals, player.turn
    return {
        "rounds": [
            [sorted(past.declared), [[steal.seat, steal.number] for steal in past.steals]]
            for past in game.history
        ],
        "declared": None if game.declared is None else sorted(game.declared),
        "phase": player.phase.value,
        "marked": turn.marked and list(turn.marked),
        "signal": turn.signal,
        "decoded": sorted(turn.decoded),
        "signals_read": player.signals_read,
        "level": int(player.level),
        "memory_aid": player.memory_aid,
        "stumbled": sorted(turn.stumbled),
        "tally": dict(vars(player.tally)),
        "match": player.match and player.match.written(),
    }


def resumed_player(
    dealt: Game, bots: Mapping[int, Bot], seat: int, place: Mapping[str, Any]
) -> DeathMatchPlayer:
    """The only person at a table."""
    return seated_again(resumed_activity(dealt, bots, place), seat, place)


def resumed_activity(
    dealt: Game, bots: Mapping[int, Bot], place: Mapping[str, Any]
) -> DeathMatchActivity:
    """Play the moves in anyone's `place` again, from the deal."""
    game = before_steals = dealt
    for declared, signals in place["rounds"]:
        before_steals = game.declare(declared)
        game = before_steals.steal(dict(signals))
    if place["declared"] is not None:
        game = game.declare(place["declared"])
    has_signalled = Phase(place["phase"]) in (Phase.COUNT, Phase.DECODE, Phase.ARROWS)
    activity = DeathMatchActivity(before_steals if has_signalled else game, bots)
    activity.after_steals = game
    return activity


def seated_again(
    activity: DeathMatchActivity,
    seat: int,
    place: Mapping[str, Any],
    recorder: Recorder | None = None,
) -> DeathMatchPlayer:
    level, match = Help.read(place["level"]), place.get("match") and Scorecard.read(place["match"])
    player = DeathMatchPlayer(
        activity, seat, level, bool(place["memory_aid"]), match=match, recorder=recorder
    )
    player.tally = Tally.read(place.get("tally", {}))
    player.signals_read = int(place["signals_read"])
    turn = player.turn
    turn.marked = read_place(turn.view.hands, place["marked"]) if place["marked"] else None
    if turn.marked:
        number_of(turn.view.sizes, seat, turn.marked)  # refuses a card of their own
    turn.signal = fingers.read_signal(place["signal"], player.hand_count())
    turn.stumbled, turn.decoded = set(place.get("stumbled", ())), set(place["decoded"])
    turn.skips_reading = Phase(place["phase"]) is Phase.ARROWS
    return player
