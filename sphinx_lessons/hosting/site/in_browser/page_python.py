"""The one Python behind all the pages of a visit. `pages/python-worker.js` calls its functions."""

import ast
import gc
import json
import os
import sys
import traceback
from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

import js
from pyodide.ffi import to_js

DRIVE = Path("/drive")  # where the notebook view has the same files

_widgets: Any = import_module("page_widgets")
_variables: dict[str, Any] = {}
_stored: dict[str, tuple[int, int]] = {}  # each file's stamp, as the page last heard of it


def start(stores_files: bool) -> None:
    DRIVE.mkdir()
    os.chdir(DRIVE)
    os.environ["SPHINX_LESSONS_DIR"] = str(DRIVE)
    os.environ["SPHINX_LESSONS_STORAGE"] = "browser" if stores_files else "none"
    os.environ["TQDM_DISABLE"] = "1"
    sys.modules["anywidget"] = sys.modules["ipywidgets"] = _widgets
    _widgets.AnyWidget.post = _post


def store(path: str, content: Any) -> None:
    """Take a file from the browser's storage. With no content, it has gone from there."""
    file = DRIVE / path
    if content is None:
        file.unlink(missing_ok=True)
        _stored.pop(path, None)
    else:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.to_bytes())
        _stored[path] = _stamp(file.stat())


def run(token: int, code: str, ends_with_widget: bool) -> None:
    """Run a cell, and say which widget it ends with, if any."""
    widget_type = import_module("sphinx_lessons.widgets.core.base").Widget
    try:
        lines = ast.parse(code).body
        last = lines.pop() if isinstance(lines[-1], ast.Expr) else None
        exec(compile(ast.Module(lines, []), "cell", "exec"), _variables)
        ending = ast.Expression(last.value) if isinstance(last, ast.Expr) else "None"
        widget_type.is_only_shown = ends_with_widget
        shown = eval(compile(ending, "cell", "eval"), _variables)
    except Exception:
        _post({"done": token, "error": traceback.format_exc()})
        return
    finally:
        widget_type.is_only_shown = False
    is_widget = isinstance(shown, _widgets.AnyWidget)
    if is_widget:
        shown.send_state()
    _post({"done": token, "shown": shown.comm if is_widget else None})


def receive(widget_id: str, message: str, *buffers: Any) -> None:
    if widget := _widgets.open_widgets.get(widget_id):
        widget.receive(widget, json.loads(message), [each.to_bytes() for each in buffers])


def leave() -> None:
    """Leave nothing of one page for the next."""
    for widget in list(_widgets.open_widgets.values()):
        widget.close()
    _variables.clear()
    gc.collect()
    if progress := sys.modules.get("sphinx_lessons.course.progress"):
        progress.reload()


def _post(message: dict[str, object], buffers: Sequence[bytes] = ()) -> None:
    """Changed files go first, so that the page has stored an answer before it shows the verdict."""
    now = dict(_files(str(DRIVE)))
    for path, stamp in now.items():
        if _stored.get(path) != stamp:
            js.postMessage(to_js([json.dumps({"file": path}), (DRIVE / path).read_bytes()]))
    for path in _stored.keys() - now.keys():
        js.postMessage(to_js([json.dumps({"file": path})]))
    _stored.clear()
    _stored.update(now)
    js.postMessage(to_js([json.dumps(message), *buffers]))


def _files(folder: str) -> Iterator[tuple[str, tuple[int, int]]]:
    for entry in os.scandir(folder):
        if entry.is_dir():
            yield from _files(entry.path)
        else:
            yield entry.path.removeprefix(f"{DRIVE}/"), _stamp(entry.stat())


def _stamp(status: os.stat_result) -> tuple[int, int]:
    return status.st_size, status.st_mtime_ns
