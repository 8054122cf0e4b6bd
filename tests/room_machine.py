"""Takes a room through actions in any order, and holds it to a tally that is kept apart from it."""

import contextlib
import functools
import logging
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from typing import ClassVar
from unittest import mock

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from sphinx_lessons.course.progress.journal import Journal
from sphinx_lessons.death_match.rules.table import Ending
from sphinx_lessons.hosting.room.answers import Answers
from sphinx_lessons.hosting.room.class_table import ClassTable
from sphinx_lessons.names import name_key
from sphinx_lessons.phrases import unmarked
from tests.rooms import Party, full_disk, next_click, quick_sphinx

BROWSERS = st.sampled_from("abcde")
NAMES = st.sampled_from(["Ann", "ann", "Bo", "Zoë", "Zoe", "Bear", "Expert", "You", "Ann (2)"])
ANY = st.integers(0, 59)
CHOICES = ("declare", "lay_down", "ready")


def one_of(things, number):
    things = list(things)
    return [things[number % len(things)]] if things else []


class Tally:
    """Each player's points, from the rules of scoring and from what they were told of each tap."""

    def __init__(self):
        self.points, self.in_doubt = Counter(), Counter()
        self._stumbled, self._chose = set(), {}
        self._games, self._scored, self._bid = {}, set(), set()

    def tap(self, tab, action, *args):
        guest, table = tab.guest.id, tab.screen.table
        if not isinstance(table, ClassTable):
            return tab.do(action, *args)
        game, shown = table.activity.game, tab.table
        question = guest, game, shown["circle"]["counter"] if shown["phase"] == "decode" else "own"
        tab.party.board.receive(tab.screen, tab.click(action, *args))
        assert tab.error is None, (action, args, tab.error)
        is_clean = question not in self._stumbled
        is_wrong = (verdict := tab.table["verdict"]) and not verdict["correct"]
        if action == "hint" or (is_wrong and action in ("ready", "pick", "no_card")):
            self._stumbled.add(question)
        elif action in ("pick", "no_card"):
            self.points[guest] += is_clean
        elif action in CHOICES:
            self._chose[guest] = game
            if action == "ready" and not shown["caller"]:
                self.points[guest] += 3 if is_clean else 1
        self.look(tab.party.room)
        tab.party.wait(0.06)

    def look(self, room):
        """Notes each new match, each game's end, and each deal's score."""
        games = {}
        for guest, table in room.seating.items():
            is_class = isinstance(table, ClassTable)
            seed = table.written()["seed"] if is_class else table.activity.match.seed
            games[guest.id] = seed
            is_first = not is_class or not table.played
            if guest.id not in self._games or (self._games[guest.id] != seed and is_first):
                self.points[guest.id] = self.in_doubt[guest.id] = 0
                if is_class and table.activity.game.is_over:
                    self._scored.add((guest.id, seed))
            if is_class:
                self._note_win(guest, table.seats[guest], table.activity.game, seed)
            else:
                self._note_deals(guest, table.seats[guest], table.activity.match)
        self._games = games

    def _note_win(self, guest, seat, game, seed):
        if seat in game.winners and (guest.id, seed) not in self._scored:
            self._scored.add((guest.id, seed))
            if self._chose.get(guest.id) == game.replay()[-2]:
                self.points[guest.id] += 5
            elif game.ending is Ending.LAST_ONE_IN:  # by doing nothing, unless a bot did it
                self.in_doubt[guest.id] += 5

    def _note_deals(self, guest, seat, match):
        for number, deal in enumerate(match.deals):
            key = guest.id, match.seed, number
            if not deal.discards[seat]:
                self._bid.add(key)
            elif deal.is_over and key in self._bid:
                self._bid.remove(key)
                self.points[guest.id] += deal.scores[seat]


