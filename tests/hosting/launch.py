"""The real `sphinx-lessons` command, run as a learner would, with a home of its own."""

import contextlib
import os
import re
import socket
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

COMMAND = (sys.executable, "-m", "sphinx_lessons")


@dataclass
class Server:
    address: str  # as printed, with the token
    folder: Path
    printed: str
    pid: int

    @property
    def origin(self):
        return f"http://{urlsplit(self.address).netloc}"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def environment_at(home):
    ours = ("JUPYTER", "SPHINX_LESSONS", "IPYTHON", "XDG_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return kept | {"HOME": str(home), "USERPROFILE": str(home), "APPDATA": str(home)}


@contextlib.contextmanager
def course_server(home, *options, command=COMMAND, **variables):
    words = [*command, "--no-browser", f"--port={free_port()}", *options]
    environment = environment_at(home) | variables
    with subprocess.Popen(
        words, cwd=home, env=environment, stdout=subprocess.PIPE, text=True
    ) as run:
        try:
            printed = ""
            while not (address := re.search(r"http://\S+token=\S+", printed)):
                line = run.stdout.readline()
                assert line, f"The command ended after printing: {printed}"
                printed += line
            yield Server(address[0], home / "sphinx-course", printed, run.pid)
        finally:
            run.terminate()


def watch_for_outside_requests(context, origin):
    """Returns a list that fills with requests to anyone but `origin`, and stops them."""
    outside = []

    def refuse(route):
        outside.append(route.request.url)
        route.abort()

    context.route(re.compile(f"^(?!{re.escape(origin)}/)https?:"), refuse)
    return outside
