import re
from itertools import islice

import pytest
from playwright.sync_api import expect

from tests.browser.circle_controls import TABLET, Controls


@pytest.mark.long
def test_each_kind_of_exercise_by_mouse_by_keyboard_alone_and_by_touch_on_a_phone(lab):
    sets = [f"widgets.SignalCircle('binary-2/{name}')" for name in ("signal", "read", "clash")]
    shown = iter(lab.open(*sets * 3))
    for by in ("mouse", "keyboard", "touch"):
        signal, read, clash = islice(shown, 3)
        lab.look(narrow=by == "touch")
        use = Controls(lab, signal, by=by)
        expect(signal).not_to_contain_text("Right.")
        use.toggle(11)
        use.button("Check")
        expect(signal).to_contain_text("Did you start counting at 0?")
        use.toggle(11 ^ 12)
        use.button("Check")
        expect(signal).to_contain_text("Right. 8 + 4 = 12. Number 12 is Frog's")
        expect(signal.get_by_role("button", name="Next")).to_be_focused()

        use = Controls(lab, read, by=by)
        use.card(5, 1)
        expect(read).to_contain_text("counting anticlockwise")
        use.card(3, 3)
        expect(read).to_contain_text("Right. 8 + 1 = 9. For Fox, number 9")

        use = Controls(lab, clash, by=by)
        for name in ("Fox", "Owl"):
            use.button(re.compile(f"^{name} clashes"), "checkbox")
        use.button("Check")
        expect(clash).to_contain_text("Fox and Owl clash.")
        expect(clash.locator(".sl-arrow[data-clash]")).to_have_count(2)

    lab.resize(TABLET)
    expect(clash.locator(".sl-circle")).not_to_have_attribute("data-tiny", "true")
    question, table = (clash.locator(part).bounding_box() for part in (".sl-prompt", ".sl-circle"))
    assert question["y"] + question["height"] <= table["y"]


def test_exploring_keeps_page_and_kernel_in_step_and_shows_a_refusal(lab):
    (circle,) = lab.open("circle = widgets.SignalCircle(players=8, seed=1); circle")
    expect(circle.get_by_role("button", name="You: sit in this seat", exact=True)).to_be_visible()
    circle.get_by_role("button", name="Owl: sit in this seat").tap()
    lab.settle()
    circle.locator("[data-place='1-4']").tap()
    expect(circle.locator("output")).to_have_text("32 + 2 + 1 = 35")

    circle.locator(".sl-finger").evaluate_all(
        """(fingers) => {
            for (let n = 0; n < 200; n++) {
                fingers.at(-1 - (n % 7)).dispatchEvent(new MouseEvent("click", {bubbles: true}));
            }
        }"""
    )
    lab.settle()
    assert lab.python("(circle.seat, circle.signal)") == (2, 35 ^ 0b1111)
    expect(circle.locator("output")).to_have_text("32 + 8 + 4 = 44")

    circle.locator("[data-place='2-0']").click()
    expect(circle.get_by_role("alert")).to_contain_text("you cannot steal from yourself")
