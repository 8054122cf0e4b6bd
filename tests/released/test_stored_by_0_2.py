"""What version 0.2.0 stored opens whole. Its own code wrote 0.2.0/: never edit those files.

`as-it-was.json` holds what that version showed when it wrote them.
"""

import json
import shutil
import time
from pathlib import Path

import pytest

from sphinx_lessons import sphinx, widgets
from sphinx_lessons.course import attempts, habits, progress
from sphinx_lessons.course.progress import transfer
from sphinx_lessons.course.progress.evenings import EVENINGS
from sphinx_lessons.course.progress.odds_plan import OddsForm
from sphinx_lessons.course.progress.played_deals import deal_reports
from sphinx_lessons.course.progress.saved_matches import MATCHES
from tests.clicks import click, scene

STORED = Path(__file__).parent / "0.2.0"
EXPORT = STORED / "sphinx-progress-Zoe.json"
WAS, LINKS = (json.loads((STORED / name).read_bytes()) for name in ("as-it-was.json", "links.json"))
HAND = "6D 7D QD 8S KS AS 6H 9H JH 7C 10C AC"


def game(name):
    return sphinx.from_text(WAS[name])


@pytest.fixture(params=["folder", "export"])
def zoe(request, tmp_path, monkeypatch):
    """Her progress, a second after she stopped."""
    monkeypatch.setattr(time, "time", lambda: WAS["time"])
    monkeypatch.setenv("SPHINX_LESSONS_DIR", str(tmp_path))
    if request.param == "folder":
        shutil.copytree(STORED / "sphinx-progress", tmp_path / "sphinx-progress")
    else:
        transfer.take_in(transfer.read_export(EXPORT.read_bytes()))
    assert (progress.learner().name, progress.damage()) == ("Zoë", [])


def test_answers_habits_and_played_deals(zoe):
    assert [[each.exercise, each.correct] for each in attempts.history()] == WAS["answers"]
    worst = habits.costliest_habits()[0]
    assert [worst.id, pytest.approx(worst.points), worst.times] == WAS["habits"][0]
    # Habits may be renamed or joined, so long as no point that they cost goes missing.
    entries = json.loads(EXPORT.read_bytes())["entries"]
    costs = [sum(each["data"].values()) for each in entries if each.get("topic") == "deal-costs"]
    assert [sum(each.values()) for each in habits.recorded_costs().values()] == pytest.approx(costs)
    assert [
        [each.score, round(sum(loss.points for loss in each.losses), 2), each.expert.scores[0]]
        for each in deal_reports()
    ] == WAS["played deals"]
    assert len(OddsForm.of(attempts.history()).own_mistakes) == WAS["own mistakes"]
    quiz = scene(widgets.BidPicker(exercises="sphinx-1/spell"))["quiz"]
    assert (quiz["number"], len(quiz["hints"]), quiz["right"]) == (2, 1, 1)


def test_saved_matches_and_settings(zoe):
    assert [(each.match, each.opponents) for each in MATCHES.all().values()] == [
        (game("unfinished match"), ("Wary Expert", "Novice")),
        (game("finished match"), ("Novice", "Spoiler")),
    ]
    table = widgets.SphinxTable()
    assert table.match == game("unfinished match")
    assert (scene(table)["pace"], scene(table)["coaching"]) == ("fast", "off")
    assert widgets.SphinxTable(fit=True).deal == game("deal in hand")


def test_the_days_deals_and_puzzles(zoe):
    assert widgets.DealOfTheDay("2026-03-06").deal == game("daily deal begun")
    assert widgets.DealOfTheDay("2026-03-05").result == WAS["daily deal"]
    assert widgets.PuzzleOfTheDay("2026-03-05").result == WAS["daily puzzle"]
    room = widgets.PuzzleTable()
    assert (scene(room)["tab"], room.exercise.problem.topic.value) == ("odds", "duck")
    room.open_tab("train")
    assert room.puzzle.id == WAS["room puzzle"]


def test_scored_matches_with_a_correction_and_a_deal_half_entered(zoe):
    matches = [each.match for each in EVENINGS.all().values()]
    assert matches == [game("unfinished scores"), game("finished scores")]
    scorer = widgets.Scorer()
    assert scene(scorer)["evening"]["title"] == "Correcting deal 1"
    assert click(scorer, "score")["evening"]["numbers"]["players"][0]["bid"] == 7
    assert scorer.match.results[0].bids == (3, 4, 2)


