"""Long work as a generator, so that an event loop can drive it without threads.

The work yields every 20 ms or so, and returns its result.
"""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Pause:
    """Asks a widget to show its state and wait, so that a person can follow. Plain calls go on."""

    seconds: float


# A float is the share of the work that is done, from 0 to 1.
Slices: TypeAlias = Generator[float | Pause | None, None, T]


def finish(work: Slices[T]) -> T:
    """Run sliced work to its end."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
