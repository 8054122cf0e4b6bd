"""What the Death Match table shows at each step, worked out from one player's view alone."""

from collections.abc import Sequence
from typing import TypedDict

from sphinx_lessons.cards import Card
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.death_match import commentary, seats
from sphinx_lessons.death_match.commentary import Remark
from sphinx_lessons.death_match.rules.circle import HAND_SIZE, Place, Steal, place_of
from sphinx_lessons.death_match.rules.game import Game
from sphinx_lessons.death_match.rules.sets import goals_met
from sphinx_lessons.death_match.rules.table import Line, Stage, Table
from sphinx_lessons.death_match.rules.view import known_in
from sphinx_lessons.phrases import counted, sentence
from sphinx_lessons.widgets.circle.scene import (
    CircleFingersScene,
    CircleScene,
    Mark,
    SeatLook,
    circle_scene,
    fingers_scene,
    numbers_caption,
    steal_marks,
)
from sphinx_lessons.widgets.core.quiz_scene import VerdictScene, verdict_scene
from sphinx_lessons.widgets.death_match.activity import DeathMatchActivity
from sphinx_lessons.widgets.death_match.odds_scene import OddsScene, odds_scene
from sphinx_lessons.widgets.death_match.player import DeathMatchPlayer, Phase
from sphinx_lessons.widgets.death_match.scorecard_scene import ScorecardScene, scorecard_scene


class YourHandScene(TypedDict):
    cards: Sequence[Card | None]
    set: Sequence[Card]


class NewsScene(TypedDict):
    seat: int | None
    words: str


class GameReplayScene(TypedDict):
    step: int
    last: int


class GameTableScene(TypedDict):
    circle: CircleScene
    title: str
    task: str
    news: Sequence[NewsScene]
    fingers: CircleFingersScene | None
    yours: YourHandScene | None


class DeathMatchScene(GameTableScene):
    phase: Phase
    caller: bool
    waiting: bool  # they have chosen, and other people have not
    marksFirst: bool
    marked: bool
    beat: int | None
    verdict: VerdictScene | None
    hint: str
    hintsLeft: int | None
    replay: GameReplayScene | None
    won: bool
    signalsRead: int
    odds: OddsScene | None
    scorecard: ScorecardScene | None


class GameHelpScene(TypedDict):
    level: int
    memoryAid: bool
    odds: bool


def help_scene(player: DeathMatchPlayer) -> GameHelpScene:
    return {"level": int(player.level), "memoryAid": player.memory_aid, "odds": player.shows_odds}


def player_scene(player: DeathMatchPlayer) -> DeathMatchScene:
    """Once the game is over, it is a step of the replay."""
    phase, turn, you = player.phase, player.turn, player.seat
    replay: GameReplayScene | None = None
    if phase is Phase.OVER:
        states = player.finished_game.replay()
        last = len(states) - 1
        step = last if player.replay_step is None else player.replay_step
        replay, table = {"step": step, "last": last}, _replay_table(player, states[step])
    else:
        table = _table_in_play(player)
    has_question = player.reading or (phase is Phase.SIGNAL and turn.marked)
    has_odds = player.shows_odds and not replay and not player.is_caller
    return {
        **table,
        "phase": phase,
        "caller": player.is_caller,
        "waiting": you in player.activity.chosen,
        "marksFirst": player.marks_first,
        "marked": turn.marked is not None,
        "beat": player.activity.beat,
        "verdict": verdict_scene(turn.verdict),
        "hint": turn.hint,
        "hintsLeft": player.hints_left if has_question else None,
        "replay": replay,
        "won": you in player.view.winners,
        "signalsRead": player.signals_read,
        "odds": odds_scene(player.view) if has_odds else None,
        "scorecard": scorecard_scene(player),
    }


def onlookers_circle(activity: DeathMatchActivity, *, is_being_read: bool) -> CircleScene:
    """For a screen that the players can see too: only a line that lies face up is shown."""
    game, steals = activity.game, activity.steals
    resolved = () if is_being_read else steals
    held_up = {steal.seat: SeatLook(signal=steal.number) for steal in steals if is_being_read}
    return circle_scene(
        [
            line if game.is_over or seat in game.knocked_out else (None,) * len(line)
            for seat, line in enumerate(game.hands)
        ],
        you=None,
        cast=activity.cast,
        level=Help.NOTHING,
        marks=_set_marks(game) if game.is_over else steal_marks(resolved),
        arrows=resolved,
        looks=_looks(game, resolved) | held_up,
        keys=_keys(game),
        caption="" if steals or activity.is_counting else f"Round {game.round_number}",
    )


