"""BidPicker, TrickViewer and Question, by mouse, by keyboard alone, and by touch at 360 px."""

import re

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("device", ["click", "press", "tap"])
def test_exercises(lab, device):
    spell, read, legal, winner, score, question = lab.open(
        "widgets.BidPicker(exercises='sphinx-1/spell')",
        "widgets.BidPicker(exercises='sphinx-1/read')",
        "widgets.TrickViewer(exercises='sphinx-2/follow')",
        "widgets.TrickViewer(exercises='sphinx-2/winner')",
        "widgets.TrickViewer(exercises='sphinx-3/score')",
        "widgets.Question('sphinx-1/think')",
    )

    lab.look(narrow=device == "tap")

    def use(widget, *names):
        for name in names:
            getattr(lab, device)(widget, name)

    def fill(widget, name, text):
        getattr(lab, device)(widget, name, "textbox", *(["End"] if device == "press" else []))
        lab.page.keyboard.type(text)

    use(spell, "7 of diamonds", "9 of diamonds", "ace of clubs", "Check")
    expect(spell).to_contain_text("0 + 0 + 3 = 3, not 2")
    use(spell, "ace of clubs, laid down", "8 of hearts", "Check")
    fill(read, "The bid", "3\n")
    use(legal, "king of hearts", "Check")
    expect(legal).to_contain_text("Nobody has to beat a card")
    use(legal, "7 of hearts", "Check")
    use(winner, "Hint", re.compile("6 of clubs"))
    for name, points in (("South", "33"), ("West", "3"), ("East", "3")):
        fill(score, name, points)
    use(score, "Check")
    expect(score).to_contain_text("the next trumps are spades")
    use(question, "0 and 1")
    for widget in (spell, read, legal, winner, score, question):
        expect(widget).to_contain_text("✓ Right.")
    use(spell, "Next")
    expect(spell).to_contain_text("Pick three cards that bid 7")


def test_no_hidden_card_reaches_the_browser_and_autoplay_runs(lab):
    (viewer,) = lab.open("v = widgets.TrickViewer(seat=1, coach=True)\nv")
    for _ in range(9):
        lab.click(viewer, "Next trick")
    traffic = "".join(lab.received) + viewer.inner_html()
    spellings = "[(f'\"{c.code}\"', str(c), c.name) for c in %s]"
    seen = lab.python(spellings % "v.deal.dealt[1]")
    hidden = lab.python(spellings % "v.deal.view(1).unseen")
    assert all(code in traffic and name in traffic for code, _, name in seen)
    escaped = [text.encode("unicode_escape").decode() for _, text, _ in hidden]
    assert len(hidden) == 8
    assert [text for forms in (*hidden, escaped) for text in forms if text in traffic] == []

    lab.click(viewer, "Coach")
    lab.click(viewer, "Autoplay")
    expect(viewer.get_by_role("table", name="The score")).to_be_visible()
    assert lab.python("v.step") == 30
