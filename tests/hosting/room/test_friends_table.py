"""Sphinx for friends."""

import json
import re
from inspect import getmembers_static

import pytest

from sphinx_lessons.hosting.room import class_table, friends_table
from sphinx_lessons.widgets import DeathMatchTable, SphinxTable
from sphinx_lessons.widgets.death_match.player import DeathMatchPlayer
from sphinx_lessons.widgets.match.player import MatchPlayer
from sphinx_lessons.widgets.match.review_actions import ReviewActions


def test_two_friends_and_expert_play_a_deal_and_each_gets_their_own_review(party):
    ann, bo = friends = party.join("Ann", "Bo")
    party.host.do("start_sphinx", 2, False)
    activity = party.room.tables[1].activity
    seats = {(seat["name"], seat["note"]) for seat in ann.match["play"]["table"]["seats"]}
    assert seats == {("You", ""), ("Bo", ""), ("Expert", "")}
    assert "Coaching is off" in ann.do("hint").error
    party.play(friends, lambda: activity.deal.is_over)
    party.wait(2)
    for friend in friends:
        bid = friend.do("open_review").match["review"]["decisions"][0]["move"]
        assert bid == str(activity.deal.discards[friend.room["you"]["seat"]])
    assert ann.do("show_answer").do("show_me", True).error is None
    ann.do("next_deal")
    assert (ann.stage["sphinx"]["waiting"], len(activity.match.deals)) == (True, 1)
    assert bo.do("look_at", 3).match["review"]["at"] == 3
    bo.do("next_deal")
    assert ann.match["stage"] == "Deal 2 of 2"
    assert ann.do("open_review", 1).match["review"]["deal"] == 1


def test_the_commentary_and_the_scores_call_friends_by_name(party):
    ann, *_ = friends = party.join("Ann", "**Bo", "Cy")
    party.host.do("start_sphinx", 1, True)
    party.play(friends, lambda: party.room.tables[1].activity.deal.is_over)
    party.wait(2)
    play = ann.match["play"]
    told = str([play["talk"], play["result"]["words"], play["result"]["scoring"]])
    assert "'Bo has bid.'" in told and "'Cy has bid.'" in told
    assert not any(seat in told for seat in ("South", "West", "East"))
    assert set(ann.stage["sphinx"]["sheet"]["sheet"]["names"]) == {"You", "Bo", "Cy"}

    ann.do("open_review")
    party.wait(2)
    for trick in (1, 3, 5):
        for click in (("look_at", trick), ("show_answer",), ("show_plan",), ("show_me",)):
            ann.do(*click)
        assert ann.match["review"]["advice"]["note"]["lines"]
        assert not any(seat in str(ann.match) for seat in ("South", "West", "East"))


def test_expert_plays_for_a_friend_who_is_long_away_or_whom_the_host_passes_over(party):
    friends = party.join("Ann", "Bo", "Cy")
    party.host.do("start_sphinx", 1, False)
    first, second, third = sorted(friends, key=lambda each: each.room["you"]["seat"])
    activity = party.room.tables[1].activity
    first.leave()
    party.wait(55)
    assert activity.deal.to_move == 0
    party.wait(10)
    assert activity.deal.to_move == 1
    first = party.visit(first.room["you"]["key"])
    party.host.do("move_on", 1, party.host.room["tables"][0]["step"])
    party.wait(2)
    party.play([third], lambda: not activity.deal.is_bidding)
    party.wait(100)
    assert first.match["play"]["yourTurn"] and second.match["play"]["picked"] is None


def test_no_hint_or_review_goes_by_the_compass_or_by_a_name_that_has_changed(party):
    ann, bo = friends = party.join("Ann", "Rudeword")
    party.host.do("start_sphinx", 1, True)
    ann.do("read_bids", True)
    while not ann.match["dealIsOver"]:
        party.play(friends, lambda: ann.match["dealIsOver"] or ann.match["play"]["yourTurn"])
        if not ann.match["dealIsOver"]:
            ann.do("hint").do("show_plan", True).do("show_me", True)
            party.play(
                [ann], lambda: not ann.match["play"]["yourTurn"] or party.chance.random() < 0.7
            )
    party.wait(2)

    def read_the_review():
        for trick in (1, 3, 5):
            ann.do("look_at", trick).do("show_answer").do("show_plan", True).do("show_me", True)

    ann.do("open_review").do("turn_up", True)
    read_the_review()
    assert "Rudeword" in json.dumps(ann.stage)
    assert not re.findall(r".{40}(?:South|West|East).{20}", json.dumps(ann.heard))
    party.host.do("rename", bo.guest.id, "Bo")
    since = len(ann.heard)
    assert "Rudeword" not in json.dumps(ann.frame)
    read_the_review()
    assert "Rudeword" not in json.dumps(ann.heard[since:])


@pytest.mark.parametrize(
    ("widget", "player", "offered", "the_tables_own"),
    [
        (DeathMatchTable, DeathMatchPlayer, class_table.PLAYER_ACTIONS, {"set_level"}),
        (
            SphinxTable,
            MatchPlayer,
            friends_table.PLAYER_ACTIONS,
            {"next_deal", "open_review", "set_coaching"},
        ),
    ],
)
def test_a_room_offers_what_the_widget_does(widget, player, offered, the_tables_own):
    def actions(kind):
        return {name for name, each in getmembers_static(kind) if hasattr(each, "is_action")}

    assert offered == {name for name in actions(widget) if hasattr(player, name)} - the_tables_own
    assert actions(ReviewActions) - {"cancel", "refresh"} <= {
        *friends_table.PLAYER_ACTIONS,
        *friends_table.NOTE_ACTIONS,
    }
