"""The actions of the browser's `Review` component, for any widget that shows a review."""

from sphinx_lessons.cards import CardsLike
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.errors import InputError
from sphinx_lessons.slices import Slices
from sphinx_lessons.widgets.coach.note_actions import NoteActions
from sphinx_lessons.widgets.coach.note_scene import CoachNote
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.match.guided_review import GuidedReview


class ReviewActions(NoteActions):
    """A subclass adds `pick`, `hint` and `close_review`, which depend on what else it does."""

    def _review_on_show(self) -> GuidedReview | None:
        raise NotImplementedError

    @property
    def _guided(self) -> GuidedReview:
        if (guided := self._review_on_show()) is None:
            raise InputError("Open a review first.")
        return guided

    def _keep_place(self) -> None:
        if guided := self._review_on_show():
            guided.keep_place()

    def _open_note(self) -> CoachNote:
        return self._guided.note

    def _foreseeing(self) -> Slices[None]:
        yield from super()._foreseeing()
        if guided := self._review_on_show():
            yield from guided.preparing()

    @action
    def look_at(self, trick: int) -> None:
        """Go to a decision in the review. Trick 0 is the bid."""
        self._guided.look_at(trick)

    @action
    def retry(self, move: CardsLike | None = None) -> Verdict:
        """Try a card, or three discards (by default those picked), in place of the mistake."""
        return self._guided.retry(self._guided.picked if move is None else move)

    @action
    def show_answer(self) -> str:
        return self._guided.quiz.reveal()

    @action
    def next_mistake(self) -> None:
        self._guided.next_mistake()

    @action
    def turn_up(self, on: bool = True) -> None:
        """In the review, show where all the cards were."""
        self._guided.is_face_up = bool(on)
