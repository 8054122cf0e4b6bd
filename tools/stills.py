"""A picture of each widget's opening scene, drawn by its own bundle, for readers with no kernel."""

import base64
import contextlib
import hashlib
import io
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode
from PIL import Image
from playwright.sync_api import Page

from sphinx_lessons.bundled import bundle_text
from tests.browser.lab import chromium

STILL = "image/png"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
WINDOW = {"width": 820, "height": 620}
SCALE = 1.25
COLOURS = 96
PAGE = Path(__file__).with_name("stills.html")
IN_KERNEL = Path(__file__).with_name("stills_in_kernel.py")

State = dict[str, Any]  # a widget's bundle, frame and artwork


class Camera:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._shown: dict[tuple[str, str], list[State]] = {}

    @contextlib.contextmanager
    def watching(self, client: NotebookClient) -> Iterator[None]:
        """While a notebook runs, ask after each cell what its widgets show."""
        cells, new_cell = client.nb.cells, nbformat.v4.new_code_cell
        probes = [new_cell() for _ in cells]
        start = new_cell(f"import runpy; _stills = runpy.run_path({str(IN_KERNEL)!r}); del runpy")
        client.nb.cells = [
            start,
            *(cell for pair in zip(cells, probes, strict=True) for cell in pair),
        ]

        def ask(cell: NotebookNode, cell_index: int, **_: object) -> None:
            views = (output.get("data", {}).get(WIDGET_VIEW) for output in cell.outputs)
            if models := [view["model_id"] for view in views if view]:
                probes[cell_index // 2].source = f"await _stills['print_states']({models})"

        client.on_cell_executed = ask
        yield
        client.nb.cells = cells
        self._shown = {
            (cell.source, model): states
            for cell, probe in zip(cells, probes, strict=True)
            for output in probe.outputs
            if output.get("name") == "stdout"
            for model, states in json.loads(output.text).items()
        }
        # Number the cells as if ours had not run between them.
        for count, cell in enumerate((it for it in cells if it.get("execution_count")), start=1):
            for numbered in (cell, *(it for it in cell.outputs if "execution_count" in it)):
                numbered.execution_count = count

    def still(self, code: str, model: str, earlier: NotebookNode | None) -> NotebookNode | None:
        """An output that holds the picture. Fonts differ between machines, so the `earlier` one is
        kept unless something that it was drawn from has changed.
        """
        states = [
            state | {kind: bundle_text(f"{state['bundle']}.{kind}") for kind in ("js", "css")}
            for state in self._shown[code, model]
        ]
        if not states:
            return None
        sources = [states, PAGE.read_text(encoding="utf-8"), WINDOW, SCALE, COLOURS]
        digest = hashlib.sha256(json.dumps(sources, sort_keys=True).encode()).hexdigest()[:16]
        if earlier and earlier.metadata[STILL].get("drawn_from") == digest:
            return earlier
        self._page.goto(PAGE.as_uri())
        self._page.evaluate("(states) => draw(states)", states)
        photo = self._page.locator("body > figure").screenshot(animations="disabled")
        data = base64.b64encode(_with_palette(photo)).decode()
        metadata = {"width": WINDOW["width"], "drawn_from": digest}
        return nbformat.from_dict({"data": {STILL: data}, "metadata": {STILL: metadata}})


def _with_palette(photo: bytes) -> bytes:
    """A third of the size. The commonest colours are kept, so that a pale panel stays in sight."""
    picture = Image.open(io.BytesIO(photo)).convert("RGB")
    commonest = sorted(picture.getcolors(picture.width * picture.height), reverse=True)[:16]
    spread = picture.quantize(COLOURS - len(commonest), Image.Quantize.FASTOCTREE).getpalette()
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for _, colour in commonest for part in colour] + spread)
    packed = io.BytesIO()
    picture.quantize(palette=palette, dither=Image.Dither.NONE).save(packed, "PNG", optimize=True)
    return packed.getvalue()


@contextlib.contextmanager
def open_camera() -> Iterator[Camera]:
    with chromium() as browser:
        page = browser.new_page(
            viewport=WINDOW, device_scale_factor=SCALE, reduced_motion="reduce", offline=True
        )
        yield Camera(page)
