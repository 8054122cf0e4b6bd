"""A hint gives the move and then its cause: the player's own shape, or the lie of the cards."""

import numpy as np
import pytest

from sphinx_lessons.cards import card, parse
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx import Technique, View, advise, notation, play_on, self_play
from sphinx_lessons.sphinx.coach import picking
from sphinx_lessons.sphinx.explain.cause_words import Said, within_limit


def ending(hand, unseen, **setting):
    return advise(View.of_ending(hand, unseen, **setting))


def test_trumps_that_are_the_tricks_make_an_ace_a_danger():
    unseen = "KD QD JD 10D 9D 8D 7D 6D KH QH JH 10H 8H 7H KC QC JC 10C 8C 6C"
    advice = ending("QS KS AS 9H 7C 9C AC", unseen, bid=4, tricks_won=(1, 1, 0), trump="spades")
    told = advice.explanation("AC")
    assert "Your trumps are the three tricks you need, so A♣ is" in told.idea
    assert told.marks[card("AC")] == "danger"


def test_a_void_that_the_table_has_shown_is_the_cause():
    setting = {"bid": 4, "tricks_won": (4, 0, 2), "voids": ("D", "D")}
    told = ending("9D 6D 6H", "QD JD 8D 7D AS JS 10S 8S AH QH QC 8C", **setting).explanation("6D")
    assert told.idea.startswith("Lead 6♥. You want no more tricks")
    assert told.idea.endswith("Neither opponent has a diamond, so 6♦ would win this trick.")
    assert (told.technique, told.lie) == (Technique.LOSE_THE_LEAD, None)


def test_a_card_to_throw_is_chosen_by_its_guards():
    unseen = "KD QD 10D 9D 8D 7D KS 9S 7S QH JH AC KC 9C 8C 7C 6C 6S"
    setting = {"bid": 1, "tricks_won": (1, 1, 0), "leader": "West", "trick": "AD JD"}
    told = ending("10S AH 8H 7H 6H QC 10C", unseen, **setting).explanation("AH")
    assert told.technique is Technique.SHED
    assert "A♥ has three low cards to hide behind" in told.idea


@pytest.mark.parametrize(
    ("hand", "unseen", "setting", "move", "cause"),
    [
        (
            "AC QC 7C",
            "AD KD QD 10D QS 10S 9S 7S 6S KH KC 10C",
            {"trump": "clubs", "bid": 5, "tricks_won": (3, 0, 3), "voids": ("D", "S")},
            "AC",
            "Led now, A♣ draws their trumps, so 7♣ may win too.",
        ),
        (
            "7D 6S 6C",
            "QD JD 10D 9D AS KS JS 10H KC QC 7C 8C",
            {"bid": 7, "tricks_won": (6, 0, 0), "voids": ("DH", "DH")},
            "6S",
            "Nobody else has a diamond, so 7♦ can win only if you lead it.",
        ),
        (
            "AS 6S QH 7H QC 7C",
            "KD QD JD 10D 9D 7D 6D QS JS 10S AH JH 10H 9H AC 10C 8C",
            {"trump": "spades", "bid": 3, "tricks_won": (1, 1, 1), "voids": ("S", "H")}
            | {"leader": "East", "trick": "9S"},
            "6S",
            "A♠ wins this one, and 6♠ can trump another.",
        ),
    ],
)
def test_the_words_say_what_differs_between_the_two_cards(hand, unseen, setting, move, cause):
    assert cause in ending(hand, unseen, **setting).explanation(move).idea


@pytest.fixture(scope="module")
def trumps_to_draw():
    unseen = "10D 9D 8D 7S QS JS 10S 8S QH 8H 7H 6C"
    return ending("KD QC JC", unseen, bid=6, tricks_won=(3, 2, 1), trump="clubs", voids=("D", ""))


def test_the_fact_that_a_move_turns_on_is_named(trumps_to_draw):
    told = trumps_to_draw.explanation("KD")
    assert told.technique is Technique.DRAW_TRUMPS
    assert "trump" in str(told.lie) and f"If {told.lie} (" in told.idea
    assert told.idea.endswith("trumped now.")


