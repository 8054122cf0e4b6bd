"""The trick viewer's commentary keeps to one story, and speaks only where it has a cause."""

from functools import cache

import pytest

from sphinx_lessons.cards import Suit
from sphinx_lessons.widgets.replay.trick_viewer import TrickViewer


@cache
def viewer_of(seed):
    """The deal that benchmarks/commentary_sample.py prints for a seed."""
    return TrickViewer(seed=seed, trump=(None, *Suit)[seed % 5], leader=seed % 3, seat=0)


def said(seed, step):
    viewer_of(seed).go_to(step)
    return " ".join(viewer_of(seed).commentary)


def test_of_equal_winners_one_is_spare_and_none_is_a_danger():
    plan = said(3015, 3)
    assert "A♠, K♠ and Q♠ are equals, and one is spare: throw K♠ away" in plan
    assert "danger" not in plan


def test_a_card_that_the_bid_plays_for_is_no_danger_in_the_plan():
    assert "two from K♠" in said(3011, 2)
    assert "Your plan" in said(3011, 4) and "danger" not in said(3011, 4)


def test_a_change_of_plan_gives_up_only_what_the_plan_wanted():
    assert said(3011, 12).endswith("so you no longer want one from J♥.")


def test_a_long_plan_names_its_top_cards_and_takes_the_rest_by_suit():
    assert "7♦ now, A♠, K♦, A♣, and two from K♠, 10♦ and your other clubs." in said(3016, 5)
    assert "You need five: four trump tricks, and either Q♥ now or K♥." in said(3017, 4)


def test_a_plan_to_win_nothing_says_how():
    assert "A♠ and J♣ have 7♠ and 7♣ to hide behind." in said(3013, 5)


@pytest.mark.parametrize(
    ("seed", "step", "why"),
    [
        (3016, 3, "two short of the usual 27, but trumping hearts adds a trick."),
        (3019, 3, "one short of the usual 11, but K♦ is as good as an ace."),
        (3014, 2, "Bidding 4 costs you 7♥."),
    ],
)
def test_a_bid_that_departs_from_the_count_says_why_and_names_its_tricks(seed, step, why):
    assert why in said(seed, step) and "Play for " in said(seed, step)


def test_a_hidden_mistake_gets_its_cause_from_that_players_seat():
    assert ("East held 8♦ 6♥ 8♥ 10♥ 6♣ 8♣. **To East:** Throw 8♦. You want no more tricks") in said(
        3013, 30
    )


@pytest.mark.parametrize(
    ("seed", "step"), [(3010, 12), (3013, 8), (3014, 21), (3017, 5), (3018, 20)]
)
def test_nothing_is_made_of_a_small_gap_or_of_a_card_that_nobody_would_play(seed, step):
    assert "**Why" not in said(seed, step)


def test_a_real_choice_is_explained():
    assert "**Why Q♠?**" in said(3012, 8)


def test_a_top_trump_is_in_no_hurry():
    assert "No trump can beat J♥, so it will still win a later trick." in said(3018, 20)
