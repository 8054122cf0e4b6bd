"""What can be done only with a problem on the odds: read a bid, and see the coach's two lines."""

from sphinx_lessons.errors import InputError
from sphinx_lessons.widgets.coach.note_actions import NoteActions
from sphinx_lessons.widgets.coach.note_scene import CoachNote
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.puzzle.board import PuzzleBoard
from sphinx_lessons.widgets.puzzle.odds_play import OddsPlay


class OddsActions(PuzzleBoard, NoteActions):
    @action
    def read(self, bid: int) -> None:
        """Say what an opponent has bid, where that is the question."""
        if not isinstance(self._go, OddsPlay):
            raise InputError("No reading of a bid is being asked for.")
        self._go.read(bid)

    def _open_note(self) -> CoachNote:
        if not isinstance(self._go, OddsPlay):
            raise InputError("A proof is played out by its solution.")
        return self._go.note
