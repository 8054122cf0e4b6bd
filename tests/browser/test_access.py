"""Every widget passes axe-core, has legible text in both themes, and fits 360 px in any font."""

from pathlib import Path

import pytest

from sphinx_lessons import widgets

HERE = Path(__file__).parent
AXE = HERE.parent.parent / "widgets/node_modules/axe-core/axe.min.js"
FAINT_TEXT = (HERE / "contrast.js").read_text(encoding="utf-8")
VIOLATIONS = """async () => {
    // JupyterLab's body and shell clip, so axe would take every widget to be off screen.
    const clipping = [...document.querySelectorAll("body, .jp-LabShell")];
    for (const box of clipping) box.style.overflow = "visible";
    const { violations } = await axe.run(".sl", { resultTypes: ["violations"], elementRef: true });
    for (const box of clipping) box.style.overflow = "";
    // "K♥" is a symbol and not a label: people say "king of hearts", which is its name.
    const cards = `.sl-card, .sl-ring-card, .sl-cell[data-look=card], .sl-pack button,
        .sl-chances [role=group] button, .sl-decisions button`;
    return violations.flatMap(({ id, nodes }) => nodes
        .filter(({ element }) => id !== "label-content-name-mismatch" || !element.matches(cards))
        .map(({ html }) => `${id}: ${html}`));
}"""
# Cards whose names do not start with what they show, and names with a "You" in the middle.
MISNAMED = """() => {
    const ranks = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
    const suits = { D: "diamonds", S: "spades", H: "hearts", C: "clubs" };
    const spoken = (code) => `${ranks[code[0]] ?? code[0]} of ${suits[code[1]]}`;
    return [...document.querySelectorAll(".sl [aria-label]")]
        .filter((each) => / You\\b/.test(each.ariaLabel) || (each.matches(".sl-card[data-card]")
            && !each.ariaLabel.startsWith(spoken(each.dataset.card))))
        .map((each) => each.ariaLabel);
}"""
SPILLS = (HERE / "spills.js").read_text(encoding="utf-8")
# Wide, middling and narrow fonts, each with its like on Windows and macOS; and the system's own.
FONTS = ("DejaVu Sans, Verdana", "Noto Sans, Segoe UI", "Liberation Sans, Arial", "system-ui")

# Each widget as it opens, and the larger ones again in the states that show most.
LATER_STATES = (
    "w = widgets.BidPicker(coach=True)\nw.pick('6D JD 9H')\nw",
    "w = widgets.BidPicker(exercises='sphinx-1/check')\nw.impossible(), w.hint()\nw",
    "widgets.TrickViewer(step=30, seat=None)",
    "widgets.TrickViewer(exercises='sphinx-3/score')",
    "w = widgets.Question()\nw.answer('The low cards')\nw",
    "widgets.FingerSignals(exercises='binary-1/read')",
    "widgets.Bits('binary-8/overflow')",
    "widgets.BitToy('hex')",
    "w = widgets.PuzzleTable(['exactly-2-1'])\nw.solution()\nw",
    "widgets.AskTheCoach('6D JD 8S 10S QS AS 9H KH 7C 8C 9C KC')",
    "widgets.SphinxTable(sphinx.play_out(sphinx.Deal.shuffled(1), sphinx.Novice()))",
    "from sphinx_lessons.course.experiments.sphinx_9 import beginners_deal\n"
    "widgets.SphinxTable(beginners_deal(), review=True)",
    "widgets.DeathMatchTable(seed=4, players=10, odds=True)",
    "widgets.DeathMatchTable(seed=4, games=3)",
)


@pytest.mark.long
def test_every_widget(lab):
    lab.open(*(f"widgets.{name}()" for name in dir(widgets)), *LATER_STATES)
    lab.settle()
    lab.page.add_script_tag(path=AXE)
    faults = lab.page.evaluate(MISNAMED)
    for theme, narrow in (("Light", True), ("Dark", False)):
        lab.look(theme, narrow)
        faults += lab.page.evaluate(VIOLATIONS)
        faults += lab.page.evaluate(FAINT_TEXT)
        for font in FONTS:
            with lab.font(font):
                faults += [f"{font}: {spill}" for spill in lab.page.evaluate(SPILLS)]
    assert not faults, "\n".join(faults)

    lab.page.get_by_role("button", name="Hint").first.evaluate("(it) => it.ariaLabel = 'Help'")
    assert "label-content-name-mismatch" in str(lab.page.evaluate(VIOLATIONS))

    # The contrast check must be able to fail: here is dark text on the dark theme.
    lab.page.locator(".sl-prompt p").first.evaluate("(text) => text.style.color = '#333'")
    assert lab.page.evaluate(FAINT_TEXT)
    lab.page.locator(".sl-button").first.evaluate(
        "(button) => button.style.cssText = 'width: 9px; min-width: 0; white-space: nowrap'"
    )
    assert lab.page.evaluate(SPILLS)
