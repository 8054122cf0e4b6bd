"""Getting in, being kept out, and the limits on both."""

from urllib.parse import parse_qs, urlsplit

import pytest

from sphinx_lessons.hosting.room import limits


def names(party):
    party.wait(0.5)
    return [row["name"] for row in party.host.room["guests"]]


def wrong_code(party):
    return f"{(int(party.room.code) + 1) % 10**6:06}"


@pytest.mark.parametrize("spelling", ["{}{}", " {} {} ", "{}-{}"])
def test_the_code_may_be_typed_as_it_is_shown(party, spelling):
    code = spelling.format(party.room.code[:3], party.room.code[3:])
    for typed in (code, code.translate(str.maketrans("0123456789", "０１２３４５６７８９"))):
        assert party.visit().do("join", typed, "Ann").room["you"]


def test_two_of_one_name_stay_two(party):
    first, second, third = party.join("Sam", " sam ", "Sam")
    assert names(party) == ["Sam", "sam (2)", "Sam (3)"]
    second.leave()
    assert party.visit(second.room["you"]["key"]).room["you"]["name"] == "sam (2)"
    assert (first.room["you"]["name"], third.room["you"]["name"]) == ("Sam", "Sam (3)")


@pytest.mark.parametrize(
    ("name", "why"),
    [
        *((each, "Type a name") for each in ("", "\u200b \n", "\u3164", "\u2800", "`", 7)),
        ("x" * 25, "most 24"),
    ],
)
def test_a_name_that_will_not_do_is_refused(party, name, why):
    assert why in party.visit().do("join", party.room.code, name).error
    assert names(party) == []


def test_the_host_locks_renames_and_removes(party):
    ann, bo = party.join("Ann", "Rude word")
    party.host.do("lock", True)
    assert "locked" in party.join("Cy")[0].error
    ann.leave()
    assert party.visit(ann.room["you"]["key"]).room["you"]["name"] == "Ann"

    party.host.do("start_death_match", 6, 1).do("rename", bo.guest.id, "Ann")
    assert bo.room["you"]["name"] == "Ann (2)"
    key = bo.room["you"]["key"]
    party.host.do("remove", bo.guest.id)
    assert (bo.room["shutOut"], bo.stage["deathMatch"]) == ("removed", None)
    assert party.visit(key).room["shutOut"] == "unknown"
    assert len(party.room.tables[1].activity.bots) == 5


def test_a_second_tab_takes_the_seat_over(party):
    (first,) = party.join("Ann")
    party.host.do("start_death_match", 6, 1)
    second = party.visit(first.room["you"]["key"])
    assert (first.room["shutOut"], first.stage["deathMatch"]) == ("elsewhere", None)
    assert "no action" in first.do("lay_down").error
    first.leave()
    assert second.guest.is_here


def test_a_new_room_has_a_new_code_and_nobody_in_it(party):
    (ann,) = party.join("Ann")
    code, folder = party.room.code, party.room.folder
    party.host.do("new_room")
    assert (ann.room["you"], names(party)) == (None, [])
    assert party.room.code != code and party.room.folder != folder and folder.exists()


def mistype(party, times, address="school"):
    page = party.visit(address=address)
    for _ in range(times):
        party.board.receive(page.screen, page.click("join", wrong_code(party), "Eve"))
    return page


def test_a_class_behind_one_address_gets_in_however_many_mistype(party):
    pages = [mistype(party, 2 if number < 80 else 0) for number in range(120)]
    assert all(each.do("join", party.room.code, "Pupil").room["you"] for each in pages)


def test_a_page_that_keeps_guessing_holds_up_only_itself_and_is_then_forgiven(party):
    assert "not this room's code" in mistype(party, 10).error
    page = mistype(party, 50)
    assert "Too many wrong codes" in page.do("join", party.room.code, "Eve").error
    assert party.visit(address="school").do("join", party.room.code, "Ann").room["you"]
    party.wait(10)
    assert page.do("join", party.room.code, "Eve").room["you"]


@pytest.mark.parametrize("addresses", [["school"] * 31, list(map(str, range(61)))])
def test_wrong_codes_are_limited_but_the_qr_code_always_gets_in(party, addresses):
    for address in addresses:
        mistype(party, 10, address)
    link = parse_qs(urlsplit(party.projector.stage["invitation"]["link"]).query)
    page = party.visit(address="school")
    for wrong_pass in ("", "0" * 10, "é"):
        assert "Too many" in page.do("join", *link["code"], "Ann", wrong_pass).error
    assert page.do("join", *link["code"], "Ann", *link["pass"]).room["you"]


def test_the_room_and_its_door_hold_only_so_many(party, monkeypatch):
    monkeypatch.setattr(limits, "MOST_PLAYERS", 2)
    monkeypatch.setattr(limits, "MOST_AT_THE_DOOR_FROM_ONE_ADDRESS", 2)
    ann, _, third = party.join("Ann", "Bo", "Cy")
    assert third.error == "The room is full: it holds 2 players."
    assert party.visit().hung_up is None
    assert "Too many browsers" in party.visit().hung_up
    assert party.visit(ann.room["you"]["key"]).room["you"]


def test_a_flood_is_refused_and_then_cut_off(party):
    (ann,) = party.join("Ann")
    party.host.do("start_death_match", 6, 1)
    for count in range(200):
        party.board.receive(ann.screen, ann.click("set_odds", False))
        assert (ann.error is None) == (count < 60)
        assert (ann.hung_up is None) == (count < 160)
    assert "too many taps" in ann.error


def test_a_browser_that_is_not_listening_is_sent_one_update_when_it_is(party):
    ann, bo = party.join("Ann", "Bo")
    party.host.do("start_death_match", 6, 1)
    ann.do("lay_down")
    ann.is_clear, before = False, len(ann.heard)
    bo.do("lay_down")
    party.host.do("pause", True)
    assert len(ann.heard) == before
    ann.is_clear = True
    party.wait(0)
    assert (len(ann.heard), ann.room["paused"]) == (before + 1, True)
    assert ann.table["phase"] != "fan"
