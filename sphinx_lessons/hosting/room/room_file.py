"""The room as it stands, kept so that a restarted host carries on with it."""

import json
import sqlite3
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.errors import InputError
from sphinx_lessons.hosting.room.class_table import ClassTable
from sphinx_lessons.hosting.room.friends_table import FriendsTable
from sphinx_lessons.hosting.room.room import Room
from sphinx_lessons.hosting.room.sent_work import SentWork
from sphinx_lessons.hosting.room.table import SharedTable

VERSION = 1
FILE_NAME = "room.sqlite"
_ROOM = 0  # the row for all but the tables, which go by their numbers
_READERS = {ClassTable.game: ClassTable.read, FriendsTable.game: FriendsTable.read}
_UNREADABLE = (ValueError, LookupError, TypeError)


class RoomFile:
    """It holds the cards and everyone's key, so only its owner may read it. One host opens it."""

    def __init__(self, home: Path) -> None:
        self.path = home / FILE_NAME
        self.damage: str | None = None
        self._failure: str | None = None
        self._unsaved: dict[int, str] = {}
        try:
            home.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)
            elif not self.path.stat().st_size:
                self.damage = (
                    f"{self.path} was empty, so this is a new room. Any earlier answers are still "
                    "in their folders beside it."
                )
            self._database = sqlite3.connect(self.path, timeout=0)
        except OSError as error:
            raise self._unwritable(str(error.strerror)) from None
        except sqlite3.Error as error:
            raise self._unwritable(str(error)) from None
        try:
            self._rows = self._open()
        except sqlite3.Error as error:
            self.close()
            if error.sqlite_errorname == "SQLITE_BUSY":
                raise InputError(
                    f"A room is already open in {home}. Stop it, or choose another --dir."
                ) from None
            is_garbled = error.sqlite_errorname in ("SQLITE_NOTADB", "SQLITE_CORRUPT")
            raise (self._unreadable if is_garbled else self._unwritable)(str(error)) from None

    @property
    def trouble(self) -> str | None:
        """For the host to read."""
        return self._failure or self.damage

    def close(self) -> None:
        self._database.close()

    def resume(self, room: Room) -> None:
        """Bring back whatever was saved. A table that cannot be read costs only its own game."""
        if _ROOM not in self._rows:
            return
        try:
            _read_room(room, json.loads(self._rows[_ROOM]))
        except _UNREADABLE as error:
            raise self._unreadable(f"{type(error).__name__}: {error}") from None
        for number in sorted(self._rows.keys() - {_ROOM}):
            try:
                data = json.loads(self._rows[number])
                room.add_table(_READERS[data["game"]](data, room.around, room.guests))
            except _UNREADABLE:
                self.damage = f"Table {number} could not be read. Its players are in the lobby."

    def save(self, room: Room, tables: Iterable[SharedTable], *, with_guests: bool) -> None:
        """All of it or nothing. What fails is tried again the next time."""
        parts = {
            each.number: {"game": each.game, **each.written()}
            for each in tables
            if room.tables.get(each.number) is each
        }
        if with_guests:
            parts[_ROOM] = _written_room(room)
        texts = self._unsaved | {number: json.dumps(part) for number, part in parts.items()}
        news = self._unsaved = {
            number: text
            for number, text in texts.items()
            if text != self._rows.get(number) and (number == _ROOM or number in room.tables)
        }
        gone = self._rows.keys() - room.tables.keys() - {_ROOM}
        if not (news or gone):
            return
        try:
            with self._database:
                self._database.executemany("REPLACE INTO parts VALUES (?, ?)", news.items())
                self._database.executemany("DELETE FROM parts WHERE number = ?", zip(gone))
        except sqlite3.Error as error:
            self._failure = f"The games could not be saved ({error}). A restart may lose moves."
        else:
            self._unsaved, self._failure = {}, None
            self._rows = {n: text for n, text in (self._rows | news).items() if n not in gone}

    def _open(self) -> dict[int, str]:
        run = self._database.execute
        for setting in ("locking_mode = EXCLUSIVE", "journal_mode = WAL", "synchronous = NORMAL"):
            run(f"PRAGMA {setting}")
        if (version := run("PRAGMA user_version").fetchone()[0]) not in (0, VERSION):
            self.close()
            raise InputError(
                f"{self.path} is in version {version} of the format, and this program reads "
                f"{VERSION}. Upgrade it, or choose another --dir."
            )
        run(f"PRAGMA user_version = {VERSION}")
        run("CREATE TABLE IF NOT EXISTS parts (number INTEGER PRIMARY KEY, json TEXT NOT NULL)")
        return dict(run("SELECT number, json FROM parts"))

    def _unwritable(self, why: str) -> InputError:
        return InputError(
            f"The room cannot be saved in {self.path.parent} ({why}). Check that you may write to "
            f"that folder and to {FILE_NAME}, and that the disk is not full, or choose another "
            "--dir."
        )

    def _unreadable(self, why: str) -> InputError:
        return InputError(
            f"The last room cannot be resumed ({why}). Delete {self.path} to open a new one. "
            "The players' answers are not in that file."
        )


def _written_room(room: Room) -> dict[str, Any]:
    return {
        "code": room.code,
        "token": room.token,
        "port": room.port,
        "address": room.address,
        "opened": room.opened,
        "locked": room.is_locked,
        "paused": room.is_paused,
        "timer": room.around.timer,
        "hides_names": room.around.hides_names,
        "level": int(room.level),
        "shown": room.shown,
        "work": room.work and room.work.written(),
        "guests": [[g.id, g.name, int(g.level), g.key] for g in room.guests.values()],
        "browsers": {guest.id: guest.browser for guest in room.guests.values()},
    }


def _read_room(room: Room, data: Mapping[str, Any]) -> None:
    room.code, room.token, room.port = data["code"], data["token"], data["port"]
    room.opened, room.is_locked, room.shown = data["opened"], data["locked"], data["shown"]
    # The folder is named by the local time, and the computer may have changed its time zone.
    moved = sorted(room.home.glob(f"????-??-?? ??.?? room {room.code}"))
    room.folder = moved[-1] if moved else room.home / room.folder_name
    room.address, room.around.hides_names = data.get("address"), data.get("hides_names", False)
    room.level = Help.read(data["level"])
    room.set_timer(data["timer"])
    for guest_id, name, level, key in data["guests"]:
        guest = room.enrol(guest_id, name, Help.read(level))
        guest.key, guest.browser = key, data.get("browsers", {}).get(guest_id, "")
    room.work = SentWork.read(data["work"]) if data["work"] else None
    room.pause(data["paused"])
