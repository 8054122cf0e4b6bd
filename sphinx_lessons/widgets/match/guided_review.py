"""Going through a review: a decision at a time, with each mistake set as an exercise."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypedDict

from sphinx_lessons.cards import CardLike, Cards, CardsLike
from sphinx_lessons.course.attempts import Recorder
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.exercises.quiz import Quiz, Standing
from sphinx_lessons.course.sphinx.retry import Retry
from sphinx_lessons.drawing.picture import Picture
from sphinx_lessons.drawing.reviews import chance_graph, dot_places
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.phrases import percent
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.explain.vocabulary import with_names
from sphinx_lessons.sphinx.review import Decision, Review
from sphinx_lessons.sphinx.rules.deal import Deal, Move
from sphinx_lessons.sphinx.rules.remembered import RememberedDeal
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.widgets.bidding.picking import PickedScene, picked_scene, toggle_pick
from sphinx_lessons.widgets.coach.advice_scene import AdviceScene, advice_scene, cards_of
from sphinx_lessons.widgets.coach.lines_scene import TwoLinesScene
from sphinx_lessons.widgets.coach.note_scene import CoachNote
from sphinx_lessons.widgets.core.quiz_scene import Hints, VerdictScene, verdict_scene
from sphinx_lessons.widgets.match.review_place import REVIEW_PLACES, Effort, ReviewPlace, review_key
from sphinx_lessons.widgets.table.scene import (
    SeatCards,
    TableScene,
    all_face_up,
    seen_from,
    table_face_up,
    table_from_seat,
)

_GRAPH_SIZES = {"wide": (620, 190), "narrow": (340, 220)}


class GraphScene(TypedDict):
    size: str
    picture: Picture
    dots: Sequence[tuple[float, float]]


class DecisionScene(TypedDict):
    title: str
    move: str
    grade: str
    cost: str | None
    chance: str
    isMistake: bool
    mended: bool


class RetryScene(TypedDict):
    prompt: str
    criticism: str
    wrong: Sequence[Move]  # the mistake, and whatever has been tried in vain
    hints: Sequence[str]
    hintsLeft: int
    isHintLatest: bool  # rather than the verdict
    verdict: VerdictScene | None
    settled: bool
    lines: TwoLinesScene | None  # what goes wrong, while the answer is hidden


class ReviewScene(TypedDict):
    deal: int
    summary: str
    graphs: Sequence[GraphScene]
    decisions: Sequence[DecisionScene]
    at: int
    faceUp: bool | None  # None if the other hands are not known
    table: TableScene
    isBid: bool
    played: Cards
    picked: PickedScene
    retry: RetryScene | None
    advice: AdviceScene | None  # None while the answer is hidden
    othersLeft: int


class GuidedReview:
    """It opens at the first mistake; or, with no `recorder`, where the learner has just left it."""

    picked: Cards

    def __init__(
        self,
        deal: Deal | RememberedDeal,
        seat: int,
        review: Review,
        *,
        recorder: Recorder | None = None,
        names: Sequence[str] = SEAT_NAMES,
        faces: Sequence[str | None] = (None, None, None),
    ) -> None:
        self.deal, self.review, self._names, self._faces = deal, review, names, faces
        self.is_face_up = False
        self._states = [state for state in deal.replay()[:-1] if state.to_move == seat]
        self._quizzes = {
            at: Quiz([Retry.of(decision)], recorder=recorder)
            for at, decision in enumerate(review.decisions)
            if decision.is_mistake
        }
        pictures = {name: chance_graph(review, *size) for name, size in _GRAPH_SIZES.items()}
        self._graphs: list[GraphScene] = [
            {"size": name, "picture": picture, "dots": dot_places(picture)}
            for name, picture in pictures.items()
        ]
        self._tries: dict[int, list[Decision]] = {at: [] for at in self._quizzes}
        self._notes: dict[tuple[int, Move, Move | None], CoachNote] = {}
        self._bookmark = None if recorder else REVIEW_PLACES.bookmark(review_key(deal))
        self.look_at(next(iter(self._quizzes), 0))
        if self._bookmark and (place := REVIEW_PLACES.get(self._bookmark.key)):
            with suppress(InputError):  # a place that does not fit is no loss
                self._return_to(place)
        self._kept = self._place

    def call_players(self, names: Sequence[str]) -> None:
        """Set the players' names. In a room, the host may change one during the review."""
        self._names = self.note.names = names

    @property
    def decision(self) -> Decision:
        return self.review.decisions[self.at]

    @property
    def quiz(self) -> Quiz[Retry]:
        if self.at not in self._quizzes:
            raise InputError(f"{self.decision.move} was no mistake, so there is nothing to retry.")
        return self._quizzes[self.at]

    @property
    def is_answer_hidden(self) -> bool:
        return self.at in self._quizzes and not self.quiz.is_settled

    def look_at(self, trick: int) -> None:
        """Show the decision made at a trick. Trick 0 is the bid."""
        self.at = whole_number(trick, "The trick", 0, len(self.review.decisions) - 1)
        self._turn_to_latest_try()

    def next_mistake(self) -> None:
        if not (waiting := self._waiting()):
            raise InputError("There is no other mistake to retry.")
        self.look_at(next((at for at in waiting if at > self.at), waiting[0]))

    def pick(self, card: CardLike) -> None:
        self.picked = toggle_pick(self.picked, card, self.decision.view.hand)

    def retry(self, move: CardsLike) -> Verdict:
        verdict = self.quiz.submit(move)
        self._tries[self.at].append(self.decision.instead(move))
        self._turn_to_latest_try()
        return verdict

    def preparing(self) -> Slices[None]:
        """The words on every decision, the nearest first, so that a look at one comes at once."""
        decisions = self.review.decisions
        for at in sorted(range(len(decisions)), key=lambda at: abs(at - self.at)):
            yield from self._note_on(at, decisions[at].move).explaining()

    def keep_place(self) -> None:
        if self._bookmark and (place := self._place) != self._kept:
            self._bookmark.keep(place.written())
            self._kept = place

    def scene(self, deal_number: int) -> ReviewScene:
        decision, state = self.decision, self._states[self.at]
        return {
            "deal": deal_number,
            "summary": self.review.summary,
            "graphs": self._graphs,
            "decisions": [self._row(at, each) for at, each in enumerate(self.review.decisions)],
            "at": self.at,
            "faceUp": self.is_face_up if isinstance(state, Deal) else None,
            "table": self._table_scene(),
            "isBid": decision.view.is_bidding,
            "played": cards_of(decision.move),
            "picked": picked_scene(self.picked),
            "retry": self._retry_scene() if decision.is_mistake else None,
            "advice": None if self.is_answer_hidden else advice_scene(self.note),
            "othersLeft": len(self._waiting()),
        }

    def _table_scene(self) -> TableScene:
        view, state = self.decision.view, self._states[self.at]
        if self.is_face_up and isinstance(state, Deal):
            holdings = self._with_faces(all_face_up(state))
            return table_face_up(
                state, "gathered", you=view.seat, holdings=holdings, names=self._names
            )
        holdings = self._with_faces(seen_from(view))
        return table_from_seat(view, "gathered", holdings=holdings, names=self._names)

    def _with_faces(self, holdings: Sequence[SeatCards]) -> list[SeatCards]:
        return [each._replace(face=face) for each, face in zip(holdings, self._faces, strict=True)]

    @property
    def _moves_made(self) -> list[Decision]:
        return [self.decision, *self._tries.get(self.at, ())]

    def _turn_to_latest_try(self) -> None:
        """The coach speaks of the learner's own moves: a good one beside their last mistake."""
        *before, latest = self._moves_made
        self._hints_at_latest_try = self.quiz.standing.hints_seen if before else 0
        wrong = [each.move for each in before if each.is_mistake and not latest.is_mistake]
        self.picked = cards_of(latest.move)  # a bid is retried by swapping cards
        self.note = self._note_on(self.at, latest.move, wrong[-1] if wrong else None)
        self.note.names, self.note.shows_plan, self.note.shows_lines = self._names, False, False

    def _note_on(self, at: int, move: Move, against: Move | None = None) -> CoachNote:
        if (at, move, against) not in self._notes:
            decisions = self.review.decisions
            earlier = decisions[at - 1].option.plan if at > 1 else None
            note = CoachNote(decisions[at].advice, move, against=against, earlier=earlier)
            self._notes[at, move, against] = note
        return self._notes[at, move, against]

    @property
    def _place(self) -> ReviewPlace:
        efforts = {
            at: Effort(
                tuple(cards_of(each.move) for each in self._tries[at]),
                quiz.standing.hints_seen,
                quiz.standing.solution_seen,
            )
            for at, quiz in self._quizzes.items()
        }
        return ReviewPlace(self.at, self.is_face_up, efforts)

    def _return_to(self, place: ReviewPlace) -> None:
        """The tries are on record already, so they are not submitted again."""
        for at in place.efforts.keys() & self._quizzes.keys():
            quiz, effort = self._quizzes[at], place.efforts[at]
            self._tries[at] = list(map(self.review.decisions[at].instead, effort.tries))
            verdicts = list(map(quiz.exercise.check, effort.tries))
            quiz.standings[0] = Standing(
                tries=len(verdicts),
                hints_seen=effort.hints,
                solution_seen=effort.is_answered,
                solved=any(verdicts),
                verdict=verdicts[-1] if verdicts else None,
            )
        self.is_face_up = place.is_face_up
        self.look_at(place.at)

    def _waiting(self) -> list[int]:
        return [at for at, quiz in self._quizzes.items() if at != self.at and not quiz.is_settled]

    def _row(self, at: int, decision: Decision) -> DecisionScene:
        return {
            "title": decision.title,
            "move": str(decision.move),
            "grade": decision.grade,
            "cost": f"{decision.cost:.1f}" if decision.cost else None,
            "chance": "sure" if decision.option.certain else percent(decision.option.chance),
            "isMistake": decision.is_mistake,
            "mended": at in self._quizzes and self._quizzes[at].standing.solved,
        }

    def _retry_scene(self) -> RetryScene:
        hints, verdict = Hints.of(self.quiz), self.quiz.standing.verdict
        if verdict is not None:
            verdict = replace(verdict, message=with_names(verdict.message, self._names))
        return {
            "prompt": self.quiz.exercise.prompt,
            "criticism": with_names(self.decision.criticism, self._names),
            "wrong": [each.move for each in self._moves_made if each.is_mistake],
            "hints": hints.shown,
            "hintsLeft": hints.left,
            "isHintLatest": len(hints.shown) > self._hints_at_latest_try,
            "verdict": verdict_scene(verdict),
            "settled": self.quiz.is_settled,
            "lines": self.note.lines_scene(hides_better=True) if self.is_answer_hidden else None,
        }
