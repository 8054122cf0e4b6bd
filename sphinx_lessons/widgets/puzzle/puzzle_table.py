"""The puzzle table: prove a guarantee against the solver, or find the play with the best odds."""

from collections.abc import Iterable
from typing import TypeAlias, TypedDict

from sphinx_lessons import cards
from sphinx_lessons.cards import CardsLike, SuitLike
from sphinx_lessons.course import attempts
from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.course.progress.odds_plan import stored_problem
from sphinx_lessons.course.progress.puzzle_plan import Form, nearest_level
from sphinx_lessons.course.sphinx.odds import FindBestPlay, SeatedExercise
from sphinx_lessons.course.sphinx.puzzles import standalone_exercise
from sphinx_lessons.errors import InputError
from sphinx_lessons.links import Link
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.notation.files import PathName
from sphinx_lessons.sphinx.puzzles.bank import fetching, is_stored, shelves, stored_ids
from sphinx_lessons.sphinx.puzzles.best_plays import BestPlay, Topic, best_play_ids, is_best_play_id
from sphinx_lessons.sphinx.puzzles.proved_puzzle import Puzzle
from sphinx_lessons.sphinx.puzzles.records import load_puzzles
from sphinx_lessons.sphinx.puzzles.themes import Theme, read_level, read_theme
from sphinx_lessons.sphinx.rules.pack import read_cards, read_trump
from sphinx_lessons.sphinx.rules.public_play import Voids
from sphinx_lessons.sphinx.rules.seats import SeatLike, read_seat
from sphinx_lessons.sphinx.solver.goals import Goal
from sphinx_lessons.widgets.coach.hand_entry import HandEntry, Pile
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.sharing import Offer, ShareScene
from sphinx_lessons.widgets.puzzle import shared_puzzle
from sphinx_lessons.widgets.puzzle.board import AnyPuzzle
from sphinx_lessons.widgets.puzzle.odds_actions import OddsActions
from sphinx_lessons.widgets.puzzle.odds_feed import OddsFeed, OddsFeedScene
from sphinx_lessons.widgets.puzzle.odds_play import OddsPlay, OddsPlayScene
from sphinx_lessons.widgets.puzzle.own_actions import OwnActions
from sphinx_lessons.widgets.puzzle.own_puzzles import OwnHand, OwnHandScene, OwnSetScene
from sphinx_lessons.widgets.puzzle.play import PuzzlePlay, PuzzlePlayScene
from sphinx_lessons.widgets.puzzle.proof_feed import PuzzleFeed, PuzzleFeedScene
from sphinx_lessons.widgets.puzzle.tabs import SHARED, TABS, PuzzleTabs

PuzzleLike: TypeAlias = str | Puzzle | BestPlay | AnyPuzzle


class PuzzleTableScene(TypedDict):
    tab: str
    hasTabs: bool
    board: PuzzlePlayScene | None
    trainer: PuzzleFeedScene | None
    odds: OddsPlayScene | None
    oddsTrainer: OddsFeedScene | None
    hand: OwnHandScene | None
    set: OwnSetScene | None
    share: ShareScene | None


