"""Every widget among ipywidgets' own: in boxes, tabs and accordions."""

import pytest
from playwright.sync_api import expect

from sphinx_lessons import widgets
from tests.browser.lab import TWO_FRAMES
from tests.browser.test_access import SPILLS

NAMES = dir(widgets)
IMPORTS = "from ipywidgets import Accordion, GridBox, HBox, Label, Layout, Tab, VBox"
SIZES = """(roots) => roots.map((root) => {
    const box = root.closest(
        ".widget-box, .widget-gridbox, .jupyter-widget-tab, .jupyter-widget-Accordion");
    return [root.offsetWidth, root.offsetHeight, box.scrollWidth - box.clientWidth];
})"""


def sizes(lab):
    lab.settle()
    lab.page.evaluate(TWO_FRAMES)
    return lab.page.locator(".sl").evaluate_all(SIZES)


def open_boxes(lab, box, each=1):
    cells = (box.format(f"widgets.{name}()") for name in NAMES)
    lab.open(IMPORTS, *cells, widgets=len(NAMES) * each)


@pytest.mark.parametrize(
    ("box", "each"),
    [
        ("HBox([{}, Label('x')])", 1),
        ("HBox([VBox([{}]), widgets.BidPicker()])", 2),
        ("GridBox([{}, widgets.BitToy()], layout=Layout(grid_template_columns='1fr 1fr'))", 2),
    ],
)
def test_every_widget_is_at_least_250_px_wide_beside_another(lab, box, each):
    open_boxes(lab, box, each)
    for at, (width, _, hidden) in enumerate(sizes(lab)):
        assert width >= 250 and hidden <= 1, NAMES[at // each]
    assert not lab.page.evaluate(SPILLS)
    for label in lab.page.locator(".widget-hbox > .widget-label").all():
        assert label.evaluate("(it) => it.scrollWidth <= it.clientWidth")


@pytest.mark.parametrize(
    ("box", "opener"),
    [
        ("Tab([Label('x'), {}], titles=['Shut', 'Play'])", ".lm-TabBar-tab"),
        ("Accordion([{}], titles=['Play'])", ".jupyter-widget-Collapse-header"),
    ],
)
def test_every_widget_that_starts_out_of_sight_fills_its_place_when_opened(lab, box, opener):
    open_boxes(lab, box)
    for name, header in zip(
        NAMES, lab.page.locator(f".jp-OutputArea {opener}", has_text="Play").all(), strict=True
    ):
        header.click()
        expect(lab.page.locator(".sl").nth(NAMES.index(name))).to_be_visible()
    for name, (width, height, hidden) in zip(NAMES, sizes(lab), strict=True):
        assert width >= 700 and height >= 30 and hidden <= 1, name
    assert not lab.page.evaluate(SPILLS)
