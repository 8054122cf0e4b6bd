"""A double tap does one thing, and taps that are meant to be quick all count."""

import re

import pytest
from playwright.sync_api import expect

# Notes each press that reaches a control. The page's timers are held, so that however busy the
# machine, the second tap comes after Python's answer and before the moment of a double tap is over.
WATCH = """() => {
    const { setTimeout: real } = window, held = [], pressed = [];
    const note = ({ target }) => target.closest("button, [role=checkbox]") && pressed.push(1);
    window.setTimeout = (call, ms, ...more) =>
        ms === 500 ? held.push(call) * 0 : real(call, ms, ...more);
    document.addEventListener("click", note, true);
    window.release = () => {
        window.setTimeout = real;
        document.removeEventListener("click", note, true);
        for (const call of held) call();
        return pressed.length;
    };
}"""


def tap_twice(lab, control, by):
    """Tap a control, and then whatever has come to be there. Returns how many were pressed."""
    page = lab.page
    control.hover()
    box = control.bounding_box()
    x, y = box["x"] + min(box["width"] / 2, 16), box["y"] + box["height"] / 2
    page.evaluate(WATCH)
    for drift in (0, 3):
        (page.touchscreen.tap if by == "touch" else page.mouse.click)(x + drift, y)
        lab.settle()
    return page.evaluate("release()")


@pytest.mark.long
def test_double_taps(lab):
    table, viewer, hand = lab.open(
        "t = widgets.SphinxTable(seed=9, deals=3, pace='fast')\nt",
        "v = widgets.TrickViewer()\nv",
        "h = widgets.FingerSignals()\nh",
    )

    def button(name, widget=table):
        return widget.get_by_role("button", name=name, exact=True)

    for deal, by in enumerate(("touch", "mouse"), start=1):
        lab.settle()
        cards = table.get_by_role("group", name="Your hand").get_by_role("button")
        assert tap_twice(lab, cards.first, by) == 2
        lab.python("[t.pick(card) for card in list(t.deal.hands[0])[:3]]")
        expect(table.locator(".sl-picked")).to_have_count(3)
        assert tap_twice(lab, button(re.compile(r"^Bid \d")), by) == 1
        expect(cards).to_have_count(9)
        assert tap_twice(lab, cards.and_(table.locator(":not(.sl-dim)")).first, by) == 1
        expect(cards).to_have_count(8)

        lab.python("[t.play(list(t.deal.legal_cards)[0]) for _ in range(8)]")
        lab.click(table, "Review")
        lab.click(table, "Answer")
        assert tap_twice(lab, button("Next mistake"), by) == 1
        expect(button("Answer")).to_be_visible()
        lab.click(table, "Close review")
        assert tap_twice(lab, button("Next deal"), by) == 1
        expect(table).to_contain_text(f"Deal {deal + 1} of 3")
        expect(table).not_to_contain_text("Coach.")

        assert tap_twice(lab, button("Next card", viewer), by) == 2
        assert tap_twice(lab, button("Add 1", hand), by) == 2
        assert tap_twice(lab, hand.get_by_role("checkbox", name="ring finger"), by) == 2
        assert lab.python("(v.step, h.number)") == (2 * deal, 2 * deal)
