"""The puzzle table: prove a guarantee against the solver, or find the play with the best odds."""

from collections.abc import Iterable
from typing import Any, TypeAlias, TypedDict

from sphinx_lessons import cards
from sphinx_lessons.cards import CardLike, CardsLike, SuitLike
from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.course.progress.bookmarks import Shelf
from sphinx_lessons.course.progress.odds_plan import stored_problem
from sphinx_lessons.course.progress.puzzle_plan import nearest_level
from sphinx_lessons.course.sphinx.odds import FindBestPlay, SeatedExercise
from sphinx_lessons.course.sphinx.puzzles import PuzzleExercise, room_exercise
from sphinx_lessons.errors import InputError
from sphinx_lessons.links import Link, is_link
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.explain.solver import Solver
from sphinx_lessons.sphinx.notation.files import PathName
from sphinx_lessons.sphinx.notation.records import MAX_CHARACTERS, NotationError
from sphinx_lessons.sphinx.puzzles.bank import fetching, is_stored, shelves
from sphinx_lessons.sphinx.puzzles.best_plays import BestPlay, Topic, is_best_play_id
from sphinx_lessons.sphinx.puzzles.proved_puzzle import Puzzle
from sphinx_lessons.sphinx.puzzles.records import load_puzzles
from sphinx_lessons.sphinx.puzzles.run import Run
from sphinx_lessons.sphinx.puzzles.themes import Theme, read_level, read_theme
from sphinx_lessons.sphinx.rules.pack import read_cards, read_trump
from sphinx_lessons.sphinx.rules.public_play import Voids
from sphinx_lessons.sphinx.rules.seats import SeatLike, read_seat
from sphinx_lessons.sphinx.solver.goals import Goal
from sphinx_lessons.widgets.coach.hand_entry import HandEntry, Pile
from sphinx_lessons.widgets.coach.note_actions import NoteActions
from sphinx_lessons.widgets.coach.note_scene import CoachNote
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.exercise_widget import ExerciseWidget
from sphinx_lessons.widgets.core.sharing import Offer, ShareScene, SharingWidget
from sphinx_lessons.widgets.puzzle import shared_puzzle
from sphinx_lessons.widgets.puzzle.odds_feed import OddsFeed, OddsFeedScene
from sphinx_lessons.widgets.puzzle.odds_play import OddsPlay, OddsPlayScene
from sphinx_lessons.widgets.puzzle.play import PuzzlePlay, PuzzlePlayScene
from sphinx_lessons.widgets.puzzle.sources import (
    OwnHand,
    OwnHandScene,
    OwnSet,
    OwnSetScene,
    PuzzleFeed,
    PuzzleFeedScene,
)

AnyPuzzle: TypeAlias = PuzzleExercise | SeatedExercise[Any]
PuzzleLike: TypeAlias = str | Puzzle | BestPlay | AnyPuzzle

_OWN_TABS = ("hand", "set")
_TABS = ("train", "odds", *_OWN_TABS)
_SHARED = "shared"  # in place of a tab, for a puzzle that came by a link
_ROOM, _ROOM_KEY = Shelf("puzzle-room", PuzzleFeed.resumed), "trainer"
_ODDS_ROOM = Shelf("odds-room", OddsFeed.resumed)  # kept only while that tab is the open one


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


