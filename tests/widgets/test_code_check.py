from sphinx_lessons import widgets
from sphinx_lessons.course import attempts
from tests.clicks import click, scene


def test_an_untouched_exercise_is_not_tried():
    box = widgets.CodeCheck("binary-6/largest", lambda count: ...)
    assert repr(box).endswith("(not tried)>")
    assert scene(box)["untried"]
    assert not attempts.history()


def test_hints_and_tries_last_from_one_run_of_the_cell_to_the_next():
    first = widgets.CodeCheck("binary-6/largest", lambda count: 2**count)
    click(first, "hint")
    second = widgets.CodeCheck("binary-6/largest", lambda count: 2**count - 1)
    assert second.verdict
    tries = [(a.correct, a.try_number, a.hints_seen) for a in attempts.history()]
    assert tries == [(False, 1, 0), (True, 2, 1)]


def test_the_code_is_sent_only_when_the_solution_is_asked_for():
    box = widgets.CodeCheck()
    assert scene(box)["code"] is None
    assert click(box, "solution")["code"] == "def finger_value(place):\n    return 1 << place"
