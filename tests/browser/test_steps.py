"""Steps and the glossary. Neither needs Python, so the page is served alone."""

import json

from playwright.sync_api import expect

from sphinx_lessons.bundled import bundle_text
from sphinx_lessons.hosting.pages import TEMPLATES, lesson_page
from sphinx_lessons.hosting.shipped import course_files
from tests.browser.lesson_page import SMALL_TABLET

ADDRESS = "http://127.0.0.1/classroom.ipynb"


def test_a_pupil_steps_through_reloads_and_looks_up_a_word(browser):
    cells = json.loads(course_files()["classroom.ipynb"])["cells"]
    html = TEMPLATES.get_template("app.html.jinja").render(
        page=lesson_page("classroom.ipynb", cells, as_shipped=True),
        home="",
        stand_ins="",
        notebook_view="",
        script=bundle_text("app-page.js"),
    )
    with browser.new_context(**SMALL_TABLET) as context:
        context.route("**/*", lambda route: route.fulfill(body=html, content_type="text/html"))
        page = context.new_page()
        page.goto(ADDRESS)
        headings, bar = page.locator("main").get_by_role("heading"), page.get_by_label("Steps")
        expect(headings).to_have_text(["Binary in one lesson"])
        bar.get_by_role("button", name="Next step").dblclick()
        expect(headings).to_have_text(["1. Fingers"])
        page.reload()
        expect(bar).to_contain_text("2 of 9: Fingers")
        for _ in range(3):
            bar.get_by_role("button", name="Next step").press("Enter")
        page.get_by_role("button", name="fan", exact=True).tap()
        glossary = page.get_by_role("dialog")
        expect(glossary.get_by_role("definition")).to_contain_text(["spread out and held up"])
        expect(glossary.get_by_role("img")).to_have_count(1)
        glossary.get_by_role("button", name="All the words").tap()
        expect(glossary.get_by_role("img")).to_have_count(38)
        glossary.get_by_role("button", name="Close").tap()
        page.goto(f"{ADDRESS}#step-99")
        expect(bar.get_by_role("button", name="Next step")).to_be_disabled()
        bar.get_by_role("button", name="All steps").tap()
        expect(headings).to_have_count(7)
