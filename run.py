"""Set the project up in .venv, then open the course or check it. Needs nothing but Python.

python3 run.py              open the course; any arguments go to `sphinx-lessons`
python3 run.py test         run the quick checks; any further arguments go to pytest
python3 run.py test-slow    run the slow tests: fresh installs, the site and a hub
"""

import hashlib
import os
import platform
import re
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# Windows refuses a path of 260 characters, and JupyterLab's own files take up 160 of them.
LONGEST_VENV_ON_WINDOWS = 95


def venv_folder(root: Path, name: str, system: str = os.name) -> Path:
    """In the clone, unless that lies too deep for Windows: then in the user's home."""
    if system != "nt" or len(str(root / name)) <= LONGEST_VENV_ON_WINDOWS:
        return root / name
    return Path.home() / ".sphinx-lessons" / hashlib.sha256(bytes(root / name)).hexdigest()[:8]


ROOT = Path(__file__).resolve().parent
VENV = venv_folder(ROOT, os.environ.pop("SPHINX_LESSONS_VENV", ".venv"))
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / "python")
OUTER_PATH = os.environ.get("PATH", os.defpath)
OLDEST_PYTHON = (3, 11)
OLDEST_NODE = (20, 11)
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def run(*command: str) -> None:
    """Run a step that the rest depends on."""
    if subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(f"This step failed, for the reason above: {' '.join(command)}")


def run_once(name: str, source: Path, *command: str) -> None:
    """Run a step unless it has succeeded since `source` last changed."""
    stamp = VENV / f"{name}.stamp"
    digest = hashlib.sha256(source.read_bytes() + bytes(source)).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        print(f"Installing {name}. The first time, this takes a minute or two.", flush=True)
        run(*command)
        stamp.write_text(digest)


def install(*extras: str) -> None:
    if not shutil.which("pip", path=SCRIPTS):
        print(f"Setting up {VENV}", flush=True)
        run(sys.executable, "-m", "venv", str(VENV))
    target = f".[{','.join(extras)}]" if extras else "."
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    run_once("-".join(["sphinx-lessons", *extras]), ROOT / "pyproject.toml", *pip, "-e", target)


def is_root() -> bool:
    return sys.platform == "linux" and os.geteuid() == 0


def is_root_on_debian() -> bool:
    return is_root() and platform.freedesktop_os_release()["ID"] == "debian"


def install_other_engines() -> None:
    """Firefox and WebKit, for the site. Where they cannot be installed, their tests say so."""
    if all(map(shutil.which, ("firefox-esr", "WebKitWebDriver", "xvfb-run", "xauth"))):
        return
    if is_root_on_debian():
        packages = ("firefox-esr", "webkit2gtk-driver", "xvfb", "xauth")
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-qq", "--no-install-recommends", *packages)


def install_browser() -> None:
    if any(map(shutil.which, BROWSERS)):
        return
    if is_root_on_debian():
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-qq", "chromium")
    else:
        libraries = ["--with-deps"] if is_root() else []
        run(PYTHON, "-m", "playwright", "install", *libraries, "chromium")


def node_extra() -> "list[str]":
    """The extra that brings Node, unless the machine's own will do."""
    node, npm = (shutil.which(name, path=OUTER_PATH) for name in ("node", "npm"))
    if not (node and npm):
        return ["node"]
    printed = subprocess.run([node, "--version"], capture_output=True, text=True).stdout
    return [] if tuple(map(int, re.findall(r"\d+", printed))) >= OLDEST_NODE else ["node"]


def passes(*command: str) -> bool:
    """Run a check, and print its output in one piece."""
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    sys.stdout.buffer.write(f"$ {' '.join(command)}\n".encode() + done.stdout)
    sys.stdout.flush()
    return done.returncode == 0


def pytest(*arguments: str) -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the workers already use every core
    # A file stays with one worker, since a notebook's cells share a kernel.
    workers = ("-n", "auto", "--maxprocesses=4", "--dist=loadfile", "--no-loadscope-reorder")
    return subprocess.run([PYTHON, "-m", "pytest", *workers, *arguments], cwd=ROOT).returncode


def install_javascript_tools() -> "tuple[str, ...]":
    """The linters, and the checker of access that browser tests load. Returns npm's command."""
    npm = (shutil.which("npm") or "npm", "--prefix", "widgets")
    lock = ROOT / "widgets" / "package-lock.json"
    run_once("javascript-tools", lock, *npm, "ci", "--no-audit", "--no-fund")
    return npm


def test(arguments: "list[str]") -> int:
    install("test", "site", *node_extra())
    install_browser()
    npm = install_javascript_tools()
    checks = {
        "mypy": (PYTHON, "-m", "mypy"),
        "JavaScript": (*npm, "run", "check"),
        "layers": (str(SCRIPTS / "lint-imports"), "--no-cache"),
        "scene types": (PYTHON, "tools/scene_types.py", "--check"),
        "ruff check": (PYTHON, "-m", "ruff", "check"),
        "ruff format": (PYTHON, "-m", "ruff", "format", "--check"),
    }
    with ThreadPoolExecutor(2) as pool:
        running = {name: pool.submit(passes, *command) for name, command in checks.items()}
    failed = [name for name, check in running.items() if not check.result()]
    if pytest("--nbval", "--doctest-modules", "-m", "not long", *arguments):
        failed.append("pytest")
    if failed:
        print("Failed:", ", ".join(failed))
    return 1 if failed else 0


def test_slow(arguments: "list[str]") -> int:
    install("test", "site", "hub", *node_extra())
    install_browser()
    install_other_engines()
    install_javascript_tools()
    return pytest("tests/slow", *arguments)


def open_course(arguments: "list[str]") -> int:
    needs = {"site": ["site", *node_extra()]}
    install(*needs.get(arguments[0] if arguments else "", []))
    command = [PYTHON, "-P", "-m", "sphinx_lessons", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the course, which stops tidily
    return subprocess.run(command).returncode


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"The course needs Python 3.11 or later, and this is {platform.python_version()}.")
    os.environ["PATH"] = f"{SCRIPTS}{os.pathsep}{OUTER_PATH}"
    if arguments[:1] == ["test"]:
        return test(arguments[1:])
    if arguments[:1] == ["test-slow"]:
        return test_slow(arguments[1:])
    return open_course(arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
