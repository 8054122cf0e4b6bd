"""The actions of the browser's `CoachNote` component, for any widget that shows one."""

from collections.abc import Callable
from contextlib import suppress

from sphinx_lessons.errors import InputError
from sphinx_lessons.slices import Slices
from sphinx_lessons.widgets.coach.note_scene import CoachNote
from sphinx_lessons.widgets.core.base import Widget, action


class NoteActions(Widget):
    def _open_note(self) -> CoachNote:
        """The note that is on show. With none, raise an `InputError` that says how to get one."""
        raise NotImplementedError

    def _change_note(self, change: Callable[[CoachNote], None]) -> None:
        change(self._open_note())

    def _note_on_show(self) -> CoachNote | None:
        """Override this if `_open_note` does anything else, such as to stop autoplay."""
        with suppress(InputError):
            return self._open_note()
        return None

    def _foreseeing(self) -> Slices[None]:
        if note := self._note_on_show():
            yield from note.preparing()

    @action
    def show_me(self, on: bool = True) -> None:
        """Play out the two moves that the coach compares, side by side."""
        self._change_note(lambda note: note.show_lines(on))

    @action
    def show_plan(self, on: bool = True) -> None:
        """Open the plan, the odds and the comparison that are behind the coach's first words."""
        self._change_note(lambda note: note.show_plan(on))
