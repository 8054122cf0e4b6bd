"""One person's seat at a match: what they can do, and what they may see."""

from collections.abc import Sequence
from typing import TypedDict

from sphinx_lessons.cards import Card, CardLike, Cards, CardsLike
from sphinx_lessons.course.attempts import Recorder
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.progress.saved_matches import stage_of
from sphinx_lessons.errors import IllegalMoveError, InputError
from sphinx_lessons.slices import Slices, finish
from sphinx_lessons.sphinx.coach.option import MISTAKES
from sphinx_lessons.sphinx.explain.cause_words import move_words
from sphinx_lessons.sphinx.explain.plans import Plan
from sphinx_lessons.sphinx.rules.deal import Deal, Move
from sphinx_lessons.sphinx.rules.match import Match
from sphinx_lessons.sphinx.rules.pack import DISCARDS
from sphinx_lessons.sphinx.rules.seats import SEATS
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.widgets.bidding.picking import PickedScene, picked_scene, toggle_pick
from sphinx_lessons.widgets.coach.advice_scene import (
    AdviceScene,
    ReadingScene,
    advice_scene,
    readings_scene,
)
from sphinx_lessons.widgets.coach.note_scene import CoachNote
from sphinx_lessons.widgets.match.activity import MatchActivity
from sphinx_lessons.widgets.match.guided_review import GuidedReview, ReviewScene
from sphinx_lessons.widgets.match.match_chances import MatchChanceScene, match_chances_scene
from sphinx_lessons.widgets.match.settings import COACHING, one_of
from sphinx_lessons.widgets.match.talk import TalkSectionScene, deal_talk, outcome_words, turn_words
from sphinx_lessons.widgets.table.scene import (
    FinishedTrick,
    ScoreScene,
    TableScene,
    score_scene,
    seat_names,
    seen_from,
    table_from_seat,
)


class DealResultScene(TypedDict):
    words: str
    scoring: ScoreScene
    expert: str | None
    review: str | None
    hasMistakes: bool


class PlayScene(TypedDict):
    table: TableScene
    yourTurn: bool
    prompt: str | None
    waitingFor: str | None
    picked: PickedScene | None  # until the bid is made
    canTakeBack: bool | None  # None with other people at the table, where moves stand
    advice: AdviceScene | None
    firstWords: str | None  # of a hint whose reasons are still being worked out
    readsBids: bool
    readings: Sequence[ReadingScene]
    talk: Sequence[TalkSectionScene]
    matchChances: Sequence[MatchChanceScene]
    chancesFollowPlay: bool  # or else they go by the score before this deal
    result: DealResultScene | None


class MatchScene(TypedDict):
    stage: str
    standings: Sequence[tuple[str, int]]
    length: int | None  # None for a single deal
    isOver: bool
    dealIsOver: bool
    coaching: str
    play: PlayScene | None
    review: ReviewScene | None


