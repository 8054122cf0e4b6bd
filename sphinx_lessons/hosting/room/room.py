"""Who is in the room, and where they sit."""

import hmac
import math
import random
import secrets
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.exercises.exercise import Mistake
from sphinx_lessons.course.progress.entries import new_id
from sphinx_lessons.death_match.rules.circle import read_players
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.hosting.room import limits
from sphinx_lessons.hosting.room.answers import Answers
from sphinx_lessons.hosting.room.class_table import ClassTable
from sphinx_lessons.hosting.room.clock import Clock
from sphinx_lessons.hosting.room.friends_table import FriendsTable
from sphinx_lessons.hosting.room.guest import Guest, read_name, spare_name
from sphinx_lessons.hosting.room.sent_work import SentWork
from sphinx_lessons.hosting.room.table import SharedTable, Surroundings
from sphinx_lessons.sphinx.rules.match import Match
from sphinx_lessons.sphinx.rules.seats import SEATS
from sphinx_lessons.teaching.handed_in import GUEST_FOLDER
from sphinx_lessons.widgets.death_match.scorecard import Scorecard

CODE_DIGITS = 6
LONGEST_TIMER = 600


class Room:
    """The guests' answers go in a folder under `home` that is named for when the room opened.

    `seed` fixes the seating and the cards, and never the code or a key.
    """

    def __init__(self, home: Path, clock: Clock | None = None, seed: int | None = None) -> None:
        self.home = home
        chance = random.SystemRandom() if seed is None else random.Random(seed)
        self.around = Surroundings(clock or Clock(), chance, self._deal_in)
        self.token = secrets.token_hex(24)
        self.port: int | None = None
        self.address: str | None = None  # the one that the host chose for the QR code
        self.level = Help.EVERYTHING  # for whoever joins next
        self.shown: int | None = None  # the table on the projector
        self.guests: dict[str, Guest] = {}
        self._left_unsaved: list[Answers] = []  # of those who are no longer in the room
        self.start_afresh()

    def start_afresh(self) -> None:
        """Empty the room, and change its code. The answers so far stay in their folder."""
        self.code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        self.opened = time.time()
        self.folder = self.home / self.folder_name
        self._left_unsaved, self.guests = self.unsaved, {}
        self.is_locked = False
        self.work: SentWork | None = None
        self.end_games()

    @property
    def folder_name(self) -> str:
        day = time.strftime("%Y-%m-%d %H.%M", time.localtime(self.opened))
        return f"{day} room {self.code}"

    @property
    def link_pass(self) -> str:
        """The secret in the QR code's link. It is too long to guess."""
        return hmac.new(self.token.encode(), self.code.encode(), "sha256").hexdigest()[:10]

    @property
    def unsaved(self) -> list[Answers]:
        """The answers that the disk has refused."""
        everyones = (*self._left_unsaved, *(guest.answers for guest in self.guests.values()))
        return [each for each in everyones if each.failure]

    @property
    def is_playing(self) -> bool:
        return not self.is_paused and self.work is None

    @property
    def in_lobby(self) -> list[Guest]:
        return [each for each in self.guests.values() if each.is_here and each not in self.seating]

    def save_answers(self) -> None:
        for each in self.unsaved:
            each.flush()

    def admit(self, name: object) -> Guest:
        if self.is_locked:
            raise InputError("The host has locked the room. Ask them to let you in.")
        if len(self.guests) >= limits.MOST_PLAYERS:
            raise InputError(f"The room is full: it holds {limits.MOST_PLAYERS} players.")
        guest = self.enrol(f"{GUEST_FOLDER}{new_id()}", self._spare(read_name(name)), self.level)
        guest.answers.sign(guest.name)
        return guest

    def enrol(self, guest_id: str, name: str, level: Help) -> Guest:
        answers, now = Answers(self.folder / guest_id), self.around.clock.now
        self.guests[guest_id] = Guest(guest_id, name, level, answers, left_at=now, acted_at=now)
        return self.guests[guest_id]

    def guest_called(self, guest_id: object) -> Guest:
        if (guest := self.guests.get(str(guest_id))) is None:
            raise InputError("That player is no longer in the room.")
        return guest

    def holder_of(self, key: str) -> Guest | None:
        given = key.encode(errors="replace")
        holders = (g for g in self.guests.values() if secrets.compare_digest(g.key.encode(), given))
        return next(holders, None)

    def guest_in(self, browser: str) -> Guest | None:
        holders = (guest for guest in self.guests.values() if guest.browser == browser)
        return next(holders, None) if browser else None

    def rename(self, guest: Guest, name: object) -> None:
        guest.name = self._spare(read_name(name), guest)
        guest.answers.sign(guest.name)
        if table := self.seating.get(guest):
            table.name_seats()

    def hide_names(self, is_hiding: bool) -> None:
        self.around.hides_names = is_hiding
        for table in self.tables.values():
            table.name_seats()

    def remove(self, guest: Guest) -> None:
        """A bot takes their seat. Their answers stay."""
        del self.guests[guest.id]
        if guest.answers.failure:
            self._left_unsaved.append(guest.answers)
        if table := self.seating.pop(guest, None):
            table.unseat(guest)
            if not table.seats:
                del self.tables[table.number]
                self.shown = None if self.shown == table.number else self.shown

    def set_level(self, guest: Guest, level: Help) -> None:
        """Set the level of help, and turn the memory aid on or off to match."""
        guest.level = level
        if isinstance(table := self.seating.get(guest), ClassTable):
            table.set_level(guest, level)
            table.players[guest].set_memory_aid(level is Help.EVERYTHING)

    def set_timer(self, seconds: int) -> None:
        self.around.timer = whole_number(seconds, "The timer", 0, LONGEST_TIMER)
        for table in self.tables.values():
            table.step_began = self.around.clock.now

    def pause(self, is_paused: bool) -> None:
        self.is_paused = is_paused
        self.around.clock.run(self.is_playing)

    def send(self, work: SentWork | None) -> None:
        """Send work to every guest. With None, collect it and let the games go on."""
        self.work = work
        for guest in self.guests.values():
            guest.answers.wrong_in_a_row = 0
        self.pause(self.is_paused)

    def start_death_match(self, size: int, games: int) -> None:
        size, games = read_players(size), Scorecard(games).games
        for group in self._groups(size):
            self.add_table(ClassTable(self._next_number(), self.around, size, games), group)

    def start_sphinx(self, deals: int, coaching: str) -> None:
        for group in self._groups(len(SEATS)):
            match = Match.shuffled(self.around.new_seed(), deals)
            self.add_table(FriendsTable(self._next_number(), self.around, match, coaching), group)

    def end_games(self) -> None:
        self.tables: dict[int, SharedTable] = {}
        self.seating: dict[Guest, SharedTable] = {}
        self.shown = None
        self.pause(False)

    def add_table(self, table: SharedTable, newcomers: Sequence[Guest] = ()) -> None:
        for guest in newcomers:
            table.seat(guest, table.free_seats[0])
        self.tables[table.number] = table
        self.seating |= dict.fromkeys(table.seats, table)

    @property
    def can_seat_latecomers(self) -> bool:
        return bool(self._class_tables or any(each.free_seats for each in self.tables.values()))

    def seat_latecomers(self) -> None:
        """Give each latecomer a bot's seat in a game under way, or a new table of Death Match."""
        for guest in self.in_lobby:
            has_room = [t for t in self._class_tables or self.tables.values() if t.free_seats]
            if has_room:
                self.add_table(min(has_room, key=lambda each: len(each.seats)), [guest])
        self._open_more_tables()

    def commonest_mistake(self) -> tuple[Mistake, int, int] | None:
        """Today's commonest mistake, with how many guests made it and how often."""
        guests, times = Counter[Mistake](), Counter[Mistake]()
        for made in (guest.answers.mistakes_today for guest in self.guests.values()):
            guests.update(made.keys())
            times.update(made)
        worst = max(guests, key=lambda each: (guests[each], times[each]), default=None)
        return (worst, guests[worst], times[worst]) if worst else None

    @property
    def _class_tables(self) -> list[ClassTable]:
        return [each for each in self.tables.values() if isinstance(each, ClassTable)]

    def _deal_in(self, table: SharedTable) -> None:
        self.add_table(table, self.in_lobby[: len(table.free_seats)])
        if all(len(each.seats) == each.size for each in self._class_tables):
            self._open_more_tables()

    def _open_more_tables(self) -> None:
        if self.in_lobby and (others := self._class_tables):
            self.start_death_match(others[-1].size, others[-1].games)

    def _groups(self, most: int) -> list[list[Guest]]:
        """The lobby, shuffled into as few groups as will do, and as even as can be."""
        if not (waiting := self.in_lobby):
            raise InputError("Nobody is waiting to play.")
        self.around.chance.shuffle(waiting)
        count = math.ceil(len(waiting) / most)
        return [waiting[start::count] for start in range(count)]

    def _next_number(self) -> int:
        return max(self.tables, default=0) + 1

    def _spare(self, name: str, owner: Guest | None = None) -> str:
        return spare_name(name, (each.name for each in self.guests.values() if each is not owner))
