"""Each result goes into pandas in one call, and nothing of ours imports pandas."""

import csv
import io
import re
from pathlib import Path

import pandas
import pytest

import sphinx_lessons
from sphinx_lessons import cards, sphinx, widgets
from sphinx_lessons.course import progress
from sphinx_lessons.teaching.report_forms import as_csv


@pytest.fixture(scope="module")
def deal():
    return sphinx.play_out(sphinx.Deal.shuffled(seed=3, trump="hearts"), sphinx.Novice())


def test_playouts_give_a_row_for_each_deal():
    playouts = sphinx.random_play(30)
    table = pandas.DataFrame(playouts)
    assert table.shape == (30, 14)
    assert list(table.trump[:5]) == ["diamonds", "spades", "hearts", "clubs", "none"]
    for number in (0, 7, 29):
        row, deal = table.iloc[number], playouts.deal(number)
        assert row.leader == ("South", "West", "East")[deal.leader]
        assert (row.south_bid, row.west_bid, row.east_bid) == deal.bids
        assert (row.south_score, row.west_score, row.east_score) == deal.scores
        assert row.west_made == (row.west_won == row.west_bid)


def test_standings_give_a_row_for_each_bot():
    standings = sphinx.tournament([sphinx.RandomBot(), sphinx.Novice()], deals=4)
    table = pandas.DataFrame(standings).set_index("bot")
    assert list(table.index) == standings.ranking
    assert tuple(table.loc["Novice", ["points", "points_margin"]]) == standings.points("Novice")
    assert list(table.deals) == [4, 4]


@pytest.mark.parametrize("moves", [0, 3])
def test_advice_gives_a_row_for_each_move(deal, moves):
    advice = sphinx.advise(deal.replay()[moves].view(0))
    table = pandas.DataFrame(advice)
    assert {"move", "bid", "chance", "points", "cost", "noise", "grade"} <= set(table)
    assert list(table.move) == [option.move for option in advice]
    assert list(table.grade) == [option.grade for option in advice]
    assert table.drop(columns="move").to_json()  # all the rest are plain values


def test_a_review_gives_a_row_for_each_decision(deal):
    review = sphinx.review_deal(deal)
    table = pandas.DataFrame(review)
    assert list(table.decision) == ["The bid", *(f"Trick {n}" for n in range(1, 10))]
    assert tuple(table.chance) == review.chances
    assert table.habit.count() == len(review.mistakes)


def test_the_class_report_gives_its_csv_with_names_and_numbers_as_they_are(tmp_path):
    progress.rename("=Ada")
    widgets.Question("2 + 2? = 4").answer(4)
    (tmp_path / "ada.json").write_bytes(progress.transfer.export().to_bytes())
    report = widgets.ClassReport(tmp_path)
    table = pandas.DataFrame(report)
    headings, row = csv.reader(io.StringIO(as_csv(report.report).decode("utf-8-sig")))
    assert list(table) == headings and (table.Name[0], row[0]) == ("=Ada", "'=Ada")
    assert table["Right first try"].sum() == 1 and table["Exit quiz"].isna().all()


def test_a_card_cannot_be_changed():
    with pytest.raises(AttributeError):
        cards.card("AS").rank = 2


def test_the_package_never_imports_pandas():
    sources = Path(sphinx_lessons.__file__).parent.rglob("*.py")
    assert not [p for p in sources if re.search(r"(import|from) pandas", p.read_text("utf-8"))]
