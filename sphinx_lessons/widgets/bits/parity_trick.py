"""The card trick that finds the one turned card, played against the computer."""

from collections.abc import Mapping
from typing import Any, Literal, TypeAlias, TypedDict, get_args

from sphinx_lessons.course.binary.bits.mat import MatScene
from sphinx_lessons.course.binary.bits.parity_grid import random_grid
from sphinx_lessons.course.binary.bits.pictures import as_grid, as_laid
from sphinx_lessons.course.binary.bits.trick import SIZE, Performance, Stage, rehearsals
from sphinx_lessons.course.progress.bookmarks import Shelf
from sphinx_lessons.errors import InputError
from sphinx_lessons.seeding import Dice
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.quiz_scene import QuizScene, quiz_scene
from sphinx_lessons.widgets.core.traits import trait
from sphinx_lessons.widgets.tasks.any_task import ExerciseTask, TaskScene, task_scene
from sphinx_lessons.widgets.tasks.task_widget import TaskWidget

Magician: TypeAlias = Literal["computer", "you"]

_ONWARD: dict[Stage, str] = {"lay": "Ready", "turn": "Open your eyes", "found": "Again"}


def _read(data: Mapping[str, Any]) -> Performance:
    if (stage := data["stage"]) not in _ONWARD:
        raise InputError("That is no stage of the trick.")
    size = SIZE + (stage != "lay")
    return Performance(as_grid(abs(int(data["laid"])), size, size), stage)


_PERFORMANCES = Shelf("parity-trick", _read)


class PerformanceScene(TypedDict):
    mat: MatScene
    patter: str
    onward: str


class ParityTrickScene(TypedDict):
    performance: PerformanceScene | None
    quiz: QuizScene | None
    task: TaskScene | None


class ParityTrick(TaskWidget):
    """You turn a card and the computer finds it, or with `magician="you"` the other way round.

    With `secret`, the computer shows what it counts.

    >>> trick = ParityTrick(seed=1)
    >>> trick.go_on()
    >>> trick.toggle(8)
    >>> trick.go_on()
    >>> trick.performance.patter
    'You turned **this one**, in row 2 and column 3!'
    """

    bundle = "parity-trick"
    _performance: Performance

    def __init__(
        self, magician: Magician = "computer", *, secret: bool = False, seed: int | None = None
    ) -> None:
        if magician not in get_args(Magician):
            raise InputError(f'The magician is "computer" or "you", not {magician!r}.')
        self._dice, self._secret = Dice(seed, "parity trick"), bool(secret)
        self._key = "secret" if secret else "plain"
        self._take_up()
        super().__init__(rehearsals(self._dice) if magician == "you" else None)

    @trait()
    def performance(self) -> Performance:
        """The cards, the stage and the patter of the computer's trick."""
        return self._performance

    @action
    def toggle(self, finger: int) -> None:
        """Turn a card, or point to it. They count from 0, along each row in turn."""
        if self.quiz:
            self._asked.toggle(finger)
        else:
            self._performance = self._performance.tapped(finger)

    @action
    def go_on(self) -> None:
        """Have the computer add its cards, or look for yours, or start again."""
        if self.quiz:
            raise InputError("You are the magician here.")
        self._performance = self._performance.next(self._dice)

    @property
    def _asked(self) -> ExerciseTask:
        if self.quiz is None:
            raise InputError("The computer is the magician here.")
        return self._current

    def _take_up(self) -> None:
        fresh = Performance(random_grid(self._dice, SIZE))
        opening = fresh.next(self._dice) if self._secret else fresh
        self._performance = _PERFORMANCES.get(self._key) or opening

    def _follow_learner(self) -> None:
        super()._follow_learner()
        self._take_up()

    def _keep_place(self) -> None:
        if not self.quiz:
            place = {"stage": self._performance.stage, "laid": as_laid(self._performance.grid)}
            _PERFORMANCES.bookmark(self._key).keep(place)

    def _moment(self) -> object:
        return self._performance.stage, super()._moment()

    def _scene(self) -> ParityTrickScene:
        if self.quiz:
            task = task_scene(self._current)
            return {"performance": None, "quiz": quiz_scene(self.quiz), "task": task}
        return {
            "performance": {
                "mat": self._performance.mat(with_secret=self._secret),
                "patter": self._performance.patter,
                "onward": _ONWARD[self._performance.stage],
            },
            "quiz": None,
            "task": None,
        }

    def _summary(self) -> str:
        return "you find the turned card" if self.quiz else "the computer finds the turned card"
