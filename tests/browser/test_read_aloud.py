"""Reading aloud, with voices that write down what they are given. The page needs no Python."""

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell
from playwright.sync_api import expect

from sphinx_lessons.bundled import bundle_text
from sphinx_lessons.hosting.pages import TEMPLATES, lesson_page
from tests.browser.voices import REMOTE, VOICES, give_voices, heard

TEXT = """# Binary 1 · Sums

A **byte** is 0100 1101, and 01 is `10` − 1. There are 10 or 100, not 1,000.

- Hex 2A beats Q♥ × 10♠."""
CELLS = [
    new_markdown_cell(TEXT),
    new_code_cell("first()"),
    new_markdown_cell("Second step.", metadata={"tags": ["step"]}),
]


@pytest.fixture
def page(browser):
    html = TEMPLATES.get_template("app.html.jinja").render(
        page=lesson_page("binary-any.ipynb", CELLS, as_shipped=False),
        home="",
        stand_ins="",
        notebook_view="",
        script=bundle_text("app-page.js"),
    )
    with browser.new_context() as context:
        context.route("**/*", lambda route: route.fulfill(body=html, content_type="text/html"))
        give_voices(context, [REMOTE])
        page = context.new_page()
        page.goto("http://127.0.0.1/binary-any.ipynb")
        yield page


def test_only_a_voice_on_the_device_reads_and_bits_are_digits(page):
    button = page.get_by_role("button", name="Read aloud")
    expect(page.get_by_label("Steps")).to_contain_text("1 of 2")
    expect(button).to_have_count(0)
    page.evaluate("(voices) => setVoices(voices)", VOICES)
    button.first.dblclick()
    assert heard(page) == [
        ["British", "Binary 1. Sums"],
        [
            "British",
            "A byte is 0 1 0 0, 1 1 0 1, and 0 1 is 1 0 minus 1. There are 10 or 100, not 1,000.",
        ],
        ["British", "Hex 2 A beats queen of hearts times 10 of spades."],
    ]
    expect(page.get_by_role("button", name="Stop reading")).to_be_visible()
    page.get_by_role("button", name="Next step").click()
    page.wait_for_function("queue.length === 0")


def test_a_translated_page_is_read_only_in_its_new_language(page):
    page.evaluate("(voices) => setVoices(voices)", VOICES)
    page.evaluate("document.documentElement.lang = 'pl'")
    page.get_by_role("button", name="byte").click()
    page.get_by_role("dialog").get_by_role("button", name="Read aloud").click()
    assert heard(page) == [["Polish", "Byte"], ["Polish", "A group of 8 bits."]]
    page.evaluate("document.documentElement.lang = 'uk'")
    expect(page.locator(".sl-read-aloud")).to_have_count(0)
    page.wait_for_function("queue.length === 0")
