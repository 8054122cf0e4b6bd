"""Counting gives what listing every hand would."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from sphinx_lessons.death_match import Game, count_odds, odds_for, winning_chance
from sphinx_lessons.death_match.rules.sets import goals_met, has_both_sets
from sphinx_lessons.errors import InputError


def possible_hands(view):
    for guess in combinations(view.unseen, view.unknown_count):
        if not any(has_both_sets((*known, *guess)) for known in view.known_at_each_fan):
            yield (*view.known, *guess)


def test_the_share_of_winning_hands_in_a_whole_pack():
    assert (odds_for().winning_ways, odds_for().ways) == (175_968, 2_598_960)


def test_counting_agrees_with_listing_in_mid_play(random_states):
    ruled_out = 0
    for players, seed in [(8, 1), (9, 2), (9, 3), (9, 4), (10, 5), (10, 6)]:
        for state in random_states(players, seed)[::2]:
            for seat in () if state.is_over else state.still_in[:3]:
                view = state.view(seat)
                odds, met = count_odds(view), list(map(goals_met, possible_hands(view)))
                assert odds.chance == Fraction(sum(map(bool, met)), len(met))
                by_goal = Counter(goal for goals in met for goal in goals)
                assert {route.goal: route.ways for route in odds.routes} == by_goal
                ruled_out += odds.ruled_out
    assert ruled_out > 0


def test_not_having_won_automatically_rules_hands_out():
    odds = odds_for("7D KH 2C 3C", known="7H 7S 2H 9H", unknown=2)
    assert (odds.ways, odds.ruled_out, odds.chance) == (5, 1, Fraction(4, 5))


def test_a_hand_on_two_routes_is_counted_once():
    odds = odds_for("7D 8D 2C", known="7H 7S 8H 8S", unknown=2)
    assert [(str(route.goal), route.needed, route.ways) for route in odds.routes] == [
        ("three eights", 1, 2),
        ("three sevens", 1, 2),
    ]
    assert (odds.winning_ways, odds.counted_twice) == (3, 1)


def test_a_hand_that_has_been_turned_round_is_certain(random_states):
    assert winning_chance(Game.shuffled(6, seed=1).declare({0}).view(0)) == 0
    ends = (random_states(10, seed, rounds=40)[-1] for seed in range(20))
    automatic = next(end for end in ends if end.winners and end.declared is None)
    assert winning_chance(automatic.view(min(automatic.winners))) == 1


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: winning_chance(Game.shuffled(6, seed=1)), r"game.view\(seat\)"),
        (lambda: odds_for("AS KS", known="AS", unknown=1), "A♠ is given twice"),
        (lambda: odds_for("AS KS"), "from 0 to 2"),
        (lambda: odds_for("KH", known="7H 7S 7D 2H 9H", unknown=1), "won automatically"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