def test_show_me_plays_a_layout_in_which_the_fact_holds(trumps_to_draw):
    lines = trumps_to_draw.two_lines("KD")
    assert lines.lie == trumps_to_draw.explanation("KD").lie
    assert lines.telling == parse("6C")
    assert (lines.better.result.made[0], lines.worse.result.made[0]) == (True, False)


def test_a_named_fact_makes_the_difference_on_fresh_layouts():
    view = notation.from_text("""sphinx 1
        deal
        trumps: none
        leader: West
        south: 6D 7D 9D 10D JD AD 8S 9S QS AH 7C KC
        west: 8D 6S 7S JS AS 6H 8H JH 6C 8C JC QC
        east: QD KD 10S KS 7H 9H 10H QH KH 9C 10C AC
        west discards: 8D 7S JS
        east discards: 10S 9H 10H
        south discards: JD 9S QS
        trick 1: JC 9C KC
        trick 2: AH 8H 7H""").view(0)
    told = advise(view).explanation("6D")
    good, bad = (play_on(view, card, deals=300, seed=4) for card in (told.better.move, "6D"))
    holds = np.array([told.lie.holds(good.deal(row)) for row in range(300)])
    gains = good.scores[:, 0] * 1.0 - bad.scores[:, 0]
    assert str(told.lie) == "neither opponent has a diamond"
    assert holds.mean() == pytest.approx(told.lie.share, abs=0.15)
    assert gains[holds].mean() > gains[~holds].mean() + 2


def test_a_hint_argues_only_against_a_natural_card():
    setting = {"bid": 3, "tricks_won": (2, 2, 3), "leader": "West", "trick": "AH KH"}
    advice = ending("6D AD", "7D 8D 9D 10D JD QD KD 6C", **setting)
    told = advice.explanation()
    assert (told.better.move, told.worse, told.technique) == (
        card("6D"),
        None,
        Technique.KEEP_WINNER,
    )
    assert "A♦ never" not in told.odds
    assert "A♦ never" in advice.explanation("6D", against="AD").odds


def test_the_move_that_is_named_early_is_the_best_of_the_advice():
    for deal in self_play(1, seed=3).deal(0).replay()[10:-1]:
        view = deal.view(deal.to_move)
        assert finish(picking(view)) == advise(view).best.move


def test_the_lightest_sentences_make_room():
    long, short = Said("word " * 30, 9), Said("Lead A♥.")
    assert within_limit([short, Said("a " * 9, 5), long, Said("b c.", 3)]).endswith("word b c.")


def test_a_sentence_that_does_not_fit_is_said_more_briefly():
    said = [Said("word " * 37), Said("a b c d.", briefer=("a b c d e.", "a b."))]
    assert within_limit(said).endswith("word a b.")


def test_to_throw_the_higher_card_with_the_bid_reached_is_never_marked_down():
    setting = {"bid": 5, "tricks_won": (5, 0, 1), "leader": "East", "trick": "AC"}
    advice = ending("6S KH 8H", "QD JD 10D 7D QS AH QH 10H 9H 7H 6H", voids=("DS", "D"), **setting)
    assert advice.option("KH").cost <= advice.option("8H").cost


def test_no_fact_is_named_under_which_the_harm_is_never_done():
    deal = notation.from_text("""
        sphinx 1
        deal
        trumps: hearts
        leader: East
        south: 6D 7D 10D JD 8S 9S 10S JS AS 9H QH 8C
        west: QD 7S QS KS 7H 10H KH 6C 7C JC QC KC
        east: 8D 9D KD AD 6S 6H 8H JH AH 9C 10C AC
        east discards: 6S 9C 10C
        south discards: 10D JD 9S
        west discards: QD QS KS
        trick 1: AH 9H 10H
        trick 2: 8H QH KH
        trick 3: 7S
    """)
    advice = advise(deal.view(deal.to_move))
    # With no trump out, 6♥ and J♥ are equals.
    assert "neither opponent has a trump" not in str(advice.explanation())
    assert advice.two_lines("6H").lie == advice.explanation().lie
