"""Runs inside Pyodide while the site is built: compile the modules that a lesson imports.

Otherwise every visit would compile them again, which takes longer than all the rest of starting.
"""

import contextlib
import importlib
import os
import py_compile
import sys
import zipfile
from pathlib import Path

WORK = Path("/work")
SITE_PACKAGES = "/lib/python{}.{}/site-packages".format(*sys.version_info)
LAZY_LIBRARIES = ("numpy.random", "pygal", "segno", "tqdm.auto")
NOTEBOOK_MODULES = ("piplite.piplite", "pyodide_kernel", "anywidget", "pygments.lexers.python")


def import_what_pages_import() -> None:
    sys.dont_write_bytecode = True
    sys.path += [str(folder) for folder in (WORK / "packages").iterdir()]
    sys.modules["anywidget"] = sys.modules["ipywidgets"] = importlib.import_module("page_widgets")
    course = WORK / "packages" / "course"
    paths = sorted((course / "sphinx_lessons").rglob("*.py"))
    modules = (".".join(path.relative_to(course).with_suffix("").parts) for path in paths)
    for name in ("on_demand", "page_python", *LAZY_LIBRARIES, *modules):
        importlib.import_module(name)
    del sys.modules["anywidget"], sys.modules["ipywidgets"]


def import_what_notebooks_import() -> None:
    # The kernel takes over both streams and the reporting of errors, so take them back.
    with contextlib.redirect_stdout(sys.stdout), contextlib.redirect_stderr(sys.stderr):
        for name in NOTEBOOK_MODULES:
            importlib.import_module(name)
    sys.excepthook = sys.__excepthook__


def compile_file(source: Path, top: Path, installed_at: str) -> None:
    # Learners may want to read the course's own source. Libraries lose theirs, to save weight.
    keep_source = "sphinx_lessons" in source.parts
    py_compile.compile(
        str(source),
        cfile=None if keep_source else f"{source}c",
        dfile=f"{installed_at}/{source.relative_to(top)}",
        doraise=True,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    if not keep_source:
        source.unlink()


def main() -> None:
    import_what_pages_import()
    in_pages = {name.partition(".")[0] for name in sys.modules}
    import_what_notebooks_import()
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    stdlib = str(Path(os.__file__).parent)
    with zipfile.ZipFile(stdlib) as archive:
        archive.extractall(WORK / "stdlib")
    for source in list((WORK / "stdlib").rglob("*.py")):
        if f"{stdlib}/{source.relative_to(WORK / 'stdlib')}" in used:
            compile_file(source, WORK / "stdlib", stdlib)
    for top in (WORK / "packages").iterdir():
        for source in list(top.rglob("*.py")):
            if str(source) in used:
                compile_file(source, top, SITE_PACKAGES)
    (spare := WORK / "packages" / "spare-stdlib").mkdir()
    for path in list((WORK / "stdlib").iterdir()):
        if path.stem not in in_pages and not path.name.startswith("_"):  # helpers of the rest
            path.rename(spare / path.name)


if __name__ == "__main__":
    main()
