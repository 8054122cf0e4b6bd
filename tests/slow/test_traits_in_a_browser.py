"""Our widgets linked to ipywidgets' own, in JupyterLab."""

from playwright.sync_api import expect

LINKED = """import ipywidgets
slider, hand = ipywidgets.IntSlider(5, max=31), widgets.FingerSignals(menu=False)
ipywidgets.link((slider, "value"), (hand, "number"))
ipywidgets.VBox([slider, ipywidgets.interactive(lambda n: print(f"hex {n:X}"), n=hand)])"""


def test_a_slider_moves_the_fingers_and_the_fingers_move_the_slider(lab):
    (hand,) = lab.open(LINKED, widgets=1)
    readout, handle = lab.page.locator(".widget-readout"), lab.page.locator(".noUi-handle")
    output = lab.page.locator(".widget-output")
    lab.click(hand, "Add 1")
    expect(readout).to_have_text("6")
    expect(output).to_have_text("hex 6")
    handle.press("End")
    expect(hand).to_contain_text("31")
    expect(output).to_have_text("hex 1F")
    assert lab.python("hand.bits") == "11111"


def test_names_typed_for_the_scorer_are_there_after_a_restart(lab):
    (scorer,) = lab.open("widgets.Scorer()")
    scorer.get_by_role("textbox", name="Player 1").press_sequentially("Annabel")
    scorer.get_by_role("textbox", name="Player 2").press_sequentially("Bo")
    lab.click(scorer, "Player 2 deals first")
    expect(scorer.get_by_role("textbox", name="Player 1")).to_have_value("Annabel")
    (scorer,) = lab.restart_kernel()
    expect(scorer.get_by_role("textbox", name="Player 1")).to_have_value("Annabel")
    lab.click(scorer, "Start scoring")
    expect(scorer).to_contain_text("Bo deals")
