"""What should I have done? A deal from a real table, tapped in from memory and reviewed."""

from collections.abc import Sequence
from dataclasses import replace
from os import PathLike

from sphinx_lessons.cards import CardLike, CardsLike
from sphinx_lessons.course import progress
from sphinx_lessons.errors import InputError
from sphinx_lessons.links import Link
from sphinx_lessons.phrases import counted
from sphinx_lessons.slices import Slices, finish
from sphinx_lessons.sphinx import notation
from sphinx_lessons.sphinx.coach import Advice
from sphinx_lessons.sphinx.review import Review
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.remembered import RememberedDeal
from sphinx_lessons.sphinx.rules.scoreboard import Scoreboard
from sphinx_lessons.widgets.coach.answer import CoachAnswerScene
from sphinx_lessons.widgets.coach.hand_entry import HandEntry
from sphinx_lessons.widgets.coach.note_scene import CoachNote
from sphinx_lessons.widgets.coach.shared_hand import LINK_KIND, remembered_offer
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.sharing import Offer, ShareScene, SharingWidget
from sphinx_lessons.widgets.core.traits import trait
from sphinx_lessons.widgets.match.guided_review import GuidedReview, ReviewScene
from sphinx_lessons.widgets.match.review_actions import ReviewActions
from sphinx_lessons.widgets.recall.consultation import Consultation
from sphinx_lessons.widgets.recall.kept_deals import KeptDeals, KeptDealScene
from sphinx_lessons.widgets.recall.recollection import Recollection
from sphinx_lessons.widgets.recall.tapping import Tapping, TappingScene, read_step


