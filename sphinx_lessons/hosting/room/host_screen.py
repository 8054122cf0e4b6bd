"""The host's own browser: the controls, who is stuck, and the class report. It shows no cards."""

import base64
import itertools
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypedDict

from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.death_match.seats import ANIMALS
from sphinx_lessons.errors import InputError
from sphinx_lessons.hosting.room import limits
from sphinx_lessons.hosting.room.class_table import ClassTable
from sphinx_lessons.hosting.room.clock import Clock, Job
from sphinx_lessons.hosting.room.door import Door
from sphinx_lessons.hosting.room.guest import Guest
from sphinx_lessons.hosting.room.invitation import Invitation, InvitationScene
from sphinx_lessons.hosting.room.room import Room
from sphinx_lessons.hosting.room.room_file import RoomFile
from sphinx_lessons.hosting.room.screen import Screen, Wire
from sphinx_lessons.hosting.room.sent_work import SentWork, SentWorkScene
from sphinx_lessons.hosting.room.table import Action, GameName, SharedTable
from sphinx_lessons.links import read_link
from sphinx_lessons.phrases import counted
from sphinx_lessons.slices import Pause, Slices
from sphinx_lessons.teaching import handed_in, report_forms
from sphinx_lessons.teaching.papers import FIXED
from sphinx_lessons.teaching.pupil import mistake_label
from sphinx_lessons.teaching.report import Report
from sphinx_lessons.teaching.report_forms import ReportScene
from sphinx_lessons.teaching.set_work import Work
from sphinx_lessons.widgets.teaching.work_desk import WorkDesk, WorkDeskScene

STUCK_SECONDS, STUCK_TRIES = 30, 3
_REPORT_SECONDS = 2.0
_ACTIONS = frozenset(
    {"lock", "pause", "rename", "remove", "set_level", "set_timer", "start_death_match"}
    | {"start_sphinx", "end_games", "move_on", "project", "show_report", "download", "new_room"}
    | {"use_address", "send_paper", "open_desk", "change_work", "send_work", "send_link", "collect"}
    | {"hide_names", "seat_latecomers", "start_again", "give_back", "give_all_back"}
)


class RollScene(TypedDict):
    id: str
    name: str
    level: int
    here: bool
    table: int | None
    animal: str | None  # what the others see, while names are hidden
    points: int | None
    awaited: bool
    stuck: str | None
    progress: str | None


class HostedTableScene(TypedDict):
    number: int
    game: GameName
    stage: str
    step: float  # says which step "move on" means
    waiting: bool
    over: bool
    keepsOut: bool  # it has a bot's seat, which only a new match can give to a latecomer


class ClaimScene(TypedDict):
    id: str
    name: str
    places: Sequence[str]  # the ids of the absent players who go by that name
    isPlain: bool


class CommonestMistakeScene(TypedDict):
    label: str
    count: str


class HostRoomScene(TypedDict):
    locked: bool
    paused: bool
    hidesNames: bool
    canSeat: bool  # latecomers, at once
    claims: Sequence[ClaimScene]
    timer: int
    level: int
    shown: int | None
    longestName: int
    guests: Sequence[RollScene]
    tables: Sequence[HostedTableScene]
    mistake: CommonestMistakeScene | None
    work: SentWorkScene | None
    openedOn: str | None  # if that was not today
    trouble: str | None


class HostStageScene(TypedDict):
    invitation: InvitationScene
    otherAddresses: Sequence[tuple[str, str]]  # each with its adapter's name
    reach: Literal["network", "offline", "this computer"]
    folder: str
    report: ReportScene | None
    papers: Sequence[tuple[str, str]]  # each kind that needs no setting, and its title
    desk: WorkDeskScene | None


