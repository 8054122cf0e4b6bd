"""The count always ends in a bid, and the coach speaks it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sphinx_lessons.cards import Suit, card, parse
from sphinx_lessons.sphinx import Deal, Technique, View, advise, bid_of
from sphinx_lessons.sphinx.explain.bid_plan_words import plain_plan
from sphinx_lessons.sphinx.explain.count import (
    count_needed,
    counted_discard,
    hand_count,
    spellings,
)


def test_what_each_card_counts():
    hand = parse("AS KS 8S 7S QH 6H AC 9C 6C")
    assert hand_count(hand, Suit.SPADES) == (4 + 3 + 2 + 2 + 4 + 4) + 1 + 3 + 1
    assert hand_count(hand, None) == 6 + 2 + 1 + 6


@given(st.integers(0, 10**6), st.sampled_from([None, *Suit]))
def test_the_count_makes_the_highest_bid_that_it_can_afford(seed, trump):
    view = View.of_hand(Deal.shuffled(seed).hands[0], trump=trump)
    bids = [bid_of(three) for three in spellings(view.hand)]
    afforded = [
        bid_of(three)
        for three in spellings(view.hand)
        if hand_count(view.hand.without(three), trump) >= count_needed(bid_of(three))
    ]
    assert max(map(bids.count, bids)) <= 3
    assert bid_of(counted_discard(view)) == max(afforded, default=min(bids))


def test_a_hint_gives_the_bid_the_cards_and_the_count():
    told = advise(View.of_hand("♦AQ10 ♠J10 ♥97 ♣AQJ97", trump="clubs")).explanation()
    assert told.idea.startswith(
        "Bid 5: lay down 10♠ J♠ J♣. Your nine have a count of 23, and a bid of 5 needs 23."
    )
    assert (
        "Play for three trump tricks" in told.idea and "With no spades, trump or throw" in told.idea
    )
    assert (told.counts[card("AC")], sum(told.counts.values())) == (6, 22)


def test_top_trumps_are_not_laid_down_without_a_word():
    told = advise(View.of_hand("♦AK ♥AQJ986 ♣AKQ6", trump="diamonds")).explanation()
    assert set(parse("AD KD")) < set(told.better.move)
    assert "K♦ and A♦ are tricks that you cannot refuse, so lay down every trump." in told.idea


def test_a_learner_who_counted_rightly_is_told_about_the_cards():
    told = advise(View.of_hand("♦JT ♠KQJ9 ♥QJ ♣JT87", trump="clubs")).explanation("JS QS QH")
    assert told.technique is Technique.MAKE_VOID
    assert "Your number is right. With no hearts kept, you can steer" in told.idea


def test_an_overbid_is_told_its_count_and_why_to_bid_none():
    view = View.of_hand("♦T76 ♠J986 ♥K6 ♣K97", leader="West")
    idea = advise(view).explain("7D 6S 8S")
    assert "Your bid of 2 needed a count of 11, not 4. Duck with 6♠ and 6♥." in idea


def test_a_bid_of_none_throws_the_bare_card_and_not_the_highest():
    view = View.of_hand("♦AJ10 ♠1086 ♥Q ♣KQ1096", leader="West")
    idea = advise(view).explanation("10D JD AD", against="JD QH 10S").idea
    assert "Q♥ has no low card to hide behind" in idea


def test_a_long_suit_is_not_counted_on():
    view = View.of_hand("♦AK ♠AJ ♥86 ♣AKQ1086", trump="spades")
    idea = advise(view).explanation("KD AD QC").idea
    assert "With only three clubs out, top clubs will often be trumped." in idea


def test_top_trumps_cannot_be_steered_below_their_number():
    advice = advise(View.of_hand("♦876 ♠876 ♥6 ♣AKQJT", trump="clubs"))
    assert advice.steering("6H 6S 7S").fewest == 5
    weak = advise(View.of_hand("♦9876 ♠876 ♥876 ♣76", leader="West")).steering("9D 8D 7D")
    assert (weak.fewest, weak.most) == (0, 0)


@pytest.mark.parametrize(
    ("hand", "leader", "chosen"),
    [
        ("KD JD 8D 10S 7S 6S KH 8H 7H QC 7C 6C", 0, "JD KD KH"),
        ("QD JD 7D JS 6S KH 8H 7H 6H QC 10C 7C", 2, "JD QD JS"),
    ],
)
def test_a_bid_of_none_throws_only_side_cards(hand, leader, chosen):
    idea = advise(View.of_hand(hand, trump="spades", leader=leader)).explanation(chosen).idea
    assert idea.startswith("Bid 0") and "Throw K♥ and Q♣ on diamonds." in idea


def test_a_bid_that_lays_down_a_trump_does_not_say_to_keep_them_all():
    view = View.of_hand("6D 8D TD JD QD KD 8S 9S JS QS KS KC", trump="spades", leader="West")
    told = advise(view).explanation("8S 9S QS")
    assert told.better.move.of(view.trump) and "Keep your other trumps" in told.idea


def test_a_bid_of_none_names_its_only_trump():
    plan = advise(View.of_hand("♦9876 ♠876 ♥9876 ♣6", trump="clubs")).option("7D 8D 9D").plan
    assert plain_plan(plan, 8).words.endswith("Never trump: play 6♣ under a higher one.")
