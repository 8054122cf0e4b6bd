"""Every step of every lesson fits a tablet as it opens, and the first has something to tap."""

import json

import pytest
from playwright.sync_api import expect

from sphinx_lessons.hosting.pages import lesson_page
from sphinx_lessons.hosting.shipped import course_files
from sphinx_lessons.sphinx import Deal, Novice, play_out
from sphinx_lessons.widgets.coach.shared_hand import ending_offer
from tests.browser.lesson_page import SMALL_TABLET, running_widgets
from tests.hosting.launch import course_server

STEPPED = {
    name: page
    for name, content in course_files().items()
    if name.endswith(".ipynb")
    and (page := lesson_page(name, json.loads(content)["cells"], as_shipped=True)).steps
}
OVERFLOW = """async () => {
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    const shown = document.querySelectorAll("[data-step]:not([data-away])");
    const bottom = Math.max(...[...shown].map((block) => block.getBoundingClientRect().bottom));
    return Math.round(bottom - document.querySelector(".step-bar").getBoundingClientRect().top);
}"""


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with course_server(tmp_path_factory.mktemp("home"), "--app") as server:
        yield server


@pytest.mark.parametrize("name", STEPPED)
def test_each_step_fits(browser, app, name):
    with browser.new_context(**SMALL_TABLET) as context:
        page = context.new_page()
        page.goto(app.address.replace("start-here.ipynb", name), timeout=300_000)
        running_widgets(page)
        assert page.locator("[data-step='1'] .sl :is(button, input, [role=checkbox])").count()
        too_tall = {}
        for number, step in enumerate(STEPPED[name].steps, start=1):
            page.locator(".step-bar li").nth(number - 1).click()
            if (pixels := page.evaluate(OVERFLOW)) > 0:
                too_tall[f"{number}: {step.name}"] = pixels
        page.goto("about:blank")  # leaving the page stops its kernel
    assert not too_tall, f"Pixels too tall: {too_tall}"


def test_a_verdict_never_pushes_its_buttons_behind_the_bar(browser, app):
    with browser.new_context(**SMALL_TABLET | {"viewport": {"width": 1024, "height": 600}}) as tab:
        page = tab.new_page()
        address = app.address.replace("start-here", "binary-1-five-fingers")
        page.goto(f"{address}#step-3", timeout=300_000)
        running_widgets(page)
        step = page.locator("[data-step='3']")
        step.get_by_label("Your answer").fill("3")
        step.get_by_role("button", name="Check").tap()
        expect(step.get_by_text("Not quite.")).to_be_in_viewport()
        button = step.get_by_role("button", name="Next").bounding_box()
        assert button["y"] + button["height"] <= page.locator(".step-bar").bounding_box()["y"]
        step.get_by_role("button", name="Next").tap()
        expect(step.get_by_text("ring finger")).to_be_in_viewport()
        page.goto("about:blank")


def test_a_link_turns_to_the_step_of_the_widget_that_opens_it(browser, app):
    states = play_out(Deal.shuffled(seed=1, trump="hearts"), Novice()).replay()
    link = ending_offer(next(each for each in states[24:] if each.to_move == 0).view(0)).link
    with browser.new_context(**SMALL_TABLET) as tab:
        page = tab.new_page()
        address = app.address.replace("start-here", "sphinx-05-choosing-a-bid")
        page.goto(f"{address}#{link.fragment.lstrip('#')}", timeout=300_000)
        running_widgets(page)
        expect(page.locator(".sl-ask-the-coach")).to_be_visible(timeout=60_000)
        expect(page.locator(".sl-ask-the-coach .sl-error")).to_have_count(0)
        page.goto("about:blank")
