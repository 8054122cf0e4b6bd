"""Each clause of the rule book, D1 to D15. D10 is in test_fingers.py."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sphinx_lessons import cards
from sphinx_lessons.death_match import Ending, Game, Place, Stage, is_winning, wins_automatically
from sphinx_lessons.death_match.rules.circle import number_of, place_of
from sphinx_lessons.errors import IllegalMoveError, InputError

HANDS = [
    "7H 7S 7D 2H 9H",  # three sevens, and one heart short of both sets
    "KH 3S 4D 5C 6C",
    "AS KS QS JS 2D",  # four spades
    "8H 8S 3D 4C 9C",
    "TH TS 5D 6D 2C",
    "QH 4S JD KC AC",
]
FISTS = dict.fromkeys(range(6), 0)


@pytest.fixture
def game():
    return Game.from_hands(HANDS)


@pytest.mark.parametrize("players", range(6, 11))
def test_d1_five_different_cards_each(players):
    game = Game.shuffled(players=players, seed=3)
    assert game.sizes == (5,) * players
    assert len({card for hand in game.hands for card in hand}) == 5 * players


@pytest.mark.parametrize(
    ("hands", "cause"),
    [
        (HANDS[:5], "from 6 to 10, not 5"),
        ([*HANDS[:5], "QH 4S"], "seat 5 has two cards"),
        ([*HANDS[:5], "QH 4S JD KC 7H"], "7♥ is given twice"),
        ([*HANDS[:5], "QH 4S JD KC 1X"], "1X"),
        ("AS KS", "a list of hands"),
    ],
)
def test_d1_an_impossible_deal_is_refused(hands, cause):
    with pytest.raises(InputError, match=cause):
        Game.from_hands(hands)


def test_a_seed_always_gives_the_same_deal():
    assert repr(Game.shuffled(players=8, seed=1).hands[0]) == "A♥ 4♠ K♣ J♦ 10♣"
    assert Game.shuffled(10, seed=1).hands[:8] == Game.shuffled(8, seed=1).hands


def test_d2_you_see_every_hand_but_your_own(game):
    view = game.view(1)
    assert view.hand == (None,) * 5
    assert view.hands[:1] + view.hands[2:] == game.hands[:1] + game.hands[2:]


@pytest.mark.parametrize(
    ("hand", "wins"),
    [
        ("7H 7S 7D 2C 9H", True),
        ("7H 7S 7D 7C", True),
        ("2S 5S 9S KS 3H", True),
        ("2S 5S 9S KS AS", True),
        ("2S 5S 9S KH KD", False),
        ("2S 3H 4D 5C 6S", False),
        ("", False),
    ],
)
def test_d3_winning_hands(hand, wins):
    assert is_winning(hand) is wins


def test_d4_a_right_declaration_ends_the_game(game):
    after = game.declare({2})
    assert (after.is_over, after.winners, after.ending) == (True, {2}, Ending.DECLARED)
    with pytest.raises(IllegalMoveError, match="over: seat 2 won"):
        after.steal(FISTS)


def test_d4_a_wrong_one_is_a_knock_out_and_the_cards_can_still_be_stolen(game):
    after = game.declare({1}).steal({0: 2, 2: 0, 3: 0, 4: 0, 5: 0})
    assert (after.knocked_out, after.is_over) == ({1}, False)
    assert after.hands[0][-1] == cards.card("3S")


def test_d5_both_sets_win_undeclared_and_share_a_card(game):
    after = game.declare().steal(FISTS | {0: 1})
    assert (after.winners, after.ending) == ({0}, Ending.AUTOMATIC)
    assert not wins_automatically(HANDS[0])


def test_d5_is_judged_once_all_the_cards_have_moved(game):
    seven = number_of(game.sizes, 5, Place(0, 1))
    assert not game.declare().steal(FISTS | {0: 1, 5: seven}).is_over


def test_d6_declaring_and_stealing_take_turns(game):
    with pytest.raises(IllegalMoveError, match="come before stealing"):
        game.steal(FISTS)
    with pytest.raises(IllegalMoveError, match="now everyone steals"):
        game.declare().declare()
    assert [state.stage for state in game.declare().steal(FISTS).replay()] == [
        Stage.FAN,
        Stage.CIRCLE,
        Stage.FAN,
    ]


@pytest.mark.parametrize(
    ("signals", "cause"),
    [
        ({0: 1}, "none from seats 1, 2, 3, 4 and 5"),
        (FISTS | {6: 1}, "from 0 to 5, not 6"),
        (FISTS | {2: -1}, "Seat 2's signal"),
        (FISTS | {2: 1024}, "from 0 to 1023"),
        (FISTS | {2: "7"}, "whole number"),
        ([1, 2, 3, 4, 5, 6], "dictionary"),
    ],
)
def test_d6_needs_one_number_from_each_player(game, signals, cause):
    with pytest.raises(InputError, match=cause):
        game.declare().steal(signals)


def test_d7_different_numbers_for_one_card_clash(game):
    after = game.declare().steal(FISTS | {0: 7, 1: 2, 3: 22})
    assert after.hands == game.hands
    assert {steal.seat for steal in after.history[0].steals if steal.clashed} == {0, 1, 3}


def test_d7_d8_the_same_number_does_not_clash_and_hands_change_size(game):
    assert game.declare().steal(FISTS | {1: 3, 3: 3}).sizes == (5, 6, 4, 6, 4, 5)


def test_d9_numbering_starts_on_your_left_and_leaves_you_out(game):
    assert game.circle(4) == cards.parse([HANDS[5], *HANDS[:4]])


@given(st.lists(st.integers(0, 9), min_size=6, max_size=10), st.integers(0, 5))
@settings(derandomize=True, max_examples=40, deadline=None)
def test_d9_numbers_and_places_undo_each_other(sizes, seat):
    numbers = range(1, sum(sizes) - sizes[seat] + 1)
    assert [number_of(sizes, seat, place_of(sizes, seat, n)) for n in numbers] == list(numbers)


def test_d11_a_fist_or_too_large_a_number_steals_nothing_and_never_clashes(game):
    after = game.declare().steal(FISTS | {0: 26, 1: 26, 2: 1023})
    assert after.hands == game.hands
    assert not any(steal.clashed for steal in after.history[0].steals)


def test_d12_eight_players_need_numbers_past_31():
    game = Game.shuffled(players=8, seed=1)
    after = game.declare().steal(dict.fromkeys(range(8), 0) | {0: 35})
    assert len(game.circle(0)) == 35
    assert after.hands[0][-1] == game.hands[7][-1]


def test_d13_stolen_cards_go_last_gaps_close_and_numbers_do_not_shift(game):
    after = game.declare().steal(FISTS | {0: 2, 5: 9, 1: 1})
    assert after.hands[1] == cards.parse("KH 4D 6C AS")
    assert after.hands[0] == cards.parse(f"{HANDS[0]} 3S")
    assert after.hands[5] == cards.parse(f"{HANDS[5]} 5C")


def test_d14_declarations_are_settled_together_and_winners_share(game):
    after = game.declare({0, 1, 2})
    assert (after.winners, after.knocked_out) == ({0, 2}, {1})
    assert [after.share(seat) for seat in range(3)] == [Fraction(1, 2), 0, Fraction(1, 2)]


def test_d14_an_automatic_win_comes_before_any_declaration(game):
    with pytest.raises(IllegalMoveError, match="seat 0 won"):
        game.declare().steal(FISTS | {0: 1}).declare({2})


def test_d15_the_knocked_out_neither_steal_nor_declare(game):
    circle = game.declare({1})
    with pytest.raises(IllegalMoveError, match="cannot steal: seat 1"):
        circle.steal(FISTS)
    with pytest.raises(IllegalMoveError, match="cannot declare: seat 1"):
        circle.steal(dict.fromkeys(circle.still_in, 0)).declare({1})


def test_d15_the_last_one_in_wins_or_else_nobody():
    game = Game.from_hands(["7H 7S 8D 2H 9H", HANDS[1], "AS KS QS JH 2D", *HANDS[3:]])
    last, none = game.declare(range(5)), game.declare(range(6))
    assert (last.winners, last.ending) == ({5}, Ending.LAST_ONE_IN)
    assert (none.winners, none.is_over, none.ending) == (set(), True, Ending.NOBODY_LEFT)


def test_d15_a_player_with_no_cards_plays_on(game):
    raid = {s: number_of(game.sizes, s, Place(3, n)) for n, s in enumerate([1, 0, 2, 4, 5])}
    robbed = game.declare().steal(raid | {3: 0})
    assert (robbed.sizes[3], robbed.still_in) == (0, (0, 1, 2, 3, 4, 5))
    assert robbed.declare().steal(FISTS | {3: 1}).hands[3] == cards.parse("TH")


def test_a_move_leaves_the_old_game_as_it_was_and_a_replay_ends_at_the_new(game):
    end = game.declare({1}).steal({0: 3, 2: 9, 3: 4, 4: 1, 5: 2}).declare({2})
    assert game == Game.from_hands(HANDS) == end.replay()[0]
    assert end.replay()[-1] == end