class HostScreen(Screen):
    longest_message = limits.LONGEST_HOST_MESSAGE

    def __init__(
        self, wire: Wire, room: Room, invitation: Invitation, file: RoomFile, door: Door
    ) -> None:
        super().__init__(wire, room)
        self._invitation, self._file, self._door = invitation, file, door
        self.job: Job | None = None
        self._report = Report()
        self._desk, self._is_desk_open = WorkDesk(), False
        self._layout: ReportScene | None = None

    def lock(self, on: bool) -> None:
        self._room.is_locked = on

    def pause(self, on: bool) -> None:
        self._room.pause(on)

    def rename(self, guest_id: str, name: str) -> None:
        self._room.rename(self._room.guest_called(guest_id), name)

    def remove(self, guest_id: str) -> None:
        self._room.remove(self._room.guest_called(guest_id))

    def hide_names(self, on: bool) -> None:
        self._room.hide_names(on)

    def give_back(self, claim_id: str, guest_id: str | None) -> None:
        self._door.answer(claim_id, guest_id)

    def give_all_back(self, claim_ids: Sequence[str]) -> None:
        """Of those that the host was shown, each that can mean only one player."""
        for claim in self._claim_scenes() if isinstance(claim_ids, list) else ():
            if claim["isPlain"] and claim["id"] in claim_ids:
                self._door.answer(claim["id"], claim["places"][0])

    def seat_latecomers(self) -> None:
        self._room.seat_latecomers()

    def set_level(self, level: int, guest_id: str | None = None) -> None:
        """For one player, or else for all, and for whoever joins later."""
        room, chosen = self._room, Help.read(level)
        for guest in room.guests.values() if guest_id is None else [room.guest_called(guest_id)]:
            room.set_level(guest, chosen)
        if guest_id is None:
            room.level = chosen

    def set_timer(self, seconds: int) -> None:
        self._room.set_timer(seconds)

    def start_death_match(self, size: int, games: int) -> None:
        self._room.start_death_match(size, games)

    def start_sphinx(self, deals: int, with_hints: bool) -> None:
        self._room.start_sphinx(deals, "on request" if with_hints else "off")

    def end_games(self) -> None:
        self._room.end_games()

    def move_on(self, number: int, step: float) -> None:
        """Nothing happens if the table has meanwhile taken that step by itself."""
        if (table := self._table(number)).step_began == step and not table.is_match_over:
            table.move_on()

    def start_again(self, number: int) -> None:
        self._table(number).start_again()

    def project(self, number: int | None) -> None:
        if number is not None and not isinstance(self._table(number), ClassTable):
            raise InputError("Only a table of Death Match can go on the projector.")
        self._room.shown = number

    def send_paper(self, kind: str) -> None:
        """The same paper until all who are here have sat it, and then the next."""
        if kind not in list(FIXED):
            raise InputError(f'There is no paper called "{kind}".')
        here = [guest for guest in self._room.guests.values() if guest.is_here]
        papers = (SentWork(FIXED[kind](number)) for number in itertools.count(1))
        self._send(next(each for each in papers if not (here and all(map(each.is_done_by, here)))))

    def open_desk(self, on: bool) -> None:
        self._is_desk_open = on

    def change_work(self, changes: Mapping[str, Any]) -> None:
        self._desk.change(changes)

    def send_work(self) -> None:
        self._send(SentWork(self._desk.work))

    def send_link(self, address: str) -> None:
        """Work that was set before, as homework."""
        if (link := read_link(address)).kind != "work":
            raise InputError("That link is not to set work.")
        self._send(SentWork(Work.read(link.text)))

    def collect(self) -> None:
        self._room.send(None)

    def show_report(self, on: bool) -> None:
        self.job, self._layout = (
            Job(self._reporting(), Clock(self._room.around.clock.source)) if on else None,
            None,
        )

    def download(self, form: str) -> None:
        if self._layout is None:
            raise InputError("Open the class report first.")
        content = report_forms.written_as(self._report, form)
        self.tell({"download": f"class-report.{form}", "file": base64.b64encode(content).decode()})

    def new_room(self) -> None:
        self._room.start_afresh()
        self.show_report(False)

    def use_address(self, address: str) -> None:
        self._invitation.choose(address)

    def _action_called(self, name: str) -> Action | None:
        return getattr(self, name) if name in _ACTIONS else None

    def _send(self, work: SentWork) -> None:
        self._room.send(work)
        self._is_desk_open = False

    def _table(self, number: object) -> SharedTable:
        if not isinstance(number, int) or number not in self._room.tables:
            raise InputError("That table is no longer in play.")
        return self._room.tables[number]

    def _reporting(self) -> Slices[None]:
        """Read the room's folder as `sphinx-lessons report` does, again whenever it has grown."""
        read: object = None
        while True:
            guests, unsaved = self._room.guests.values(), self._room.unsaved
            if (now := ([(g.name, g.answers.count) for g in guests], unsaved)) != read:
                read, report, folder = now, Report(), self._room.folder
                for each in handed_in.on_disk(folder) if folder.exists() else ():
                    report.take(each)
                    yield None
                self._report, self._layout = report, report_forms.layout(report)
            yield Pause(_REPORT_SECONDS)

    def _moment(self) -> object:
        return self._room.code

    def _look(self) -> object:
        return (
            self._invitation.link,
            self._invitation.found,
            self._layout,
            self._is_desk_open and self._desk.draft,
        )

    def _stage_scene(self) -> HostStageScene:
        invitation = self._invitation
        hosts, is_open = invitation.hosts, invitation.found is not None
        return {
            "invitation": invitation.scene(),
            "otherAddresses": [each for each in hosts.items() if each[0] != invitation.host],
            "reach": "network" if hosts else "offline" if is_open else "this computer",
            "folder": str(self._room.folder),
            "report": self._layout,
            "papers": [(kind, paper(1).title) for kind, paper in FIXED.items()],
            "desk": self._desk.scene() if self._is_desk_open else None,
        }

    def _room_scene(self) -> HostRoomScene:
        room = self._room
        in_play = () if room.work else room.tables.values()
        awaited = {guest for table in in_play for guest in table.waiting_for}
        opened = time.localtime(room.opened)
        return {
            "locked": room.is_locked,
            "paused": room.is_paused,
            "hidesNames": room.around.hides_names,
            "canSeat": room.can_seat_latecomers,
            "claims": self._claim_scenes(),
            "timer": room.around.timer,
            "level": int(room.level),
            "shown": room.shown,
            "longestName": limits.LONGEST_NAME,
            "guests": [self._row(guest, guest in awaited) for guest in room.guests.values()],
            "tables": [
                {
                    "number": table.number,
                    "game": table.game,
                    "stage": table.stage,
                    "step": table.step_began,
                    "waiting": not awaited.isdisjoint(table.seats),
                    "over": table.is_match_over,
                    "keepsOut": len(table.seats) < table.size and not room.can_seat_latecomers,
                }
                for table in room.tables.values()
            ],
            "mistake": self._mistake_scene(),
            "work": room.work.scene(room.guests.values()) if room.work else None,
            "openedOn": None
            if opened[:3] == time.localtime()[:3] or not room.guests
            else time.strftime(f"%A {opened.tm_mday} %B", opened),
            "trouble": self._trouble(),
        }

    def _claim_scenes(self) -> list[ClaimScene]:
        """One is plain if there is one such player, and nobody else says that they are them."""
        places = {claim: self._door.places_for(claim) for claim in self._door.claims}
        wanted = Counter(itertools.chain(*places.values()))
        return [
            {
                "id": claim.id,
                "name": claim.name,
                "places": [guest.id for guest in own],
                "isPlain": len(claim.namesakes) == 1 and wanted[own[0]] == 1,
            }
            for claim, own in places.items()
            if own
        ]

    def _row(self, guest: Guest, is_awaited: bool) -> RollScene:
        table = self._room.seating.get(guest)
        return {
            "id": guest.id,
            "name": guest.name,
            "level": int(guest.level),
            "here": guest.is_here,
            "table": table.number if table else None,
            "animal": ANIMALS[table.seats[guest]] if table and table.around.hides_names else None,
            "points": table.points_of(guest) if table else None,
            "awaited": is_awaited,
            "progress": self._progress(guest),
            "stuck": self._why_stuck(guest, table if is_awaited else None),
        }

    def _progress(self, guest: Guest) -> str | None:
        if (work := self._room.work) is None:
            return None
        return (
            "✓ finished" if work.is_done_by(guest) else "{} of {}".format(*work.answered_by(guest))
        )

    def _why_stuck(self, guest: Guest, waiting: SharedTable | None) -> str | None:
        """`waiting` is their table, if it is waiting for them."""
        work = self._room.work
        is_playing = isinstance(waiting, ClassTable) and not waiting.activity.game.is_over
        if not (guest.is_here and (is_playing or (work and not work.is_done_by(guest)))):
            return None
        if guest.answers.wrong_in_a_row >= STUCK_TRIES:
            return f"{guest.answers.wrong_in_a_row} wrong in a row"
        if waiting is None:
            return None
        idle = self._room.around.clock.now - max(guest.acted_at, waiting.step_began)
        if idle < STUCK_SECONDS:
            return None
        span = counted(int(idle // 60), "minute") if idle >= 60 else "half a minute"
        return f"no move for {span}"

    def _mistake_scene(self) -> CommonestMistakeScene | None:
        if (found := self._room.commonest_mistake()) is None:
            return None
        mistake, guests, times = found
        often = "once" if times == 1 else counted(times, "time")
        return {"label": mistake_label(mistake), "count": f"{counted(guests, 'player')}, {often}"}

    def _trouble(self) -> str | None:
        if failure := next((each.failure for each in self._room.unsaved), None):
            return (
                f"Answers cannot be saved in {self._room.home} ({failure.strerror}). They will be "
                "written as soon as they can be, so do not stop the host until this message goes."
            )
        return self._file.trouble
