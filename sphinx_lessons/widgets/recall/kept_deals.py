"""Remembered deals in the learner's progress: the one in hand, and the earlier ones."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, TypedDict

from sphinx_lessons.course import progress
from sphinx_lessons.course.progress.bookmarks import Shelf
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import counted, written_date
from sphinx_lessons.sphinx.rules.pack import trump_words
from sphinx_lessons.widgets.recall.recollection import Recollection
from sphinx_lessons.widgets.recall.tapping import Tapping, read_step


class KeptDealScene(TypedDict):
    key: str
    words: str


@dataclass(frozen=True)
class KeptDeal:
    tapping: Tapping = field(default_factory=Tapping)
    is_reviewing: bool = False
    day: date = field(default_factory=date.today)

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> "KeptDeal":
        now = Recollection.read(data)
        day = date.today() if now.is_blank else date.fromisoformat(data["day"])
        return cls(Tapping.of(now, read_step(data["step"])), data["reviewing"] and now.has_bid, day)

    def written(self) -> dict[str, Any]:
        return self.recollection.written() | {
            "step": self.tapping.step,
            "reviewing": self.is_reviewing,
            "day": self.day.isoformat(),
        }

    @property
    def recollection(self) -> Recollection:
        return self.tapping.recollection

    @property
    def words(self) -> str:
        entry, tricks = self.recollection.entry, len(self.recollection.played) // 3
        facts = f"{trump_words(entry.trump)}, {counted(tricks, 'trick')}"
        return f"**{written_date(self.day)}**, {facts}: {entry.mine.cards}"


_DEALS = Shelf("remembered-deal", KeptDeal.read, most=50)


class KeptDeals:
    """Saves the deal in hand, and lists the others. The latest saved is the one a reload opens."""

    in_hand: KeptDeal

    def __init__(self, given: Recollection | None = None) -> None:
        """It holds `given`, which is saved at its first change; or else the latest deal."""
        progress.reload()
        latest = next(iter(_DEALS.all().items()), (None, KeptDeal()))
        self._hold(*((None, KeptDeal(Tapping.of(given))) if given else latest))

    @property
    def key(self) -> str:
        return self._place.key

    def keep(self, tapping: Tapping, is_reviewing: bool) -> None:
        now = replace(self.in_hand, tapping=tapping, is_reviewing=is_reviewing)
        if now.written() != self.in_hand.written():
            self._place.keep(now.written())
            self.in_hand = now

    def catch_up(self) -> bool:
        """Take in another tab's changes to the deal in hand, and say whether there were any."""
        news = self._place.news()
        if news is None or news.recollection.written() == self.in_hand.recollection.written():
            return False
        self.in_hand = news
        return True

    def start(self, recollection: Recollection) -> None:
        """A deal that is here already is opened, not listed twice."""
        written = recollection.written()
        same = (key for key, each in _DEALS.all().items() if each.recollection.written() == written)
        self.turn_to(next(same, None), recollection)

    def reopen(self, key: str) -> None:
        if not (kept := _DEALS.get(key)):
            raise InputError("That deal has been deleted in another notebook.")
        self.turn_to(key, kept.recollection)

    def turn_to(self, key: str | None, recollection: Recollection) -> None:
        """Make this the deal in hand, in place of whatever `key` held."""
        if self.in_hand.recollection.is_blank:
            self._place.drop()
        before = _DEALS.get(key) if key else None
        kept = KeptDeal(Tapping.of(recollection), day=before.day if before else date.today())
        self._hold(key, kept)
        # The time makes it the latest, even if nothing else has changed.
        self._place.keep(kept.written() | {"opened": time.time()})

    def with_same_cards(self, recollection: Recollection) -> tuple[str, Recollection] | None:
        """The latest deal in which you were dealt those twelve cards, with its key."""
        cards = recollection.entry.mine.cards
        deals = ((key, kept.recollection) for key, kept in _DEALS.all().items())
        return next((each for each in deals if each[1].entry.mine.cards == cards), None)

    def forget(self, key: str) -> None:
        _DEALS.forget(key)

    def earlier(self) -> Sequence[KeptDealScene]:
        return [
            {"key": key, "words": kept.words}
            for key, kept in _DEALS.all().items()
            if key != self.key and not kept.recollection.is_blank
        ]

    def _hold(self, key: str | None, kept: KeptDeal) -> None:
        self._place = _DEALS.shared_place(key)
        self.in_hand = kept
