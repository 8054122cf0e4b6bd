"""One circle exercise being answered: what the learner has set so far, and how that looks."""

from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypedDict

from sphinx_lessons import fingers
from sphinx_lessons.course.binary.circle_exercises import (
    CircleExercise,
    ReadSignal,
    SignalCard,
    SpotClash,
)
from sphinx_lessons.course.binary.circle_mistakes import circle_size
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.death_match import seats
from sphinx_lessons.death_match.rules.circle import Place, Steal, place_of
from sphinx_lessons.drawing.animals import face_svg
from sphinx_lessons.drawing.hands import describe, hands_svg
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import sentence
from sphinx_lessons.widgets.circle.scene import (
    CircleFingersScene,
    CircleScene,
    Mark,
    PlaceLike,
    SeatLook,
    circle_scene,
    fingers_scene,
    numbers_caption,
    read_place,
    steal_marks,
)
from sphinx_lessons.widgets.core.exercise_task import ExerciseTask
from sphinx_lessons.widgets.fingers.scene import toggled


class SignalShownScene(TypedDict):
    seat: int
    name: str
    face: str
    hand: str
    label: str
    ticked: bool


class CircleTaskScene(TypedDict):
    kind: Literal["signal", "read", "clash"]
    circle: CircleScene
    fingers: NotRequired[CircleFingersScene | None]
    mayFallShort: NotRequired[bool]
    signals: NotRequired[Sequence[SignalShownScene]]
    canRenumber: NotRequired[bool]


