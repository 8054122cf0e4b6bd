"""A host that is killed, and started again."""

import errno
import sqlite3
import time
from pathlib import Path

import pytest

from sphinx_lessons.errors import InputError
from sphinx_lessons.hosting.room.room_file import RoomFile


def restart(party, players):
    party.crash_and_restart()
    return [party.visit(each.room["you"]["key"]) for each in players]


def essence(player):
    """A verdict or a hint is not kept, and nor is the mark that goes with it."""
    table = player.table
    cards = [(card["key"], card["code"], card["number"]) for card in table["circle"]["cards"]]
    kept = [table[key] for key in ("phase", "title", "fingers", "marked", "waiting", "caller")]
    return player.room["you"], player.room["company"], cards, kept, table["scorecard"]["points"]


def test_death_match_is_just_as_it_was_at_any_moment(party):
    players = party.join("Ann", "Ann", "Cy")
    party.host.do("start_death_match", 7, 1).do("set_level", 2, players[1].guest.id)
    code, token, met = party.room.code, party.room.token, set()
    while not party.room.tables[1].is_match_over:
        clicks = iter(range(11))
        party.play(players, lambda: next(clicks, None) is None)  # noqa: B023
        party.wait(2.5)
        before = list(map(essence, players))
        players = restart(party, players)
        assert list(map(essence, players)) == before
        met |= {(each.table["phase"], each.table["waiting"]) for each in players}
    assert met >= {("arrows", False), ("signal", True), ("decode", False)}
    assert (party.room.code, party.room.token) == (code, token)


def test_a_crash_during_the_count_takes_no_signal_back(party):
    players = party.join("Ann", "Bo")
    party.host.do("start_death_match", 6, 1)
    party.play(players, lambda: players[0].table["phase"] == "count", daring=0)
    shown = party.room.tables[1].activity.after_steals.history[-1].steals
    restart(party, players)
    assert party.room.tables[1].activity.steals == shown


def test_sphinx_goes_on_from_the_same_card(party):
    friends = party.join("Ann", "Bo", "Cy")
    party.host.do("start_sphinx", 3, False)
    party.play(friends, lambda: len(party.room.tables[1].activity.deal.moves) == 7)
    party.host.do("pause", True).do("lock", True)
    before = [each.stage for each in friends]
    assert [each.stage for each in restart(party, friends)] == before
    assert party.room.is_paused and party.room.is_locked


def test_todays_mistakes_are_counted_again_from_the_folder(party):
    players = party.join("Ann")
    party.host.do("start_death_match", 6, 3)
    party.play(players, lambda: party.room.commonest_mistake(), slips=0.5, daring=0)
    before = party.room.commonest_mistake()
    restart(party, players)
    assert party.room.commonest_mistake() == before


def test_one_damaged_table_costs_only_its_own_game(party):
    players = party.join(*"ABCDEFG")
    party.host.do("start_death_match", 6, 1)
    party.file.close()
    with sqlite3.connect(party.file.path) as database:
        database.execute("UPDATE parts SET json = '{}' WHERE number = 2")
    database.close()
    players = restart(party, players)
    party.wait(0.5)
    assert "Table 2 could not be read" in party.host.room["trouble"]
    party.host.do("seat_latecomers")
    assert all(each.stage["deathMatch"] for each in players)


def test_a_second_host_in_one_folder_is_refused(party):
    with pytest.raises(InputError, match="already open"):
        RoomFile(party.folder)


def test_a_file_that_cannot_be_read_is_left_alone_and_named(tmp_path):
    path = tmp_path / "room.sqlite"
    database = sqlite3.connect(path)
    database.execute("PRAGMA user_version = 2")
    database.close()
    with pytest.raises(InputError, match="version 2 of the format"):
        RoomFile(tmp_path)
    path.write_text("not a database " * 20)
    with pytest.raises(InputError, match=r"Delete .*room\.sqlite"):
        RoomFile(tmp_path)
    assert path.read_text().startswith("not a database")


def test_a_folder_that_cannot_be_written_is_not_taken_for_a_damaged_file(party, monkeypatch):
    def refuse(*args, **options):
        raise PermissionError(errno.EACCES, "Permission denied")

    party.file.close()
    connect = sqlite3.connect
    monkeypatch.setattr(Path, "touch", refuse)
    monkeypatch.setattr(
        sqlite3, "connect", lambda path, **_: connect(f"{path.as_uri()}?mode=ro", uri=True)
    )
    for folder in (party.folder, party.folder / "new"):
        with pytest.raises(InputError, match="cannot be saved in") as caught:
            RoomFile(folder)
        assert "Delete" not in str(caught.value)


def test_an_empty_file_opens_a_new_room_and_says_so(party):
    party.file.close()
    party.file.path.write_bytes(b"")
    party.crash_and_restart()
    assert "room.sqlite was empty" in party.host.room["trouble"]
    party.crash_and_restart()
    assert party.host.room["trouble"] is None


def test_the_answers_are_found_after_a_change_of_time_zone(party, monkeypatch):
    (ann,) = party.join("Ann")
    party.host.do("send_paper", "exit")
    ann.do("solution").do("confirm", True)
    monkeypatch.setattr(time, "localtime", lambda at=0: time.gmtime(at + 14.5 * 60 * 60))
    restart(party, [ann])
    party.wait(0.5)
    assert party.host.room["guests"][0]["progress"] == "1 of 6"


def test_a_disk_that_fails_is_reported_and_the_game_goes_on(party):
    (ann,) = party.join("Ann")
    party.host.do("start_death_match", 6, 1)
    party.file._database.execute("PRAGMA query_only = ON")
    assert ann.do("lay_down").table["phase"] != "fan"
    party.wait(0.5)
    assert "could not be saved" in party.host.room["trouble"]
    party.file._database.execute("PRAGMA query_only = OFF")
    party.wait(1)
    assert party.host.room["trouble"] is None
    assert restart(party, [ann])[0].table["phase"] == ann.table["phase"]
