import pytest

from sphinx_lessons.names import may_be_one_name, name_key, shown_name, unaccented_key


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Łukasz", "Lukasz"),
        ("Søren", "SOREN"),
        ("Đức", "duc"),
        ("Işık", "ISIK"),
        ("İpek", "ipek"),
        ("𝓢𝓪𝓶", "sam"),
        ("Zoë O'Neil-Li", "zoe o\u2019neil li"),
        ("Strauß", "STRAUSS"),
        ("Νίκος", "ΝΙΚΟΣ"),
        ("مُحَمَّد", "محمد"),
        ("\u202aAda\u202c", "Ada"),
        ("❤️", "❤"),
    ],
)
def test_a_name_is_known_however_it_is_typed(name, typed):
    assert may_be_one_name(name, typed)
    assert unaccented_key(name) == unaccented_key(typed)


@pytest.mark.parametrize(
    "pair", ["रानी रीना", "மாலா மேலா", "มานี มีนา", "かな がな", "Андрей Андреи", "Hà Hạ", "🙂 🐱"]
)
def test_different_names_stay_apart(pair):
    first, second = pair.split()
    assert name_key(first) != name_key(second)
    assert not may_be_one_name(first, second)


@pytest.mark.parametrize("typed", ["\u3164", "\u2800 \u2800", "\u200b", "\u200d\u0301", "\t"])
def test_a_name_that_cannot_be_seen_is_none(typed):
    assert shown_name(typed) == ""