class PuzzleTable(OwnActions, OddsActions):
    """With no arguments, the puzzle room: endless puzzles, your own hand, and your own set.

    `puzzles` is a lesson's set ("sphinx-4/endings"), or puzzles and their ids ("zero-2-1",
    "lead-3"). `theme` and `level` narrow the room's choice of proofs, and `topic` opens its
    problems on the odds. `file` is a set written in the notation.
    `hand` asks about your own twelve cards, or with `unseen` about an ending; "" starts empty.
    `goal` is then a number of tricks, or "any".
    """

    bundle = "puzzle-table"

    def __init__(
        self,
        puzzles: PuzzleLike | Iterable[PuzzleLike] | None = None,
        *,
        theme: Theme | str | None = None,
        level: int | None = None,
        topic: Topic | str | None = None,
        file: PathName | None = None,
        hand: CardsLike | None = None,
        unseen: CardsLike = "",
        voids: Voids = ("", ""),
        trump: SuitLike | None = None,
        leader: SeatLike = 0,
        goal: Goal | str | int = 0,
    ) -> None:
        narrowed = theme is not None or level is not None
        if narrowed + sum(each is not None for each in (puzzles, topic, file, hand)) > 1:
            raise InputError(
                "Give just one of: puzzles, a theme and level, a topic, a file, or a hand."
            )
        self._keeps_place = not narrowed and all(
            each is None for each in (puzzles, topic, file, hand)
        )
        given = puzzles if file is None else load_puzzles(file)
        self._has_tabs = given is None and hand is None
        if self._keeps_place:
            self._tabs = PuzzleTabs.resumed()
        else:
            tab = "train" if narrowed else "odds" if self._has_tabs else "hand" * (given is None)
            own_hand = OwnHand(_entry(hand or "", unseen, voids, trump, leader))
            own_hand.change("goal", goal)
            self._tabs = PuzzleTabs(tab, odds=OddsFeed.on(topic), own_hand=own_hand)
        super().__init__(None if given is None else _exercises(given))
        if narrowed:
            self.choose(theme, level)
        elif self._has_tabs:
            linked = self._keeps_place and shared_puzzle.PUZZLE_IN_HAND.get()
            self._enter_tab()
            if linked:
                self.open_link(Link(shared_puzzle.KIND, linked).fragment)
            self._show()
        elif hand:
            self.ask()

    @action
    def choose(self, theme: Theme | str | None = None, level: int | None = None) -> None:
        """Train on a theme or at a level. Whichever is left out follows your results."""
        chosen = read_theme(theme) if theme else None
        height = None if level is None else read_level(level)
        self._tabs.proofs.level = nearest_level(chosen, height) if chosen and height else height
        self._tabs.proofs.theme, self._tabs.proofs.left_open = chosen, None
        self._train()

    @action
    def choose_theme(self, theme: Theme | str | None) -> None:
        """Change the theme, and keep the level if the new theme has it."""
        level = self._tabs.proofs.level
        self.choose(theme, level if not theme or level in shelves(read_theme(theme)) else None)

    @action
    def choose_topic(self, topic: Topic | str | None = None) -> None:
        """Find the best play on one topic, on all, or in your own mistakes ("mine")."""
        self._tabs.odds = OddsFeed.on(topic)
        self._sit("odds", self._tabs.odds.moved_on())

    @action
    def open_tab(self, tab: str) -> None:
        """Go to "train", "odds", "hand" or "set"."""
        if tab not in TABS:
            raise InputError('The tabs are "train", "odds", "hand" and "set".')
        if tab != self._tabs.tab:
            self.cancel()
            if tab == "train" and tab not in self._tabs.quizzes:
                self._train()
            elif tab == "odds" and not self._tabs.quizzes.get(tab):
                self._sit(tab, self._tabs.odds.moved_on())
            else:
                self._sit(tab, self._tabs.quizzes.get(tab))

    def _enter_tab(self) -> None:
        if self._tabs.tab == "train":
            self._train()
        elif self._tabs.tab == "odds":
            self._sit("odds", self._tabs.odds.moved_on())
        else:
            self._reopen_own()

    def _move_on(self) -> None:
        if self._tabs.tab in ("train", "odds"):
            self._enter_tab()
        else:
            super()._move_on()

    def _train(self) -> None:
        name = self._tabs.proofs.next_id()
        self._work(self._training(name), "" if is_stored(name) else "Making a new puzzle")

    def _training(self, name: str) -> Slices[None]:
        self._sit("train", self._tabs.proofs.moved_on((yield from fetching(name))))

    def _foreseeing(self) -> Slices[None]:
        yield from super()._foreseeing()
        if self._has_tabs:  # read both banks, and the results, before their tab is opened
            for read in (stored_ids, best_play_ids, lambda: Form.of(attempts.history())):
                yield None
                read()

    @property
    def _shareable(self) -> Puzzle | BestPlay:
        return self.exercise.problem if isinstance(self.exercise, FindBestPlay) else self.puzzle

    def _offer(self, what: str) -> Offer:
        return shared_puzzle.puzzle_offer(self._shareable)

    def _follow(self, link: Link) -> None:
        if link.kind != shared_puzzle.KIND:
            return super()._follow(link)
        self._work(self._opening_shared(link.text), "Proving the puzzle")

    def _opening_shared(self, text: str) -> Slices[None]:
        puzzle = yield from shared_puzzle.opening_puzzle(text)
        self._sit(SHARED, Quiz([_exercise(puzzle)], resume=True))

    def _keep_place(self) -> None:
        super()._keep_place()
        if self._keeps_place:
            is_open = self._tabs.tab == SHARED and not self._open_quiz.is_settled
            text = shared_puzzle.question_text(self._shareable) if is_open else None
            shared_puzzle.PUZZLE_IN_HAND.keep(text)
            self._tabs.keep(self.quiz)

    def _follow_learner(self) -> None:
        last = self._tabs
        if self._keeps_place:
            self._tabs = PuzzleTabs.resumed()
        elif self._has_tabs:
            proofs = PuzzleFeed(last.proofs.theme, last.proofs.level)
            tab = "odds" if last.tab == "odds" else "train"
            self._tabs = PuzzleTabs(tab, proofs, OddsFeed(last.odds.topic))
        elif last.tab != "hand":  # whose answer is shown to anyone, and never recorded
            super()._follow_learner()
        if self._has_tabs:
            self.cancel()
            self._enter_tab()

    def _scene(self) -> PuzzleTableScene:
        tab, is_form, go = self._tabs.tab, self.quiz is None, self._on_table
        return {
            "tab": tab,
            "hasTabs": self._has_tabs,
            "board": go.scene() if isinstance(go, PuzzlePlay) else None,
            "odds": go.scene() if isinstance(go, OddsPlay) else None,
            "oddsTrainer": self._tabs.odds.scene() if tab == "odds" else None,
            "trainer": self._tabs.proofs.scene() if tab == "train" else None,
            "hand": self._tabs.own_hand.scene() if tab == "hand" and is_form else None,
            "set": self._tabs.own_set.scene() if tab == "set" and is_form else None,
            "share": self._share,
        }

    def _summary(self) -> str:
        if self._tabs.tab in ("train", "odds"):
            return "the puzzle room"
        if isinstance(go := self._on_table, OddsPlay):
            return f"you hold {go.exercise.view.hand}. {go.exercise.question}"
        if self.quiz is None:
            return f"your own {self._tabs.tab}, to be typed in"
        return f"you hold {self.run.now.hand}. {self.puzzle.question}"


def _exercises(given: PuzzleLike | Iterable[PuzzleLike]) -> str | list[AnyPuzzle]:
    if isinstance(given, str) and "/" in given:
        return given
    if isinstance(given, str) or not isinstance(given, Iterable):
        return [_exercise(given)]
    return [_exercise(each) for each in given]


def _exercise(given: PuzzleLike) -> AnyPuzzle:
    if isinstance(given, BestPlay):
        return stored_problem(given.id)
    if isinstance(given, str) and is_best_play_id(given):
        return stored_problem(given)
    return given if isinstance(given, SeatedExercise) else standalone_exercise(given)


def _entry(
    hand: CardsLike, unseen: CardsLike, voids: Voids, trump: SuitLike | None, leader: SeatLike
) -> HandEntry:
    if isinstance(voids, str) or len(voids) != 2:
        raise InputError('Give the voids of West and of East, as in ("", "SH").')
    others = read_cards(unseen)
    return HandEntry(
        mine=Pile.of(read_cards(hand)),
        others=Pile.of(others),
        trump=read_trump(trump),
        leader=read_seat(leader),
        voids=(cards.suits(voids[0]), cards.suits(voids[1])),
        is_ending=bool(others),
    )
