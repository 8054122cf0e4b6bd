"""The puzzle room's four tabs: what each holds, and what a reload brings back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.course.progress.bookmarks import Shelf
from sphinx_lessons.widgets.puzzle.odds_feed import OddsFeed
from sphinx_lessons.widgets.puzzle.own_puzzles import OwnHand, OwnSet
from sphinx_lessons.widgets.puzzle.proof_feed import PuzzleFeed

OWN_TABS = ("hand", "set")
TABS = ("train", "odds", *OWN_TABS)
SHARED = "shared"  # in place of a tab, for a puzzle that came by a link

_KEY = "trainer"
_LONGEST_KEPT = 50_000  # characters: each pause in typing saves the whole set again
_PROOFS = Shelf("puzzle-room", PuzzleFeed.resumed)
_HAND = Shelf("puzzle-own-hand", OwnHand.resumed)
_SET = Shelf("puzzle-own-set", lambda place: OwnSet(str(place["text"])))
# Each of these is kept only while its tab is the open one.
_ODDS = Shelf("odds-room", OddsFeed.resumed)
_OWN_TAB = Shelf("puzzle-own-tab", lambda place: (OWN_TABS[place["tab"]], int(place["number"])))


@dataclass
class PuzzleTabs:
    """`tab` is "" at a table that was given its puzzles."""

    tab: str = "train"
    proofs: PuzzleFeed = field(default_factory=PuzzleFeed)
    odds: OddsFeed = field(default_factory=OddsFeed)
    own_hand: OwnHand = field(default_factory=OwnHand)
    own_set: OwnSet = field(default_factory=OwnSet)
    quizzes: dict[str, Quiz[Any] | None] = field(default_factory=dict)  # by tab
    own_number: int = 0  # which puzzle of an own tab was on the table; 0 for its form

    @classmethod
    def resumed(cls) -> "PuzzleTabs":
        odds = _ODDS.get(_KEY)
        tab, number = _OWN_TAB.get(_KEY) or ("odds" if odds else "train", 0)
        return cls(
            tab,
            _PROOFS.get(_KEY) or PuzzleFeed(),
            odds or OddsFeed(),
            _HAND.get(_KEY) or OwnHand(),
            _SET.get(_KEY) or OwnSet(),
            own_number=number,
        )

    def keep(self, quiz: Quiz[Any] | None) -> None:
        """`quiz` is the one on the table. Merely opening the room leaves nothing in progress."""
        if not self.proofs.is_as_new or _PROOFS.get(_KEY):
            _PROOFS.bookmark(_KEY).keep(self.proofs.bookmarked)
        _keep(_ODDS, self.odds.bookmarked if self.tab == "odds" else None)
        if self.tab not in OWN_TABS:
            return _keep(_OWN_TAB, None)
        number, text = quiz.index + 1 if quiz else 0, self.own_set.text
        if self.tab == "hand":
            _keep(_HAND, self.own_hand.bookmarked)
        elif len(text) <= _LONGEST_KEPT:
            _keep(_SET, {"text": text})
        else:
            number = 0
        return _keep(_OWN_TAB, {"tab": OWN_TABS.index(self.tab), "number": number})


def _keep(shelf: Shelf[Any], place: Mapping[str, Any] | None) -> None:
    if place is None:
        shelf.bookmark(_KEY).drop()
    else:
        shelf.bookmark(_KEY).keep(place)
