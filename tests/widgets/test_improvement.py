"""From a deal at the table to the page that says whether the learner is improving."""

import asyncio

import pytest

from sphinx_lessons import sphinx
from sphinx_lessons.course import attempts, habits, progress
from sphinx_lessons.course.progress.played_deals import DealReport, Loss, deal_reports
from sphinx_lessons.widgets import Improvement, SphinxTable
from tests.clicks import click, scene


def new_table(**options):
    return SphinxTable(seed=5, deals=1, opponents="novice", **options)


def move(table):
    view, bot = table.deal.view(0), sphinx.RandomBot()
    table.discard(bot.discard(view)) if view.bid is None else table.play(bot.play(view))


def play_out(table):
    while not table.deal.is_over:
        move(table)
    return table


@pytest.fixture(autouse=True)
def one_coach(monkeypatch, advice={}):  # noqa: B006
    """Every table here has the same cards, so the coach need think only once."""
    real = sphinx.advising

    def advising(view):
        if view not in advice:
            advice[view] = yield from real(view)
        return advice[view]

    monkeypatch.setattr("sphinx_lessons.widgets.coach.advice_cache.advising", advising)


def test_expert_plays_the_same_cards_and_the_match_can_be_reopened():
    table = play_out(new_table())
    bots = (sphinx.Expert(5), sphinx.Novice(), sphinx.Novice())
    expert = sphinx.play_out(table.deal.replay()[0], bots).result
    assert f"scored **{expert.scores[0]}**" in scene(table)["play"]["result"]["expert"]
    (report,) = deal_reports()
    assert (report.is_unaided, report.score, report.expert) == (True, table.deal.scores[0], expert)
    lost = sum(loss.points for loss in report.losses)
    assert lost == pytest.approx(table.review().points_lost, abs=0.05) and lost
    resumed = SphinxTable(opponents="novice")
    assert scene(resumed)["play"]["result"] == scene(table)["play"]["result"]

    page = Improvement()
    page.open_match(scene(page)["matches"][0]["key"])
    assert scene(page)["sheet"]["expert"] == [expert.scores[0]]
    page.open_review(1)
    assert page.retry(table.review().mistakes[0].advice.best.move).correct
    assert scene(Improvement())["review"] == scene(page)["review"]  # as after a reload


def hint(table):
    table.hint()


def hint_and_reload(table):
    table.hint()
    return SphinxTable(opponents="novice") if table.deal.discards[0] else new_table()


def peek(table):
    table.set_coaching("always")
    table.set_coaching("off")


def take_back(table):
    move(table)
    table.take_back()


def start_again(table):
    move(table)
    table.play_again()


@pytest.mark.parametrize("aid", [hint, hint_and_reload, peek, take_back, start_again])
def test_an_aided_move_is_not_the_learners_own(aid):
    table = new_table()
    table = play_out(aid(table) or table)
    (report,) = deal_reports()
    bid, *cards = table.review().decisions
    assert bid.is_mistake and (report.own_bid, report.card_share) == (False, 1)
    assert [loss.points for loss in report.losses] == [
        round(each.cost, 2) for each in cards if each.is_mistake
    ]
    found = {habit.id for habit in habits.costliest_habits(10)}
    assert found == {each.habit for each in cards if each.is_mistake} and bid.habit


def test_a_coached_deal_does_not_count_and_nor_does_playing_it_again():
    play_out(new_table(coaching="always"))
    play_out(new_table())
    (report,) = deal_reports()
    assert (report.own_bid, report.card_share, report.losses) == (False, 0, ())
    assert habits.deals_reviewed() == 0


def test_a_quick_rematch_loses_neither_the_review_nor_experts_score():
    table = new_table(pace="fast")
    while len(table.deal.hands[0]) > 1:
        move(table)

    async def finish_and_leave():
        click(table, "play", table.deal.hands[0][0].code)
        while not table.deal.is_over:
            next(table._job)
        assert not deal_reports()
        click(table, "new_match", ["random", "random"])

    asyncio.run(finish_and_leave())
    table.play_again()
    (report,) = deal_reports()
    assert report.is_unaided and report.expert and report.opponents == ("Novice", "Novice")


@pytest.mark.parametrize("reports_before", [0, 1])
def test_a_reload_loses_neither_the_review_nor_experts_score(reports_before):
    table = new_table(pace="fast")
    while len(table.deal.hands[0]) > 1:
        move(table)

    async def finish_and_close():
        click(table, "play", table.deal.hands[0][0].code)
        while not table.deal.is_over or len(deal_reports()) < reports_before:
            next(table._job)
        table.close()

    asyncio.run(finish_and_close())
    assert [each.expert for each in deal_reports()] == [None] * reports_before
    again = SphinxTable()
    (report,) = deal_reports()
    assert again.deal == table.deal and report.is_unaided and len(habits.recorded_costs()) == 1
    assert f"scored **{report.expert.scores[0]}**" in scene(again)["play"]["result"]["expert"]


def test_the_page_graphs_each_part_and_follows_the_learner():
    page = Improvement()
    assert scene(page)["graph"]["picture"] is None
    for number in range(10):
        report = DealReport(True, 1, (Loss(False, "lose-early", 6),) * (number < 5), 3)
        progress.save("played-deal", str(number), {"report": report.written()})
        attempts.record(
            attempts.Attempt(exercise=f"puzzles/zero-2-{number}", kind="puzzle", correct=True)
        )
    page.refresh()
    page.show("lose-early")
    assert "5: 6.0, from" in scene(page)["graph"]["picture"]["alt"]
    assert scene(page)["figures"]["change"] == "better"
    assert page.rating.value > 1250 and scene(page)["figures"]["ratingGraph"]
    progress.start_afresh("Sam")
    assert page.rating is None and not scene(page)["figures"]["techniques"]
