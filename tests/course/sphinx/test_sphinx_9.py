"""The lesson's figures, worked out again by the engine."""

from sphinx_lessons.course.content.sphinx_9 import SETS
from sphinx_lessons.course.experiments import sphinx_9
from sphinx_lessons.sphinx.rules import score

QUESTIONS = {each.id.partition("/")[2]: each for run in SETS.values() for each in run}


def totals(before, bids, tricks):
    return [sum(pair) for pair in zip(before, score(bids, tricks).scores, strict=True)]


def test_the_spare_trick_decides_the_match():
    endings = list(sphinx_9.final_totals().values())
    assert endings == [[138, 129, 113], [138, 143, 99]]
    assert all(f"**{total}**" in QUESTIONS["spare-trick"].text for total in sphinx_9.TOTALS)


def test_the_swing():
    level, wrecked = score((3, 3, 0), (3, 3, 3)).scores, score((3, 3, 0), (3, 4, 2)).scores
    assert (wrecked[0] - wrecked[1]) - (level[0] - level[1]) == QUESTIONS["swing"].value


def test_leading_from_the_front():
    before, bids = (140, 102, 133), (0, 4, 2)
    assert totals(before, bids, (2, 5, 2)) == [142, 107, 165]
    assert totals(before, bids, (2, 4, 3)) == [142, 136, 136]
    assert totals(before, bids, (3, 4, 2)) == [143, 121, 150]


def test_spite_pays_the_third_player():
    made, spoilt = score((3, 3, 3), (3, 3, 3)).scores, score((3, 3, 3), (4, 2, 3)).scores
    you, west, east = (after - before for before, after in zip(made, spoilt, strict=True))
    assert (you - west, you - east) == (2, -29)


def test_equal_players_end_about_fifty_apart():
    gaps = sphinx_9.final_gaps(150)
    margin = 3 * gaps.std() / len(gaps) ** 0.5
    assert 45 - margin < gaps.mean() < 55 + margin


def test_the_beginner_bid_two_and_won_one():
    deal = sphinx_9.beginners_deal()
    assert (deal.bids[0], deal.tricks_won[0]) == (2, 1)
