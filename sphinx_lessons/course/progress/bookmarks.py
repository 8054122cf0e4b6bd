"""Where a learner has got to in an activity, kept in their progress so that a reload finds it.

An activity turns its state into JSON and back. This does the rest: the version, whose it is, and
how many are kept.
"""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from sphinx_lessons.course import progress
from sphinx_lessons.course.progress.entries import new_id
from sphinx_lessons.errors import InputError

T = TypeVar("T")

_JUST_NOW_SECONDS = 60 * 60


def is_just_now(when: float) -> bool:
    return abs(time.time() - when) < _JUST_NOW_SECONDS


@dataclass(frozen=True)
class Shelf(Generic[T]):
    """The current learner's bookmarks of one kind. Beyond `most`, the least recently used go.

    Whatever `reader` cannot read, or is in another version, is passed over.

    >>> pages = Shelf("example-page", lambda data: int(data["page"]))
    >>> pages.bookmark("atlas").keep({"page": 12})
    >>> pages.get("atlas")
    12
    """

    topic: str
    reader: Callable[[Mapping[str, Any]], T]
    most: int = 200
    version: int = 1
    _listed: dict[str, tuple[object, T]] = field(default_factory=dict, compare=False, repr=False)

    def all(self) -> dict[str, T]:
        """By key, the latest first. Each is read once and then shared, so must stay as it is."""
        found = {}
        for key, data in reversed(progress.saved(self.topic, lambda data: data).items()):
            if key not in self._listed or self._listed[key][0] is not data:
                try:
                    self._listed[key] = data, self.read(data)
                except progress.UNREADABLE:
                    continue
            found[key] = self._listed[key][1]
        return found

    def get(self, key: str) -> T | None:
        return progress.saved_under(self.topic, key, self.read)

    def bookmark(self, key: str | None = None) -> "Bookmark":
        """With no key, one that nothing else writes to."""
        return Bookmark(self, key or new_id(), progress.learner().id)

    def shared_place(self, key: str | None = None) -> "SharedPlace[T]":
        """A bookmark that other tabs may write to as well."""
        return SharedPlace(self, key)

    def forget(self, key: str) -> None:
        progress.forget(self.topic, key)

    def read(self, data: Mapping[str, Any]) -> T:
        if data.get("version", 1) != self.version:
            raise InputError("That was saved by another version.")
        return self.reader(data)


@dataclass(frozen=True)
class Bookmark:
    """It belongs to whoever was learning when it was made, and writes nothing for anyone else."""

    shelf: Shelf[Any]
    key: str
    learner_id: str

    @property
    def is_current(self) -> bool:
        return progress.learner().id == self.learner_id

    def keep(self, data: Mapping[str, Any], *, in_place_of: str | None = None) -> None:
        """`in_place_of` is the key of another bookmark, which goes once this one is saved."""
        if not self.is_current:
            return
        shelf, stamped = self.shelf, {"version": self.shelf.version, **data}
        before = progress.saved_under(shelf.topic, self.key, dict)
        if before != stamped:
            progress.save(shelf.topic, self.key, stamped)
        if in_place_of:
            shelf.forget(in_place_of)
        elif before is None:
            for key in list(progress.saved(shelf.topic, dict))[: -shelf.most]:
                shelf.forget(key)

    def drop(self) -> None:
        if self.is_current and self.shelf.get(self.key) is not None:
            self.shelf.forget(self.key)


class SharedPlace(Generic[T]):
    """One tab's hold on a bookmark. Ask for `news` before each change, so as to overwrite none.

    >>> pages = Shelf("example-place", lambda data: int(data["page"]))
    >>> here, there = pages.shared_place("atlas"), pages.shared_place("atlas")
    >>> there.keep({"page": 12})
    >>> here.news(), here.news(), there.news()
    (12, None, None)
    """

    def __init__(self, shelf: Shelf[T], key: str | None) -> None:
        self._shelf, self._bookmark = shelf, shelf.bookmark(key)
        self.key = self._bookmark.key
        self._seen = self._stored()

    def news(self) -> T | None:
        """What another tab has kept here, if this one has not seen it yet."""
        if not self._bookmark.is_current or (stored := self._stored()) == self._seen:
            return None
        self._seen = stored
        return self._shelf.get(self.key)

    def keep(self, data: Mapping[str, Any]) -> None:
        self._bookmark.keep(data)
        self._seen = self._stored()

    def drop(self) -> None:
        self._bookmark.drop()

    def _stored(self) -> object:
        return progress.saved_under(self._shelf.topic, self.key, lambda data: data)


@dataclass(frozen=True)
class InHand:
    """One text for a reload to find within the hour, such as a deal that came by a link."""

    topic: str

    def get(self) -> str | None:
        return self._shelf.get(self.topic)

    def keep(self, text: str | None) -> None:
        if text is None:
            self._shelf.bookmark(self.topic).drop()
        elif text != self.get():
            self._shelf.bookmark(self.topic).keep({"text": text, "time": time.time()})

    @property
    def _shelf(self) -> Shelf[str | None]:
        return Shelf(self.topic, lambda kept: kept["text"] if is_just_now(kept["time"]) else None)
