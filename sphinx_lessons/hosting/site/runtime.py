"""Put a whole Python on the site: Pyodide, with the course and its libraries ready to import."""

import hashlib
import json
import shutil
from pathlib import Path
from typing import Any

from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

from sphinx_lessons.hosting.site import libraries
from sphinx_lessons.hosting.site.tools import node_program, run

ENGINE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
ARCHIVES = ("course", "libraries", "numpy")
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


def build_runtime(target: Path, work: Path, kernel_extension: Path) -> None:
    work.mkdir()
    (work / "package.json").write_text("{}")
    npm_install = (node_program("npm"), "install", "--no-audit", "--no-fund", "--ignore-scripts")
    run("Fetching Python for the browser", *npm_install, f"pyodide@{PYODIDE_VERSION}", cwd=work)
    pyodide = work / "node_modules" / "pyodide"
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())

    libraries.gather(work / "packages", lock, kernel_extension)
    shutil.copy(libraries.IN_BROWSER / "precompile.py", work)
    (work / "precompile.mjs").write_text(RUN_IN_PYODIDE)
    run("Compiling the course", node_program("node"), "precompile.mjs", cwd=work)
    # What is still source here was never imported: colouring for some 500 other languages.
    for lexer in list(work.glob("packages/libraries/pygments/lexers/*.py")):
        lexer.unlink()

    target.mkdir(parents=True)
    for name in ENGINE_FILES:
        shutil.copy(pyodide / name, target)
    shutil.make_archive(str(target / "python_stdlib"), "zip", work / "stdlib")
    (work / "nothing").mkdir()
    nothing = _archive(work / "nothing", target)
    entries = {name: _archive(work / "packages" / name, target) for name in ARCHIVES}
    lock["packages"] = {name: {"name": name, **entries.get(name, nothing)} for name in PACKAGES}
    (target / "pyodide-lock.json").write_text(json.dumps(lock))


def _archive(folder: Path, target: Path) -> dict[str, Any]:
    """Zip a folder under a name that follows its content, and return its entry for the lock."""
    archive = Path(shutil.make_archive(str(folder), "zip", folder))
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    name = f"{folder.name}-{digest[:12]}.zip"
    shutil.move(archive, target / name)
    return {
        "version": "1",
        "file_name": name,
        "sha256": digest,
        "package_type": "package",
        "install_dir": "site",
        "imports": [],
        "depends": [],
    }
