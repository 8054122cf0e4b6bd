"""A paper in a notebook: ask who is sitting it, and end with a code to hand in."""

from dataclasses import asdict
from typing import Literal, TypedDict

from sphinx_lessons.course import attempts, progress
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.progress import transfer
from sphinx_lessons.course.progress.bookmarks import Shelf
from sphinx_lessons.course.progress.store import LONGEST_NAME, Learner
from sphinx_lessons.drawing.picture import Picture
from sphinx_lessons.drawing.qr import qr_code
from sphinx_lessons.errors import InputError
from sphinx_lessons.slices import Slices
from sphinx_lessons.teaching.papers import Paper
from sphinx_lessons.teaching.result_codes import ResultCode
from sphinx_lessons.teaching.results import QuizResult
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.traits import trait
from sphinx_lessons.widgets.progress.confirmation import (
    ConfirmationScene,
    ConfirmingWidget,
    work_of,
)
from sphinx_lessons.widgets.progress.save_progress import required_name
from sphinx_lessons.widgets.tasks.any_task import ExerciseTask
from sphinx_lessons.widgets.tasks.task_widget import TaskWidget
from sphinx_lessons.widgets.teaching.sitting import Place, Sitting, SittingScene

# By paper: one that is begun. Its marks are in the attempts.
_BEGUN = Shelf("paper-begun", Place.read)


class HandInScene(TypedDict):
    code: str
    text: str  # with the name
    qr: Picture


class PaperScene(SittingScene):
    stage: Literal["name", "question", "card"]
    cover: tuple[str, str] | None  # the paper's title, and what to expect
    name: str
    longest: int
    question: ConfirmationScene | None
    sittings: int
    handIn: HandInScene | None


