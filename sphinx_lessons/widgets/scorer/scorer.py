"""The score of a match at a real table."""

import datetime
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike
from typing import TypedDict

from sphinx_lessons.course import progress
from sphinx_lessons.course.progress.bookmarks import SharedPlace
from sphinx_lessons.course.progress.evenings import (
    EVENINGS,
    Column,
    DealNumbers,
    Evening,
    arrival,
    require_scored,
)
from sphinx_lessons.errors import InputError
from sphinx_lessons.links import Link
from sphinx_lessons.sphinx import notation
from sphinx_lessons.sphinx.notation.files import PathName
from sphinx_lessons.sphinx.rules.scored_match import ScoredMatch, seat_of
from sphinx_lessons.sphinx.rules.seats import SeatLike
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.sharing import Offer, ShareScene, SharingWidget
from sphinx_lessons.widgets.core.traits import trait
from sphinx_lessons.widgets.match.files import read_upload
from sphinx_lessons.widgets.scorer import form
from sphinx_lessons.widgets.scorer.scene import (
    EveningScene,
    EveningSetupScene,
    evening_scene,
    setup_scene,
    totals_words,
)


class ScorerScene(TypedDict):
    setup: EveningSetupScene | None
    evening: EveningScene | None
    forms: int  # it goes up when another form takes the place of the one being typed
    news: str
    warning: str | None
    share: ShareScene | None


