"""The puzzle room in the app, on a small phone."""

from playwright.sync_api import expect

from tests.browser.lesson_page import settle, tap
from tests.hosting.launch import course_server

PATIENCE_MS = 120_000


def test_the_answer_needs_no_scroll_and_typing_outlasts_a_reload(browser, tmp_path):
    phone = {"viewport": {"width": 390, "height": 664}, "has_touch": True}
    with course_server(tmp_path, "--app") as server, browser.new_context(**phone) as context:
        page = context.new_page()
        page.goto(server.address)
        page.locator("a[href*='puzzle-room']").first.click(timeout=PATIENCE_MS)
        room = page.locator(".sl-puzzle-table").first
        room.get_by_role("button", name="Hint").wait_for(timeout=PATIENCE_MS)
        no = room.get_by_role("button", name="No, it can be beaten")
        for part in (room.locator(".sl-prompt"), no):
            expect(part).to_be_in_viewport(ratio=0.9)
        card = room.locator("button[data-card]").first.bounding_box()
        assert card["y"] + card["height"] <= no.bounding_box()["y"]

        tap(room, "Your own set")
        room.get_by_role("textbox").fill("sphinx 1\npuzzle Half")
        room.get_by_role("textbox").blur()
        settle(page)
        page.reload()
        expect(room.get_by_role("textbox")).to_have_value(
            "sphinx 1\npuzzle Half", timeout=PATIENCE_MS
        )
