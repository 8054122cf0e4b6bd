"""What can be done with a proved puzzle: claim, back up a no, and go over the play."""

from sphinx_lessons.cards import SuitLike
from sphinx_lessons.errors import InputError
from sphinx_lessons.sphinx.puzzles.proved_puzzle import Puzzle
from sphinx_lessons.sphinx.puzzles.run import Run
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.traits import trait
from sphinx_lessons.widgets.puzzle.board import PuzzleBoard
from sphinx_lessons.widgets.puzzle.play import PuzzlePlay


class ProofActions(PuzzleBoard):
    @trait()
    def puzzle(self) -> Puzzle:
        """The proved puzzle that is on the table."""
        return self._play.puzzle

    @trait()
    def run(self) -> Run:
        """The present go at the puzzle."""
        return self._play.run

    @action
    def claim(self, possible: bool) -> None:
        """Say whether the goal can be guaranteed. A yes must then be played out."""
        if not isinstance(possible, bool):
            raise InputError("Answer True or False.")
        self._work(self._play.move_to(self.run.claimed(possible)))

    @action
    def blame(self, suit: SuitLike) -> None:
        """Back up a no, by naming the suit that is not safe."""
        self._work(self._play.move_to(self.run.blamed(suit)))

    @action
    def retry(self) -> None:
        """Go back to just before the move that went wrong."""
        self._work(self._play.retry())

    @action
    def restart(self) -> None:
        """Go back to the question."""
        self._work(self._play.move_to(Run.of(self.puzzle)))

    @action
    def play_again(self) -> None:
        """Play from the start, whether or not it can be done."""
        self._work(self._play.move_to(Run.of(self.puzzle).claimed(True)))

    @action
    def show_step(self, step: int) -> None:
        """In a review, show the table after so many cards."""
        self._play.show_step(step)

    @property
    def _play(self) -> PuzzlePlay:
        if not isinstance(self._go, PuzzlePlay):
            raise InputError(
                "This one rests on the odds, so there is nothing to prove or play out."
            )
        return self._go
