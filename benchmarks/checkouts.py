"""Run a benchmark's code on the package in this checkout, or in another."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]


def in_checkout(checkout: Path, code: str, *arguments: str) -> Any:
    """The last line that the code prints, as JSON, from a new Python.

    Another checkout needs its own `.venv`: ours would lend it our puzzle banks and bundles.
    """
    python = sys.executable if checkout == ROOT else checkout.resolve() / ".venv/bin/python"
    printed = subprocess.check_output([python, "-c", code, *arguments], cwd=checkout)
    return json.loads(printed.splitlines()[-1])
