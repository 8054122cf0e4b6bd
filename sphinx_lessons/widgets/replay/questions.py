"""Questions on the rules, asked at a table: which cards are legal, who wins, and the score."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from sphinx_lessons import cards
from sphinx_lessons.cards import CardLike, Cards, CardsLike
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.sphinx.pauses import TOPICS, TableExercise
from sphinx_lessons.course.sphinx.scoring import ScoreDeal
from sphinx_lessons.course.sphinx.tricks import LegalCards, WhoWins
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import listed, read_number
from sphinx_lessons.sphinx.rules.public_play import PublicPlay
from sphinx_lessons.sphinx.rules.seats import by_seat
from sphinx_lessons.sphinx.rules.trick import Trick
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.exercise_widget import ExerciseWidget
from sphinx_lessons.widgets.table.scene import (
    FinishedTrick,
    SeatCards,
    TableScene,
    face_down,
    laid_open,
    seat_names,
    table_scene,
)

Topic: TypeAlias = Literal["legal", "winner", "score"]

_TOPICS_BY_TYPE: dict[type, Topic] = {LegalCards: "legal", WhoWins: "winner", ScoreDeal: "score"}


def read_topics(topics: bool | str | Iterable[str]) -> tuple[str, ...]:
    if isinstance(topics, bool):
        return TOPICS if topics else ()
    chosen = tuple(topics.replace(",", " ").split() if isinstance(topics, str) else topics)
    if unknown := [topic for topic in chosen if topic not in TOPICS]:
        raise InputError(f"I can ask about {listed(map(repr, TOPICS))}, not {unknown[0]!r}.")
    return chosen


class TableQuestions(ExerciseWidget[TableExercise]):
    def __init__(self, exercises: str | Iterable[TableExercise] | None) -> None:
        self._picked = Cards()
        super().__init__(exercises, *_TOPICS_BY_TYPE)

    @action
    def toggle(self, card: CardLike) -> None:
        """Pick a card as legal, or unpick it."""
        picked, card = self._picked, cards.card(card)
        self._picked = self._held(picked.without([card]) if card in picked else (*picked, card))
        self._forget_verdict()

    @action
    def answer(self, given: CardsLike | Sequence[int] | None = None) -> Verdict:
        """Give the legal cards (by default those picked), the winning card, or the three scores."""
        exercise = self.exercise
        if exercise is None:
            raise InputError("No question is being asked at this step.")
        if isinstance(exercise, ScoreDeal):
            scores = by_seat(given or (), "scores")  # type: ignore[arg-type]
            return self._open_quiz.submit([read_number(score) for score in scores])
        chosen = self._picked if given is None else cards.parse(given)  # type: ignore[arg-type]
        if isinstance(exercise, WhoWins):
            return self._open_quiz.submit(cards.card(" ".join(map(str, chosen))))
        self._picked = self._held(chosen)
        return self._open_quiz.submit(self._picked)

    @property
    def _topic(self) -> Topic | None:
        return _TOPICS_BY_TYPE.get(type(self.exercise))

    @property
    def _is_asking(self) -> bool:
        return self.exercise is not None and not self._open_quiz.is_settled

    @property
    def _finished_trick(self) -> FinishedTrick:
        return "unjudged" if self._is_asking and self._topic == "winner" else "stays"

    def _held(self, chosen: CardsLike) -> Cards:
        if not isinstance(self.exercise, LegalCards):
            raise InputError("No cards are to be picked now.")
        picked = cards.parse(chosen)
        if missing := picked.without(self.exercise.hand):
            raise InputError(f"The hand has no {listed(missing, 'or')}.")
        return picked

    def _begin(self, exercise: TableExercise) -> None:
        self._picked = Cards()

    def _show_answer(self, exercise: TableExercise) -> None:
        self._picked = exercise.answer if isinstance(exercise, LegalCards) else Cards()

    def _staged_table(self) -> TableScene:
        """A table for a question that comes with no deal round it."""
        exercise = self._open_quiz.exercise
        if isinstance(exercise, ScoreDeal):
            public = PublicPlay(Trick(0, exercise.trump), tricks_won=exercise.tricks)
            return table_scene(public, [laid_open(three) for three in exercise.discards])
        trick, public = exercise.trick, PublicPlay(exercise.trick)
        if isinstance(exercise, WhoWins):
            finished, seats = self._finished_trick, [SeatCards()] * 3
            return table_scene(public, seats, finished_trick=finished, shows_tricks_won=False)
        hand, you = exercise.hand.sorted(), trick.next_seat
        sizes = enumerate(public.hand_sizes(len(hand)))
        return table_scene(
            public,
            [SeatCards(hand if seat == you else face_down(size)) for seat, size in sizes],
            bottom=you,
            names=seat_names(you),
            to_move=you,
            legal=() if self._is_asking else trick.legal_from(hand),
            shows_tricks_won=False,
        )
