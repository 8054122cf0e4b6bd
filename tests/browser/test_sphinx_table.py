"""SphinxTable and AskTheCoach: a whole deal by keyboard, and by touch at 360 px."""

import re

import pytest
from playwright.sync_api import expect

from sphinx_lessons.course.experiments.sphinx_9 import beginners_deal
from sphinx_lessons.sphinx import notation

# Where the controls lie in the widget, and whether anything spills out of it.
LAYOUT = """(root) => {
    const top = root.getBoundingClientRect().top;
    const parts = root.querySelectorAll(".sl-table, .sl-trick, .sl-match-bar, .sl-match-foot");
    const tops = [...parts].map((part) => Math.round(part.getBoundingClientRect().top - top));
    return [...tops, root.scrollWidth <= root.clientWidth].join();
}"""
UNAIDED = "sphinx.advise(t.deal.view(0))"  # `t.advice` would count as a hint
HIDDEN = "[(f'\"{c.code}\"', str(c), c.name) for c in t.deal.view(0).unseen]"


def name_of(lab, card):
    return re.compile("^" + lab.python(f"{card}.name"))


@pytest.mark.parametrize("device", [pytest.param("keyboard", marks=pytest.mark.long), "touch"])
def test_a_whole_deal_then_its_review_and_a_retry(lab, device):
    lab.look(narrow=device == "touch")
    (table,) = lab.open(
        "t = widgets.SphinxTable(seed=5, deals=2, pace='fast', opponents='expert')\nt"
    )
    hand = table.get_by_role("group", name="Your hand")

    def use(name, within=table):
        if device == "keyboard":
            lab.press(within, name)
        else:
            lab.tap(within, name)

    layouts = {table.evaluate(LAYOUT)}
    # A poor bid, but one with a chance: after a hopeless one no card could be a mistake.
    poor = f"next(option for option in {UNAIDED} if option.grade == 'mistake')"
    for name in lab.python(f"[card.name for card in {poor}.move]"):
        use(re.compile(f"^{name}"), hand)
    use(re.compile(r"^Bid \d"))
    for trick in range(9):
        layouts.add(table.evaluate(LAYOUT))
        if trick == 8:
            traffic = "".join(lab.received) + table.inner_html()
            hidden = [form for forms in lab.python(HIDDEN) for form in forms]
            hidden += [form.encode("unicode_escape").decode() for form in hidden]
            assert len(hidden) >= 6 * 6
            assert [form for form in hidden if form in traffic] == []
        use(name_of(lab, f"{UNAIDED}[-1].move"), hand)
    assert len(layouts) == 1, "The table moved during the deal"
    assert layouts.pop().endswith("true")
    expect(table.get_by_role("log")).to_contain_text(re.compile("Trick 9.* wins? with"))
    expect(table.get_by_role("table", name="The score")).to_be_visible()

    use("Review")
    expect(table.get_by_role("img", name="Your chance of making the bid")).to_be_visible()
    expect(table).to_contain_text("Swap cards to find a better three")
    expect(table.locator(".sl-hand .sl-marked")).to_have_count(0)
    for three in ("move", "advice.best.move"):
        for card in range(3):
            use(name_of(lab, f"t.review().mistakes[0].{three}[{card}]"), hand)
    use("Try")
    expect(table).to_contain_text("✓ Right.")
    use("Next mistake")
    use(name_of(lab, "t.review().mistakes[1].move"), hand)
    expect(table).to_contain_text("That is what you chose before")
    use(name_of(lab, "t.review().mistakes[1].advice.best.move"), hand)
    expect(table.get_by_role("button", name=re.compile("put right"))).to_have_count(2)

    use("Close review")
    use("Next deal")
    expect(table).to_contain_text("Deal 2 of 2")
    use("My habits")
    expect(table.get_by_role("link", name=re.compile("^Practise")).first).to_be_visible()


def test_hints_files_resuming_and_asking_the_coach(lab):
    table, coach = lab.open("t = widgets.SphinxTable(pace='fast')\nt", "widgets.AskTheCoach()")
    hand = table.get_by_role("group", name="Your hand")
    for card in hand.get_by_role("button").all()[:3]:
        card.click(position={"x": 8, "y": 20})
    lab.click(table, re.compile(r"^Bid \d"))
    lab.page.keyboard.press("h")
    expect(table).to_contain_text("Coach.")
    lab.page.keyboard.press("Enter")
    expect(hand.get_by_role("button")).to_have_count(8)
    lab.settle()
    lab.page.keyboard.press("u")
    expect(hand.get_by_role("button")).to_have_count(9)
    lab.click(table, "Likely bids")
    expect(table.get_by_role("group", name="Mouse's likely bid")).to_contain_text("%")

    before = lab.python("sphinx.to_text(t.match)")
    table, coach = lab.restart_kernel()
    assert lab.python("sphinx.to_text(t.match)") == before

    path = lab.notebook.parent / "deal.txt"
    notation.save(beginners_deal(), path)
    lab.click(table, "Save or load")
    table.locator("input[type=file]").set_input_files(path)
    expect(table).to_contain_text("You missed your bid")
    lab.click(table, "Save or load")
    with lab.page.expect_download() as download:
        lab.click(table, "Download")
    assert notation.load(download.value.path()) == beginners_deal()

    coach.get_by_role("textbox", name="Your cards").fill("6d 7d 8d 6s 7s 8s 6h 7h 8h 6c 7c")
    lab.click(coach, "8 of clubs")
    lab.click(coach, "West")
    lab.press(coach, "Ask the coach")
    lab.click(coach, "Plan and odds")
    expect(coach).to_contain_text("bids 0 and makes it for certain")
