"""One person's seat at Death Match: their fingers, their star, and the signals that they read."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from sphinx_lessons import fingers
from sphinx_lessons.course.attempts import Recorder
from sphinx_lessons.course.binary.circle_exercises import ReadSignal, SignalCard
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.death_match import seats
from sphinx_lessons.death_match.rules.circle import Place, Steal, number_of
from sphinx_lessons.death_match.rules.game import Game
from sphinx_lessons.death_match.rules.table import Line, Stage
from sphinx_lessons.death_match.rules.view import View
from sphinx_lessons.errors import IllegalMoveError, InputError, whole_number
from sphinx_lessons.widgets.circle.scene import PlaceLike, read_place
from sphinx_lessons.widgets.core.quiz_scene import Hints
from sphinx_lessons.widgets.death_match.activity import DeathMatchActivity
from sphinx_lessons.widgets.death_match.scorecard import Scorecard, Tally
from sphinx_lessons.widgets.fingers.scene import toggled


class Phase(StrEnum):
    FAN = "fan"
    SIGNAL = "signal"
    COUNT = "count"
    DECODE = "decode"
    ARROWS = "arrows"
    OVER = "over"


_FIRST_PHASE = {Stage.FAN: Phase.FAN, Stage.CIRCLE: Phase.SIGNAL, Stage.OVER: Phase.OVER}
_NOW = {
    Phase.FAN: "the cards are fanned: declare, or lay the cards down",
    Phase.SIGNAL: "the cards are in the circle: set your fingers and show them",
    Phase.COUNT: "the count of three is under way",
    Phase.DECODE: "the signals are up: read them, or show the arrows",
    Phase.ARROWS: "the steals are settled: pick up the cards",
    Phase.OVER: "the game is over",
}


@dataclass
class Turn:
    """What a player has done since the game last moved."""

    view: View
    marked: Place | None = None
    signal: int = 0
    decoded: set[int] = field(default_factory=set)
    reading_first: int | None = None  # a seat that they chose to read out of turn
    skips_reading: bool = False
    missed: Place | None = None  # the card wrongly picked just now
    verdict: Verdict | None = None
    hint: str = ""
    stumbled: set[int] = field(default_factory=set)  # whose signals cost a wrong try or a hint
    gained: int = 0  # points, by the last answer
    quizzes: dict[object, Quiz[Any]] = field(default_factory=dict)

    def say(self, verdict: Verdict | None = None, hint: str = "") -> None:
        self.verdict, self.hint, self.missed, self.gained = verdict, hint, None, 0


class DeathMatchPlayer:
    """Its actions have the names that the browser calls. All that it shows comes from `view`.

    `match` makes this game part of a teaching match: give the last game's `scorecard`, or a new
    one. Attempts go to `recorder`, or else to the local learner.
    """

    def __init__(
        self,
        activity: DeathMatchActivity,
        seat: int,
        level: Help,
        memory_aid: bool,
        *,
        match: Scorecard | None = None,
        recorder: Recorder | None = None,
    ) -> None:
        self.activity, self.seat = activity, seat
        self.match, self._recorder = match, recorder
        self.tally = Tally()  # of this game, without its win
        self.level, self.memory_aid, self.shows_odds = level, memory_aid, False
        self.is_won_by_bot = False  # a stand-in made the winning move, so the win does not score
        self.signals_read = 0
        self.replay_step: int | None = None  # None is the end
        self._game, self._turn = activity.game, Turn(activity.game.view(seat))

    @property
    def turn(self) -> Turn:
        game = self.activity.game
        if game is not self._game:
            # A star that was placed at the fan stays for the signal.
            is_kept = game.stage is Stage.CIRCLE and game.round_number == self._game.round_number
            star = self._turn.marked if is_kept and self.seat in game.still_in else None
            self._game, self._turn = game, Turn(game.view(self.seat), star)
        return self._turn

    @property
    def view(self) -> View:
        return self.turn.view

    @property
    def phase(self) -> Phase:
        if self.activity.is_counting:
            return Phase.COUNT
        if self.activity.steals:
            return Phase.ARROWS if self.reading is None else Phase.DECODE
        return _FIRST_PHASE[self.view.stage]

    @property
    def reading(self) -> Steal | None:
        """The signal that they are to read now."""
        turn, steals = self.turn, self.activity.steals
        unread = [s for s in steals if s.seat != self.seat and s.seat not in turn.decoded]
        if turn.skips_reading:
            return None
        return min(unread, key=lambda s: (s.seat != turn.reading_first, s.seat), default=None)

    @property
    def moment(self) -> object:
        """What a click refers to."""
        return self, self.view.round_number, self.phase, self.reading

    @property
    def finished_game(self) -> Game:
        if self.phase is not Phase.OVER:
            raise InputError("The game would show you your own cards, so it waits until the end.")
        return self.activity.game

    @property
    def is_caller(self) -> bool:
        return self.seat in self.view.knocked_out

    @property
    def marks_first(self) -> bool:
        """A match always has the star: without it, nobody could tell a right signal."""
        return (self.level is not Help.NOTHING or self.match is not None) and not self.is_caller

    @property
    def scorecard(self) -> Scorecard | None:
        """The match so far, this game included."""
        won = Tally(wins=int(self.seat in self.view.winners and not self.is_won_by_bot))
        return self.match and self.match.with_game(self.tally + won)

    @property
    def hints_left(self) -> int:
        return Hints.of(self._quiz()).left

    @property
    def lines(self) -> tuple[Line, ...]:
        """The cards that they can see now, or are helped to remember."""
        named = {steal.place for steal in self.activity.steals if self.phase is Phase.ARROWS}
        return tuple(
            line
            if self.memory_aid or self.is_face_up(seat)
            else tuple(card if (seat, at) in named else None for at, card in enumerate(line))
            for seat, line in enumerate(self.view.hands)
        )

    def is_face_up(self, seat: int) -> bool:
        if seat in self.view.knocked_out or self.phase is Phase.OVER:
            return True
        return self.phase is Phase.FAN and seat != self.seat

    def hand_count(self, seat: int | None = None) -> int:
        sizes = self.view.sizes
        return fingers.hands_needed(sum(sizes) - sizes[self.seat if seat is None else seat])

    def declare(self) -> None:
        self._require(Phase.FAN, is_in=True)
        self.activity.choose(self.seat, True)

    def lay_down(self) -> None:
        self._require(Phase.FAN)
        self.activity.choose(self.seat, False)

    def mark(self, card: PlaceLike) -> None:
        place = read_place(self.view.hands, card)
        self._require(Phase.FAN, Phase.SIGNAL, is_in=True)
        if not self.marks_first:
            raise IllegalMoveError("At this level there is no star: only your fingers choose.")
        number_of(self.view.sizes, self.seat, place)
        self.turn.marked = place
        self.turn.say()

    def toggle(self, finger: int) -> None:
        self.show(toggled(self.turn.signal, finger, self.hand_count()))

    def show(self, number: int) -> None:
        self._require(Phase.SIGNAL, is_in=True)
        self.turn.signal = fingers.read_signal(number, self.hand_count())
        self.turn.say(hint=self.turn.hint)

    def ready(self) -> Verdict | None:
        """Hold the signal ready, unless the fingers name another card than the marked one."""
        self._require(Phase.SIGNAL)
        turn = self.turn
        verdict = self._quiz().submit(turn.signal) if self.marks_first else None
        if verdict is not None and not verdict:
            turn.verdict = verdict
            turn.stumbled.add(self.seat)
        else:
            self.activity.choose(self.seat, turn.signal)
            turn.say()
            if verdict:
                self._score(Tally(signals=1, clean_signals=int(self.seat not in turn.stumbled)))
        return verdict

    def read(self, seat: int | str) -> None:
        other = seats.read_seat(seat, self.view.players)
        self._require(Phase.DECODE)
        if other == self.seat:
            raise InputError("That is you. Tap another player to read their signal.")
        if other not in self.view.still_in or other in self.turn.decoded:
            raise InputError(f"{self.activity.cast[other]} has no signal left for you to read.")
        self.turn.reading_first = other
        self.turn.say()

    def pick(self, card: PlaceLike) -> Verdict:
        return self._decode(read_place(self.view.hands, card))

    def no_card(self) -> Verdict:
        return self._decode(None)

    def hint(self) -> str:
        """The next hint and, when they run out, the solution."""
        self._require(Phase.SIGNAL, Phase.DECODE)
        if self.phase is Phase.SIGNAL and not self.marks_first:
            raise InputError("There are no hints for your signal here.")
        quiz, is_last = self._quiz(), not self.hints_left
        words = quiz.reveal() if is_last else quiz.hint()
        self.turn.stumbled.add(self.reading.seat if self.reading else self.seat)
        self.turn.say(hint=words)
        if is_last:
            self._read_next()
        return words

    def show_arrows(self) -> None:
        self._require(Phase.DECODE)
        if self.is_caller:
            raise IllegalMoveError(
                "You are the caller: everyone waits for you to read the signals."
            )
        self.turn.skips_reading = True
        self.turn.say()

    def pick_up(self) -> None:
        self._require(Phase.ARROWS)
        self.activity.choose(self.seat)

    def replay(self, step: int) -> None:
        self.replay_step = whole_number(step, "The step", 0, len(self.finished_game.replay()) - 1)

    def set_level(self, level: int) -> None:
        self.level, self.turn.quizzes = Help.read(level), {}
        self.turn.marked = self.turn.marked if self.marks_first else None
        self.turn.say()

    def set_memory_aid(self, on: bool) -> None:
        self.memory_aid = bool(on)

    def set_odds(self, on: bool) -> None:
        self.shows_odds = bool(on)

    def _require(self, *phases: Phase, is_in: bool = False) -> None:
        if self.phase not in phases:
            raise IllegalMoveError(f"Not now, as {_NOW[self.phase]}.")
        if self.seat in self.activity.chosen:
            raise IllegalMoveError("You have chosen. Now wait for the others.")
        if is_in and self.is_caller:
            raise IllegalMoveError("You are knocked out, so you can neither declare nor steal.")

    def _decode(self, place: Place | None) -> Verdict:
        self._require(Phase.DECODE)
        verdict = self._quiz().submit(place)
        if verdict:
            self.signals_read += 1
            self.turn.say(verdict)
            self._read_next()
        elif steal := self.reading:
            self.turn.verdict, self.turn.missed, self.turn.gained = verdict, place, 0
            self.turn.stumbled.add(steal.seat)
        return verdict

    def _read_next(self) -> None:
        if steal := self.reading:
            self.turn.decoded.add(steal.seat)
            is_clean = steal.seat not in self.turn.stumbled
            self._score(Tally(readings=1, clean_readings=int(is_clean)))

    def _score(self, more: Tally) -> None:
        self.tally += more
        self.turn.gained = more.points

    def _quiz(self) -> Quiz[Any]:
        """The signal being made or read, as an exercise, so that its attempts are recorded."""
        shared: dict[str, Any] = {
            "lines": self.lines,
            "level": self.level,
            "you": self.seat,
            "cast": self.activity.cast,
        }
        question: SignalCard | ReadSignal
        if steal := self.reading:
            question = ReadSignal(
                id="table/read", kind="drill", seat=steal.seat, number=steal.number, **shared
            )
        elif self.turn.marked:
            question = SignalCard(id="table/signal", kind="drill", place=self.turn.marked, **shared)
        else:
            raise IllegalMoveError("First tap the card that you want, to mark it with a star.")
        return self.turn.quizzes.setdefault(question, Quiz([question], recorder=self._recorder))
