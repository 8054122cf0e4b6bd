"""Put a whole Python on the site: Pyodide, with the course and its libraries ready to import."""

import hashlib
import io
import json
import shutil
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

from sphinx_lessons.course.own_lessons import SITE_LIST, Heading
from sphinx_lessons.hosting.site import libraries
from sphinx_lessons.hosting.site.tools import node_program, run

ENGINE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
RUNTIME = f"static/pyodide-{PYODIDE_VERSION}"
_LIBRARIES = ("numpy", "spare-stdlib", *libraries.LIBRARIES)
ARCHIVES = ("course", "notebook", *_LIBRARIES, *libraries.COURSE_PARTS)
# The kernel installs each of these afresh at every start, unless it is named as loaded.
KERNEL_EXPECTS = ("comm", "ipykernel", "ipython", "jedi", "micropip", "piplite", "pyodide-kernel")
PACKAGES = (*ARCHIVES, *KERNEL_EXPECTS)

RUN_IN_PYODIDE = """
const pyodide = await (await import("pyodide")).loadPyodide();
pyodide.mountNodeFS("/work", ".");
try {
  pyodide.runPython("import runpy; runpy.run_path('/work/precompile.py', run_name='__main__')");
  process.exit(0);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
"""


def build_runtime(
    target: Path, work: Path, kernel_extension: Path, lessons: Mapping[str, Heading]
) -> dict[str, str]:
    """Returns the file that holds each module which a lesson's page may import.

    `lessons` are those for the map to show beside the course's own.
    """
    work.mkdir()
    (work / "package.json").write_text("{}")
    npm_install = (node_program("npm"), "install", "--no-audit", "--no-fund", "--ignore-scripts")
    run("Fetching Python for the browser", *npm_install, f"pyodide@{PYODIDE_VERSION}", cwd=work)
    pyodide = work / "node_modules" / "pyodide"
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())

    libraries.gather(work / "packages", lock, kernel_extension)
    (work / "packages/course/sphinx_lessons" / SITE_LIST).write_text(json.dumps(lessons))
    shutil.copy(libraries.IN_BROWSER / "precompile.py", work)
    (work / "precompile.mjs").write_text(RUN_IN_PYODIDE)
    run("Compiling the course", node_program("node"), "precompile.mjs", cwd=work)
    # What is still source here was never imported: colouring for some 500 other languages.
    for lexer in list(work.glob("packages/notebook/pygments/lexers/*.py")):
        lexer.unlink()
    libraries.part_heavy_packages(work / "packages")

    target.mkdir(parents=True)
    for name in ENGINE_FILES:
        shutil.copy(pyodide / name, target)
    (target / "python_stdlib.zip").write_bytes(_zipped(work / "stdlib"))
    (work / "nothing").mkdir()
    nothing = _archive(work / "nothing", target)
    entries = {name: _archive(work / "packages" / name, target) for name in ARCHIVES}
    lock["packages"] = {name: {"name": name, **entries.get(name, nothing)} for name in PACKAGES}
    (target / "pyodide-lock.json").write_text(json.dumps(lock))
    homes = {
        path.stem: name for name in _LIBRARIES for path in (work / "packages" / name).iterdir()
    }
    homes |= libraries.HEAVY_PACKAGES | {"sphinx_lessons": "course"}
    return {name: entries[home]["file_name"] for name, home in homes.items() if "-" not in name}


def _zipped(folder: Path) -> bytes:
    """With no dates in it, so that a rebuild leaves browsers nothing to fetch again."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder).as_posix()
            if path.is_dir():
                archive.mkdir(name)
            else:
                archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return content.getvalue()


def _archive(folder: Path, target: Path) -> dict[str, Any]:
    """Zip a folder under a name that follows its content, and return its entry for the lock."""
    content = _zipped(folder)
    digest = hashlib.sha256(content).hexdigest()
    name = f"{folder.name}-{digest[:12]}.zip"
    (target / name).write_bytes(content)
    return {
        "version": "1",
        "file_name": name,
        "sha256": digest,
        "package_type": "package",
        "install_dir": "site",
        "imports": [],
        "depends": [],
    }
