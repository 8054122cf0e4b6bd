"""Playing, coaching and reviewing, through the messages that a browser sends."""

import asyncio
import json
from dataclasses import replace

import pytest

from sphinx_lessons import cards
from sphinx_lessons.course import attempts
from sphinx_lessons.course.experiments.sphinx_9 import beginners_deal
from sphinx_lessons.course.habits import costliest_habits, deals_reviewed
from sphinx_lessons.course.progress import played_deals
from sphinx_lessons.errors import InputError
from sphinx_lessons.runaway import bots
from sphinx_lessons.sphinx.bots import Novice, play_out
from sphinx_lessons.sphinx.networks.layers import Layers
from sphinx_lessons.sphinx.rules import Deal, Match
from sphinx_lessons.widgets.match import settings
from sphinx_lessons.widgets.match.activity import MatchActivity
from sphinx_lessons.widgets.match.player import MatchPlayer
from sphinx_lessons.widgets.match.sphinx_table import SphinxTable
from sphinx_lessons.widgets.match.talk import outcome_words, rival_words
from tests.clicks import cards_sent, click, scene
from tests.deals import random_states, with_hidden_cards_moved


def table_with(**options):
    return SphinxTable(**{"seed": 5, "opponents": "novice"} | options)


def take_turn(table):
    """Bid with the first three cards, or play the first that is allowed."""
    shown = scene(table)["play"]["table"]
    if shown["legal"]:
        return click(table, "play", shown["legal"][0])
    for card in shown["seats"][0]["hand"][:3]:
        click(table, "pick", card)
    return click(table, "discard")


def everything_sent(table):
    return json.dumps([table._frame, table._art, repr(table)], ensure_ascii=False)


def test_a_single_deal_has_no_next_trumps():
    table = SphinxTable(play_out(Deal.shuffled(1), Novice()))
    assert scene(table)["play"]["result"]["scoring"]["nextTrump"] is None


def test_a_whole_match():
    table = table_with(deals=2, opponents=("Random", " SPOILER "))
    while not table.deal.is_over:
        take_turn(table)
    first = table.deal
    assert scene(table)["play"]["result"]["scoring"]["nextTrump"]
    assert click(table, "next_deal")["stage"] == "Deal 2 of 2"
    assert (table.deal.trump, table.deal.leader) == (first.next_trump, 1)
    assert scene(table)["play"]["yourTurn"]
    while not table.deal.is_over:
        take_turn(table)
    assert "the match" in scene(table)["play"]["result"]["words"]
    assert scene(table)["play"]["result"]["scoring"]["nextTrump"] is None
    assert scene(table)["panel"]["name"] == "habits"
    sheet = click(table, "show_panel", "sheet")["panel"]["sheet"]
    scores = [tuple(cell["score"] for cell in row["cells"]) for row in sheet["rows"]]
    assert scores == list(table.match.score_sheet)
    assert sheet["totals"] == [total for _, total in scene(table)["standings"]]

    assert deals_reviewed() == 2
    worst = costliest_habits()[0]
    lost = sum(table.review(number).habit_costs.get(worst.id, 0) for number in (1, 2))
    assert worst.points == pytest.approx(lost / 2, abs=0.01)
    shown = click(table, "show_panel", "habits")["panel"]["habits"][0]
    assert (shown["label"], shown["link"][:7]) == (worst.label, "sphinx-")
    assert click(table, "open_review", 1)["review"]["deal"] == 1

    click(table, "new_match", ["Expert", "Novice"], 3)
    seats = scene(table)["play"]["table"]["seats"]
    assert (scene(table)["stage"], seats[1]["note"]) == ("Deal 1 of 3", "Expert")
    assert repr(SphinxTable()) == "<SphinxTable: a match against Expert and Novice>"


