"""Am I improving? Points lost over time, a puzzle rating, and finished matches to reopen."""

from collections.abc import Sequence
from datetime import date
from typing import TypedDict, cast

from sphinx_lessons.cards import CardLike
from sphinx_lessons.course import attempts, progress
from sphinx_lessons.course.improvement import Part, Trend
from sphinx_lessons.course.progress.bookmarks import InHand
from sphinx_lessons.course.progress.played_deals import expert_results
from sphinx_lessons.course.progress.puzzle_plan import Form
from sphinx_lessons.course.progress.puzzle_rating import Rating, puzzle_ratings
from sphinx_lessons.course.progress.saved_matches import MATCHES, SavedMatch
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import written_date
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.explain.techniques import Technique
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.traits import trait
from sphinx_lessons.widgets.improvement.figures import (
    FiguresScene,
    LossGraphScene,
    figures_scene,
    loss_graph_scene,
)
from sphinx_lessons.widgets.match.activity import MatchActivity
from sphinx_lessons.widgets.match.guided_review import GuidedReview, ReviewScene
from sphinx_lessons.widgets.match.ladder import names_at_table
from sphinx_lessons.widgets.match.panels import SheetPanelScene, match_words, score_sheet
from sphinx_lessons.widgets.match.review_actions import ReviewActions
from sphinx_lessons.widgets.match.settings import one_of
from sphinx_lessons.widgets.match.solo import SOUTH

_PARTS: dict[str, Part] = {"all": "all", "bidding": "bidding", "play": "play"}
_PARTS |= {technique.value.replace("-", " "): technique for technique in Technique}
_REVIEW_IN_HAND = InHand("review-of-a-finished-match")
_MATCHES_AT_FIRST = 5


class FinishedMatchScene(TypedDict):
    key: str
    day: str
    words: str


class ImprovementScene(TypedDict):
    figures: FiguresScene
    graph: LossGraphScene
    matches: Sequence[FinishedMatchScene]
    matchCount: int
    opened: str | None
    sheet: SheetPanelScene | None
    review: ReviewScene | None


class Improvement(ReviewActions):
    """`trend` and `rating` are the current learner's figures.

    >>> page = Improvement()
    >>> page.trend.lately("bidding"), page.rating
    (None, None)
    """

    bundle = "improvement"

    def __init__(self) -> None:
        self._follow_learner()
        super().__init__()
        self._reopen_review()
        self._show()

    @trait()
    def trend(self) -> Trend:
        """The points that your moves have lost, deal by deal."""
        return self._trend

    @trait()
    def rating(self) -> Rating | None:
        """Your puzzle rating, or None before your first puzzle."""
        return self._ratings[-1] if self._ratings else None

    @trait()
    def matches(self) -> list[SavedMatch]:
        """The finished ones, the latest first."""
        return list(self._matches.values())

    @action
    def refresh(self) -> None:
        """Take in what has been played in other notebooks."""
        progress.reload()
        self._read()

    @action
    def show(self, part: str | Technique) -> None:
        """Graph "all", "bidding", "play" or a technique."""
        name = part.value if isinstance(part, Technique) else part
        self._part: Part = _PARTS[one_of(_PARTS, name, "The graph")]
        self._graph = loss_graph_scene(self.trend, self._part)

    @action
    def show_more(self) -> None:
        self._listed *= 4

    @action
    def open_match(self, key: str | None) -> None:
        """Show a finished match's score sheet; None closes it."""
        if key is not None and key not in self._matches:
            raise InputError("That match has been deleted in another notebook.")
        self._select_match(key)
        self.cancel()

    @action
    def open_review(self, deal: int | None = None) -> None:
        """Review a deal of the open match, counting from 1."""
        if not self._activity:
            raise InputError("Open a match first.")
        job = self._opening_review(self._activity, self._activity.finished_deal(deal))
        self._work(job, "The coach is thinking")

    @action
    def close_review(self) -> None:
        self._reviewed: GuidedReview | None = None

    @action
    def pick(self, card: CardLike) -> None:
        self._guided.pick(card)

    @action
    def hint(self) -> None:
        self._guided.quiz.hint()

    def _follow_learner(self) -> None:
        self._part, self._listed = "all", _MATCHES_AT_FIRST
        self._drawn: object = None
        self._select_match(None)
        self._read()

    def _read(self) -> None:
        self._trend, form = Trend.of_learner(), Form.of(attempts.history())
        if self._drawn != (self.trend, form):
            self._ratings = puzzle_ratings(form.results)
            self._figures = figures_scene(self.trend, self._ratings)
            self._graph, self._drawn = loss_graph_scene(self.trend, self._part), (self.trend, form)
        self._matches = {key: saved for key, saved in MATCHES.all().items() if saved.is_over}

    def _select_match(self, key: str | None) -> None:
        saved = self._matches[key] if key else None
        self._sheet = _sheet_of(saved) if saved else None
        names = dict(enumerate(names_at_table(saved.opponents))) if saved else None
        self._activity = MatchActivity(saved.match, {}, names) if saved else None
        self._opened, self._reviewed = key, None

    def _opening_review(self, activity: MatchActivity, deal: Deal) -> Slices[None]:
        review = yield from activity.reviewing(deal, SOUTH)
        if activity is self._activity:
            self._reviewed = GuidedReview(deal, SOUTH, review, names=activity.spoken_names)

    def _reopen_review(self) -> None:
        """The one that a reload has interrupted."""
        deal, _, key = (_REVIEW_IN_HAND.get() or "").partition(" ")
        if key in self._matches:
            self.open_match(key)
            self.open_review(int(deal))

    def _keep_place(self) -> None:
        super()._keep_place()
        guided, activity = self._reviewed, self._activity
        if guided and activity:
            deal = activity.match.deals.index(cast(Deal, guided.deal)) + 1
            _REVIEW_IN_HAND.keep(f"{deal} {self._opened}")
        else:
            _REVIEW_IN_HAND.keep(None)

    def _review_on_show(self) -> GuidedReview | None:
        return self._reviewed

    def _moment(self) -> object:
        return self._reviewed, self._reviewed and self._reviewed.at

    def _scene(self) -> ImprovementScene:
        guided, activity = self._reviewed, self._activity
        return {
            "figures": self._figures,
            "graph": self._graph,
            "matches": [
                {"key": key, "day": _day(saved), "words": match_words(saved)}
                for key, saved in list(self._matches.items())[: self._listed]
            ],
            "matchCount": len(self._matches),
            "opened": self._opened,
            "sheet": self._sheet,
            "review": guided.scene(activity.match.deals.index(cast(Deal, guided.deal)) + 1)
            if guided and activity
            else None,
        }

    def _summary(self) -> str:
        return "points lost over time, a puzzle rating, and finished matches"


def _sheet_of(saved: SavedMatch) -> SheetPanelScene:
    expert = expert_results(saved.match.deals, saved.opponents)
    return score_sheet(saved.match, SOUTH, expert, names_at_table(saved.opponents))


def _day(saved: SavedMatch) -> str:
    try:
        return written_date(date.fromtimestamp(saved.time)) if saved.time else ""
    except (OverflowError, OSError, ValueError):
        return ""