class PaperWidget(TaskWidget, ConfirmingWidget):
    """Only the first try at each question counts, even after a restart."""

    bundle = "paper"

    def __init__(self, paper: Paper | None) -> None:
        self._paper = paper
        self._sitting: Sitting | None = None
        self._sitter = ""  # the id of the learner whose sitting it is
        self._sittings = 0
        self._place_kept = Place()
        super().__init__(None)
        self.refresh()
        progress.on_learner_change(self._refresh_if_open)  # a new name too

    @trait()
    def result(self) -> QuizResult:
        """The mark of each question so far."""
        return self._open_paper.result(attempts.history())

    @trait()
    def stage(self) -> Literal["name", "question", "card"]:
        """What is on show: the box for a name, a question, or the result card."""
        sitting = self._own_sitting
        return "name" if sitting is None else "card" if sitting.is_finished else "question"

    @trait()
    def code(self) -> str:
        """The name and the code to hand in, once the paper is finished."""
        return str(self._result_code)

    @action
    def start(self, name: str | None = None) -> None:
        """Begin, or carry on. Where the name may or may not go with work here, ask first."""
        now, _ = progress.learner(), self._open_paper
        typed = required_name(now.name if name is None else name)
        if name is None:
            self._sit()
        elif known := progress.learner_called(typed):
            self._confirmation.ask(
                f"Are you the same {known.name}?",
                f"{known.name} has {work_of(known)}.",
                yes="Yes, that is me",
                no=f"No, I am another {known.name}",
                then=lambda is_same: self._sit_as_namesake(known, is_same),
            )
        elif now.name:
            self._sit_as(typed, is_same=False)
        else:
            self._confirmation.ask_before_naming(
                typed, lambda is_same: self._sit_as(typed, is_same=is_same)
            )

    @action
    def confirm(self, yes: bool = True) -> None:
        """Answer the question that is on show about a name, the solution or an answer."""
        if (sitting := self._own_sitting) and not self._confirmation.is_open:
            sitting.confirm(yes)
        else:
            self._confirmation.reply(yes)

    @action
    def dismiss(self) -> None:
        self._confirmation.dismiss()
        if self._sitting:
            self._sitting.dismiss()

    @action
    def refresh(self) -> None:
        """Catch up with a change of learner."""
        progress.reload()
        if self.stage != "question":
            self._follow_learner()

    @action
    def check(self) -> Verdict:
        """Answer with things as they are set. If nothing has been changed, ask first."""
        verdict = self._open_sitting.check()
        return Verdict(False, "You have not changed anything.") if verdict is None else verdict

    @action
    def hint(self) -> str:
        return self._open_sitting.hint()

    @action
    def solution(self) -> str:
        """Asking before answering counts as a miss, so a click is first warned."""
        return self._open_sitting.solution() if self._clicked else self._open_sitting.give_up()

    @action
    def next_exercise(self) -> None:
        self._open_sitting.next_exercise()

    @action
    def go_to_exercise(self, number: int) -> None:
        """Counting from 1."""
        self._open_sitting.go_to_exercise(number)

    @action
    def export(self) -> None:
        """Have the browser download this learner's progress, to hand in."""
        self._work(self._exporting(transfer.export()))

    def _exporting(self, everything: transfer.Export) -> Slices[None]:
        self._send_file(everything.file_name, (yield from everything.writing()))

    @property
    def _open_paper(self) -> Paper:
        if self._paper is None:
            raise InputError("First open the link that your teacher gave you.")
        return self._paper

    @property
    def _own_sitting(self) -> Sitting | None:
        return self._sitting if self._sitter == progress.learner().id else None

    @property
    def _open_sitting(self) -> Sitting:
        if (sitting := self._own_sitting) is None:
            raise InputError("No question is being asked here.")
        self._confirmation.dismiss()  # going on with the question says no
        return sitting

    @property
    def _asked(self) -> ExerciseTask:
        return self._open_sitting.task

    @property
    def _result_code(self) -> ResultCode:
        if not (result := self.result).is_finished:
            raise InputError("The code comes when every question is answered.")
        return ResultCode.of(progress.learner().name or "No name", self._open_paper, result)

    @property
    def _is_begun(self) -> bool:
        return _BEGUN.get(self._open_paper.id) is not None

    def _note_begun(self) -> None:
        if _BEGUN.get(self._open_paper.id) is None:
            _BEGUN.bookmark(self._open_paper.id).keep({})

    def _refresh_if_open(self) -> None:
        if self.comm is not None:
            self.refresh()

    def _sit_as(self, name: str, *, is_same: bool) -> None:
        (progress.rename if is_same else progress.start_afresh)(name)
        self._sit()

    def _sit_as_namesake(self, known: Learner, is_same: bool) -> None:
        if not is_same:
            raise InputError("Then add an initial or your surname, to tell the two of you apart.")
        progress.switch_to(known.id)
        self._sit()

    def _sit(self) -> None:
        progress.reload()
        learner = progress.learner()
        self._sitting = Sitting(self._open_paper, learner.name)
        self._sitting.resume(_BEGUN.get(self._open_paper.id) or Place())
        self._place_kept = self._sitting.place
        self.quiz, self._sitter = self._sitting.quiz, learner.id
        if not self._sitting.is_finished:
            self._sittings += 1
            self._note_begun()

    def _follow_learner(self) -> None:
        self._sitting = None
        if self._paper and (self._is_begun or self.result.is_finished):
            self._sit()

    def _keep_place(self) -> None:
        """Only when it has changed, so that an idle tab leaves alone the place of a busy one."""
        if (sitting := self._own_sitting) and sitting.place != self._place_kept:
            self._place_kept = sitting.place
            _BEGUN.bookmark(sitting.paper.id).keep(asdict(sitting.place))

    def _moment(self) -> object:
        is_asking = self._sitting and not self._sitting.is_finished
        return self._paper and self._paper.id, is_asking and self._sitting and self._sitting.moment

    def _scene(self) -> PaperScene:
        sitting, paper = self._own_sitting, self._paper
        no_sitting: SittingScene = {"quiz": None, "task": None, "warning": None, "card": None}
        return {
            **(sitting.scene() if sitting else no_sitting),
            "stage": self.stage,
            "cover": (paper.title, paper.about) if paper else None,
            "name": progress.learner().name,
            "longest": LONGEST_NAME,
            "question": self._confirmation.scene(),
            "sittings": self._sittings,
            "handIn": self._hand_in() if self.stage == "card" else None,
        }

    def _hand_in(self) -> HandInScene:
        code = self._result_code
        return {"code": code.code, "text": str(code), "qr": qr_code(str(code), "Its QR code")}

    def _summary(self) -> str:
        return f"{len(self._open_paper.topics)} questions, paper {self._open_paper.number}"
