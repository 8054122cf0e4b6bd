"""The later binary lessons and the unit's test, done by touch on a tablet."""

import pytest
from playwright.sync_api import expect

from sphinx_lessons.course.lessons import lesson_called
from sphinx_lessons.teaching import unit_test
from tests.browser.lesson_page import SMALL_TABLET, running_widgets, tap, turn_to, widget_saying
from tests.browser.mat_controls import give_answer
from tests.browser.voices import give_voices, heard
from tests.hosting.launch import course_server


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with course_server(tmp_path_factory.mktemp("home"), "--app") as server:
        yield server


@pytest.fixture
def visit(browser, app):
    with browser.new_context(**SMALL_TABLET) as context:
        page = context.new_page()

        def widgets_of(notebook):
            page.goto(app.address.replace("start-here", notebook), timeout=300_000)
            return running_widgets(page)

        yield widgets_of
        page.goto("about:blank")  # leaving the page stops its kernel


def test_the_test_gives_full_marks_and_only_at_the_end(visit):
    (paper,) = visit("binary-test")
    paper.get_by_label("Your name").fill("Ada")
    tap(paper, "Start")
    for number, question in enumerate(unit_test.questions(1, "ada"), start=1):
        expect(paper.locator(".sl-marks [aria-current]")).to_have_text(str(number))
        expect(paper.locator(".sl-note")).to_have_count(0)
        give_answer(paper, question, "Submit")
    tap(paper, "Show my mark")
    expect(paper).to_contain_text("26/26")


@pytest.mark.parametrize("number", [7, 8, 9, 10])
def test_every_exercise_of_a_lesson(visit, number):
    lesson = lesson_called(f"binary-{number}")
    page = visit(lesson.notebook)[0].page
    sets = page.locator(".sl-bits, .sl-question").all()
    for widget, exercises in zip(sets, lesson.exercise_sets.values(), strict=True):
        turn_to(widget)
        for exercise in exercises:
            give_answer(widget, exercise)
            expect(widget.locator(".sl-note.sl-right")).to_be_visible()
            if exercise is not exercises[-1]:
                tap(widget, "Next")


def test_a_pupil_who_gives_up_can_watch_the_working_and_hear_it(browser, app):
    with browser.new_context(**SMALL_TABLET) as context:
        give_voices(context)
        page = context.new_page()
        page.goto(app.address.replace("start-here", "binary-8-sums"), timeout=300_000)
        running_widgets(page)
        sums = widget_saying(page, "Add these numbers")
        for button in ("Hint", "Hint", "Show solution", "Show the working", "Continue"):
            tap(sums, button)
        sums.locator(".sl-note").get_by_role("button", name="Read aloud").tap()
        assert "1 plus 1 equals 1 0. Write 0, carry 1" in heard(page)[0][1]
        tap(sums, "Close the working")
        page.wait_for_function("queue.length === 0")

        guess = widget_saying(page, "A game keeps your score")
        guess.get_by_role("button", name="Read aloud").tap()
        first, question, *options = (words for _, words in heard(page))
        assert (first, options) == ("Guess first", ["32", "31", "0"])
        assert "31, which is 1 1 1 1 1." in question
        page.goto("about:blank")
