"""Step through a deal with commentary, answer questions on it, or take over and play on."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal, TypedDict

from sphinx_lessons import cards
from sphinx_lessons.cards import CardLike, Cards, CardsLike, SuitLike
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.course.sphinx.pauses import TOPICS, TableExercise, pauses
from sphinx_lessons.course.sphinx.scoring import ScoreDeal
from sphinx_lessons.course.sphinx.tricks import LegalCards, WhoWins
from sphinx_lessons.errors import IllegalMoveError, InputError, whole_number
from sphinx_lessons.links import Link
from sphinx_lessons.phrases import listed, read_number
from sphinx_lessons.slices import Pause, Slices
from sphinx_lessons.sphinx.bots.expert import Expert
from sphinx_lessons.sphinx.coach import advising
from sphinx_lessons.sphinx.explain.plans import Plan
from sphinx_lessons.sphinx.explain.vocabulary import Player
from sphinx_lessons.sphinx.review import Decision
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.pack import trump_words
from sphinx_lessons.sphinx.rules.public_play import PublicPlay
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES, SeatLike, by_seat, read_seat
from sphinx_lessons.sphinx.rules.trick import Trick
from sphinx_lessons.widgets.coach.advice_scene import ReadingScene, readings_scene
from sphinx_lessons.widgets.coach.note_actions import NoteActions
from sphinx_lessons.widgets.coach.note_scene import CoachNote, CoachNoteScene
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.exercise_widget import ExerciseWidget
from sphinx_lessons.widgets.core.quiz_scene import QuizScene, quiz_scene
from sphinx_lessons.widgets.core.sharing import Offer, ShareScene, SharingWidget
from sphinx_lessons.widgets.replay.replay import BIDDING_STEPS, Replay, finished_deal
from sphinx_lessons.widgets.table.scene import (
    FinishedTrick,
    ScoreScene,
    SeatCards,
    TableScene,
    face_down,
    laid_open,
    score_scene,
    seat_names,
    table_face_up,
    table_from_seat,
    table_scene,
)

_LINK = "replay"
_CARD_SECONDS = 0.8
_SECONDS_A_WORD = 0.22
_TOPICS_BY_TYPE: dict[type, Literal["legal", "winner", "score"]] = {
    LegalCards: "legal",
    WhoWins: "winner",
    ScoreDeal: "score",
}


class ReplayScene(TypedDict):
    step: int
    last: int
    stage: str
    move: str
    remarks: Sequence[str]
    seat: int | None
    autoplay: bool
    asks: bool
    coach: bool
    note: CoachNoteScene | None
    noteTitle: str
    readings: Sequence[ReadingScene]
    numbered: bool
    takenOver: bool
    yourTurn: bool
    over: bool


class TrickViewerScene(TypedDict):
    table: TableScene
    quiz: QuizScene | None
    topic: Literal["legal", "winner", "score"] | None
    picked: Cards
    names: Sequence[str]
    scoring: ScoreScene | None
    replay: ReplayScene | None
    share: ShareScene | None


class TrickViewer(ExerciseWidget[TableExercise], NoteActions, SharingWidget):
    """Show a `Deal`, three hands of twelve, or deal number `seed`. Novices finish any that is not.

    `seat` is whose eyes to use; None turns every card up. Steps 1 to 3 are the bids, and 4 to 30
    the cards. `ask` is True, or some of "legal", "winner" and "score", to pause for questions.

    >>> viewer = TrickViewer(seed=7, trump="spades")
    >>> viewer.go_to(6)
    >>> len(viewer.deal.history)
    1
    """

    bundle = "trick-viewer"

    def __init__(
        self,
        deal: Deal | Sequence[CardsLike] | None = None,
        *,
        seed: int = 124,
        trump: SuitLike | None = "hearts",
        leader: SeatLike = 0,
        seat: SeatLike | None = 0,
        step: int = 0,
        ask: bool | str | Iterable[str] = False,
        coach: bool = False,
        exercises: str | Iterable[TableExercise] | None = None,
    ) -> None:
        states = finished_deal(deal, seed, trump, leader).replay()
        self._replay = Replay(states, 0, None if seat is None else read_seat(seat))
        self._seed, self._is_numbered = seed, deal is None
        self._is_staged = exercises is not None
        self._original: Replay | None = None  # while the learner has taken over
        self._topics: tuple[str, ...] = ()
        self._pauses: list[int] = []
        self._picked = Cards()
        self._is_autoplaying, self._coach = False, coach
        self._judged: Decision | None = None  # the last move, with the coach on
        self._earlier_plan: Plan | None = None
        self._coach_note: CoachNote | None = None
        super().__init__(exercises, LegalCards, WhoWins, ScoreDeal)
        if exercises is None:
            self.set_ask(ask)
            self.go_to(step)

    @property
    def deal(self) -> Deal:
        """The deal as it stands at this step."""
        return self._replay.now

    @property
    def step(self) -> int:
        return self._replay.step

    @property
    def seat(self) -> int | None:
        return self._replay.seat

    @property
    def commentary(self) -> tuple[str, ...]:
        if self._is_asking or not self._judged:
            return self._remarks
        return *self._remarks, f"**{self._note_title}** {self._judged.explanation}"

    @property
    def exercise(self) -> TableExercise | None:
        return super().exercise if self._is_staged or self.step in self._pauses else None

    @action
    def go_to(self, step: int) -> None:
        self._show_step(self._replay.at(whole_number(step, "The step", 0, self._replay.last_step)))

    @action
    def forward(self) -> None:
        self._show_step(self._replay.at(self.step + 1))

    @action
    def back(self) -> None:
        self._show_step(self._replay.at(self.step - 1))

    @action
    def next_trick(self) -> None:
        """Go to the end of this trick, or to a question on the way."""
        end = self.step + 3 - self.step % 3
        self._show_step(self._replay.at(min([end, *(s for s in self._pauses if s > self.step)])))

    @action
    def previous_trick(self) -> None:
        self._show_step(self._replay.at(self.step - 1 - (self.step - 1) % 3))

    @action
    def autoplay(self, on: bool = True) -> None:
        """Play on by itself, as far as the end or the next question."""
        is_at_end = self.step == self._replay.last_step
        self._show_step(
            self._replay.at(0 if is_at_end else self.step + 1) if on else self._replay, on
        )

    @action
    def watch_from(self, seat: SeatLike | None) -> None:
        self._require_watching()
        self._replay = replace(self._replay, seat=None if seat is None else read_seat(seat))
        self.set_ask(self._topics)

    @action
    def set_ask(self, topics: bool | str | Iterable[str]) -> None:
        self._require_watching()
        if isinstance(topics, bool):
            topics = TOPICS if topics else ()
        chosen = tuple(topics.replace(",", " ").split() if isinstance(topics, str) else topics)
        if unknown := [topic for topic in chosen if topic not in TOPICS]:
            raise InputError(f"I can ask about {listed(map(repr, TOPICS))}, not {unknown[0]!r}.")
        found = pauses(self._replay.states, self.seat or 0, chosen)
        self._topics, self._pauses = chosen, list(found)
        self.quiz = Quiz(list(found.values())) if found else None
        self._show_step(self._replay)

    @action
    def set_coach(self, on: bool) -> None:
        self._coach = bool(on)
        self._show_step(self._replay)

    @action
    def new_deal(self) -> None:
        """Show the next numbered deal, with the trumps and the leader that follow from this one."""
        self._require_watching()
        last = self._replay.states[-1]
        deal = finished_deal(None, self._seed + 1, last.next_trump, (last.leader + 1) % 3)
        self._seed, self._is_numbered = self._seed + 1, True
        self._replay = Replay(deal.replay(), 0, self.seat)
        self.set_ask(self._topics)

    @action
    def take_over(self) -> None:
        """Play this seat's cards yourself from here on, against two Experts."""
        self._require_watching()
        if self.deal.is_over:
            raise IllegalMoveError("The deal is over. Step back to a card that you would change.")
        self._original, self._pauses, self.quiz = self._replay, [], None
        start = self._replay.at(max(self.step, BIDDING_STEPS))
        seat = start.now.to_move if self.seat is None else self.seat
        self._show_step(Replay(start.states[: start.step + 1], start.step, seat))

    @action
    def play(self, card: CardLike) -> None:
        """Play a card, once you have taken over."""
        if self._original is None:
            raise IllegalMoveError("Take over first, to choose the cards yourself.")
        if self.deal.to_move != self.seat and not self.deal.is_over:
            raise IllegalMoveError(f"It is {SEAT_NAMES[self.deal.to_move]}'s turn.")
        self._show_step(self._replay.continued(self.deal.play(card)))

    @action
    def hand_back(self) -> None:
        """Return to the deal as it was really played."""
        self._replay, self._original = self._original or self._replay, None
        self.set_ask(self._topics)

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

    @action
    def next_exercise(self) -> None:
        if self._is_staged:
            super().next_exercise()
        else:
            self.autoplay()

    @action
    def go_to_exercise(self, number: int) -> None:
        """Counting from 1. In a deal, that is the step at which the question is asked."""
        if self._is_staged:
            super().go_to_exercise(number)
        else:
            self._open_quiz.go_to(number)
            self.go_to(self._pauses[self._open_quiz.index])

    @property
    def _is_asking(self) -> bool:
        return self.exercise is not None and not self._open_quiz.is_settled

    @property
    def _remarks(self) -> tuple[str, ...]:
        return () if self._is_asking else self._replay.remarks(infers=not self._topics)

    @property
    def _note_title(self) -> str:
        """It names the move, since the note stays up after the table has moved on."""
        if not self._judged:
            return "Coach:"
        view = self._judged.view
        move = "bid" if view.is_bidding else self._judged.move
        return f"Coach, on {Player.at(view.seat, self.seat).whose} {move}:"

    def _require_watching(self) -> None:
        if self._is_staged or self._original:
            raise InputError("That works only while you are watching a deal.")

    def _held(self, chosen: CardsLike) -> Cards:
        if not isinstance(self.exercise, LegalCards):
            raise InputError("No cards are to be picked now.")
        picked = cards.parse(chosen)
        if missing := picked.without(self.exercise.hand):
            raise InputError(f"The hand has no {listed(missing, 'or')}.")
        return picked

    def _show_step(self, replay: Replay, autoplay: bool = False) -> None:
        if self._is_staged:
            raise InputError("These questions come with no deal to step through.")
        self._arrive_at(replay)
        self._is_autoplaying = autoplay
        self._work(self._carry_on(), background=autoplay)

    def _arrive_at(self, replay: Replay) -> None:
        if self._judged and not self._judged.view.is_bidding:
            self._earlier_plan = self._judged.option.plan
        self._replay, self._judged, self._picked = replay, None, Cards()
        self._coach_note = None
        if self.step in self._pauses:
            self._open_quiz.go_to(self._pauses.index(self.step) + 1)
            self._forget_verdict()

    def _carry_on(self) -> Slices[None]:
        """All that follows a step unasked: the coach's word, the bots' cards, autoplay."""
        yield from self._ask_coach()
        while True:
            replay, now = self._replay, self.deal
            is_at_end = replay.step == replay.last_step
            if self._original and is_at_end and not now.is_over and now.to_move != self.seat:
                yield Pause(_reading_time(self._remarks))
                card = yield from Expert(self._seed).playing(now.view(now.to_move))
                # The coach's word on the learner's card stays up while the others play.
                self._replay = replay.continued(now.play(card))
            elif self._is_autoplaying and not is_at_end and not self._is_asking:
                yield Pause(_reading_time(self.commentary))
                self._arrive_at(replay.at(replay.step + 1))
                yield from self._ask_coach()
            else:
                self._is_autoplaying = False
                return

    def _ask_coach(self) -> Slices[None]:
        now, view = self.deal, self._replay.decision
        if self._coach and view is not None:
            advice = yield from advising(view)
            yield from advice.explaining(now.moves[-1])
            self._judged = Decision.of(advice, now.moves[-1])
            self._coach_note = CoachNote(
                advice, self._judged.move, earlier=self._earlier_plan, is_move_made=True
            )

    def _note(self) -> CoachNoteScene | None:
        return self._coach_note.scene() if self._coach_note and not self._is_asking else None

    def _open_note(self) -> CoachNote:
        if not self._coach_note:
            raise InputError("Turn the coach on, and step to a move that had a choice.")
        if self._is_autoplaying:
            self._is_autoplaying = False
            self.cancel()
        return self._coach_note

    def _offer(self, what: str) -> Offer:
        self._require_watching()
        link, about = Link(_LINK, self._replay.text), "It opens at this step, seen from this seat."
        return Offer("Share this position", link, "replay", "TrickViewer", about)

    def _follow(self, link: Link) -> None:
        if link.kind != _LINK:
            return super()._follow(link)
        replay = Replay.read(link.text)
        self.hand_back()
        self._replay, self._is_numbered = replay, False
        self.set_ask(self._topics)

    def _follow_learner(self) -> None:
        super()._follow_learner()
        if not self._is_staged:
            self._show_step(self._replay)

    def _begin(self, exercise: TableExercise) -> None:
        self._picked = Cards()

    def _show_answer(self, exercise: TableExercise) -> None:
        self._picked = exercise.answer if isinstance(exercise, LegalCards) else Cards()

    def _moment(self) -> object:
        return self.deal.dealt, self.exercise, self._original and len(self._replay.states)

    def _scene(self) -> TrickViewerScene:
        exercise, now, seat = self.exercise, self.deal, self.seat
        quiz = None
        if exercise:
            has_next = None if self._is_staged else not now.is_over
            quiz = quiz_scene(self._open_quiz, has_next=has_next, has_marks=self._is_staged)
        scored = exercise if isinstance(exercise, ScoreDeal) else now if now.is_over else None
        names = seat_names(None if self._is_staged else seat)
        return {
            "table": self._table_scene(),
            "quiz": quiz,
            "topic": _TOPICS_BY_TYPE.get(type(exercise)),
            "picked": self._picked,
            "names": names,
            "scoring": score_scene(scored.result, scored.discards, names)
            if scored and not self._is_asking
            else None,
            "replay": None if self._is_staged else self._replay_scene(),
            "share": self._share,
        }

    def _table_scene(self) -> TableScene:
        """Whatever would give an answer away is left off until the question is settled."""
        exercise, is_asking = self.exercise, self._is_asking
        trick: FinishedTrick = (
            "unjudged" if is_asking and isinstance(exercise, WhoWins) else "stays"
        )
        if self._is_staged and exercise:
            return _staged_table(exercise, trick, shows_legal=not is_asking)
        if self.seat is None:
            return table_face_up(self.deal, trick, shows_legal=not is_asking)
        return table_from_seat(self.deal.view(self.seat), trick, shows_legal=not is_asking)

    def _replay_scene(self) -> ReplayScene:
        replay, now, seat = self._replay, self.deal, self.seat
        reads = self._coach and not self._is_asking
        return {
            "step": replay.step,
            "last": replay.last_step,
            "stage": f"Deal {self._seed} · {replay.stage}" if self._is_numbered else replay.stage,
            "move": replay.last_move,
            "remarks": self._remarks,
            "seat": replay.seat,
            "autoplay": self._is_autoplaying,
            "asks": bool(self._topics),
            "coach": self._coach,
            "note": self._note(),
            "noteTitle": self._note_title,
            "readings": readings_scene(now.view(seat)) if reads and seat is not None else (),
            "numbered": self._is_numbered,
            "takenOver": self._original is not None,
            "yourTurn": self._original is not None and now.to_move == self.seat and not now.is_over,
            "over": now.is_over,
        }

    def _summary(self) -> str:
        if self._is_staged and self.exercise:
            return self.exercise.prompt
        hands = self.deal.hands
        seats = range(3) if self.seat is None else [self.seat]
        held = "; ".join(f"{SEAT_NAMES[seat]} {hands[seat]}" for seat in seats)
        return f"{self._replay.stage}; {trump_words(self.deal.trump)}; {held}"


def _staged_table(
    exercise: TableExercise, finished: FinishedTrick, shows_legal: bool
) -> TableScene:
    """A table for a question that comes with no deal round it."""
    if isinstance(exercise, ScoreDeal):
        public = PublicPlay(Trick(0, exercise.trump), tricks_won=exercise.tricks)
        return table_scene(public, [laid_open(three) for three in exercise.discards])
    trick = exercise.trick
    if isinstance(exercise, WhoWins):
        return table_scene(
            PublicPlay(trick), [SeatCards()] * 3, finished_trick=finished, shows_tricks_won=False
        )
    public, hand, you = PublicPlay(trick), exercise.hand.sorted(), trick.next_seat
    sizes = enumerate(public.hand_sizes(len(hand)))
    return table_scene(
        public,
        [SeatCards(hand if seat == you else face_down(size)) for seat, size in sizes],
        bottom=you,
        names=seat_names(you),
        to_move=you,
        legal=trick.legal_from(hand) if shows_legal else (),
        shows_tricks_won=False,
    )


def _reading_time(lines: Iterable[str]) -> float:
    return _CARD_SECONDS + _SECONDS_A_WORD * sum(len(line.split()) for line in lines)
