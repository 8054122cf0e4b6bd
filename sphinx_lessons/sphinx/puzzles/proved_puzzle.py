"""A puzzle: a problem with its proved answer."""

from dataclasses import dataclass, field
from html import escape

from sphinx_lessons.cards import Cards
from sphinx_lessons.slices import Slices, watched
from sphinx_lessons.sphinx.explain.moral_words import moral_said
from sphinx_lessons.sphinx.explain.techniques import Technique
from sphinx_lessons.sphinx.puzzles import solution
from sphinx_lessons.sphinx.puzzles.difficulty import Survey, checked_level, survey
from sphinx_lessons.sphinx.puzzles.direct_line import direct_line
from sphinx_lessons.sphinx.puzzles.idea import idea_of
from sphinx_lessons.sphinx.puzzles.problem import Problem
from sphinx_lessons.sphinx.puzzles.themes import Theme
from sphinx_lessons.sphinx.solver.goals import Aim, Goal
from sphinx_lessons.sphinx.solver.situation import Situation
from sphinx_lessons.sphinx.solving import Solver


@dataclass(frozen=True, kw_only=True, repr=False)
class Puzzle(Problem):
    """
    >>> ending = Situation.open(["AS 6H", "KS 7H", "QS 8H"], leader=0)
    >>> Puzzle.proved("one-of-two", ending, "exactly 1").guaranteed
    True
    """

    id: str
    guaranteed: bool
    key: Cards  # the winning first cards, or one sure discard; none if an opponent starts
    trap: Cards  # any discards, then the play as far as a natural move that fails
    difficulty: int
    level: int
    themes: tuple[Theme, ...]  # the main one first
    line: Cards = field(default_factory=Cards)  # any discards, then one whole play of it
    technique: Technique | None = None
    near_miss: Cards = field(default_factory=Cards)  # your card, and one that would make it a yes
    is_mined: bool = field(default=False, compare=False)  # so its id alone will fetch it again
    note: str = ""  # shown before the question
    moral: str = ""  # shown with the answer: its idea, unless its author gave another

    @classmethod
    def proved(
        cls, id: str, start: Situation, goal: Goal | str | int, *, note: str = "", moral: str = ""
    ) -> "Puzzle":
        """Prove and measure a position of your own."""
        solver = Solver()
        problem = Problem(start, Goal.parse(goal))
        return watched(cls.proving(solver, id, problem, note=note, moral=moral))

    @classmethod
    def proving(
        cls, solver: Solver, id: str, problem: Problem, *, note: str = "", moral: str = ""
    ) -> Slices["Puzzle"]:
        """`proved`, in slices."""
        found = yield from survey(solver, problem)
        return (yield from cls.explaining(id, problem, found, note=note, moral=moral))

    @classmethod
    def explaining(
        cls, id: str, problem: Problem, found: Survey, *, note: str = "", moral: str = ""
    ) -> Slices["Puzzle"]:
        line = yield from direct_line(Solver(), problem, found)
        idea = yield from idea_of(problem, line, found.trap)
        return cls(
            problem.start,
            problem.goal,
            id=id,
            guaranteed=found.guaranteed,
            key=found.key,
            trap=found.trap,
            difficulty=found.difficulty,
            level=checked_level(problem, found),
            themes=themes_of(problem, found),
            note=note,
            line=line,
            technique=idea.technique if idea else None,
            moral=moral or moral_said(idea),
        )

    @property
    def solution(self) -> str:
        """The answer in words, with its idea and the whole line."""
        line = solution.line_told(self, self.line, self.guaranteed) if self.line else ""
        return f"{self.reason}\n{line}".strip()

    @property
    def reason(self) -> str:
        """The solution without its line, for where the play itself is on show."""
        if self.guaranteed:
            return solution.why_yes(self, self.key, self.trap, self.line, self.moral)
        return solution.why_not(self, self.near_miss, self.moral)

    def __repr__(self) -> str:
        return f"<Puzzle {self.id}: you hold {self.hand}. {self.question.replace('**', '')}>"

    def _repr_html_(self) -> str:
        from sphinx_lessons.drawing.puzzles import puzzle_picture

        question = escape(self.question.replace("**", ""))
        return f"<p>{question}</p>{puzzle_picture(self).html}"


def themes_of(problem: Problem, found: Survey) -> tuple[Theme, ...]:
    """Every theme that fits, the most particular first."""
    start, goal, more = problem.start, problem.goal, problem.needed
    if goal.aim is Aim.STOP:
        return (Theme.SABOTAGE,)
    on_lead = start.is_my_turn and not start.trick.cards and not problem.has_discard
    rivals = start.rivals.of(start.trump)
    top_trumps = [own for own in start.hand.of(start.trump) if rivals and own > max(rivals)]
    draws = bool(found.key) and not found.key.without(top_trumps) and len(found.trap) == 1
    fits = {
        Theme.DISCARD: problem.has_discard and (goal.tricks > 0 or len(found.trap) == 3),
        Theme.DRAW_TRUMPS: on_lead and draws and found.trap[0].suit is not start.trump,
        Theme.ZERO: not goal.tricks,
        Theme.LOSE_THE_LEAD: on_lead and not more,
        Theme.ALL_THE_REST: more == problem.tricks_left,
    }
    fits[Theme.EXACTLY] = goal.tricks > 0 and not (
        fits[Theme.LOSE_THE_LEAD] or fits[Theme.ALL_THE_REST]
    )
    return tuple(theme for theme, does in fits.items() if does)
