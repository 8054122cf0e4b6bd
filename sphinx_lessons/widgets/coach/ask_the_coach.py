"""Advice on a hand from a real table: twelve cards as dealt, or an ending."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple, TypedDict

from sphinx_lessons import cards
from sphinx_lessons.cards import Card, CardLike, CardsLike, SuitLike
from sphinx_lessons.course.progress.bookmarks import Shelf
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.links import Link
from sphinx_lessons.slices import Pause, Slices
from sphinx_lessons.sphinx.coach import Advice, advising, picking
from sphinx_lessons.sphinx.explain.cause_words import move_words
from sphinx_lessons.sphinx.rules.bidding import read_bid
from sphinx_lessons.sphinx.rules.pack import TRICKS, read_cards, read_trump
from sphinx_lessons.sphinx.rules.seats import SeatLike, read_seat
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.widgets.coach.answer import CoachAnswer, CoachAnswerScene
from sphinx_lessons.widgets.coach.ending_entry import EndingEntry, EndingScene
from sphinx_lessons.widgets.coach.hand_entry import HandEntry, HandEntryScene, Pile
from sphinx_lessons.widgets.coach.note_actions import NoteActions
from sphinx_lessons.widgets.coach.note_scene import CoachNote
from sphinx_lessons.widgets.coach.shared_hand import (
    ENDING_LINK,
    ending_offer,
    hand_offer,
    read_ending,
)
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.sharing import Offer, ShareScene, SharingWidget
from sphinx_lessons.widgets.core.traits import trait


class _Form(NamedTuple):
    entry: HandEntry
    ending: EndingEntry = EndingEntry()
    cleared_ending: EndingEntry = EndingEntry()  # it goes with `entry.cleared`
    is_asked: bool = False

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> "_Form":
        ending, cleared = map(EndingEntry.read, data["endings"])
        return cls(HandEntry.read(data["entry"]), ending, cleared, bool(data["asked"]))

    def written(self) -> dict[str, Any]:
        endings = [self.ending.written(), self.cleared_ending.written()]
        return {"entry": self.entry.written(), "endings": endings, "asked": self.is_asked}


_FORMS = Shelf("ask-the-coach", _Form.read)


class AskTheCoachScene(TypedDict):
    entry: HandEntryScene
    ending: EndingScene | None
    answer: CoachAnswerScene | None
    firstWords: str | None  # of an answer whose reasons are still being worked out
    share: ShareScene | None


class AskTheCoach(NoteActions, SharingWidget):
    """Tap in what you knew, as South. Given twelve cards, it starts with its advice on them.

    Given nothing, it opens at whatever you last tapped in.

    >>> coach = AskTheCoach("6D 7D 8D 6S 7S 8S 6H 7H 8H 6C 7C 8C", leader="West")
    >>> coach.advice.best.bid
    0
    """

    bundle = "ask-the-coach"

    _first_words: str | None = None

    _entry: HandEntry
    _ending: EndingEntry
    _cleared_ending: EndingEntry
    _answer: CoachAnswer | None

    def __init__(
        self, hand: CardsLike = "", *, trump: SuitLike | None = None, leader: SeatLike = 0
    ) -> None:
        mine = Pile.of(read_cards(hand))
        self._given = HandEntry(mine=mine, trump=read_trump(trump), leader=read_seat(leader))
        self._is_kept = self._given == HandEntry()
        self._place = _FORMS.shared_place("form")
        self._load_form(_Form(self._given))
        super().__init__()
        if mine.cards:
            self.ask()
        elif self._is_kept:
            self._follow_learner()
            self._show()

    @trait()
    def advice(self) -> Advice | None:
        """The coach's answer, once you have asked."""
        return self._answer.advice if self._answer else None

    @trait()
    def view(self) -> View:
        """What has been entered. It raises an error that says what is missing, or cannot be."""
        entry = self._entry
        if entry.is_ending:
            return self._ending.view(entry)
        return View.of_hand(entry.hand, trump=entry.trump, leader=entry.leader)

    @action
    def enter(self, what: str, value: object) -> None:
        """Apply one change from the card picker."""
        entry = self._entry.changed(what, value)
        if what == "clear":
            self._replace(entry, EndingEntry())
        elif what == "bring back":
            self._replace(entry, self._cleared_ending)
        self._entry = entry
        self.edit()

    @action
    def set_bid(self, bid: int) -> None:
        self._ending = replace(self._ending, bid=read_bid(bid))
        self.edit()

    @action
    def set_won(self, seat: int, tricks: int) -> None:
        """Say how many tricks you (0) or West (1) have won. East has the rest."""
        won, seat = list(self._ending.won), whole_number(seat, "The seat", 0, 1)
        won[seat] = whole_number(tricks, "Tricks won", 0, TRICKS)
        self._ending = replace(self._ending, won=tuple(won))
        self.edit()

    @action
    def set_played(self, seat: SeatLike, card: CardLike) -> None:
        """Say what an opponent has played to the trick on the table."""
        played = dict(self._ending.played)
        if card:
            (played[read_seat(seat)],) = read_cards(cards.card(card))
        else:
            played.pop(read_seat(seat), None)
        self._ending = replace(self._ending, played=played)
        self.edit()

    @action
    def ask(self) -> None:
        self._work(self._advising(self.view))
        self._is_asked = True

    @action
    def edit(self) -> None:
        """Go back to the cards."""
        self.cancel()
        self._answer, self._first_words, self._is_asked = None, None, False

    @action
    def pick(self, card: CardLike) -> None:
        """Pick a card, or one of three discards, to compare with the coach's choice."""
        self._given_answer.pick(card)

    def _open_note(self) -> CoachNote:
        return self._given_answer.note

    @property
    def _given_answer(self) -> CoachAnswer:
        if self._answer is None:
            raise InputError("Ask the coach first.")
        return self._answer

    def _replace(self, entry: HandEntry, ending: EndingEntry) -> None:
        if not self._entry.is_blank:
            self._cleared_ending = self._ending
        self._entry, self._ending = entry, ending

    def _load_form(self, form: _Form) -> None:
        self._entry, self._ending, self._cleared_ending, self._is_asked = form
        self._answer = None
        self._as_kept = form.written()

    def _take_up(self, form: _Form) -> None:
        self._load_form(form)
        self.cancel()
        if form.is_asked:
            with suppress(InputError):
                self._work(self._advising(self.view))

    def _follow_learner(self) -> None:
        if self._is_kept:
            self._place = _FORMS.shared_place("form")
            self._take_up(_FORMS.get("form") or _Form(self._given))

    def _follow_news(self) -> bool:
        if form := self._is_kept and self._place.news():
            self._take_up(form)
        return bool(form)

    def _keep_place(self) -> None:
        form = _Form(self._entry, self._ending, self._cleared_ending, self._is_asked).written()
        if self._is_kept and form != self._as_kept:
            self._place.keep(form)
            self._as_kept = form

    def _advising(self, view: View) -> Slices[None]:
        if not view.is_bidding and isinstance(card := (yield from picking(view)), Card):
            self._first_words = move_words(view, card)
            yield Pause(0)
        advice = yield from advising(view)
        yield from advice.explaining()
        self._answer, self._first_words = CoachAnswer(advice), None

    def _offer(self, what: str) -> Offer:
        return (ending_offer if self._entry.is_ending else hand_offer)(self.view)

    def _follow(self, link: Link) -> None:
        if link.kind != ENDING_LINK:
            return super()._follow(link)
        entry, ending = read_ending(link.text)
        if (entry, ending) != (self._entry, self._ending):
            self._replace(entry.in_place_of(self._entry), ending)
        self.edit()
        self.ask()

    def _scene(self) -> AskTheCoachScene:
        entry = self._entry
        return {
            "entry": entry.scene(played=self._ending.unlisted(entry)),
            "ending": self._ending.scene(entry) if entry.is_ending else None,
            "answer": self._answer.scene() if self._answer else None,
            "firstWords": self._first_words,
            "share": self._share,
        }

    def _summary(self) -> str:
        if self._is_kept:
            return "a hand or an ending of your own"
        return f"you hold {self._entry.mine.cards or 'no cards yet'}"