@pytest.mark.parametrize("seed", range(4))
def test_changing_only_hidden_cards_changes_nothing_that_is_sent(seed):
    for deal in [state for state in random_states(seed)[:-1] if state.to_move == 0][seed::4]:
        twin = with_hidden_cards_moved(deal, 0, seed)
        one, other = (SphinxTable(each, coaching="always") for each in (deal, twin))
        assert twin != deal
        assert scene(one)["play"]["advice"]
        assert everything_sent(one) == everything_sent(other)


def test_the_bots_move_one_at_a_time_while_the_page_stays_alive(monkeypatch):
    monkeypatch.setitem(settings.PACES, "fast", 0)
    table = SphinxTable(seed=987654, deals=1, coaching="always", pace="fast")
    shown, leaks = [], []

    def watch(_):
        view, sent = table.deal.view(0), everything_sent(table)
        shown.append(len(table.deal.moves))
        if not view.is_over:
            leaks.extend(c for c in view.unseen if f'"{c.code}"' in sent or str(c) in sent)
        leaks.extend(["the seed"] * ("987654" in sent))

    async def play():
        while not table.deal.is_over:
            take_turn(table)
            assert table.is_busy
            if not scene(table)["play"]["yourTurn"] and not table.deal.is_over:
                click(table, "play", table.deal.hands[table.deal.to_move][0].code)
                assert str(table.error).endswith("'s turn.")
                click(table, "set_pace", "fast")
            while table.is_busy:
                await asyncio.sleep(0)

    table.observe(watch, "_frame")
    asyncio.run(play())
    assert sorted(set(shown)) == list(range(31))
    assert leaks == []
    (report,) = played_deals.deal_reports()
    assert (report.own_bid, deals_reviewed()) == (False, 0)  # advised moves make no habits


def test_a_review_works_ahead_and_then_says_the_same_with_no_more_playouts(monkeypatch):
    def looks(table):
        return [click(table, "look_at", at)["review"] for at in range(10)]

    async def left_to_think():
        table = SphinxTable(deal, review=True)
        while table._foresight.job:
            table._foresight.run_slice()
        return table

    deal = play_out(Deal.shuffled(5), Novice())
    prepared, expected = asyncio.run(left_to_think()), looks(SphinxTable(deal, review=True))
    monkeypatch.delattr(Layers, "linear")
    assert looks(prepared) == expected


def test_a_hint_is_short_and_marks_only_the_cards_that_it_names():
    table = table_with()
    for _ in range(4):
        advice = click(table, "hint")["play"]["advice"]
        words = advice["note"]["text"]
        assert len(words.split()) <= 40 and (advice["badges"], advice["options"]) == ({}, [])
        parts = [code for code, mark in advice["note"]["marks"].items() if not mark.isdigit()]
        assert all(str(cards.card(code)) in words for code in (*advice["best"], *parts))
        take_turn(table)


def test_a_hint_names_its_card_while_the_reasons_are_being_worked_out():
    deal = Deal.shuffled(7, trump="H")
    activity = MatchActivity(play_out(deal, Novice()).replay()[3], {})
    player = MatchPlayer(activity, 0)
    player.hint()
    shown = [player.scene()["play"] for _ in activity.carrying_on(pace=1)]
    first = {play["firstWords"] for play in shown} - {None}
    assert first == {f"Lead {player.note.advice.best.move}."}
    assert player.scene()["play"]["advice"]["note"]["text"].startswith(*first)


