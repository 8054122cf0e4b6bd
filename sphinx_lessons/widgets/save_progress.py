"""Who is learning, and their progress as a file."""

from sphinx_lessons.course import progress
from sphinx_lessons.course.progress import transfer
from sphinx_lessons.course.progress.store import LONGEST_NAME, tidy_name
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import counted
from sphinx_lessons.widgets.base import Scene, Widget, action
from sphinx_lessons.widgets.download import send_file

_NO_NAME = "Someone with no name yet"


class SaveProgress(Widget):
    """Give your name, hand the computer to someone else, and export or import progress."""

    bundle = "save-progress"

    def __init__(self) -> None:
        self._news = ""
        super().__init__()

    @action
    def refresh(self) -> None:
        """Catch up with what has been done in other notebooks."""
        progress.reload()

    @action
    def rename(self, name: str) -> None:
        progress.rename(required_name(name))
        self._news = ""

    @action
    def start_afresh(self, name: str) -> None:
        """Begin as a new learner. The last one's progress is kept."""
        last = progress.learner()
        now = progress.start_afresh(required_name(name))
        self._news = f"Welcome, {now.name}."
        if now.id != last.id:
            self._news += " The last learner's progress is kept. Run or reload any open lesson."

    @action
    def switch_to(self, learner_id: str) -> None:
        name = progress.switch_to(learner_id).name
        progress.reload()
        self._news = f"Welcome back{name and ', '}{name}."

    @action
    def export(self) -> None:
        """Have the browser download all of this learner's progress."""
        everything = transfer.export()
        send_file(self, everything.file_name, everything.to_bytes())
        self._news = f"Look in your downloads for {everything.file_name}."

    @action
    def import_file(self, file_name: str, size: int, content: bytes = b"") -> None:
        """Take in an exported file. The browser sends only the size of one that is too large."""
        self._news = ""
        try:
            transfer.check_size(size)
            incoming = transfer.read_export(content)
        except InputError as error:
            raise InputError(f"{file_name} was not imported, as {error}.") from None
        result = transfer.take_in(incoming)
        if result.new_answers:
            self._news = f"Imported {counted(result.new_answers, 'answer')}."
        else:
            self._news = "Imported." if result.anything_new else "All of that file is already here."
        if result.changed_learner:
            self._news += " It is now its owner's turn. The last learner's progress is kept."

    def _scene(self) -> Scene:
        now, *others = progress.learners()
        return {
            "learner": {
                "id": now.id,
                "name": now.name,
                "others": [{"id": each.id, "name": each.name or _NO_NAME} for each in others],
                "news": self._news,
                "warning": progress.warning(),
                "damage": progress.damage(),
                "longestName": LONGEST_NAME,
                "maxBytes": transfer.MAX_BYTES,
            }
        }

    def _summary(self) -> str:
        return "your name, export and import"


def required_name(typed: str) -> str:
    if name := tidy_name(typed):
        return name
    raise InputError("Type a name first. A first name or initials will do.")
