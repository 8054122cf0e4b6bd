"""What should I have done? A deal from a real table, tapped in from memory and reviewed."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from os import PathLike
from typing import Any, Literal, TypeAlias, TypedDict, cast, get_args

from sphinx_lessons import cards
from sphinx_lessons.cards import CardLike, CardsLike
from sphinx_lessons.course import progress
from sphinx_lessons.course.progress.bookmarks import Shelf
from sphinx_lessons.course.progress.odds_plan import keep_mistakes
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.links import Link
from sphinx_lessons.phrases import counted, written_date
from sphinx_lessons.slices import Slices, finish, reporting
from sphinx_lessons.sphinx import notation
from sphinx_lessons.sphinx.coach import Advice, advising
from sphinx_lessons.sphinx.review import Review, reviewing
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.pack import trump_words
from sphinx_lessons.sphinx.rules.remembered import RememberedDeal
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.widgets.bidding.picking import PickedScene, picked_scene
from sphinx_lessons.widgets.coach.answer import CoachAnswer, CoachAnswerScene
from sphinx_lessons.widgets.coach.hand_entry import HandEntry, HandEntryScene
from sphinx_lessons.widgets.coach.note_scene import CoachNote
from sphinx_lessons.widgets.coach.shared_hand import LINK_KIND, remembered_offer
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.sharing import Offer, ShareScene, SharingWidget
from sphinx_lessons.widgets.match.review_actions import ReviewActions
from sphinx_lessons.widgets.match.review_room import ReviewRoom, ReviewScene
from sphinx_lessons.widgets.match.settings import one_of
from sphinx_lessons.widgets.recall.recollection import Recollection
from sphinx_lessons.widgets.recall.trick_sheet import TrickSheetScene, trick_sheet_scene
from sphinx_lessons.widgets.table.scene import TableScene, table_from_seat

Step: TypeAlias = Literal["cards", "discards", "tricks"]


@dataclass(frozen=True)
class KeptDeal:
    recollection: Recollection
    step: Step
    is_reviewing: bool
    day: date

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> "KeptDeal":
        step, day = _read_step(data["step"]), date.fromisoformat(data["day"])
        return cls(Recollection.read(data), step, bool(data["reviewing"]), day)


_DEALS = Shelf("remembered-deal", KeptDeal.read, most=50)


class DiscardsScene(TypedDict):
    table: TableScene
    picked: PickedScene


class KeptDealScene(TypedDict):
    key: str
    words: str


class DealRecallScene(TypedDict):
    step: Step
    hasHand: bool
    hasBid: bool
    isBlank: bool
    entry: HandEntryScene
    discards: DiscardsScene | None
    sheet: TrickSheetScene | None
    answer: CoachAnswerScene | None
    review: ReviewScene | None
    text: str
    earlier: Sequence[KeptDealScene]
    share: ShareScene | None
    warning: str | None


class DealRecall(ReviewActions, SharingWidget):
    """You are South. With no `deal`, it opens at the one that you were last tapping in.

    `deal` is a `RememberedDeal`, text in the notation, or a file. Of a `Deal`, it takes your side.

    >>> recall = DealRecall()
    >>> recall.enter("type hand", "6D 7D QD 8S KS AS 6H 9H JH 7C 10C AC")
    >>> recall.discard("6D QD 10C")
    >>> recall.play("KS 9S 7S")
    >>> recall.deal.tricks_won, len(recall.review().decisions)
    ((1, 0, 0), 2)
    """

    bundle = "deal-recall"

    _recollection: Recollection
    _step: Step
    _day: date
    _correcting: int | None
    _answer: CoachAnswer | None
    _reviewed: ReviewRoom | None  # the latest, which may be closed

    def __init__(self, deal: RememberedDeal | Deal | str | PathLike[str] | None = None) -> None:
        self._given = None if deal is None else _south_side(deal)
        self._advice: dict[View, Advice] = {}
        self._open()
        super().__init__()
        self._reopen_review()
        self._show()

    @property
    def deal(self) -> RememberedDeal:
        """As far as it goes. It raises an error if there are not yet twelve cards."""
        return self._recollection.deal

    @property
    def advice(self) -> Advice:
        """The coach's advice on your next move."""
        with self._lock:
            return finish(self._advising(self.deal.view()))

    def review(self) -> Review:
        with self._lock:
            return finish(reviewing(self.deal, coach=self._advising))

    @action
    def go_to(self, step: str) -> None:
        """Show "cards", "discards" or "tricks"."""
        wanted = _read_step(step)
        if wanted != "cards":
            self._recollection.require(bid=wanted == "tricks")
        self._change(self._recollection, wanted)

    @action
    def enter(self, what: str, value: object) -> None:
        """Apply one change from the card picker. A deal that is cleared away is kept."""
        now = self._recollection
        if what == "clear" and now.played:
            self._start(Recollection(now.entry.changed(what, value)))
        else:
            self._change(now.with_entry(what, value), "cards")

    @action
    def pick(self, card: CardLike) -> None:
        """Pick a discard, or put it back; with advice or a review open, pick a card there."""
        if room := self._open_room():
            room.pick(card)
        elif self._answer:
            self._answer.pick(card)
        else:
            self._change(self._recollection.with_pick(card), "discards")

    @action
    def discard(self, three: CardsLike) -> None:
        now = self._recollection
        laid = now.opening.discard(three).discards
        self._change(Recollection(now.entry, laid, now.played), "tricks")

    @action
    def play(self, played: CardsLike) -> None:
        """The next card or cards, whoever played them; or the card that is being corrected."""
        recollection = self._recollection
        for at, card in enumerate(cards.parse(played), start=self._at):
            recollection = recollection.with_card(at, card)
        self._change(recollection, "tricks")

    @action
    def correct(self, at: int) -> None:
        """Have the next card replace an earlier one, counting from 0. Twice calls it off."""
        fitting = len(self._recollection.states) - 1
        at = whole_number(at, "The card to correct", 0, fitting)
        is_called_off = at in (self._correcting, fitting)
        self._change(self._recollection, "tricks")
        self._correcting = None if is_called_off else at

    @action
    def undo(self) -> None:
        """Take out the last card; or the one being corrected, and all after it."""
        last = len(self._recollection.played) - 1
        self._change(self._recollection.up_to(max(min(self._at, last), 0)), "tricks")

    @action
    def ask(self) -> None:
        """Show the coach's advice on the move that the page is asking for."""
        now = self._recollection
        view = (now.states[self._at] if self._step == "tricks" else now.opening).view()
        self._consult(self._answering(view))

    @action
    def edit(self) -> None:
        """Go back from the advice."""
        self._answer = None

    @action
    def open_review(self) -> None:
        self._consult(self._opening_review(self._recollection.states[-1]))

    @action
    def close_review(self) -> None:
        self._is_reviewing = False

    @action
    def hint(self) -> None:
        self._room.quiz.hint()

    @action
    def new_deal(self) -> None:
        """The deal that you leave is kept. The lead passes to the left, as it does at a table."""
        leader = (self._recollection.entry.leader + 1) % 3
        self._start(Recollection(HandEntry(leader=leader)))

    @action
    def load_text(self, text: str) -> None:
        self._start(Recollection.of(_south_side(notation.from_text(text))))

    @action
    def reopen(self, key: str) -> None:
        if not (kept := _DEALS.get(key)):
            raise InputError("That deal has been deleted in another notebook.")
        self._start(kept.recollection, kept.day, in_place_of=key)

    @action
    def forget(self, key: str) -> None:
        _DEALS.forget(key)
        self._list_earlier()

    @property
    def _at(self) -> int:
        fitting = len(self._recollection.states) - 1
        return fitting if self._correcting is None else self._correcting

    def _open(self) -> None:
        progress.reload()
        key, kept = next(iter(_DEALS.all().items()), (None, None))
        if self._given:
            self._lay(Recollection.of(self._given))
        elif kept:
            self._lay(kept.recollection, key)
            self._day = self._day if kept.recollection.is_blank else kept.day
            self._step = min(kept.step, self._step, key=get_args(Step).index)
            self._is_reviewing = kept.is_reviewing and kept.recollection.has_bid
        else:
            self._lay(Recollection())
        self._kept = self._place()
        self._list_earlier()

    def _lay(self, recollection: Recollection, key: str | None = None) -> None:
        self._bookmark, self._day = _DEALS.bookmark(key), date.today()
        self._recollection, self._correcting = recollection, None
        self._answer = self._reviewed = None
        self._is_reviewing = self._is_consulting = False
        self._step = "cards"
        if recollection.has_hand:
            self._step = "tricks" if recollection.has_bid else "discards"

    def _start(
        self, recollection: Recollection, day: date | None = None, in_place_of: str | None = None
    ) -> None:
        """It is saved anew, so that it is the latest, which a reload opens."""
        self.cancel()
        if self._recollection.is_blank:
            self._bookmark.drop()
        self._lay(recollection)
        self._day = day or self._day
        self._kept = self._place()
        self._bookmark.keep(self._kept, in_place_of=in_place_of)
        self._list_earlier()

    def _list_earlier(self) -> None:
        self._earlier: list[KeptDealScene] = [
            {"key": key, "words": _kept_words(kept)}
            for key, kept in _DEALS.all().items()
            if key != self._bookmark.key and not kept.recollection.is_blank
        ]

    def _reopen_review(self) -> None:
        if self._is_reviewing:
            self._consult(self._opening_review(self.deal), background=True)

    def _follow_learner(self) -> None:
        self.cancel()
        self._open()
        self._reopen_review()

    def _place(self) -> dict[str, Any]:
        where = {"step": self._step, "reviewing": self._is_reviewing, "day": self._day.isoformat()}
        return self._recollection.written() | where

    def _keep_place(self) -> None:
        super()._keep_place()
        if (place := self._place()) != self._kept:
            self._bookmark.keep(place)
            self._kept = place

    def _change(self, recollection: Recollection, step: Step) -> None:
        self._recollection, self._step, self._correcting = recollection, step, None
        self._answer, self._is_reviewing = None, False
        if self._is_consulting:
            self._is_consulting = False
            self.cancel()
        if self._clicked and not self.is_busy:
            self._work(self._thinking_ahead())

    def _consult(self, job: Slices[None], *, background: bool = False) -> None:
        self._is_consulting = True
        self._work(job, "The coach is thinking", background=background)

    def _advising(self, view: View) -> Slices[Advice]:
        if view not in self._advice:
            self._advice[view] = yield from advising(view)
        return self._advice[view]

    def _choices(self) -> list[View]:
        """Each moment at which you chose, or are about to."""
        now = self._recollection
        states = (now.opening, *now.states) if now.has_bid else ()
        return [state.view() for state in states if state.to_move == 0 and not state.is_over]

    def _thinking_ahead(self) -> Slices[None]:
        """The coach works between taps, so that the review comes at once."""
        yield None
        while view := next((each for each in self._choices() if each not in self._advice), None):
            yield from self._advising(view)

    def _answering(self, view: View) -> Slices[None]:
        answer = CoachAnswer((yield from self._advising(view)))
        yield from answer.advice.explaining()
        now = self._recollection
        for card in now.discards if view.is_bidding else now.played[self._at :][:1]:
            with suppress(InputError):  # a card that no longer fits
                answer.pick(card)
        self._answer, self._is_reviewing = answer, False

    def _opening_review(self, deal: RememberedDeal) -> Slices[None]:
        if not self._reviewed or self._reviewed.deal != deal:
            views = self._choices()
            for done, view in enumerate(views):
                yield from reporting(self._advising(view), done / len(views))
            review = yield from reviewing(deal, coach=self._advising)
            self._reviewed = ReviewRoom(deal, 0, review)
            keep_mistakes(review)
        self._answer, self._is_reviewing = None, True

    def _open_note(self) -> CoachNote:
        return self._answer.note if self._answer else super()._open_note()

    def _open_room(self) -> ReviewRoom | None:
        return self._reviewed if self._is_reviewing else None

    def _offer(self, what: str) -> Offer:
        about = "It opens your cards and these tricks, to review or to play on from."
        return remembered_offer(self.deal, "Share this deal", about)

    def _follow(self, link: Link) -> None:
        if link.kind != LINK_KIND:
            return super()._follow(link)
        self.load_text(link.text)

    def _moment(self) -> object:
        room = self._open_room()
        return self._bookmark, self._step, self._answer is None, room, room and room.at

    def _scene(self) -> DealRecallScene:
        now, room = self._recollection, self._open_room()
        showing = None if room or self._answer else self._step
        return {
            "step": self._step,
            "hasHand": now.has_hand,
            "hasBid": now.has_bid,
            "isBlank": now.is_blank,
            "entry": now.entry.scene(),
            "discards": _discards_scene(now) if showing == "discards" else None,
            "sheet": trick_sheet_scene(now, self._at) if showing == "tricks" else None,
            "answer": self._answer.scene() if self._answer else None,
            "review": room.scene(1) if room else None,
            "text": notation.to_text(now.deal) if now.has_hand else "",
            "earlier": self._earlier,
            "share": self._share,
            "warning": progress.warning(),
        }

    def _summary(self) -> str:
        if not self._given:
            return "a deal from a real table"
        played = counted(len(self._recollection.played), "card")
        return f"you were dealt {self._recollection.entry.mine.cards}; {played} played"


def _read_step(given: object) -> Step:
    return cast(Step, one_of(get_args(Step), given, "A step"))


def _south_side(given: object) -> RememberedDeal:
    deal = notation.read_text_or_file(given) if isinstance(given, str | PathLike) else given
    if not isinstance(deal, RememberedDeal | Deal):
        raise InputError(f"Give one deal, not a {type(deal).__name__}.")
    return deal if isinstance(deal, RememberedDeal) else RememberedDeal.of_deal(deal)


def _discards_scene(recollection: Recollection) -> DiscardsScene:
    table = table_from_seat(recollection.opening.view())
    return {"table": table, "picked": picked_scene(recollection.discards)}


def _kept_words(kept: KeptDeal) -> str:
    entry, tricks = kept.recollection.entry, counted(len(kept.recollection.played) // 3, "trick")
    return f"**{written_date(kept.day)}**, {trump_words(entry.trump)}, {tricks}: {entry.mine.cards}"
