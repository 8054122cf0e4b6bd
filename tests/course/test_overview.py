import pytest

from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.progress import overview
from tests.classes import attempt, exercises_of


def finishing(*lessons):
    return [attempt(each) for lesson in lessons for each in exercises_of(lesson)]


def upcoming(history):
    return [each.lesson.id for each in overview.next_lessons(history)]


@pytest.mark.parametrize("lesson", overview.TAUGHT, ids=lambda lesson: lesson.id)
def test_every_lesson_can_be_finished(lesson):
    history = finishing(lesson.id)
    assert [s.lesson for s in overview.standings(history) if s.state == "done"] == [lesson]
    assert all(each.exercise.startswith(f"{lesson.id}/") for each in history)


def test_a_lesson_is_done_only_when_every_exercise_is_right():
    *most, last = finishing("sphinx-1")
    standing = overview.standings([*most, attempt(last.exercise, False)])[0]
    assert (standing.state, standing.done, standing.total) == ("begun", len(most), len(most) + 1)


def test_what_comes_next():
    assert upcoming([]) == ["sphinx-1", "binary-1"]
    assert upcoming(finishing("sphinx-1", "binary-1")) == ["binary-2", "sphinx-2"]
    assert upcoming(finishing("sphinx-3")[:1]) == ["sphinx-3", "binary-1"]
    binary = [lesson.id for lesson in overview.TAUGHT if lesson.track == "binary"]
    assert upcoming(finishing(binary[0], binary[-1])) == ["binary-2", "sphinx-1"]
    assert upcoming(finishing(*binary)) == ["sphinx-1"]


def test_guesses_count_against_nobody():
    guess = attempt("binary-1/guess", False, kind="guess", slip=Slip.THREE_AFTER_TWO)
    assert (overview.first_tries([guess]), overview.mistakes_made([guess])) == ({}, [])


def test_a_second_sitting_gives_no_new_first_try():
    history = [attempt("a/1", False), attempt("a/1", True)]
    assert overview.first_tries(history) == {"a/1": history[0]}


def test_an_optional_exercise_is_not_needed_but_counts_once_it_is_solved():
    def standing(history):
        return next(each for each in overview.standings(history) if each.lesson.id == "binary-9")

    needed = [each for each in finishing("binary-9") if "/card-" not in each.exercise]
    without, with_one = standing(needed), standing([*needed, attempt("binary-9/card-9s")])
    assert (without.state, with_one.state, with_one.done) == ("done", "done", without.done + 1)


def test_the_python_lesson_is_a_branch_that_the_track_goes_past():
    main_line = [f"sphinx-{number}" for number in range(1, 10)]
    assert upcoming(finishing(*main_line))[0] == "sphinx-11"
    assert upcoming(finishing(*main_line, "sphinx-11", "sphinx-12")) == ["binary-1"]
    assert upcoming(finishing("sphinx-10")[:1])[0] == "sphinx-10"
