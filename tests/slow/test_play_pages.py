"""Both games, from the front page to the end, with no scrolling."""

import itertools
import re

import pytest
from playwright.sync_api import expect

from sphinx_lessons import widgets
from tests.browser.lab import PATIENCE_MS
from tests.browser.lesson_page import running_widgets, settle
from tests.browser.whole_screen import (
    CHROMEBOOK,
    LAPTOP,
    PHONE,
    assert_nothing_to_scroll,
    bid,
    play_tricks,
    press,
    touch,
)
from tests.hosting.launch import course_server


@pytest.fixture
def open_from_the_map(browser, tmp_path):
    with course_server(tmp_path, "--app") as app:
        contexts = []

        def opened(screen, name):
            contexts.append(browser.new_context(**screen))
            page = contexts[-1].new_page()
            page.set_default_timeout(PATIENCE_MS)
            page.goto(app.address)
            page.get_by_role("link", name=name).tap()
            page.wait_for_url(lambda url: "start-here" not in url)
            (widget,) = running_widgets(page)
            return widget

        yield opened
        for context in contexts:
            context.close()


@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_a_deal_of_sphinx_and_its_review(open_from_the_map, screen):
    table = open_from_the_map(screen, "Play now: Sphinx")
    for name in ("Menu", "Fast", "Always"):
        press(table, name)
    press(table.get_by_role("group", name="East"), "Owl")
    press(table, "Start the match")
    expect(table.get_by_role("list", name="Points so far")).to_contain_text("Owl")
    bid(table)
    play_tricks(table)
    assert_nothing_to_scroll(table.page)
    press(table, "Review")
    for decision in table.get_by_role("group", name="Your decisions").get_by_role("button").all():
        touch(decision)
        for button in table.locator(".sl-match-bar button").all():
            expect(button).to_be_in_viewport(ratio=0.99)
    for name in ("All cards", "Close review", "Next deal"):
        press(table, name)
        assert_nothing_to_scroll(table.page)


def game_where(players, move, phase, page, first_seed=0):
    """The link to a new game in which that first move leads to that phase."""
    for seed in itertools.count(first_seed):
        table = widgets.DeathMatchTable(players=players, seed=seed, resume=False)
        link = table.share(page=page)
        getattr(table, move)()
        if table.phase == phase:
            return link


@pytest.mark.parametrize(
    ("screen", "players"), [(CHROMEBOOK, 6), (CHROMEBOOK, 10), (LAPTOP, 6), (PHONE, 6)]
)
def test_a_game_of_death_match(open_from_the_map, screen, players):
    table = open_from_the_map(screen, "Play now: Death Match")

    def follow(link):
        table.page.goto(link)
        table.page.wait_for_url(lambda url: "#" not in url)
        settle(table.page)

    def step(name):
        press(table, name)
        expect(table.locator(".sl-felt")).to_be_in_viewport(ratio=0.99)
        if screen is not PHONE:  # whose news may run on below the buttons
            assert_nothing_to_scroll(table.page)

    follow(game_where(players, "lay_down", "signal", table.page.url))
    touch(table.locator("[data-place='1-0']"))
    step("Lay the cards down")
    step("Hint")
    touch(table.get_by_role("checkbox", name="thumb", exact=True))
    for name in ("One, two, three!", "Hint", "Show the arrows", "Pick up the cards"):
        step(name)
    # Another game, since the link to the one in progress would carry on with it.
    follow(game_where(players, "declare", "over", table.page.url, first_seed=100))
    for name in ("Declare!", "Replay", "Play again"):
        step(name)


def test_the_deal_of_the_day_ends_in_a_result_to_pass_on(open_from_the_map):
    table = open_from_the_map(PHONE, "Deal of the day")
    bid(table)
    play_tricks(table, 4)
    table.page.reload()
    running_widgets(table.page)
    settle(table.page)
    play_tricks(table, 5)
    press(table, "Share my result")
    expect(table.get_by_role("textbox", name="Link")).to_have_value(
        re.compile(r"Sphinx deal of the day, .*\n.*\nBid m.*\nhttp.*#daily-deal=1\.")
    )


def test_a_week_of_daily_puzzles_can_be_answered_without_scrolling(open_from_the_map):
    puzzle = open_from_the_map(PHONE, "Puzzle of the day")
    for day in range(2, 9):
        message = widgets.PuzzleOfTheDay(f"2026-03-0{day}").share(page=puzzle.page.url)
        puzzle.page.goto(message.splitlines()[-1])
        expect(puzzle).to_contain_text(f" {day} Mar 2026")
        settle(puzzle.page)
        puzzle.page.evaluate("scrollTo(0, 0)")  # a link has moved the page to its widget
        for claim in ("Yes, I can be sure", "No, it can be beaten"):
            expect(puzzle.get_by_role("button", name=claim)).to_be_in_viewport(ratio=0.99)


def test_the_table_fits_between_the_bars_of_jupyterlab(lab):
    lab.page.set_viewport_size(LAPTOP["viewport"])
    (table,) = lab.lesson("play-sphinx")
    expect(table).to_be_in_viewport(ratio=0.99)
    bid(table)
    play_tricks(table, 2)
    for name in ("Menu", "Share"):
        press(table, name)
    expect(table.get_by_role("textbox", name="Line of code")).to_have_value(
        re.compile(r'widgets.SphinxTable.from_link\("deal=1\.')
    )
