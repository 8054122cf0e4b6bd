"""What differs between two JSON values, so that a browser is sent only that."""

from collections.abc import Iterator
from typing import TypeAlias

Change: TypeAlias = tuple[tuple[str | int, ...], object]  # a path, and what now stands there


def changes(old: object, new: object, path: tuple[str | int, ...] = ()) -> Iterator[Change]:
    """
    >>> list(changes({"beat": 1, "seats": [5, 5]}, {"beat": 1, "seats": [5, 6]}))
    [(('seats', 1), 6)]
    """
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() <= new.keys():
        for key, value in new.items():
            if key not in old:
                yield (*path, key), value
            elif value is not old[key] and value != old[key]:
                yield from changes(old[key], value, (*path, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for at, (before, value) in enumerate(zip(old, new, strict=True)):
            if value != before:
                yield from changes(before, value, (*path, at))
    else:
        yield path, new
