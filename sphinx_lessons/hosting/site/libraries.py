"""Gather the Python packages that lessons need in a browser, and no others."""

import shutil
import sys
import zipfile
from collections.abc import Iterator
from importlib import metadata
from importlib.resources import files
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from sphinx_lessons.hosting.site.tools import run

IN_BROWSER = Path(__file__).with_name("in_browser")

# These are pure Python, so they are copied from this environment, where their versions match the
# JavaScript that the site gets from it.
LIBRARIES = ("jinja2", "pygal", "segno", "tqdm")  # each has an archive, fetched when it is imported
NOTEBOOK_LIBRARIES = ("anywidget", "comm", "ipython")  # only the notebook view needs these
# Most of the course's bytes. Each is an archive, fetched when one of its packages is imported.
COURSE_PARTS = {
    "networks": ("sphinx.networks",),
    "solver": ("sphinx.solver",),
    "coach": ("sphinx.coach", "sphinx.puzzles"),
    "binary": ("course.binary",),
    "teaching": ("teaching", "widgets.teaching"),
    "tables": (
        "seeds",
        "sphinx.commentary",
        "widgets.death_match",
        "widgets.match",
        "widgets.puzzle",
        "widgets.recall",
        "widgets.replay",
        "widgets.scorer",
    ),
}
HEAVY_PACKAGES = {
    f"sphinx_lessons.{name}": part for part, names in COURSE_PARTS.items() for name in names
}
PAGE_MODULES = ("on_demand", "page_python", "page_widgets")
UNUSED_LIBRARIES = {"jedi", "jupyterlab-widgets", "pexpect", "psutil", "widgetsnbextension"}
KERNEL_WHEELS = ("ipykernel", "piplite", "pyodide_kernel")
BROWSER = {"sys_platform": "emscripten", "platform_system": "Emscripten", "extra": ""}

NEEDLESS = (
    "__pycache__",
    "tests",
    "*.pxd",
    "*.pyx",
    "*.a",
    "*.c",
    "*.h",
    "*.map",
    "RECORD",
)
NEEDLESS_IN_NUMPY = ("*.pyi", "f2py", "_examples", "_pyinstaller", "include")
NEEDLESS_IN_LIBRARIES = ("*.pyi", "*.so", "*.pyd", "*.dylib")
NEEDLESS_IN_COURSE = ("cli", "hosting", "__main__.py", "*.ipynb", "*-page.js", "*-worker.js", ".*")


def gather(packages: Path, pyodide: dict[str, Any], kernel_extension: Path) -> None:
    """Fill `packages` with a folder for each archive. `pyodide` is the content of its lock file."""
    downloads = packages.with_name("downloads")
    _download(downloads, pyodide)
    _copy(downloads, packages / "numpy", *NEEDLESS_IN_NUMPY, "micropip*", "bin")

    libraries, placed = packages / "notebook", set(UNUSED_LIBRARIES)
    _copy(downloads, libraries, "numpy*", "bin")
    homes = {"course": ["traitlets"], **{name: [name] for name in LIBRARIES}}
    for home, names in (homes | {"notebook": list(NOTEBOOK_LIBRARIES)}).items():
        for distribution in _with_requirements(names, placed):
            for top in {file.parts[0] for file in distribution.files or ()} - {"..", "__pycache__"}:
                source = Path(str(distribution.locate_file(top)))
                _copy(source, packages / home / top, *NEEDLESS_IN_LIBRARIES)
    for name in KERNEL_WHEELS:
        with zipfile.ZipFile(next(kernel_extension.glob(f"static/pypi/{name}-*.whl"))) as wheel:
            wheel.extractall(libraries)
    _run_on_import("drive_last", libraries / "micropip", first=True)
    _run_on_import("json_messages", libraries / "pyodide_kernel", first=False)

    for package in ("", ".bundles", ".seeds"):
        name = f"sphinx_lessons{package}"
        target = packages.joinpath("course", *name.split("."))
        _copy(Path(str(files(name))), target, *NEEDLESS_IN_COURSE)
    for name in PAGE_MODULES:
        shutil.copy(IN_BROWSER / f"{name}.py", packages / "course")


def part_heavy_packages(packages: Path) -> None:
    """Move each to its part's folder, once the course has been compiled in one piece."""
    for name, part in HEAVY_PACKAGES.items():
        path = Path(*name.split("."))
        shutil.move(packages / "course" / path, packages / part / path)


def _run_on_import(module: str, package: Path, *, first: bool) -> None:
    """JupyterLite's kernel has no start-up file, so ours go into packages that it imports."""
    shutil.copy(IN_BROWSER / f"{module}.py", package)
    ours, theirs = f"from . import {module}".encode(), (package / "__init__.py").read_bytes()
    (package / "__init__.py").write_bytes(b"\n".join((ours, theirs) if first else (theirs, ours)))


def _download(target: Path, pyodide: dict[str, Any]) -> None:
    """Fetch the two packages that must be the ones made for this Pyodide."""
    run(
        "Fetching numpy for the browser",
        *(sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile", "--target", target),
        "--only-binary=:all:",
        "--ignore-requires-python",  # pip would hold them to this Python, not the browser's
        f"--python-version={pyodide['info']['python']}",
        f"--platform=pyemscripten_{pyodide['info']['abi_version']}_wasm32",
        "numpy>=2,<3",
        f"micropip=={pyodide['packages']['micropip']['version']}",
        cwd=target.parent,
    )


def _with_requirements(names: list[str], seen: set[str]) -> Iterator[metadata.Distribution]:
    """Those that are not yet `seen`, which they then join."""
    waiting = list(names)
    while waiting:
        name = canonicalize_name(waiting.pop())
        if name not in seen:
            seen.add(name)
            distribution = metadata.distribution(name)
            yield distribution
            for needed in map(Requirement, distribution.requires or ()):
                marker = needed.marker
                if marker is None or (marker.evaluate(BROWSER) and marker.evaluate({"extra": ""})):
                    waiting.append(needed.name)


def _copy(source: Path, target: Path, *leave_out: str) -> None:
    if source.is_dir():
        ignore = shutil.ignore_patterns(*NEEDLESS, *leave_out)
        shutil.copytree(source, target, ignore=ignore, dirs_exist_ok=True)
    elif source.suffix == ".py":
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, target)
