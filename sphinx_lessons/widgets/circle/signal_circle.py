"""A Death Match circle to explore and to practise on."""

from collections.abc import Iterable
from typing import Any, TypedDict

from sphinx_lessons import cards, fingers, seeding
from sphinx_lessons.cards import CardsLike
from sphinx_lessons.course.binary import circle_drills
from sphinx_lessons.course.binary.circle_drills import Task
from sphinx_lessons.course.binary.circle_exercises import CircleExercise, facing_outward
from sphinx_lessons.course.binary.circle_mistakes import circle_size
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.death_match import seats
from sphinx_lessons.death_match.rules.circle import Place, Steal, number_of, place_of, read_players
from sphinx_lessons.death_match.rules.game import Game
from sphinx_lessons.death_match.rules.table import Line, Table
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import counted, sentence
from sphinx_lessons.widgets.circle.scene import (
    CircleFingersScene,
    CircleScene,
    PlaceLike,
    SeatLook,
    circle_scene,
    fingers_scene,
    read_place,
)
from sphinx_lessons.widgets.circle.task import CircleTask, CircleTaskScene
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.exercise_widget import ExerciseWidget
from sphinx_lessons.widgets.core.quiz_scene import QuizScene, quiz_scene
from sphinx_lessons.widgets.core.traits import ValueWidget, alias, trait
from sphinx_lessons.widgets.fingers.scene import toggled


class ExploringCircleScene(TypedDict):
    circle: CircleScene
    fingers: CircleFingersScene
    words: str


class SignalCircleScene(TypedDict):
    quiz: QuizScene | None
    task: CircleTaskScene | None
    explore: ExploringCircleScene | None
    free: bool
    drill: str | None


