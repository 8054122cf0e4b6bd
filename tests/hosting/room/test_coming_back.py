"""One browser has one seat, and only the host can give a seat to a browser without its key."""

import pytest


def join(party, name, browser):
    return party.visit(browser=browser).do("join", party.room.code, name)


def claims(party):
    party.wait(0.5)
    return party.host.room["claims"]


@pytest.fixture
def pupils(party):
    """In mid-game, each with some points."""
    joined = [join(party, name, f"phone {at}") for at, name in enumerate(["Zoë", "Sam", "Sam"])]
    party.host.do("start_death_match", 6, 3)
    party.play(joined, lambda: all(each.table["scorecard"]["points"] for each in joined), daring=0)
    return joined


def standing(pupil):
    you = pupil.room["you"]
    return you["name"], you["seat"], pupil.table["scorecard"]["points"]


def test_a_second_tab_cannot_join_beside_the_first(party, pupils):
    assert "another tab" in join(party, "Spy", "phone 0").error


def test_back_in_the_first_tab_does_not_bring_a_second_seat_to_life(party, pupils):
    zoe = pupils[0]
    zoe.leave()
    spy = join(party, "Spy", "phone 0")
    party.wait(5)
    assert spy.stage["deathMatch"] is None
    party.crash_and_restart()
    back = party.visit(zoe.room["you"]["key"], browser="phone 0")
    assert (back.room["you"], back.room["shutOut"]) == (None, "unknown")


def test_the_last_players_name_on_a_shared_device_is_a_second_player(party, pupils):
    zoe = pupils[0]
    zoe.leave()
    other = join(party, "zoë", "phone 0")
    assert (other.room["you"]["name"], other.room["you"]["seat"]) == ("zoë (2)", None)
    assert other.guest.answers.count == 0


def test_after_a_change_of_address_the_host_gives_each_their_place(party, pupils):
    before = list(map(standing, pupils))
    party.host.do("lock", True)
    party.crash_and_restart()
    back = [join(party, name, f"new {at}") for at, name in enumerate([" zoe", "Sam", "SAM"])]
    assert [each.room["you"] for each in back] == [None] * 3
    zoe, sam, twin = claims(party)
    assert [(len(each["places"]), each["isPlain"]) for each in (zoe, sam)] == [
        (1, True),
        (2, False),
    ]
    party.host.do("give_all_back", [zoe["id"], sam["id"], twin["id"]])
    assert [bool(each.room["you"]) for each in back] == [True, False, False]
    party.host.do("give_back", sam["id"], sam["places"][0])
    party.host.do("give_back", twin["id"], twin["places"][0])  # which is no longer free
    assert back[2].room["you"] is None
    party.host.do("give_back", twin["id"], twin["places"][1])
    assert list(map(standing, back)) == before
    assert party.visit(pupils[0].room["you"]["key"]).room["shutOut"] == "unknown"


def test_two_who_ask_for_one_place_are_never_chosen_between_unasked(party, pupils):
    pupils[0].leave()
    first, second = (join(party, "Zoë", browser) for browser in "ab")
    asked = claims(party)
    party.host.do("give_all_back", [each["id"] for each in asked])
    assert first.room["claim"] == second.room["claim"] == "Zoë"
    party.host.do("give_back", asked[1]["id"], asked[1]["places"][0])
    party.wait(0.5)
    assert (first.room["shutOut"], second.room["you"]["name"]) == ("refused", "Zoë")


def test_a_namesake_can_be_refused_or_can_join_as_a_new_player(party, pupils):
    pupils[0].leave()
    other = join(party, "Zoë", "another phone")
    party.host.do("give_back", claims(party)[0]["id"], None).do("lock", True)
    assert (other.room["shutOut"], other.room["claim"], claims(party)) == ("refused", None, [])
    assert "locked" in other.do("join", party.room.code, "Zoë").do("join_as_new").error
    party.host.do("lock", False)
    assert other.do("join_as_new").room["you"]["name"] == "Zoë (2)" and claims(party) == []
    assert party.visit(pupils[0].room["you"]["key"]).stage["deathMatch"]