class Scorer(SharingWidget):
    """Enter each deal's bids and tricks. It opens at tonight's match, or else asks who is playing.

    `match` is a `ScoredMatch`, a saved file, or text in the notation.

    >>> scorer = Scorer()
    >>> scorer.start(["Ann", "Bo", "Cy"], dealer="Cy")
    >>> scorer.score(bids=(3, 4, 0), tricks=(3, 4, 2))
    >>> scorer.match
    <ScoredMatch: 1 of 9 deals; Ann 18, Bo 19, Cy 2>
    """

    bundle = "scorer"

    _place: SharedPlace[Evening]

    def __init__(self, match: ScoredMatch | PathName | None = None) -> None:
        self._evening: Evening | None = None
        self._as_kept: Evening | None = None
        self._news, self._forms = "", 0
        if match is None:
            self._follow_learner()
        else:
            self._take_in(_read(match), "That copy")
        super().__init__()

    @trait()
    def match(self) -> ScoredMatch:
        """The score sheet. It raises an error until a match is started."""
        return self._open.match

    @action
    def fill_in(self, typed: Mapping[str, object]) -> None:
        """Keep the "players", "dealer" and "deals" of a match that has not started."""
        form.FORMS.bookmark(form.KEY).keep(form.read_form(typed))

    @action
    def start(self, players: Sequence[str], dealer: SeatLike = 0, deals: int = 9) -> None:
        """Begin a match. Give the players clockwise."""
        today = datetime.date.today()
        fresh = Evening(ScoredMatch.begin(players, dealer=dealer, deals=deals, date=today))
        unused = (key for key, each in EVENINGS.all().items() if each == fresh)
        self._resume(next(unused, None), fresh)
        form.FORMS.bookmark(form.KEY).drop()

    @action
    def enter(self, column: Column, player: SeatLike, number: int | None) -> None:
        """Set one player's number under "bids" or "tricks"."""
        numbers = self._open.numbers.entered(column, seat_of(player, self.match.players), number)
        self._evening = self._open.with_numbers(numbers)

    @action
    def score(self, bids: Sequence[int] | None = None, tricks: Sequence[int] | None = None) -> None:
        """Write the deal on the sheet. By default, its numbers are those entered."""
        entered = self._open.numbers
        numbers = DealNumbers.read([bids or entered.bids, tricks or entered.tricks])
        self._evening = self._open.with_numbers(numbers).scored()

    @action
    def undo(self) -> None:
        """Take back the last deal, correction or change of length. No number is lost.

        A deal's numbers go back in the form, and those of later deals wait their turn.
        """
        self._evening = self._open.undone()

    @action
    def correct(self, deal: int | None) -> None:
        """Enter an earlier deal again, counting from 1. None goes back to the deal in play."""
        self._evening = self._open.correcting(deal)

    @action
    def set_length(self, deals: int) -> None:
        self._evening = self._open.lasting(deals)

    @action
    def leave(self) -> None:
        """Go to the form for a new match, and the list of past ones."""
        self._evening, self._news = None, ""

    @action
    def reopen(self, key: str) -> None:
        if not (evening := EVENINGS.get(key)):
            raise InputError("That match has been deleted.")
        self._resume(key, evening)

    @action
    def forget(self, key: str) -> None:
        EVENINGS.forget(key)
        if self._evening and key == self._place.key:
            self.leave()

    @action
    def download(self) -> None:
        name = f"sphinx-scores-{self.match.date or datetime.date.today()}.txt"
        self._send_file(name, notation.to_text(self.match).encode())

    @action
    def upload(self, name: str, size: int, content: bytes = b"") -> None:
        self._take_in(read_upload(name, size, content, require_scored), "That file")

    # Not an action, as a page must not name paths on the kernel's machine.
    def save(self, path: PathName, *, overwrite: bool = False) -> None:
        notation.save(self.match, path, overwrite=overwrite)

    @property
    def _open(self) -> Evening:
        if self._evening is None:
            raise InputError("Start a match first.")
        return self._evening

    def _show_evening(self, key: str | None, evening: Evening) -> None:
        self._place, self._evening, self._as_kept = EVENINGS.shared_place(key), evening, evening
        self._news = ""

    def _resume(self, key: str | None, evening: Evening) -> None:
        """Show a match, and make it the one that a reload opens."""
        self._show_evening(key, evening)
        self._write(evening)

    def _write(self, evening: Evening) -> None:
        """Save a match as the latest, even if the clock has been put back."""
        latest = max((each.kept_at for each in _tonights().values()), default=0)
        self._evening = self._as_kept = replace(evening, kept_at=max(time.time(), latest + 0.001))
        self._place.keep(self._evening.written())

    def _take_in(self, match: ScoredMatch, source: str) -> None:
        """Show a match from a link or a file, with no second entry and nothing newer hidden."""
        key, evening = arrival(match, EVENINGS.all())
        live_key, live = next(iter(_tonights().items()), (None, None))
        if live is None or live_key == key or live.match.is_over or live.is_blank:
            self._resume(key, evening)
        else:
            day, today = (each.match.date or datetime.date.min for each in (evening, live))
            if evening.match.is_over or day < today:  # it is only to be looked at
                self._show_evening(key, evening)
                self._place.keep(evening.written())
            else:
                self._resume(key, evening)
            self._news = f"Your own match ({totals_words(live.match)}) is under **Other matches**."
        if evening.match != match:
            self._news = f"{source} is of this match as it was earlier. This is how it stands now."

    def _follow_learner(self) -> None:
        progress.reload()
        self._evening, self._news, self._forms = None, "", self._forms + 1
        if latest := next(iter(_tonights().items()), None):
            self._show_evening(*latest)

    def _follow_import(self) -> None:
        """The match on show stays, unless the file has brought a later one."""
        shown = self._evening and (self._place.key, EVENINGS.get(self._place.key))
        self._follow_learner()
        if not self._evening and shown and shown[1]:
            self._show_evening(shown[0], shown[1])

    def _follow_news(self) -> bool:
        progress.reload()
        if not (self._evening and (news := self._place.news())) or news == self._evening:
            return False
        self._evening = self._as_kept = news
        self._news = "This match was scored on in another tab. This is how it stands now."
        return True

    def _keep_place(self) -> None:
        if self._evening and self._evening != self._as_kept:
            self._write(self._evening)
            self._news = ""

    def _offer(self, what: str) -> Offer:
        return Offer(
            "Share the score sheet",
            Link("scores", notation.to_text(self.match)),
            "scorer",
            "Scorer",
            about="It opens as it stands now, to keep or to score on.",
            message=f"Sphinx: {totals_words(self.match)}",
        )

    def _follow(self, link: Link) -> None:
        if link.kind != "scores":
            return super()._follow(link)
        self._take_in(require_scored(notation.from_text(link.text)), "That link")

    def _moment(self) -> object:
        return self._evening and (self._place.key, self._evening.match, self._evening.deal)

    def _scene(self) -> ScorerScene:
        evening = self._evening
        return {
            "setup": None if evening else setup_scene(EVENINGS.all(), form.FORMS.get(form.KEY)),
            "evening": evening_scene(evening) if evening else None,
            "forms": self._forms,
            "news": self._news,
            "warning": progress.warning(),
            "share": self._share,
        }

    def _summary(self) -> str:
        return "a score sheet for three players"


def _tonights() -> dict[str, Evening]:
    """Tonight's matches by key, the one last scored on first."""
    recent = (each for each in EVENINGS.all().items() if each[1].is_tonight)
    return dict(sorted(recent, key=lambda each: -each[1].kept_at))


def _read(given: ScoredMatch | PathName) -> ScoredMatch:
    return require_scored(
        notation.read_text_or_file(given) if isinstance(given, str | PathLike) else given
    )
