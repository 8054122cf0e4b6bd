"""A card is not marked down for what it signals, nor explained by what the position rules out."""

import pytest

from sphinx_lessons.sphinx import View, advise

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
            "be rid of J♣",
            "duck it",  # No trump is lower than 6♠.
        ),
        (
            "6D 8D 6H 9H AH",
            "7D 9D TD JD QD 6S 7S 9S TS JS QS KS AS QH",
            {"bid": 4, "tricks_won": (1, 2, 1), "trump": "hearts", "voids": ("", "CH")}
            | {"leader": "West", "trick": "QC KD"},
            "6H",
            "Q♥ can still beat 9♥",
            "higher trumps",  # There is only the one.
        ),
        (
            "9D AD TS",
            "8D TD QD KD JS AS 9H TH 9C TC",
            {"bid": 3, "tricks_won": (1, 2, 3), "trump": "diamonds"}
            | {"leader": "West", "trick": "AH QH"},
            "9D",
            "10♠ and your two trumps could all win",
            "throw on it",  # Only trumps will be left.
        ),
    ],
)
def test_a_reason_keeps_to_the_position(hand, unseen, setting, move, true, untrue):
    idea = advise(View.of_ending(hand, unseen, **setting)).explanation(move).idea
    assert true in idea
    assert untrue not in idea
