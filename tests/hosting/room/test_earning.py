"""A player has only what they earned, and only a confirmation wipes it."""

import pytest

from sphinx_lessons.death_match import Game
from tests.rooms import quick_sphinx

PLAIN = ["2C 3D 4H 5S 7C", "2D 3H 4S 5C 7D", "2H 3S 4C 5D 7H", "2S 3C 4D 5H 7S", "8C 9D TH JS QC"]


@pytest.fixture(autouse=True)
def quick():
    with quick_sphinx():
        yield


def points(pupil):
    return pupil.table["scorecard"]["points"]


def test_a_latecomer_waits_for_the_next_game_and_gets_nothing_of_the_bots_win(party):
    (ann,) = party.join("Ann")
    party.host.do("start_death_match", 6, 3)
    table = party.room.tables[1]
    party.play([ann], lambda: ann.table["phase"] == "over", daring=1)
    assert table.activity.game.winners & table.activity.bots.keys()
    late = party.join(*"BCDEF")
    party.wait(60)
    assert [(each.stage["deathMatch"], each.room["gamesAreOn"]) for each in late] == [
        (None, True)
    ] * 5
    ann.do("new_game")
    assert {(p.table["scorecard"]["game"], points(p), p.table["won"]) for p in late} == {
        (2, 0, False)
    }


def test_the_hosts_tap_never_gives_a_seat_whose_bot_has_won(party):
    (ann,) = party.join("Ann")
    party.host.do("start_death_match", 6, 3)
    party.play([ann], lambda: ann.table["phase"] == "over", daring=1)
    late = party.join(*"BCDEF")
    party.host.do("seat_latecomers")
    assert {(points(each), each.table["won"]) for each in late} == {(0, False)}
    assert {each.room["company"]["number"] for each in late} == {1, 2}


def test_with_every_seat_taken_latecomers_get_a_table_at_the_next_game(party):
    pupils = party.join(*"ABCDEF")
    party.host.do("start_death_match", 6, 3)
    late = party.join("G", "H")
    party.play(pupils, lambda: party.room.tables[1].played == 1, daring=1)
    party.wait(0.5)
    assert [each.room["company"]["number"] for each in late] == [2, 2]


def test_a_win_that_a_stand_in_declares_scores_nothing_even_after_a_restart(party, monkeypatch):
    monkeypatch.setattr(Game, "shuffled", lambda *_: Game.from_hands(["AC AD AH KS KC", *PLAIN]))
    monkeypatch.setattr("sphinx_lessons.death_match.Careful.declares", lambda _, v: v.seat == 0)
    pupils = party.join("Ann", "Bo")
    party.host.do("start_death_match", 6, 2)
    lucky, other = sorted(pupils, key=lambda each: each.room["you"]["seat"])
    lucky.leave()
    other.do("lay_down")
    party.wait(25)
    party.crash_and_restart()
    lucky, other = (party.visit(each.room["you"]["key"]) for each in (lucky, other))
    assert (lucky.table["won"], lucky.stage["deathMatch"]["wonByBot"], points(lucky)) == (1, 1, 0)
    for each, move in ((lucky, "new_game"), (other, "new_game"), (other, "lay_down")):
        each.do(move)
    assert points(lucky.do("declare")) == 5


def test_a_late_friend_waits_for_a_new_match_and_has_none_of_experts_score(party):
    friends = party.join("Ann", "Bo")
    party.host.do("start_sphinx", 2, False)
    table = party.room.tables[1]
    party.play(friends, lambda: not table.activity.deal.is_bidding)
    (cy,) = party.join("Cy")
    party.play(friends, lambda: len(table.activity.match.deals) == 2, reviews=False)
    party.host.do("seat_latecomers")
    assert cy.stage["sphinx"] is None and party.host.room["tables"][0]["keepsOut"]
    party.host.do("start_again", 1)
    assert [mate["points"] for mate in cy.room["company"]["mates"]] == [0, 0, 0]
    assert "No deal is finished" in cy.do("open_review").error and not table.activity.bots


def test_the_host_can_seat_a_late_friend_until_expert_has_bid(party):
    party.join("Ann", "Bo")
    party.host.do("start_sphinx", 2, False)
    (cy,) = party.join("Cy")
    assert party.host.do("seat_latecomers") and cy.match["stage"] == "Deal 1 of 2"


@pytest.mark.parametrize("start", [("start_death_match", 6, 1), ("start_sphinx", 1, False)])
def test_move_on_does_not_wipe_a_finished_match(party, start):
    players = party.join("Ann", "Bo")
    party.host.do(*start)
    party.play(players, lambda: party.room.tables[1].is_match_over, daring=0.4, reviews=False)
    party.wait(3)
    before, table = players[0].room["company"], party.host.room["tables"][0]
    party.host.do("move_on", 1, table["step"])
    assert table["over"] and players[0].room["company"] == before
    party.host.do("start_again", 1)
    assert {mate["points"] for mate in players[0].room["company"]["mates"]} == {0}


def test_the_projector_names_the_winner_of_the_match_and_not_of_its_last_game(party, monkeypatch):
    deals = iter([0, 0, 1])

    def shuffled(*_):
        hands = list(PLAIN)
        hands.insert(next(deals), "AC AD AH KS KC")
        return Game.from_hands(hands)

    monkeypatch.setattr(Game, "shuffled", shuffled)
    pupils = party.join("Ann", "Bo")
    party.host.do("start_death_match", 6, 3).do("project", 1)
    first, second = sorted(pupils, key=lambda each: each.room["you"]["seat"])
    for _ in range(2):
        first.do("declare"), second.do("lay_down")
        first.do("new_game"), second.do("new_game")
    first.do("lay_down"), second.do("declare")
    shown = party.projector.stage["table"]
    assert shown["title"] == f"{first.guest.name} wins the match, with 10 points!"
    assert shown["lastGame"] == f"{second.guest.name} wins!"
    assert first.stage["deathMatch"]["outcome"] == "You win the match, with 10 points!"


@pytest.mark.parametrize("start", [("start_death_match", 6, 1), ("start_sphinx", 1, False)])
def test_time_with_nobody_at_the_table_counts_against_nobody(party, start):
    players = party.join("Ann", "Bo")
    party.host.do(*start)
    slow, quick = sorted(players, key=lambda each: each.room["you"]["seat"])
    table = party.room.tables[1]
    if quick.stage["deathMatch"]:
        quick.do("lay_down")
    before = table.written()
    slow.leave()
    party.wait(15)  # the host finds out about each in turn
    quick.leave()
    party.wait(120)
    party.visit(quick.room["you"]["key"])
    party.wait(table.grace_seconds - 1)
    assert table.written() == before
    party.wait(5)
    assert table.written() != before
