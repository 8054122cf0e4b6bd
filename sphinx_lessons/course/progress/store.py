"""Everyone's progress on one computer, and whose turn it is."""

import contextlib
import functools
import itertools
import os
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from sphinx_lessons.course.progress import storage_folder
from sphinx_lessons.course.progress.entries import new_id
from sphinx_lessons.course.progress.journal import Journal
from sphinx_lessons.errors import InputError
from sphinx_lessons.names import name_key
from sphinx_lessons.phrases import plain_text

LONGEST_NAME = 100
# Two kernels that start together in an empty folder must agree on who is learning.
_FIRST_LEARNER = "learner-1"

# The kernel may handle clicks on another thread than the notebook's cells.
lock = threading.RLock()
_this_thread = threading.local()


@contextlib.contextmanager
def one_look() -> Iterator[None]:
    """Within this, as for a click, each folder is listed once for what other tabs have written."""
    outer = getattr(_this_thread, "has_read", None)
    _this_thread.has_read = set() if outer is None else outer
    try:
        yield
    finally:
        _this_thread.has_read = outer


def _catch_up(journal: Journal) -> None:
    has_read = getattr(_this_thread, "has_read", None)
    if has_read is None or journal not in has_read:
        journal.read()
    if has_read is not None:
        has_read.add(journal)


@dataclass(frozen=True)
class Learner:
    id: str  # also the name of their folder
    name: str = ""


def tidy_name(typed: object) -> str:
    """A name on one line, in any script.

    >>> tidy_name("  Zoë\\t李 ")
    'Zoë 李'
    """
    if not isinstance(typed, str):
        raise InputError(f"A name must be text, not {typed!r}.")
    if len(typed) > LONGEST_NAME:
        raise InputError(f"A name can have at most {LONGEST_NAME} characters.")
    return plain_text(typed)


class Store:
    """The roster is a journal with an item for each learner. The latest is the one learning."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self._roster = _opened(folder)
        self._journals: dict[str, Journal] = {}
        self.imports = 0  # how many have brought anything new, in this process
        self.announced = self.learner(), self.imports  # as listeners last heard

    def learner(self) -> Learner:
        named = self._named()
        return named[-1] if named else Learner(_FIRST_LEARNER)

    def learners(self) -> list[Learner]:
        """Everyone, the latest first. A folder that the roster has lost still counts."""
        named = self._named()[::-1] or [Learner(_FIRST_LEARNER)]
        found = {path.name for path in self.folder.glob("learner-*")} if self.folder else set()
        found |= {key for key, journal in self._journals.items() if journal.attempts}
        return named + [Learner(key) for key in sorted(found - {each.id for each in named})]

    def called(self, name: str) -> Learner | None:
        """On one computer, a name belongs to one learner. Of two stored alike, the exact one."""
        key = name_key(name)
        alike = [each for each in self.learners() if each.name and name_key(each.name) == key]
        return min(alike, key=lambda each: each.name.casefold() != name.casefold(), default=None)

    def spare_name(self, name: str) -> str:
        """The name itself or, if it is taken, the name with a number."""
        numbered = (f"{name[: LONGEST_NAME - 6]} ({number})" for number in itertools.count(2))
        return next(each for each in itertools.chain([name], numbered) if not self.called(each))

    def choose(self, learner: Learner) -> Learner:
        self._roster.read()
        self._roster.put("learner", learner.id, learner.name)
        return learner

    def add_learner(self, name: str) -> Learner:
        """Make it a new learner's turn. An empty, nameless record is used rather than left over."""
        now = self.learner()
        journal = self.journal(now, reread=True)
        is_unused = not (now.name or journal.entries or journal.damage)
        return self.choose(Learner(now.id if is_unused else f"learner-{new_id()}", name))

    def journal(self, learner: Learner | None = None, *, reread: bool = False) -> Journal:
        """A learner's entries, by default the current one's."""
        key = (learner or self.learner()).id
        if key not in self._journals:
            self._journals[key] = _opened(self.folder and self.folder / key)
        elif reread or not storage_folder.IN_BROWSER:
            # The site's drive takes a round trip for each file: too slow to repeat at every click.
            _catch_up(self._journals[key])
        return self._journals[key]

    def why_unsaved(self) -> str | None:
        if storage_folder.browser_forgets():
            return "This browser is not keeping your progress"
        journals = (self._roster, *self._journals.values())
        failure = next((each.failure for each in journals if each.failure), None)
        if failure:
            return f"Your progress cannot be saved in {self.folder} ({failure.strerror})"
        if self.folder and not storage_folder.IN_BROWSER and not _is_writable(self.folder):
            return f"Your progress cannot be saved, as {self.folder} cannot be written to"
        return None

    def damage(self) -> dict[Path, str]:
        return self.journal().damage | self._roster.damage

    def retry(self) -> None:
        for journal in (self._roster, *self._journals.values()):
            journal.flush()

    def _named(self) -> list[Learner]:
        _catch_up(self._roster)
        return [
            Learner(item.key, plain_text(item.data))
            for item in self._roster.items
            if isinstance(item.data, str) and item.key.replace("-", "").isalnum()
        ]


def _opened(folder: Path | None) -> Journal:
    journal = Journal(folder)
    journal.read()
    if storage_folder.IN_BROWSER:
        journal.merge_old_files()
    return journal


def _is_writable(folder: Path) -> bool:
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    return os.access(nearest, os.W_OK | os.X_OK) and nearest.is_dir()


def current_store() -> Store:
    return _store_in(storage_folder.progress_folder())


@functools.lru_cache(maxsize=1)
def _store_in(folder: Path | None) -> Store:
    return Store(folder)
