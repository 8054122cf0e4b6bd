"""The coach's side of a remembered deal: advice on one move, or a review of them all."""

from collections.abc import Callable
from contextlib import suppress

from sphinx_lessons.course.progress.odds_plan import keep_mistakes
from sphinx_lessons.errors import InputError
from sphinx_lessons.slices import Slices, reporting
from sphinx_lessons.sphinx.review import Review, reviewing
from sphinx_lessons.sphinx.rules.remembered import RememberedDeal
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.widgets.coach.advice_cache import AdviceCache
from sphinx_lessons.widgets.coach.answer import CoachAnswer
from sphinx_lessons.widgets.match.guided_review import GuidedReview
from sphinx_lessons.widgets.recall.recollection import Recollection
from sphinx_lessons.widgets.recall.tapping import Tapping


class Consultation:
    """At most one of `answer` and `review` is open. Advice is worked out once for each move."""

    def __init__(self) -> None:
        self.answer: CoachAnswer | None = None
        self.is_reviewing = False  # true while a review is worked out again after a reload, too
        self._last_review: GuidedReview | None = None
        self.advice = AdviceCache()

    @property
    def review(self) -> GuidedReview | None:
        return self._last_review if self.is_reviewing else None

    def close(self) -> None:
        self.answer, self.is_reviewing = None, False

    def begin_deal(self, *, is_reviewing: bool) -> None:
        self.answer, self.is_reviewing, self._last_review = None, is_reviewing, None

    def reviewing(self, deal: RememberedDeal) -> Slices[Review]:
        return reviewing(deal, coach=self.advice.advising)

    def answering(self, tapping: Tapping) -> Slices[None]:
        """Open the advice on the move that the form asks for, beside the player's own."""
        answer = CoachAnswer((yield from self.advice.advising(tapping.view)))
        yield from answer.advice.explaining()
        for card in tapping.own_move:
            with suppress(InputError):  # a card that no longer fits
                answer.pick(card)
        self.answer, self.is_reviewing = answer, False

    def opening_review(self, recollection: Recollection) -> Slices[None]:
        deal = recollection.deal
        if not self._last_review or self._last_review.deal != deal:
            views = _choices(recollection)
            for done, view in enumerate(views):
                yield from reporting(self.advice.advising(view), done / len(views))
            review = yield from self.reviewing(deal)
            self._last_review = GuidedReview(deal, 0, review)
            keep_mistakes(review)
        self.answer, self.is_reviewing = None, True

    def thinking_ahead(self, latest: Callable[[], Recollection]) -> Slices[None]:
        """Work between taps, on the deal as it grows, so that the review comes at once."""
        yield None
        while view := next((each for each in _choices(latest()) if each not in self.advice), None):
            yield from self.advice.advising(view)


def _choices(recollection: Recollection) -> list[View]:
    """Each moment at which you chose, or are about to."""
    states = (recollection.opening, *recollection.states) if recollection.has_bid else ()
    return [state.view() for state in states if state.to_move == 0 and not state.is_over]
