"""Open one widget and click it at random, for `widget_speed.py`. Any version can run this.

A click is timed until its answer is sent. Work that goes on after that is timed by its longest
slice, as that is how long the next click may wait.
"""

import inspect
import itertools
import json
import os
import random
import re
import shutil
import sys
import time
from collections import Counter

from sphinx_lessons import sphinx, widgets
from sphinx_lessons.course import attempts
from sphinx_lessons.course.progress import transfer
from sphinx_lessons.errors import InputError

CLICKS = 150
MS_BETWEEN_CLICKS = 0, 500, 500, 2000  # one of these, at random: work may go on for so long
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


def _clicks(widget, seed):
    """Rounds of all its actions, shuffled so that two versions take those they share alike."""
    actions = [
        (name, copy)
        for name, method in inspect.getmembers_static(type(widget))
        if getattr(method, "is_action", False) and name not in NOT_CLICKED
        for copy in range(13 if name in ("pick", "play") else 1)  # a game is mostly cards
    ]
    for turn in itertools.count():
        labels = {f"{turn} {name} {copy}": name for name, copy in actions}
        dice = {label: random.Random(f"{seed} {label}") for label in labels}
        for label in sorted(labels, key=lambda label: dice[label].random()):
            yield label, labels[label], dice[label]


def _worked(widget, most):
    """The times of the slices that follow a click, with those of any work ahead of the next."""
    slices, ahead = [0.0], getattr(widget, "_foresight", None)
    while widget._job and sum(slices) < most:
        slices.append(_timed(widget._run_slice, widget._job)[0])
    widget._show()
    while ahead and ahead.job and sum(slices) < most:
        slices.append(_timed(ahead.run_slice)[0])
    return slices


def _clicked(widget, seed):
    """Each click's action, time, longest slice, and bytes of state sent until its work ends."""
    clicks, used, sent = {}, Counter(), []
    widget.observe(lambda change: sent.append(change.new), widget.trait_names(sync=True))
    for label, action, dice in itertools.islice(_clicks(widget, seed), CLICKS):
        if used[action] > MS_FOR_AN_ACTION or used.total() > MS_FOR_A_WIDGET:
            continue
        message = {"action": action, "args": _arguments(widget, action, dice)}
        message |= {"epoch": widget._frame["epoch"], "token": f"{dice.getrandbits(44):011x}"}
        spent, _ = _timed(widget._receive, widget, message, [])
        is_sound = widget.error is None or isinstance(widget.error, InputError)
        slices = _worked(widget, random.Random(f"{seed} {label} wait").choice(MS_BETWEEN_CLICKS))
        used.update({action: spent, "slices": sum(slices)})
        if is_sound:
            size = len(json.dumps(sent, ensure_ascii=False).encode())
            times = {"click": spent, "slice": max(slices), "slices": sum(slices)}
            clicks[label] = {"action": action, **times, "bytes": size}
        sent.clear()
    widget.close()
    return clicks


def measure(name, is_varied, seed, stored, folder):
    """As JSON, with times in ms. It is null if this version has no such widget."""
    if name not in widgets.__all__:
        return "null"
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
    widget.send_state()  # a page is told of changes only once it has been shown the widget
    clicks = _clicked(widget, f"{name} {seed}")
    openings = {"reading": reading, "first": first, "again": again}
    return json.dumps({"widget": name, **openings, "clicks": clicks})
