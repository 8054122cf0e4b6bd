import asyncio
import json
import re
import subprocess
import sys
from importlib.resources import files

import pytest

from sphinx_lessons.course import attempts, habits, progress
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.progress import transfer
from sphinx_lessons.course.progress.saved_matches import Autosave
from sphinx_lessons.hosting.shipped import course_files
from sphinx_lessons.sphinx.rules.match import Match
from sphinx_lessons.widgets.progress.course_map import CourseMap
from sphinx_lessons.widgets.progress.save_progress import SaveProgress
from tests.classes import attempt, exercises_of, exported
from tests.clicks import click, scene


def test_the_map_shows_what_is_done_and_what_comes_next():
    course = CourseMap()
    as_stored = repr(course)
    assert scene(course)["carryOn"] is None
    for each in exercises_of("binary-1") + exercises_of("binary-2")[:2]:
        attempts.record(attempt(each))
    shown = click(course, "refresh")
    lessons = shown["tracks"][1]["lessons"]
    assert [each["state"] for each in lessons[:3]] == ["done", "begun", "new"]
    assert (shown["carryOn"]["notebook"], shown["carryOn"]["done"]) == (
        "binary-2-signalling.ipynb",
        2,
    )
    assert repr(course) == as_stored, "a saved notebook would give the learner's progress away"


def test_the_map_offers_the_unfinished_match_and_practice_for_three_habits():
    Autosave().keep(Match.shuffled(seed=1), ["expert", "expert"])
    habits.record_costs("a", {"overbidding": 1, "shed": 4, "too-few": 2, "keep-winner": 3})
    shown = scene(CourseMap())
    assert shown["tracks"][0]["match"] == "Deal 1 of 9"
    assert [each["label"] for each in shown["habits"]] == [
        habits.HABITS[key].label for key in ("shed", "keep-winner", "too-few")
    ]
    for name in set(re.findall(r"[\w-]+\.ipynb", json.dumps(shown) + CourseMap()._esm)):
        assert (files("sphinx_lessons.notebooks") / name).is_file(), name


def test_every_page_is_within_two_clicks_of_the_map():
    pages = {name: data.decode() for name, data in course_files().items()}
    on_the_map = {name for name in pages if f'"{name}"' in json.dumps(scene(CourseMap()))}
    beyond = " ".join(pages[name] for name in on_the_map)
    assert [name for name in pages.keys() - on_the_map if f"]({name}" not in beyond] == []


def test_a_newcomers_map_loads_no_lesson_and_no_numpy():
    code = """
import sys
from sphinx_lessons.widgets.progress.course_map import CourseMap
CourseMap()
print([name for name in sys.modules if name == "numpy" or ".content." in name])
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_a_file_that_is_still_being_read_is_not_lost_to_the_next_click():
    async def use():
        widget, sent = SaveProgress(), []
        widget._send_file = lambda name, content: sent.append(content)
        message = {"action": "import_file", "args": ["ada.json", len(file)], "epoch": 0}
        widget._handle_custom_msg(message, [file])
        assert widget.is_busy
        click(widget, "export")
        while widget.is_busy:
            await asyncio.sleep(0)
        return sent

    file = exported("Ada", *(attempt() for _ in range(2500)))
    (copy,) = asyncio.run(use())
    assert transfer.read_export(copy) == transfer.read_export(file)


def test_import_says_what_it_did_and_a_bad_file_changes_nothing():
    widget, file = SaveProgress(), exported("Ada", attempt(), attempt())
    for news in ("Imported two answers.", "All of that file is already here."):
        widget.import_file("ada.json", len(file), file)
        assert scene(widget)["learner"]["news"] == news
    click(widget, "import_file", "film.mp4", 10**9)
    assert str(widget.error).startswith("film.mp4 was not imported, as it is larger")
    assert (progress.learner().name, len(attempts.history())) == ("Ada", 2)


@pytest.mark.parametrize("first", ["Ada", ""])
@pytest.mark.parametrize("is_same", [True, False])
def test_rename_asks_whether_it_is_the_same_person(first, is_same):
    progress.rename(first)
    attempts.record(attempt())
    widget = SaveProgress()
    assert "has one answer here" in click(widget, "rename", "Bo")["learner"]["question"]["detail"]
    assert progress.learner().name == first
    assert click(widget, "confirm", is_same)["learner"]["question"] is None
    found = [(each.name, len(progress.answers_of(each))) for each in progress.learners()]
    assert found == ([("Bo", 1)] if is_same else [("Bo", 0), (first, 1)])


def test_a_question_lapses_when_someone_else_sits_down():
    progress.rename("Ada")
    attempts.record(attempt())
    widget, course = SaveProgress(), CourseMap()
    click(widget, "rename", "Bo")
    click(course, "start_afresh", "Cy")
    assert (scene(widget)["learner"]["name"], scene(widget)["learner"]["question"]) == ("Cy", None)
    click(widget, "confirm", True)
    click(widget, "rename", "Cyd")
    assert scene(course)["learner"]["name"] == "Cyd"
    assert [each.name for each in progress.learners()] == ["Cyd", "Ada"]


@pytest.mark.parametrize("name", ["Sam", ""])
@pytest.mark.parametrize("is_same", [True, False])
def test_records_with_no_entry_in_common_are_joined_only_after_asking(name, is_same):
    here = progress.rename(name)
    attempts.record(attempt("a/here"))
    widget, file = SaveProgress(), exported(name, attempt("a/file"))
    widget.import_file("x.json", len(file), file)
    assert scene(widget)["learner"]["question"]["words"] == "Is this the same person?"
    assert (progress.learners(), attempts.solved()) == ([here], {"a/here"})
    click(widget, "confirm", is_same)
    assert len(progress.answers_of(here)) == 1 + is_same
    widget.import_file("x.json", len(file), file)
    assert scene(widget)["learner"]["news"] == "All of that file is already here."


def test_an_export_of_60_000_answers_is_imported_in_pieces():
    answers = (attempt("drill/fingers-show", False, slip=Slip.BACKWARDS) for _ in range(60_000))
    widget, file, piece = SaveProgress(), exported("Ada", *answers), 8_000_000
    assert len(file) > 10 * 2**20, "it would fit in one message"
    for start in range(0, len(file), piece):
        widget.take_piece(start, file[start : start + piece])
    widget.import_file("ada.json", len(file))
    assert transfer.export().to_bytes() == file


def test_export_works_where_nothing_can_be_saved(monkeypatch):
    monkeypatch.setenv("SPHINX_LESSONS_STORAGE", "none")
    widget, sent = SaveProgress(), []
    monkeypatch.setattr(widget, "send", lambda *message: sent.append(message))
    attempts.record(attempt("a/1"))
    click(widget, "rename", "Ada L")
    click(widget, "confirm", True)
    assert "not keeping" in click(widget, "export")["learner"]["warning"]
    ((message, (content,)),) = sent
    assert message == {"download": "sphinx-progress-Ada-L.json"}
    assert json.loads(content)["entries"][0]["exercise"] == "a/1"
