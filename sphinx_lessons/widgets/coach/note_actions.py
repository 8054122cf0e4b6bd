"""The actions of the browser's `CoachNote` component, for any widget that shows one."""

from sphinx_lessons.widgets.coach.note_scene import CoachNote
from sphinx_lessons.widgets.core.base import Widget, action


class NoteActions(Widget):
    def _open_note(self) -> CoachNote:
        """The note that is on show. With none, raise an `InputError` that says how to get one."""
        raise NotImplementedError

    @action
    def show_me(self, on: bool = True) -> None:
        """Play out the two moves that the coach compares, side by side."""
        self._open_note().show_lines(on)

    @action
    def show_plan(self, on: bool = True) -> None:
        """Open the plan, the odds and the comparison that are behind the coach's first words."""
        self._open_note().show_plan(on)
