"""Fresh installs, outside the checkout and with no Node on the PATH."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.browser.lesson_page import TABLET, running_widgets, show_five_on_fingers
from tests.hosting.launch import course_server

ROOT = Path(__file__).parents[2]


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture
def clone(tmp_path):
    """The working tree as a new repository, with nothing built or installed in it."""
    path = tmp_path / "a clone"
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (path / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, path / name)
    run("git", "init", "-q", cwd=path)
    run("git", "add", ".", cwd=path)
    run("git", "-c", "user.name=test", "-c", "user.email=", "commit", "-qm", "All", cwd=path)
    return path


@pytest.fixture
def only_git(tmp_path):
    """A PATH with no Node on it."""
    (tmp_path / "programs").mkdir()
    (tmp_path / "programs/git").symlink_to(shutil.which("git"))
    return str(tmp_path / "programs")


def play(browser, server):
    with browser.new_context(**TABLET) as context:
        page = context.new_page()
        page.goto(server.address, timeout=0)
        assert running_widgets(page)
        page.goto(f"{server.origin}/course/binary-1-five-fingers.ipynb", timeout=0)
        show_five_on_fingers(page)
    assert (server.folder / "rules/death-match.md").is_file()


@pytest.mark.parametrize("source", ["wheel", "git URL"])
def test_the_installed_command_works(browser, clone, only_git, tmp_path, source):
    if source == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", clone, cwd=tmp_path)
        package = next(tmp_path.glob("*.whl"))
    else:
        package = f"git+{clone.rename(tmp_path / 'repository').as_uri()}"
    venv.create(tmp_path / "empty", with_pip=True)
    scripts = tmp_path / "empty/bin"
    install = [scripts / "python", "-m", "pip", "install", "-q", "--no-compile", package]
    subprocess.run(install, env=os.environ | {"PATH": only_git}, cwd=tmp_path, check=True)
    shutil.rmtree(clone if source == "wheel" else tmp_path / "repository")
    command = [scripts / "sphinx-lessons"]
    with course_server(tmp_path, "--app", command=command, PATH=only_git) as server:
        play(browser, server)


def test_the_readme_command_works_in_a_new_clone(browser, clone, only_git, tmp_path):
    command = [sys.executable, clone / "run.py"]
    with course_server(tmp_path, "--app", command=command, PATH=only_git) as server:
        play(browser, server)
    assert "Installing" in server.printed
    assert not run("git", "status", "--porcelain", cwd=clone)
    assert "Installing" not in run(*command, "--version", cwd=tmp_path)