class CircleTask(ExerciseTask):
    """The browser's `CircleTask` component draws `scene()`, and calls the methods by name."""

    def __init__(self, quiz: Quiz[Any]) -> None:
        super().__init__(quiz)
        self.exercise: CircleExercise[Any] = quiz.exercise
        self.signal = 0
        self.picked: Place | None = None
        self.ticked: frozenset[int] = frozenset()
        self.counter: int | None = None  # whose numbers are on the cards, in a clash question

    @property
    def laid_out(self) -> int:
        return self.signal | sum(1 << seat for seat in self.ticked)

    def lay_out(self, changes: int) -> None:
        if isinstance(self.exercise, SpotClash):
            self.ticked = frozenset(seat for seat in self.exercise.signals if changes >> seat & 1)
        else:
            self.signal = changes

    @property
    def is_untouched(self) -> bool:
        return super().is_untouched and not isinstance(self.exercise, ReadSignal)

    def toggle(self, finger: int) -> None:
        self.show(toggled(self.signal, finger, self._signalling().hand_count))

    def show(self, number: int) -> None:
        self.signal = fingers.read_signal(number, self._signalling().hand_count)
        self.quiz.forget_verdict()

    def pick(self, card: PlaceLike) -> Verdict:
        if not isinstance(self.exercise, ReadSignal):
            raise InputError("This question is not answered by picking a card.")
        self.picked = read_place(self.exercise.lines, card)
        return self.quiz.submit(self.picked)

    def no_card(self) -> Verdict:
        """Answer that the signal names no card, or that the fingers cannot reach the star."""
        if isinstance(self.exercise, SpotClash):
            raise InputError("If nobody clashes, tick nobody and check.")
        self.picked = None
        return self.quiz.submit(None)

    def tick(self, seat: int | str) -> None:
        number = seats.read_seat(seat, len(self.exercise.lines))
        if not isinstance(self.exercise, SpotClash) or number not in self.exercise.signals:
            raise InputError(f"There is no signal from {seats.ANIMALS[number]} to tick.")
        self.ticked ^= {number}
        self.quiz.forget_verdict()

    def sit(self, seat: int | str) -> None:
        self.counter = seats.read_seat(seat, len(self.exercise.lines))

    def check(self) -> Verdict:
        if isinstance(self.exercise, ReadSignal):
            raise InputError("Pick the card that the signal names.")
        return self.quiz.submit(
            self.ticked if isinstance(self.exercise, SpotClash) else self.signal
        )

    def show_answer(self) -> None:
        if isinstance(self.exercise, SignalCard):
            self.signal = self.exercise.answer or fingers.largest(self.exercise.hand_count)
        elif isinstance(self.exercise, SpotClash):
            self.ticked = self.exercise.answer
        else:
            self.picked = self.exercise.answer

    def scene(self) -> CircleTaskScene:
        if isinstance(self.exercise, SignalCard):
            return self._signal_scene(self.exercise)
        if isinstance(self.exercise, SpotClash):
            return self._clash_scene(self.exercise)
        assert isinstance(self.exercise, ReadSignal)
        return self._read_scene(self.exercise)

    def _signalling(self) -> SignalCard:
        if not isinstance(self.exercise, SignalCard):
            raise InputError("This question is not answered on the fingers.")
        return self.exercise

    @property
    def _is_wrong(self) -> bool:
        verdict = self.quiz.standing.verdict
        return verdict is not None and not verdict.correct

    def _circle(self, counter: int, arrows: Sequence[Steal], **more: Any) -> CircleScene:
        """Once the question is settled, every number comes back to show why."""
        exercise = self.exercise
        level = Help.EVERYTHING if self.quiz.is_settled else exercise.level
        has_caption = level is not Help.NOTHING and not arrows
        return circle_scene(
            exercise.seen,
            you=exercise.you,
            numbered_from=counter,
            level=level,
            arrows=arrows,
            caption=numbers_caption(counter, exercise.you) if has_caption else "",
            **more,
        )

    def _signal_scene(self, question: SignalCard) -> CircleTaskScene:
        named = place_of(question.sizes, question.you, self.signal)
        is_judged = self._is_wrong or self.quiz.is_settled
        marks: dict[Place, Mark] = {named: "wrong"} if named and self._is_wrong else {}
        count = question.hand_count
        return {
            "kind": "signal",
            "circle": self._circle(
                question.you,
                marks=marks | {question.place: "star"},
                arrows=[Steal(question.you, self.signal, named, False)] if is_judged else [],
            ),
            "fingers": fingers_scene(self.signal, count, question.level),
            "mayFallShort": circle_size(question.sizes, question.you) > fingers.largest(count),
        }

    def _read_scene(self, question: ReadSignal) -> CircleTaskScene:
        marks: dict[Place, Mark] = {self.picked: "wrong"} if self.picked and self._is_wrong else {}
        steal = Steal(question.seat, question.number, question.answer, False)
        if self.quiz.is_settled and steal.place:
            marks[steal.place] = "right"
        look = SeatLook(note=str(question.number)) if question.in_digits else SeatLook()
        count = question.hands_for(question.seat)
        return {
            "kind": "read",
            "circle": self._circle(
                question.seat,
                marks=marks,
                arrows=[steal] if self.quiz.is_settled else [],
                looks={question.seat: look},
            ),
            "fingers": None
            if question.in_digits
            else fingers_scene(steal.number, count, question.level, with_sum=self.quiz.is_settled),
        }

    def _clash_scene(self, question: SpotClash) -> CircleTaskScene:
        steals = question.steals if self.quiz.is_settled else ()
        values = question.level.finger_values
        return {
            "kind": "clash",
            "circle": self._circle(
                min(question.signals) if self.counter is None else self.counter,
                marks=steal_marks(steals),
                arrows=steals,
                looks={steal.seat: SeatLook(note=str(steal.number)) for steal in steals},
            ),
            "signals": [
                {
                    "seat": seat,
                    "name": sentence(seats.name(seat, question.you)),
                    "face": face_svg(seat),
                    "hand": hands_svg(number, fingers.hands_needed(number), values=values),
                    "label": describe(number),
                    "ticked": seat in self.ticked,
                }
                for seat, number in sorted(question.signals.items())
            ],
            "canRenumber": question.level is not Help.NOTHING or self.quiz.is_settled,
        }
