"""The user's own hand, and their own set: what is typed, and the puzzles that it makes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypedDict

from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.course.sphinx.puzzles import PuzzleExercise, standalone_exercise
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import listed
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.notation.records import MAX_CHARACTERS, NotationError, read_records
from sphinx_lessons.sphinx.puzzles.problem import Problem
from sphinx_lessons.sphinx.puzzles.proved_puzzle import Puzzle
from sphinx_lessons.sphinx.puzzles.records import KINDS, proving_all
from sphinx_lessons.sphinx.rules.bidding import bid_of
from sphinx_lessons.sphinx.rules.pack import TRICKS
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.solver.goals import Goal
from sphinx_lessons.sphinx.solver.situation import Situation
from sphinx_lessons.sphinx.solving import Solver
from sphinx_lessons.widgets.coach.hand_entry import HandEntry, HandEntryScene
from sphinx_lessons.widgets.puzzle.scene import OWN_HAND

EXAMPLE_SET = """\
sphinx 1

puzzle Keep the six
goal: exactly 0
trumps: none
leader: South
south: 6C 9C 10S
west: 8D QD AS
east: 7C AC JS

puzzle A full hand
goal: exactly 0
trumps: hearts
leader: West
south: 6D 8D QD KD AD 6S 8S 10S QS 6C 7C 10C
"""


class OwnHandScene(TypedDict):
    entry: HandEntryScene
    goal: int | str


class OwnSetScene(TypedDict):
    text: str
    badLine: int | None
    maxBytes: int


@dataclass
class OwnHand:
    """A hand to be asked about. With no goal, the question is whether any bid is sure."""

    entry: HandEntry = field(default_factory=HandEntry)
    goal: Goal | None = field(default_factory=lambda: Goal.exactly(0))

    @classmethod
    def resumed(cls, place: Mapping[str, Any]) -> "OwnHand":
        hand = cls(HandEntry.read(place["entry"]))
        hand.change("goal", place["goal"])
        return hand

    @property
    def bookmarked(self) -> dict[str, Any]:
        """As JSON, for `resumed`."""
        return {"entry": self.entry.written(), "goal": self.goal and str(self.goal)}

    def proving(self, solver: Solver) -> Slices[Puzzle]:
        entry, goal, note = self.entry, self.goal, ""
        if entry.is_ending:
            if not 0 < len(entry.hand) <= TRICKS:
                raise InputError(f"An ending has one to nine cards, not {len(entry.hand)}.")
            start = Situation.blind(
                entry.hand, entry.unseen, trump=entry.trump, leader=entry.leader, voids=entry.voids
            )
        else:
            start = Situation.dealt(entry.hand, trump=entry.trump, leader=entry.leader)
        if goal is None:
            goal, note = yield from self._surest_goal(solver, start)
        return (yield from Puzzle.proving(solver, OWN_HAND, Problem(start, goal), note=note))

    def _surest_goal(self, solver: Solver, start: Situation) -> Slices[tuple[Goal, str]]:
        from sphinx_lessons.sphinx.coach import advising  # on use: it brings numpy

        trump, leader = start.trump, start.leader
        if self.entry.is_ending:
            sure = yield from solver.counts(start)
            if not sure:
                raise InputError("No number of tricks is sure here. Pick one to see its odds.")
        else:
            threes = yield from solver.sure_discards(start.hand, trump=trump, leader=leader)
            sure = set(map(bid_of, threes))
        if sure:
            return Goal.exactly(
                max(sure)
            ), f"This hand can be sure of {listed(sorted(sure), 'or')}."
        advice = yield from advising(View.of_hand(start.hand, trump=trump, leader=leader))
        bid = advice.best.bid
        return Goal.exactly(bid), f"No bid is sure with this hand. The coach would bid {bid}."

    def change(self, what: str, value: object) -> None:
        if what == "goal":
            self.goal = None if value in (None, "any") else Goal.parse(str(value))
        else:
            self.entry = self.entry.changed(what, value)

    def scene(self) -> OwnHandScene:
        return {"entry": self.entry.scene(), "goal": self.goal.tricks if self.goal else "any"}


@dataclass
class OwnSet:
    """Puzzles in the notation. The text is kept, right or wrong, so that it can be mended."""

    text: str = EXAMPLE_SET
    bad_line: int | None = None

    def retype(self, text: str) -> None:
        if len(text) > MAX_CHARACTERS:
            raise NotationError(f"That is too long: the limit is {MAX_CHARACTERS:,} characters.")
        self.text, self.bad_line = text, None

    def proving(self) -> Slices[Quiz[PuzzleExercise]]:
        try:
            puzzles = yield from proving_all(read_records(self.text, KINDS))
        except NotationError as error:
            self.bad_line = error.line
            raise
        return Quiz([standalone_exercise(each) for each in puzzles], resume=True)

    def scene(self) -> OwnSetScene:
        return {"text": self.text, "badLine": self.bad_line, "maxBytes": MAX_CHARACTERS}
