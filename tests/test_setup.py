"""What sets the checks up: run.py and the notebooks' kernels."""

from pathlib import Path

import jupyterlab
import nbval.kernel
import psutil

import run


def test_a_deep_clone_on_windows_is_installed_where_every_path_is_short_enough(monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: Path("/Users/Alexandra.Fotheringay"))
    packages = Path(jupyterlab.__file__).parents[1]
    inside = (path.relative_to(packages) for path in (packages / "jupyterlab").rglob("*"))
    longest = Path("Lib/site-packages", max(inside, key=lambda path: len(str(path))))
    clones = [Path("/" + "a" * length) for length in range(10, 200)]
    folders = [run.venv_folder(clone, ".venv", "nt") for clone in clones]
    assert max(len(str(folder / longest)) for folder in folders) < 260
    assert len(set(folders)) == len(clones)
    assert folders[0] == clones[0] / ".venv"
    assert run.venv_folder(clones[-1], ".venv", "posix") == clones[-1] / ".venv"


def test_a_notebooks_kernel_needs_none_of_the_ports_that_another_could_take():
    manager, client = nbval.kernel.start_new_kernel(kernel_name="python3")
    try:
        connections = psutil.Process(manager.provisioner.pid).net_connections("unix")
        assert sum(each.laddr.startswith(manager.ip) for each in connections) >= 5
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
