"""Pages under the browser's own translation."""

import random
import re

import pytest
from playwright.sync_api import expect

from sphinx_lessons import widgets
from tests.browser.lab import jupyterlab
from tests.browser.lesson_page import TABLET, running_widgets, settle, turn_to
from tests.browser.room_pages import devices, host_command
from tests.browser.translation import foreign, is_up_to_date, translate
from tests.hosting.launch import course_server

CONTROLS = ":is(button, [role=checkbox]):visible:not([aria-disabled=true], :disabled)"
PRESS = "(all, at) => all[at]?.dispatchEvent(new MouseEvent('click', {bubbles: true}))"
IN_ENGLISH = """(root) => [...root.querySelectorAll(":not(font, option, textarea)")]
    .filter((element) => !element.closest("[translate=no]"))
    .flatMap((element) => [...element.childNodes])
    .filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())
    .map((node) => node.data)"""
SENTENCES_KEPT = """(root) => [...root.querySelectorAll("[translate=no]:not(pre, code, bdi, svg)")]
    .map((element) => element.textContent).filter((text) => /[a-z]{2} [a-z]{2}/.test(text))"""


@pytest.fixture
def page(browser, tmp_path):
    with course_server(tmp_path, "--app") as server, browser.new_context(**TABLET) as context:
        page = context.new_page()
        page.goto(server.address)
        page.course = f"{server.origin}/course"
        yield page


def test_the_fingers_add_up_while_the_sentences_are_translated(page):
    page.goto(f"{page.course}/binary-1-five-fingers.ipynb")
    running_widgets(page)
    toy = turn_to(page.locator(".sl-finger-signals:not(:has(.sl-prompt))").first)
    translate(page)
    expect(page.get_by_role("heading", level=1, include_hidden=True)).to_contain_text(
        foreign("five fingers")
    )
    toy.locator("font").evaluate_all("(fonts) => fonts.forEach((font) => (font.isOld = true))")
    for name in ("thumb", "index finger"):
        toy.get_by_role("checkbox", name=name, exact=True).tap()
        settle(page)
    expect(toy).to_contain_text("2 + 1 = 3")
    # What has not changed is not sent to be translated again, so it does not flicker.
    assert toy.locator("font").evaluate_all("(fonts) => fonts.some((font) => font.isOld)")


def test_bits_hex_and_cards_are_left_as_they_are(page):
    for lesson, literal in (
        ("binary-7-bytes-and-hex", r"\b[01]{4}\b|\b[0-9A-F][A-F]\b|\b[A-F]\d\b"),
        ("sphinx-04-zero-tricks", r"(?:10|[6-9JQKA])[♦♠♥♣]"),
    ):
        page.goto(f"{page.course}/{lesson}.ipynb")
        running_widgets(page)
        settle(page)

        def text():
            return "\n".join(page.locator(".prose, .sl p, .sl-cell").all_text_contents())

        before = set(re.findall(literal, text()))
        translate(page)
        assert foreign("the") in text()
        assert before
        sources = page.locator("font").evaluate_all("(fonts) => fonts.map((it) => it.source ?? '')")
        assert not [source for source in sources if re.search(literal, source)]
        assert all(each in text() for each in before)


def test_every_widget_shows_what_it_has_drawn_whatever_is_pressed(browser):
    chance = random.Random(1)
    with jupyterlab(browser) as lab:
        roots = lab.open(*(f"widgets.{name}()" for name in dir(widgets)))
        lab.settle()
        translate(lab.page)
        for name, root in zip(dir(widgets), roots, strict=True):
            for _ in range(8):
                if count := root.locator(CONTROLS).count():
                    root.locator(CONTROLS).evaluate_all(
                        PRESS,
                        chance.randrange(count),
                    )
                lab.settle(work=False)
                assert is_up_to_date(root), name
            lab.page.wait_for_function(
                f"(it) => !({IN_ENGLISH})(it).length", arg=root.element_handle()
            )
            assert not root.evaluate(SENTENCES_KEPT), name
        lab.close()


def test_the_room_follows_the_game_and_keeps_its_code_and_names(browser, tmp_path):
    with devices(browser) as device, host_command(tmp_path) as server:
        host = device(server.address)
        link = re.search(r"Players join at (\S+)", server.printed)[1]
        start = host.button("Start Death Match").element_handle()
        translate(host.page)
        pupils = [device(link).join(name) for name in ("Rose", "Will")]
        for each in pupils:
            translate(each.page)
        expect(host.page.locator(".sl-roll bdi")).to_have_text(["Rose", "Will"])
        expect(host.page.locator(".sl-room")).to_contain_text(link.partition("code=")[2][:2])
        start.tap()
        for each in pupils:
            each.page.wait_for_selector(".sl-circle")
            each.tap(each.button(foreign("Lay the cards down")))
        rose = pupils[0]
        for name in ("thumb", "index finger"):
            rose.tap(rose.page.get_by_role("checkbox", name=name, exact=True))
        assert all(is_up_to_date(each.page.locator(".sl-room")) for each in (host, *pupils))
