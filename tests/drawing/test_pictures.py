from xml.etree import ElementTree

import pytest

from sphinx_lessons import cards
from sphinx_lessons.drawing import plots
from sphinx_lessons.drawing.cards import card_svg, row_picture
from sphinx_lessons.drawing.deals import deal_picture, position_picture, view_picture
from tests.deals import random_states


@pytest.mark.parametrize("rank", range(2, 11))
def test_a_card_has_as_many_pips_as_its_rank(rank):
    drawing = ElementTree.fromstring(card_svg(cards.Card(cards.Suit.CLUBS, rank)))
    assert len(list(drawing.iter("path"))) == rank + 2  # and one in each corner


def test_every_card_looks_different():
    assert len({card_svg(card) for card in (*cards.FULL_PACK, None)}) == 53


def test_hands_and_deals_draw_themselves_with_words_for_a_screen_reader():
    assert 'alt="ace of spades, 10 of hearts"' in cards.parse("AS TH")._repr_html_()
    for deal in random_states(1)[::5]:
        drawn = deal_picture(deal), position_picture(deal.position), view_picture(deal.view(1))
        for picture in (*drawn, row_picture(deal.hands[0])):
            assert ElementTree.fromstring(picture.svg).tag.endswith("svg")
        assert deal.is_over or f": {deal.hands[2]}" in drawn[0].alt


@pytest.mark.parametrize("chart", [plots.bar_chart, plots.line_chart])
def test_a_plot_repeats_exactly_and_keeps_text_as_text(chart):
    first, second = (
        chart("<b>A & B</b>", "xy", {"s": [0.5, (0.25, 0.1)]}, percent=True) for _ in range(2)
    )
    assert first == second
    assert first.alt == "<b>A & B</b>. s (x: 50%, y: 25% ± 10%)."
    assert "<b>" not in first.svg + first.html and "script" not in first.svg


@pytest.mark.parametrize("chart", [plots.bar_chart, plots.line_chart])
def test_a_plot_hides_the_digits_that_vary_with_the_processor(chart):
    here, there = (chart("Made", "xy", {"s": [0.77, 0.6931 + last]}) for last in (0, 6e-8))
    assert here.html == there.html


def test_a_printed_value_is_rounded_once():
    chart = plots.bar_chart("How many?", "x", {"s": [0.15497]}, percent=True)
    assert chart.alt == "How many? s (x: 15%)." and ">15%<" in chart.svg
