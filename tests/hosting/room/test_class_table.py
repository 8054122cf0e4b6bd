"""Death Match for a class, and what the host can do about it."""

import base64
import json
import re

import pytest

from sphinx_lessons.course import attempts
from sphinx_lessons.death_match.seats import ANIMALS
from sphinx_lessons.teaching.report import Report


@pytest.fixture
def pupils(party):
    joined = party.join("Ann", "Bo", "Cy")
    party.host.do("start_death_match", 6, 2)
    return joined


def phases(pupils):
    return {each.table["phase"] for each in pupils}


def until_signal(party, pupils):
    party.play(pupils, lambda: phases(pupils) == {"signal"}, daring=0)


def move_on(party):
    party.wait(0.5)
    party.host.do("move_on", 1, party.host.room["tables"][0]["step"])


@pytest.mark.parametrize(
    ("count", "size", "people"),
    [(30, 6, [6] * 5), (13, 6, [5, 4, 4]), (21, 10, [7] * 3), (1, 8, [1])],
)
def test_a_class_is_spread_evenly_with_bots_in_the_empty_seats(party, count, size, people):
    party.join(*map(str, range(count)))
    party.host.do("start_death_match", size, 3)
    tables = party.room.tables.values()
    assert [len(table.seats) for table in tables] == people
    assert [len(table.activity.bots) for table in tables] == [size - each for each in people]


def test_the_commentary_calls_pupils_by_name(party, pupils):
    ann, bo, _ = pupils
    party.play(pupils, lambda: ann.table["phase"] == "arrows", daring=0)
    news = " ".join(line["words"] for line in ann.table["news"])
    assert "Bo" in news and "Cy" in news and "Ann" not in news
    assert ANIMALS[bo.room["you"]["seat"]] not in news


def test_a_latecomer_is_named_on_the_table_at_once(party):
    (ann,) = party.join("Ann")
    party.host.do("start_death_match", 6, 1)
    party.join("Bo")
    party.host.do("seat_latecomers")
    assert sum(card["label"].startswith("Bo's") for card in ann.table["circle"]["cards"]) == 5


