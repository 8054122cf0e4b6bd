import json
import subprocess

import pytest

from sphinx_lessons.errors import InputError
from sphinx_lessons.hosting.site.folder import install
from sphinx_lessons.hosting.site.offline import fingerprint, write_offline_files


def folder_with(path, *names):
    for name in names:
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_text(path.name)
    return path


def test_a_rebuild_replaces_the_site_and_keeps_what_the_teacher_added(tmp_path):
    target = folder_with(tmp_path / "www", ".git/HEAD")
    install(folder_with(tmp_path / "old", "index.html", "build/old.js", "gone/index.html"), target)
    folder_with(target, "CNAME")
    install(folder_with(tmp_path / "new", "index.html", "build/new.js"), target)
    found = {path.relative_to(target).as_posix() for path in target.rglob("*") if path.is_file()}
    assert found == {".git/HEAD", "CNAME", "index.html", "build/new.js", "site-contents.json"}
    assert (target / "index.html").read_text() == "new"


def test_a_folder_in_other_use_is_refused(tmp_path):
    target = folder_with(tmp_path / "www", "index.html")
    with pytest.raises(InputError, match="has other files in it"):
        install(folder_with(tmp_path / "site", "index.html"), target)
    assert (target / "index.html").read_text() == "www"


def test_a_new_page_does_not_overwrite_the_teachers_own(tmp_path):
    target = tmp_path / "www"
    install(folder_with(tmp_path / "old", "index.html"), target)
    folder_with(target, "extra/index.html")
    with pytest.raises(InputError, match="needs the name extra"):
        install(folder_with(tmp_path / "new", "index.html", "extra/index.html"), target)
    assert (target / "extra/index.html").read_text() == "www"
    assert (target / "index.html").read_text() == "old"


def test_the_teachers_own_404_page_and_git_settings_stay(tmp_path):
    target = tmp_path / "www"
    install(folder_with(tmp_path / "old", "index.html"), target)
    folder_with(target, "404.html", ".gitattributes")
    for _ in range(2):
        install(folder_with(tmp_path / "new", "index.html", "404.html", ".gitattributes"), target)
        assert [(target / name).read_text() for name in ("404.html", ".gitattributes")] == [
            "www"
        ] * 2


@pytest.mark.parametrize("with_dot_files", [True, False])
def test_a_windows_build_keeps_its_fingerprints_through_git(tmp_path, with_dot_files):
    site = folder_with(tmp_path / "site", "lab/index.html")
    for name in ("service-worker.js", "lab/jupyter-lite.json", "bootstrap.js"):
        (site / name).write_bytes(b"{\r\n}\r\n")
    write_offline_files(site)
    if not with_dot_files:
        (site / ".gitattributes").unlink()
    # The commit is made on Windows. With our settings, the host's checkout may be too.
    for is_windows, command in (
        (True, "init -q"),
        (True, "add ."),
        (with_dot_files, "checkout-index --all --prefix=../host/"),
    ):
        git = ["git", "-c", f"core.autocrlf={is_windows}", *command.split()]
        subprocess.run(git, cwd=site, check=True, capture_output=True)
    files = json.loads((site / "edition.json").read_bytes())["files"]
    assert "bootstrap.js" in files
    assert {name: fingerprint(tmp_path / "host" / name) for name in files} == files
