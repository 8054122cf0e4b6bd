from xml.etree import ElementTree

import pytest

from sphinx_lessons import fingers
from sphinx_lessons.drawing.hands import hands_state, hands_svg


def values_left_to_right(svg):
    labels = ElementTree.fromstring(svg).findall(".//{*}text")
    return [int(label.text) for label in sorted(labels, key=lambda label: float(label.get("x")))]


def test_ten_fingers_stand_in_the_order_of_written_bits():
    assert values_left_to_right(hands_svg(0, 2, values="all")) == [2**n for n in range(9, -1, -1)]


def test_the_mirrored_view_has_the_thumb_on_the_left():
    svg = hands_svg(0, 2, mirrored=True, values="all")
    assert values_left_to_right(svg) == [2**n for n in range(10)]


@pytest.mark.parametrize(("values", "shown"), [("raised", [8, 4, 1]), ("none", [])])
def test_values_can_fade(values, shown):
    assert values_left_to_right(hands_svg(13, values=values)) == shown
    named = [finger["value"] for finger in hands_state(13, values=values)["fingers"]]
    assert sorted(map(int, filter(None, named)), reverse=True) == shown


@pytest.mark.parametrize("number", [4, 6])
def test_lowered_fingers_keep_their_full_length(number):
    open_hand = hands_state(31)["fingers"]
    for finger, raised in zip(hands_state(number)["fingers"], open_hand, strict=True):
        assert raised["outline"] in finger["art"]
        assert (finger["art"] == raised["art"]) == finger["raised"]


def test_the_description_names_fingers_and_not_the_number():
    assert hands_state(34, 2)["label"] == "Raised: index finger and second thumb"
    assert hands_state(0)["label"] == "Raised: no fingers"


def test_a_signal_draws_itself_with_its_sum():
    html = fingers.encode(35, hands=2)._repr_html_()
    assert 'alt="Raised: thumb, index finger and second thumb (32 + 2 + 1 = 35)."' in html
