"""Scripted players, who know only what a room sends them; and a room with no network or waiting."""

import contextlib
import errno
import json
import random
from unittest import mock

from sphinx_lessons.death_match.rules.circle import Place, number_of, place_of
from sphinx_lessons.hosting.room.addresses import LOOPBACK
from sphinx_lessons.hosting.room.clock import Clock
from sphinx_lessons.hosting.room.invitation import Invitation
from sphinx_lessons.hosting.room.room import Room
from sphinx_lessons.hosting.room.room_file import RoomFile
from sphinx_lessons.hosting.room.switchboard import Switchboard
from sphinx_lessons.widgets.match.activity import MatchActivity
from sphinx_lessons.widgets.match.opponents import Opponent
from tests.clicks import make_changes


def full_disk():
    """While it is entered, no answer can be written."""
    full = OSError(errno.ENOSPC, "No space left on device")
    return mock.patch("sphinx_lessons.course.progress.journal._append", side_effect=full)


@contextlib.contextmanager
def quick_sphinx():
    """Novice plays for Expert, and the coach does not think ahead."""
    with (
        mock.patch("sphinx_lessons.hosting.room.friends_table._EXPERT", Opponent("Novice")),
        mock.patch.object(MatchActivity, "_thinking_ahead", lambda *_, **__: (_ for _ in ())),
    ):
        yield


class Viewer:
    """What a page does with its socket, short of drawing."""

    def __init__(self):
        self.held, self.clicks = [None], 0

    def hear(self, text):
        message = json.loads(text)
        make_changes(self.held, message.get("changes", ()))
        return message

    def click(self, action, *args):
        self.clicks += 1
        stamp = {"epoch": self.frame["epoch"], "number": self.clicks, "token": str(self.clicks)}
        return json.dumps({"action": action, "args": args, **stamp})

    frame = property(lambda self: self.held[0]["_frame"])
    error = property(lambda self: self.frame["error"])
    room = property(lambda self: self.frame["scene"]["room"])
    stage = property(lambda self: self.frame["scene"]["stage"])
    table = property(lambda self: self.stage["deathMatch"]["table"])
    match = property(lambda self: self.stage["sphinx"]["match"])


def next_click(viewer, chance, *, slips=0.15, daring=0.1, reviews=True):
    """What a player might do now, as an action and its arguments. None if they can only wait."""
    if game := viewer.stage["deathMatch"]:
        return None if game["waiting"] else _at_death_match(viewer, chance, slips, daring)
    if game := viewer.stage["sphinx"]:
        return None if game["waiting"] or game["reviewing"] else _at_sphinx(game, chance, reviews)
    return None


def _at_death_match(viewer, chance, slips, daring):
    table, you = viewer.table, viewer.room["you"]["seat"]
    phase, cards = table["phase"], table["circle"]["cards"]
    sizes = [seat["size"] for seat in table["circle"]["seats"]]
    fingers = table["fingers"]["hands"]["fingers"] if table["fingers"] else ()
    shown = sum(finger["raised"] << place for place, finger in enumerate(fingers))
    if phase == "decode":
        if chance.random() < slips:
            return chance.choice([("pick", chance.choice(cards)["place"]), ("hint",)])
        place = place_of(sizes, table["circle"]["counter"], shown)
        return ("pick", place) if place else ("no_card",)
    if phase in ("fan", "signal") and not table["caller"]:
        if not table["marked"]:
            return "mark", chance.choice([c["place"] for c in cards if c["place"][0] != you])
        if phase == "fan":
            return ("declare" if table["yours"]["set"] or chance.random() < daring else "lay_down",)
        star = next(Place(*card["place"]) for card in cards if card["mark"] == "star")
        wrong = shown ^ number_of(sizes, you, star)
        if wrong and chance.random() >= slips / 2:
            return "toggle", wrong.bit_length() - 1
    moves = {"fan": "lay_down", "signal": "ready", "arrows": "pick_up", "over": "new_game"}
    return (moves[phase],) if phase in moves else None


def _at_sphinx(game, chance, reviews):
    """After each deal they open its review, and only then go on."""
    match = game["match"]
    if match["review"]:
        return ("next_deal",) if match["dealIsOver"] else ("close_review",)
    play = match["play"]
    if play["result"]:
        return ("open_review" if reviews else "next_deal",)
    if (picked := play["picked"]) and len(picked["cards"]) < 3:
        hand = play["table"]["seats"][0]["hand"]
        return "pick", chance.choice([card for card in hand if card not in picked["cards"]])
    if play["yourTurn"]:
        return ("discard",) if picked else ("play", chance.choice(play["table"]["legal"]))
    return None


class Visitor(Viewer):
    """A `Wire` that ends in the same process."""

    is_clear = True

    def __init__(self, party, key="", browser=""):
        super().__init__()
        self.key, self.browser = key, browser
        self.party, self.heard, self.hung_up, self.screen = party, [], None, None

    def send(self, text):
        self.heard.append(self.hear(text))
        self.party.on_send(self, self.heard[-1])

    def hang_up(self, why):
        self.hung_up = why

    def say(self, text):
        self.party.board.receive(self.screen, text)
        self.party.wait(0.06)
        return self

    def do(self, action, *args):
        return self.say(self.click(action, *args))

    def leave(self):
        self.party.board.close(self.screen)
        self.party.wait(0)

    @property
    def guest(self):
        return self.screen.guest


class Party:
    """Time passes only in `wait`."""

    def __init__(self, folder, seed=1):
        self.folder, self.seed, self.now = folder, seed, 0.0
        self.chance = random.Random(seed)
        self.on_send = lambda visitor, message: None
        self._open()

    def _open(self):
        self.room = Room(self.folder, Clock(lambda: self.now), self.seed)
        self.file = RoomFile(self.folder)
        self.file.resume(self.room)
        self.room.port, self.invitation = 8800, Invitation(self.room)
        self.board = Switchboard(self.room, self.file, self.invitation)
        self.host, self.projector = Visitor(self), Visitor(self)
        self.host.screen = self.board.open_host(self.host)
        self.projector.screen = self.board.open_projector(self.projector)
        self._ticked = self.now

    def crash_and_restart(self):
        self.file.close()
        self.seed += 1
        self._open()

    def visit(self, key="", address=LOOPBACK, browser=""):
        visitor = Visitor(self, key, browser)
        visitor.screen = self.board.open_guest(visitor, address, key, browser)
        self.wait(0)
        return visitor

    def join(self, *names):
        return [self.visit().do("join", self.room.code, name) for name in names]

    def wait(self, seconds):
        until = self.now + seconds
        while True:
            if self.now >= self._ticked + 0.5:
                self._ticked = self.now
                self.board.tick()
            while self.board.work():
                pass
            if self.now >= until:
                return
            self.now = min(until, self.now + 0.5)

    def play(self, players, until, **style):
        for _ in range(20_000):
            if until():
                return
            clicks = [(each, next_click(each, self.chance, **style)) for each in players]
            if clicks := [(each, click) for each, click in clicks if click]:
                player, click = self.chance.choice(clicks)
                assert player.do(*click).error is None, (click, player.error)
            else:
                self.wait(0.5)
        raise AssertionError("The game does not get there.")