def _replay_table(player: DeathMatchPlayer, game: Game) -> GameTableScene:
    """A fan, or the signals that followed it. Every card is face up, the player's own included."""
    you, rounds = player.seat, player.finished_game.history
    steals = rounds[len(game.history)].steals if game.stage is Stage.CIRCLE else ()
    remarks = [*commentary.on_declarations(game), *commentary.on_signals(game, steals, you)]
    if game.is_over:
        winners = seats.does(game.winners, "win", you, player.activity.cast)
        title = f"{sentence(winners)}!" if game.winners else "Nobody wins."
    else:
        title = f"Round {game.round_number}: the {'signals' if steals else 'fan'}"
    return {
        "circle": circle_scene(
            game.hands,
            you=you,
            cast=player.activity.cast,
            bottom=you,
            marks=steal_marks(steals) if steals else _set_marks(game),
            arrows=steals,
            looks=_looks(game, steals),
            keys=_keys(game),
            caption=title if game.is_over else f"Round {game.round_number}",
        ),
        "title": title,
        "task": "" if game.is_over or steals else "Any set that a player holds has a border.",
        "news": _words(remarks, player),
        "fingers": None,
        "yours": _your_hand(game.hands[you]),
    }


def _table_in_play(player: DeathMatchPlayer) -> GameTableScene:
    view, phase, you, steals = player.view, player.phase, player.seat, player.activity.steals
    counter = player.reading.seat if player.reading else you
    is_numbered = phase is Phase.DECODE or not (player.is_caller or phase is Phase.ARROWS)
    resolved = [s for s in steals if phase is Phase.ARROWS or s.seat in (you, *player.turn.decoded)]
    waiting = [steal for steal in steals if steal not in resolved]
    if phase is Phase.DECODE:  # a clash is not given away until the arrows
        resolved = [Steal(steal.seat, steal.number, steal.place, False) for steal in resolved]
    title, task = _instructions(player)
    is_just_out = you in (view.declared or ()) and phase is Phase.SIGNAL
    caption = "" if steals or phase is Phase.COUNT else f"Round {view.round_number}"
    if player.reading and player.level is not Help.NOTHING:
        caption = numbers_caption(counter, you, player.activity.cast)
    shows_hand = is_just_out or (phase is Phase.FAN and not player.is_caller)
    return {
        "circle": circle_scene(
            player.lines,
            you=you,
            cast=player.activity.cast,
            bottom=you,
            numbered_from=counter if is_numbered else None,
            level=player.level,
            marks=_marks(player),
            arrows=resolved,
            looks=_looks(view, resolved) | {s.seat: SeatLook(signal=s.number) for s in waiting},
            remembered=[seat for seat in range(view.players) if not player.is_face_up(seat)],
            keys=_keys(view),
            caption=caption,
        ),
        "title": title,
        "task": task,
        "news": _words(_remarks(player), player),
        "fingers": _fingers(player),
        "yours": _your_hand(player.lines[you]) if shows_hand else None,
    }


def _your_hand(line: Line) -> YourHandScene:
    """Clockwise runs from right to left at the bottom of the table, and so it does here."""
    return {"cards": line[::-1], "set": _in_sets(line)}


def _in_sets(line: Line) -> list[Card]:
    return [card for goal in goals_met(known_in(line)) for card in goal.among(known_in(line))]


