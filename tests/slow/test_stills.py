"""The pictures of widgets that notebooks store, for readers with no kernel."""

import base64
import io
import subprocess
import sys
from pathlib import Path

import nbformat
from nbconvert import HTMLExporter
from PIL import Image

from sphinx_lessons.cli.main import main

ROOT = Path(__file__).parents[2]
CAPTION_COLOUR = (0xFD, 0xF0, 0xC8)
CELLS = (
    "from sphinx_lessons import widgets\npicker = widgets.BidPicker()\npicker",
    "picker.pick('KC')",
    "widgets.DealOfTheDay()",
    "import ipywidgets\nipywidgets.HBox([widgets.BitToy(), widgets.BinaryDrill()])",
)


def write(path, *cells):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(it) for it in cells])
    nbformat.write(notebook, path)
    return path


def refresh(path, *options):
    """Returns the stills, by the number of their cell."""
    tool = ROOT / "tools/refresh_notebooks.py"
    subprocess.run([sys.executable, tool, *options, path], check=True)
    cells = nbformat.read(path, as_version=4).cells
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    return {
        at: output.data["image/png"]
        for at, cell in enumerate(cells)
        for output in cell.outputs
        if "image/png" in output.data
    }


def edit(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def nbval(folder):
    """With none of the project's settings."""
    command = [sys.executable, "-m", "pytest", "--nbval", "-p", "no:cacheprovider", "-q"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_a_still_shows_the_opening_scene_and_is_taken_again_only_when_that_changes(tmp_path):
    path = write(tmp_path / "lesson.ipynb", *CELLS)
    stills = refresh(path, "--stills")
    assert list(stills) == [0, 2, 3]
    assert refresh(write(tmp_path / "alone.ipynb", CELLS[0]), "--stills")[0] == stills[0]
    picture = Image.open(io.BytesIO(base64.b64decode(stills[0])))
    assert len(picture.getcolors()) > 20 and picture.height > 300
    assert picture.convert("RGB").getpixel((3, 3)) == CAPTION_COLOUR
    html, _ = HTMLExporter(template_name="classic").from_filename(path)
    assert 'alt="BidPicker: ' in html
    html, _ = HTMLExporter(sanitize_html=True).from_filename(path)
    assert all(still in html for still in stills.values())

    # As if another machine's fonts had drawn it.
    edit(path, stills[0], stills[2])
    before = path.read_bytes(), path.stat().st_mtime_ns
    for options in (["--stills"], []):
        refresh(path, *options)
        assert (path.read_bytes(), path.stat().st_mtime_ns) == before

    edit(path, "widgets.BidPicker()", "widgets.BidPicker(seed=5)")
    assert list(refresh(path)) == [2, 3]
    assert refresh(path, "--stills")[0] not in stills.values()


def test_nbval_passes_over_a_still_and_a_progress_bar_but_not_over_a_changed_widget(tmp_path):
    slow_work = (
        "from sphinx_lessons import slices, sphinx\n"
        "from sphinx_lessons.sphinx.tournaments import contest\n"
        "contest.QUIET_SECONDS = slices.QUIET_SECONDS = 0\n"
        "slices.watched(share for share in (0.1, 0.5))\n"
        "sphinx.tournament([sphinx.Novice(), sphinx.RandomBot()], deals=9).ranking"
    )
    path = write(tmp_path / "lesson.ipynb", CELLS[0], slow_work)
    refresh(path, "--stills")
    assert "2 passed" in nbval(tmp_path).stdout
    edit(path, "<BidPicker: ", "<BidPicker: not ")
    assert "1 failed" in nbval(tmp_path).stdout


def test_nbval_passes_in_a_learners_own_folder(tmp_path, monkeypatch):
    folder = tmp_path / "course"
    assert main(["copy", "--dir", str(folder)]) == 0
    monkeypatch.delenv("SPHINX_LESSONS_DIR")
    done = nbval(folder)
    assert done.returncode == 0, done.stdout[-3000:]
