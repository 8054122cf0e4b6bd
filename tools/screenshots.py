"""Retake the README's pictures in a real JupyterLab: python -m tools.screenshots"""

from pathlib import Path

from tests.browser.lab import chromium, jupyterlab

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
SCENES = {
    "trick-viewer": ("Light", "widgets.TrickViewer(step=18, seat=None)"),
    "bid-picker": ("Dark", "w = widgets.BidPicker()\nw.pick('JD 10S 9H')\nw"),
    "finger-signals": ("Light", "w = widgets.FingerSignals()\nw.show(21)\nw"),
    "death-match": ("Dark", "widgets.DeathMatchTable(seed=4, players=6)"),
}

if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with chromium() as browser, jupyterlab(browser) as lab:
        shown = lab.open(*(source for _, source in SCENES.values()))
        for widget, (name, (theme, _)) in zip(shown, SCENES.items(), strict=True):
            lab.look(theme)
            widget.evaluate("(root) => root.scrollIntoView({block: 'center'})")
            widget.screenshot(path=FOLDER / f"{name}.png", animations="disabled")
