"""Going through a review: a decision at a time, with each mistake set as an exercise."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

from sphinx_lessons import cards
from sphinx_lessons.cards import CardLike, Cards, CardsLike
from sphinx_lessons.course.attempts import Recorder
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.course.sphinx.retry import Retry
from sphinx_lessons.drawing.picture import Picture
from sphinx_lessons.drawing.reviews import chance_graph, dot_places
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.phrases import percent
from sphinx_lessons.sphinx.explain.vocabulary import with_names
from sphinx_lessons.sphinx.review import Decision, Review
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.remembered import RememberedDeal
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.widgets.bidding.picking import PickedScene, picked_scene, toggle_pick
from sphinx_lessons.widgets.coach.advice_scene import AdviceScene, advice_scene, cards_of
from sphinx_lessons.widgets.coach.lines_scene import TwoLinesScene
from sphinx_lessons.widgets.coach.note_scene import CoachNote
from sphinx_lessons.widgets.core.quiz_scene import Hints, VerdictScene, verdict_scene
from sphinx_lessons.widgets.table.scene import TableScene, table_face_up, table_from_seat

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
    hints: Sequence[str]
    hintsLeft: int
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


class ReviewRoom:
    """It opens at the first mistake."""

    def __init__(
        self,
        deal: Deal | RememberedDeal,
        seat: int,
        review: Review,
        *,
        recorder: Recorder | None = None,
        names: Sequence[str] = SEAT_NAMES,
    ) -> None:
        self.deal, self.review, self._names = deal, review, names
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
        self.look_at(next(iter(self._quizzes), 0))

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
        """Trick 0 is the bid."""
        self.at = whole_number(trick, "The trick", 0, len(self.review.decisions) - 1)
        self.picked = cards_of(self.decision.move)  # a bid is retried by swapping cards
        earlier = self.review.decisions[self.at - 1].option.plan if self.at > 1 else None
        advice, move = self.decision.advice, self.decision.move
        self.note = CoachNote(advice, move, earlier=earlier, names=self._names)

    def next_mistake(self) -> None:
        if not (waiting := self._waiting()):
            raise InputError("There is no other mistake to retry.")
        self.look_at(next((at for at in waiting if at > self.at), waiting[0]))

    def pick(self, card: CardLike) -> None:
        self.picked = toggle_pick(self.picked, card, self.decision.view.hand)

    def retry(self, move: CardsLike) -> Verdict:
        verdict = self.quiz.submit(move)
        self.picked, note = cards.parse(move), self.note
        note.against = (note.against or note.about) if verdict.correct else None
        note.turn_to(self.decision.instead(move).move)
        return verdict

    def scene(self, deal_number: int) -> ReviewScene:
        decision, state = self.decision, self._states[self.at]
        return {
            "deal": deal_number,
            "summary": self.review.summary,
            "graphs": self._graphs,
            "decisions": [self._row(at, each) for at, each in enumerate(self.review.decisions)],
            "at": self.at,
            "faceUp": self.is_face_up if isinstance(state, Deal) else None,
            "table": table_face_up(state, "gathered", you=decision.view.seat, names=self._names)
            if self.is_face_up and isinstance(state, Deal)
            else table_from_seat(decision.view, "gathered", names=self._names),
            "isBid": decision.view.is_bidding,
            "played": cards_of(decision.move),
            "picked": picked_scene(self.picked),
            "retry": self._retry_scene() if decision.is_mistake else None,
            "advice": None if self.is_answer_hidden else advice_scene(self.note),
            "othersLeft": len(self._waiting()),
        }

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
            "hints": hints.shown,
            "hintsLeft": hints.left,
            "verdict": verdict_scene(verdict),
            "settled": self.quiz.is_settled,
            "lines": self.note.lines_scene(hides_better=True) if self.is_answer_hidden else None,
        }