class DealRecallScene(TappingScene):
    answer: CoachAnswerScene | None
    review: ReviewScene | None
    leftOut: str | None  # of the review
    text: str
    totals: Sequence[int] | None  # before the deal, if they are given
    dealsLeft: int
    earlier: Sequence[KeptDealScene]
    news: str
    hasOtherVersion: bool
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

    _form: Tapping
    _other_version: Recollection | None  # from a link, which did not replace the learner's own

    def __init__(self, deal: RememberedDeal | Deal | str | PathLike[str] | None = None) -> None:
        self._given = None if deal is None else _south_side(deal)
        self._coach, self._deals = Consultation(), KeptDeals(self._given)
        self._load_form()
        super().__init__()
        self._take_up()
        self._show()

    @trait()
    def deal(self) -> RememberedDeal:
        """As far as it goes. It raises an error if there are not yet twelve cards."""
        return self._form.recollection.deal

    @trait(observed_as="_advice_on_show")
    def advice(self) -> Advice:
        """The coach's advice on your next move. Observers hear of it once you ask."""
        with self._lock:
            return finish(self._coach.advice.advising(self.deal.view()))

    @property
    def _advice_on_show(self) -> Advice | None:
        return self._coach.answer.advice if self._coach.answer else None

    def review(self) -> Review:
        with self._lock:
            return finish(self._coach.reviewing(self.deal))

    @action
    def go_to(self, step: str) -> None:
        """Show "cards", "discards" or "tricks"."""
        self._change(self._form.at_step(read_step(step)))

    @action
    def enter(self, what: str, value: object) -> None:
        """Apply one change from the card picker. Clearing a deal that is under way keeps it."""
        now = self._form.recollection
        if what == "clear" and (now.discards or now.put_back().played):
            self._deals.start(
                Recollection(HandEntry(trump=now.entry.trump, leader=now.entry.leader))
            )
            self._take_up("That deal is kept, under **Earlier deals**.")
        else:
            self._change(self._form.entered(what, value))

    @action
    def pick(self, card: CardLike) -> None:
        """Pick a discard, or put it back; with advice or a review open, pick a card there."""
        if shown := self._coach.review or self._coach.answer:
            shown.pick(card)
        else:
            self._change(self._form.picked(card))

    @action
    def discard(self, three: CardsLike) -> None:
        self._change(self._form.discarded(three))

    @action
    def play(self, played: CardsLike) -> None:
        """Add the next card or cards, whoever played them, or replace the one being corrected."""
        self._change(self._form.played(played))

    @action
    def set_score(self, totals: Sequence[int] | None, deals_left: int = 0) -> None:
        """Give the totals before this deal, yours first, so that the coach plays for the match."""
        score = None if totals is None else Scoreboard.of(totals, deals_left)
        now = replace(self._form.recollection, score=score)
        self._change(replace(self._form, recollection=now))

    @action
    def correct(self, at: int) -> None:
        """Have the next card replace an earlier one, counting from 0. Twice calls it off."""
        self._change(self._form.corrected_at(at))

    @action
    def undo(self) -> None:
        """Take out the last card; or the one being corrected, and all after it."""
        self._change(self._form.undone())

    @action
    def put_back(self) -> None:
        """Put back the cards that `undo` took out."""
        self._change(self._form.put_back())

    @action
    def ask(self) -> None:
        """Show the coach's advice on the move that the page is asking for."""
        self._consult(self._coach.answering(self._form))

    @action
    def edit(self) -> None:
        """Go back from the advice."""
        self._coach.close()

    @action
    def open_review(self) -> None:
        self._form.recollection.require(bid=True)
        self._consult(self._coach.opening_review(self._form.recollection))

    @action
    def close_review(self) -> None:
        self._coach.close()

    @action
    def hint(self) -> None:
        self._guided.quiz.hint()

    @action
    def new_deal(self) -> None:
        """The deal that you leave is kept. The lead passes to the left, as it does at a table."""
        leader = (self._form.recollection.entry.leader + 1) % 3
        self._deals.start(Recollection(HandEntry(leader=leader)))
        self._take_up()

    @action
    def load_text(self, text: str) -> None:
        self._deals.start(_south_side(notation.from_text(text)))
        self._take_up()

    @action
    def open_other_version(self) -> None:
        """Open a link's version of one of your deals, as a deal of its own."""
        if self._other_version is None:
            raise InputError("No link has brought another version of this deal.")
        self._deals.start(self._other_version)
        self._take_up("Your own version is kept, under **Earlier deals**.")

    @action
    def reopen(self, key: str) -> None:
        self._deals.reopen(key)
        self._take_up()

    @action
    def forget(self, key: str) -> None:
        self._deals.forget(key)

    def _load_form(self, news: str = "") -> None:
        self._form, self._news, self._other_version = self._deals.in_hand.tapping, news, None
        self._coach.begin_deal(is_reviewing=self._deals.in_hand.is_reviewing)
        self._is_consulting = False

    def _take_up(self, news: str = "") -> None:
        """Show the deal in hand as it was saved, at its review if that was open."""
        self._load_form(news)
        self._stop_work()
        if self._coach.is_reviewing:
            self._consult(self._coach.opening_review(self._form.recollection), background=True)

    def _change(self, form: Tapping) -> None:
        self._form, self._news, self._other_version = form, "", None
        self._coach.close()
        if self._is_consulting:
            self._is_consulting = False
            self._stop_work()
        if self._clicked and not self.is_busy:
            self._work(self._coach.thinking_ahead(lambda: self._form.recollection))

    def _consult(self, job: Slices[None], *, background: bool = False) -> None:
        self._is_consulting = True
        self._work(job, "The coach is thinking", background=background)

    def _keep_place(self) -> None:
        super()._keep_place()
        self._deals.keep(self._form, self._coach.is_reviewing)

    def _follow_learner(self) -> None:
        self._deals = KeptDeals(self._given)
        self._take_up()

    def _follow_import(self) -> None:
        if self._given:
            self._follow_news()
        else:
            self._follow_learner()

    def _follow_news(self) -> bool:
        if is_behind := self._deals.catch_up():
            self._take_up("This deal was changed in another tab. This is how it stands now.")
        return is_behind

    def _open_note(self) -> CoachNote:
        return self._coach.answer.note if self._coach.answer else super()._open_note()

    def _review_on_show(self) -> GuidedReview | None:
        return self._coach.review

    def _offer(self, what: str) -> Offer:
        about = "It opens your cards and these tricks, to review or to play on from."
        return remembered_offer(self.deal, "Share this deal", about)

    def _follow(self, link: Link) -> None:
        if link.kind != LINK_KIND:
            return super()._follow(link)
        sent = _south_side(notation.from_text(link.text))
        key, own = self._deals.with_same_cards(sent) or (None, sent)
        if own.leads_to(sent):
            self._deals.turn_to(key, sent)
            self._take_up()
        else:
            self._deals.turn_to(key, own)
            self._take_up("That link has another version of this deal. This one is yours.")
            self._other_version = sent

    def _moment(self) -> object:
        review = self._coach.review
        return self._deals.key, self._form.step, self._coach.answer, review, review and review.at

    def _scene(self) -> DealRecallScene:
        now, answer, review = self._form.recollection, self._coach.answer, self._coach.review
        return {
            **self._form.scene(is_on_show=not (answer or review)),
            "answer": answer.scene() if answer else None,
            "review": review.scene(1) if review else None,
            "leftOut": self._form.left_out if review else None,
            "text": notation.to_text(now.deal) if now.has_hand else "",
            "totals": now.score.totals if now.score else None,
            "dealsLeft": now.score.deals_left if now.score else 0,
            "earlier": self._deals.earlier(),
            "news": self._news,
            "hasOtherVersion": self._other_version is not None,
            "share": self._share,
            "warning": progress.warning(),
        }

    def _summary(self) -> str:
        if not self._given:
            return "a deal from a real table"
        now = self._form.recollection
        return f"you were dealt {now.entry.mine.cards}; {counted(len(now.played), 'card')} played"


def _south_side(given: object) -> Recollection:
    deal = notation.read_text_or_file(given) if isinstance(given, str | PathLike) else given
    if not isinstance(deal, RememberedDeal | Deal):
        raise InputError(f"Give one deal, not a {type(deal).__name__}.")
    return Recollection.of(
        deal if isinstance(deal, RememberedDeal) else RememberedDeal.of_deal(deal)
    )
