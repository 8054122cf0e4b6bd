import pytest

from sphinx_lessons.cli.main import main
from sphinx_lessons.hosting import server
from sphinx_lessons.teaching.printables import PRINTABLES


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    return tmp_path


@pytest.mark.parametrize(
    ("words", "name", "expected"),
    [
        ([], "sphinx-course", {"app": False, "port": None, "browser": True}),
        (
            ["--app", "--dir=~/my cards", "--port", "9000", "--no-browser"],
            "my cards",
            {"app": True, "port": 9000, "browser": False},
        ),
    ],
)
def test_with_no_command_it_opens_the_course(home, monkeypatch, words, name, expected):
    calls = []
    monkeypatch.setattr(server, "serve", lambda folder, **options: calls.append((folder, options)))
    assert main(words) == 0
    assert calls == [(home / name, expected)]
    assert (home / name / "start-here.ipynb").is_file()


def test_help_names_every_sheet_that_prints(capsys):
    with pytest.raises(SystemExit):
        main(["print", "--help"])
    unwrapped = "".join(capsys.readouterr().out.split())
    assert [sheet.name for sheet in PRINTABLES if sheet.name not in unwrapped] == []


def test_help_lists_the_commands(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--help"])
    assert "Bring the lessons in your folder up to date" in " ".join(
        capsys.readouterr().out.split()
    )


def test_a_bad_port_is_refused_before_anything_is_copied(home, capsys):
    assert main(["--port", "70000"]) == 2
    assert "from 1 to 65535, not 70000" in capsys.readouterr().err
    assert not list(home.iterdir())


def test_a_file_is_no_folder(home, capsys):
    (home / "notes").write_text("mine")
    assert main(["copy", "--dir", str(home / "notes")]) == 2
    assert "is a file, not a folder" in capsys.readouterr().err
    assert (home / "notes").read_text() == "mine"
