"""A seed must give the same cards for ever: teachers' worksheets and saved matches rely on it."""

import pytest

from sphinx_lessons.errors import InputError
from sphinx_lessons.seeding import Dice
from sphinx_lessons.sphinx.rules import Deal, Match


def test_deal_42():
    assert list(map(str, Deal.shuffled(seed=42, trump="H", leader=1).hands)) == [
        "6♦ J♦ 8♠ 10♠ Q♠ A♠ 9♥ K♥ 7♣ 8♣ 9♣ K♣",
        "7♦ 9♦ K♦ A♦ 7♠ 9♠ K♠ 6♥ J♥ 6♣ Q♣ A♣",
        "8♦ 10♦ Q♦ 6♠ J♠ 7♥ 8♥ 10♥ Q♥ A♥ 10♣ J♣",
    ]


def test_match_1():
    assert str(Match.shuffled(seed=1).deal.hands[0]) == "7♦ 10♦ 6♠ 10♠ J♠ K♠ A♠ 6♥ 8♥ J♥ 7♣ 9♣"


def test_labels_give_separate_streams():
    assert Dice(0).shuffled(range(8)) == [1, 5, 3, 0, 4, 7, 6, 2]
    assert Dice(0, "other").shuffled(range(8)) != Dice(0).shuffled(range(8))


def test_every_order_can_come_up():
    assert len({tuple(Dice(seed).shuffled("abcd")) for seed in range(300)}) == 24


@pytest.mark.parametrize("seed", [-1, 1.5, "42", True])
def test_a_seed_is_a_whole_number(seed):
    with pytest.raises(InputError, match="A seed must be a whole number"):
        Deal.shuffled(seed)
