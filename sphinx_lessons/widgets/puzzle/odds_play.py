"""A go at an exercise with hidden cards: one move, some cards of the plan, or a reading."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypedDict

from sphinx_lessons import cards
from sphinx_lessons.cards import CardLike, Cards, CardsLike
from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.course.sphinx.odds import (
    ChooseMove,
    FindBestPlay,
    PickCards,
    SeatedExercise,
)
from sphinx_lessons.errors import IllegalMoveError, InputError
from sphinx_lessons.phrases import percent
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.rules.bidding import bid_of, read_bid
from sphinx_lessons.widgets.bidding.picking import (
    PickedScene,
    picked_scene,
    read_picked,
    toggle_pick,
)
from sphinx_lessons.widgets.coach.lines_scene import TwoLinesScene
from sphinx_lessons.widgets.coach.note_scene import CoachNote, TechniqueScene, technique_scene
from sphinx_lessons.widgets.core.quiz_scene import Hints, QuizScene, quiz_scene
from sphinx_lessons.widgets.puzzle.scene import (
    TrickToldScene,
    UnseenScene,
    tricks_told,
    unseen_scene,
)
from sphinx_lessons.widgets.table.scene import TableScene, table_from_seat

_ROWS = 6


class WorthScene(TypedDict):
    move: str
    chance: float
    words: str
    points: str
    match: str | None  # the chance of winning it
    isBest: bool


class OddsPlayScene(TypedDict):
    quiz: QuizScene
    task: Literal["card", "bid", "pick", "read"]
    table: TableScene
    picked: Cards
    sum: PickedScene | None
    right: Cards
    wrong: Cards
    bidsTried: Sequence[int]
    unseen: UnseenScene | None
    tricks: Sequence[TrickToldScene]
    label: str
    worths: Sequence[WorthScene]
    smallPrint: str
    technique: TechniqueScene | None
    canShow: bool
    canShare: bool
    lines: TwoLinesScene | None


class OddsPlay:
    """It plays the quiz's current exercise. Whatever needs the coach is returned as work."""

    def __init__(self, quiz: Quiz[Any]) -> None:
        self._quiz = quiz
        self.exercise: SeatedExercise[Any] = quiz.exercise
        self._picked, self._right, self._wrong = Cards(), Cards(), Cards()
        self._bids_tried: list[int] = []
        self._hints = self.exercise.hints if quiz.standing.hints_seen else ()
        self._last_wrong: Cards | None = None
        self._note: CoachNote | None = None

    @property
    def task(self) -> Literal["card", "bid", "pick", "read"]:
        if isinstance(self.exercise, ChooseMove):
            return "bid" if self.exercise.view.is_bidding else "card"
        return "pick" if isinstance(self.exercise, PickCards) else "read"

    def pick(self, card: CardLike) -> None:
        hand = self.exercise.view.hand
        if self.task == "bid":
            self._picked = toggle_pick(self._picked, card, hand)
        elif self.task == "pick":
            (one,) = read_picked(cards.card(card), hand)
            held = one in self._picked
            self._picked = self._picked.without([one]) if held else Cards((*self._picked, one))
        else:
            raise IllegalMoveError(f"You cannot pick {cards.card(card)} now.")
        self._right = Cards()
        self._quiz.forget_verdict()

    def discard(self, three: CardsLike | None) -> Slices[None]:
        """Or check the cards that are picked, where those are asked for."""
        if self.task not in ("bid", "pick"):
            raise IllegalMoveError("There are no cards to lay down now.")
        return self._answering(cards.parse(three or self._picked))

    def play(self, card: CardLike) -> Slices[None]:
        if self.task != "card":
            raise IllegalMoveError(f"You cannot play {cards.card(card)} now.")
        return self._answering(Cards([cards.card(card)]))

    def read(self, bid: int) -> None:
        if self.task != "read":
            raise InputError("No reading of a bid is being asked for.")
        self._quiz.submit(bid)
        self._bids_tried.append(bid)

    def hint(self) -> str:
        words = self._quiz.hint()
        self._hints = self.exercise.hints
        return words

    def consulting(self) -> Slices[None]:
        """The coach's thinking, best done while the learner does theirs."""
        if isinstance(self.exercise, ChooseMove):
            yield from self.exercise.consulting()

    @property
    def note(self) -> CoachNote:
        """The best move beside the learner's last wrong one, or else the natural one."""
        exercise = self._showable
        if exercise is None:
            raise InputError("There are no two lines to show here.")
        natural = exercise.problem.natural if isinstance(exercise, FindBestPlay) else None
        self._note = self._note or CoachNote(exercise.advice)
        other = self._last_wrong or natural
        self._note.turn_to(exercise.advice.option(other).move if other else None)
        return self._note

    @property
    def _showable(self) -> ChooseMove | None:
        """An annotated move has lines only to set against a wrong one."""
        exercise = self.exercise
        if not (
            self._quiz.is_settled and isinstance(exercise, ChooseMove) and exercise.is_consulted
        ):
            return None
        if isinstance(exercise, FindBestPlay):
            return exercise if exercise.is_coach_agreed else None
        return exercise if self._last_wrong or not exercise.played else None

    @property
    def place(self) -> dict[str, Any] | None:
        """As JSON, for `resume`; None while nothing has been done."""
        piles = (self._picked, self._wrong, self._last_wrong or ())
        codes = [[card.code for card in pile] for pile in piles]
        return (
            {"cards": codes, "bids": list(self._bids_tried)}
            if any(codes) or self._bids_tried
            else None
        )

    def resume(self, place: Mapping[str, Any]) -> None:
        hand = self.exercise.view.hand
        picked, wrong, last = (
            Cards(c for c in cards.parse(pile) if c in hand) for pile in place["cards"]
        )
        self._bids_tried = [read_bid(bid) for bid in place["bids"]]
        self._picked, self._wrong, self._last_wrong = picked, wrong, last or None

    def own_up(self) -> None:
        """Each answer is judged as it is given, so there is nothing to own up to."""

    def demonstrating(self) -> Slices[None]:
        yield from self.consulting()
        if self.task != "read":
            self._right, self._picked = self.exercise.answer, Cards()

    def scene(self) -> OddsPlayScene:
        exercise, quiz, view = self.exercise, self._quiz, self.exercise.view
        shown = self._hints[: quiz.standing.hints_seen]
        problem = exercise.problem if isinstance(exercise, FindBestPlay) else None
        known = problem if quiz.is_settled else None
        return {
            "quiz": quiz_scene(quiz, hints=Hints(shown, (len(self._hints) or 1) - len(shown))),
            "task": self.task,
            "table": table_from_seat(view, "gathered", shows_legal=self.task == "card"),
            "picked": self._picked,
            "sum": picked_scene(self._picked) if self.task == "bid" else None,
            "right": self._right,
            "wrong": self._wrong,
            "bidsTried": self._bids_tried,
            "unseen": None if view.is_bidding else unseen_scene(view.hand, view.unseen),
            "tricks": tricks_told(view.history),
            "label": f"{known.topic.title} · {known.id}" if known else "",
            "worths": self._worths(exercise)
            if known and isinstance(exercise, FindBestPlay)
            else [],
            "smallPrint": f"Odds, not proof: the best move and the natural one were each played "
            f"out against Experts on {known.layouts:,} likely layouts, and the others on "
            f"{'as many' if view.score else 'fewer'}."
            if known
            else "",
            "technique": technique_scene(known.technique) if known and known.technique else None,
            "canShow": self._showable is not None,
            "canShare": problem is not None,
            "lines": self._note.lines_scene() if self._note else None,
        }

    def _answering(self, answer: Cards) -> Slices[None]:
        yield from self.consulting()
        verdict = self._quiz.submit(answer)
        self._right = answer if verdict else Cards()
        self._last_wrong = self._last_wrong if verdict else answer
        if self.task != "card":
            self._picked = answer
        elif not verdict:
            self._wrong = Cards(dict.fromkeys((*self._wrong, *answer)))

    def _worths(self, exercise: FindBestPlay) -> list[WorthScene]:
        """A row for each run of equal moves."""
        problem = exercise.problem
        runs = {
            worth: [m for m in problem.worths if problem.worths[m] == worth]
            for worth in problem.worths.values()
        }

        def name(moves: list[Cards]) -> str:
            if self.task == "card":
                return " ".join(map(str, moves))
            move = problem.natural if problem.natural in moves else moves[0]
            return f"{move} = {bid_of(move)}"

        return [
            {
                "move": name(moves),
                "chance": worth.chance,
                "words": percent(worth.chance),
                "points": f"{worth.points:.1f}",
                "match": None if worth.match_chance is None else percent(worth.match_chance),
                "isBest": problem.best in moves,
            }
            for row, (worth, moves) in enumerate(runs.items())
            if row < _ROWS or problem.natural in moves
        ]
