"""The puzzle that is on the table, and the actions that every kind of puzzle takes."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any, TypeAlias

from sphinx_lessons.cards import CardLike, CardsLike
from sphinx_lessons.course import progress
from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.course.progress.bookmarks import Shelf
from sphinx_lessons.course.sphinx.odds import SeatedExercise
from sphinx_lessons.course.sphinx.puzzles import PuzzleExercise
from sphinx_lessons.errors import InputError
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.exercise_widget import ExerciseWidget
from sphinx_lessons.widgets.core.sharing import SharingWidget
from sphinx_lessons.widgets.puzzle.odds_play import OddsPlay
from sphinx_lessons.widgets.puzzle.play import PuzzlePlay

AnyPuzzle: TypeAlias = PuzzleExercise | SeatedExercise[Any]

_GOES = Shelf("puzzle-go", dict, most=50)  # unfinished ones, by exercise


class PuzzleBoard(ExerciseWidget[AnyPuzzle], SharingWidget):
    def __init__(self, exercises: str | Iterable[AnyPuzzle] | None) -> None:
        super().__init__(exercises, PuzzleExercise, SeatedExercise)

    @action
    def pick(self, card: CardLike) -> None:
        """Raise or lower one of the cards to be discarded."""
        self._go.pick(card)

    @action
    def discard(self, three: CardsLike | None = None) -> None:
        """Lay down three cards: by default those that are picked."""
        self._work(self._go.discard(three))

    @action
    def play(self, card: CardLike) -> None:
        self._work(self._go.play(card))

    @action
    def hint(self) -> str:
        """The next hint on what has to be decided now."""
        return self._go.hint()

    @action
    def solution(self) -> str:
        """Show the solution. Before any try, that counts as a miss."""
        self._go.own_up()
        self._open_quiz.give_up()
        return super().solution()

    @action
    def next_exercise(self) -> None:
        self._go.own_up()
        _GOES.bookmark(self._open_quiz.exercise.id).drop()
        self._move_on()

    def _move_on(self) -> None:
        super().next_exercise()

    @property
    def _go(self) -> PuzzlePlay | OddsPlay:
        if self.quiz is None:
            raise InputError("There is no puzzle on the table yet.")
        return self._current

    @property
    def _on_table(self) -> PuzzlePlay | OddsPlay | None:
        return self._current if self.quiz else None

    def _take_quiz(self, quiz: Quiz[Any] | None) -> None:
        self.quiz = quiz
        if quiz:
            quiz.forget_verdict()
            self._begin(quiz.exercise)

    def _begin(self, exercise: AnyPuzzle) -> None:
        quiz: Quiz[Any] = self._open_quiz
        is_proof = isinstance(exercise, PuzzleExercise)
        self._current: PuzzlePlay | OddsPlay = PuzzlePlay(quiz) if is_proof else OddsPlay(quiz)
        place = _GOES.get(exercise.id)
        if place and not quiz.is_settled and place.get("tries") == quiz.standing.tries:
            with suppress(*progress.UNREADABLE):
                self._current.resume(place)
        if self._clicked and isinstance(self._current, OddsPlay):
            self._work(self._current.consulting())

    def _show_answer(self, exercise: AnyPuzzle) -> None:
        self._work(self._go.demonstrating())

    def _moment(self) -> object:
        go = self._on_table
        turn = isinstance(go, PuzzlePlay) and (go.run.now, go.run.claim is False)
        return id(self.quiz), super()._moment(), turn

    def _keep_place(self) -> None:
        """A go that a program drives is not kept, so that the program can be run again."""
        if self.quiz:
            bookmark = _GOES.bookmark(self.quiz.exercise.id)
            if self._clicked and not self.quiz.is_settled and (place := self._current.place):
                bookmark.keep({**place, "tries": self.quiz.standing.tries})
            elif self._clicked or self.quiz.is_settled:
                bookmark.drop()
