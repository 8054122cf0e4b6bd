"""Sphinx 5 to 8, 11 and 12: enough real decisions, and words that fit their positions."""

from importlib.resources import files

import pytest

from sphinx_lessons.cards import parse
from sphinx_lessons.course.lessons import exercise_set, lesson_called
from sphinx_lessons.course.sphinx.choosing import ChooseBid
from sphinx_lessons.course.sphinx.odds import InferBid, SeatedExercise
from sphinx_lessons.course.sphinx.puzzles import PuzzleExercise
from sphinx_lessons.sphinx import Technique, advise


def exercises(lesson):
    return [each for run in lesson_called(lesson).exercise_sets.values() for each in run]


@pytest.mark.parametrize("lesson", ["sphinx-5", "sphinx-6", "sphinx-7", "sphinx-8"])
def test_a_dozen_real_decisions_half_with_hidden_cards(lesson):
    real = [
        e for e in exercises(lesson) if isinstance(e, ChooseBid | SeatedExercise | PuzzleExercise)
    ]
    face_up = [e for e in real if isinstance(e, PuzzleExercise) and e.puzzle.start.is_open]
    assert len(real) >= 12 and 2 * len(face_up) <= len(real)


@pytest.mark.parametrize("technique", Technique, ids=repr)
def test_a_technique_is_taught_in_the_lesson_that_it_links_to(technique):
    notebook = (
        files("sphinx_lessons.notebooks") / f"{lesson_called(technique.lesson).notebook}.ipynb"
    )
    assert technique.title.lower() in notebook.read_text(encoding="utf-8").lower()


@pytest.mark.parametrize(
    ("name", "techniques"),
    [
        ("sphinx-6/protect", {"draw-trumps"}),
        ("sphinx-7/exits", {"lose-the-lead", "win-early"}),
        ("sphinx-7/winners", {"take-it-now", "win-cheaply", "keep-winner"}),
        ("sphinx-11/timing", {"lose-early", "win-early"}),
        ("sphinx-11/last", {"lose-early", "unblock"}),
    ],
)
def test_stored_problems_show_the_techniques_that_their_text_names(name, techniques):
    assert {each.technique.value for each in exercise_set(name)} == techniques


def test_every_reading_that_is_asked_for_is_clear_and_true():
    readings = [e for n in (8, 12) for e in exercises(f"sphinx-{n}") if isinstance(e, InferBid)]
    assert len(readings) >= 7
    assert all(e.answer == e.bid and e.reading.chances[e.bid] > 0.7 for e in readings)


@pytest.mark.parametrize("name", ["sphinx-2/plan", "sphinx-11/first-plan", "sphinx-11/second-plan"])
def test_the_plans_are_the_coachs(name):
    winners, danger, way_out = exercise_set(name)
    plan = advise(winners.view).plan
    assert plan.winners.sorted() == winners.answer.sorted()
    assert danger.answer[0] in plan.dangers
    assert plan.exit in parse(f"{way_out.cards} {way_out.arguable}")
