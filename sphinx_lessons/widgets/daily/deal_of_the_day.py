"""One deal a day against two Experts, with no coach until it is over."""

from dataclasses import asdict

from sphinx_lessons.course import progress
from sphinx_lessons.course.daily import (
    FIRST_GOES,
    DayLike,
    FirstGo,
    days_dealt,
    deal_of_the_day,
    read_day,
)
from sphinx_lessons.links import Link
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx import notation
from sphinx_lessons.sphinx.review import Review
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.sharing import Offer
from sphinx_lessons.widgets.core.traits import trait
from sphinx_lessons.widgets.daily.day import DayScene, day_message, day_scene
from sphinx_lessons.widgets.match.files import read_game
from sphinx_lessons.widgets.match.opponents import read_opponents
from sphinx_lessons.widgets.match.settings import Settings
from sphinx_lessons.widgets.match.solo import SOUTH, SoloMatch
from sphinx_lessons.widgets.match.sphinx_table import SphinxTable, SphinxTableScene

_KIND = "daily-deal"
_EXPERTS = read_opponents("expert")
_MARKS = {"inaccuracy": "🔸", "mistake": "⚠️", "blunder": "❌"}


class DealOfTheDayScene(SphinxTableScene):
    day: DayScene


class DealOfTheDay(SphinxTable):
    """Your first go counts, and has no hints or take-backs. `day` is a date; by default, today."""

    bundle = "deal-of-the-day"

    def __init__(self, day: DayLike | None = None, *, fit: bool = False) -> None:
        self._day = read_day(day)
        super().__init__(fit=fit)

    @trait()
    def result(self) -> str | None:
        """How your first go went, in words that give nothing away."""
        go = FIRST_GOES.get(self._day.isoformat())
        return go.result if go else None

    @action
    def go_to_day(self, day: DayLike | None = None) -> None:
        self._day = read_day(day)
        self._follow_learner()

    def _open(self) -> None:
        progress.reload()
        self._place = FIRST_GOES.shared_place(self._day.isoformat())
        go = FIRST_GOES.get(self._place.key)
        deal = read_game(go.text) if go else deal_of_the_day(self._day)
        self._pace, self._first_go = Settings.remembered().pace, SoloMatch(deal, _EXPERTS)
        self._sit_at(self._first_go, "off")

    def _sit_at(self, solo: SoloMatch, coaching: str) -> None:
        counts = solo is self._first_go
        super()._sit_at(solo, "off" if counts else "on request")
        self._you.may_take_back = not counts

    def _keep_place(self) -> None:
        solo, deal = self._first_go, self._first_go.deal
        if deal.discards[SOUTH] and solo.autosave.is_current and not self.result:
            review = solo.reviews.get((deal, SOUTH))
            go = FirstGo(notation.to_text(deal), _result_of(review) if review else None)
            self._place.keep(asdict(go))

    def _follow_news(self) -> bool:
        if is_behind := self._solo is self._first_go and self._place.news() is not None:
            self._follow_learner()
        return is_behind

    def _follow_import(self) -> None:
        self._follow_news()

    def _work_out_result(self) -> None:
        """Once your last card is down, do at once what the table would take its time over."""
        solo = self._first_go
        if self.result or solo.deal.hands[SOUTH]:
            return
        self.cancel()
        while not solo.deal.is_over:
            solo.move_on(solo.match.play(solo.deal.legal_cards[0]))
        finish(solo.reviewing(solo.deal, SOUTH))
        self._keep_place()
        self._carry_on()

    def _offer(self, what: str) -> Offer:
        self._work_out_result()
        return Offer(
            "Share your result" if self.result else "Share the deal of the day",
            Link(_KIND, self._day.isoformat()),
            "deal-of-the-day",
            "DealOfTheDay",
            about="It gives away no card and no bid.",
            message=day_message("deal", self._day, self.result),
        )

    def _follow(self, link: Link) -> None:
        if link.kind != _KIND:
            return super()._follow(link)
        self.go_to_day(link.text)

    def _scene(self) -> DealOfTheDayScene:
        return {**super()._scene(), "day": day_scene(self._day, self.result, days_dealt())}

    def _summary(self) -> str:
        return "one deal, the same for everyone, against two Experts"


def _result_of(review: Review) -> str:
    """Not the score, from which the bid could be worked out."""
    marks = "".join(_MARKS.get(decision.grade, "✅") for decision in review.decisions)
    right = f"{len(review.decisions) - len(review.mistakes)} of {len(review.decisions)}"
    return f"{marks}\nBid {'made' if review.made else 'missed'}, with {right} moves sound."
