"""Build JupyterLite itself: the notebook view."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path

from jupyter_core.paths import jupyter_path

from sphinx_lessons.errors import InputError
from sphinx_lessons.hosting.pages import is_widget
from sphinx_lessons.hosting.shipped import LAB_SETTINGS, STAND_INS
from sphinx_lessons.hosting.site.runtime import PACKAGES, RUNTIME
from sphinx_lessons.hosting.site.tools import run

KERNEL_EXTENSION = "@jupyterlite/pyodide-kernel-extension"
EXTENSIONS = (KERNEL_EXTENSION, "@jupyter-widgets/jupyterlab-manager", "anywidget")
# Fonts for browsers too old to run the site, and what JupyterLite was itself built with.
NEVER_FETCHED = ("build/fa-*.eot", "build/fa-*.svg", "build/fa-*.ttf", "rspack.*", "**/*.js.map")
STORES = ["asyncStorage", "localStorageWrapper", "memoryStorageDriver"]  # the first that works

# JupyterLite unregisters every service worker of the origin when it meets one that it has not
# noted, and makes do with another site's if that covers this page. So it is shown none to remove,
# and ours is registered for it.
OWN_WORKER_ONLY = """<script>
if (navigator.serviceWorker) {
  navigator.serviceWorker.getRegistrations = async () => [];
  navigator.serviceWorker.register("../service-worker.js?enableCache=false").catch(() => {});
}
</script>"""

SITE_CONFIG = {
    "appName": "Sphinx lessons",
    "exposeAppInBrowser": True,  # as `jupyterapp`, through which the tests reach the kernel
    "enableMemoryStorage": True,  # so that lessons run even where nothing may be stored
    "contentsStorageDrivers": STORES,
    "settingsStorageDrivers": STORES,
    "workspacesStorageDrivers": STORES,
    "litePluginSettings": {
        f"{KERNEL_EXTENSION}:kernel": {
            "pyodideUrl": f"./{RUNTIME}/pyodide.mjs",
            "disablePyPIFallback": True,
            "loadPyodideOptions": {"packages": PACKAGES},
        }
    },
}


def installed_extension(name: str) -> Path:
    for folder in jupyter_path("labextensions", name):
        if Path(folder).is_dir():
            return Path(folder)
    raise InputError(f"The JupyterLab extension {name} is missing. Install the course again.")


def build_lite(target: Path, work: Path, course: Mapping[str, bytes]) -> None:
    for name, content in course.items():
        path = work / "files" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_for_lite_kernel(content) if name.endswith(".ipynb") else content)
    overrides = json.loads((LAB_SETTINGS / "overrides.json").read_bytes())
    config = {**SITE_CONFIG, "settingsOverrides": overrides}
    (work / "jupyter-lite.json").write_text(
        json.dumps({"jupyter-lite-schema-version": 0, "jupyter-config-data": config})
    )
    extensions = [STAND_INS, *map(installed_extension, EXTENSIONS)]
    build = {
        "apps": ["lab"],
        "federated_extensions": [str(folder) for folder in extensions],
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "output_dir": str(target),
    }
    (work / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": build}))
    run("Building JupyterLite", sys.executable, "-m", "jupyterlite_core", "build", cwd=work)
    page = target / "lab" / "index.html"
    before, script, after = page.read_text(encoding="utf-8").partition("<script")
    page.write_text(before + OWN_WORKER_ONLY + script + after, encoding="utf-8")
    for pattern in NEVER_FETCHED:
        for path in list(target.glob(pattern)):
            path.unlink()


def _for_lite_kernel(content: bytes) -> bytes:
    notebook = json.loads(content)
    kernel = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
    notebook["metadata"]["kernelspec"] = kernel
    # Every browser keeps these files for offline use, and stills would be most of their size.
    for cell in notebook["cells"]:
        for output in filter(is_widget, cell.get("outputs", [])):
            output["data"].pop("image/png", None)
    return json.dumps(notebook).encode()
