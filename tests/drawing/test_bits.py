from xml.etree import ElementTree

import pytest

from sphinx_lessons.course.experiments.binary_6 import as_number, card_rows
from sphinx_lessons.drawing.bits import bit_rows
from sphinx_lessons.errors import InputError


def rows_of(picture):
    rows = {}
    texts = ElementTree.fromstring(picture.svg).findall("{*}text")
    for text in sorted(texts, key=lambda text: float(text.get("x"))):
        rows.setdefault(float(text.get("y")), []).append(text.text)
    return [rows[y] for y in sorted(rows)]


def test_bits_line_up_under_their_values():
    values, bits, caption = rows_of(bit_rows({"a & b": 45}))
    assert values == ["32", "16", "8", "4", "2", "1"]
    assert ("".join(bits), caption) == ("101101", ["a & b is 45"])


def test_a_hand_is_one_row_of_36_bits_under_its_cards():
    ranks, suits, bits, _ = rows_of(card_rows({"hand": as_number("AC 10H 6D")}))
    held = [rank + suit for rank, suit, bit in zip(ranks, suits, bits, strict=True) if bit == "1"]
    assert (len(bits), held) == (36, ["A♣", "10♥", "6♦"])


def test_a_number_too_big_for_the_pack_is_refused():
    with pytest.raises(InputError, match="36 bits"):
        card_rows({"hand": 2**36})
