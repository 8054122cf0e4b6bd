"""What must be seen is seen: on a phone, a small laptop and a projector, and in the dark."""

from collections import Counter

from playwright.sync_api import expect

ROWS = "(cards) => cards.map((card) => card.offsetTop)"
# The cards whose rank or suit, in the top left corner, lies under another card.
COVERED = """(cards) => cards.filter((card) => {
    card.scrollIntoView({ block: "center" });
    const corner = card.querySelector("svg text");
    return [[5, 10], [27, 10], [5, 56], [27, 56]].some(([x, y]) => {
        const at = new DOMPoint(x, y).matrixTransform(corner.getScreenCTM());
        return document.elementFromPoint(at.x, at.y).closest(".sl-card") !== card;
    });
}).map((card) => card.dataset.card)"""
# The badges of two digits that run under the next card.
COVERED_BADGES = """(cards) => cards.slice(0, -1).filter((card, at) => {
    const width = parseFloat(getComputedStyle(card, "::after").width);
    return card.dataset.badge.length < 4 && width > cards[at + 1].offsetLeft - card.offsetLeft;
}).map((card) => card.dataset.badge)"""
BRIGHTNESS = """async (png) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const canvas = new OffscreenCanvas(1, 1).getContext("2d");
    canvas.drawImage(image, -20, -5);
    return canvas.getImageData(0, 0, 1, 1).data[1];
}"""


def test_hands_wrap_evenly_and_every_index_shows(lab):
    picker, *tricks = lab.open(
        "widgets.BidPicker()",
        "deal = sphinx.play_out(sphinx.Deal.shuffled(1), sphinx.Novice())",
        *(f"widgets.TrickViewer(deal, step=6, seat={seat})" for seat in range(3)),
    )
    cards, shapes = picker.locator(".sl-hand .sl-card"), set()
    for width in range(180, 480, 10):
        picker.evaluate("(root, width) => root.style.width = `${width}px`", width)
        shapes.add(tuple(Counter(cards.evaluate_all(ROWS)).values()))
    assert shapes == {(12,), (6, 6), (4, 4, 4)}

    picker.evaluate("(root) => root.style.width = ''")
    lab.resize({"width": 390, "height": 844})
    assert cards.evaluate_all(COVERED) == []
    for viewer in tricks:
        played = viewer.locator(".sl-trick .sl-card")
        expect(played).to_have_count(3)
        assert played.evaluate_all(COVERED) == []


def test_ten_players_on_a_small_laptop_and_the_projector_at_720(lab):
    table, screen = lab.open(
        "widgets.DeathMatchTable(players=10, seed=3)", "widgets.Projector(seed=1)"
    )
    lab.resize({"width": 1024, "height": 700})
    table.locator("[data-place='1-0']").click()
    lab.click(table, "Lay the cards down")
    table.locator(".sl-stage").evaluate("(stage) => stage.scrollIntoView()")
    for part in (".sl-felt", ".sl-signal .sl-hands", ".sl-sum", ".sl-primary"):
        expect(table.locator(part)).to_be_in_viewport(ratio=0.99)

    lab.resize({"width": 1280, "height": 720})
    lab.click(screen, "Full screen")
    leave = screen.get_by_role("button", name="Leave full screen")

    def assert_all_is_seen(*more):
        for part in (leave, *map(screen.locator, (".sl-headline", ".sl-felt", *more))):
            expect(part).to_be_in_viewport(ratio=0.99)

    with lab.font("DejaVu Sans, Verdana"):
        screen.get_by_label("Skill").select_option("number")
        lab.settle()
        screen.get_by_role("textbox").fill("lots")
        lab.click(screen, "Set")
        assert_all_is_seen(".sl-error")
        for name in ("Second hand", "Reveal"):
            lab.click(screen, name)
        assert_all_is_seen(".sl-sum")
        screen.get_by_label("Skill").select_option("clash")
        lab.settle()
        for name in ("10", "Reveal"):
            lab.click(screen, name)
        assert_all_is_seen(".sl-answer", ".sl-class-signals")
    lab.click(screen, "Leave full screen")


def test_plots_follow_the_theme(lab):
    lab.open(
        "from sphinx_lessons.course.experiments.sphinx_9 import beginners_deal",
        "widgets.SphinxTable(beginners_deal(), review=True)",
        "from sphinx_lessons.drawing.plots import bar_chart",
        "bar_chart('Bars', 'xy', {'one': [1, 2], 'two': [(2, 0.5), 3]})",
    )
    for theme in ("Light", "Dark"):
        lab.look(theme)
        for name in ("Your chance of making the bid", "Bars"):
            shot = lab.page.get_by_role("img", name=name).screenshot()
            brightness = lab.page.evaluate(BRIGHTNESS, list(shot))
            assert brightness > 200 if theme == "Light" else brightness < 80, (theme, name)


def test_figures_and_panels_keep_apart_at_a_sphinx_table_on_a_phone(lab):
    playing, scored, match = lab.open(
        "deal = sphinx.play_out(sphinx.Deal.shuffled(1), sphinx.Novice())",
        "widgets.SphinxTable(deal.replay()[3], pace='fast')",
        "widgets.SphinxTable(deal)",
        "widgets.SphinxTable(sphinx.Match(1, 1, (deal,)), opponents='mouse')",
    )
    lab.resize({"width": 390, "height": 844})
    lab.click(playing, "Hint")
    lab.click(playing, "Plan and odds")
    cards = playing.locator(".sl-hand [data-badge]")
    expect(cards).to_have_count(9)
    assert cards.evaluate_all(COVERED_BADGES) == []
    coach, talk = (
        playing.locator(f".sl-match-{part}").bounding_box() for part in ("coach", "side")
    )
    assert talk["y"] - coach["y"] - coach["height"] >= 4

    bid, won, _ = (each.bounding_box() for each in scored.locator("tbody strong").all()[:3])
    assert won["x"] - bid["x"] - bid["width"] >= 10

    lab.look(narrow=True)
    assert match.evaluate("(root) => root.scrollWidth <= root.clientWidth")
    result = match.locator(".sl-match-result")
    felt, table = result.bounding_box(), result.locator("table").bounding_box()
    assert table["x"] + table["width"] <= felt["x"] + felt["width"]
    name = match.get_by_role("columnheader", name="Mr Mouse")
    assert name.evaluate("(cell) => cell.scrollWidth <= cell.clientWidth")
