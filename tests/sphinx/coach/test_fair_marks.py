"""A card is not marked down for what it signals, nor explained by what the position rules out."""

import pytest

from sphinx_lessons.sphinx import View, advise
from tests.sphinx.coach.deals import advice_on

TWO_THROWS_IN_EITHER_ORDER = View.of_ending(
    "QD KD KS",
    "6D 7D 6S 7S 8S 9S QS 6H 7H JH",
    bid=3,
    tricks_won=(2, 2, 2),
    trump="clubs",
    voids=("S", "H"),
    leader="West",
    trick="KC JC",
)
ONLY_A_DISCARD_BETWEEN_THE_HEARTS = View.of_ending(
    "7S KS 8H AH",
    "6D 8D 9D TD JD KD 6S 8S TS JS QS AS QH TC",
    bid=3,
    tricks_won=(3, 1, 1),
    trump="spades",
    voids=("H", "H"),
)


@pytest.mark.parametrize(
    ("view", "cards"),
    [(TWO_THROWS_IN_EITHER_ORDER, ("KD", "KS")), (ONLY_A_DISCARD_BETWEEN_THE_HEARTS, ("AH", "8H"))],
)
def test_cards_that_differ_only_as_a_signal_are_worth_the_same(view, cards):
    advice = advise(view)
    one, other = map(advice.option, cards)
    assert one.cost == pytest.approx(other.cost, abs=0.2)


@pytest.mark.parametrize(
    ("hand", "unseen", "setting", "move", "true", "untrue"),
    [
        (
            "6D JD KD 9S QS KS",
            "7D 9D AD 6S 7S 8S TS JS AS 8H TH KH AH 6C 7C TC QC KC",
            {"bid": 7, "tricks_won": (2, 0, 1), "trump": "diamonds", "voids": ("D", "")},
            "9S",
            "Start on trumps",
            "fall under",  # 6♦ would be played instead.
        ),
        (
            "7D TD QD 6S 9S QS KS JC",
            "6D 8D JD KD AD 7S 8S TS JS AS 6H 7H 9H 6C 7C 8C 9C TC QC KC AC",
            {"bid": 4, "tricks_won": (0, 0, 1), "trump": "spades", "leader": "East", "trick": "QH"},
            "6S",
            "Let East win this one",
            "duck it",  # No trump is lower than 6♠.
        ),
        (
            "6D 8D 6H 9H AH",
            "7D 9D TD JD QD 6S 7S 9S TS JS QS KS AS QH",
            {"bid": 4, "tricks_won": (1, 2, 1), "trump": "hearts", "voids": ("", "CH")}
            | {"leader": "West", "trick": "QC KD"},
            "6H",
            "Trump now, and you are on lead",
            "higher trumps",  # There is only the one.
        ),
        (
            "9D AD TS",
            "8D TD QD KD JS AS 9H TH 9C TC",
            {"bid": 3, "tricks_won": (1, 2, 3), "trump": "diamonds"}
            | {"leader": "West", "trick": "AH QH"},
            "9D",
            "If you lead, 10♠ may win",
            "throw on it",  # Only trumps will be left.
        ),
    ],
)
def test_a_reason_keeps_to_the_position(hand, unseen, setting, move, true, untrue):
    idea = advise(View.of_ending(hand, unseen, **setting)).explanation(move).idea
    assert true in idea
    assert untrue not in idea


def test_a_card_is_not_marked_down_beside_one_that_plays_out_the_same():
    """Both 10♥ and Q♠ get thrown. Only 7♥ does better, and that is by what it signals."""
    text = """
        sphinx 1
        deal
        trumps: none
        leader: East
        south: 6D 9D JD QD 6S QS 7H 9H 10H QH 9C 10C
        south discards: 9D JD QD
        trick 1: KD 6D 10D
        trick 2: AD 9C QC
        trick 3: 7D 10C 6C
        trick 4: 8D 9H 7C
        trick 5: AH QH KH
        trick 6: 7S 6S KS
        trick 7: KC 8C
    """
    advice = advice_on(text)
    assert advice.option("QS").as_good and advice.option("TH").as_good


def test_a_card_that_makes_the_bid_as_often_in_the_playouts_is_not_called_riskier():
    text = """
        sphinx 1
        deal
        trumps: none
        leader: South
        south: AD 6S 7S 8S 9S KS AS 6H 8H QH 7C QC
        south discards: 8H QH QC
        trick 1: KS JS 8D
        trick 2: AS 10C 9H
    """
    advice = advice_on(text)
    assert advice.option("AD").chance == pytest.approx(advice.best.chance, abs=0.03)


def test_after_odd_play_the_marks_rest_on_more_than_a_handful_of_layouts():
    """On the usual rounds alone, 7♣ is unclear. Thousands of playouts make it cost 7 points."""
    text = """
        sphinx 1
        deal
        trumps: spades
        leader: South
        south: 7D 10D QD 10S 10H JH 7C 9C JC QC KC AC
        south discards: 7D 10D QD
        trick 1: 10S QS 8S
        trick 2: KS 6S 10H
        trick 3: AH 6H JH
        trick 4: AS JS JC
        trick 5: 8D 7H QC
        trick 6: 7S QH
    """
    assert advice_on(text).option("7C").grade in ("mistake", "blunder")


@pytest.mark.parametrize(
    ("hand", "top"),
    [
        ("6D 7D 8D QD 7S KS 7H 8H TH 6C 7C JC", "7♦ 8♦ Q♦"),
        ("7D 8D 9D AD TS 6H 7H 8H 9H 6C JC QC", "8♦ 9♦ A♦"),
        ("6D 8D TD JD KD TS 7H JH QH KH 8C 9C", "10♦ J♦ K♦"),
    ],
)
def test_a_bid_of_nothing_lays_down_the_highest_diamonds(hand, top):
    for leader in range(3):
        assert str(advise(View.of_hand(hand, leader=leader)).best_by_bid[0].move) == top
