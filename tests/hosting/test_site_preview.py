"""`sphinx-lessons site DIR --preview`."""

import contextlib
import http.client
import socket
import subprocess
import sys

import psutil
import pytest

from sphinx_lessons.cli.main import main
from sphinx_lessons.hosting.site.folder import install
from tests.hosting.launch import free_port

TYPES = {
    "index.html": "text/html",
    "404.html": "text/html",
    "bundle.js": "javascript",
    "pyodide.mjs": "javascript",
    "pyodide.asm.wasm": "application/wasm",
}
WITH_A_BAD_REGISTRY = """
import mimetypes
from sphinx_lessons.cli.main import main
for suffix in (".js", ".mjs", ".wasm"):
    mimetypes.add_type("text/plain", suffix)
main()
"""


@pytest.fixture
def site(tmp_path):
    built, target = tmp_path / "built", tmp_path / "Zoë's site"
    built.mkdir()
    for name in TYPES:
        (built / name).write_text(name)
    install(built, target)
    return target


def get(port, path):
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.getheader("Content-Type"), response.read().decode()


def test_it_serves_the_site_alone_on_loopback_with_the_right_types(site):
    (site / "marks.csv").write_text("private")
    port = free_port()
    words = [sys.executable, "-c", WITH_A_BAD_REGISTRY, "site", site, "--preview", f"--port={port}"]
    with psutil.Popen(words, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert f"http://127.0.0.1:{port}/" in server.stdout.readline()
            assert [link.laddr for link in server.net_connections()] == [("127.0.0.1", port)]
            for name, expected in TYPES.items():
                _, content_type, content = get(port, f"/{name}?v=1")
                assert content == name
                assert content_type.endswith(expected)
            assert get(port, "/") == (200, "text/html", "index.html")
            assert get(port, "/marks.csv")[::2] == get(port, "/x/%23deal")[::2] == (404, "404.html")
        finally:
            server.terminate()


def test_a_folder_with_no_site_and_a_port_in_use_are_named(site, tmp_path, capsys):
    assert main(["site", str(tmp_path), "--preview"]) == 2
    assert f"no site in {tmp_path}" in capsys.readouterr().err
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["site", str(site), "--preview", f"--port={port}"]) == 2
    assert f"Port {port} is not available" in capsys.readouterr().err
