import json
import time

import pytest

from sphinx_lessons.course import attempts, progress
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.progress import overview, storage_folder
from sphinx_lessons.course.progress.entries import Attempt, Item
from sphinx_lessons.course.progress.journal import Journal
from sphinx_lessons.errors import InputError
from sphinx_lessons.widgets.questions.question import Question
from tests.classes import attempt
from tests.disks import full_disk

LINE = {"version": 1, "id": "1", "time": 5, "exercise": "a/1", "kind": "puzzle", "correct": True}


def write_log(folder, *lines):
    path = folder / "learner-1" / "log-old.jsonl"
    path.parent.mkdir(parents=True)
    path.write_bytes(b"".join(line + b"\n" for line in lines))
    return path


def line(**changes):
    return json.dumps(LINE | changes).encode()


def reread(folder):
    journal = Journal(folder / "learner-1")
    journal.read()
    return journal


def test_an_answer_in_a_widget_is_on_disk_at_once(folder):
    Question("start/guess").answer("The low cards")
    assert [each.exercise for each in reread(folder).attempts] == ["start/best-hand"]


def test_every_field_of_an_attempt_lasts(folder):
    made = attempt(
        "a/1", False, slip=Slip.BACKWARDS, try_number=3, hints_seen=2, solution_seen=True
    )
    attempts.record(made)
    assert reread(folder).attempts == (made,)


def test_version_1_stays_readable(folder):
    write_log(folder, line())
    assert attempts.history() == (attempt("a/1", kind="puzzle", id="1", time=5),)


def test_looking_writes_nothing(folder):
    assert (attempts.history(), progress.warning(), progress.damage()) == ((), None, [])
    assert not folder.exists()


