"""How soon a lesson on the built site can be read and used, on a first visit and on a later one.

python -m benchmarks.site_loading SITE [--lesson NAME] [--megabits N]

Each run has a new browser profile. For scale, it also times JupyterLite's own notebook view of the
same lesson, with the same cached files, until its kernel is ready and before any cell has run.
"""

import argparse
import shutil
import statistics
import tempfile
import threading
import time
from collections import defaultdict
from pathlib import Path
from typing import BinaryIO

import psutil
from playwright.sync_api import Page, sync_playwright

from tests.hosting.static_host import Host, serving

PIECE = 64_000
MILESTONES = {"text": "h1", "first widget": ".sl", "all cells": "#loading-status:empty"}


class SlowHost(Host):
    """Counts what it sends, and sends it down one line of limited speed."""

    def __init__(self, site: Path, megabits: float) -> None:
        super().__init__(site)
        self.sent = 0
        self._seconds_a_byte = 8 / (megabits * 1e6)
        self._line = threading.Lock()

    def send(self, stream: BinaryIO, content: bytes) -> None:
        for start in range(0, len(content), PIECE):
            piece = content[start : start + PIECE]
            with self._line:
                time.sleep(len(piece) * self._seconds_a_byte)
                self.sent += len(piece)
            stream.write(piece)


def browser_cpu_seconds() -> float:
    """On a busy machine this says more than the clock does."""
    times = (child.cpu_times() for child in psutil.Process().children(recursive=True))
    return sum(sum(each[:4]) for each in times)  # their own, and their finished children's


def visit(page: Page, host: SlowHost, path: str, milestones: dict[str, str]) -> dict[str, float]:
    page.goto("about:blank")
    host.sent, started, figures = 0, time.monotonic(), {}
    cpu_before = browser_cpu_seconds()
    page.goto(host.url + path, wait_until="commit")
    for name, selector in milestones.items():
        page.wait_for_selector(selector, state="attached", timeout=600_000)
        figures[f"{name} (s)"] = time.monotonic() - started
        figures[f"{name} (CPU s)"] = browser_cpu_seconds() - cpu_before
    return figures | {"downloaded (MB)": host.sent / 1e6}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("--lesson", default="sphinx-01-bidding")
    parser.add_argument("--megabits", type=float, default=50)
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    lesson = arguments.lesson
    notebook_view = (f"lab/index.html?path={lesson}.ipynb", {"kernel ready": "text=| Idle"})
    visits = [
        ("first visit", f"{lesson}/", MILESTONES),
        ("cached", f"{lesson}/", MILESTONES),
        ("notebook view, after that", *notebook_view),
        ("notebook view, cached", *notebook_view),
    ]
    results: dict[tuple[str, str], list[float]] = defaultdict(list)
    with serving(SlowHost(arguments.site, arguments.megabits)) as host, sync_playwright() as tools:
        for _ in range(arguments.runs):
            with (
                tempfile.TemporaryDirectory() as profile,
                tools.chromium.launch_persistent_context(
                    profile, executable_path=shutil.which("chromium"), args=["--disable-gpu"]
                ) as context,
            ):
                for label, path, milestones in visits:
                    for name, figure in visit(context.pages[0], host, path, milestones).items():
                        results[label, name].append(figure)
    print(f"Load average: {psutil.getloadavg()[0]:.1f} on {psutil.cpu_count()} cores.")
    size = sum(path.stat().st_size for path in arguments.site.rglob("*") if path.is_file())
    print(f"The folder holds {size / 1e6:.1f} MB. Median (least to most) of {arguments.runs} runs:")
    for (label, name), figures in results.items():
        spread = f"{min(figures):.1f} to {max(figures):.1f}"
        print(f"{label:27}{name:22}{statistics.median(figures):6.1f}  ({spread})")


if __name__ == "__main__":
    main()
