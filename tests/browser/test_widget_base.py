"""What every widget promises, shown in a real JupyterLab."""

import re

import pytest
from playwright.sync_api import expect

BROKEN = """
from sphinx_lessons.widgets.core.base import action

class Broken(widgets.BidPicker):
    @action
    def new_hand(self):
        raise KeyError("<b>no pack</b>")

Broken()
"""


SLOW_TO_LOAD = """
from unittest.mock import patch
from sphinx_lessons.widgets.core import base

text, wait = base.bundle_text, "await new Promise((go) => setTimeout(go, 2500));"
with patch.object(base, "bundle_text", lambda n: wait * n.endswith("js") + text(n)):
    slow = widgets.BidPicker()
display(slow)
slow.pick("KC")
"""


def test_a_widget_that_loads_slowly_still_hears_the_kernel(lab):
    (picker,) = lab.open(SLOW_TO_LOAD)
    expect(picker.get_by_role("status").first).to_have_text("So far 3")
    lab.click(picker, "ace of spades")
    expect(picker.get_by_role("status").first).to_have_text("So far 4")


def test_errors_show_in_the_widget_and_neighbours_are_left_alone(lab):
    plain = 'from IPython.display import HTML\nHTML("<button class=mine>x</button><p class=mine>y")'
    styles = """() => [...document.querySelectorAll(".mine")].map((element) => {
        const style = getComputedStyle(element);
        return [...style].filter((name) => !name.startsWith("--")).map((n) => style[n]).join();
    })"""
    lab.open(plain)
    alone = lab.page.evaluate(styles)
    first, second, broken = lab.open(
        plain, "a = widgets.BidPicker()\na", "b = widgets.BidPicker()\nb", BROKEN
    )
    assert len(alone) == 2 and lab.page.evaluate(styles) == alone

    lab.click(broken, "New hand")
    expect(broken.get_by_role("alert")).to_contain_text("KeyError: '<b>no pack</b>'")
    lab.click(first, "king of clubs")
    lab.click(second, re.compile("Bid 0 with"))
    expect(second.get_by_role("alert")).to_contain_text("you have only two diamonds")
    expect(first.get_by_role("alert")).to_be_empty()
    assert lab.python("[str(a.picked), str(b.picked)]") == ["K♣", "no cards"]

    # In JupyterLab these keys would add, convert and delete cells.
    lab.press(first, "ace of spades")
    lab.page.keyboard.type("abmxdd")
    assert lab.python("a.pick('6D JD 8S') or a.bid") == 1
    expect(first.get_by_role("status").first).to_have_text("Bid 1")


@pytest.mark.long
def test_200_rapid_clicks_leave_page_and_kernel_in_agreement(lab):
    picker, viewer = lab.open("p = widgets.BidPicker()\np", "v = widgets.TrickViewer()\nv")
    storm = """async (root, selector) => {
        for (let n = 0; n < 200; n++) {
            const controls = root.querySelectorAll(selector);
            controls[(n * n + (n >> 3)) % controls.length].click();
            if (n % 7 === 0) await new Promise((resolve) => setTimeout(resolve));
        }
    }"""
    picker.evaluate(storm, "button.sl-card, .sl-ways button")
    viewer.evaluate(storm, "[aria-label^=Next], [aria-label='Previous card']")
    lab.settle()
    codes = "(all) => all.map((card) => card.dataset.card)"
    shown = picker.locator(".sl-sum [data-card]").evaluate_all(codes)
    assert shown and shown == lab.python("[card.code for card in p.picked]")
    assert int(viewer.get_by_role("slider").input_value()) == lab.python("v.step")
    # While a slow page shows the last step only Previous works, so the storm may end anywhere.
    while lab.python("v.step") < 4:
        lab.click(viewer, "Next card")
    trick = viewer.locator(".sl-trick [data-card]").evaluate_all(codes)
    assert trick[-1] == lab.python("v.deal.moves[-1].code")
