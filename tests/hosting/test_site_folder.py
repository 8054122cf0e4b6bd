import pytest

from sphinx_lessons.errors import InputError
from sphinx_lessons.hosting.site.folder import install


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
