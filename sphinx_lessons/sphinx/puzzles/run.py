"""One go at a puzzle: say whether it can be done, discard, and play it out against the solver."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, TypeAlias

from sphinx_lessons import cards
from sphinx_lessons.cards import Card, CardLike, Cards, CardsLike, Suit, SuitLike
from sphinx_lessons.errors import IllegalMoveError, whole_number
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.puzzles.instinct import natural_cards, natural_discards
from sphinx_lessons.sphinx.puzzles.opponent import tempting_reply
from sphinx_lessons.sphinx.puzzles.proved_puzzle import Puzzle
from sphinx_lessons.sphinx.rules.pack import DISCARDS, read_cards
from sphinx_lessons.sphinx.rules.position import Position, require_legal
from sphinx_lessons.sphinx.solver.situation import Layout, Situation
from sphinx_lessons.sphinx.solving import Solver

Stage: TypeAlias = Literal["claim", "suit", "discard", "play", "over"]

_WAITING_FOR = {
    "claim": "First say whether it can be guaranteed.",
    "suit": "Name the suit that is not safe.",
    "discard": "First discard three cards.",
    "play": "The cards are being played.",
    "over": "This go is over. Start again to have another.",
}


@dataclass(frozen=True)
class WrongMove:
    """The move that gave up the guarantee: a card, or the three discards."""

    before: "Run"
    move: Cards
    better: Cards  # every winning card, or one sure discard


@dataclass(frozen=True)
class Run:
    """Methods that need the solver are sliced work. Use one solver for the whole puzzle."""

    puzzle: Puzzle
    now: Situation
    claim: bool | None = None
    suit: Suit | None = None  # named as the unsafe one, to back up a "no"
    discards: Cards = field(default_factory=Cards)
    slip: WrongMove | None = None

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Run":
        return cls(puzzle, puzzle.start)

    @property
    def stage(self) -> Stage:
        puzzle = self.puzzle
        if self.claim is None:
            return "claim"
        if not self.claim:
            # A bare "no" could be a lucky guess, so where one suit is to blame it must be named.
            asks = not puzzle.guaranteed and len(puzzle.unsafe_suits) == 1
            return "suit" if asks and self.suit is None else "over"
        if puzzle.has_discard and not self.discards:
            return "discard"
        decided = self.now.has_won(puzzle.goal) or self.now.has_lost(puzzle.goal)
        return "over" if decided and not self.now.trick.cards else "play"

    @property
    def is_right(self) -> bool:
        """Whether every choice so far has been right."""
        named = self.suit is None or self.suit in self.puzzle.unsafe_suits
        return self.claim == self.puzzle.guaranteed and named and self.slip is None

    @property
    def opening(self) -> Situation:
        """Where the play began."""
        return self.puzzle.after_discard(self.discards)

    @property
    def awaits_reply(self) -> bool:
        return self.stage == "play" and not self.now.is_my_turn

    def claimed(self, possible: bool) -> "Run":
        self._require("claim")
        return replace(self, claim=possible)

    def blamed(self, suit: SuitLike) -> "Run":
        self._require("suit")
        return replace(self, suit=cards.suit(suit))

    def discarding(self, solver: Solver, given: CardsLike) -> Slices["Run"]:
        """A move that the rules refuse raises at once, before any slice is run."""
        self._require("discard")
        three = read_cards(given).sorted()
        after = replace(self, now=self.puzzle.after_discard(three), discards=three)
        return self._judging(solver, after, three)

    def playing(self, solver: Solver, given: CardLike) -> Slices["Run"]:
        self._require("play")
        if not self.now.is_my_turn:
            raise IllegalMoveError("It is not your turn yet.")
        card = require_legal(given, self.now.hand, self.now.trick)
        return self._judging(solver, replace(self, now=self.now.play(card)), Cards([card]))

    def replying(self, solver: Solver) -> Slices["Run"]:
        """The next opponent's card."""
        card = yield from tempting_reply(solver, self.now, self.puzzle.goal)
        return replace(self, now=self.now.play(card))

    def replaying(self, solver: Solver, moves: Cards) -> Slices["Run"]:
        """Go through any discards and then everyone's cards, judging yours again."""
        run, played = self, moves
        if moves and run.stage == "discard":
            run, played = (
                (yield from run.discarding(solver, moves[:DISCARDS])),
                Cards(moves[DISCARDS:]),
            )
        for card in played:
            if run.awaits_reply:
                run = replace(run, now=run.now.play(card))
            else:
                run = yield from run.playing(solver, card)
        return run

    def finishing(self, solver: Solver) -> Slices["Run"]:
        """Play on to the end for you: a right move while there is one, or else the natural one."""
        run, puzzle = replace(self, claim=True, suit=None), self.puzzle
        if run.stage == "discard":
            run = yield from run.discarding(solver, puzzle.key or natural_discards(puzzle)[0])
        while run.stage == "play":
            if run.awaits_reply:
                run = yield from run.replying(solver)
            else:
                run = yield from run.playing(solver, (yield from run.best_card(solver)))
        return run

    def best_card(self, solver: Solver) -> Slices[Card]:
        right = yield from solver.winning_cards(self.now, self.puzzle.goal)
        thoughts = natural_cards(self.now, self.puzzle.goal)
        return next((card for card in thoughts if card in right), (*right, *thoughts)[0])

    def _judging(self, solver: Solver, after: "Run", move: Cards) -> Slices["Run"]:
        puzzle = self.puzzle
        if not self.is_right or (yield from solver.can(after.now, puzzle.goal)):
            return after
        if self.stage == "discard":
            return replace(after, slip=WrongMove(self, move, puzzle.key))
        better = yield from solver.winning_cards(self.now, puzzle.goal)
        return replace(after, slip=WrongMove(self, move, better))

    def _require(self, stage: Stage) -> None:
        if self.stage != stage:
            raise IllegalMoveError(_WAITING_FOR[self.stage])


@dataclass(frozen=True)
class Playback:
    """A finished run with every card face up, at `step` cards from the start."""

    run: Run
    step: int

    @classmethod
    def of(cls, run: Run, at: Run | None = None) -> "Playback":
        """Open at an earlier moment of the run: by default where it went wrong, or the start."""
        moment = at or (run.slip.before if run.slip else None)
        return cls(run, _cards_played(moment) if moment else 0)

    @cached_property
    def layout(self) -> Layout:
        """A real deal in which all of this play is legal."""
        return self.run.now.layout(since=self.run.opening)

    @cached_property
    def plays(self) -> tuple[tuple[int, Card], ...]:
        return self.run.now.public.plays_since(self.run.opening.public)

    @property
    def position(self) -> Position:
        position = self.layout.position
        for _, card in self.plays[: self.step]:
            position = position.play(card)
        return position

    def at(self, step: int) -> "Playback":
        return replace(self, step=whole_number(step, "The step", 0, len(self.plays)))


def _cards_played(run: Run) -> int:
    return len(run.now.public.plays_since(run.puzzle.start.public))
