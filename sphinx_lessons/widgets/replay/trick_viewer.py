"""Step through a deal with commentary, answer questions on it, or take over and play on."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypedDict

from sphinx_lessons.cards import CardLike, Cards, CardsLike, SuitLike
from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.course.sphinx.pauses import TableExercise, pauses
from sphinx_lessons.course.sphinx.scoring import ScoreDeal
from sphinx_lessons.errors import IllegalMoveError, InputError, whole_number
from sphinx_lessons.links import Link
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.pack import trump_words
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES, SEATS, SeatLike, read_seat
from sphinx_lessons.widgets.coach.note_actions import NoteActions
from sphinx_lessons.widgets.coach.note_scene import CoachNote
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.quiz_scene import QuizScene, quiz_scene
from sphinx_lessons.widgets.core.sharing import Offer, ShareScene, SharingWidget
from sphinx_lessons.widgets.core.traits import ValueWidget, alias, trait
from sphinx_lessons.widgets.replay.modes import AtReplay, PlayingOn, Watching
from sphinx_lessons.widgets.replay.questions import TableQuestions, Topic, read_topics
from sphinx_lessons.widgets.replay.replay import Replay, finished_deal
from sphinx_lessons.widgets.replay.scene import ReplayScene, replay_scene
from sphinx_lessons.widgets.table.scene import (
    ScoreScene,
    TableScene,
    score_scene,
    seat_names,
    table_face_up,
    table_from_seat,
)

_LINK = "replay"


class TrickViewerScene(TypedDict):
    table: TableScene
    quiz: QuizScene | None
    topic: Topic | None
    picked: Cards
    names: Sequence[str]
    scoring: ScoreScene | None
    replay: ReplayScene | None
    share: ShareScene | None


class TrickViewer(TableQuestions, NoteActions, SharingWidget, ValueWidget):
    """Show a `Deal`, three hands of twelve, or deal number `seed`. Experts finish any that is not.

    `seat` is whose eyes to use; None turns every card up. Steps 1 to 3 are the bids, and 4 to 30
    the cards. `ask` is True, or some of "legal", "winner" and "score", to pause for questions.
    Without the `coach`, the commentary only says what happens.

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
        seed: int = 16,
        trump: SuitLike | None = "hearts",
        leader: SeatLike = 0,
        seat: SeatLike | None = 0,
        step: int = 0,
        ask: bool | str | Iterable[str] = False,
        coach: bool = True,
        exercises: str | Iterable[TableExercise] | None = None,
    ) -> None:
        self._seed, self._is_numbered = seed, deal is None
        self._topics: tuple[str, ...] = ()
        self._pauses: list[int] = []
        self._mode: AtReplay | None = None  # None for exercises, which have no deal round them
        if exercises is None:
            states = finished_deal(deal, seed, trump, leader).replay()
            self._watch(Replay(states, 0, None if seat is None else read_seat(seat)), coach)
        super().__init__(exercises)
        if exercises is None:
            self.set_ask(ask)
            self.go_to(step)

    @trait()
    def deal(self) -> Deal:
        """The deal as it stands at this step."""
        return self._replay.now

    @trait(set_by="go_to")
    def step(self) -> int:
        """How many moves are shown: three bids, then the cards."""
        return self._replay.step

    @trait(set_by="watch_from")
    def seat(self) -> int | None:
        """Whose cards are shown. None turns every card up."""
        return self._replay.seat

    @trait()
    def commentary(self) -> tuple[str, ...]:
        """What is said of this step."""
        return tuple(self._mode.talk.with_facts(self._mode.facts)) if self._mode else ()

    @trait()
    def exercise(self) -> TableExercise | None:
        """The question being asked, if any."""
        return super().exercise if not self._mode or self.step in self._pauses else None

    value = alias(step)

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
        following = 0 if self.step == self._replay.last_step else self.step + 1
        self._show_step(self._replay.at(following) if on else self._replay, autoplay=bool(on))

    @action
    def watch_from(self, seat: SeatLike | None) -> None:
        self._watching.replay = replace(
            self._replay, seat=None if seat is None else read_seat(seat)
        )
        self.set_ask(self._topics)

    @action
    def revisit(self, step: int) -> None:
        """Go back to a move, and see it from its player's seat unless all cards are up."""
        step = whole_number(step, "The step", 1, self._replay.last_step)
        self._watching.replay = self._replay.at(step)
        self.watch_from(None if self.seat is None else self._replay.states[step - 1].to_move)

    @action
    def set_ask(self, topics: bool | str | Iterable[str]) -> None:
        replay, self._topics = self._watching.replay, read_topics(topics)
        found = pauses(replay.states, replay.seat or 0, self._topics)
        self._pauses, self.quiz = list(found), Quiz(list(found.values())) if found else None
        self._show_step(replay)

    @action
    def set_coach(self, on: bool) -> None:
        self._at_deal.has_coach = bool(on)
        self._show_step(self._replay)

    @action
    def new_deal(self) -> None:
        """Show the next numbered deal, with the trumps and the leader that follow from this one."""
        last = self._watching.replay.states[-1]
        deal = finished_deal(None, self._seed + 1, last.next_trump, (last.leader + 1) % 3)
        self._seed, self._is_numbered = self._seed + 1, True
        self._watch(Replay(deal.replay(), 0, self.seat), self._at_deal.has_coach)
        self.set_ask(self._topics)

    @action
    def take_over(self) -> None:
        """Play this seat's cards yourself from here on, against two Experts."""
        self._mode = PlayingOn(self._watching, self._seed)
        self._pauses, self.quiz = [], None
        self._show_step(self._replay)

    @action
    def play(self, card: CardLike) -> None:
        """Play a card, once you have taken over."""
        if not isinstance(self._mode, PlayingOn):
            raise IllegalMoveError("Take over first, to choose the cards yourself.")
        self._show_step(self._mode.after(card))

    @action
    def hand_back(self) -> None:
        """Return to the deal as it was really played."""
        if isinstance(mode := self._mode, PlayingOn):
            self._mode, mode.watched.has_coach = mode.watched, mode.has_coach
        self.set_ask(self._topics)

    @action
    def next_exercise(self) -> None:
        if self._mode:
            self.autoplay()
        else:
            super().next_exercise()

    @action
    def go_to_exercise(self, number: int) -> None:
        """Counting from 1. In a deal, that is the step at which the question is asked."""
        if self._mode:
            self._open_quiz.go_to(number)
            self.go_to(self._pauses[self._open_quiz.index])
        else:
            super().go_to_exercise(number)

    @property
    def _at_deal(self) -> AtReplay:
        if self._mode is None:
            raise InputError("These questions come with no deal to step through.")
        return self._mode

    @property
    def _replay(self) -> Replay:
        return self._at_deal.replay

    @property
    def _watching(self) -> Watching:
        if not isinstance(self._mode, Watching):
            raise InputError("That works only while you are watching a deal.")
        return self._mode

    def _watch(self, replay: Replay, coach: bool) -> None:
        self._mode = Watching(replay, bool(coach), lambda: self._is_asking)

    def _show_step(self, replay: Replay, autoplay: bool = False) -> None:
        self._arrive_at(replay)
        self._at_deal.is_autoplaying = autoplay
        self._work(self._carrying_on(self._at_deal), background=autoplay)

    def _arrive_at(self, replay: Replay) -> None:
        self._at_deal.replay, self._picked = replay, Cards()
        if self.step in self._pauses:
            self._open_quiz.go_to(self._pauses.index(self.step) + 1)
            self._forget_verdict()

    def _carrying_on(self, mode: AtReplay) -> Slices[None]:
        yield from mode.carrying_on(self._arrive_at)
        if self.is_busy:  # in slices, so no line of Python is waiting
            yield from mode.thinking_ahead()

    def _open_note(self) -> CoachNote:
        mode = self._at_deal
        if not mode.talk.judgement:
            raise InputError("Step to a move that the coach has something to say about.")
        if mode.is_autoplaying:
            self.autoplay(False)
        return mode.talk.judgement.note

    def _note_on_show(self) -> CoachNote | None:
        judgement = self._mode.talk.judgement if self._mode else None
        return judgement.note if judgement else None

    def _offer(self, what: str) -> Offer:
        link = Link(_LINK, self._watching.replay.text)
        about = "It opens at this step, seen from this seat."
        return Offer("Share this position", link, "replay", "TrickViewer", about)

    def _follow(self, link: Link) -> None:
        if link.kind != _LINK:
            return super()._follow(link)
        self._watch(Replay.read(link.text), self._at_deal.has_coach)
        self._is_numbered = False
        self.set_ask(self._topics)

    def _follow_learner(self) -> None:
        super()._follow_learner()
        if self._mode:
            self._show_step(self._replay)

    def _moment(self) -> object:
        played = isinstance(self._mode, PlayingOn) and self._replay.last_step
        return self._mode and self.deal.dealt, self.exercise, played

    def _scene(self) -> TrickViewerScene:
        mode, exercise = self._mode, self.exercise
        finished = self.deal if mode and self.deal.is_over else None
        scored = exercise if isinstance(exercise, ScoreDeal) else finished
        names, number = seat_names(self.seat if mode else None), self._seed
        has_next = not finished if mode else None
        # An exercise teaches the next trumps, and a numbered deal has a next one that takes them.
        is_last = bool(mode) and not self._is_numbered
        return {
            "table": self._table_scene() if mode else self._staged_table(),
            "quiz": quiz_scene(self._open_quiz, has_next=has_next, has_marks=not mode)
            if exercise
            else None,
            "topic": self._topic,
            "picked": self._picked,
            "names": names,
            "scoring": score_scene(scored.result, scored.discards, names, is_last=is_last)
            if scored and not self._is_asking
            else None,
            "replay": replay_scene(mode, number if self._is_numbered else None, bool(self._topics))
            if mode
            else None,
            "share": self._share,
        }

    def _table_scene(self) -> TableScene:
        """Whatever would give an answer away is left off until the question is settled."""
        trick, shows_legal = self._finished_trick, not self._is_asking
        if self.seat is None:
            return table_face_up(self.deal, trick, shows_legal=shows_legal)
        return table_from_seat(self.deal.view(self.seat), trick, shows_legal=shows_legal)

    def _summary(self) -> str:
        if not self._mode:
            return self._open_quiz.exercise.prompt
        seats = SEATS if self.seat is None else [self.seat]
        held = "; ".join(f"{SEAT_NAMES[seat]} {self.deal.hands[seat]}" for seat in seats)
        return f"{self._replay.stage}; {trump_words(self.deal.trump)}; {held}"
