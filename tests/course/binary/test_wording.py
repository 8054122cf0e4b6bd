"""What a pupil reads in the binary lessons."""

import json
import re
from importlib.resources import files
from itertools import chain, pairwise

import pytest

from sphinx_lessons.course.binary.circle_exercises import SignalCard
from sphinx_lessons.course.binary.finger_exercises import AddOne, ShowNumber
from sphinx_lessons.course.lessons import LESSONS

BINARY = [lesson for lesson in LESSONS if lesson.track == "binary"]
pytestmark = pytest.mark.parametrize("lesson", BINARY, ids=lambda lesson: lesson.id)


def cells(lesson):
    file = files("sphinx_lessons.notebooks") / f"{lesson.notebook}.ipynb"
    return json.loads(file.read_text(encoding="utf-8"))["cells"]


def test_no_answer_runs_into_its_reason_like_a_decimal(lesson):
    solutions = [exercise.solution for exercise in chain(*lesson.exercise_sets.values())]
    assert [words for words in solutions if re.search(r"\d\.\** \d", words)] == []


def test_no_pupil_is_asked_for_a_signal_that_is_rude_on_real_fingers(lesson):
    for exercise in chain(*lesson.exercise_sets.values()):
        if isinstance(exercise, ShowNumber | AddOne | SignalCard):
            assert {4, 6}.isdisjoint(divmod(exercise.answer or 0, 32)), exercise.id


def test_a_lesson_says_how_long_it_takes_and_sums_up(lesson):
    first, *_, last = ("".join(cell["source"]) for cell in cells(lesson))
    assert "You will be able to" in first
    assert f"About {lesson.minutes} minutes" in first
    assert "## What you know now" in last


def test_with_the_code_hidden_each_output_follows_words_of_its_own(lesson):
    shown = [
        cell
        for cell in cells(lesson)
        if not cell["metadata"].get("tags") and cell.get("outputs") != []
    ]
    unexplained = [
        "".join(cell["source"])
        for before, cell in pairwise(shown)
        if before["cell_type"] == cell["cell_type"] == "code"
        and "widgets." not in "".join(cell["source"])  # a widget has its own prompt
    ]
    assert lesson.needs_code or unexplained == []
