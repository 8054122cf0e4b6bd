"""The public questions, their goals, and what they refuse."""

import pytest

from sphinx_lessons.cards import card, parse
from sphinx_lessons.errors import IllegalMoveError, ImpossiblePositionError, InputError
from sphinx_lessons.sphinx.rules import Deal, Position
from sphinx_lessons.sphinx.solver.goals import Goal
from sphinx_lessons.sphinx.solver.situation import Situation
from sphinx_lessons.sphinx.solving import (
    blind_guarantee,
    open_guarantee,
    solve,
    sure_discards,
)

LOWEST_TWELVE = "6D 7D 8D 6S 7S 8S 6H 7H 8H 6C 7C 8C"
HIGHEST_TWELVE = "QD KD AD QS KS AS QH KH AH QC KC AC"
EIGHT = "7D 8D 9D 10D 6S 7S 8S 9S"


def test_the_lowest_twelve_are_a_sure_zero_unless_they_must_lead():
    assert sure_discards(LOWEST_TWELVE, leader=1) == (parse("6D 7D 8D"),)
    assert sure_discards(LOWEST_TWELVE, leader=0) == ()


def test_a_hand_with_five_high_hearts_is_a_sure_zero_even_on_lead():
    hand = "6D 7D JD 6S 7S 6H 7H 8H JH QH KH AH"
    assert sure_discards(hand, trump="clubs", leader=0, bid=0) == (parse("6D 7D JD"),)
    assert sure_discards(hand, trump="clubs", leader=0, bid=1) == ()


def test_the_highest_twelve_are_a_sure_nine_only_on_lead_at_no_trumps():
    assert sure_discards(HIGHEST_TWELVE, leader=0) == (parse("QC KC AC"),)
    assert sure_discards(HIGHEST_TWELVE, leader=1) == ()
    assert sure_discards(HIGHEST_TWELVE, trump="H", leader=0) == ()


def test_a_void_can_turn_a_risk_into_a_guarantee():
    assert blind_guarantee("AD", EIGHT, trump="S") == set()
    assert blind_guarantee("AD", EIGHT, trump="S", voids=("S", "S")) == {1}


def test_each_card_has_its_own_answer_in_the_middle_of_a_trick():
    ending = Situation.open(["6S KS", "7S 6H", "7H"], leader=2, trick="QS")
    assert solve(ending, "at least 1").cards == {card("6S"): False, card("KS"): True}
    assert solve(ending, "at most 0").winning_cards == parse("6S")
    assert open_guarantee(["6S KS", "7S 6H", "7H"], leader=2, trick="QS") == {0, 2}


def test_tricks_already_won_count_towards_a_goal():
    ending = Position.from_hands(["AS", "KS", "QS"], tricks_won=(3, 5, 0))
    assert [n for n in range(10) if solve(ending, n)] == [4]
    assert solve(ending, "at least 2")
    assert not solve(ending, "at most 2")
    assert solve(ending, "stop West making 4")
    assert not solve(ending, "stop West making 5")


def test_a_trick_can_be_pushed_on_a_player_who_wants_none():
    ending = Situation.open(["6S AH", "7S 6H", "6C 7C"])
    assert solve(ending, Goal.stop("West", 0)).winning_cards == parse("6S AH")
    assert solve(ending, Goal.stop("West", 1)).winning_cards == parse("")


@pytest.mark.parametrize(
    ("text", "goal"),
    [
        (0, Goal.exactly(0)),
        ("2 tricks", Goal.exactly(2)),
        (" Win  at least 1 trick.", Goal.at_least(1)),
        ("AT MOST 9", Goal.at_most(9)),
        ("stop east from making 3", Goal.stop(2, 3)),
    ],
)
def test_goals_are_read_as_typed_and_as_written(text, goal):
    assert Goal.parse(text) == goal == Goal.parse(str(goal))


@pytest.mark.parametrize(
    ("ask", "reason"),
    [
        (lambda: open_guarantee(["AS", "AS", "KS"]), "A♠ is in two places"),
        (lambda: open_guarantee(["AS 6H", "QS", "KS"]), "same size"),
        (lambda: open_guarantee(["AS", "2S", "KS"]), "no 2♠"),
        (lambda: blind_guarantee("7D", EIGHT), "7♦ is in two places"),
        (lambda: blind_guarantee("AD", "7D 8D"), "must be 8 unseen cards"),
        (lambda: blind_guarantee("AD", EIGHT, voids=("DS", "")), "No deal fits"),
        (
            lambda: blind_guarantee("AD", "6S 6D 7D 8D 9D TD JD QD", voids=("D", "D")),
            "West and East",
        ),
        (lambda: sure_discards("6D 7D 8D"), "twelve cards"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(ask, reason):
    with pytest.raises(ImpossiblePositionError, match=reason):
        ask()


@pytest.mark.parametrize(
    ("ask", "reason"),
    [
        (lambda: sure_discards(LOWEST_TWELVE, bid=10), "from 0 to 9"),
        (lambda: Goal.parse("lots"), "as a goal"),
        (lambda: Goal.parse(10), "from 0 to 9"),
        (lambda: solve("AS KS", 1), "Situation.open"),
        (lambda: solve(Deal.shuffled(1), 1), "everyone has bid"),
        (lambda: solve(Situation.blind("AD", EIGHT), "stop West making 1"), "face up"),
        (lambda: solve(Situation.open(["AS", "KS", "QS"]), "stop South making 1"), "your own"),
        (lambda: solve(Situation.blind("AD", EIGHT), 1, effort=-1), "effort"),
        (lambda: Situation.after_discard(LOWEST_TWELVE, "6D 7D AD"), "cannot discard A♦"),
    ],
)
def test_a_question_that_makes_no_sense_is_refused(ask, reason):
    with pytest.raises(InputError, match=reason):
        ask()


def test_a_hidden_hand_plays_only_what_some_deal_allows():
    # East holds no spade, so must have the one unseen diamond.
    ending = Situation.blind("6S", "7S 8S 9S TS JS QS KS AD", voids=("", "S")).play("6S")
    assert ending.legal_cards == parse("7S 8S 9S TS JS QS KS")
    with pytest.raises(IllegalMoveError, match="No deal lets West play A♦"):
        ending.play("AD")
