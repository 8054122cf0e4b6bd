"""Time each widget's opening and its clicks, and compare them with another version's.

OPENBLAS_NUM_THREADS=1 python -m benchmarks.widget_speed [--against CHECKOUT] [WIDGET ...]
python -m benchmarks.widget_speed --site DIR [--against OLDER_SITE] [WIDGET ...]

Each row has a new Python and its own copy of the progress; with --site, that built site's Python.
The first opening includes the widget's imports. The other version takes its turn after each row,
and the ratios of time and bytes are over the clicks that both made.
"""

import argparse
import json
import tempfile
from collections.abc import Iterable
from pathlib import Path
from statistics import geometric_mean
from typing import Any

from benchmarks.browser_python import in_browser_python
from benchmarks.checkouts import ROOT, in_checkout
from benchmarks.long_history import write_history
from benchmarks.widget_clicks import VARIANTS
from sphinx_lessons import widgets

Row = dict[str, Any]  # what `widget_clicks.measure` gives

SLOW_MS = 100
OPENINGS = ("reading", "first", "again")
# By its path, as another checkout has benchmarks of its own.
MEASURE = f"runpy.run_path({str(ROOT / 'benchmarks' / 'widget_clicks.py')!r})['measure']"
IN_KERNEL = """
import asyncio, IPython, runpy  # a kernel has these already
async def in_a_loop(): print({measure}(*{arguments!r}, {folder!r}))
asyncio.run(in_a_loop())
"""
IN_BROWSER = """
import js, json, os, page_widgets, runpy
sys.modules["anywidget"] = sys.modules["ipywidgets"] = page_widgets
page_widgets.AnyWidget.post = lambda *sent: json.dumps(sent[0])
os.mkdir("/drive"), os.chdir("/drive")
{measure}(*{arguments!r}, "/drive/learner")
"""


def _measured(version: Path, is_site: bool, stored: Path, *asked: object) -> Any:
    blanks = {"measure": MEASURE, "arguments": (*asked, str(stored))}
    if is_site:
        return in_browser_python(version, IN_BROWSER.format(**blanks), stored)
    with tempfile.TemporaryDirectory() as scratch:
        return in_checkout(version, IN_KERNEL.format(**blanks, folder=f"{scratch}/learner"))


def _slowest(row: Row, part: str) -> tuple[float, str]:
    return max((click[part], click["action"]) for click in row["clicks"].values())


def _figures(row: Row) -> str:
    slowest = (_slowest(row, part) for part in ("click", "slice"))
    openings = "".join(f"{row[part]:8.0f}" for part in OPENINGS)
    return openings + "".join(f"{ms:7.0f} {action if ms else '':16}" for ms, action in slowest)


def _ratio(now: Row, then: Row, part: str) -> float:
    shared = now["clicks"].keys() & then["clicks"].keys()
    ours, theirs = (sum(row["clicks"][label][part] for label in shared) for row in (now, then))
    return float(ours / theirs)


def _slow_widgets(rows: Iterable[Row]) -> str:
    slow = sorted({row["widget"] for row in rows if _slowest(row, "click")[0] > SLOW_MS})
    return f"{len(slow)} with a click over {SLOW_MS} ms: {', '.join(slow) or 'none'}"


def _sum_up(pairs: list[tuple[Row, Row | None]]) -> None:
    print(f"\nThis version has {_slow_widgets(now for now, _ in pairs)}")
    if both := [(now, then) for now, then in pairs if then]:
        print(f"The other has {_slow_widgets(then for _, then in both)}")
        for title, part in (("Time", "click"), ("Bytes", "bytes")):
            ratios = [_ratio(now, then, part) for now, then in both]
            spread = f"from {min(ratios):.2f} to {max(ratios):.2f}"
            print(f"{title} of a click: {geometric_mean(ratios):.2f} times the other's, {spread}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="WIDGET")
    parser.add_argument("--site", type=Path)
    parser.add_argument("--against", type=Path, help="another checkout; with --site, another site")
    parser.add_argument("--new-learner", action="store_true", help="in place of a long history")
    parser.add_argument("--seed", type=int, default=4400)
    parser.add_argument("--save", type=Path, help="a file for every click's figures, as JSON")
    options = parser.parse_args()
    pairs = []
    print(f"{'In ms':18}{''.join(f'{part:>8}' for part in OPENINGS)}{'click':>7}{'slice':>24}")
    with tempfile.TemporaryDirectory() as stored:
        if not options.new_learner:
            write_history(Path(stored), options.seed)
        for name in options.names or widgets.__all__:
            for is_varied in (False, True)[: 1 + (name in VARIANTS)]:
                asked = bool(options.site), Path(stored), name, is_varied, options.seed
                now = _measured(options.site or ROOT, *asked)
                print(f"{name + '(…)' * is_varied:18}{_figures(now)}".rstrip(), flush=True)
                if then := options.against and _measured(options.against, *asked):
                    time, size = (_ratio(now, then, part) for part in ("click", "bytes"))
                    print(f"{'  against':18}{_figures(then)}time ×{time:.2f}, bytes ×{size:.2f}")
                pairs.append((now, then))
    _sum_up(pairs)
    if options.save:
        options.save.write_text(json.dumps(pairs))


if __name__ == "__main__":
    main()
