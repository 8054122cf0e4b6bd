"""Each plan's slides, run by a clicker's keys alone on a projector of 1024 by 768."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sphinx_lessons.teaching.plans import PLANS
from tests.browser.lesson_page import running_widgets, settle
from tests.hosting.launch import course_server

PROJECTOR = {"viewport": {"width": 1024, "height": 768}}
SMALLEST_WORDS = 24  # pixels: a 32nd of the screen's height

# Whatever is cut off, runs into the words under it, or is too small. Artwork is left out.
FAULTS = """(slide, smallest) => {
    const faults = [], grid = slide.firstElementChild, edge = slide.getBoundingClientRect();
    if (grid.scrollHeight > grid.clientHeight + 1) faults.push("it scrolls");
    const walker = document.createTreeWalker(slide, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const node = walker.currentNode, parent = node.parentElement, words = node.data.trim();
        const size = parseFloat(getComputedStyle(parent).fontSize);
        if (!words || !size || !parent.checkVisibility()) continue;
        if (parent.closest("svg, .sl-circle")) continue;
        const range = new Range();
        range.selectNode(node);
        const box = range.getBoundingClientRect();
        const room = parent.closest(".sl-figure")?.getBoundingClientRect() ?? edge;
        if (size < smallest) faults.push(`${words}: ${size}px`);
        if (box.left < room.left - 1 || box.right > room.right + 1 || box.top < room.top - 6
            || box.bottom > room.bottom + 6) faults.push(`${words}: out of its place`);
    }
    return faults;
}"""


@pytest.fixture(scope="module")
def slide_shows(browser, tmp_path_factory):
    with (
        course_server(tmp_path_factory.mktemp("home"), "--app") as app,
        browser.new_context(**PROJECTOR, reduced_motion="reduce") as context,
    ):
        shows = []
        for notebook in ("for-teachers", "binary-unit"):
            page = context.new_page()
            page.goto(app.address.replace("start-here", notebook), timeout=300_000)
            running_widgets(page)
            shows += page.locator(".sl-lesson-slides").all()
        yield dict(zip((plan.id for plan in PLANS), shows, strict=True))
        for page in context.pages:
            page.goto("about:blank")  # leaving the page stops its kernel


@pytest.mark.parametrize("plan", PLANS, ids=lambda plan: plan.id)
def test_a_clicker_runs_the_whole_lesson_and_all_of_it_can_be_read(slide_shows, plan):
    """With SLIDE_PICTURES set to a folder, it saves a picture of every slide there."""
    show, slides = slide_shows[plan.id], plan.slides()
    page, faults = show.page, {}
    page.bring_to_front()
    show.get_by_role("button", name="Next").focus()
    page.keyboard.press("F5")
    expect(show.get_by_role("button", name="Leave full screen")).to_be_in_viewport(ratio=0.99)
    for number, (part, slide) in enumerate(slides, start=1):
        expect(show.locator(".sl-slide-number")).to_have_text(f"{number} of {len(slides)}")
        settle(page)
        assert show.get_by_label("Part of the lesson").input_value() == part
        assert show.locator(".sl-headline").text_content() == slide.heading.replace("**", "")
        is_marked = bool(slide.options) and slide.is_answered
        assert show.locator("[data-right=true]").count() == is_marked
        if found := show.locator(".sl-slide").evaluate(FAULTS, SMALLEST_WORDS):
            faults[number] = found
        if folder := os.environ.get("SLIDE_PICTURES"):
            page.screenshot(path=Path(folder, f"{plan.id}-{number:02}.png"))
        page.keyboard.press(("PageDown", "ArrowRight", "ArrowDown")[number % 3])
    for back, key in enumerate(("PageUp", "ArrowLeft", "ArrowUp"), start=1):
        page.keyboard.press(key)
        expect(show.locator(".sl-slide-number")).to_contain_text(f"{len(slides) - back} of")
    page.evaluate("document.exitFullscreen()")
    assert faults == {}
