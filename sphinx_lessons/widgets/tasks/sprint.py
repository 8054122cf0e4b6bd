"""As many right answers as you can in a minute, against your own best."""

import time
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypedDict

from sphinx_lessons import seeding
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.binary.skills import skill_called
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.course.progress import personal_bests
from sphinx_lessons.course.progress.bookmarks import Shelf
from sphinx_lessons.errors import InputError
from sphinx_lessons.widgets.circle.scene import PlaceLike
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.quiz_scene import Hints, QuizScene, quiz_scene
from sphinx_lessons.widgets.core.traits import trait
from sphinx_lessons.widgets.tasks.any_task import ExerciseTask, TaskScene, task_scene
from sphinx_lessons.widgets.tasks.task_widget import TaskWidget

SECONDS = 60
_EVENTS = {
    "show-fingers": "Show it",
    "read-fingers": "Read a hand",
    "add-one": "Add one",
    "read-bits": "Read bits",
    "write-bits": "Write bits",
}


class _Run(NamedTuple):
    """A sprint under way. Its clock runs on through a reload."""

    skill: str
    level: int
    ends: float
    score: int
    best_before: int

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> "_Run":
        skill, level = skill_called(data["skill"]).id, Help.read(data["level"])
        return cls(skill, level, float(data["ends"]), int(data["score"]), int(data["best_before"]))


_RUNS = Shelf("sprint", _Run.read)


class SprintScene(TypedDict):
    stage: Literal["ready", "running", "over"]
    events: Sequence[tuple[str, str]]
    skill: str
    level: int
    seconds: int
    left: float
    score: int
    best: int
    isNewBest: bool
    watch: str | None  # the last mistake
    quiz: QuizScene | None
    task: TaskScene | None


class Sprint(TaskWidget):
    """The clock starts only when asked. A question scores if it is right at the first try.

    `skill` is any of the binary track's. There is a personal best for each skill and `level`.
    """

    bundle = "sprint"

    _score: int
    _watch: str | None

    def __init__(
        self, skill: str = "show-fingers", *, level: int = 2, seed: int | None = None
    ) -> None:
        self._skill, self._level = skill_called(skill), Help.read(level)
        self._events = {**_EVENTS, self._skill.id: _EVENTS.get(self._skill.id, self._skill.title)}
        self._dice = seeding.Dice(seed, "sprint")
        self._first_event = self._event
        self._clear()
        super().__init__(None)
        self._follow_learner()
        self._show()

    @trait()
    def stage(self) -> Literal["ready", "running", "over"]:
        """Whether the clock has started, or run out."""
        return "ready" if self.quiz is None else "running" if self._left else "over"

    @trait()
    def score(self) -> int:
        """How many questions of this run were right at the first try."""
        return self._score

    @trait()
    def best(self) -> int:
        """Your best score at this skill and level."""
        return personal_bests.best(self._event)

    @action
    def choose(self, skill: str, level: int) -> None:
        self._skill, self._level = skill_called(skill), Help.read(level)
        self._clear()

    @action
    def start(self) -> None:
        self._clear()
        self._run_until(time.time() + SECONDS)

    @action
    def stop(self) -> None:
        self._ends = 0.0

    @action
    def check(self) -> Verdict:
        return self._marked(super().check())

    @action
    def answer(self, typed: int | str) -> Verdict:
        return self._marked(super().answer(typed))

    @action
    def pick(self, card: PlaceLike) -> Verdict:
        return self._marked(super().pick(card))

    @action
    def no_card(self) -> Verdict:
        return self._marked(super().no_card())

    @property
    def _left(self) -> float:
        return max(0.0, self._ends - time.time())

    @property
    def _event(self) -> str:
        return f"sprint/{self._skill.id}/{self._level}"

    @property
    def _asked(self) -> ExerciseTask:
        if self.stage != "running":
            raise InputError("Time is up." if self.quiz else "Press Start first.")
        return self._current

    def _marked(self, verdict: Verdict) -> Verdict:
        """A right answer moves straight on. A wrong one stays, with its reason and the solution."""
        quiz = self._open_quiz
        if verdict:
            self._score += not quiz.standing.solution_seen
            personal_bests.offer(self._event, self._score)  # at once, so that a reload keeps it
            self.next_exercise()
        else:
            self._watch = verdict.mistake.label if verdict.mistake else self._watch
            quiz.count_solution()
        return verdict

    def _run_until(self, ends: float) -> None:
        self.quiz, self._ends = Quiz(self._skill.questions(self._dice, self._level)), ends
        self._begin(self.quiz.exercise)

    def _follow_learner(self) -> None:
        self._clear()
        run = _RUNS.get(self._first_event)
        if run and abs(run.ends - time.time()) <= SECONDS:
            self._skill, self._level = skill_called(run.skill), Help.read(run.level)
            self._score, self._best_before = run.score, run.best_before
            self._run_until(run.ends)

    def _keep_place(self) -> None:
        bookmark = _RUNS.bookmark(self._first_event)
        if self.stage == "running":
            run = _Run(self._skill.id, self._level, self._ends, self._score, self._best_before)
            bookmark.keep(run._asdict())
        else:
            bookmark.drop()

    def _clear(self) -> None:
        self.quiz, self._score, self._ends = None, 0, 0.0
        self._best_before = self.best
        self._watch = None

    def _moment(self) -> object:
        return self._ends, super()._moment()

    def _scene(self) -> SprintScene:
        stage = self.stage
        quiz = self.quiz if stage == "running" else None
        return {
            "stage": stage,
            "events": list(self._events.items()),
            "skill": self._skill.id,
            "level": self._level,
            "seconds": SECONDS,
            "left": self._left,
            "score": self._score,
            "best": self.best,
            "isNewBest": self._score > self._best_before,
            "watch": self._watch,
            "quiz": quiz_scene(quiz, hints=Hints()) if quiz else None,
            "task": task_scene(self._current) if quiz else None,
        }

    def _summary(self) -> str:
        return f"{SECONDS} seconds; {self._skill.title.lower()}"
