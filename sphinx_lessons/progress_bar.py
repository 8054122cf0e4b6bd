"""A progress bar that rubs itself out, in a terminal or a notebook."""

import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from tqdm import tqdm


class _NotebookLine:
    """One output, rewritten in place and left empty.

    Printed text would stay in the notebook, and would differ from run to run.
    """

    encoding = "utf-8"

    def __init__(self, ipython: Any) -> None:
        self._display = ipython.display.display
        self._output: Any = None

    def write(self, text: str) -> None:
        if self._output is None:
            self._output = self._display({}, raw=True, display_id=True)
        line = text.strip()
        self._output.update({"text/plain": line} if line else {}, raw=True)

    def flush(self) -> None:
        pass


def progress_bar(steps: Iterable[Any] | None = None, **options: Any) -> "tqdm[Any]":
    """It takes what `tqdm` does."""
    from tqdm import tqdm  # on use: the engine itself needs only numpy

    tqdm.monitor_interval = 0  # that is a thread, and a browser's Python has none
    ipython = sys.modules.get("IPython")
    is_notebook = ipython is not None and hasattr(ipython.get_ipython(), "kernel")
    file: Any = _NotebookLine(ipython) if is_notebook else sys.stderr
    return tqdm(steps, **options, leave=False, file=file)
