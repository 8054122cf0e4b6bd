"""A whole match of Sphinx against two bots, with a coach and a review of each deal."""

from collections.abc import Callable, Sequence
from os import PathLike

from sphinx_lessons.cards import CardLike, CardsLike
from sphinx_lessons.course import progress
from sphinx_lessons.course.progress.bookmarks import InHand
from sphinx_lessons.course.progress.saved_matches import MATCHES, stage_of
from sphinx_lessons.errors import InputError
from sphinx_lessons.links import Link, is_link
from sphinx_lessons.phrases import listed
from sphinx_lessons.slices import Slices, finish
from sphinx_lessons.sphinx import notation
from sphinx_lessons.sphinx.coach import Advice
from sphinx_lessons.sphinx.review import Review
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.match import Match
from sphinx_lessons.sphinx.rules.pack import trump_words
from sphinx_lessons.widgets.coach.note_scene import CoachNote
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.sharing import Offer, ShareScene, SharingWidget
from sphinx_lessons.widgets.core.traits import trait
from sphinx_lessons.widgets.match import files, shared_deal
from sphinx_lessons.widgets.match.guided_review import GuidedReview
from sphinx_lessons.widgets.match.ladder import StepScene
from sphinx_lessons.widgets.match.opponents import OpponentLike, read_opponents
from sphinx_lessons.widgets.match.panels import PANELS, PanelScene
from sphinx_lessons.widgets.match.player import MatchPlayer, MatchScene
from sphinx_lessons.widgets.match.review_actions import ReviewActions
from sphinx_lessons.widgets.match.review_place import review_key
from sphinx_lessons.widgets.match.settings import PACES, Settings, one_of
from sphinx_lessons.widgets.match.shared_deal import DEAL_IN_HAND, SET_ASIDE, SharedDeal, set_aside
from sphinx_lessons.widgets.match.solo import (
    SOUTH,
    SoloMatch,
    first_match,
    from_shared,
    resumed,
    saved_or_new,
)

_REVIEW_IN_HAND = InHand("review-at-the-table")


class SphinxTableScene(MatchScene):
    pace: str
    panel: PanelScene | None
    step: StepScene | None
    news: str
    warning: str | None
    fits: bool
    share: ShareScene | None


