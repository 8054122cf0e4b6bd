"""A lesson of the binary unit on the projector, from its starter to its exit question."""

from collections.abc import Sequence

from sphinx_lessons.course.progress.bookmarks import InHand
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.phrases import listed
from sphinx_lessons.teaching.plans import plan_called
from sphinx_lessons.teaching.slides import Slide
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.traits import trait
from sphinx_lessons.widgets.teaching.slide_scene import SlideScene
from sphinx_lessons.widgets.teaching.slide_show import SlideShow


class LessonSlidesScene(SlideScene):
    title: str
    parts: Sequence[str]
    part: str
    number: int
    count: int


class LessonSlides(SlideShow):
    """`plan` is the title of a lesson in the binary unit. Another `seed` gives other numbers.

    A reload within the hour comes back to the same slide.
    """

    bundle = "lesson-slides"

    def __init__(self, plan: str = "Fingers and signals", *, seed: int = 1) -> None:
        self._plan = plan_called(plan)
        self._place = InHand(f"slides-{self._plan.id}-{whole_number(seed, 'A seed', 0)}")
        kept_seed, at = map(int, (self._place.get() or f"{seed} 0").split())
        self._deal(kept_seed)
        self._at = min(at, len(self._slides) - 1)
        super().__init__()

    @trait(set_by="go_to")
    def number(self) -> int:
        """The slide on show, counting from 1."""
        return self._at + 1

    @trait()
    def part(self) -> str:
        """The part of the lesson that the slide is in."""
        return self._slides[self._at][0]

    @action
    def forward(self) -> None:
        self._at = min(self._at + 1, len(self._slides) - 1)

    @action
    def back(self) -> None:
        self._at = max(self._at - 1, 0)

    @action
    def go_to(self, place: int | str) -> None:
        """Show the slide with this number, or the first of the part with this name."""
        parts = [part for part, _ in self._slides]
        if not isinstance(place, str):
            self._at = whole_number(place, "A slide's number", 1, len(parts)) - 1
        elif place in parts:
            self._at = parts.index(place)
        else:
            known = listed(dict.fromkeys(parts), "or")
            raise InputError(f'This lesson has no part called "{place}". Choose {known}.')

    @action
    def new_numbers(self) -> None:
        """Start this part again, with other numbers."""
        part = self.part
        self._deal(self._seed + 1)
        self.go_to(part)

    def _deal(self, seed: int) -> None:
        self._seed, self._slides = seed, self._plan.slides(seed)

    @property
    def _slide(self) -> Slide:
        return self._slides[self._at][1]

    def _keep_place(self) -> None:
        """The next class starts at the beginning, if this one got to the end."""
        is_under_way = 0 < self._at < len(self._slides) - 1
        self._place.keep(f"{self._seed} {self._at}" if is_under_way else None)

    def _scene(self) -> LessonSlidesScene:
        return {
            **self._slide_scene(),
            "title": self._plan.title,
            "parts": list(self._plan.parts),
            "part": self.part,
            "number": self.number,
            "count": len(self._slides),
        }

    def _summary(self) -> str:
        return f"{self._plan.title}: {', '.join(self._plan.parts)}"
