"""Names for labels so narrow that their ends are cut off, which must still be told apart."""

import functools
import unicodedata
from collections.abc import Iterator, Sequence
from typing import TypedDict

from sphinx_lessons.names import name_key

_SURELY_SEEN = 3  # letters


class NameTagScene(TypedDict):
    start: str  # may be cut short
    end: str  # is always shown


@functools.lru_cache(maxsize=1024)  # each seat of each table in a room
def name_tags(names: tuple[str, ...]) -> Sequence[NameTagScene]:
    """Names that start alike each get an end of their own.

    >>> names = ("Oliver", "Oliver (2)", "Alexander", "Alexandra", "Sam Jones", "Sam Lee", "Fox")
    >>> ["{start}|{end}".format(**tag) for tag in name_tags(names)]
    ['Oliver|', 'Oliver |(2)', 'Alexand|er', 'Alexand|ra', 'Sam |J', 'Sam |Lee', 'Fox|']
    """
    alike: dict[str, list[int]] = {}
    for at, name in enumerate(names):
        alike.setdefault(name_key(name)[:_SURELY_SEEN], []).append(at)
    tags: list[NameTagScene] = [{"start": name, "end": ""} for name in names]
    for group in (each for each in alike.values() if len(each) > 1):
        splits = _splits([names[at] for at in group])
        apart = next(way for way in splits if len({name_key(end) for _, end in way}) == len(way))
        for at, (start, end) in zip(group, apart, strict=True):
            tags[at] = {"start": start, "end": end}
    return tags


def _splits(names: Sequence[str]) -> Iterator[list[tuple[str, str]]]:
    yield [_at_last_word(name) for name in names]
    yield [("".join(_letters(name)[:-2]), "".join(_letters(name)[-2:])) for name in names]
    yield [(name, f" {number}") for number, name in enumerate(names, 1)]


def _at_last_word(name: str) -> tuple[str, str]:
    first, _, last = name.rpartition(" ")
    if not first:
        return name, ""
    return f"{first} ", last if len(name_key(last)) <= 3 else _letters(last)[0]


def _letters(name: str) -> list[str]:
    """A name's letters, each with its own accents and vowel signs."""
    letters: list[str] = []
    for each in name:
        letters.append(letters.pop() + each if letters and _is_mark(each) else each)
    return letters


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")