class RoomMachine(RuleBasedStateMachine):
    """A browser is a letter, with the last key that it stored. A tab is a `Visitor`."""

    met: ClassVar = Counter()  # how often each thing of note came about, over all runs

    def __init__(self):
        super().__init__()
        self.closing, self.disk = contextlib.ExitStack(), contextlib.ExitStack()
        self.tally, self.tabs, self.closed, self.stored = Tally(), [], [], {}
        self.moves, self.is_disk_full, self.given = 0, False, defaultdict(int)
        record = Answers.record

        def noted(answers, attempt):
            self.given[answers.folder] += 1
            record(answers, attempt)

        enter = self.closing.enter_context
        enter(mock.patch.object(Answers, "record", noted))
        enter(quick_sphinx())
        self.failures = enter(mock.patch.object(logging.Logger, "exception"))
        self.folder = Path(enter(tempfile.TemporaryDirectory()))

    def teardown(self):
        self.disk.close()
        self.closing.close()

    @initialize(seed=ANY, count=st.integers(2, 4), game=ANY)
    def open_room(self, seed, count, game):
        self.party = Party(self.folder, seed)
        self.party.on_send = self._store_key
        self.closing.callback(lambda: self.party.file.close())
        for browser, name in list(zip("abcd", ["Ann", "Bo", "Ann", "Zoë"], strict=True))[:count]:
            self.join(browser, name, False)
        self.start(game)

    @property
    def room(self):
        return self.party.room

    def _store_key(self, tab, message):
        if you := tab.room.get("you"):
            tab.key = self.stored[tab.browser] = you["key"]

    def _open(self, browser, key=""):
        self.tabs.append(tab := self.party.visit(key, browser=browser))
        self.tally.look(self.room)
        return tab

    def _close(self, tab):
        self.tabs.remove(tab)
        tab.leave()
        self.tally.look(self.room)

    def _host(self, *click):
        self.party.board.receive(self.party.host.screen, self.party.host.click(*click))
        self.tally.look(self.room)
        self.wait(0.5)

    @rule(browser=BROWSERS, name=NAMES, is_new=st.booleans())
    def join(self, browser, name, is_new):
        tab = self._open(f"{browser}{self.moves}").do("join", self.room.code, name)
        if is_new and tab.room["claim"]:
            tab.do("join_as_new")

    @rule(browser=BROWSERS)
    def carry_on_in_a_new_tab(self, browser):
        self._open(name := f"{browser}{self.moves}", self.stored.get(name, ""))

    @rule(which=ANY)
    def reload(self, which):
        for tab in one_of(self.tabs, which):
            self._close(tab)
            self._open(tab.browser, tab.key)

    @rule(which=ANY, seconds=st.sampled_from([0, 25]), name=st.none() | NAMES)
    def leave_and_perhaps_hand_the_device_on(self, which, seconds, name):
        for tab in one_of((each for each in self.tabs if each.guest), which):
            self._close(tab)
            self.closed.append(tab)
            self.wait(seconds)
            if name:
                self.join(tab.browser[0], name, True)

    @rule(which=ANY)
    def press_back(self, which):
        for tab in one_of(self.closed, which):
            self._open(tab.browser, tab.key)

    @rule(taps=st.sampled_from([3, 25, 80]), daring=st.sampled_from([0.05, 0.6]))
    def play(self, taps, daring):
        chance = self.party.chance
        for _ in range(0 if self.room.is_paused else taps):
            style = {"daring": daring, "reviews": False}
            clicks = [(t, self._click(t, **style)) for t in self.tabs if t.guest]
            if clicks := [(tab, click) for tab, click in clicks if click]:
                tab, click = chance.choice(clicks)
                self.tally.tap(tab, *click)
                self.tally.look(self.room)
            else:
                self.wait(1)

    @rule(count=st.integers(1, 4))
    def come_late_as_a_game_ends(self, count):
        def has_ended(table):
            is_class = isinstance(table, ClassTable)
            return table.activity.game.is_over if is_class else table.activity.deal.is_over

        for _ in range(100):
            if self.room.is_playing and not any(map(has_ended, self.room.tables.values())):
                self.play(1, 0.6)
        for browser in "wxyz"[:count]:
            self.join(browser, "Late", True)
        self._host("seat_latecomers")

    def _click(self, tab, **style):
        if (sitting := tab.stage["sitting"]) is None:
            return next_click(tab, self.party.chance, **style)
        if sitting["quiz"] is None:
            return None
        if sitting["warning"]:
            return "confirm", True
        return ("next_exercise",) if sitting["quiz"]["verdict"] else ("solution",)

    @rule(seconds=st.sampled_from([1, 30]))
    def wait(self, seconds):
        for _ in range(int(2 * seconds)):
            self.party.wait(0.5)
            self.tally.look(self.room)

    @rule(game=ANY)
    def start(self, game):
        self._host(*[("start_death_match", 6, 2), ("start_sphinx", 2, False)][game % 4 == 3])

    @rule(which=ANY, action=st.sampled_from(["move_on"] * 3 + ["start_again", "project"]))
    def press_at_a_table(self, which, action):
        self.wait(0.5)
        for table in one_of(self.party.host.room["tables"], which):
            self._host(action, table["number"], *[table["step"]] * (action == "move_on"))

    @rule(
        click=st.sampled_from(
            [
                *[("seat_latecomers",), ("collect",), ("pause", False)] * 3,
                *[("pause", True), ("send_paper", "exit"), ("send_paper", "test")],
                *[("set_timer", 20), ("set_timer", 0), ("set_level", 3), ("end_games",)],
                *[("hide_names", True), ("hide_names", False), ("lock", True), ("lock", False)],
            ]
        )
    )
    def press(self, click):
        was_paused = self.room.is_paused
        self._host(*click)
        assert click[0] in ("pause", "end_games") or self.room.is_paused == was_paused

    @rule(which=ANY, name=st.none() | NAMES)
    def rename_or_remove(self, which, name):
        for guest in one_of(self.room.guests, which):
            self._host(*(("rename", guest, name) if name else ("remove", guest)))

    @rule(which=ANY)
    def give_places_back(self, which):
        self.wait(0.5)
        for claim in list(self.party.host.room["claims"]):
            self._host("give_back", claim["id"], *one_of(claim["places"], which))
            self.met["places given back"] += 1

    @rule(is_full=st.booleans())
    def fill_or_free_the_disk(self, is_full):
        self.disk.close()
        self.is_disk_full = is_full
        if is_full:
            self.disk.enter_context(full_disk())

    @rule(how=st.sampled_from(["stop", "crash", "new address"]))
    def restart(self, how):
        """A crash may lose the last second, and nothing can be kept on a disk that stays full."""
        self.fill_or_free_the_disk(False)
        if how == "crash":
            self.wait(1.5)
        else:
            self.party.board.save()
        names = {tab: tab.guest.name for tab in self.tabs if tab.guest}
        tabs, self.tabs = self.tabs, []
        self.party.crash_and_restart()
        if how != "new address":
            for tab in tabs:
                self._open(tab.browser, tab.key)
            return
        self.moves, self.closed = self.moves + 1, []
        for tab, name in names.items():
            self.join(tab.browser[0], name, False)
        self.give_places_back(0)

    @invariant()
    def each_has_the_points_that_they_earned(self):
        self.wait(0.5)
        for guest, table in self.room.seating.items():
            earned, doubt = self.tally.points[guest.id], self.tally.in_doubt[guest.id]
            assert table.points_of(guest) - earned in range(0, doubt + 1, 5), guest.name
            self.met["points"] += earned > 0
        for tab in (each for each in self.tabs if each.room["company"]):
            shown = {mate["seat"]: mate["points"] for mate in tab.room["company"]["mates"]}
            assert shown[tab.room["you"]["seat"]] == tab.screen.table.points_of(tab.guest)

    @invariant()
    def one_browser_has_one_seat(self):
        playing = [tab for tab in self.tabs if tab.room["you"]]
        assert len({tab.browser for tab in playing}) == len(playing)
        assert len({tab.room["you"]["key"] for tab in playing}) == len(playing)
        usable = defaultdict(set)
        for tab in (*self.tabs, *self.closed):
            usable[tab.browser] |= {self.room.holder_of(tab.key)} - {None}
        assert all(len(each) <= 1 for each in usable.values())

    @invariant()
    def every_seat_can_be_told_apart(self):
        for table in self.room.tables.values():
            assert len({name_key(unmarked(name)) for name in (*table.cast, "You")}) > table.size
            assert len(set(table.seats.values())) == len(table.seats)
        assert sum(len(each.seats) for each in self.room.tables.values()) == len(self.room.seating)

    @invariant()
    def no_answer_is_lost(self):
        self.party.board.tick()
        self.tally.look(self.room)
        self.met["answers held back"] += bool(self.room.unsaved)
        for folder, count in () if self.is_disk_full else self.given.items():
            assert (
                _answers_in(folder, *sorted((p, p.stat().st_size) for p in folder.iterdir()))
                == count
            )

    @invariant()
    def nothing_fails(self):
        self.failures.assert_not_called()


@functools.lru_cache(maxsize=64)
def _answers_in(folder, *files):
    journal = Journal(folder)
    journal.read()
    return len(journal.attempts)