class PuzzleTable(ExerciseWidget[AnyPuzzle], NoteActions, SharingWidget):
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
        self._is_room = not narrowed and all(each is None for each in (puzzles, topic, file, hand))
        self._feed, self._own_set = self._kept_feed() or PuzzleFeed(), OwnSet()
        self._own_hand = OwnHand(_entry(hand or "", unseen, voids, trump, leader))
        self._own_hand.change("goal", goal)
        self._kept: dict[str, Quiz[Any] | None] = {}
        kept_odds = self._kept_odds_feed()
        self._odds_feed = kept_odds or OddsFeed.on(topic)
        given = puzzles if file is None else load_puzzles(file)
        self._tab = "hand" if hand is not None else "train" if given is None else ""
        self._has_tabs = self._tab == "train"
        super().__init__(
            None if given is None else _exercises(given), PuzzleExercise, SeatedExercise
        )
        if kept_odds or topic is not None:
            self.open_tab("odds")
        elif self._tab == "train":
            linked = self._is_room and shared_puzzle.PUZZLE_IN_HAND.get()
            self.choose(theme or self._feed.theme, level if narrowed else self._feed.level)
            if linked:
                self.open_link(Link(shared_puzzle.KIND, linked).fragment)
        elif hand:
            self.ask()

    @property
    def puzzle(self) -> Puzzle:
        return self._play.puzzle

    @property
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
    def read(self, bid: int) -> None:
        """Say what an opponent has bid, where that is the question."""
        if not isinstance(self._go, OddsPlay):
            raise InputError("No reading of a bid is being asked for.")
        self._go.read(bid)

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

    @action
    def hint(self) -> str:
        """The next hint on what has to be decided now."""
        return self._go.hint()

    @action
    def solution(self) -> str:
        """Giving up before any try is a miss."""
        self._go.own_up()
        self._open_quiz.give_up()
        return super().solution()

    @action
    def choose(self, theme: Theme | str | None = None, level: int | None = None) -> None:
        """Train on a theme or at a level. Whichever is left out follows your results."""
        chosen = read_theme(theme) if theme else None
        height = None if level is None else read_level(level)
        self._feed.level = nearest_level(chosen, height) if chosen and height else height
        self._feed.theme = chosen
        self._train()

    @action
    def choose_theme(self, theme: Theme | str | None) -> None:
        """Change the theme, and keep the level if the new theme has it."""
        level = self._feed.level
        self.choose(theme, level if not theme or level in shelves(read_theme(theme)) else None)

    @action
    def choose_topic(self, topic: Topic | str | None = None) -> None:
        """Find the best play on one topic, on all, or in your own mistakes ("mine")."""
        self._odds_feed = OddsFeed.on(topic)
        self._sit("odds", self._odds_feed.moved_on())

    @action
    def next_exercise(self) -> None:
        self._go.own_up()
        if self._tab == "train":
            self._train()
        elif self._tab == "odds":
            self._sit("odds", self._odds_feed.moved_on())
        else:
            super().next_exercise()

    @action
    def open_tab(self, tab: str) -> None:
        """Go to "train", "odds", "hand" or "set"."""
        if tab not in _TABS:
            raise InputError('The tabs are "train", "odds", "hand" and "set".')
        if tab != self._tab:
            self.cancel()
            if tab == "train" and tab not in self._kept:
                self._train()
            elif tab == "odds" and not self._kept.get(tab):
                self._sit(tab, self._odds_feed.moved_on())
            else:
                self._sit(tab, self._kept.get(tab))

    @action
    def edit(self) -> None:
        """Go back from your own hand or set to the form that it came from."""
        if self._tab not in _OWN_TABS:
            raise InputError("Only your own hand or set can be changed.")
        self.cancel()
        self._sit(self._tab, None)

    @action
    def enter(self, what: str, value: object) -> None:
        """Make one change to your own hand: see `HandEntry.changed`, or give a "goal"."""
        self._own_hand.change(what, value)

    @action
    def ask(self) -> None:
        """Prove whether your own hand can guarantee its goal, and lay it out to be played."""
        self._work(self._answering(), "Trying every line")

    @action
    def open_set(self, text: str) -> None:
        """Prove a set written in the notation, and start on it."""
        if len(text) > MAX_CHARACTERS:
            raise NotationError(f"That is too long: the limit is {MAX_CHARACTERS:,} characters.")
        if is_link(text):
            return self.open_link(text)
        self._own_set.text = text
        self._work(self._opening_set(), "Proving each puzzle")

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

    def _open_note(self) -> CoachNote:
        if not isinstance(self._go, OddsPlay):
            raise InputError("A proof is played out by its solution.")
        return self._go.note

    @property
    def _go(self) -> PuzzlePlay | OddsPlay:
        if self.quiz is None:
            raise InputError("There is no puzzle on the table yet.")
        return self._current

    @property
    def _play(self) -> PuzzlePlay:
        if not isinstance(self._go, PuzzlePlay):
            raise InputError(
                "This one rests on the odds, so there is nothing to prove or play out."
            )
        return self._go

    @property
    def _on_table(self) -> PuzzlePlay | OddsPlay | None:
        return self._current if self.quiz else None

    def _begin(self, exercise: AnyPuzzle) -> None:
        quiz: Quiz[Any] = self._open_quiz
        is_proof = isinstance(exercise, PuzzleExercise)
        self._current: PuzzlePlay | OddsPlay = PuzzlePlay(quiz) if is_proof else OddsPlay(quiz)
        if self._clicked and isinstance(self._current, OddsPlay):
            self._work(self._current.consulting())

    def _show_answer(self, exercise: AnyPuzzle) -> None:
        self._work(self._go.demonstrating())

    def _moment(self) -> object:
        go = self._on_table
        turn = isinstance(go, PuzzlePlay) and (go.run.now, go.run.claim is False)
        return id(self.quiz), super()._moment(), turn

    def _kept_feed(self) -> PuzzleFeed | None:
        return _ROOM.get(_ROOM_KEY) if self._is_room else None

    def _kept_odds_feed(self) -> OddsFeed | None:
        return _ODDS_ROOM.get(_ROOM_KEY) if self._is_room else None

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
        self._sit(_SHARED, Quiz([_exercise(puzzle)], resume=True))

    def _keep_place(self) -> None:
        if self._is_room:
            is_open = self._tab == _SHARED and not self._open_quiz.is_settled
            text = shared_puzzle.question_text(self._shareable) if is_open else None
            shared_puzzle.PUZZLE_IN_HAND.keep(text)
        if self._is_room and self._tab == "odds":
            _ODDS_ROOM.bookmark(_ROOM_KEY).keep({"topic": self._odds_feed.topic_name})
        elif self._is_room:
            _ODDS_ROOM.bookmark(_ROOM_KEY).drop()
        # Merely opening the room leaves nothing in a learner's progress.
        if self._is_room and (not self._feed.is_as_new or self._kept_feed()):
            _ROOM.bookmark(_ROOM_KEY).keep(self._feed.bookmarked)

    def _follow_learner(self) -> None:
        if self._has_tabs:
            last = self._feed
            fresh = PuzzleFeed() if self._is_room else PuzzleFeed(last.theme, last.level)
            self._feed, self._kept = self._kept_feed() or fresh, {}
            stays = self._tab == "odds" and not self._is_room
            if odds := self._odds_feed if stays else self._kept_odds_feed():
                self.choose_topic(odds.topic)
            else:
                self._odds_feed = OddsFeed()
                self._train()
        elif self._tab != "hand":  # whose answer is shown to anyone, and never recorded
            super()._follow_learner()

    def _sit(self, tab: str, quiz: Quiz[Any] | None) -> None:
        self._tab, self.quiz, self._kept[tab] = tab, quiz, quiz if tab != "hand" else None
        if quiz:
            quiz.forget_verdict()
            self._begin(quiz.exercise)

    def _train(self) -> None:
        name = self._feed.next_id()
        self._work(self._training(name), "" if is_stored(name) else "Making a new puzzle")

    def _training(self, name: str) -> Slices[None]:
        self._sit("train", self._feed.moved_on((yield from fetching(name))))

    def _opening_set(self) -> Slices[None]:
        self._sit("set", (yield from self._own_set.proving()))

    def _answering(self) -> Slices[None]:
        solver = Solver()
        puzzle = yield from self._own_hand.proving(solver)
        quiz = Quiz([room_exercise(puzzle)])
        quiz.give_away()
        self._sit("hand", quiz)
        self._current = PuzzlePlay(quiz, solver)
        yield from self._play.weighing_odds()
        self.play_again()

    def _scene(self) -> PuzzleTableScene:
        tab, is_form, go = self._tab, self.quiz is None, self._on_table
        return {
            "tab": tab,
            "hasTabs": self._has_tabs,
            "board": go.scene() if isinstance(go, PuzzlePlay) else None,
            "odds": go.scene() if isinstance(go, OddsPlay) else None,
            "oddsTrainer": self._odds_feed.scene() if tab == "odds" else None,
            "trainer": self._feed.scene() if tab == "train" else None,
            "hand": self._own_hand.scene() if tab == "hand" and is_form else None,
            "set": self._own_set.scene() if tab == "set" and is_form else None,
            "share": self._share,
        }

    def _summary(self) -> str:
        if self._tab in ("train", "odds"):
            return "the puzzle room"
        if isinstance(go := self._on_table, OddsPlay):
            return f"you hold {go.exercise.view.hand}. {go.exercise.question}"
        if self.quiz is None:
            return f"your own {self._tab}, to be typed in"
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
    return given if isinstance(given, SeatedExercise) else room_exercise(given)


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