def _instructions(player: DeathMatchPlayer) -> tuple[str, str]:
    if player.phase is Phase.COUNT:
        return "Fingers ready…", "Everyone shows on three."
    if player.phase is Phase.ARROWS:
        return "Who gets what", ""
    if player.seat in player.activity.chosen:
        return "Ready", "Your choice is secret until everyone has made theirs."
    if player.reading is not None:
        done, total = len(player.turn.decoded), len(player.activity.steals) - (not player.is_caller)
        who = seats.name(player.reading.seat, player.seat, player.activity.cast)
        return (
            f"Which card does {who} want?",
            f"Read the fingers, and tap the card. Signal {done + 1} of {total}.",
        )
    if player.is_caller:
        if player.phase is Phase.FAN:
            return "You are the caller", "Look at the fans. Who is close to a set?"
        if player.seat in (player.view.declared or ()):
            return "Knocked out!", "Now you can be the caller, who reads all the signals."
        return "You are the caller", "Count to three, then tell the players what each signal means."
    if player.phase is Phase.FAN:
        then = "tap the card that you want to steal" if player.marks_first else "plan your steal"
        if player.turn.marked:
            then = "lay the cards down and signal for your star"
        return "Declare, or steal?", (
            "Declare if you think that you have **three of a kind** or **four of a suit**. "
            f"If not, {then}."
        )
    if player.marks_first and not player.turn.marked:
        return "Choose a card", "Tap the card that you want, to mark it with a star."
    task = "Raise the fingers that make " + (
        "the number of your star." if player.marks_first else "the number of the card you want."
    )
    if player.hand_count() > 1:
        task += f" With {counted(len(player.view.circle), 'card')} to choose from, use two hands."
    return "Set your fingers", task


def _remarks(player: DeathMatchPlayer) -> list[Remark]:
    view = player.view
    if player.phase is Phase.FAN:
        is_helped = player.memory_aid and not player.is_caller
        is_beginner = is_helped and player.level is Help.EVERYTHING
        return [
            *commentary.on_losses(view),
            *(commentary.on_plans(view) if is_beginner else ()),
            *(commentary.on_prospects(view) if is_helped else ()),
        ]
    if player.phase is Phase.ARROWS:
        return commentary.on_signals(view, player.activity.steals, player.seat)
    return commentary.on_declarations(view) if player.phase is Phase.SIGNAL else []


def _words(remarks: Sequence[Remark], player: DeathMatchPlayer) -> list[NewsScene]:
    you, cast = player.seat, player.activity.cast
    return [
        {"seat": next(iter(remark.seats), None), "words": commentary.in_words(remark, you, cast)}
        for remark in remarks
    ]


def _fingers(player: DeathMatchPlayer) -> CircleFingersScene | None:
    if player.reading is not None:
        count = player.hand_count(player.reading.seat)
        return fingers_scene(player.reading.number, count, player.level, with_sum=False)
    if player.phase in (Phase.SIGNAL, Phase.COUNT) and not player.is_caller:
        return fingers_scene(player.turn.signal, player.hand_count(), player.level)
    return None


def _marks(player: DeathMatchPlayer) -> dict[Place, Mark]:
    view = player.view
    if player.phase is Phase.ARROWS:
        return steal_marks(player.activity.steals)
    marks: dict[Place, Mark] = {}
    if player.phase is Phase.FAN and player.level is not Help.NOTHING:
        thieves = (s.seat for last in view.history[-1:] for s in last.steals if s.succeeded)
        marks = {Place(seat, view.sizes[seat] - 1): "new" for seat in thieves}
    missed = player.turn.missed
    if player.phase is Phase.SIGNAL and player.turn.verdict is not None:
        missed = place_of(view.sizes, player.seat, player.turn.signal)
    if player.turn.marked and player.phase is not Phase.DECODE:
        marks[player.turn.marked] = "star"
    if missed:
        marks[missed] = "wrong"
    return marks


def _set_marks(view: Table[Line]) -> dict[Place, Mark]:
    return {
        Place(seat, line.index(card)): "set"
        for seat, line in enumerate(view.hands)
        for card in _in_sets(line)
    }


def _looks(view: Table[Line], steals: Sequence[Steal]) -> dict[int, SeatLook]:
    return (
        {steal.seat: SeatLook(note=str(steal.number)) for steal in steals}
        | {seat: SeatLook(state="out") for seat in view.knocked_out}
        | {seat: SeatLook(state="wins") for seat in view.winners}
    )


def _keys(view: Table[Line]) -> list[list[int]]:
    """Follow each card from its place in the deal. That is public, and names no card."""
    keys = [list(range(HAND_SIZE * s, HAND_SIZE * (s + 1))) for s in range(view.players)]
    for past in view.history:
        moves = [(s.seat, s.place) for s in past.steals if s.succeeded and s.place]
        taken = {thief: keys[place.seat][place.position] for thief, place in moves}
        keys = [[key for key in line if key not in taken.values()] for line in keys]
        for thief, key in taken.items():
            keys[thief].append(key)
    return keys
