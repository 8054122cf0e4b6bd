"""One person in a room."""

import functools
import itertools
import re
import secrets
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.errors import InputError
from sphinx_lessons.hosting.room.answers import Answers
from sphinx_lessons.hosting.room.limits import LONGEST_NAME
from sphinx_lessons.names import name_key, shown_name, unaccented_key
from sphinx_lessons.phrases import unmarked


def _new_key() -> str:
    return secrets.token_hex(16)


@dataclass(eq=False)
class Guest:
    """Others may learn the `id`. Only their own browser has the `key`, which brings them back."""

    id: str
    name: str
    level: Help
    answers: Answers
    key: str = field(default_factory=_new_key, repr=False)
    browser: str = field(default="", repr=False)  # the same in all of its tabs; empty if unknown
    left_at: float | None = None  # by the room's clock; None while they are connected
    acted_at: float = 0.0
    changes: int = 0  # counts whatever changes their own scene alone

    @property
    def is_here(self) -> bool:
        return self.left_at is None

    def seconds_away(self, now: float) -> float:
        return 0 if self.left_at is None else now - self.left_at

    def may_be_called(self, name: str) -> bool:
        return _bare_key(self.name) == _bare_key(name)

    def sign_out(self) -> None:
        """They keep their seat, but no browser can reach it until the host gives it back."""
        self.key, self.browser = _new_key(), ""


def read_name(typed: object) -> str:
    """
    >>> read_name("  Zoë\\t李 ")
    'Zoë 李'
    """
    name = shown_name(typed) if isinstance(typed, str) else ""
    if len(name) > LONGEST_NAME:
        raise InputError(f"A name can have at most {LONGEST_NAME} characters.")
    if not any(unicodedata.category(letter)[0] in "LNS" for letter in unmarked(name)):
        raise InputError("Type a name, so that the others know who you are.")
    return name


def spare_name(name: str, taken: Iterable[str], *, ending: str = "") -> str:
    """Unlike any that is taken, and unlike "You". `ending` is tried before a number.

    >>> spare_name("sam.", ["Sam", "Sam (2)"]), spare_name("Bear", ["BEAR"], ending=" bot")
    ('sam. (3)', 'Bear bot')
    """
    keys = set(map(_key, ("You", *taken)))
    numbered = (f"{name} ({number})" for number in itertools.count(2))
    tries = itertools.chain([name, name + ending], numbered)
    return next(each for each in tries if _key(each) not in keys)


# Each newcomer is held against every name in the room.
@functools.lru_cache(maxsize=2048)
def _key(name: str) -> str:
    return name_key(unmarked(name))


@functools.lru_cache(maxsize=2048)
def _bare_key(name: str) -> str:
    return unaccented_key(re.sub(r" \(\d+\)$", "", name))
