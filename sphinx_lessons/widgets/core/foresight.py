"""Work that the next click may need, done in slices while the learner is reading."""

import asyncio
import contextlib
import threading
import time

from sphinx_lessons.slices import SLICE_SECONDS, Slices

_REST_SECONDS = 0.02  # before each slice, so that clicks and other cells go first


class Foresight:
    """Nothing shows it or waits for it, so it may only fill caches. It needs an event loop."""

    def __init__(self, lock: threading.RLock) -> None:
        self._lock = lock
        self.job: Slices[None] | None = None

    def turn_to(self, job: Slices[None] | None) -> None:
        """Drop whatever is under way."""
        self.job = None
        if job:
            with contextlib.suppress(RuntimeError):  # a plain script has no loop
                self._task = asyncio.get_running_loop().create_task(self._drive(job))
                self.job = job

    def run_slice(self) -> None:
        until = time.monotonic() + SLICE_SECONDS
        with contextlib.suppress(Exception):  # the click that needs it will meet it, and show it
            for _ in self.job or ():
                if time.monotonic() > until:
                    return
        self.job = None

    async def _drive(self, job: Slices[None]) -> None:
        while self.job is job:
            await asyncio.sleep(_REST_SECONDS)
            with self._lock:
                if self.job is job:
                    self.run_slice()
