"""A reader can change an experiment, and take its figures away."""

import json
import re
from importlib.resources import files

import pandas
import pytest

from sphinx_lessons.course.experiments import (
    binary_4,
    binary_5,
    sphinx_1,
    sphinx_3,
    sphinx_4,
    sphinx_5,
    sphinx_6,
    sphinx_7,
    sphinx_8,
    sphinx_9,
    sphinx_11,
    sphinx_12,
)
from sphinx_lessons.course.lessons import LESSONS, lesson_called
from sphinx_lessons.errors import InputError

FEW = {"deals": 60, "trump": "clubs"}
LOW_TRUMPS = ("6D 10D 6H 7H 8H QH KH AH QC", "10S KS 10C", "AH KH 6H")
CHANGES = [
    (binary_4.reach_chart, {"fingers": 12}, 12, ["Fingers", "Largest number"]),
    (binary_5.possible_hands, {"hand_size": 4}, 5, ["Players", "ways"]),
    (sphinx_1.plot_spellable_bids, {"hand_size": 6}, 10, ["Bid", "Share of hands"]),
    (sphinx_1.how_often_all_can_bid, {"bid": 8}, 1, ["Bid", "Share of deals"]),
    (sphinx_3.score_sheet, {"seed": 4, "deals": 3}, 3, ["Deal", "Trumps", "South"]),
    (sphinx_4.pair_up, {"holding": "6H 9H"}, 2, ["Yours", "Still out", "Under"]),
    (sphinx_4.rarity_chart, {"holding": "6s 6h"}, 5, ["Trumps", "Someone else leads"]),
    (sphinx_4.rarity_in_words, {"holding": "AS AH AC KS KH KC"}, 3, ["Case", "Share"]),
    (sphinx_5.plot_wins_by_rank, {"deals": 60, "trump": None}, 9, ["Rank", "At no trumps"]),
    (sphinx_5.plot_discards_by_rank, FEW, 9, ["Rank", "Share", "Share ±"]),
    (sphinx_5.plot_spellings_of_three, {"discards": ["6C 7C 8C"], **FEW}, 1, ["Cards laid down"]),
    (sphinx_5.plot_aces_trumped, {"deals": 200, "trump": "C"}, 4, ["Cards dealt in its suit"]),
    (sphinx_5.bid_by_the_count, {"hand": sphinx_5.THREE_ACES}, 3, ["Laid down", "Bid", "Count"]),
    (sphinx_8.plot_voids_by_bid, FEW, 4, ["Their bid", "♦ diamonds"]),
    (sphinx_8.plot_misses_by_total, FEW, 5, ["The three bids together"]),
    (sphinx_8.worth_of_hiding, FEW, 1, ["Points", "Points ±"]),
    (sphinx_6.plot_trumps_that_fall, FEW, 3, ["Opponents who must give up a trump"]),
    (sphinx_7.plot_leader_wins, FEW, 9, ["Trick", "Expert play", "Expert play ±"]),
    (sphinx_7.plot_endings, {"tricks_left": 4, **FEW}, 5, ["Tricks still needed", "On lead"]),
    (sphinx_8.plot_leads_by_the_satisfied, FEW, 9, ["Card led in mid-deal (not a trump)"]),
    (sphinx_8.plot_pushed_over, FEW, 6, ["Tricks left when it was reached"]),
    (sphinx_8.plot_others_by_my_bid, FEW, 6, ["Your bid"]),
    (sphinx_8.plot_big_bids, {"at_least": 4, **FEW}, 3, ["Outcome"]),
    (sphinx_8.plot_long_trumps, {"at_least": 4}, 5, ["Trumps in your twelve cards", "Chance"]),
    (sphinx_9.plot_spare_trick, {"bids": (0, 4, 4)}, 2, ["Spare trick", "You", "West", "East"]),
    (sphinx_11.plot_dead_by_rank, {"tricks_left": 6, **FEW}, 9, ["Side card"]),
    (sphinx_11.plot_wins_by_seat, FEW, 3, ["When"]),
    (sphinx_12.plot_points_given_away, {"deals": 20, "trump": "S"}, 4, ["Move", "Points"]),
]


@pytest.mark.parametrize(("experiment", "changes", "rows", "columns"), CHANGES)
def test_a_changed_experiment_gives_its_figures(experiment, changes, rows, columns):
    table = pandas.DataFrame(experiment(**changes))
    assert len(table) == rows and list(table)[: len(columns)] == columns
    assert table.iloc[:, 1].notna().any()


def test_the_figures_are_those_that_are_drawn():
    chart = sphinx_5.plot_wins_by_rank(deals=500, trump="hearts")
    table = pandas.DataFrame(chart).set_index("Rank")
    assert list(table) == ["A trump", "A trump ±", "Side suit", "Side suit ±"]
    assert table["A trump"]["A"] == 1
    assert f"K: {table['Side suit']['K']:.0%} ± {table['Side suit ±']['K']:.0%}" in chart.alt


