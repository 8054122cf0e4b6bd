"""Long work as a generator, so that an event loop can drive it without threads.

The work yields every 20 ms or so, and returns its result.
"""

import time
from collections.abc import Generator
from contextlib import ExitStack
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from sphinx_lessons.progress_bar import progress_bar

T = TypeVar("T")

SLICE_SECONDS = 0.02
QUIET_SECONDS = 2.0
_BAR = "{l_bar}{bar}| {elapsed}. Interrupt to stop."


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


def watched(work: Slices[T], label: str = "Solving") -> T:
    """`finish`, with a progress bar once it has taken a while."""
    quiet_until, bar = time.monotonic() + QUIET_SECONDS, None
    with ExitStack() as closing:
        while True:
            try:
                step = next(work)
            except StopIteration as stop:
                result: T = stop.value
                return result
            if bar is None and time.monotonic() >= quiet_until:
                bar = progress_bar(desc=label, total=1, miniters=0, bar_format=_BAR)
                closing.enter_context(bar)
            if bar is not None:
                bar.update(step - bar.n if isinstance(step, float) else 0)


def reporting(work: Slices[T], done: float) -> Slices[T]:
    """One part of some larger work, of which the share `done` is behind it."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result
        yield done
