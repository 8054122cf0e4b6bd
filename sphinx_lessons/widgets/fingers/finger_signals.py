"""A hand whose fingers count in binary, to explore and to practise on."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any, TypedDict, cast

from sphinx_lessons import fingers, seeding
from sphinx_lessons.course.binary import finger_drills
from sphinx_lessons.course.binary.finger_drills import Task
from sphinx_lessons.course.binary.finger_exercises import FingerExercise, carry_story
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.binary.skills import skill_called
from sphinx_lessons.course.exercises.exercise import Exercise, Verdict
from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.drawing.hands import describe
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import read_number
from sphinx_lessons.slices import Pause, Slices
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.exercise_widget import ExerciseWidget
from sphinx_lessons.widgets.core.quiz_scene import QuizScene, quiz_scene
from sphinx_lessons.widgets.core.traits import ValueWidget, alias, trait
from sphinx_lessons.widgets.fingers.scene import BoardScene, board_scene, toggled, working
from sphinx_lessons.widgets.fingers.task import FingerTask, FingerTaskScene

_BEAT_SECONDS, _CARRY_SECONDS = 1.0, 0.5
_SKILL_FOR = {"show": "show-fingers", "read": "read-fingers", "add": "add-one"}


class RippleScene(TypedDict):
    step: int
    places: Sequence[int]  # the fingers that changed, in the order that they did


class ExploringFingersScene(TypedDict):
    board: BoardScene
    ripple: RippleScene | None
    story: str | None


class FingerSignalsScene(TypedDict):
    quiz: QuizScene | None
    task: FingerTaskScene | None
    explore: ExploringFingersScene | None
    menu: bool
    drill: str | None
    level: int | None
    hands: int


class FingerSignals(ExerciseWidget[FingerExercise], ValueWidget):
    """Fingers to raise and lower, beside their values, their sum and the written bits.

    With no `exercises` it opens on `number`, or on a `drill`: "show", "read" or "add". A drill's
    help starts at `level`, from 1 to 4, and fades. With `menu=False` there is only the hand and
    its counting buttons. A number among the `exercises` is one to show, or to use in the `drill`.

    >>> hand = FingerSignals(7)
    >>> hand.add_one()
    >>> hand.number, hand.bits
    (8, '01000')
    """

    bundle = "finger-signals"

    def __init__(
        self,
        number: int | str = 0,
        *,
        hands: int | None = None,
        mirrored: bool = False,
        exercises: str | Iterable[FingerExercise | int] | None = None,
        drill: Task | None = None,
        level: int = 1,
        menu: bool = True,
        seed: int | None = None,
    ) -> None:
        if isinstance(number, str):  # a set's name may come first, as in the other widgets
            number, exercises = (0, number) if "/" in number else (read_number(number), exercises)
        self._hands = fingers.hands_needed(number) if hands is None else hands
        self._set(number)
        self._mirrored = bool(mirrored)
        self._level = Help.read(level, last=Help.MIRRORED)
        self._seed = seeding.read_seed(seed)
        self._is_free, self._has_menu = exercises is None, menu and exercises is None
        self._drill = drill if self._is_free else None
        self._current: FingerTask | None = None
        self._additions = 0
        given: Any = exercises
        if isinstance(exercises, Collection) and not isinstance(exercises, str):
            given = [self._asking(each, drill or "show") for each in exercises]
        super().__init__(self._questions(self._drill) if self._drill else given, FingerExercise)

    @trait(set_by="show")
    def number(self) -> int:
        """What the fingers show."""
        return self._current.signal if self._current else self._number

    @trait(set_by="use_hands")
    def hands(self) -> int:
        """How many hands are out: 1 or 2."""
        return self._current.exercise.hands if self._current else self._hands

    @trait()
    def bits(self) -> str:
        """The number in binary, with a bit for each finger."""
        return fingers.written(self.number, self.hands)

    value = alias(number)

    @action
    def toggle(self, finger: int) -> None:
        """Raise or lower a finger. The thumb is finger 0."""
        self.show(toggled(self.number, finger, self.hands))

    @action
    def show(self, number: int) -> None:
        """Set all the fingers at once."""
        (self._current.show if self._current else self._set)(number)
        self.cancel()

    @action
    def add_one(self) -> None:
        """Count up by one, showing the carries. After the largest number comes 0."""
        self._require_exploring()
        self.cancel()
        self._step()

    @action
    def count_up(self) -> None:
        """Keep adding one until every finger is raised."""
        self._require_exploring()
        self._work(self._counting())

    @action
    def use_hands(self, hands: int) -> None:
        """Bring out the second hand, or put it away with whatever it showed."""
        self._require_free()
        self._set(self._number & fingers.largest(hands), hands)
        self.practise(self._drill)

    @action
    def mirror(self) -> None:
        """Look from the other side."""
        self._require_exploring()
        self._mirrored = not self._mirrored

    @action
    def practise(self, drill: Task | None, level: int | None = None) -> None:
        """Start a drill, or with None go back to exploring."""
        self._require_free()
        self._level = self._level if level is None else Help.read(level, last=Help.MIRRORED)
        self.quiz = None if drill is None else Quiz(self._questions(drill))
        self._drill, self._current = drill, FingerTask(self.quiz) if self.quiz else None
        self.cancel()

    @action
    def check(self) -> Verdict:
        """Answer with the fingers as they are."""
        return self._asked.check()

    @action
    def answer(self, number: int | str) -> Verdict:
        """Answer with a number."""
        return self._asked.answer(number)

    @property
    def _asked(self) -> FingerTask:
        if self._current is None:
            raise InputError("No exercise is being asked here.")
        return self._current

    def _require_exploring(self) -> None:
        if self._current:
            raise InputError("That is for exploring. During an exercise, you move the fingers.")

    def _require_free(self) -> None:
        if not self._is_free:
            raise InputError("This hand is set for a lesson. Open FingerSignals() to practise.")

    def _set(self, number: int, hands: int | None = None) -> None:
        self._number = fingers.read_signal(number, hands or self._hands)
        self._hands = hands or self._hands
        self._added_to: int | None = None

    def _step(self) -> None:
        self._added_to, self._additions = self._number, self._additions + 1
        self._number = self._number + 1 & fingers.largest(self._hands)

    def _counting(self) -> Slices[None]:
        while True:
            carries = fingers.carries(self._number)
            self._step()
            if self._number == fingers.largest(self._hands):
                return
            yield Pause(_BEAT_SECONDS + _CARRY_SECONDS * carries)

    def _asking(self, given: object, task: Task) -> Exercise[Any]:
        if isinstance(given, Exercise):
            return given
        if task not in _SKILL_FOR:
            raise InputError(f'There is no drill "{task}". Choose "show", "read" or "add".')
        skill, number = skill_called(_SKILL_FOR[task]), read_number(given)
        name = f"own/{task}-{number}"
        question = skill.question(seeding.Dice(0), number=number, id=name, kind="exercise")
        return replace(cast(FingerExercise, question), level=self._level)

    def _questions(self, drill: Task) -> Iterable[FingerExercise]:
        seed, self._seed = self._seed, self._seed + 1
        return finger_drills.drill(drill, seed, hands=self._hands, level=self._level)

    def _begin(self, exercise: FingerExercise) -> None:
        self._current = FingerTask(self._open_quiz)

    def _show_answer(self, exercise: FingerExercise) -> None:
        self._asked.show_answer()

    def _moment(self) -> object:
        return self._drill, self._seed, super()._moment()

    def _scene(self) -> FingerSignalsScene:
        task = self._current
        return {
            "quiz": quiz_scene(self.quiz) if self.quiz else None,
            "task": task.scene() if task else None,
            "explore": None if task else self._explore_scene(),
            "menu": self._has_menu,
            "drill": self._drill,
            "level": task.exercise.level if task and self._drill else None,
            "hands": self.hands,
        }

    def _explore_scene(self) -> ExploringFingersScene:
        before, size = self._added_to, len(fingers.places(self._hands))
        carries = 0 if before is None else fingers.carries(before)
        changed = list(range(min(carries + 1, size)))
        return {
            "board": board_scene(
                self._number,
                self._hands,
                mirrored=self._mirrored,
                shown_working=working(self._number, self._hands, carries=carries),
            ),
            "ripple": None if before is None else {"step": self._additions, "places": changed},
            "story": None if before is None else carry_story(before, self._hands),
        }

    def _summary(self) -> str:
        if self._current:
            is_typed = self._current.exercise.is_typed
            shown = f" {describe(self.number)}." if is_typed else ""
            return self._current.exercise.prompt + shown
        return f"{self.bits} shows {fingers.worked_out(self._number)}"
