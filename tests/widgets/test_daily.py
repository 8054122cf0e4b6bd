import datetime
import re

import pytest

from sphinx_lessons import sphinx, widgets
from sphinx_lessons.course import daily, progress
from sphinx_lessons.errors import IllegalMoveError, InputError
from tests.clicks import click, scene

SITE = "https://example.org/start-here/"
DAY = datetime.date(2026, 3, 5)


def test_a_day_has_one_deal_for_good():
    deal = daily.deal_of_the_day("5 March 2026")
    assert (
        f"{deal.hands[0]}; {deal.trump}; {deal.leader}"
        == "6♦ Q♦ 6♠ 10♠ K♠ 7♥ J♥ A♥ 6♣ 9♣ Q♣ A♣; ♦; 2"
    )
    days = [DAY + datetime.timedelta(days=n) for n in range(60)]
    assert len({daily.deal_of_the_day(day).hands for day in days}) == 60


def test_puzzles_grow_harder_through_the_week_and_none_comes_back_for_months():
    ids = [daily.puzzle_of_the_day(DAY + datetime.timedelta(days=n - 3)) for n in range(84)]
    assert [sphinx.puzzle(name).level for name in ids[:7]] == [1, 2, 2, 3, 3, 4, 3]
    assert len(set(ids)) == len(ids)


def test_the_first_go_at_the_deal_counts_and_its_result_spoils_nothing():
    table = widgets.DealOfTheDay()
    table.discard(table.deal.hands[0][:3])
    with pytest.raises(IllegalMoveError, match="taken back"):
        table.take_back()
    with pytest.raises(InputError, match="Coaching is off"):
        table.hint()
    reloaded = widgets.DealOfTheDay()
    assert (reloaded.deal, reloaded.result) == (table.deal, None)
    while not reloaded.deal.is_over:
        reloaded.play(reloaded.deal.legal_cards[0])

    result, review = reloaded.result, reloaded.review()
    made, sound = "made" if review.made else "missed", 10 - len(review.mistakes)
    assert re.fullmatch(f"[✅🔸⚠️❌]+\nBid {made}, with {sound} of 10 moves sound.", result)
    assert result.count("✅") == sound
    reloaded.play_again()
    reloaded.discard(reloaded.advice.best.move)
    reloaded.take_back()
    click(table, "play", table.deal.legal_cards[0].code)  # in the tab that was left open
    assert widgets.DealOfTheDay().result == result
    assert scene(widgets.CourseMap())["places"][0]["about"] == "Done for today"

    message = click(reloaded, "share", "", SITE)["share"]["text"]
    assert result in message
    progress.start_afresh("Bo")
    theirs = widgets.DealOfTheDay(DAY)
    theirs.open_link(message)
    assert (theirs.deal.dealt, theirs.result) == (table.deal.dealt, None)


def solve(table):
    table.quiz.submit(table.exercise.answer)


def test_the_puzzle_counts_hints_across_a_reload_and_days_running():
    solve(widgets.PuzzleOfTheDay(DAY - datetime.timedelta(days=1)))
    widgets.PuzzleOfTheDay(DAY).hint()
    table = widgets.PuzzleOfTheDay(DAY)
    assert table.result is None
    solve(table)
    shown = click(table, "share", "", SITE)
    assert shown["day"]["run"] == "2 days running"
    assert shown["share"]["text"].splitlines()[:2] == [
        "Sphinx puzzle of the day, Thu 5 Mar 2026",
        "💡✅ Solved first time, with one hint.",
    ]
    progress.start_afresh("Bo")
    theirs = widgets.PuzzleOfTheDay.from_link(shown["share"]["text"])
    assert (theirs.puzzle, theirs.result) == (table.puzzle, None)
    theirs.solution()
    assert theirs.result == "🏳️ This one beat me."
