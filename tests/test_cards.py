import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sphinx_lessons import cards
from sphinx_lessons.cards import Card, Suit
from sphinx_lessons.errors import UnreadableCardError


def codes(text):
    return [card.code for card in cards.parse(text)]


@pytest.mark.parametrize(
    "text",
    [
        "AS 10h, 6♦",
        "as th 6d",
        "AS10H6D",
        "♠A♥10♦6",
        "SA;H10;D6",
        "A♤ T♡ 6♢",
        "A♠\ufe0f 10♥\ufe0f 6♦\ufe0f",
        "A♠ 10❤\ufe0f 6♦",
        "\ufeffAS\r\n10H\n\t6D\n",
        "A ♠, 10 ♥, 6 ♦",
        "♠ A ♥ 10 ♦ 6",
        "AS\u00a010H\u00a06D",
        "ＡＳ，１０Ｈ　６Ｄ",
        "  AS,, ♥10 ; 6d,",
        ["AS", "10h 6d"],
        (Card(Suit.SPADES, 14), "TH", Card(Suit.DIAMONDS, 6)),
    ],
)
def test_cards_are_read_as_people_type_them(text):
    assert codes(text) == ["AS", "TH", "6D"]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("AS 1H", '"1H"'),
        ("AS 11H", '"11H"'),
        ("AS ace", '"e" in "ace"'),
        ("AS K", '"K"'),
        ("ASKX", '"KX" in "ASKX"'),
        ("AS ♠a", "A♠ is given twice"),
        ([7], "7 is not a card"),
        (None, "None is not a card"),
        ("AS " * 4000, "limit is 10,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_error_names_the_piece(text, named):
    with pytest.raises(UnreadableCardError, match=named):
        cards.parse(text)


@given(
    st.lists(st.sampled_from(cards.FULL_PACK), unique=True),
    st.sampled_from(["", " ", ",", "; ", "\n"]),
    st.sampled_from([str, lambda c: c.code.lower(), lambda c: c.suit.symbol + c.index]),
)
def test_written_cards_read_back(hand, separator, write):
    assert cards.parse(separator.join(map(write, hand))) == tuple(hand)


@given(st.text("AS10hd♦♠ ,Kxſı", max_size=12) | st.text(max_size=6))
def test_any_text_is_read_or_refused_clearly(text):
    try:
        hand = cards.parse(text)
    except UnreadableCardError as error:
        assert "as a card" in str(error) or "twice" in str(error)
    else:
        assert len(set(hand)) == len(hand) <= len(text)


def test_a_card_has_a_code_a_text_and_a_name():
    ten = cards.card("th")
    assert (ten.code, str(ten), ten.name) == ("TH", "10♥", "10 of hearts")
    assert cards.card("QC").name == "queen of clubs"
    with pytest.raises(UnreadableCardError, match="two cards"):
        cards.card("AS KS")


@pytest.mark.parametrize("text", ["H", "h", "hearts", " Heart ", "♥", "♡", "♥\ufe0f", Suit.HEARTS])
def test_a_suit_is_a_letter_a_name_or_a_symbol(text):
    assert cards.suit(text) is Suit.HEARTS


@pytest.mark.parametrize("text", ["SH", "♠ ♥", "spades, hearts", ["S", Suit.HEARTS]])
def test_several_suits(text):
    assert cards.suits(text) == {Suit.SPADES, Suit.HEARTS}


def test_a_hand_survives_pickling():
    hand = cards.parse("AS 6D")
    copy = pickle.loads(pickle.dumps(hand))
    assert (copy, repr(copy)) == (hand, "A♠ 6♦")
