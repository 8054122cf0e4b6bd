"""One pupil sitting one paper, as plain Python. A notebook has one, and a room has thirty."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypedDict

from sphinx_lessons.course import attempts
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.phrases import sentence
from sphinx_lessons.teaching.papers import Paper
from sphinx_lessons.teaching.results import QuizResult
from sphinx_lessons.widgets.core.quiz_scene import Hints, QuizScene, quiz_scene
from sphinx_lessons.widgets.progress.confirmation import ConfirmationScene
from sphinx_lessons.widgets.tasks.any_task import (
    TASK_ACTIONS,
    ExerciseTask,
    TaskScene,
    task_for,
    task_scene,
)

_ACTIONS = ("check", "hint", "solution", "confirm", "dismiss", "next_exercise", "go_to_exercise")
_WARNING: ConfirmationScene = {
    "words": "That would cost you this mark.",
    "detail": "Seeing the solution before you answer counts as a miss.",
    "yes": "Show it anyway",
    "no": "Let me try",
}
_EXAM_WARNING: ConfirmationScene = {
    "words": "Give up this mark?",
    "detail": "You cannot come back to it. To leave it for later, press Skip.",
    "yes": "Give it up",
    "no": "Let me try",
}
_UNTOUCHED_WARNING: ConfirmationScene = {
    "words": "You have not changed anything.",
    "detail": "Is that your answer, just as it stands?",
    "yes": "Yes, that is my answer",
    "no": "No, let me try",
}


@dataclass(frozen=True)
class Place:
    """All about a sitting that is not in its attempts. Questions are known by their keys."""

    question: str | None = None  # the one on show, unless nothing is left to do to it
    hints_seen: int = 0
    solution_seen: bool = False
    said: str = ""  # of a wrong try at it
    laid_out: Mapping[str, int] = field(default_factory=dict)

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> "Place":
        return cls(
            data.get("question"),
            max(0, int(data.get("hints_seen", 0))),
            bool(data.get("solution_seen")),
            str(data.get("said", "")),
            {key: abs(int(laid)) for key, laid in data.get("laid_out", {}).items()},
        )


class SkillMarkScene(TypedDict):
    skill: str
    right: int
    asked: int


class ResultCardScene(TypedDict):
    name: str
    title: str
    score: int
    outOf: int
    band: Literal["secure", "nearly", "revisit"]
    marks: Sequence[SkillMarkScene]
    mistake: str | None


class SittingScene(TypedDict):
    """There is a question, with its `quiz` and `task`, or else the `card`."""

    quiz: QuizScene | None
    task: TaskScene | None
    warning: ConfirmationScene | None
    card: ResultCardScene | None


class Sitting:
    """It carries on from the attempts in `recorder`, which is by default the current learner's."""

    def __init__(self, paper: Paper, name: str, recorder: attempts.Recorder | None = None) -> None:
        self.paper, self.name = paper, name
        self._recorder: attempts.Recorder = attempts if recorder is None else recorder
        marks = self.result.marks
        self._keys = list(marks)
        questions = zip(paper.topics, paper.questions(name.casefold()), strict=True)
        asked = [each for key, each in questions if key in marks]
        self.quiz = Quiz(asked, recorder=recorder, out_of=len(asked))
        self.is_finished = False
        self._warning: ConfirmationScene | None = None
        self._laid_out: dict[str, int] = {}
        self._task = task_for(self.quiz)
        self._go_on()
        if paper.is_exam:
            self.quiz.on_answer = self._go_round

    @property
    def result(self) -> QuizResult:
        return self.paper.result(self._recorder.history())

    @property
    def moment(self) -> object:
        """What a click refers to."""
        return self, self.quiz.index, self.is_finished

    @property
    def place(self) -> Place:
        if self.is_finished:
            return Place()
        standing, laid_out = self.quiz.standing, self._all_laid_out()
        if standing.solved:
            return Place(laid_out=laid_out)
        said = standing.verdict.message if standing.verdict is not None else ""
        key = self._keys[self.quiz.index]
        return Place(key, standing.hints_seen, standing.solution_seen, said, laid_out)

    def resume(self, place: Place) -> None:
        """Go back to where a reload found the pupil."""
        self._laid_out = dict(place.laid_out)
        self._open_question(self.quiz.index)
        if place.question not in self._keys:
            return
        at = self._keys.index(place.question)
        standing = self.quiz.standings[at]
        if self.paper.is_exam and standing.tries:
            return
        self.is_finished = False
        self._open_question(at)
        standing.hints_seen, standing.solution_seen = place.hints_seen, place.solution_seen
        standing.verdict = Verdict(False, place.said) if place.said else None

    @property
    def task(self) -> ExerciseTask:
        """The question, to answer. Going on with it says no to the warning."""
        if self.is_finished:
            raise InputError("No question is being asked here.")
        self.dismiss()
        self._catch_up()
        if self.paper.is_exam and self.quiz.standing.tries:
            self._go_round()
            raise InputError("You answered that one in another tab, and each answer is final.")
        return self._task

    def action_called(self, name: str) -> Callable[..., object] | None:
        """What the browser may call."""
        owner = self if name in _ACTIONS else self.task if name in TASK_ACTIONS else None
        return None if owner is None else getattr(owner, name)

    def check(self) -> Verdict | None:
        """A stray tap must not spend the first try, so an untouched question brings a warning."""
        task = self.task
        if task.is_untouched and not self.quiz.standing.tries:
            self._warning = _UNTOUCHED_WARNING
            return None
        return task.check()

    def hint(self) -> str:
        if not self.paper.has_hints:
            raise InputError(f"The {self.paper.title.lower()} has no hints.")
        return self.task.quiz.hint()

    def solution(self) -> str:
        """Asking before answering counts as a miss, so it brings a warning first."""
        if self.task.quiz.standing.tries:
            return self.give_up()
        self._warning = _EXAM_WARNING if self.paper.is_exam else _WARNING
        return ""

    def confirm(self, yes: bool = True) -> None:
        if (warning := self._warning) is None:
            raise InputError("There is nothing to confirm.")
        self.dismiss()
        if yes and warning is _UNTOUCHED_WARNING:
            self.task.check()
        elif yes:
            self.give_up()

    def dismiss(self) -> None:
        self._warning = None

    def give_up(self) -> str:
        if self.paper.is_exam:
            return self.task.quiz.conclude(Verdict(False, "")).message
        words = self.task.quiz.give_up()
        self._task.show_answer()
        return words

    def next_exercise(self) -> None:
        if self.task.quiz.standing.tries:
            self._go_on()
        elif self.paper.is_exam:
            self._go_round()
        else:
            raise InputError("Have a go at this one first.")

    def go_to_exercise(self, number: int) -> None:
        standings = self.task.quiz.standings
        whole_number(number, "The question", 1, len(standings))
        if self.paper.is_exam and standings[number - 1].tries:
            raise InputError("You have answered that one, and each answer is final.")
        self._turn_to(number - 1)

    def scene(self) -> SittingScene:
        if self.is_finished:
            return {"quiz": None, "task": None, "warning": None, "card": self._card()}
        return {
            "quiz": self._exam_scene() if self.paper.is_exam else self._quiz_scene(),
            "task": task_scene(self._task),
            "warning": self._warning,
            "card": None,
        }

    def _quiz_scene(self) -> QuizScene:
        hints = None if self.paper.has_hints else Hints()
        return quiz_scene(self.quiz, hints=hints, has_next=self.quiz.standing.tries > 0)

    def _exam_scene(self) -> QuizScene:
        left = sum(not standing.tries for standing in self.quiz.standings)
        return quiz_scene(self.quiz, hints=Hints(), has_next=left > 1, is_exam=True)

    def _catch_up(self) -> None:
        """With the answers given in any other tab."""
        marks = self.result.marks
        self.quiz.count_earlier_tries(marks[key] is not None for key in self._keys)

    def _all_laid_out(self) -> dict[str, int]:
        laid_out = self._laid_out | {self._keys[self.quiz.index]: self._task.laid_out}
        return {key: laid for key, laid in laid_out.items() if laid}

    def _turn_to(self, index: int) -> None:
        """A question that is left unanswered keeps what was set on it."""
        self._laid_out = self._all_laid_out()
        if self.quiz.standing.tries:
            self._laid_out.pop(self._keys[self.quiz.index], None)
        self._open_question(index)

    def _open_question(self, index: int) -> None:
        self.quiz.go_to(index + 1)
        self.quiz.forget_verdict()
        self._task = task_for(self.quiz)
        self._task.lay_out(self._laid_out.get(self._keys[index], 0))

    def _go_round(self) -> None:
        """To the next question that is not answered, and from the end back to those skipped."""
        left = [at for at, standing in enumerate(self.quiz.standings) if not standing.tries]
        if left:
            self._turn_to(next((at for at in left if at > self.quiz.index), left[0]))
        else:
            self.is_finished = True

    def _go_on(self) -> None:
        self._catch_up()
        marks = list(self.result.marks.values())
        if None in marks:
            self._turn_to(marks.index(None))
        else:
            self.is_finished = True

    def _card(self) -> ResultCardScene:
        result = self.result
        mistake = result.commonest_mistake
        return {
            "name": self.name,
            "title": self.paper.title,
            "score": result.score,
            "outOf": len(result.marks),
            "band": result.band,
            "marks": [
                {"skill": topic, "right": right, "asked": asked}
                for topic, (right, asked) in self.paper.by_topic([result]).items()
            ],
            "mistake": sentence(mistake.label) if mistake else None,
        }
