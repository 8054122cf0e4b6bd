"""Run notebooks again and store them with their outputs, less all that changes from run to run.

Usage: python tools/refresh_notebooks.py [--stills] [NOTEBOOK ...]
"""

import argparse
import contextlib
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from tools.kernels import PortlessKernelManager

if TYPE_CHECKING:
    from tools.stills import Camera

NOTEBOOKS = Path(__file__).resolve().parent.parent / "notebooks"
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
STILL = "image/png"  # every viewer shows it, and nbval does not compare it


def refresh(path: Path, camera: "Camera | None" = None) -> str:
    """With no camera, a widget keeps its still for as long as its cell and its repr stay the same.

    Returns what it did, in words.
    """
    before = path.read_bytes()
    notebook = nbformat.reads(before.decode(), as_version=4)
    stored = {key: output for key, output in _outputs(notebook) if STILL in output.get("data", ())}
    with tempfile.TemporaryDirectory() as folder:
        client = NotebookClient(
            notebook,
            kernel_name="python3",
            kernel_manager_class=PortlessKernelManager,
            record_timing=False,
            store_widget_state=False,
            coalesce_streams=True,
        )
        with camera.watching(client) if camera else contextlib.nullcontext():
            client.execute(cwd=folder, env=os.environ | {"SPHINX_LESSONS_DIR": folder})
    lacking = 0
    for key, output in _outputs(notebook):
        if view := output.get("data", {}).pop(WIDGET_VIEW, None):
            still = stored.get(key)
            still = camera.still(key[0], view["model_id"], still) if camera else still
            alt = {"alt": "".join(output.data["text/plain"]).strip("<>")}
            output.metadata = {STILL: still.metadata[STILL] | alt} if still else {}
            output.data |= {STILL: still.data[STILL]} if still else {}
            lacking += not still
    _tidy(notebook)
    after = f"{nbformat.writes(notebook)}\n".encode()
    if after != before:
        path.write_bytes(after)
    news = f"{'Unchanged' if after == before else 'Refreshed'}: {path.name}"
    return f"{news} (widgets with no still: {lacking}; --stills takes them)" if lacking else news


def _outputs(notebook: NotebookNode) -> Iterator[tuple[tuple[str, str, int], NotebookNode]]:
    """Each output, under its cell's code, its own words and how many such came before it."""
    seen: list[tuple[str, str]] = []
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            key = cell.source, output.get("data", {}).get("text/plain", "")
            yield (*key, seen.count(key)), output
            seen.append(key)


def _tidy(notebook: NotebookNode) -> None:
    notebook.metadata = nbformat.from_dict(METADATA)
    for number, cell in enumerate(notebook.cells, start=1):
        cell.id = f"cell-{number}"
        if cell.cell_type == "code":
            # A progress bar leaves an empty output behind, if the work was slow enough for one.
            cell.outputs = [output for output in cell.outputs if output.get("data") != {}]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path, help="by default, all of them")
    parser.add_argument(
        "--stills", action="store_true", help="picture each widget that has changed, in Chromium"
    )
    arguments = parser.parse_args()
    with contextlib.ExitStack() as stack:
        camera = None
        if arguments.stills:
            from tools.stills import open_camera

            camera = stack.enter_context(open_camera())
        for path in arguments.notebooks or sorted(NOTEBOOKS.glob("*.ipynb")):
            print(refresh(path, camera), flush=True)


if __name__ == "__main__":
    main()
