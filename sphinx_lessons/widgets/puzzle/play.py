"""A go at one puzzle: the moves, the solver's replies, hints, and the review."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal, TypedDict

from sphinx_lessons import cards
from sphinx_lessons.cards import CardLike, Cards, CardsLike
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.course.sphinx.puzzles import PuzzleExercise
from sphinx_lessons.errors import IllegalMoveError, InputError
from sphinx_lessons.slices import Pause, Slices, finish
from sphinx_lessons.sphinx.explain.finding_words import ending_said
from sphinx_lessons.sphinx.explain.findings import undoing
from sphinx_lessons.sphinx.puzzles.hints import hints_for
from sphinx_lessons.sphinx.puzzles.run import Playback, Run, Stage
from sphinx_lessons.sphinx.solving import Solver
from sphinx_lessons.widgets.bidding.picking import toggle_pick
from sphinx_lessons.widgets.core.quiz_scene import Hints, QuizScene, quiz_scene
from sphinx_lessons.widgets.puzzle import scene
from sphinx_lessons.widgets.puzzle.scene import (
    DiagramRowScene,
    PlaybackScene,
    TrickToldScene,
    UnseenScene,
)
from sphinx_lessons.widgets.table.scene import TableScene

_CARD_SECONDS = 0.45
_TRICK_SECONDS = 1.0
_DEFEAT_SECONDS = 1.5  # to take in the trick that went wrong, before the cards are turned over


class PuzzlePlayScene(TypedDict):
    quiz: QuizScene
    stage: Stage
    table: TableScene
    touch: Literal["pick", "play"] | None
    picked: Cards
    prompt: str
    unseen: UnseenScene | None
    diagram: Sequence[DiagramRowScene] | None
    tricks: Sequence[TrickToldScene]
    review: PlaybackScene | None
    label: str
    mayRetry: bool
    mayAnswerAgain: bool
    isSettled: bool


class PuzzlePlay:
    """It plays the quiz's current puzzle. A move returns the work that follows from it."""

    run: Run
    _picked: Cards  # raised, to be discarded
    _review: Playback | None
    _hints: tuple[str, ...]  # on the present decision, once one has been asked for
    _hints_shown: int

    def __init__(self, quiz: Quiz[PuzzleExercise], solver: Solver | None = None) -> None:
        self._quiz, self._solver, self._odds = quiz, solver or Solver(), ""
        self.puzzle = quiz.exercise.puzzle
        self._last_turn = Run.of(self.puzzle)  # the latest with something to decide
        self._take_run(self._last_turn)

    def move_to(self, run: Run) -> Slices[None]:
        self._quiz.forget_verdict()
        self._take_run(run)
        return self._going_on(run)

    def pick(self, card: CardLike) -> None:
        run = self._committed()
        if run.stage != "discard":
            raise IllegalMoveError(f"You cannot discard {cards.card(card)} now.")
        picked = toggle_pick(self._picked, card, run.now.hand)
        if run is not self.run:
            self._take_run(run)
            self._last_turn = run
        self._picked = picked

    def discard(self, three: CardsLike | None) -> Slices[None]:
        judging = self._committed().discarding(self._solver, three or self._picked)
        self._quiz.forget_verdict()
        return self._after(judging)

    def play(self, card: CardLike) -> Slices[None]:
        run = self._committed()
        judging = run.playing(self._solver, card)
        self._quiz.forget_verdict()
        self._take_run(replace(run, now=run.now.play(card)))  # on the table at once, judged after
        return self._after(judging)

    def retry(self) -> Slices[None]:
        if self.run.slip is None or self.run.stage != "over":
            raise InputError("There is no mistake to go back to.")
        return self.move_to(self.run.slip.before)

    def show_step(self, step: int) -> None:
        if self._review is None:
            raise InputError("There is no play to step through yet.")
        self._review = self._review.at(step)

    def hint(self) -> str:
        if self.run.awaits_reply:
            raise InputError("Wait for your turn.")
        self._hints = self._hints or finish(hints_for(self._solver, self.run))
        if self._hints_shown == len(self._hints):
            raise InputError("There are no more hints. You can ask for the solution.")
        self._hints_shown += 1
        self._quiz.count_hint()
        return self._hints[self._hints_shown - 1]

    @property
    def place(self) -> dict[str, Any] | None:
        """The last turn with something to decide, as JSON for `resume`; None at the very start."""
        slip = self.run.slip if self.run.stage == "over" else None
        run = slip.before if slip else self._last_turn
        hints = self._hints_shown if self.run is run else 0
        if run.claim is None and not hints:
            return None
        plays = run.now.public.plays_since(self.puzzle.start.public)
        moves = (*run.discards, *(card for _, card in plays))
        return {"claim": run.claim, "moves": [card.code for card in moves], "hints": hints}

    def resume(self, place: Mapping[str, Any]) -> None:
        run = Run.of(self.puzzle)
        if place["claim"] is not None:
            run = run.claimed(bool(place["claim"]))
        run = finish(run.replaying(self._solver, cards.parse(place["moves"])))
        if run.stage == "over" or run.awaits_reply:
            raise InputError("There is nothing to decide there.")
        hints = finish(hints_for(self._solver, run)) if place["hints"] else ()
        self._take_run(run)
        self._last_turn, self._hints, self._hints_shown = run, hints, len(hints[: place["hints"]])

    def own_up(self) -> None:
        """Leaving a go that has already gone wrong counts as failing it."""
        if self.run.slip and self.run.stage != "over":
            self._quiz.conclude(Verdict(False, ""))

    def demonstrating(self) -> Slices[None]:
        """Show the play from the last position in which all was well."""
        slip, turn = self.run.slip, self._last_turn
        start = slip.before if slip else turn if self.puzzle.guaranteed else Run.of(self.puzzle)
        shown = yield from start.finishing(self._solver)
        self._take_run(shown)
        self._review, self._is_solution = Playback.of(shown, start), True
        yield from self.weighing_odds()

    def weighing_odds(self) -> Slices[None]:
        if not self.puzzle.guaranteed and not self._odds:
            # Imported on use: the coach brings numpy and its networks.
            from sphinx_lessons.sphinx.puzzles.odds import best_odds

            yield Pause(0)
            self._odds = yield from best_odds(self._solver, self.puzzle)

    def scene(self) -> PuzzlePlayScene:
        run, review, quiz = self.run, self._review, self._quiz
        is_over = run.stage == "over"
        hints_left = 0 if is_over else (len(self._hints) or 1) - self._hints_shown
        return {
            "quiz": quiz_scene(
                quiz,
                solution=self.puzzle.reason,  # the table plays the line
                hints=Hints(self._hints[: self._hints_shown], hints_left),
                afterword=self._odds and f"\n**The best odds.** {self._odds}",
                is_in_play=not is_over,
            ),
            "stage": run.stage,
            "table": scene.table_in_review(review) if review else scene.table_in_play(run),
            "touch": scene.touch_of(run),
            "picked": self._picked,
            "prompt": self._beaten or scene.prompt_for(run, self._picked),
            "unseen": None
            if review or run.now.is_open
            else scene.unseen_scene(run.now.hand, run.now.unseen),
            "diagram": scene.diagram_scene((review.position if review else run.now).hands)
            if run.now.is_open
            else None,
            "tricks": scene.tricks_told(run.now.history),
            "review": scene.review_scene(review, self._is_solution) if review else None,
            "label": scene.label_of(quiz.exercise, quiz.is_settled),
            "mayRetry": is_over and run.slip is not None,
            "mayAnswerAgain": not self.puzzle.guaranteed and not quiz.standing.solved,
            "isSettled": quiz.is_settled,
        }

    def _take_run(self, run: Run) -> None:
        self.run, self._picked, self._beaten = run, Cards(), ""
        self._review, self._is_solution = None, False
        self._hints, self._hints_shown = (), 0

    def _committed(self) -> Run:
        """To touch a card is to say yes."""
        return self.run.claimed(True) if self.run.stage == "claim" else self.run

    def _after(self, judging: Slices[Run]) -> Slices[None]:
        yield from self._going_on((yield from judging))

    def _going_on(self, run: Run) -> Slices[None]:
        """Play the opponents' cards, and your last one, until you have something to decide."""
        self._take_run(run)
        while run.stage == "play" and (run.awaits_reply or len(run.now.hand) == 1):
            between_tricks = run.now.history and not run.now.trick.cards
            yield Pause(_TRICK_SECONDS if between_tricks else _CARD_SECONDS)
            if run.awaits_reply:
                run = yield from run.replying(self._solver)
            else:
                run = yield from run.playing(self._solver, run.now.hand[0])
            self._take_run(run)
        if run.stage == "over":
            yield from self._concluding(run)
        else:
            self._last_turn = run

    def _concluding(self, run: Run) -> Slices[None]:
        quiz, puzzle = self._quiz, run.puzzle
        if run.claim and not puzzle.guaranteed and quiz.is_settled:
            # They knew, and played to see how it fails.
            self._beaten = f"Beaten. {ending_said(undoing(run.now, puzzle.goal))}"
        else:
            verdict = quiz.conclude(quiz.exercise.check(run))
            if not verdict and not run.claim:
                again = Run.of(puzzle).claimed(puzzle.guaranteed)
                yield from self._going_on(again)
                return
            if run.claim and not puzzle.guaranteed:
                quiz.count_solution()
        yield from self.weighing_odds()
        if run.claim and not run.is_right:
            yield Pause(_DEFEAT_SECONDS)
            self._review = Playback.of(run)
