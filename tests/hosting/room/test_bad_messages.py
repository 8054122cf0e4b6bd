"""Stale, repeated, malformed and other seats' actions change nothing."""

import json

import pytest

from sphinx_lessons.hosting.room import class_table, friends_table, host_screen

ODD_VALUES = [{"seat": 1}, [[]], "x", 1e99, -1, [1, 2, 3], [None, None]]


def everything(party, players):
    tables = [json.dumps(table.written()) for table in party.room.tables.values()]
    answers = [(each.guest.name, each.guest.answers.count) for each in players]
    return tables, answers, json.dumps([each.frame["scene"] for each in players])


@pytest.fixture
def signalling(party):
    pupils = party.join("Ann", "Bo")
    party.host.do("start_death_match", 6, 1)
    party.play(pupils, lambda: pupils[0].table["phase"] == "signal", daring=0)
    return pupils


def test_a_repeated_click_counts_once_even_on_a_new_connection(party, signalling):
    ann, bo = signalling
    click = ann.click("toggle", 2)
    assert ann.say(click).table["fingers"]["hands"]["fingers"][2]["raised"]
    before = everything(party, signalling)
    ann.say(click).say(click)
    ann.leave()
    again = party.visit(ann.room["you"]["key"]).say(click)
    bo.say(click)
    assert everything(party, [again, bo]) == before


def test_a_click_from_an_earlier_round_is_dropped(party):
    pupils = party.join("Ann", "Bo")
    party.host.do("start_death_match", 6, 1)
    ann = pupils[0]
    stale = json.loads(ann.click("declare"))
    party.play(pupils, lambda: ann.table["circle"]["caption"] == "Round 2", daring=0)
    before = everything(party, pupils)
    ann.say(json.dumps(stale | {"number": 10**6}))
    assert everything(party, pupils) == before


def test_malformed_messages_are_refused_in_words(party, signalling):
    ann = signalling[0]
    before, good = everything(party, signalling), json.loads(ann.click("toggle", 1))
    texts = ["", "{", "null", "[]", "[" * 1900, b"\xff\x00", json.dumps(good) + " " * 2000]
    texts += [json.dumps(good | {key: odd}) for key in good for odd in (None, {}, True, 1.5)]
    texts += [json.dumps({k: v for k, v in good.items() if k != key}) for key in good]
    for text in texts:
        ann.do("set_odds", False)
        assert ann.say(text).error.startswith(("That message made no", "A message can have")), text
    assert everything(party, signalling) == before


def try_odd_arguments(party, player, players, actions):
    before = everything(party, players)
    for action in sorted(actions):
        for args in [*([odd] for odd in ODD_VALUES), [0, 0, 0, 0]]:
            assert player.do(action, *args).error, (action, args)
    assert everything(party, players) == before


@pytest.mark.parametrize("phase", ["fan", "signal", "decode", "over"])
def test_no_action_at_death_match_takes_a_malformed_argument(party, phase):
    pupils = party.join("Ann", "Bo")
    party.host.do("start_death_match", 6, 1)
    party.play(pupils, lambda: pupils[0].table["phase"] == phase)
    try_odd_arguments(
        party, pupils[0], pupils, class_table.PLAYER_ACTIONS | {"set_level", "new_game"}
    )


def test_nobody_acts_for_another_seat_at_sphinx(party):
    friends = party.join("Ann", "Bo", "Cy")
    party.host.do("start_sphinx", 1, False)
    mover, other, _ = sorted(friends, key=lambda each: each.room["you"]["seat"])
    activity = party.room.tables[1].activity
    offered = friends_table.PLAYER_ACTIONS | {"open_review", "next_deal"}
    try_odd_arguments(party, mover, friends, offered)
    party.play(friends, lambda: not activity.deal.is_bidding)
    before, card = everything(party, friends), mover.match["play"]["table"]["legal"][0]
    assert other.do("play", card).error == f"It is {mover.room['you']['name']}'s turn."
    assert other.say(json.dumps(json.loads(other.click("play", card)) | {"seat": 0})).error
    other.say(mover.click("play", card))
    assert mover.do("play", other.match["play"]["table"]["seats"][0]["hand"][0]).error
    assert "stands" in other.do("take_back").error
    assert everything(party, friends) == before
    try_odd_arguments(party, mover, friends, offered)


def test_only_the_host_has_the_hosts_actions_and_nobody_has_pythons(party, signalling):
    before = everything(party, signalling)
    inner = ["__class__", "_require", "activity", "finished_game", "scene", "_join", "advance"]
    for visitor in (signalling[0], party.visit(), party.projector):
        for action in (*host_screen._ACTIONS - {"set_level"}, *inner):
            assert "has no action" in visitor.do(action, True).error
    for action in inner:
        assert "has no action" in party.host.do(action).error
    assert "has no action" in signalling[0].do("join", party.room.code, "Twin").error
    assert everything(party, signalling) == before
