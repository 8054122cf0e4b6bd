"""In forced colours, as under a Windows contrast theme, each state still has a look of its own."""

import pytest

from tests.browser.lesson_page import TABLET, running_widgets, settle, turn_to
from tests.browser.test_access import FAINT_TEXT
from tests.hosting.launch import course_server

LOOK = """(element, part) => {
    const {backgroundColor, color, forcedColorAdjust} = getComputedStyle(element, part);
    return [backgroundColor, color, forcedColorAdjust];
}"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_chosen_tab_the_bits_and_the_steps_show(browser, tmp_path, scheme):
    options = TABLET | {"forced_colors": "active", "color_scheme": scheme}
    with course_server(tmp_path, "--app") as server, browser.new_context(**options) as context:
        page = context.new_page()
        page.goto(server.address)
        page.goto(f"{server.origin}/course/puzzle-room.ipynb")
        (room, *_) = running_widgets(page)
        chosen, other = (
            room.locator(f".sl-button[aria-pressed={state}]").first.evaluate(LOOK)
            for state in ("true", "false")
        )
        assert chosen[0] != other[0]
        assert room.evaluate(LOOK)[1] == page.locator("body").evaluate(LOOK)[1]  # the user's own
        assert not page.evaluate(FAINT_TEXT)

        page.goto(f"{server.origin}/course/binary-7-bytes-and-hex.ipynb#step-3")
        running_widgets(page)
        steps = page.locator(".step-progress li button")
        passed, current, ahead = (steps.nth(at).evaluate(LOOK, "::before") for at in (0, 2, 3))
        assert len({passed[0], current[0], ahead[0]}) == 3
        bit = turn_to(page.locator("button.sl-cell[role=checkbox]").first)
        before = bit.evaluate(LOOK)
        assert before[2] == "none"
        assert not page.evaluate(FAINT_TEXT)
        settle(page)
