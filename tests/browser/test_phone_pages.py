"""The scorer and links, by touch on a phone, in the app."""

import contextlib

import pytest
from playwright.sync_api import expect

from sphinx_lessons import sphinx
from tests.browser.lab import PATIENCE_MS
from tests.browser.lesson_page import running_widgets, settle, tap
from tests.browser.whole_screen import PHONE, press
from tests.hosting.launch import course_server
from tests.widgets.test_ask_the_coach import ending


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with course_server(tmp_path_factory.mktemp("home"), "--app") as server:
        yield server


@contextlib.contextmanager
def phone(browser, app):
    """A browser of its own, which has been let in."""
    with browser.new_context(**PHONE) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        context.request.get(app.address.replace("start-here.ipynb", "rules/sphinx.md"))
        yield context.new_page()


def enter(scorer, *numbers, box=None):
    """Tap the keypad, starting at a box such as "Cy won", or at the first empty one."""
    if box:
        scorer.get_by_role("button", name=box).tap()
    for number in numbers:
        press(scorer.get_by_role("group", name="Keypad"), str(number))


@pytest.mark.long
def test_three_deals_are_scored_across_a_reload(browser, app):
    with phone(browser, app) as page:
        page.goto(f"{app.origin}/course/scorer.ipynb")
        (scorer,) = running_widgets(page)
        for number, name in enumerate(("Ann", "Bo", "<b>Cy"), start=1):
            scorer.get_by_role("textbox", name=f"Player {number}").fill(name)
        for name in ("Player 3 deals first", "3", "Start scoring"):
            press(scorer, name)
        enter(scorer, 3, 3, 4, 4, 0, 3)
        for button in scorer.locator(".sl-deal-numbers button").all():
            assert min(button.bounding_box()[side] for side in ("width", "height")) >= 44
        expect(scorer.get_by_text("add up to 10")).to_be_in_viewport(ratio=0.99)
        enter(scorer, 2, box="Cy won")
        press(scorer, "Score deal 1")
        expect(scorer).to_contain_text("Ann deals, and Bo leads.")
        expect(scorer).to_contain_text("Trumps: hearts")
        enter(scorer, 5, 5, 1)

        page.reload()
        (scorer,) = running_widgets(page)
        enter(scorer, 2, 1, 2)
        for name in ("Score deal 2", "Undo deal 2", "Undo deal 1", "Score deal 1"):
            press(scorer, name)
        enter(scorer, 1, box="Bo won")
        enter(scorer, 3, box="Cy won")
        press(scorer, "Score deal 2")
        scorer.get_by_role("button", name="Ann bid").focus()
        page.keyboard.type("000099")
        settle(page)
        press(scorer, "Score deal 3")
        expect(scorer).to_contain_text("Ann wins")
        expect(scorer.get_by_role("row", name="Total")).to_have_text("Total484524")

        with page.expect_download() as download:
            tap(scorer, "Download")
        assert sphinx.load(download.value.path()).totals == (48, 45, 24)
        tap(scorer, "New match")
        expect(scorer.get_by_role("group", name="Ann 48, Bo 45, <b>Cy 24")).to_be_visible()


def cards_in(widget):
    return widget.locator("[data-card]").evaluate_all("(all) => all.map((c) => c.dataset.card)")


def test_a_shared_puzzle_opens_in_a_second_browser(browser, app):
    with phone(browser, app) as page:
        page.goto(f"{app.origin}/course/puzzle-room.ipynb")
        room = running_widgets(page)[0]
        first = cards_in(room)
        tap(room, "Your own set")
        tap(room, "Prove and play")
        tap(room, "Share")
        expect(room.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=0.99)
        press(room, "Copy")
        expect(room).to_contain_text("Copied.")
        link = page.evaluate("navigator.clipboard.readText()")
        shared = cards_in(room), room.locator(".sl-prompt").inner_text()
    assert shared[0] != first
    assert "token" not in link

    with phone(browser, app) as page:
        page.goto(link[:-9])
        room = running_widgets(page)[0]
        expect(room.get_by_role("alert")).to_contain_text("This link is damaged")
        expect(room.get_by_role("alert")).to_be_in_viewport(ratio=0.99)
        page.goto(link)
        expect(room).to_contain_text("This puzzle came by a link.")
        settle(page)
        assert cards_in(room) == shared[0]
        assert shared[1].startswith(room.locator(".sl-prompt").inner_text())
        expect(room.locator(".sl-table")).to_be_in_viewport(ratio=0.99)
        tap(room, "Yes, I can be sure")


def test_a_shared_ending_opens_on_its_advice(browser, app):
    with phone(browser, app) as page:
        page.goto(ending().share(page=f"{app.origin}/course/start-here.ipynb"))
        running_widgets(page)
        coach = page.get_by_role("group", name="Ask the coach")
        expect(coach.get_by_role("button", name="Change the cards")).to_be_visible()
        settle(page)
        expect(coach.locator("[data-card=KS]").first).to_be_in_viewport(ratio=0.99)