def test_remembered_deals_with_cards_that_no_longer_fit(zoe):
    recall = widgets.DealRecall()
    slots = [slot for trick in scene(recall)["sheet"]["tricks"] for slot in trick]
    assert " ".join(slot["card"] for slot in slots if slot["card"]) == "KS 7H 7S AC 6C 8C"
    (earlier,) = scene(recall)["earlier"]
    recall.reopen(earlier["key"])
    assert recall.deal == game("remembered")


def test_death_match_games_and_the_best_score(zoe):
    match = widgets.DeathMatchTable(games=3, level=2, opponents="careful", seed=25)
    assert (match.scorecard.points, len(match.scorecard.played)) == (WAS["teaching match"][1], 2)
    assert (match.phase, match.signal, scene(match)["best"]) == ("signal", 9, WAS["best"])
    assert widgets.DeathMatchTable(players=7, seed=2, level=3).signal == 9


@pytest.mark.parametrize("zoe", ["folder"], indirect=True)
def test_the_export_adds_nothing_and_the_other_learner_is_there(zoe):
    assert not transfer.take_in(transfer.read_export(EXPORT.read_bytes())).anything_new
    assert progress.switch_to(progress.learners()[1].id).name == "Łucja"
    assert len(attempts.solved()) == 1
    match = widgets.Scorer().match
    assert (match.players, match.totals) == (("Łucja", "रानी", "Tom"), (16, 17, 6))


def test_links_to_deals():
    deal = game("unfinished match").deal
    assert widgets.SphinxTable.from_link(LINKS["deal"]).deal.dealt == deal.dealt
    table = widgets.SphinxTable.from_link(LINKS["position"])
    assert (table.deal, "against Wary Expert and Novice" in repr(table)) == (deal, True)
    table.open_link(LINKS["review"])
    assert (table.deal, scene(table)["review"]["at"]) == (game("finished match").deals[0], 4)
    viewer = widgets.TrickViewer.from_link(LINKS["replay"])
    assert (viewer.step, viewer.deal) == (WAS["replay"][0], sphinx.from_text(WAS["replay"][1]))
    day = widgets.DealOfTheDay.from_link(LINKS["daily-deal"])
    assert str(day.deal.dealt[0]) == "6♦ Q♦ 6♠ 10♠ K♠ 7♥ J♥ A♥ 6♣ 9♣ Q♣ A♣"


def test_links_to_puzzles():
    table = widgets.PuzzleTable.from_link(LINKS["puzzle"])
    assert table.puzzle.start == sphinx.puzzle("zero-2-1").start
    table.open_link(LINKS["own-puzzle"])
    assert str(table.puzzle.start.hand) == "6♦ 7♦ 8♦ 6♠ 7♠ 8♠ 6♥ 7♥ 8♥ 6♣ 7♣ 8♣"
    table.open_link(LINKS["best-play"])
    assert table.exercise.problem.id == "duck-2"
    day = widgets.PuzzleOfTheDay.from_link(LINKS["daily-puzzle"])
    assert scene(day)["day"]["date"] == "Thu 5 Mar 2026"


def test_links_from_a_real_table():
    assert widgets.Scorer.from_link(LINKS["scores"]).match == game("finished scores")
    assert widgets.DealRecall.from_link(LINKS["remembered"]).deal == game("remembered")
    progress.start_afresh("Sam")
    hand = widgets.DealRecall.from_link(LINKS["hand"]).deal
    assert hand == sphinx.RememberedDeal.of_hand(HAND, trump="hearts", leader="West")
    view = widgets.AskTheCoach.from_link(LINKS["ending"]).advice.view
    assert (str(view.hand), str(view.trick.cards), view.bid) == ("6♦ A♠", "K♦", 3)
    assert (view.tricks_won, len(view.unseen), len(view.voids[1])) == ((2, 3, 2), 9, 1)


def test_links_to_death_match_and_to_homework():
    table = widgets.DeathMatchTable.from_link(LINKS["death-match"])
    assert (table.view.players, table.phase, table.signal) == (7, "signal", 9)
    assert "Monday" in str(scene(widgets.Homework.from_link(LINKS["work"])))