def test_nobody_is_an_animal_on_the_table_or_in_a_hint_or_a_correction(party):
    pupils = party.join("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
    party.host.do("start_death_match", 6, 1)
    party.host.do("project", 1)
    for each in pupils[::2]:
        each.do("set_level", 2)
    begun = [len(each.heard) for each in pupils]
    party.play(pupils, lambda: phases(pupils) == {"over"}, slips=0.5, daring=0.2)
    told = json.dumps([each.heard[at:] for each, at in zip(pupils, begun, strict=True)])
    told += json.dumps(party.projector.stage["table"]["title"])
    assert all(words in told for words in ("'s left, and go clockwise", "That card is number"))
    assert not re.search("|".join(ANIMALS), told)


def test_at_the_hosts_tap_latecomers_take_the_bots_seats_and_then_open_a_table(party, pupils):
    until_signal(party, pupils)
    late = party.join(*"DEFG")
    party.host.do("seat_latecomers")
    assert [each.room["company"]["number"] for each in late] == [1, 1, 1, 2]
    everyone = [*pupils, *late[:3]]
    party.play(everyone, lambda: phases(everyone) == {"over"})


def test_each_has_their_own_level_and_sits_at_the_bottom(party, pupils):
    ann, bo, cy = pupils
    ann.do("set_level", 3)
    party.host.do("set_level", 2, bo.guest.id)
    numbered = [sum(bool(c["number"]) for c in each.table["circle"]["cards"]) for each in pupils]
    assert numbered == [0, 5, 25]
    assert cy.table["circle"]["bottom"] == cy.room["you"]["seat"]


def test_a_match_scores_each_pupil_and_their_answers_reach_the_report(party, pupils):
    party.play(pupils, lambda: party.room.tables[1].is_match_over)
    points = {mate["name"]: mate["points"] for mate in pupils[0].room["company"]["mates"]}
    assert points == {p.room["you"]["name"]: p.table["scorecard"]["points"] for p in pupils}
    assert all(points.values())
    assert party.projector.room["leaders"][0]["points"] == max(points.values())

    answered = {pupil.name: len(pupil.history) for pupil in Report([party.room.folder]).pupils}
    assert answered == {each.guest.name: each.guest.answers.count for each in pupils}
    assert attempts.history() == ()
    party.host.do("show_report", True)
    assert [row["name"] for row in party.host.stage["report"]["rows"]] == ["Ann", "Bo", "Cy"]
    party.host.do("download", "csv")
    (file,) = (each["file"] for each in party.host.heard if "download" in each)
    assert base64.b64decode(file).count(b"\n") == 4

    for each in pupils:
        each.do("new_game")
    assert (pupils[0].table["scorecard"]["game"], pupils[0].table["scorecard"]["points"]) == (1, 0)


def test_the_knocked_out_hold_nobody_up_until_the_signals_are_to_be_read(party, pupils):
    ann, bo, cy = pupils
    for pupil, move in zip(pupils, ("declare", "lay_down", "lay_down"), strict=True):
        pupil.do(move)
    assert ann.table["caller"]
    party.play([bo, cy], lambda: phases([bo, cy]) == {"arrows"} and bo.table["waiting"])
    assert ann.table["phase"] == "decode"
    assert "caller" in ann.do("show_arrows").error


def test_the_host_moves_on_without_a_slow_player_once_for_each_press(party, pupils):
    ann, bo, cy = pupils
    until_signal(party, pupils)
    party.play([ann, bo], lambda: ann.table["waiting"] and bo.table["waiting"])
    party.wait(0.5)
    step = party.host.room["tables"][0]["step"]
    move_on(party)
    party.wait(3)
    party.host.do("move_on", 1, step)
    signals = {steal.seat: steal.number for steal in party.room.tables[1].activity.steals}
    assert signals[cy.room["you"]["seat"]] == 0 < signals[ann.room["you"]["seat"]]
    assert [each.stage["deathMatch"]["missed"] for each in pupils] == [False, False, True]


def test_the_timer_is_off_unless_set_and_stands_still_in_a_pause(party, pupils):
    ann = pupils[0]
    party.wait(300)
    assert (ann.table["phase"], ann.room["timer"]) == ("fan", None)
    party.host.do("set_timer", 20)
    party.wait(15)
    party.host.do("pause", True)
    party.wait(100)
    assert "paused" in ann.do("lay_down").error
    party.host.do("pause", False)
    assert ann.room["timer"]["left"] == pytest.approx(5, abs=0.2)
    party.wait(4)
    assert ann.table["phase"] == "fan"
    party.wait(2)
    assert ann.table["phase"] == "signal"


def test_the_host_sees_who_is_stuck_and_the_commonest_mistake(party, pupils):
    ann, bo, _ = pupils
    until_signal(party, pupils)
    for pupil in (ann, bo):
        sixth = next(c for c in pupil.table["circle"]["cards"] if c["number"] == 6)
        pupil.do("mark", sixth["place"]).do("show", 12).do("ready")
    party.wait(31)
    ann.do("ready").do("ready")
    bo.do("show", 6).do("ready")
    party.wait(0.5)
    stuck = {row["name"]: row["stuck"] for row in party.host.room["guests"]}
    assert stuck == {"Ann": "3 wrong in a row", "Bo": None, "Cy": "no move for half a minute"}
    mistake = party.host.room["mistake"]
    assert "wrong end" in mistake["label"] and mistake["count"] == "two players, four times"


def test_a_bot_stands_in_for_one_who_is_away_and_gives_the_seat_back(party, pupils):
    ann, bo, cy = pupils
    until_signal(party, pupils)
    cy.leave()
    party.play([ann, bo], lambda: ann.table["waiting"] and bo.table["waiting"])
    party.wait(10)
    assert ann.table["phase"] == "signal"
    party.wait(15)
    seat = cy.room["you"]["seat"]
    assert next(s.number for s in party.room.tables[1].activity.steals if s.seat == seat) > 0
    back = party.visit(cy.room["you"]["key"])
    assert (back.room["you"]["seat"], back.table["phase"]) == (seat, "decode")
    assert back.table["scorecard"]["points"] == 0


def test_an_empty_table_waits_even_against_the_timer(party, pupils):
    party.host.do("set_timer", 20)
    for each in pupils:
        each.leave()
    party.wait(200)
    assert party.visit(pupils[0].room["you"]["key"]).table["circle"]["caption"] == "Round 1"
    assert party.room.tables[1].activity.game.declared is None


def test_the_projector_holds_the_arrows_back_while_anyone_is_reading(party, pupils):
    party.host.do("project", 1)
    party.play(pupils, lambda: phases(pupils) == {"decode"}, daring=0)
    circle = party.projector.stage["table"]["circle"]
    assert not circle["arrows"] and any(seat["hand"] for seat in circle["seats"])
    for each in pupils:
        each.do("show_arrows")
    party.wait(0.5)
    assert party.projector.stage["table"]["circle"]["arrows"]