def test_coaching_off_on_request_and_always():
    table = table_with()
    assert scene(table)["play"]["advice"] is None
    note = click(table, "hint")["play"]["advice"]["note"]
    assert (note["plan"], note["lines"]) == (None, None)
    note = click(table, "show_plan")["play"]["advice"]["note"]
    assert set(note["marks"]) == {card.code for card in table.advice.plan.roles}
    good, _ = click(table, "show_me")["play"]["advice"]["note"]["lines"]["lines"]
    assert (good["move"], len(good["tricks"])) == (str(table.advice.best.move), 9)
    play = take_turn(table)["play"]
    assert (play["advice"], play["readings"]) == (None, [])
    readings = click(table, "read_bids", True)["play"]["readings"]
    assert [reading["name"] for reading in readings] == ["West", "East"]

    play = click(table, "set_coaching", "always")["play"]  # which leaves the plan open
    assert set(play["advice"]["badges"]) == set(play["table"]["legal"])
    said = [line for section in play["talk"] for line in section["lines"]]
    assert any(line["kind"] == "verdict" for line in said)

    click(table, "set_coaching", "off")
    play = take_turn(table)["play"]
    assert (play["advice"], play["readings"]) == (None, [])
    assert {line["kind"] for line in play["talk"][1]["lines"]} == {"move"}
    click(table, "hint")
    assert str(table.error) == "Coaching is off."
    assert scene(table_with())["coaching"] == "off"
    assert scene(table_with(coaching="On_Request"))["coaching"] == "on request"


def test_take_back_goes_to_your_last_turn_and_the_bots_repeat_themselves():
    table = table_with(opponents=("random", "expert"))
    states = [table.deal]
    for _ in range(3):
        take_turn(table)
        states.append(table.deal)
    click(table, "take_back")
    assert table.deal == states[2]
    take_turn(table)
    assert table.deal == states[3]
    for _ in range(3):
        click(table, "take_back")
    assert table.deal == states[0]
    assert scene(table)["play"]["picked"]["bid"] == states[1].bids[0]
    click(table, "take_back")
    assert "no move" in str(table.error)


def test_a_refused_or_stale_click_changes_nothing():
    table = SphinxTable(beginners_deal().replay()[14], opponents="novice")
    table.play_again()
    epoch = table._frame["epoch"]
    take_turn(table)
    before = table.deal
    click(table, "play", before.hands[0][0].code, epoch=epoch)
    click(table, "play", "AH")
    assert "has no A♥" in str(table.error)
    click(table, "next_deal")
    assert table.deal == before


def test_a_mistake_is_retried_with_the_answer_hidden():
    table = SphinxTable(beginners_deal(), review=True)
    assert scene(table)["review"]["at"] == 0
    review = click(table, "look_at", 4)["review"]
    assert (review["advice"], review["played"]) == (None, ["KC"])
    assert "AH" not in cards_sent(table)
    review = click(table, "retry", "6S")["review"]
    assert not review["retry"]["verdict"]["correct"]
    click(table, "hint")
    assert "9♥" not in json.dumps(scene(table)["review"]["retry"], ensure_ascii=False)
    review = click(table, "retry", "9H")["review"]
    assert review["decisions"][4]["mended"]
    assert review["advice"]["best"] == ["9H"]
    assert [attempt.correct for attempt in attempts.history()] == [False, True]

    played = click(table, "look_at", 0)["review"]["picked"]["cards"]
    for card in (*played, *(card.code for card in table.review().decisions[0].advice.best.move)):
        click(table, "pick", card)
    assert click(table, "retry")["review"]["retry"]["verdict"]["correct"]
    click(table, "turn_up", True)
    assert "AH" in cards_sent(table)
    assert click(table, "close_review")["play"]["result"]
    assert table.deal == beginners_deal()
    assert deals_reviewed() == 0  # it was someone else's deal


def test_show_me_plays_out_only_the_mistake_until_it_has_been_retried():
    table = SphinxTable(beginners_deal(), review=True)
    click(table, "look_at", 4)
    review = click(table, "show_me")["review"]
    assert [line["move"] for line in review["retry"]["lines"]["lines"]] == ["K♣"]
    assert (review["advice"], review["retry"]["settled"]) == (None, False)
    click(table, "show_me", False)
    assert click(table, "retry", "6S")["review"]["retry"]["wrong"] == ["KC", "6S"]
    assert click(table, "retry", "9H")["review"]["decisions"][4]["mended"]
    lines = click(table, "show_me")["review"]["advice"]["note"]["lines"]["lines"]
    assert [line["move"] for line in lines] == ["9♥", "6♠"]


