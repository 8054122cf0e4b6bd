"""What the browser's `CoachNote` component draws: a move and its cause, and more on request."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypedDict, cast

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.course.lessons import lesson_called
from sphinx_lessons.slices import Slices, finish
from sphinx_lessons.sphinx.explain.cause_words import within_limit
from sphinx_lessons.sphinx.explain.plan_changes import change_between
from sphinx_lessons.sphinx.explain.plans import Plan
from sphinx_lessons.sphinx.explain.standing import runs
from sphinx_lessons.sphinx.explain.techniques import Technique
from sphinx_lessons.sphinx.explain.vocabulary import with_names
from sphinx_lessons.sphinx.rules.deal import Move
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.widgets.coach.lines_scene import TwoLinesScene, two_lines_scene

if TYPE_CHECKING:  # The puzzle table names these scenes, and opens without numpy.
    from sphinx_lessons.sphinx.coach import Advice, Explanation
    from sphinx_lessons.sphinx.coach.bid_study import BidStudy


class TechniqueScene(TypedDict):
    title: str
    lesson: str
    link: str


class PlanScene(TypedDict):
    title: str
    words: str
    change: str | None
    odds: str


class CoachNoteScene(TypedDict):
    technique: TechniqueScene | None
    text: str
    marks: Mapping[Card, str]
    plan: PlanScene | None  # None until it is asked for
    canShow: bool
    lines: TwoLinesScene | None


def technique_scene(technique: Technique) -> TechniqueScene:
    lesson = lesson_called(technique.lesson)
    return {"title": technique.title, "lesson": lesson.title, "link": f"{lesson.notebook}.ipynb"}


@dataclass
class CoachNote:
    """The coach's word on the move `about`, or else on the best, and how much of it is open.

    `against` is a mistake of the learner's to set a good move beside. `earlier` is the plan that
    went with their last card. The plan is that of the better move, unless `is_bid_made`.
    """

    advice: Advice
    about: Move | None = None
    against: Move | None = None
    earlier: Plan | None = None
    is_bid_made: bool = False
    is_move_named: bool = False  # by a heading, so a good one need not be named again
    names: Sequence[str] = SEAT_NAMES
    shows_plan: bool = False
    shows_lines: bool = False
    # Each scene asks for these again, and they take playouts.
    _told: dict[Move | None, Explanation] = field(default_factory=dict, init=False, repr=False)
    _lines: dict[object, TwoLinesScene] = field(default_factory=dict, init=False, repr=False)

    @property
    def explanation(self) -> Explanation:
        return finish(self.explaining())

    def explaining(self) -> Slices[Explanation]:
        if (about := self.about) not in self._told:
            self._told[about] = yield from self.advice.explaining(about, against=self.against)
            yield None
        return self._told[about]

    def preparing(self) -> Slices[None]:
        """All that lies behind "Show me" and the plan."""
        yield from (yield from self.explaining()).settling()
        if isinstance(move := self._plan.move, Cards):
            yield from cast("BidStudy", self.advice.study).steering(move)
        yield None
        if self._can_show:
            self._two_lines(hides_better=False)

    @property
    def opening(self) -> str:
        """The move and its cause."""
        told = self.explanation
        words = told.idea
        if self.is_move_named and told.is_praise:
            is_bid = self.advice.view.is_bidding  # Its first sentence would crowd out its tricks.
            rest = within_limit(told.said[1:]) if is_bid else " ".join(_sentences(words)[1:])
            words = rest or words
        return with_names(words, self.names)

    def show_lines(self, on: bool = True) -> None:
        self.shows_lines = bool(on)

    def show_plan(self, on: bool = True) -> None:
        self.shows_plan = bool(on)

    def turn_to(self, about: Move | None) -> None:
        if about != self.about:
            self.about, self.shows_lines = about, False

    def lines_scene(self, *, hides_better: bool = False) -> TwoLinesScene | None:
        return self._two_lines(hides_better) if self.shows_lines else None

    def scene(self) -> CoachNoteScene:
        told = self.explanation
        return {
            "technique": technique_scene(told.technique) if told.technique else None,
            "text": self.opening,
            "marks": self._marks,
            "plan": self._plan_scene() if self.shows_plan else None,
            "canShow": self._can_show,
            "lines": self.lines_scene(),
        }

    @property
    def _can_show(self) -> bool:
        view = self.advice.view
        return view.is_bidding or len(runs(view, view.legal_cards)) > 1

    def _two_lines(self, hides_better: bool) -> TwoLinesScene:
        if (key := (self.about, tuple(self.names), hides_better)) not in self._lines:
            lines = self.advice.two_lines(self.about, against=self.against)
            self._lines[key] = two_lines_scene(lines, self.names, hides_better=hides_better)
        return self._lines[key]

    @property
    def _marks(self) -> Mapping[Card, str]:
        """The part of each card that the words on show name; or for a bid, what each counts."""
        told = self.explanation
        if self.shows_plan:
            return self._plan.roles
        return {**told.marks, **{card: str(count) for card, count in told.counts.items()}}

    @property
    def _plan(self) -> Plan:
        if self.about and self.is_bid_made:
            return self.advice.option(self.about).plan
        return self.explanation.plan

    def _plan_scene(self) -> PlanScene:
        told, plan = self.explanation, self._plan
        change = change_between(self.earlier, self.advice.plan) if self.earlier else None
        words = told.plan_words if plan is told.plan else str(plan)
        if self.advice.view.is_bidding:
            words += f" {self.advice.steering(plan.move)}"
        return {
            "title": "The plan." if told.is_praise else f"The plan with {plan.move}.",
            "words": with_names(words, self.names),
            "change": str(change) if change else None,
            "odds": with_names(told.odds, self.names),
        }


def _sentences(words: str) -> list[str]:
    return re.split(r"(?<=\.) ", words.strip())
