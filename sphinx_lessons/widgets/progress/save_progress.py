"""Who is learning, and their progress as a file."""

from collections import Counter, deque
from collections.abc import Sequence
from typing import TypedDict

from sphinx_lessons.course import progress
from sphinx_lessons.course.progress import transfer
from sphinx_lessons.course.progress.merging import noun_for
from sphinx_lessons.course.progress.store import LONGEST_NAME, Learner, tidy_name
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import counted, listed
from sphinx_lessons.slices import Slices
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.upload import UploadWidget
from sphinx_lessons.widgets.progress.confirmation import (
    ConfirmationScene,
    ConfirmingWidget,
    work_of,
)

_NO_NAME = "Someone with no name yet"


class OtherLearnerScene(TypedDict):
    id: str
    name: str


class LearnerScene(TypedDict):
    id: str
    name: str
    others: Sequence[OtherLearnerScene]
    news: str
    question: ConfirmationScene | None
    warning: str | None
    damage: Sequence[str]
    longestName: int
    maxBytes: int


class SaveProgressScene(TypedDict):
    learner: LearnerScene


class SaveProgress(UploadWidget, ConfirmingWidget):
    """Give your name, hand the computer to someone else, and export or import progress."""

    bundle = "save-progress"

    def __init__(self) -> None:
        self._news = ""
        self._files: deque[Slices[None]] = deque()  # on their way in or out
        super().__init__()
        progress.on_learner_change(self.refresh)  # a new name too

    @action
    def rename(self, name: str) -> None:
        """If there is work here already, this first asks whose it is."""
        name = progress.free_name(required_name(name), progress.learner())
        self._news = ""
        self._confirmation.ask_before_naming(
            name, lambda is_same: progress.rename(name) if is_same else self.start_afresh(name)
        )

    @action
    def start_afresh(self, name: str) -> None:
        """Begin as a new learner. The last one's progress is kept."""
        last = progress.learner()
        now = progress.start_afresh(required_name(name))
        self._news = f"Welcome, {now.name}."
        if now.id != last.id:
            self._news += " The last learner's progress is kept."

    @action
    def switch_to(self, learner_id: str) -> None:
        name = progress.switch_to(learner_id).name
        progress.reload()
        self._news = f"Welcome back{name and ', '}{name}."

    @action
    def export(self) -> None:
        """Have the browser download all of this learner's progress."""
        self._in_turn(self._exporting())

    @action
    def import_file(self, file_name: str, size: int, content: bytes = b"") -> None:
        """Take in an exported file. The browser sends only the size of one that is too large."""
        self._news = ""
        self._in_turn(self._importing(file_name, size, self._whole(content, size)))

    def _in_turn(self, job: Slices[None]) -> None:
        """After any file that is still under way, which new work would otherwise replace."""
        self._files = deque([*self._files, job] if self.is_busy else [job])
        self._work(self._going_through_files())

    def _going_through_files(self) -> Slices[None]:
        while self._files:
            # Not `yield from`, which would close the file's work along with this.
            for step in self._files[0]:  # noqa: UP028
                yield step
            self._files.popleft()

    def _exporting(self) -> Slices[None]:
        everything = transfer.export()
        self._send_file(everything.file_name, (yield from everything.writing()))
        self._news = f"Look in your downloads for {everything.file_name}."

    def _importing(self, file_name: str, size: int, content: bytes) -> Slices[None]:
        try:
            transfer.check_arrival(content, size)
            incoming = yield from transfer.reading_export(content)
        except InputError as error:
            raise InputError(f"{file_name} was not imported, as {error}.") from None
        owner = transfer.possible_owner(incoming)
        yield None
        if owner is None:
            self._take_in(incoming, same_person=False)
            return
        whose = f"is {incoming.name}'s" if incoming.name else "has no name"
        self._confirmation.ask(
            "Is this the same person?",
            f"The file {whose}. {owner.name or _NO_NAME} has {work_of(owner)}. "
            "Once joined, the two cannot be parted.",
            yes="Yes, join them",
            no="No, keep them apart",
            then=lambda is_same: self._take_in(incoming, same_person=is_same),
        )

    def _take_in(self, incoming: transfer.Export, *, same_person: bool) -> None:
        result = transfer.take_in(incoming, same_person=same_person)
        if result.new_answers:
            self._news = f"Imported {counted(result.new_answers, 'answer')}."
        elif result.anything_new:
            self._news = "Imported."
        else:
            self._news = f"{'The rest' if result.deleted else 'All'} of that file is already here."
        if result.changed_learner:
            self._news += " It is now its owner's turn. The last learner's progress is kept."
        if result.deleted:
            self._offer_back(result)

    def _offer_back(self, result: transfer.Imported) -> None:
        counts = Counter(map(noun_for, result.deleted))
        games = listed(counted(count, noun) for noun, count in counts.items())

        def answer(yes: bool) -> None:
            if yes:
                transfer.restore(result)
                self._news = f"Brought back {games}."

        self._confirmation.ask(
            "Bring back what was deleted?",
            f"The file has {games} that you no longer have here.",
            yes="Yes, bring back",
            no="No, leave deleted",
            then=answer,
        )

    def _follow_learner(self) -> None:
        self._news = ""

    def _scene(self) -> SaveProgressScene:
        now, *others = progress.learners()
        return {
            "learner": {
                "id": now.id,
                "name": now.name,
                "others": [{"id": each.id, "name": _shown_name(each)} for each in others],
                "news": self._news,
                "question": self._confirmation.scene(),
                "warning": progress.warning(),
                "damage": progress.damage(),
                "longestName": LONGEST_NAME,
                "maxBytes": transfer.MAX_BYTES,
            }
        }

    def _summary(self) -> str:
        return "your name, export and import"


def _shown_name(learner: Learner) -> str:
    return learner.name or f"{_NO_NAME} ({counted(len(progress.answers_of(learner)), 'answer')})"


def required_name(typed: str) -> str:
    if name := tidy_name(typed):
        return name
    raise InputError("Type a name first. A first name or initials will do.")
