"""Running sliced work to its end in a plain call, with a sign of life if it takes long."""

import sys
import time

from sphinx_lessons.slices import Slices, T
from sphinx_lessons.sphinx.solver.engine import Engine

QUIET_SECONDS = 2.0
REFRESH_SECONDS = 0.25


def watched(work: Slices[T], engine: Engine) -> T:
    """Like `slices.finish`, but after a quiet spell it keeps one line of progress on stderr."""
    due, share, line = time.monotonic() + QUIET_SECONDS, "", ""
    try:
        while True:
            step = next(work)
            if isinstance(step, float):
                share = f"{step:.0%} done, "
            if time.monotonic() >= due:
                due = time.monotonic() + REFRESH_SECONDS
                line = f"Solving: {share}{engine.nodes:,} positions searched. Interrupt to stop."
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
    except StopIteration as stop:
        result: T = stop.value
        return result
    finally:
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
