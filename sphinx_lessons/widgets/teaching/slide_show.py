"""What the projector and a lesson's slides share: one slide on show, whose mat can be tapped."""

from sphinx_lessons.course.binary.bits.exercise import BitExercise
from sphinx_lessons.course.binary.bits.mat import slots_of
from sphinx_lessons.errors import InputError
from sphinx_lessons.teaching.slides import Slide
from sphinx_lessons.widgets.core.base import Widget, action
from sphinx_lessons.widgets.teaching.slide_scene import SlideScene, slide_scene


class SlideShow(Widget):
    _tapped: tuple[Slide, int] | None = None

    @property
    def _slide(self) -> Slide:
        raise NotImplementedError

    @property
    def _laid(self) -> int | None:
        return self._tapped[1] if self._tapped and self._tapped[0] is self._slide else None

    @action
    def tap(self, slot: int) -> None:
        """Change a bit or a card, as a pupil who has come up to the board would."""
        slide, laid = self._slide, self._laid
        exercise = slide.exercise
        if slide.is_answered:
            return
        if not isinstance(exercise, BitExercise) or slot not in slots_of(exercise.mat(0, 2)):
            raise InputError("There is nothing to change there.")
        if laid is None:
            laid = (slide.steps and slide.steps[-1].laid) or exercise.opening
        self._tapped = slide, exercise.tapped(laid, slot)

    def _slide_scene(self) -> SlideScene:
        return slide_scene(self._slide, self._laid)
