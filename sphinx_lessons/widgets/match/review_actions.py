"""The actions of the browser's `Review` component, for any widget that shows a review."""

from sphinx_lessons.cards import CardsLike
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.errors import InputError
from sphinx_lessons.widgets.coach.note_actions import NoteActions
from sphinx_lessons.widgets.coach.note_scene import CoachNote
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.match.review_room import ReviewRoom


class ReviewActions(NoteActions):
    """A subclass adds `pick`, `hint` and `close_review`, which depend on what else it does."""

    def _open_room(self) -> ReviewRoom | None:
        raise NotImplementedError

    @property
    def _room(self) -> ReviewRoom:
        if (room := self._open_room()) is None:
            raise InputError("Open a review first.")
        return room

    def _keep_place(self) -> None:
        if room := self._open_room():
            room.keep_place()

    def _open_note(self) -> CoachNote:
        return self._room.note

    @action
    def look_at(self, trick: int) -> None:
        """Go to a decision in the review. Trick 0 is the bid."""
        self._room.look_at(trick)

    @action
    def retry(self, move: CardsLike | None = None) -> Verdict:
        """Try a card, or three discards (by default those picked), in place of the mistake."""
        return self._room.retry(self._room.picked if move is None else move)

    @action
    def show_answer(self) -> str:
        return self._room.quiz.reveal()

    @action
    def next_mistake(self) -> None:
        self._room.next_mistake()

    @action
    def turn_up(self, on: bool = True) -> None:
        """In the review, show where all the cards were."""
        self._room.is_face_up = bool(on)