@pytest.mark.parametrize(
    ("bad", "why"),
    [
        (b"\xff\x00\xfe garbage", "garbled"),
        (b"[" * 100_000, "garbled"),
        (b"[1, 2]", "not a JSON object"),
        (line(version=2), "version 2"),
        (line(correct="yes"), '"correct"'),
        (line(kind=["exercise"]), '"kind"'),
        (line(time=float("nan")), '"time"'),
        (line(mistake=7), '"mistake"'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_kept_and_reported_and_the_rest_loads(folder, bad, why):
    path = write_log(
        folder, line(id="a", exercise="a/before"), bad, line(id="b", exercise="a/after")
    )
    content = path.read_bytes()
    attempts.record(attempt("a/today"))
    assert attempts.solved() == {"a/before", "a/after", "a/today"}
    (report,) = progress.damage()
    assert report.startswith(f"{path}: line 2 was left out")
    assert why in report
    assert path.read_bytes() == content
    path.unlink()
    assert progress.damage() == []


def test_a_file_resaved_by_a_windows_editor_reads_the_same(folder):
    write_log(folder, b"\xef\xbb\xbf" + line() + b"\r", b"\r")
    assert (attempts.solved(), progress.damage()) == ({"a/1"}, [])


def test_a_copied_file_counts_once(folder):
    path = write_log(folder, line())
    path.with_name("log-old (conflicted copy).jsonl").write_bytes(path.read_bytes())
    assert len(attempts.history()) == 1


def test_a_match_saved_at_every_move_takes_one_small_file(folder):
    for move in range(50):
        progress.save("match", "a", move)
    (path,) = (folder / "learner-1").iterdir()
    assert len(path.read_text().splitlines()) == 1
    assert [item.data for item in reread(folder).items] == [49]


def test_after_an_import_a_click_writes_small_files_and_nothing_is_lost(folder):
    answers = [Attempt(exercise="a", kind="drill", correct=True, time=n) for n in range(2000)]
    items = [Item(topic="t", key=str(n), data=n, time=n) for n in range(300)]
    journal = Journal(folder)
    journal.add([*answers, *items])
    imported = {path: path.read_bytes() for path in folder.iterdir()}
    journal.log(Attempt(exercise="b", kind="drill", correct=False))
    journal.put("t", "0", "changed")
    journal.put("t", "1", None)
    now = {path: path.read_bytes() for path in folder.iterdir()}
    assert imported.items() <= now.items()
    assert sorted(now[path].count(b"\n") for path in now.keys() - imported) == [1, 2]
    other = Journal(folder)
    other.read()
    assert other.entries == journal.entries and len(other.entries) == 2301
    assert (other.item("t", "0").data, other.item("t", "1").data) == ("changed", None)


def test_the_last_save_wins_even_if_the_clock_went_back(folder):
    write_log(folder, line(topic="match", key="a", data="old", time=30_000_000_000))
    progress.save("match", "a", "new")
    assert [item.data for item in reread(folder).items] == ["new"]
    progress.forget("match", "a")
    assert progress.saved("match", str) == {}


def test_setting_the_clock_back_does_not_make_a_miss_right_at_the_first_try(folder):
    attempts.record(attempt("a/1", False, time=2000))
    attempts.record(attempt("a/1", True, time=1000))
    history = reread(folder).attempts
    assert not overview.first_tries(history)["a/1"].correct
    assert [each.clock_time for each in history] == [2000, 1000]


def test_nor_does_it_in_a_log_that_kept_only_the_clocks_time(folder):
    write_log(folder, line(correct=False, time=2000), line(id="2", time=1000, **{"try": 2}))
    assert not overview.first_tries(attempts.history())["a/1"].correct


@pytest.mark.parametrize("earlier", [0, 1])
def test_a_full_disk_leaves_no_debris_and_loses_nothing_once_there_is_room(folder, earlier):
    for _ in range(earlier):
        attempts.record(attempt())
    before = {path: path.read_bytes() for path in folder.rglob("*.*")}
    with full_disk():
        for number in range(3):
            attempts.record(attempt())
            progress.save("match", "a", number)
        assert "No space left" in progress.warning()
    assert {path: path.read_bytes() for path in folder.rglob("*.*")} == before
    progress.reload()
    journal = reread(folder)
    assert (len(journal.entries), journal.damage) == (earlier + 4, {})


def test_where_nothing_can_be_saved_lessons_work_and_say_so(folder):
    folder.parent.mkdir()
    folder.write_text("a file is in the way")
    assert "cannot be saved" in progress.warning()
    progress.rename("Ada")
    question = Question("start/guess")
    assert question.answer("It depends on my bid").correct
    assert attempts.solved() == {"start/best-hand"}
    assert str(folder) in progress.warning()

    folder.unlink()
    progress.reload()
    assert progress.warning() is None
    assert len(reread(folder).attempts) == 1


def test_a_browser_without_storage_says_so(monkeypatch, folder):
    monkeypatch.setenv("SPHINX_LESSONS_STORAGE", "none")
    attempts.record(attempt())
    assert len(attempts.history()) == 1
    assert "This browser is not keeping your progress" in progress.warning()
    assert not folder.exists()


def test_a_new_pupil_starts_afresh_without_erasing_the_last():
    attempts.record(attempt("a/first"))
    progress.save("match", "a", 1)
    first = progress.learner()
    progress.start_afresh("../Bo")
    assert (attempts.history(), progress.saved("match", int)) == ((), {})
    attempts.record(attempt("a/second"))
    assert [each.name for each in progress.learners()] == ["../Bo", ""]
    progress.switch_to(first.id)
    assert (attempts.solved(), progress.saved("match", int)) == ({"a/first"}, {"a": 1})


def test_the_first_pupil_leaves_no_empty_record_behind():
    progress.start_afresh("Ada")
    assert [each.name for each in progress.learners()] == ["Ada"]


def test_a_name_belongs_to_one_learner():
    progress.start_afresh("Sam")
    progress.rename("SAM")
    progress.start_afresh("Bo")
    for claim in (progress.start_afresh, progress.rename):
        with pytest.raises(InputError, match="already called sam"):
            claim(" sam ")
    assert [each.name for each in progress.learners()] == ["Bo", "SAM"]


def test_learners_are_found_even_if_the_roster_is_lost(folder, elsewhere):
    elsewhere("progress.rename('Ada'); progress.start_afresh('Bo'); answer('a/bo')")
    for path in folder.glob("*.jsonl"):
        path.write_text("damaged")
    assert len(progress.damage()) == 1
    progress.switch_to(progress.learners()[1].id)
    assert attempts.solved() == {"a/bo"}


@pytest.mark.parametrize(("in_browser", "files_left"), [(True, 3), (False, 2 * 10 + 2)])
def test_on_the_site_old_files_are_merged_with_nothing_lost(
    monkeypatch, folder, in_browser, files_left
):
    mine = folder / "learner-1"
    then = time.time() - 3e7
    with monkeypatch.context() as last_year:
        last_year.setattr(time, "time", lambda: then)
        for visit in range(10):
            journal = Journal(mine)
            journal.read()
            journal.add([attempt(f"a/{visit}")])
            journal.put("match", "a", visit)
    journal.add([attempt("a/today")])  # from a page that has been open ever since
    damaged = mine / "log-2001-01-01-ab.jsonl"
    damaged.write_bytes(b"torn")
    before = reread(folder).entries

    monkeypatch.setattr(storage_folder, "IN_BROWSER", in_browser)
    monkeypatch.setattr(storage_folder, "browser_forgets", lambda: False)
    assert len(attempts.history()) == 11
    assert len(list(mine.iterdir())) == files_left
    assert damaged.read_bytes() == b"torn"
    assert reread(folder).entries == before


def test_one_look_reads_what_other_tabs_wrote_before_it_and_leaves_the_rest_to_the_next(folder):
    other = Journal(folder / "learner-1")
    assert not attempts.history()
    other.log(attempt("a/before"))
    with progress.one_look():
        assert attempts.solved() == {"a/before"}
        other.log(attempt("a/during"))
        attempts.record(attempt("a/own"))
        assert attempts.solved() == {"a/before", "a/own"}
    assert attempts.solved() == {"a/before", "a/during", "a/own"}
