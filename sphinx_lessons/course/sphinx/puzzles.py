"""Puzzles as exercises: judging a run, and naming the mistake in it."""

from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

from sphinx_lessons.course.exercises.exercise import Exercise, Kind, Mistake, Verdict
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import listed
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx.explain.finding_words import ending_said, said
from sphinx_lessons.sphinx.explain.findings import fault_of, undoing
from sphinx_lessons.sphinx.notation.records import VERSION, Record, read_records
from sphinx_lessons.sphinx.puzzles import bank, solution
from sphinx_lessons.sphinx.puzzles.hints import opening_hints
from sphinx_lessons.sphinx.puzzles.problem import shape_of
from sphinx_lessons.sphinx.puzzles.proved_puzzle import Puzzle
from sphinx_lessons.sphinx.puzzles.records import KINDS, proving_all
from sphinx_lessons.sphinx.puzzles.run import Run, WrongMove
from sphinx_lessons.sphinx.puzzles.themes import Theme
from sphinx_lessons.sphinx.solving import Solver

STANDALONE = "puzzles"  # in place of a lesson, in the id of a puzzle that is in none

MISSED = Mistake("puzzle-missed-guarantee", "Said no where there was a guarantee")
OVERCLAIMED = Mistake("puzzle-false-guarantee", "Said yes where there was no guarantee")
WRONG_SUIT = Mistake("puzzle-wrong-suit", "Took a safe suit for an unsafe one")
WRONG_DISCARD = Mistake("puzzle-wrong-discard", "Discarded cards that left the bid in doubt")
EXTRA_TRICK = Mistake("puzzle-extra-trick", "Was forced to win a trick too many")
LOST_TRICK = Mistake("puzzle-lost-trick", "Let a needed trick get away")
LET_THEM_HOME = Mistake("puzzle-no-sabotage", "Let an opponent make a bid that could be wrecked")


@dataclass(frozen=True, kw_only=True)
class PuzzleExercise(Exercise[Run]):
    """An answer is a finished run. An id is fetched, and a record proved, only when needed."""

    source: Puzzle | Record | str
    kind: Kind = "puzzle"

    @cached_property
    def puzzle(self) -> Puzzle:
        if isinstance(self.source, Record):
            return finish(proving_all([self.source]))[0]
        return self.source if isinstance(self.source, Puzzle) else bank.puzzle(self.source)

    @property
    def prompt(self) -> str:
        return f"{self.puzzle.note}\n{self.puzzle.question}".strip()

    @property
    def hints(self) -> tuple[str, ...]:
        return opening_hints(self.puzzle)

    @property
    def answer(self) -> Run:
        run = Run.of(self.puzzle).claimed(self.puzzle.guaranteed)
        if run.stage == "suit":
            return run.blamed(self.puzzle.unsafe_suits[0])
        return finish(run.finishing(Solver())) if run.claim else run

    @property
    def solution(self) -> str:
        return self.puzzle.solution

    def check(self, answer: Run) -> Verdict:
        puzzle = self.puzzle
        if not isinstance(answer, Run) or answer.puzzle != puzzle or answer.stage != "over":
            raise InputError("Play the puzzle to its end first.")
        if answer.is_right:
            return Verdict(True, _praise(answer) if puzzle.guaranteed else puzzle.reason)
        if answer.slip:
            return _on_slip(answer, answer.slip)
        if answer.suit:
            return WRONG_SUIT.verdict(solution.suit_reason(puzzle, answer.suit))
        if puzzle.guaranteed:
            return MISSED.verdict("It can be guaranteed. Can you find the way?")
        return OVERCLAIMED.verdict(
            f"{ending_said(undoing(answer.now, puzzle.goal))} No other line is sure either."
        )


def puzzle_exercises(lesson: str, *puzzles: Puzzle | str) -> tuple[PuzzleExercise, ...]:
    """A lesson's run of puzzles, each given by its id or as a `Puzzle`."""
    return tuple(
        PuzzleExercise(id=f"{lesson}/{each.id if isinstance(each, Puzzle) else each}", source=each)
        for each in puzzles
    )


def written_exercises(lesson: str, text: str, kind: Kind = "puzzle") -> tuple[PuzzleExercise, ...]:
    """A lesson's own positions, as records in the notation."""
    return tuple(
        PuzzleExercise(id=f"{lesson}/{record.name}", source=record, kind=kind)
        for record in read_records(f"sphinx {VERSION}\n{text}", KINDS)
    )


def standalone_exercise(given: PuzzleExercise | Puzzle | str) -> PuzzleExercise:
    """A puzzle that belongs to no lesson."""
    if isinstance(given, PuzzleExercise):
        return given
    if not isinstance(given, Puzzle):
        theme, level, seed = bank.parts_of(given)
        return puzzle_exercises(STANDALONE, f"{theme.value}-{level}-{seed}")[0]
    if given.is_mined:
        return puzzle_exercises(STANDALONE, given)[0]
    # Two teachers may both have a "puzzle 1", and solving one must not tick the other.
    mark = crc32(repr(shape_of(given)).encode())
    return PuzzleExercise(id=f"{STANDALONE}/own/{given.id[:60]}/{mark:08x}", source=given)


def _praise(run: Run) -> str:
    puzzle = run.puzzle
    against = "Nothing that they could play" if puzzle.start.is_open else "No lie of the cards"
    tip = puzzle.moral or solution.avoided(puzzle, puzzle.key, puzzle.trap)
    if Theme.ZERO in puzzle.themes and puzzle.is_pure_ducking and puzzle.is_mined:
        tip = "Every suit was safe, and you kept it so."
    return f"{against} would have beaten your line. {tip}".strip()


def _on_slip(run: Run, slip: WrongMove) -> Verdict:
    puzzle, before = run.puzzle, slip.before
    ending = ending_said(undoing(run.now, puzzle.goal))
    if before.stage == "discard":
        fault = solution.discard_fault(puzzle, slip.move, slip.better)
        parts = f"It went wrong at the discard, **{listed(slip.move)}**.", fault, ending
        return WRONG_DISCARD.verdict(" ".join(filter(None, parts)))
    fault = said(fault_of(before.now, slip.move[0], puzzle.goal, slip.better))
    opening = f"It went wrong with **{slip.move}**, at trick {len(before.now.history) + 1}."
    if puzzle.goal.victim:
        mistake = LET_THEM_HOME
    else:
        mistake = EXTRA_TRICK if run.now.needed(puzzle.goal) < 0 else LOST_TRICK
    return mistake.verdict(" ".join(filter(None, (opening, fault, ending))))
