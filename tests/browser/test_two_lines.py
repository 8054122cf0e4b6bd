"""From a mistake in a review to its two lines."""

import re

from playwright.sync_api import expect

REVIEW = """from sphinx_lessons.course.experiments.sphinx_9 import beginners_deal
t = widgets.SphinxTable(beginners_deal(), review=True)
t"""


def test_a_mistake_leads_to_its_two_lines(lab):
    (table,) = lab.open(REVIEW)
    lab.click(table, re.compile("^Trick 4: "))
    expect(table.locator(".sl-part")).to_have_count(0)
    lab.click(table, "Show me")
    lines = table.get_by_role("dialog", name="The two lines")
    expect(lines.get_by_role("region")).to_have_count(1)  # the better card is still to be found
    lab.click(lines, "Close")
    lab.click(table, "Answer")
    lab.click(table, "Show me")

    played = lab.python("str(t.review().decisions[4].move)")
    good, bad = (lines.get_by_role("region", name=f"After {card}") for card in ("9♥", played))
    expect(good).to_contain_text("✓ Made")
    expect(bad).to_contain_text("✗")
    expect(good.get_by_role("img", name=re.compile("^9 of hearts, .* by you"))).to_be_visible()
    expect(lines).to_contain_text(re.compile("just one way .* part ways like this about"))

    lines.get_by_role("button", name=re.compile("the turning point$")).click()
    expect(lines).to_contain_text("The turning point.")
    for _ in range(5):
        lab.page.keyboard.press("ArrowRight")
    expect(lines.locator("header")).to_contain_text("Trick 9")
    lab.page.keyboard.press("Escape")
    lab.settle()

    expect(lines).to_have_count(0)
    expect(table.locator("a.sl-technique")).to_have_attribute("href", re.compile("^sphinx-.*ipynb"))
    lab.click(table, "Plan and odds")
    expect(table.locator(".sl-hand .sl-part").first).to_be_visible()
