import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sphinx_lessons.errors import InputError
from sphinx_lessons.hosting.folder import RECORD, refresh

NAME = "lesson.ipynb"


def notebook(*sources, outputs=()):
    cells = [{"cell_type": "code", "source": source, "outputs": outputs} for source in sources]
    return json.dumps({"cells": cells}).encode()


FIRST, SECOND, THIRD = notebook("a = 1\nb = 2"), notebook("second"), notebook("third")
MINE = notebook("a = 1\nb = 2", "my own work")


@pytest.fixture
def lesson(tmp_path):
    refresh(tmp_path, {NAME: FIRST})
    return tmp_path / NAME


def test_a_new_folder_gets_the_front_page_and_both_rule_books(tmp_path):
    folder = tmp_path / "Zoë's work" / "cards"
    changes = refresh(folder)
    assert {"start-here.ipynb", "rules/sphinx.md", "rules/death-match.md"} <= set(changes.added)
    assert "David Parlett" in (folder / "rules/sphinx.md").read_text(encoding="utf-8")
    assert not list(folder.glob("*.py"))
    assert str(refresh(folder)) == f"Your lessons are in {folder}"


@pytest.mark.parametrize(
    "saved",
    [
        notebook("a = 1\nb = 2", outputs=["3"]),
        notebook(["a = 1\n", "b = 2"]),
        notebook("a = 1\nb = 2", ""),
        notebook("a = 1\r\nb = 2\n"),
        b"\xef\xbb\xbf" + FIRST,
    ],
    ids=["run", "source as lines", "empty last cell", "line ends", "byte order mark"],
)
def test_a_lesson_that_was_only_run_is_kept_until_an_upgrade_refreshes_it(lesson, saved):
    lesson.write_bytes(saved)
    refresh(lesson.parent, {NAME: FIRST})
    assert lesson.read_bytes() == saved
    changes = refresh(lesson.parent, {NAME: SECOND, "more.ipynb": THIRD})
    assert (changes.refreshed, changes.added) == ([NAME], ["more.ipynb"])
    assert lesson.read_bytes() == SECOND


@pytest.mark.parametrize("saved", [MINE, b'{"cells": [', b"\xff\xfe", b"[]", b""])
def test_an_edited_or_damaged_lesson_stays_and_the_new_edition_goes_beside_it(lesson, saved):
    lesson.write_bytes(saved)
    assert not refresh(lesson.parent, {NAME: FIRST}).beside
    changes = refresh(lesson.parent, {NAME: SECOND})
    assert lesson.read_bytes() == saved
    assert lesson.with_name("lesson-new.ipynb").read_bytes() == SECOND
    assert "Its new edition is lesson-new.ipynb" in str(changes)


def test_a_new_edition_is_offered_once(lesson):
    lesson.write_bytes(MINE)
    refresh(lesson.parent, {NAME: SECOND})
    lesson.with_name("lesson-new.ipynb").unlink()
    assert not refresh(lesson.parent, {NAME: SECOND}).beside


def test_an_edited_new_edition_is_kept_too(lesson):
    lesson.write_bytes(MINE)
    refresh(lesson.parent, {NAME: SECOND})
    lesson.with_name("lesson-new.ipynb").write_bytes(notebook("more of my work"))
    assert refresh(lesson.parent, {NAME: THIRD}).beside == {NAME: "lesson-new-2.ipynb"}


def test_deleting_a_lesson_resets_it(lesson):
    lesson.unlink()
    refresh(lesson.parent, {NAME: FIRST})
    assert lesson.read_bytes() == FIRST


@pytest.mark.parametrize("record", [b"", b"[]", b'{"version": 1, "delivered": 3}'])
def test_a_damaged_record_loses_nothing(lesson, record):
    lesson.write_bytes(MINE)
    lesson.with_name(RECORD).write_bytes(record)
    refresh(lesson.parent, {NAME: SECOND})
    assert lesson.read_bytes() == MINE


def test_a_record_from_a_later_version_is_refused(lesson):
    lesson.with_name(RECORD).write_text('{"version": 2}')
    with pytest.raises(InputError, match="newer sphinx-lessons"):
        refresh(lesson.parent, {NAME: SECOND})
    assert lesson.read_bytes() == FIRST


@settings(max_examples=40, derandomize=True, deadline=None)
@given(steps=st.lists(st.tuples(st.sampled_from([FIRST, SECOND, THIRD]), st.integers(0, 3))))
def test_no_run_of_upgrades_loses_an_edit(tmp_path_factory, steps):
    folder = tmp_path_factory.mktemp("course")
    edits = {}
    for number, (edition, choice) in enumerate(steps):
        refresh(folder, {NAME: edition})
        assert {path: path.read_bytes() for path in edits} == edits
        for path in sorted(folder.glob("*.ipynb"))[choice : choice + 1]:
            edits[path] = notebook(f"edit {number}")
            path.write_bytes(edits[path])
