"""The trick viewer's commentary keeps to one story, and speaks only where it has a cause."""

from functools import cache

import pytest

from sphinx_lessons.cards import Suit
from sphinx_lessons.sphinx import advise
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


def test_the_exit_that_is_marked_is_the_one_that_the_plan_names():
    viewer = TrickViewer(seed=77, step=3)
    assert "Give the lead away now, with 10♠." in " ".join(viewer.commentary)
    roles = advise(viewer.deal.replay()[3].view(0)).option("10S").plan.roles
    assert [str(card) for card, role in roles.items() if role == "exit"] == ["10♠"]


def test_a_plan_to_win_nothing_says_how():
    assert "A♠ and J♣ have 7♠ and 7♣ to hide behind." in said(3013, 5)


@pytest.mark.parametrize(
    ("seed", "step", "why"),
    [
        (3016, 3, "usually needs 27, but trumping hearts adds a trick."),
        (3019, 3, "usually needs 11, but K♦ is as good as an ace."),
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


@pytest.mark.parametrize(
    ("seed", "step", "words"),
    [
        (4012, 3, "a bid of 2 usually needs 11. Bids of 1 and 2 do about as well."),
        (4018, 3, "a bid of 3 usually needs 15. Bids of 2 and 3 do about as well."),
        (
            4019,
            2,
            "Your nine have a count of 23, enough for 5, but spelling 5 would leave only 20.",
        ),
        (5202, 1, "enough for 4. A bid of 4 leans harder on 9♠"),
        (4016, 2, "A bid of 5 leans on K♥, which may be trumped. Play for A♠"),
    ],
)
def test_a_bid_is_set_against_the_one_that_its_count_points_to(seed, step, words):
    assert words in said(seed, step)


def test_an_overbid_is_told_apart_from_the_nine_that_the_plan_is_for():
    assert "Your bid of 8 needed a count of 35, not 26. Play for A♦" in said(4010, 30)
    assert "Throw your spare winners on a spade lead." in said(4010, 30)


def test_the_plan_agrees_with_the_bid_about_a_poor_guard():
    assert all("10♥ has only 8♥ to hide behind" in said(4010, step) for step in (2, 4))


def test_every_spare_equal_is_named_even_the_one_that_goes_now():
    words = "A♠, K♠ and Q♠ are equals, and two are spare: throw Q♠ away now, and K♠ later."
    assert words in said(4015, 5)


def test_a_counted_winner_is_held_back_for_a_reason():
    assert "Let this trick go: West, still to play, may beat K♣." in said(4016, 4)
    assert "Let this trick go: no trump can beat A♣, so it will still win later." in said(4019, 4)


def test_a_plan_to_win_the_last_trick_says_why():
    assert "if you reach your bid sooner, you may be stuck with the lead." in said(4019, 4)


def test_a_trump_is_no_danger_while_side_cards_are_only_hopes():
    assert "one from Q♠, Q♣ and 10♦" in said(4018, 5) and "danger" not in said(4018, 5)


def test_a_trick_that_the_plan_took_by_suit_was_counted():
    assert "one from A♦, Q♥ and a spade" in said(4014, 3)
    assert "not counted" not in said(4014, 9)


def test_a_fallback_that_the_plan_never_named_comes_with_a_new_count():
    assert "K♣ has lost. You need four: A♦ now, A♠, and two from 9♦, 8♦" in said(4016, 11)


def test_no_goal_is_set_once_trumps_have_sunk_the_bid():
    words = "You are bound to win two more tricks in trumps, and need only one: the bid is lost."
    assert said(4013, 21).endswith(words)
    assert "bid" not in said(4013, 24)


@pytest.mark.parametrize("seed", [4014, 4017])
def test_a_hidden_mistake_with_no_cause_gets_the_bare_verdict(seed):
    assert said(seed, 30).endswith("points more on average.")


def test_a_surprising_card_is_not_pointed_at_without_a_reason():
    assert "could trump" not in said(4019, 8)
