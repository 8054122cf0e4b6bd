import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
PLACES = {
    "sphinx_lessons": "sphinx_lessons",
    "notebooks": "sphinx_lessons/notebooks",
    "seeds": "sphinx_lessons/seeds",
    "widgets/dist": "sphinx_lessons/bundles",
}


def test_the_wheel_holds_every_file_of_the_package_and_nothing_else(tmp_path):
    source, expected = tmp_path / "source", set()
    for folder, place in PLACES.items():
        copy = source / folder
        shutil.copytree(ROOT / folder, copy, ignore=shutil.ignore_patterns("__pycache__", ".*"))
        found = (path.relative_to(copy) for path in copy.rglob("*") if path.is_file())
        expected |= {f"{place}/{path.as_posix()}" for path in found}
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    build = "from setuptools.build_meta import build_wheel; build_wheel('..')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)

    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info/" not in name} == expected
    assert "sphinx_lessons/notebooks/start-here.ipynb" in expected
