"""A room that version 0.2.0 left in mid-game opens whole. `seen.json` is what it showed then."""

import json
import shutil
from pathlib import Path

import pytest

from sphinx_lessons.teaching.report import Report
from tests.rooms import Party

STORED = Path(__file__).parent / "0.2.0/room"
SEEN = json.loads((STORED / "seen.json").read_text(encoding="utf-8"))


@pytest.fixture
def reopen(tmp_path):
    parties = []

    def reopened(name):
        parties.append(party := Party(shutil.copytree(STORED / name / "rooms", tmp_path / "rooms")))
        seen = SEEN[name]
        players = [party.visit(p["you"]["key"], browser=p["you"]["name"]) for p in seen["players"]]
        party.wait(0.5)
        assert (party.room.code, party.room.token) == (seen["code"], seen["token"])
        assert [each.room["you"] for each in players] == [each["you"] for each in seen["players"]]
        assert party.host.room["tables"][0]["stage"] == seen["stage"]
        assert party.host.room["trouble"] is None
        return party, players, seen["players"]

    yield reopened
    parties[0].file.close()


def test_a_class_in_its_second_game_with_the_exit_quiz_out(reopen):
    party, pupils, seen = reopen("class")
    room = party.host.room
    assert (room["locked"], room["shown"], room["work"]["title"]) == (True, 1, "Exit quiz")
    assert [row["progress"] for row in room["guests"]] == [each["progress"] for each in seen]
    assert [each.stage["sitting"]["quiz"]["number"] for each in pupils] == [3, 2, 1, 1]
    results = [party.room.work.paper.result(each.guest.answers.history()) for each in pupils]
    assert [each.score for each in results] == [each["score"] for each in seen]
    answers = {pupil.name: len(pupil.history) for pupil in Report([party.room.folder]).pupils}
    assert answers == {each["you"]["name"]: each["answers"] for each in seen}

    party.host.do("collect")
    for pupil, was in zip(pupils, seen, strict=True):
        table = pupil.table
        assert " ".join(card["code"] or "?" for card in table["circle"]["cards"]) == was["cards"]
        assert (table["phase"], table["waiting"]) == (was["phase"], was["waiting"])
        assert table["scorecard"]["points"] == was["points"]
        assert pupil.stage["deathMatch"]["help"]["level"] == was["level"]
    party.play(pupils, lambda: party.room.tables[1].played == 2, daring=0.7)


def test_two_friends_in_the_middle_of_a_trick(reopen):
    party, friends, seen = reopen("friends")
    assert [m["points"] for m in friends[0].room["company"]["mates"]] == SEEN["friends"]["totals"]
    for friend, was in zip(friends, seen, strict=True):
        play = friend.match["play"]
        own = play["table"]["seats"][0]
        assert (own["hand"], own["bid"]) == (was["hand"], was["bid"])
        assert (play["table"]["trick"], play["yourTurn"]) == (was["trick"], was["yourTurn"])
        assert friend.match["coaching"] == "on request"
    party.play(friends, lambda: len(party.room.tables[1].activity.deal.history) == 5)