def test_other_hands_are_labelled_truly():
    leads = pandas.DataFrame(sphinx_6.plot_first_leads(LOW_TRUMPS, deals=20))
    assert list(leads)[1::2] == ["A♥", "K♥", "6♥"]
    bids = sphinx_5.plot_spellings_of_three(discards=["JD 10S JH", "6C 7C 8C"], deals=20)
    assert bids.alt.startswith("How often each bid is made") and "8♣ (9): 0%" in bids.alt
    plans = pandas.DataFrame(sphinx_6.plot_plans_for_five_trumps("AK - 109876", deals=20))
    assert list(plans["Bid eight"].isna()) == [True, True, False, False]  # it needs a heart
    assert sphinx_6.prove_five_tricks("clubs").guaranteed
    assert not sphinx_6.prove_five_tricks(at_least=6).guaranteed


def test_exact_counts_hold_for_other_values():
    assert sphinx_1.all_can_bid(0) == sphinx_1.all_can_bid(9) < sphinx_1.all_can_bid(8)
    assert sphinx_1.share_that_spell(9, hand_size=3) * 7140 == 84  # three of the nine clubs
    lowest = "6D 7D 8D 6S 7S 8S 6H 7H 8H 6C 7C 8C"
    assert [sphinx_4.sure_hands(None, on_lead, lowest) for on_lead in (False, True)] == [1, 0]
    assert sphinx_8.chance_of_long_trumps(mine=2, at_least=4) == 1  # seven cannot split 3 and 3


@pytest.mark.parametrize(
    ("experiment", "changes", "cause"),
    [
        (sphinx_5.plot_discards_by_rank, {"deals": 10**9}, "from 20 to 100000"),
        (sphinx_5.plot_spellings_of_three, {"discards": "JD 10S JH"}, "a list of discards"),
        (sphinx_6.plot_trumps_that_fall, {"deals": 20, "trump": None}, "With no trumps"),
        (sphinx_6.plot_plans_for_five_trumps, {"side_cards": "AK"}, "seven ranks"),
        (sphinx_8.plot_big_bids, {"at_least": 9, **FEW}, "Play more deals"),
        (sphinx_9.plot_spare_trick, {"bids": (3, 3, 3)}, "add up to eight"),
    ],
)
def test_a_change_that_cannot_be_measured_is_refused(experiment, changes, cause):
    with pytest.raises(InputError, match=cause):
        experiment(**changes)


def cells_of(lesson):
    file = files("sphinx_lessons.notebooks") / f"{lesson.notebook}.ipynb"
    return json.loads(file.read_text(encoding="utf-8"))["cells"]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_every_chart_shows_in_its_cell_what_can_be_changed(lesson):
    for cell in cells_of(lesson):
        if "<img" in json.dumps(cell.get("outputs")):
            assert not re.match(r"(experiments\.|plots\.|reach_)\w+\(\)", "".join(cell["source"]))


@pytest.mark.parametrize(
    ("number", "old", "new", "then"),
    [
        (1, "bid=7", "bid=8", r"^\(\)$"),
        (2, 'trump="clubs"', "trump=None", r"\(1, 0, 0\)"),
        (3, "tricks=(3, 4, 2)", "tricks=(3, 5, 1)", r"\(33, 5, 1\), ♠"),
        (4, 'leader="West", bid', 'leader="South", bid', r"^\(\)$"),
        (5, "trump=None", 'trump="spades"', "Lay down .*A.* to bid 2"),
        (6, 'discard="7S', 'discard="AS', "about [23] times in 10"),
        (7, 'leader="South"', 'leader="West"', r"^\{0\}$"),
        (8, "tricks = 5", "tricks = 1", "The best guess at West's bid"),
        (9, 'seat="South"', 'seat="West"', r"^\[\]$"),
        (11, "trump=None", 'trump="diamonds"', "^J♦ A♦ A[♠♥]$"),
        (12, "trump=None", 'trump="hearts"', "bids 7, and the coach 6"),
    ],
)
def test_the_change_that_a_lesson_invites_is_worth_seeing(number, old, new, then, capsys):
    names = {}
    for cell in cells_of(lesson_called(f"sphinx-{number}")):
        if cell["cell_type"] == "code" and "python" in cell["metadata"].get("tags", []):
            *setting, last = "".join(cell["source"]).replace(old, new).splitlines()
            exec("\n".join(setting), names)
            if (shown := eval(last, names)) is not None:
                print(repr(shown))
    assert re.search(then, capsys.readouterr().out, re.MULTILINE)
