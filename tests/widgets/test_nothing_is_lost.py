"""No tap, link, second tab or import loses work. The scorer's own tests are in its files."""

import asyncio

import pytest

from sphinx_lessons import sphinx, widgets
from sphinx_lessons.course import progress
from sphinx_lessons.course.experiments.sphinx_9 import beginners_deal
from sphinx_lessons.course.progress import transfer
from sphinx_lessons.errors import InputError
from sphinx_lessons.slices import finish
from sphinx_lessons.widgets.match import solo
from sphinx_lessons.widgets.match.opponents import read_opponents
from tests.clicks import click, scene
from tests.widgets.test_ask_the_coach import TWELVE, ending
from tests.widgets.test_reloading import restart
from tests.widgets.test_sharing import SITE, moved


def test_ask_the_coach_keeps_its_typing_and_its_answer_for_each_learner():
    coach = widgets.AskTheCoach()
    assert not progress.has_work(progress.learner())
    coach.enter("type hand", "7D 9D")
    coach.enter("type hand", "7D 9D 1")
    restart()
    assert scene(widgets.AskTheCoach()) == scene(coach)
    coach = ending()
    coach.ask()
    restart()
    assert scene(widgets.AskTheCoach()) == scene(coach)
    assert scene(coach)["answer"]
    progress.start_afresh("Bo")
    assert (coach.advice, scene(coach)["entry"]["piles"][0]["text"]) == (None, "")


def test_a_hand_that_is_cleared_or_covered_by_a_link_is_brought_back():
    coach = ending()
    view, link = coach.view, coach.share(page=SITE)
    coach.enter("clear", None)
    coach.enter("clear", None)
    coach = widgets.AskTheCoach()
    coach.enter("bring back", None)
    assert (coach.view, scene(coach)["entry"]["canBringBack"]) == (view, False)

    for change in (("clear", None), ("ending", False), ("type hand", TWELVE)):
        coach.enter(*change)
    for _ in range(2):
        coach.open_link(link)
    coach.enter("bring back", None)
    assert coach.view.hand == sphinx.View.of_hand(TWELVE).hand
    coach.enter("bring back", None)
    assert coach.view == view


def test_the_days_result_is_shared_straight_after_the_last_card():
    table = moved(widgets.DealOfTheDay("2026-03-05"), 9)

    async def play_and_share():
        click(table, "play", table.deal.legal_cards[0].code)
        return click(table, "share", "", SITE)["share"]

    share = asyncio.run(play_and_share())
    assert share["title"] == "Share your result"
    assert "of 10 moves sound" in table.result and table.result in share["text"]


def test_a_tab_left_open_takes_back_no_move_of_the_days_deal():
    stale = moved(widgets.DealOfTheDay("2026-03-05"), 1)
    live = moved(widgets.DealOfTheDay("2026-03-05"), 2)
    click(stale, "play", stale.deal.legal_cards[-1].code)
    assert stale.deal == live.deal == widgets.DealOfTheDay("2026-03-05").deal


def test_retrying_a_mistake_begins_no_lesson():
    table = widgets.SphinxTable(beginners_deal(), review=True)
    assert table.retry(table.review().mistakes[0].advice.best.move)
    shown = scene(widgets.CourseMap())
    assert shown["carryOn"]["name"] == "Sphinx 1"
    assert {lesson["state"] for lesson in shown["tracks"][0]["lessons"]} == {"new"}


def test_a_match_that_is_opened_again_has_each_review_recorded_once(monkeypatch):
    recorded, novices = [], read_opponents("novice")
    monkeypatch.setattr(solo, "keep_mistakes", recorded.append)
    first = solo.SoloMatch(sphinx.Match.shuffled(5, 3), novices)
    for move in sphinx.play_out(first.deal, sphinx.Novice()).moves:
        first.move_on(first.match.move(move))
    again = solo.SoloMatch(first.match, novices)
    again.take_over(first)
    finish(again.carrying_on(pace=0))
    assert len(recorded) == 1


@pytest.mark.parametrize("kind", ["Scorer", "SphinxTable"])
def test_an_export_given_to_open_a_file_points_to_import(kind):
    widget, content = getattr(widgets, kind)(), transfer.export().to_bytes()
    for file in (
        ("backup.json", len(content), content),
        ("backup.json", len(content), content.decode().encode("utf-16")),
        ("sphinx-progress-Sam.json", 30_000_000),
    ):
        with pytest.raises(InputError, match="Press Import"):
            widget.upload(*file)
