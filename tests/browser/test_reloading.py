import pytest
from playwright.sync_api import expect

from tests.browser.circle_controls import Controls


@pytest.mark.long
def test_a_game_and_sets_whose_solutions_were_shown_carry_on_in_a_new_kernel(lab):
    table, picker, circle, viewer = lab.open(
        "table = widgets.DeathMatchTable(seed=79, level=3); table",
        "widgets.BidPicker(exercises='sphinx-1/spell')",
        "widgets.SignalCircle('binary-2/signal')",
        "viewer = widgets.TrickViewer(exercises='sphinx-2/winner'); viewer",
    )
    use = Controls(lab, table, by="touch")
    lab.click(table, "Settings")
    table.get_by_role("group", name="Players").get_by_text("10").click()
    lab.settle()
    use.button("Lay the cards down")
    use.toggle(3)
    use.button("One, two, three!")
    for widget in (picker, circle, viewer):
        while widget.get_by_role("button", name="Hint", exact=True).count():
            lab.click(widget, "Hint")
        lab.click(widget, "Show solution")
    lab.click(picker, "Check")
    lab.click(circle, "Check")
    expect(circle).to_contain_text("Right.")

    table, picker, circle, viewer = lab.restart_kernel()
    expect(table).to_contain_text("Signal 1 of 5")
    lab.click(table, "Settings")
    expect(table.get_by_role("button", name="Deal for 10")).to_be_visible()
    expect(picker.locator("[aria-current=step]")).to_have_text("2")
    expect(viewer).to_contain_text("Solution:")
    viewer.locator(f"[data-card='{lab.python('viewer.exercise.answer.code')}']").click()
    expect(viewer).to_contain_text("Right.")