def test_a_reload_in_a_review_keeps_the_place_and_the_tries():
    table = SphinxTable(beginners_deal())
    table.open_review()
    table.show_answer()
    table.look_at(4)
    table.hint()
    table.retry("6S")
    table.turn_up()
    reloaded = SphinxTable(beginners_deal())
    assert scene(reloaded)["review"] == scene(table)["review"]
    assert reloaded.retry("9H")
    assert [attempt.try_number for attempt in attempts.history()] == [1, 2]
    assert click(reloaded, "look_at", 0)["review"]["advice"]
    reloaded.close_review()
    assert scene(SphinxTable(beginners_deal()))["review"] is None


def test_the_answer_is_shown_on_request():
    table = SphinxTable(beginners_deal(), review=True)
    review = click(table, "show_answer")["review"]
    assert review["advice"]
    assert not review["decisions"][0]["mended"]
    assert click(table, "next_mistake")["review"]["advice"] is None


def finished(length, seed):
    match = Match.shuffled(seed, length)
    while True:
        match = replace(match, deals=(*match.deals[:-1], play_out(match.deal, Novice())))
        if match.is_over:
            return match
        match = match.next_deal()


def test_the_rival_and_the_winner_come_from_the_score_sheet():
    named = set()
    for match in (finished(2, seed) for seed in range(25)):
        _, west, east = match.score_sheet[0]
        rival = (rival_words(match) or "Nobody").split()[0]
        assert rival == ("Nobody" if abs(west - east) < 10 else "West" if west > east else "East")
        named.add(rival)
        ending = outcome_words(match, False).partition("**")[2]
        winners = {seat for seat, name in enumerate(("You", "West", "East")) if name in ending}
        assert winners == match.winners
    assert named == {"Nobody", "West", "East"}


class Cheat(Novice):
    def play(self, view):
        return view.discards[0]


class Dawdler(Novice):
    def play(self, view):
        while True:
            pass


class Quitter(Novice):
    def play(self, view):
        raise SystemExit


@pytest.mark.parametrize(
    ("bot", "did"), [(Dawdler(), "was still running"), (Quitter(), "tried to quit Python")]
)
def test_a_bot_that_runs_away_is_stopped(monkeypatch, bot, did):
    if isinstance(bot, Dawdler):
        monkeypatch.setattr(bots, "SECONDS_A_MOVE", 0.05)
    table = table_with(opponents=(bot, "novice"))
    take_turn(table)
    take_turn(table)
    assert str(table.error).startswith(f"{type(bot).__name__}, at West, {did}")


def test_a_faulty_bot_is_named_and_its_cards_are_not():
    table = table_with(opponents=(Cheat(), "novice"))
    take_turn(table)
    take_turn(table)
    assert str(table.error).startswith("Cheat, at West, made a move that the rules forbid.")
    assert str(table.deal.discards[1][0]) in str(table.error.__cause__)
    assert str(table.deal.discards[1][0]) not in everything_sent(table)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"opponents": "grandmaster"}, '"expert" or "wary expert"'),
        ({"opponents": ("novice",)}, "two opponents"),
        ({"opponents": Novice}, "Put brackets after it"),
        ({"coaching": "sometimes"}, '"on request" or "always"'),
        ({"pace": 3}, '"slow", "normal" or "fast"'),
        ({"deals": 0}, "number of deals"),
        ({"game": 42}, "Give a Deal"),
        ({"game": Deal.shuffled(1), "seed": 1}, "no seed"),
        ({"game": "missing.txt"}, "Cannot read missing.txt"),
        ({"review": True}, "No deal is finished"),
    ],
)
def test_bad_options_are_named(options, cause):
    with pytest.raises(InputError, match=cause):
        SphinxTable(**options)