class MatchPlayer:
    """Its actions have the names that the browser's `Play` and `Review` components call."""

    def __init__(
        self,
        activity: MatchActivity,
        seat: int,
        coaching: str = "on request",
        *,
        recorder: Recorder | None = None,
    ) -> None:
        self._recorder = recorder
        self.activity, self.seat, self.coaching = activity, seat, coaching
        self.picked, self.may_take_back = Cards(), True
        self.reads_bids = self._is_hinted = False
        self._note: CoachNote | None = None  # the latest
        self._turns = 0  # counts whatever they do to the game
        self._guided: GuidedReview | None = None
        self._guided_reviews: dict[Deal, GuidedReview] = {}

    @property
    def view(self) -> View:
        return self.activity.view(self.seat)

    @property
    def is_reviewing(self) -> bool:
        return self._guided is not None

    @property
    def guided(self) -> GuidedReview:
        if self._guided is None:
            raise InputError("Open a review first.")
        return self._guided

    @property
    def has_note(self) -> bool:
        return self._is_advised and self.view in self.activity.advice

    @property
    def note(self) -> CoachNote:
        """The coach's word on the decision under review, or else on the move to be made."""
        if self._guided:
            return self._guided.note
        if not self._is_advised:
            raise InputError("Ask for a hint first.")
        advice, last = finish(self.activity.advice.advising(self.view)), self._note
        if last is None or last.advice is not advice:
            stays_open = bool(last and last.shows_plan) and self.coaching == "always"
            last = self._note = CoachNote(advice, earlier=self._last_plan(), shows_plan=stays_open)
        last.names = self.activity.spoken_names
        last.turn_to(self.picked.sorted() if len(self.picked) == DISCARDS else None)
        return last

    @property
    def moment(self) -> object:
        """What a click refers to. Others' moves are left out, or a click could cross with one."""
        return self, self._turns, self._guided, self._guided and self._guided.at

    def pick(self, card: CardLike) -> None:
        if self._guided:
            self._guided.pick(card)
        elif self.view.discards:
            raise IllegalMoveError("You have already bid.")
        else:
            self.picked = toggle_pick(self.picked, card, self.view.hand)

    def discard(self, three: CardsLike | None = None) -> None:
        self.activity.require_turn(self.seat)
        self._move(self.activity.match.discard(self.picked if three is None else three))

    def play(self, card: CardLike) -> None:
        self.activity.require_turn(self.seat)
        self._move(self.activity.match.play(card))

    def next_deal(self) -> None:
        self._move(self.activity.match.next_deal())

    def take_back(self) -> None:
        deal = self.activity.deal
        if deal.is_over:
            raise IllegalMoveError("The deal is scored. Retry a mistake in its review instead.")
        if not deal.discards[self.seat]:
            raise IllegalMoveError("You have made no move in this deal yet.")
        if not self.may_take_back:
            raise IllegalMoveError("No move can be taken back in this deal.")
        if not self._can_take_back:
            raise IllegalMoveError("The others have seen that move, so it stands.")
        before = [state for state in deal.replay()[:-1] if state.to_move == self.seat][-1]
        self.activity.rewind(before)
        self._end_turn()
        self.picked = deal.discards[self.seat] if before.is_bidding else Cards()

    def hint(self) -> None:
        if self._guided:
            self._guided.quiz.hint()
            return
        self._require_coach()
        self.activity.require_turn(self.seat)
        self._is_hinted = True
        self._note_advice()

    def weighing_picks(self) -> Slices[object] | None:
        """The playouts for a hint on three picked cards, if the coach is ready to begin them."""
        is_wanted = len(self.picked) == DISCARDS and self.coaching != "off"
        advice = self.activity.advice.get(self.view) if is_wanted else None
        return advice.explaining(self.picked) if advice else None

    def preparing(self) -> Slices[None]:
        """The playouts behind a verdict: on the three cards picked, and on each mistake."""
        if self._guided:
            return
        yield from self.weighing_picks() or ()
        now = self.activity.advice.get(self.view)
        # Even with coaching off, as it may be turned on, and the review will want them.
        moves = [(self.activity.advice.get(view), move) for view, move in self._own_moves()]
        if self.coaching == "always":
            moves += [(now, card) for card in self.view.legal_cards]
        for advice, move in moves:
            if advice and advice.option(move).grade in MISTAKES:
                yield from advice.explaining(move)
                yield None

    def read_bids(self, on: bool = True) -> None:
        self._require_coach()
        self.reads_bids = bool(on)

    def set_coaching(self, coaching: str) -> None:
        self._note_advice()
        self.coaching = one_of(COACHING, coaching, "Coaching")
        self.reads_bids &= self.coaching != "off"

    def open_review(self, deal: int | None = None) -> Slices[None]:
        return self._opening_review(self.activity.finished_deal(deal))

    def close_review(self) -> None:
        self._guided = None

    def look_at(self, trick: int) -> None:
        self.guided.look_at(trick)

    def retry(self, move: CardsLike | None = None) -> Verdict:
        return self.guided.retry(self.guided.picked if move is None else move)

    def show_answer(self) -> str:
        return self.guided.quiz.reveal()

    def next_mistake(self) -> None:
        self.guided.next_mistake()

    def turn_up(self, on: bool = True) -> None:
        self.guided.is_face_up = bool(on)

    def scene(self) -> MatchScene:
        activity, match, guided = self.activity, self.activity.match, self._guided
        if guided:
            guided.call_players(activity.spoken_names)
        return {
            "stage": "One deal" if activity.is_single_deal else stage_of(match),
            "standings": list(
                zip(seat_names(self.seat, activity.spoken_names), match.totals, strict=True)
            ),
            "length": None if activity.is_single_deal else match.length,
            "isOver": match.is_over,
            "dealIsOver": match.deal.is_over,
            "coaching": self.coaching,
            "play": None if guided else self._play_scene(),
            "review": guided.scene(match.deals.index(guided.deal) + 1) if guided else None,
        }

    @property
    def _can_take_back(self) -> bool:
        view = self.view
        is_alone = self.activity.people == [self.seat]
        return self.may_take_back and is_alone and bool(view.discards) and not view.is_over

    def _require_coach(self) -> None:
        if self.coaching == "off":
            raise InputError("Coaching is off.")

    @property
    def _is_advised(self) -> bool:
        is_wanted = self.coaching == "always" or (self.coaching != "off" and self._is_hinted)
        return is_wanted and self.activity.is_turn_of(self.seat)

    def _note_advice(self) -> None:
        if self._is_advised:
            self.activity.note_advice(self.seat)

    def _move(self, match: Match) -> None:
        self._note_advice()
        self.activity.move_on(match)
        self._end_turn()

    def _end_turn(self) -> None:
        self._turns += 1
        self.picked, self._is_hinted, self._guided = Cards(), False, None

    def _opening_review(self, deal: Deal) -> Slices[None]:
        if deal not in self._guided_reviews:
            review = yield from self.activity.reviewing(deal, self.seat)
            self._guided_reviews[deal] = GuidedReview(
                deal,
                self.seat,
                review,
                recorder=self._recorder,
                names=self.activity.spoken_names,
                faces=[self.activity.face_at(seat) for seat in SEATS],
            )
        self._guided = self._guided_reviews[deal]

    def _play_scene(self) -> PlayScene:
        activity, view, coaching = self.activity, self.view, self.coaching
        names = activity.spoken_names
        is_your_turn = activity.is_turn_of(self.seat)
        readings = readings_scene(view, names) if coaching == "always" or self.reads_bids else ()
        likeliest = dict(
            zip(view.opponents, (each["likeliest"] for each in readings), strict=False)
        )
        holdings = [
            holding
            if seat == self.seat
            else holding._replace(
                note=activity.note_at(seat),
                face=activity.face_at(seat),
                likeliest_bid=likeliest.get(seat),
            )
            for seat, holding in enumerate(seen_from(view))
        ]
        trick: FinishedTrick = "resting" if activity.is_trick_resting else "gathered"
        return {
            "table": table_from_seat(view, trick, holdings=holdings, names=names),
            "yourTurn": is_your_turn,
            "prompt": turn_words(view, names) if is_your_turn else None,
            "waitingFor": None if view.is_over else names[view.to_move],
            "picked": picked_scene(self.picked) if view.bid is None else None,
            "canTakeBack": self._can_take_back if activity.people == [self.seat] else None,
            "advice": advice_scene(self.note) if self.has_note else None,
            "firstWords": self._first_words(),
            "readsBids": self.reads_bids,
            "readings": readings,
            "talk": deal_talk(
                activity.match, self.seat, coaching, activity.advice, names, view.score
            ),
            "matchChances": match_chances_scene(activity, self.seat, has_coach=coaching != "off"),
            "chancesFollowPlay": coaching != "off",
            "result": self._result_scene() if activity.is_scored else None,
        }

    def _first_words(self) -> str | None:
        is_awaited = self._is_advised and not self.has_note
        card = self.activity.first_picks.get(self.view) if is_awaited else None
        return move_words(self.view, card) if isinstance(card, Card) else None

    def _last_plan(self) -> Plan | None:
        """The plan that went with the seat's last card, if the coach has seen that moment."""
        own = self._own_moves()[1:]
        advice = self.activity.advice.get(own[-1][0]) if own else None
        return advice.option(own[-1][1]).plan if advice else None

    def _own_moves(self) -> list[tuple[View, Move]]:
        """In this deal, each with what the seat knew then."""
        deal, seat = self.activity.deal, self.seat
        turns = zip(deal.replay(), deal.moves, strict=False)
        return [(self.activity.view(seat, at), move) for at, move in turns if at.to_move == seat]

    def _result_scene(self) -> DealResultScene:
        activity, deal = self.activity, self.activity.deal
        review = activity.reviews.get((deal, self.seat))
        names = activity.spoken_names
        return {
            "words": outcome_words(activity.match, activity.is_single_deal, self.seat, names),
            "scoring": score_scene(
                deal.result,
                deal.discards,
                seat_names(self.seat, names),
                is_last=activity.match.is_over,
            ),
            "expert": activity.expert_words(),
            "review": review.verdict if review else None,
            "hasMistakes": bool(review and review.mistakes),
        }
