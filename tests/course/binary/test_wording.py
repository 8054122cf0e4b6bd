"""What a pupil reads in the binary lessons."""

import json
import re
from importlib.resources import files
from itertools import chain, pairwise

import pytest

from sphinx_lessons import fingers
from sphinx_lessons.course.binary.bits.exercise import BitExercise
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
        if isinstance(exercise, BitExercise) and getattr(exercise, "with_hands", False):
            shown = exercise.mat(exercise.solved, 1)["hands"]["hands"]["fingers"]
            assert fingers.is_polite(fingers.decode(each["raised"] for each in shown)), exercise.id


def test_the_first_thing_after_the_opening_question_is_a_widget(lesson):
    outputs = [cell for cell in cells(lesson) if cell.get("outputs")]
    before = cells(lesson)[1 : cells(lesson).index(outputs[0])]
    assert "".join(outputs[0]["source"]).startswith("widgets.")
    assert all(cell["cell_type"] == "code" or cell["metadata"]["tags"] for cell in before)


def test_a_hand_is_never_cards(lesson):
    words = [line for cell in cells(lesson) for line in cell["source"]]
    for exercise in chain(*lesson.exercise_sets.values()):
        words += [exercise.prompt, exercise.solution, *exercise.hints]
    cards = r"(?i)winning hands?|hands? of (\w+ )?cards|in (your|another) hand\b|hands? wins?"
    assert [each for each in words if re.search(cards, each)] == []


def test_a_lesson_on_written_bits_has_fifteen_checked_exercises(lesson):
    exercises = list(chain(*lesson.exercise_sets.values()))
    if any(isinstance(each, BitExercise) for each in exercises):
        assert sum(each.kind == "exercise" for each in exercises) >= 15


def test_a_lesson_says_how_long_it_takes_and_sums_up(lesson):
    first, *_, last = ("".join(cell["source"]) for cell in cells(lesson))
    assert len(first.split()) <= 55
    assert first.split("\n\n")[1].startswith("You will be able to")
    assert json.dumps(cells(lesson)).count("You will be able to") == 1
    assert f"About {lesson.minutes} minutes" in first
    assert "## What you know now" in last


def test_with_the_code_hidden_each_output_follows_words_of_its_own(lesson):
    shown = [
        cell
        for cell in cells(lesson)
        if set(cell["metadata"].get("tags", [])) <= {"step", "extra"} and cell.get("outputs") != []
    ]
    unexplained = [
        "".join(cell["source"])
        for before, cell in pairwise(shown)
        if before["cell_type"] == cell["cell_type"] == "code"
        and "widgets." not in "".join(cell["source"])  # a widget has its own prompt
    ]
    assert lesson.needs_code or unexplained == []


def main_path(lesson):
    """The cells that are not optional."""
    is_extra = False
    for cell in cells(lesson):
        tags = set(cell["metadata"].get("tags", []))
        is_extra = "extra" in tags or (is_extra and "step" not in tags)
        if not is_extra and tags <= {"step"}:
            yield cell["cell_type"], "".join(cell["source"])


def test_only_the_sets_on_the_main_path_are_needed_to_finish(lesson):
    code = "".join(source for kind, source in main_path(lesson) if kind == "code")
    for name, exercises in lesson.exercise_sets.items():
        if any(each.kind != "guess" for each in exercises):
            assert (f'"{lesson.id}/{name}"' in code) != (name in lesson.optional_sets), name


def minutes_needed(lesson):
    """At 100 words a minute, 30 seconds an answer, a minute a toy, 4 a program and 8 a game."""
    words = minutes = 0
    for kind, source in main_path(lesson):
        if kind == "markdown":
            words += len(source.split())
        elif "CodeCheck" in source:
            minutes += 4
        elif "DeathMatchTable" in source:
            minutes += 8 * int((re.findall(r"games=(\d)", source) or [1])[0])
        elif name := re.search(rf'"{lesson.id}/(.+?)"', source):
            exercises = lesson.exercise_sets[name[1]]
            words += sum(len(each.prompt.split()) for each in exercises)
            minutes += len(exercises) / 2
        elif "widgets." in source:
            minutes += 1
    return minutes + words / 100


def test_the_stated_minutes_are_possible(lesson):
    assert minutes_needed(lesson) <= lesson.minutes


def test_sentences_are_short_and_literal(lesson):
    texts = [source for kind, source in main_path(lesson) if kind == "markdown"]
    for exercise in chain(*lesson.exercise_sets.values()):
        texts += [exercise.prompt, *exercise.hints, getattr(exercise, "on_paper", "")]
    sentences = [each for text in texts for each in re.split(r"[.?!:]\**\s|\n", text)]
    assert [each for each in sentences if len(re.findall(r"[A-Za-z']+", each)) > 24] == []
    sayings = (
        r"(?i)\b(slips?|slipped|catch(es)?|ring it|out by|at a glance|afresh|mend)\b(?![-.]\w)"
    )
    assert [each for each in sentences if re.search(sayings, each)] == []
