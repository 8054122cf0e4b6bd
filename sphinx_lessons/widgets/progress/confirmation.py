"""A question that a widget puts before doing what cannot be undone, such as joining two records."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypedDict

from sphinx_lessons.course import progress
from sphinx_lessons.course.progress.store import Learner
from sphinx_lessons.errors import InputError
from sphinx_lessons.names import name_key
from sphinx_lessons.phrases import counted
from sphinx_lessons.widgets.core.base import Widget, action


class ConfirmationScene(TypedDict):
    words: str
    detail: str
    yes: str
    no: str


@dataclass(frozen=True)
class _Question:
    words: str
    detail: str
    yes: str
    no: str
    then: Callable[[bool], object]
    put_to: Learner = field(default_factory=progress.learner)


class Confirmation:
    """A question lapses when the learner changes, as it was put to someone else."""

    def __init__(self) -> None:
        self._question: _Question | None = None

    @property
    def is_open(self) -> bool:
        return self._question is not None and self._question.put_to == progress.learner()

    def ask(
        self, words: str, detail: str, *, yes: str, no: str, then: Callable[[bool], object]
    ) -> None:
        self._question = _Question(words, detail, yes, no, then)

    def ask_before_naming(self, name: str, then: Callable[[bool], object]) -> None:
        """Whether the work that is here is `name`'s. With nothing to ask about, it is."""
        now = progress.learner()
        if name_key(now.name) == name_key(name) or not progress.has_work(now):
            then(True)
        elif now.name:
            self.ask(
                f"Are {now.name} and {name} the same person?",
                f"{now.name} has {work_of(now)}.",
                yes="Yes, change my name",
                no="No, start afresh",
                then=then,
            )
        else:
            self.ask(
                f"Is the work on this computer yours, {name}?",
                f"Someone with no name yet has {work_of(now)}.",
                yes="Yes, it is mine",
                no="No, start afresh",
                then=then,
            )

    def reply(self, yes: bool) -> None:
        if self._question is None or not self.is_open:
            raise InputError("There is nothing to confirm.")
        then, self._question = self._question.then, None
        then(yes)

    def dismiss(self) -> None:
        self._question = None

    def scene(self) -> ConfirmationScene | None:
        asked = self._question
        if asked is None or not self.is_open:
            return None
        return {"words": asked.words, "detail": asked.detail, "yes": asked.yes, "no": asked.no}


class ConfirmingWidget(Widget):
    """A widget that puts such questions, and takes the answers to them."""

    @cached_property
    def _confirmation(self) -> Confirmation:
        return Confirmation()

    @action
    def confirm(self, yes: bool = True) -> None:
        """Answer the question that is on show."""
        self._confirmation.reply(yes)

    @action
    def dismiss(self) -> None:
        """Put the question away, and change nothing."""
        self._confirmation.dismiss()


def work_of(learner: Learner) -> str:
    """Enough for a pupil to know a record as their own. The words can follow "has"."""
    answers = progress.answers_of(learner)
    if not answers:
        return "something saved here" if progress.has_work(learner) else "nothing saved here yet"
    when = time.localtime(answers[-1].clock_time)
    day = f"on {when.tm_mday} {time.strftime('%B', when)}"
    if when[:3] == time.localtime()[:3]:
        day = "today"
    hour = time.strftime("%H:%M", when)
    return f"{counted(len(answers), 'answer')} here, last given {day} at {hour}"
