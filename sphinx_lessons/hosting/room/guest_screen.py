"""A player's browser: the door, the lobby, and then their own seat's view."""

from typing import Literal, TypeAlias, TypedDict

from sphinx_lessons.errors import IllegalMoveError, InputError
from sphinx_lessons.hosting.room import limits
from sphinx_lessons.hosting.room.class_table import ClassGameScene, ClassTable, TimerScene
from sphinx_lessons.hosting.room.door import Claim, Door
from sphinx_lessons.hosting.room.friends_table import FriendsGameScene, FriendsTable
from sphinx_lessons.hosting.room.guest import Guest, read_name
from sphinx_lessons.hosting.room.room import Room
from sphinx_lessons.hosting.room.screen import Screen, Wire
from sphinx_lessons.hosting.room.table import Action, CompanyScene, SharedTable
from sphinx_lessons.widgets.teaching.sitting import Sitting, SittingScene

ShutOut: TypeAlias = Literal["unknown", "removed", "elsewhere", "refused"]


class YouScene(TypedDict):
    name: str
    key: str
    seat: int | None


class GuestRoomScene(TypedDict):
    you: YouScene | None  # None at the door
    shutOut: ShutOut | None
    claim: str | None  # the name whose place they have asked the host for
    longestName: int
    paused: bool
    gamesAreOn: bool
    company: CompanyScene | None
    timer: TimerScene | None


class GuestStageScene(TypedDict):
    deathMatch: ClassGameScene | None
    sphinx: FriendsGameScene | None
    sitting: SittingScene | None


class GuestScreen(Screen):
    def __init__(self, wire: Wire, room: Room, door: Door, address: str, browser: str) -> None:
        super().__init__(wire, room)
        self._door, self.address, self.browser = door, address, browser
        self._wrong_codes = limits.wrong_codes_from_one_page(room.around.clock)
        self.guest: Guest | None = None
        self.claim: Claim | None = None
        self.shut_out: ShutOut | None = None

    @property
    def table(self) -> SharedTable | None:
        """None while there is work to do."""
        return self._room.seating.get(self.guest) if self.guest and not self._room.work else None

    @property
    def _sitting(self) -> Sitting | None:
        work = self._room.work
        return work.sitting_of(self.guest) if work and self.guest else None

    def drop_claim(self) -> None:
        if self.claim:
            self._door.claims.remove(self.claim)
            self.claim = None

    def _join(self, code: str, name: str, link_pass: str = "") -> None:
        name = read_name(name)
        self._door.check_code(code, link_pass, self.address, self._wrong_codes)
        last = self._require_no_other_tab()
        self.drop_claim()
        claim = Claim(name, [g for g in self._room.guests.values() if g.may_be_called(name)])
        # The door offered to carry on as this browser's last player, so they are someone else.
        if last not in claim.namesakes and self._door.places_for(claim):
            self.claim, self.shut_out = claim, None
            self._door.claims.append(claim)
        else:
            self.guest, self.shut_out = self._room.admit(name), None

    def _join_as_new(self) -> None:
        if self.claim:
            self._require_no_other_tab()
            self.guest = self._room.admit(self.claim.name)

    def _require_no_other_tab(self) -> Guest | None:
        """Returns whoever last played in this browser."""
        last = self._room.guest_in(self.browser)
        if last and last.is_here:
            raise InputError(
                "Someone is already playing in another tab of this browser. Carry on as them, or "
                "close that tab first."
            )
        return last

    def _action_called(self, name: str) -> Action | None:
        if self.guest is None:
            at_the_door: dict[str, Action] = {"join": self._join, "join_as_new": self._join_as_new}
            return at_the_door.get(name)
        if self._room.is_paused:
            raise IllegalMoveError("The host has paused the room.")
        if sitting := self._sitting:
            return sitting.action_called(name)
        return self.table.action_of(self.guest, name) if self.table else None

    def _moment(self) -> object:
        if sitting := self._sitting:
            return sitting.moment
        table = self.table
        return self.guest, table.moment_of(self.guest) if table and self.guest else None

    def _look(self) -> object:
        guest, table = self.guest, self.table
        return guest, guest and guest.changes, table, table and table.look, self._room.work

    def _room_scene(self) -> GuestRoomScene:
        guest, table = self.guest, self.table
        you: YouScene | None = None
        if guest:
            seat = table.seats[guest] if table else None
            you = {"name": guest.name, "key": guest.key, "seat": seat}
        return {
            "you": you,
            "shutOut": self.shut_out,
            "claim": self.claim.name if self.claim else None,
            "longestName": limits.LONGEST_NAME,
            "paused": bool(guest) and self._room.is_paused,
            "gamesAreOn": bool(guest and self._room.tables),
            "company": table.company() if table else None,
            "timer": table.timer() if isinstance(table, ClassTable) else None,
        }

    def _stage_scene(self) -> GuestStageScene:
        guest, table = self.guest, self.table
        if guest is None:
            return {"deathMatch": None, "sphinx": None, "sitting": None}
        return {
            "deathMatch": table.scene_of(guest) if isinstance(table, ClassTable) else None,
            "sphinx": table.scene_of(guest) if isinstance(table, FriendsTable) else None,
            "sitting": self._sitting.scene() if self._sitting else None,
        }
