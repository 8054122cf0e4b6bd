"""The promises that only real processes can show."""

import os
import signal
from pathlib import Path

import nbformat
import pytest

from sphinx_lessons.course import attempts, progress
from tests.classes import attempt

# The system stops a write at this size.
SMALL_FILES = """
import resource, signal
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, resource.RLIM_INFINITY))
"""
DIE_THERE = SMALL_FILES + "signal.signal(signal.SIGXFSZ, signal.SIG_DFL)\n"
posix = pytest.mark.skipif(os.name != "posix", reason="needs a limit on the size of files")


def without_chosen_folder():
    return {name: value for name, value in os.environ.items() if name != "SPHINX_LESSONS_DIR"}


def test_tomorrows_kernel_finds_todays_work(elsewhere):
    progress.rename("Zoë")
    attempts.record(attempt("start/one"))
    progress.save("match", "a", {"text": "half played"})
    found = "attempts.solved(), progress.saved('match', dict), progress.learner().name"
    assert elsewhere(f"print(ascii(({found})))") == ascii(
        (frozenset({"start/one"}), {"a": {"text": "half played"}}, "Zoë")
    )


def test_kernels_that_write_at_once_lose_nothing(kernel):
    code = """
print("ready"); me = input()
for n in range(150):
    answer(f"{me}/{n}")
    progress.save("match", me, n)
"""
    writers = [kernel(code) for _ in range(3)]
    for writer in writers:
        assert writer.stdout.readline() == "ready\n"
    for name, writer in zip("abc", writers, strict=True):
        print(name, file=writer.stdin, flush=True)
    while any(writer.poll() is None for writer in writers):
        attempts.history()  # a fourth kernel reads all the while
    assert [writer.returncode for writer in writers] == [0, 0, 0]
    names = sorted(each.exercise for each in attempts.history())
    assert names == sorted(f"{me}/{n}" for me in "abc" for n in range(150))
    assert progress.saved("match", int) == {"a": 149, "b": 149, "c": 149}
    assert progress.damage() == []
    assert len(progress.learners()) == 1


@pytest.mark.parametrize("patience", [1, 20, 75])
def test_a_killed_kernel_has_saved_all_that_it_acknowledged(kernel, patience):
    writer = kernel("""
for n in range(10**6):
    answer(f"a/{n}")
    progress.save("match", "a", [n, "x" * 20_000])
    print(n)
""")
    for _ in range(patience):
        last = int(writer.stdout.readline())
    writer.kill()
    last = max([last, *map(int, writer.stdout.read().split())])
    assert attempts.solved() >= {f"a/{n}" for n in range(last + 1)}
    assert progress.saved("match", list)["a"][0] >= last


@posix
def test_a_kernel_killed_in_mid_line_spoils_only_that_line(kernel, folder):
    # Lines vary in length, so a fixed limit may fall at the end of one.
    writer = kernel(f"""{DIE_THERE}
from pathlib import Path
for n in range(3): answer(f"a/{{n}}"); print(n)
(log,) = Path({str(folder)!r}).rglob("log-*")
resource.setrlimit(resource.RLIMIT_FSIZE, (log.stat().st_size + 50, resource.RLIM_INFINITY))
answer("a/torn"); print("torn")
""")
    acknowledged = writer.stdout.read().split()
    assert writer.wait() == -signal.SIGXFSZ
    (log,) = folder.rglob("log-*")
    torn = log.read_bytes()
    assert not torn.endswith(b"\n")

    attempts.record(attempt("b/after"))
    assert attempts.solved() == {f"a/{n}" for n in acknowledged} | {"b/after"}
    assert progress.damage() == [
        f"{log}: line {len(acknowledged) + 1} was left out, as it is cut short or garbled."
    ]
    assert log.read_bytes() == torn


@posix
def test_a_kernel_killed_while_saving_a_match_leaves_the_move_before(kernel):
    writer = kernel(DIE_THERE + "for text in ('before', 'x' * 5000): progress.save('m', 'a', text)")
    assert writer.wait() == -signal.SIGXFSZ
    assert progress.saved("m", str) == {"a": "before"}


@posix
def test_a_write_that_fails_is_reported_and_made_good(elsewhere):
    code = "for n in range(12): answer(f'a/{n}'); print(progress.warning() is None)"
    saving = elsewhere(SMALL_FILES + code).split()
    assert "False" in saving
    assert saving[-1] == "True"
    assert sorted(each.exercise for each in attempts.history()) == sorted(
        f"a/{n}" for n in range(12)
    )


def test_an_open_kernel_follows_a_change_of_learner(kernel):
    first = progress.rename("Ada")
    lesson = kernel("answer('a/ada'); print('saved'); input(); answer('a/bo')")
    assert lesson.stdout.readline() == "saved\n"
    progress.start_afresh("Bo")
    lesson.communicate("\n")
    assert attempts.solved() == {"a/bo"}
    progress.switch_to(first.id)
    assert attempts.solved() == {"a/ada"}


def test_a_plain_script_leaves_no_files(elsewhere, tmp_path):
    code = "answer('a/1'); print(len(attempts.history()), progress.warning())"
    assert elsewhere(code, cwd=tmp_path, env=without_chosen_folder()) == "1 None"
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("in_a_clone", [False, True])
def test_a_notebook_saves_beside_itself_but_never_inside_a_package(elsewhere, tmp_path, in_a_clone):
    notebooks = tmp_path / "notebooks"
    notebooks.mkdir()
    if in_a_clone:
        (notebooks / "__init__.py").touch()
    code = (
        "import builtins, os; builtins.__IPYTHON__ = True; answer('a'); os.chdir('..'); answer('b')"
    )
    elsewhere(code, cwd=notebooks, env=without_chosen_folder())
    (log,) = tmp_path.rglob("log-*")
    assert log.parents[1] == (tmp_path if in_a_clone else notebooks) / "sphinx-progress"
    assert len(log.read_text().splitlines()) == 2


def test_tests_and_nbval_leave_real_progress_alone(elsewhere, tmp_path, request):
    project, real = tmp_path / "project", tmp_path / "real"
    project.mkdir()
    (project / "conftest.py").write_text(
        (Path(request.config.rootpath) / "conftest.py").read_text()
    )
    lines = [
        "from sphinx_lessons.course import progress",
        "assert progress.saved('t', int) == {}",
        "progress.save('t', 'k', 1)",
    ]
    (project / "test_it.py").write_text("def test_it():\n    " + "\n    ".join(lines))
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("\n".join(lines))])
    nbformat.write(notebook, project / "lesson.ipynb")
    variables = {"SPHINX_LESSONS_DIR": str(real), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    as_learner = {"cwd": project, "env": os.environ | variables}
    elsewhere("progress.save('t', 'real', 1)", **as_learner)
    before = sorted(tmp_path.rglob("*.jsonl"))

    options = ["-p", "nbval.plugin", "--nbval-lax", "--assert=plain"]
    options += ["-o", f"pythonpath={Path(request.config.rootpath).as_posix()!r}"]
    printed = elsewhere(f"import pytest; sys.exit(pytest.main({options}))", **as_learner)
    assert "2 passed" in printed
    assert sorted(tmp_path.rglob("*.jsonl")) == before
