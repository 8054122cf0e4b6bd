"""The ladder at the table: who is offered, what they are called, and the step after a match."""

import re

import pytest

from sphinx_lessons import sphinx
from sphinx_lessons.course.experiments.sphinx_9 import beginners_deal
from sphinx_lessons.course.improvement import Trend
from sphinx_lessons.course.progress.played_deals import DealReport, Loss
from sphinx_lessons.sphinx.bots import Novice, play_out
from sphinx_lessons.sphinx.rules import Match
from sphinx_lessons.widgets.match.ladder import face_of, suggested_step
from sphinx_lessons.widgets.match.sphinx_table import SphinxTable
from tests.clicks import click, scene

SIX = ["Mouse", "Hare", "Dog", "Bear", "Fox", "Owl"]


def losing(points, deals=9, score=10):
    return Trend((DealReport(True, 1, (Loss(True, None, points),), score),) * deals)


def plates(table):
    seats = scene(table)["play"]["table"]["seats"][1:]
    return [(seat["name"], seat["note"], bool(seat["face"])) for seat in seats]


def offered(table):
    return [each["name"] for each in click(table, "show_panel", "new")["panel"]["roster"]]


def test_a_newcomer_starts_low_and_is_offered_the_ladder():
    table = SphinxTable(seed=5)
    assert plates(table) == [("Mouse", "", True), ("Hare", "", True)]
    assert offered(table) == SIX


def test_the_review_shows_their_faces_too():
    table, bot = SphinxTable(seed=5, deals=1, coaching="off"), sphinx.Novice()
    table.discard(bot.discard(table.deal.view(0)))
    while not table.deal.is_over:
        table.play(bot.play(table.deal.view(0)))
    table.open_review()
    for is_face_up in (False, True):
        table.turn_up(is_face_up)
        seats = scene(table)["review"]["table"]["seats"]
        assert [seat["face"] for seat in seats] == [None, face_of("Mouse"), face_of("Hare")]


def test_two_of_a_kind_are_told_apart():
    table = SphinxTable(seed=5, opponents=" FOX")
    assert plates(table) == [("Mr Fox", "", True), ("Ms Fox", "", True)]


def test_a_bot_from_outside_the_ladder_goes_by_its_seat_and_can_be_chosen_again():
    table = SphinxTable(seed=5, opponents=("spoiler", "dog"))
    assert plates(table) == [("West", "Spoiler", False), ("Dog", "", True)]
    assert offered(table) == [*SIX, "Spoiler"]


def test_a_game_that_others_played_goes_by_seats():
    assert [name for name, _, _ in plates(SphinxTable(beginners_deal()))] == ["West", "East"]


def test_a_match_goes_by_names_and_ends_with_a_step(monkeypatch):
    monkeypatch.setattr(Trend, "of_learner", lambda: losing(1))
    match = Match.shuffled(5, 1)
    last_trick = play_out(match.deal, Novice()).replay()[-4]
    table = SphinxTable(Match(5, 1, (last_trick,)), coaching="always")
    assert scene(table)["step"] is None
    shown = [click(table, "play", table.deal.hands[0][0].code), click(table, "show_panel", "sheet")]
    shown.append(click(table, "open_review"))
    assert shown[1]["panel"]["sheet"]["names"] == ["You", "Mouse", "Hare"]
    assert not re.search("West|East", str(shown))
    step = shown[0]["step"]
    assert step["label"] == "Play Hare and Dog"
    assert click(table, "new_match", step["opponents"], 3)["step"] is None
    assert repr(SphinxTable()) == "<SphinxTable: a match against Hare and Dog>"


@pytest.mark.parametrize(
    ("opponents", "points", "label"),
    [
        (["Mouse", "Hare"], 3.5, "Play Hare and Dog"),
        (["Mouse", "Hare"], 4.5, None),
        (["Mouse", "Hare"], 7, "Play Mr Mouse and Ms Mouse"),
        (["Mouse", "Mouse"], 9, None),
        (["Fox", "Owl"], 0.2, "Play Mr Owl and Ms Owl"),
        (["Owl", "Owl"], 0.2, None),
        (["Expert", "Expert"], 5, "Play Mr Fox and Ms Fox"),
    ],
)
def test_the_step_follows_points_lost_whatever_the_score(opponents, points, label):
    for score in (0, 39):
        assert suggested_step(opponents, losing(points, score=score))["label"] == label


def test_no_step_is_taken_on_too_few_deals_or_on_old_ones():
    assert "five deals" in suggested_step(["Dog", "Dog"], losing(0, deals=4))["words"]
    improved = Trend(losing(9, deals=50).reports + losing(1, deals=18).reports)
    assert "**1.0** points a deal in your last 18" in suggested_step(SIX[:2], improved)["words"]
