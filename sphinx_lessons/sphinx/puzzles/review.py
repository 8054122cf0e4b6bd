"""A finished run with every card face up, to step through."""

from dataclasses import dataclass, replace
from functools import cached_property

from sphinx_lessons.cards import Card
from sphinx_lessons.errors import whole_number
from sphinx_lessons.sphinx.puzzles.run import Run
from sphinx_lessons.sphinx.rules.position import Position
from sphinx_lessons.sphinx.solver.situation import Layout


@dataclass(frozen=True)
class Review:
    """`step` is the number of cards played so far."""

    run: Run
    step: int

    @classmethod
    def of(cls, run: Run, at: Run | None = None) -> "Review":
        """Open at an earlier moment of the run: by default where it went wrong, or the start."""
        moment = at or (run.slip.before if run.slip else None)
        return cls(run, _cards_played(moment) if moment else 0)

    @cached_property
    def layout(self) -> Layout:
        """A real deal in which all of this play is legal."""
        return self.run.now.layout(since=self.run.opening)

    @cached_property
    def plays(self) -> tuple[tuple[int, Card], ...]:
        return self.run.now.plays_since(self.run.opening)

    @property
    def position(self) -> Position:
        position = self.layout.position
        for _, card in self.plays[: self.step]:
            position = position.play(card)
        return position

    def at(self, step: int) -> "Review":
        return replace(self, step=whole_number(step, "The step", 0, len(self.plays)))


def _cards_played(run: Run) -> int:
    return len(run.now.plays_since(run.puzzle.start))