class SphinxTable(ReviewActions, SharingWidget):
    """You are South. With no `game` or `seed`, it resumes the match that you last played.

    `game` is a `Deal`, a `Match` or a saved file. An opponent is, weakest first, "mouse", "hare",
    "dog", "bear", "fox" or "owl", or any bot. `coaching` is "off", "on request" or "always". With
    `review`, it opens at the review of the game's last finished deal. With `fit`, it is as tall
    as the window, and its options are behind a menu.

    >>> table = SphinxTable(seed=1, deals=3, opponents=("dog", "fox"))
    >>> table.discard(table.advice.best.move)
    >>> table.play(table.advice.best.move)
    >>> len(table.deal.history)
    1
    """

    bundle = "sphinx-table"

    _solo: SoloMatch
    _you: MatchPlayer

    def __init__(
        self,
        game: files.GameLike | None = None,
        *,
        opponents: OpponentLike | Sequence[OpponentLike] | None = None,
        seed: int | None = None,
        deals: int | None = None,
        coaching: str | None = None,
        pace: str | None = None,
        resume: bool = True,
        review: bool = False,
        fit: bool = False,
    ) -> None:
        self._fits = bool(fit)
        game = None if game is None else files.read_game(game)
        self._asked_for = game, opponents, seed, deals, resume
        self._asked_settings = coaching, pace
        self._open()
        reviewing = self._you.open_review() if review else self._reopening_review()
        super().__init__()
        self._work(self._opening(reviewing))
        self._publish()

    @trait()
    def match(self) -> Match:
        """Every deal so far, and the score."""
        return self._solo.match

    @trait()
    def deal(self) -> Deal:
        """The deal on the table, hidden cards and all."""
        return self._solo.deal

    @trait(observed_as="_advice_on_show")
    def advice(self) -> Advice:
        """The coach's advice on your move. Reading it counts as a hint; observing it does not."""
        with self._lock:
            self._solo.require_turn(SOUTH)
            self._solo.note_advice(SOUTH)
            return finish(self._solo.advice.advising(self._you.view))

    @property
    def _advice_on_show(self) -> Advice | None:
        return self._solo.advice[self._you.view] if self._you.has_note else None

    def review(self, deal: int | None = None) -> Review:
        """The review of a deal, by its number; by default, the last one finished."""
        with self._lock:
            return finish(self._solo.reviewing(self._solo.finished_deal(deal), SOUTH))

    @action
    def pick(self, card: CardLike) -> None:
        """Pick one of the three cards of a bid, or put it back."""
        self._you.pick(card)

    @action
    def discard(self, three: CardsLike | None = None) -> None:
        """Bid with three cards: by default, those picked."""
        self._you.discard(three)
        self._carry_on()

    @action
    def play(self, card: CardLike) -> None:
        self._you.play(card)
        self._carry_on()

    @action
    def hint(self) -> None:
        """Show the coach's advice; in a review, give the next hint."""
        if self._you.is_reviewing:
            self._you.hint()
        elif weighing := self._you.weighing_picks():
            self._work(self._hinting(weighing))
        else:
            self._you.hint()
            self._carry_on()

    @action
    def take_back(self) -> None:
        self._you.take_back()
        self._carry_on()

    @action
    def next_deal(self) -> None:
        self._you.next_deal()
        self._carry_on()

    @action
    def read_bids(self, on: bool = True) -> None:
        """Show the opponents' likely bids, with the evidence."""
        self._you.read_bids(on)

    @action
    def set_coaching(self, coaching: str) -> None:
        self._you.set_coaching(coaching)
        Settings.remembered().changed(coaching=coaching).remember()

    @action
    def set_pace(self, pace: str) -> None:
        self._pace: str = one_of(PACES, pace, "The pace")
        Settings.remembered().changed(pace=pace).remember()

    @action
    def show_panel(self, panel: str | None) -> None:
        """Open "sheet", "habits", "new" or "files" under the table; None closes it."""
        self._panel: str | None = panel and one_of(PANELS, panel, "A panel")
        self._news = ""
        progress.reload()

    @action
    def open_review(self, deal: int | None = None) -> None:
        self._work(self._reviewing(self._you.open_review(deal)))
        self._panel = None if self._fits else self._panel

    @action
    def close_review(self) -> None:
        self._you.close_review()
        self._carry_on()

    @action
    def new_match(self, opponents: Sequence[OpponentLike] | None = None, deals: int = 9) -> None:
        """Start afresh. The match that you leave stays saved."""
        seated = self._solo.opponents
        chosen = seated if opponents is None else read_opponents(opponents, seated)
        self._change_to(SoloMatch(Match.shuffled(None, deals), chosen))
        Settings.remembered().changed(opponents=[each.name for each in chosen]).remember()
        self._are_cards_fixed = False

    @action
    def play_again(self) -> None:
        """Play the same cards from the start."""
        first = self.match.deals[0].replay()[0]
        match = Match(self.match.seed, self.match.length, (first,))
        self.start(first if self._solo.is_single_deal else match)

    @action
    def start(self, game: Deal | Match) -> None:
        if not isinstance(game, Deal | Match):
            raise InputError("Give a Deal or a Match. To open a file, use `load`.")
        self._change_to(saved_or_new(game, self._solo.opponents))

    # `save` and `load` are not actions, as a page must not name paths on the kernel's machine.
    def save(self, path: str | PathLike[str], *, overwrite: bool = False) -> None:
        notation.save(self._solo.game, path, overwrite=overwrite)

    def load(self, game: files.GameLike) -> None:
        self.start(files.read_game(game))

    @action
    def save_in_folder(self) -> None:
        self._news = f"Saved as {files.save_in_folder(self._solo.game)}."

    @action
    def load_from_folder(self, name: str) -> None:
        if not (path := files.saved_files().get(name)):
            raise InputError(f"{name} is not among your saved games.")
        self.load(path)

    @action
    def load_text(self, text: str) -> None:
        if is_link(text):
            self.open_link(text)
        else:
            self.start(files.playable(notation.from_text(text)))

    @action
    def upload(self, name: str, size: int, content: bytes = b"") -> None:
        self.start(files.read_upload(name, size, content, files.playable))

    @action
    def download(self, deal: int | None = None) -> None:
        """Have the browser download one finished deal, or all of them as a match."""
        game = files.finished_part(self._solo.finished_deal(deal) if deal else self._solo.game)
        if game is None:
            raise InputError("No deal is finished yet.")
        self._send_file(f"{files.file_stem(game)}.txt", notation.to_text(game).encode())

    @action
    def resume(self, key: str) -> None:
        if saved := MATCHES.get(key):
            self._change_to(resumed(key, saved, self._solo.opponents))
        elif shared := SET_ASIDE.get(key):
            SET_ASIDE.forget(key)
            self._change_to(from_shared(shared, self._solo.opponents))
        else:
            raise InputError("That game has been played on, or deleted, in another notebook.")

    @action
    def forget(self, key: str) -> None:
        (SET_ASIDE if SET_ASIDE.get(key) else MATCHES).forget(key)

    def _open(self) -> None:
        """Set the table as it was asked for, for whoever is learning now."""
        game, opponents, seed, deals, resume = self._asked_for
        settings = Settings.remembered().changed(*self._asked_settings)
        self._pace, self._are_cards_fixed = settings.pace, game is not None or seed is not None
        solo = first_match(*self._asked_for)
        is_free = resume and all(each is None for each in (game, opponents, seed, deals))
        if self._fits and is_free and (text := DEAL_IN_HAND.get()):
            solo = from_shared(SharedDeal.read(text), solo.opponents)
        self._sit_at(solo, settings.coaching)
        self._kept_review: GuidedReview | None = None

    def _reopening_review(self) -> Slices[None]:
        """Reopen the review that a reload interrupted, if it is of a deal in this game."""
        key = _REVIEW_IN_HAND.get()
        for number, deal in enumerate(self.match.deals if key else (), start=1):
            if deal.is_over and review_key(deal) == key:
                yield from self._you.open_review(number)
                self._panel, self._kept_review = None, self._you.guided

    def _keep_place(self) -> None:
        super()._keep_place()
        guided = self._review_on_show()
        if guided is not self._kept_review and self._solo.autosave.is_current:
            _REVIEW_IN_HAND.keep(review_key(guided.deal) if guided else None)
            self._kept_review = guided
        if self._fits and self._solo.autosave.is_current:
            DEAL_IN_HAND.keep(self._shared(self.deal).text if self._solo.is_single_deal else None)

    def _shared(self, deal: Deal, review_at: int | None = None) -> SharedDeal:
        return SharedDeal(deal, self._solo.names_in_links, review_at)

    def _offer(self, what: str) -> Offer:
        """The deal on show from its start, or with "position" as it stands."""
        guided = self._review_on_show()
        deal = guided.deal if guided and isinstance(guided.deal, Deal) else self.deal
        if what == "position":
            return self._shared(deal, guided.at if guided else None).offer
        return self._shared(deal.replay()[0]).offer

    def _follow(self, link: Link) -> None:
        if link.kind != shared_deal.KIND:
            return super()._follow(link)
        shared = SharedDeal.read(link.text)
        if self._solo.is_single_deal and shared.is_carried_on_by(self._shared(self.deal)):
            return  # the same link again must not take back the cards played since
        for key, kept in SET_ASIDE.all().items():
            if shared.is_carried_on_by(kept):
                return self.resume(key)
        self._change_to(from_shared(shared, self._solo.opponents))
        if shared.review_at is not None:
            self._work(self._reviewing_at(shared.review_at))

    def _reviewing_at(self, decision: int) -> Slices[None]:
        yield from self._you.open_review()
        self._you.look_at(decision)

    def _opening(self, reviewing: Slices[None]) -> Slices[None]:
        yield from self._solo.carrying_on(pace=0)
        yield from reviewing

    def _follow_learner(self) -> None:
        self._open()
        self._work(self._playing_on(), background=True)

    def _follow_import(self) -> None:
        """A table at which nobody has bid yet opens the match that has come in."""
        if len(self.match.deals) == 1 and not self.deal.discards[SOUTH]:
            self._follow_learner()

    def _sit_at(self, solo: SoloMatch, coaching: str) -> None:
        if hasattr(self, "_solo"):
            solo.take_over(self._solo)
        self._solo, self._you, self._news = solo, MatchPlayer(solo, SOUTH, coaching), ""
        self._panel = "sheet" if self._sums_up else None

    def _change_to(self, solo: SoloMatch) -> None:
        before = self._you
        solo.keep()
        self._solo.leave()
        cut_short = self._cut_short_by(solo)
        self._sit_at(solo, before.coaching)
        if cut_short:
            set_aside(cut_short)
            self._news = "The deal that you were playing is kept, under Save or load."
        self._you.reads_bids = before.reads_bids
        self._carry_on()

    def _cut_short_by(self, solo: SoloMatch) -> SharedDeal | None:
        """The single deal on the table, if it is under way and `solo` does not start it again."""
        deal, now = self.deal, self._shared(self.deal)
        if not self._solo.is_single_deal or not deal.discards[SOUTH] or deal.is_over:
            return None
        following = SharedDeal(solo.deal, tuple(solo.opponent_names))
        return None if following.is_carried_on_by(now) else now

    def _carry_on(self) -> None:
        self._work(self._playing_on())

    def _playing_on(self) -> Slices[None]:
        was_scored = self._solo.is_scored
        yield from self._solo.carrying_on(PACES[self._pace])
        if self._sums_up and not was_scored:
            self._panel = self._panel or "habits"

    @property
    def _sums_up(self) -> bool:
        """Whether to sum up a match unasked. With `fit`, that would hide the result."""
        return self.match.is_over and not self._solo.is_single_deal and not self._fits

    def _reviewing(self, opening: Slices[None]) -> Slices[None]:
        yield from opening
        if self.deal.is_over:  # its figures may not be worked out yet
            yield from self._playing_on()

    def _note_on_show(self) -> CoachNote | None:
        return self._you.note if self._you.is_reviewing or self._you.has_note else None

    def _change_note(self, change: Callable[[CoachNote], None]) -> None:
        """With no note on show, it asks for a hint."""
        if note := self._note_on_show():
            change(note)
        else:
            self._you.hint()
            self._work(self._changing_hint(change))

    def _hinting(self, weighing: Slices[object]) -> Slices[None]:
        yield from weighing
        self._you.hint()
        yield from self._playing_on()

    def _changing_hint(self, change: Callable[[CoachNote], None]) -> Slices[None]:
        yield from self._playing_on()
        if note := self._note_on_show():
            yield from note.preparing()
            change(note)

    def _foreseeing(self) -> Slices[None]:
        yield from super()._foreseeing()
        yield from self._you.preparing()

    def _review_on_show(self) -> GuidedReview | None:
        return self._you.guided if self._you.is_reviewing else None

    def _moment(self) -> object:
        return self._you.moment

    def _scene(self) -> SphinxTableScene:
        return {
            **self._you.scene(),
            "pace": self._pace,
            "panel": PANELS[self._panel](self._solo) if self._panel else None,
            "step": self._solo.step(),
            "news": self._news,
            "warning": progress.warning(),
            "fits": self._fits,
            "share": self._share,
        }

    def _summary(self) -> str:
        against = f"against {listed(opponent.name for opponent in self._solo.opponents)}"
        if not self._are_cards_fixed:
            return f"a match {against}"
        stage = "one deal" if self._solo.is_single_deal else stage_of(self.match).lower()
        hand = self._you.view.hand or "no cards"
        return f"{stage} {against}; {trump_words(self.deal.trump)}; you hold {hand}"
