"""Keeps every screen up to date, and shares one core fairly between them and the bots."""

import logging
import time
from collections.abc import Iterable, Iterator

from sphinx_lessons.hosting.room.clock import Job
from sphinx_lessons.hosting.room.door import Door
from sphinx_lessons.hosting.room.guest import Guest
from sphinx_lessons.hosting.room.guest_screen import GuestScreen, ShutOut
from sphinx_lessons.hosting.room.host_screen import HostScreen
from sphinx_lessons.hosting.room.invitation import Invitation
from sphinx_lessons.hosting.room.projector_screen import ProjectorScreen
from sphinx_lessons.hosting.room.room import Room
from sphinx_lessons.hosting.room.room_file import RoomFile
from sphinx_lessons.hosting.room.screen import Screen, Wire
from sphinx_lessons.hosting.room.table import SharedTable

_DRAWING_SECONDS = 0.005  # at a stretch, before messages are heard again
log = logging.getLogger(__name__)


class Switchboard:
    """Whoever acts is answered at once. Call `tick` now and then, and `work` until it is idle."""

    def __init__(self, room: Room, file: RoomFile, invitation: Invitation) -> None:
        self.room, self._file, self._invitation = room, file, invitation
        self._door = Door(room)
        self._at_door: set[GuestScreen] = set()
        self._screens: dict[Guest, GuestScreen] = {}
        self._onlookers: list[HostScreen | ProjectorScreen] = []
        self._stale: dict[Screen, None] = {}  # in the order in which they fell behind
        self._seen: dict[SharedTable, tuple[object, object]] = {}
        self._unsaved: set[SharedTable] = set()
        self._to_save: set[SharedTable] = set()  # one at a time, before the next tick
        self._turn = 0
        self._room_changed()

    def open_guest(
        self, wire: Wire, address: str, key: str = "", browser: str = ""
    ) -> GuestScreen | None:
        """A key brings its holder back to their seat. All tabs of one `browser` share a seat."""
        screen = GuestScreen(wire, self.room, self._door, address, browser)
        screen.guest = self.room.holder_of(key) if key else None
        if screen.guest:
            self._come_in(screen, screen.guest)
        else:
            screen.shut_out = "unknown" if key else None
            if not self._wait_at_door(screen):
                return None
        screen.update()
        return screen

    def open_host(self, wire: Wire) -> HostScreen:
        screen = HostScreen(wire, self.room, self._invitation, self._file, self._door)
        self._onlookers.append(screen)
        screen.update()
        return screen

    def open_projector(self, wire: Wire) -> ProjectorScreen:
        self._onlookers.append(screen := ProjectorScreen(wire, self.room, self._invitation))
        screen.update()
        return screen

    def close(self, screen: Screen) -> None:
        self._stale.pop(screen, None)
        if not isinstance(screen, GuestScreen):
            self._onlookers = [each for each in self._onlookers if each is not screen]
        elif screen.guest:
            del self._screens[screen.guest]
            screen.guest.left_at = self.room.around.clock.now
            self._advance(screen.table)
        else:
            self._leave_door(screen)

    def receive(self, screen: Screen, text: str | bytes) -> None:
        if screen.receive(text):
            if not isinstance(screen, GuestScreen):
                self._room_changed()
            elif screen.guest:
                self._guest_acted(screen, screen.guest)
        self._update(screen)

    def tick(self) -> None:
        """Run timers and stand-ins, redraw the host's screen, and save what is unsaved."""
        self._answer_claims()
        self.room.save_answers()
        for table in list(self.room.tables.values()):  # a new game may open another table
            self._advance(table)
        self._mark(self._onlookers)
        self._file.save(self.room, self._to_save, with_guests=True)
        self._to_save, self._unsaved = self._unsaved, set()

    def work(self) -> bool:
        """Redraw a few screens, or save a table, or think for a slice. False if all is done."""
        until = time.perf_counter() + _DRAWING_SECONDS
        behind = [screen for screen in self._stale if screen.wire.is_clear]
        for screen in behind:
            self._update(screen)
            if time.perf_counter() > until:
                break
        return bool(behind) or self._save_one() or self._think()

    def keep_alive(self) -> None:
        """Send each browser a sign of life, as it takes silence for a dead connection."""
        for screen in (*self._at_door, *self._screens.values(), *self._onlookers):
            if screen.wire.is_clear:
                screen.tell({})

    def save(self) -> None:
        self.room.save_answers()
        self._file.save(self.room, self._unsaved | self._to_save, with_guests=True)
        self._unsaved, self._to_save = set(), set()

    def _save_one(self) -> bool:
        if not self._to_save:
            return False
        self._file.save(self.room, [self._to_save.pop()], with_guests=False)
        return True

    def _think(self) -> bool:
        if not (due := [(job, table) for job, table in self._jobs() if job.is_due]):
            return False
        self._turn += 1
        job, table = due[self._turn % len(due)]
        try:
            job.step()
        except Exception:
            log.exception("A bot, a review or the report failed.")
        self._advance(table)
        if table is None and not job.is_due:
            self._mark(self._onlookers)
        return True

    def _jobs(self) -> Iterator[tuple[Job, SharedTable | None]]:
        for table in self.room.tables.values() if self.room.is_playing else ():
            yield from ((job, table) for job in table.jobs)
        for screen in self._onlookers:
            if isinstance(screen, HostScreen) and screen.job:
                yield screen.job, None

    def _guest_acted(self, screen: GuestScreen, guest: Guest) -> None:
        guest.changes, guest.acted_at = guest.changes + 1, self.room.around.clock.now
        if screen in self._at_door:
            self._come_in(screen, guest)
            self.save()
        elif screen.table:
            self._unsaved.add(screen.table)
            self._advance(screen.table)

    def _room_changed(self) -> None:
        for guest in list(self._screens):
            guest.changes += 1
            if guest.id not in self.room.guests:
                self._shut_out(guest, "removed")
        self._answer_claims()
        self._seen = {}
        self._unsaved.update(self.room.tables.values())
        self.save()
        self._mark(self._screens.values())
        self.tick()

    def _advance(self, table: SharedTable | None) -> None:
        """A move is saved before the table is shown it, so that a restart takes none back."""
        if table is None:
            return
        try:
            if self.room.is_playing:
                table.advance()
        except Exception:
            log.exception("Table %s failed. The others play on.", table.number)
        before, seen = self._seen.get(table), (table.look, table.company())
        if seen != before:
            self._seen[table] = seen
            if before and before[0] == seen[0]:
                self._unsaved.add(table)
            else:
                self._file.save(self.room, [table], with_guests=False)
                self._unsaved.discard(table)
            self._mark(self._screens[guest] for guest in table.seats if guest in self._screens)
            if table.number == self.room.shown:
                self._mark(each for each in self._onlookers if isinstance(each, ProjectorScreen))

    def _answer_claims(self) -> None:
        for screen in [each for each in self._at_door if each.claim]:
            if guest := screen.claim and screen.claim.granted:
                guest.sign_out()  # of the browser that they had before
                screen.guest = guest
                self._come_in(screen, guest)
            elif screen.claim and not self._door.places_for(screen.claim):
                screen.drop_claim()
                screen.shut_out = "refused"
                self._mark([screen])

    def _come_in(self, screen: GuestScreen, guest: Guest) -> None:
        """Whoever had this browser before gives it up, or they could look at their own cards."""
        self._leave_door(screen)
        if (last := self.room.guest_in(screen.browser)) and last is not guest:
            self._shut_out(last, "unknown")
            last.sign_out()
            self._advance(self.room.seating.get(last))
        if table := self.room.seating.get(guest):
            table.expect_company()
        self._shut_out(guest, "elsewhere")
        self._screens[guest], guest.left_at, guest.browser = screen, None, screen.browser
        self._mark([screen])
        self._advance(screen.table)

    def _shut_out(self, guest: Guest, why: ShutOut) -> None:
        if screen := self._screens.pop(guest, None):
            screen.guest, screen.shut_out, guest.left_at = None, why, self.room.around.clock.now
            self._wait_at_door(screen)

    def _wait_at_door(self, screen: GuestScreen) -> bool:
        if not self._door.arrive(screen.address):
            screen.wire.hang_up("Too many browsers are waiting to join. Try again in a moment.")
            return False
        self._at_door.add(screen)
        self._mark([screen])
        return True

    def _leave_door(self, screen: GuestScreen) -> None:
        if screen in self._at_door:
            self._at_door.remove(screen)
            screen.drop_claim()
            self._door.leave(screen.address)

    def _mark(self, screens: Iterable[Screen]) -> None:
        self._stale |= dict.fromkeys(screens)

    def _update(self, screen: Screen) -> None:
        """Send a screen its scene. A browser that is behind gets one, once it catches up."""
        if screen.wire.is_clear:
            self._stale.pop(screen, None)
            screen.update()
        else:
            self._mark([screen])
