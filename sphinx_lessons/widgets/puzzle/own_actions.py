"""What can be done with a hand or a set of your own: type it, have it proved, and change it."""

from contextlib import suppress
from typing import Any

from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.course.sphinx.puzzles import standalone_exercise
from sphinx_lessons.errors import InputError
from sphinx_lessons.links import is_link
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.notation.records import MAX_CHARACTERS, NotationError
from sphinx_lessons.sphinx.solving import Solver
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.puzzle.play import PuzzlePlay
from sphinx_lessons.widgets.puzzle.proof_actions import ProofActions
from sphinx_lessons.widgets.puzzle.tabs import OWN_TABS, PuzzleTabs

_PROVING_HAND, _PROVING_SET = "Trying every line", "Proving each puzzle"


class OwnActions(ProofActions):
    _tabs: PuzzleTabs

    @action
    def edit(self) -> None:
        """Go back from your own hand or set to the form that it came from."""
        if self._tabs.tab not in OWN_TABS:
            raise InputError("Only your own hand or set can be changed.")
        self.cancel()
        self._sit(self._tabs.tab, None)

    @action
    def enter(self, what: str, value: object) -> None:
        """Make one change to your own hand: see `HandEntry.changed`, or give a "goal"."""
        self._tabs.own_hand.change(what, value)

    @action
    def ask(self) -> None:
        """Prove whether your own hand can guarantee its goal, and lay it out to be played."""
        self._work(self._answering(), _PROVING_HAND)

    @action
    def type_set(self, text: str) -> None:
        """Keep a set's text as it stands, unproved."""
        self._tabs.own_set.retype(text)

    @action
    def open_set(self, text: str) -> None:
        """Prove a set written in the notation, and start on it."""
        if is_link(text):
            return self.open_link(text)
        self._tabs.own_set.retype(text)
        return self._work(self._opening_set(), _PROVING_SET)

    @action
    def open_file(self, size: int, content: bytes) -> None:
        """`open_set`, for a file picked in the browser, which sends none that is too large."""
        if size > MAX_CHARACTERS:
            raise NotationError(f"That file is too large: the limit is {MAX_CHARACTERS:,} bytes.")
        try:
            text = content.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            raise NotationError("That file is not UTF-8 text. Save it again as UTF-8.") from error
        self.open_set(text)

    @action
    def download_set(self, text: str) -> None:
        """Hand the browser a set's text as a file, proved or not."""
        self._send_file("puzzles.txt", text.encode())

    def _sit(self, tab: str, quiz: Quiz[Any] | None) -> None:
        self._tabs.tab, self._tabs.quizzes[tab] = tab, quiz if tab != "hand" else None
        self._take_quiz(quiz)

    def _reopen_own(self) -> None:
        """Back to the form that was open, or to the puzzle that had come of it."""
        tabs = self._tabs
        self._sit(tabs.tab, None)
        if tabs.own_number:
            is_hand = tabs.tab == "hand"
            job = self._answering() if is_hand else self._opening_set(tabs.own_number)
            with suppress(InputError):
                self._work(job, _PROVING_HAND if is_hand else _PROVING_SET, background=True)

    def _opening_set(self, number: int = 0) -> Slices[None]:
        quiz = yield from self._tabs.own_set.proving()
        if 0 < number <= len(quiz.exercises):
            quiz.go_to(number)
        self._sit("set", quiz)

    def _answering(self) -> Slices[None]:
        solver = Solver()
        puzzle = yield from self._tabs.own_hand.proving(solver)
        quiz = Quiz([standalone_exercise(puzzle)])
        quiz.give_away()
        self._sit("hand", quiz)
        self._current = PuzzlePlay(quiz, solver)
        yield from self._play.weighing_odds()
        self.play_again()