class SignalCircle(ExerciseWidget[CircleExercise[Any]], ValueWidget):
    """From any seat: signal a marked card, read another player's signal, or spot a clash.

    With no `exercises` it opens on a circle to explore, or on a `drill`: "signal", "read" or
    "clash". `lines` is a game, a view, or six to ten lines of your own cards. `level` fixes the
    help, from 1 to 3, which otherwise fades. `hands` limits the learner to one hand or gives two.
    """

    bundle = "signal-circle"

    def __init__(
        self,
        exercises: str | Iterable[CircleExercise[Any]] | None = None,
        *,
        drill: Task | None = None,
        lines: Table[Line] | Iterable[CardsLike] | None = None,
        players: int = 6,
        seat: int | str | None = None,
        level: int | None = None,
        hands: int | None = None,
        focus: Slip | None = None,
        seed: int | None = None,
    ) -> None:
        self._seed = seeding.read_seed(seed)
        self._own_lines = None if lines is None else _read_lines(lines)
        self._lines = self._own_lines or Game.shuffled(players, self._seed).hands
        self._fixed_seat = None if seat is None else seats.read_seat(seat, len(self._lines))
        self._seat, self._signal = self._fixed_seat or 0, 0
        self._level = None if level is None else Help.read(level)
        self._hands = hands and len(fingers.places(hands)) // fingers.PER_HAND
        self._focus = focus
        self._is_free = exercises is None
        self._drill = drill or ("signal" if focus else None)
        self._current: CircleTask | None = None
        if exercises is None and self._drill:
            exercises = self._questions(self._drill)
        super().__init__(exercises, CircleExercise)

    @trait(set_by="sit")
    def seat(self) -> int:
        """Where the learner sits."""
        return self._current.exercise.you if self._current else self._seat

    @trait(set_by="show")
    def signal(self) -> int:
        """The number on the learner's fingers."""
        return self._current.signal if self._current else self._signal

    value = alias(signal)

    @action
    def toggle(self, finger: int) -> None:
        """Raise or lower a finger. The thumb is finger 0."""
        if self._current:
            self._current.toggle(finger)
        else:
            self._signal = toggled(self._signal, finger, self._hand_count)

    @action
    def show(self, number: int) -> None:
        """Set all the fingers at once."""
        if self._current:
            self._current.show(number)
        else:
            self._signal = fingers.read_signal(number, self._hand_count)

    @action
    def pick(self, card: PlaceLike) -> Verdict | None:
        """Answer with a card. While exploring, put its number on the fingers."""
        if self._current:
            return self._current.pick(card)
        number = number_of(self._sizes, self._seat, read_place(self._lines, card))
        if number > fingers.largest(self._hand_count):
            raise InputError(f"That is card {number}, and one hand stops at {fingers.largest()}.")
        self._signal = number
        return None

    @action
    def sit(self, seat: int | str) -> None:
        """Number the circle from another seat. The fingers stay as they are."""
        if self._current:
            self._current.sit(seat)
        else:
            self._seat = seats.read_seat(seat, len(self._lines))
            self._signal &= fingers.largest(self._hand_count)

    @action
    def tick(self, seat: int | str) -> None:
        """Say that a player clashes, or take that back."""
        self._asked.tick(seat)

    @action
    def no_card(self) -> Verdict:
        """Answer that a signal names no card, or that your fingers cannot reach the star."""
        return self._asked.no_card()

    @action
    def check(self) -> Verdict:
        """Answer with the fingers, or the ticks, as they are."""
        return self._asked.check()

    @action
    def practise(self, drill: Task | None) -> None:
        """Start a drill, or with None go back to exploring."""
        if not self._is_free:
            raise InputError("This circle is set for a lesson. Open SignalCircle() to practise.")
        self.quiz = None if drill is None else Quiz(self._questions(drill))
        self._drill, self._current = drill, CircleTask(self.quiz) if self.quiz else None

    @property
    def _asked(self) -> CircleTask:
        if self._current is None:
            raise InputError("No exercise is being asked here.")
        return self._current

    @property
    def _sizes(self) -> list[int]:
        return [len(line) for line in self._lines]

    @property
    def _hand_count(self) -> int:
        return self._hands or fingers.hands_needed(circle_size(self._sizes, self._seat))

    def _questions(self, drill: Task) -> Iterable[CircleExercise[Any]]:
        seed, self._seed = self._seed, self._seed + 1
        return circle_drills.drill(
            drill,
            seed,
            lines=self._own_lines,
            players=len(self._lines),
            you=self._fixed_seat,
            level=self._level,
            hands=self._hands,
            focus=self._focus,
        )

    def _begin(self, exercise: CircleExercise[Any]) -> None:
        self._current = CircleTask(self._open_quiz)

    def _show_answer(self, exercise: CircleExercise[Any]) -> None:
        self._asked.show_answer()

    def _moment(self) -> object:
        return self._drill, super()._moment()

    def _scene(self) -> SignalCircleScene:
        return {
            "quiz": quiz_scene(self.quiz) if self.quiz else None,
            "task": self._current.scene() if self._current else None,
            "explore": None if self._current else self._explore_scene(),
            "free": self._is_free,
            "drill": self._drill,
        }

    def _explore_scene(self) -> ExploringCircleScene:
        level = self._level or Help.EVERYTHING
        named = place_of(self._sizes, self._seat, self._signal)
        rivals = [s for s in range(len(self._lines)) if named and s != named.seat]
        return {
            "circle": circle_scene(
                facing_outward(self._lines, self._seat),
                you=self._seat,
                numbered_from=self._seat,
                level=level,
                marks={named: "named"} if named else {},
                arrows=[Steal(self._seat, self._signal, named, False)],
                looks={
                    seat: SeatLook(note=str(number_of(self._sizes, seat, named)))
                    for seat in rivals
                    if named
                },
            ),
            "fingers": fingers_scene(self._signal, self._hand_count, level),
            "words": self._naming(named),
        }

    def _naming(self, named: Place | None) -> str:
        if named:
            card = self._lines[named.seat][named.position] or "face-down card"
            return (
                f"**{self._signal}** names {seats.whose(named.seat, self._seat)} **{card}**. "
                "Each seat shows its own number for that card."
            )
        if self._signal:
            size = counted(circle_size(self._sizes, self._seat), "card")
            return f"**{self._signal}** names no card: you have only {size} to choose from."
        return "A fist is **0**, and names no card. Raise a finger, or tap a card."

    def _summary(self) -> str:
        if self._current:
            return self._current.exercise.prompt.replace("**", "")
        return (
            f"{len(self._lines)} players, numbered from {sentence(seats.whose(self._seat, None))} "
            f"seat; the fingers show {self._signal}"
        )


def _read_lines(lines: Table[Line] | Iterable[CardsLike]) -> tuple[Line, ...]:
    if isinstance(lines, Table):
        return lines.hands
    if isinstance(lines, str) or not isinstance(lines, Iterable):
        raise InputError("Give a list of lines, one for each player.")
    read = tuple(map(cards.parse, lines))
    read_players(len(read))
    cards.parse(card for line in read for card in line)  # names a card that is given twice
    if sum(map(bool, read)) < 2:
        raise InputError("At least two players need cards, or someone has nothing to name.")
    return read
