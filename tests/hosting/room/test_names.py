"""Every seat can be told apart, and the host can keep names off the screens."""

import json
import re

import pytest

from sphinx_lessons.death_match.seats import ANIMALS


def seats(pupil):
    return pupil.table["circle"]["seats"]


def test_names_that_look_alike_are_numbered(party):
    joined = party.join("Oliver", "Oli\u200bver", "**Oliver", "Ｏliver", "you", "रानी", "रीना")
    ends = [each.room["you"]["name"].partition(" ")[2] for each in joined]
    assert ends == ["", "(2)", "(3)", "(4)", "(2)", "", ""]


def test_a_narrow_label_keeps_what_tells_like_names_apart(party):
    ann, *_ = party.join("Ann", "Oliver", "Oliver", "Christopher", "Christina", "Christie")
    party.host.do("start_death_match", 6, 1)
    labels = [(seat["tag"]["start"][:3], seat["tag"]["end"]) for seat in seats(ann)]
    assert len(set(labels)) == 6 and ("Oli", "(2)") in labels


def test_no_bot_has_a_players_name(party):
    ann, *_ = party.join("Ann", "bear")
    party.host.do("start_death_match", 6, 1)
    assert [seat["name"] for seat in seats(ann) if "ear" in seat["name"]] == ["Bear", "Bear bot"]


@pytest.mark.parametrize(
    ("names", "cast"),
    [
        (["Ann"], {"Ann", "Expert", "Expert (2)"}),
        (["Expert", "Bo"], {"Expert", "Bo", "Expert bot"}),
    ],
)
def test_no_two_at_sphinx_have_one_name(party, names, cast):
    first, *_ = party.join(*names)
    party.host.do("start_sphinx", 1, False)
    assert {mate["name"] for mate in first.room["company"]["mates"]} == cast


def test_the_host_shows_animals_for_names_and_the_report_keeps_the_names(party):
    ann, _ = pupils = party.join("Ann", "Rudeword")
    party.host.do("hide_names", True)
    assert party.projector.room["names"] == []
    party.host.do("start_death_match", 6, 1)
    party.play(pupils, lambda: party.projector.room["leaders"], daring=0)
    party.crash_and_restart()
    ann, _ = pupils = [party.visit(each.room["you"]["key"]) for each in pupils]
    assert re.fullmatch(r"\w+, table 1", party.projector.room["leaders"][0]["name"])
    party.host.do("project", 1)
    party.play(pupils, lambda: party.room.tables[1].is_match_over, daring=0.3)
    assert "Rudeword" not in json.dumps([ann.heard, party.projector.heard])
    row = party.host.do("show_report", True).room["guests"][1]
    assert (row["name"], row["animal"]) == ("Rudeword", ANIMALS[pupils[1].room["you"]["seat"]])
    assert [each["name"] for each in party.host.stage["report"]["rows"]] == ["Ann", "Rudeword"]
    party.host.do("hide_names", False)
    assert "Rudeword" in [seat["name"] for seat in seats(ann)]


@pytest.mark.parametrize("start", [("start_death_match", 6, 1), ("start_sphinx", 1, False)])
def test_names_are_right_in_a_paused_room_after_a_restart_or_a_renaming(party, start):
    ann, bo = party.join("Ann", "Bo")
    party.host.do(*start).do("pause", True)
    party.crash_and_restart()
    ann = party.visit(ann.room["you"]["key"])
    assert '"Bo"' in json.dumps(ann.stage)
    party.host.do("rename", bo.guest.id, "Cy")
    assert '"Cy"' in json.dumps(ann.stage) and '"Bo"' not in json.dumps(ann.stage)


def test_a_hidden_name_does_not_linger_in_a_correction(party):
    ann, _ = pupils = party.join("Ann", "Rudeword")
    party.host.do("start_death_match", 6, 1).do("set_level", 3)
    party.play(pupils, lambda: ann.table["phase"] == "decode", daring=0)
    while "Rudeword" not in ann.table["hint"]:
        assert ann.do("hint").error is None
    party.host.do("hide_names", True)
    assert "Rudeword" not in json.dumps(ann.frame)
