"""Time each widget's opening and its slowest click, for a new learner and one of long standing.

OPENBLAS_NUM_THREADS=1 python -m benchmarks.widget_speed [--site DIR] [--seed N] [WIDGET ...]

Each row has a new Python and its own copy of the progress; with --site, that built site's Python.
The first opening includes the widget's imports. Clicks are drawn at random from its actions. One is
timed until its answer is sent; work that goes on after that is timed by its longest slice, as that
is how long the next click may wait.
"""

import argparse
import inspect
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from sphinx_lessons import sphinx, widgets
from sphinx_lessons.course import attempts
from sphinx_lessons.course.progress import transfer
from sphinx_lessons.errors import InputError

CLICKS, MOST_SLICES = 150, 25
MS_FOR_AN_ACTION, MS_FOR_A_WIDGET = 1500, 8000  # after which it is clicked no more
# As well as each widget with no arguments. None stands for a finished deal.
VARIANTS = {
    "AskTheCoach": "6D 8D QD KD AD 6S 8S 10S QS 6C 7C 10C",
    "BidPicker": "6D 8D QD KD AD 6S 8S 10S QS 6C 7C 10C",
    "Bits": "binary-10/add",
    "DealRecall": None,
    "FingerSignals": "binary-1/carry",
    "PuzzleTable": "sphinx-11/change",
    "Question": "binary-1/think",
    "SignalCircle": "binary-2/read",
    "SphinxTable": None,
}
WORDS = {
    "name": ["Ada"],
    "panel": ["sheet", "habits", "new", "files"],
    "drill": ["show", "read", "signal", "clash", None],
    "activity": ["signal", "star", "card", "clash"],
    "sheet": ["binary-worksheet", "bidding-worksheet", "puzzle-sheet"],
    "suit": ["S", "H", "D", "C"],
    "players": [["Ann", "Bo", "Cy"], 8],
    "column": ["bid", "tricks"],
    "form": ["csv", "html"],
    "on": [True, False],
    "possible": [True, False],
    "coaching": ["always", "on request"],
    "pace": ["fast"],
    "part": ["all", "bidding", "play", "duck"],
    "tab": ["train", "train", "odds", "odds", "hand", "set"],
    "theme": ["zero", "sabotage", None],
}
NOT_CLICKED = {"start_afresh", "new_match", "play_again", "save_in_folder"}  # they lose the place


def _clocks():
    """Other programs add to the first, and other threads to the second, so the less is taken."""
    if sys.platform != "emscripten":
        return time.perf_counter(), time.process_time()
    used = sys.modules["js"].process.cpuUsage()
    return time.perf_counter(), (used.user + used.system) / 1e6


def _timed(job, *arguments):
    start = _clocks()
    result = job(*arguments)
    return 1000 * min(now - then for now, then in zip(_clocks(), start, strict=True)), result


def _arguments(widget, action, dice):
    if action == "import_file":
        content = transfer.export().to_bytes()
        return ["progress.json", len(content), content]
    cards = [code for code in widget._art if code != "back"] or [(1, 0)]
    keys = re.findall(r'"key": "(\w+)"', json.dumps(widget._frame)) or [""]
    pools = WORDS | {"card": cards, "played": cards, "key": keys}
    wanted = inspect.signature(getattr(widget, action)).parameters.values()
    return [dice.choice(pools.get(p.name, range(5))) for p in wanted if p.default is p.empty]


def _slowest(widget, dice):
    actions = [
        name
        for name, method in inspect.getmembers_static(type(widget))
        if getattr(method, "is_action", False) and name not in NOT_CLICKED
    ]
    actions += [each for each in actions if each in ("pick", "play")] * 12  # a game is mostly cards
    click, piece, used = (0.0, ""), (0.0, ""), Counter()
    for _ in range(CLICKS):
        if used.total() > MS_FOR_A_WIDGET:
            break
        action = dice.choice([each for each in actions if used[each] < MS_FOR_AN_ACTION])
        message = {"action": action, "args": _arguments(widget, action, dice)}
        spent, _ = _timed(widget._receive, widget, message | {"epoch": widget._frame["epoch"]}, [])
        used[action] += spent
        if widget.error is None or isinstance(widget.error, InputError):
            click = max(click, (spent, action))
        for _ in range(MOST_SLICES):
            if widget._job:
                spent, _ = _timed(widget._run_slice, widget._job)
                piece, used["slices"] = max(piece, (spent, action)), used["slices"] + spent
        widget._show()
    widget.close()
    return click, piece


def measure(name, is_varied, seed, stored, folder):
    os.environ["SPHINX_LESSONS_DIR"] = str(shutil.copytree(stored, folder))
    given = [VARIANTS[name]] if is_varied else []
    if given == [None]:
        given = [sphinx.play_out(sphinx.Deal.shuffled(seed), sphinx.RandomBot(seed))]

    def opened():
        kind = getattr(widgets, name)
        is_seeded = "seed" in inspect.signature(kind).parameters and not given
        kind.is_only_shown = True  # as on a page, where long work waits until it is drawn
        return kind(*given, **{"seed": seed} if is_seeded else {})

    reading, _ = _timed(attempts.history)
    first, widget = _timed(opened)
    widget.close()
    again, widget = _timed(opened)
    return json.dumps([reading, first, again, *_slowest(widget, random.Random(f"{name} {seed}"))])


IN_KERNEL = """
import asyncio, IPython  # a kernel has these already
from benchmarks.widget_speed import measure
async def in_a_loop(): print(measure(*{arguments!r}, {folder!r}))
asyncio.run(in_a_loop())
"""
IN_BROWSER = """
import js, json, os, page_widgets
sys.modules["anywidget"] = sys.modules["ipywidgets"] = page_widgets
page_widgets.AnyWidget.post = lambda *sent: json.dumps(sent[0])
os.mkdir("/drive"), os.chdir("/drive")
from benchmarks.widget_speed import measure
measure(*{arguments!r}, "/drive/learner")
"""


def _row(site, name, is_varied, seed, stored):
    from benchmarks.browser_python import in_browser_python

    arguments = name, is_varied, seed, str(stored)
    if site:
        return in_browser_python(site, IN_BROWSER.format(arguments=arguments), stored)
    with tempfile.TemporaryDirectory() as scratch:
        code = IN_KERNEL.format(arguments=arguments, folder=f"{scratch}/learner")
        return json.loads(subprocess.check_output([sys.executable, "-c", code]).splitlines()[-1])


def main():
    from benchmarks.long_history import write_history

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="WIDGET")
    parser.add_argument("--site", type=Path)
    parser.add_argument("--seed", type=int, default=4400)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as new, tempfile.TemporaryDirectory() as old:
        write_history(Path(old), options.seed)
        print(f"{'In ms':22}{'reading':>8}{'first':>8}{'again':>8}{'click':>8}{'slice':>25}")
        for name in options.names or widgets.__all__:
            for is_varied in (False, True)[: 1 + (name in VARIANTS)]:
                for learner, stored in (("new", new), ("old", old)):
                    *openings, click, piece = _row(
                        options.site, name, is_varied, options.seed, stored
                    )
                    figures = "".join(f"{spent:8.0f}" for spent in openings)
                    figures += "".join(f"{ms:8.0f} {action:16}" for ms, action in (click, piece))
                    title = name + "(…)" * is_varied
                    print(f"{title:18}{learner:4}{figures}".rstrip(), flush=True)


if __name__ == "__main__":
    main()
