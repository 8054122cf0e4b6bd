"""Run the outside programs that build the site."""

import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

from sphinx_lessons.errors import InputError


def node_program(name: str) -> str:
    """Find node or npm: on the PATH, or where the `node` extra puts them."""
    places = os.pathsep.join([*os.get_exec_path(), sysconfig.get_path("scripts")])
    found = shutil.which(name, path=places)
    if found is None:
        raise InputError(
            f"Building the site needs {name}. Install Node.js, or in a clone of the project run: "
            'pip install ".[site,node]"'
        )
    return found


def run(doing: str, *command: str | Path, cwd: Path) -> None:
    print(f"{doing}...", flush=True)
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise OSError(f"{doing} failed:\n{(done.stdout + done.stderr)[-3000:]}")
