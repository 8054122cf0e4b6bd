"""A room under load: scripted players at Death Match, while two more play Sphinx with Expert.

python benchmarks/room.py latency     the real command, on one core, over loopback sockets
python benchmarks/room.py cpu         the same load with no sockets, timed by the room's CPU clock
python benchmarks/room.py memory      what one table holds on to, over 200 games

`latency` needs two idle cores. `cpu` gives the same answer on a busy machine.
"""

import argparse
import asyncio
import contextlib
import gc
import heapq
import itertools
import os
import random
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from urllib.parse import urlsplit

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import psutil
from tornado.websocket import websocket_connect

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.hosting.launch import COMMAND, course_server
from tests.rooms import Party, Viewer, Visitor, next_click


class Timings:
    """From an action to its own answer, and from a table's last choice to the others' new step."""

    def __init__(self, clock):
        self.clock, self.seconds, self.reviews, self.bytes = clock, defaultdict(list), 0, 0
        self._sent, self._steps, self._last_choice = {}, {}, {}

    def sending(self, player, action, when):
        self._sent[player] = str(player.clicks), when
        self.reviews += action == "next_deal"
        if action in ("declare", "lay_down", "ready", "pick_up", "new_game"):
            self._last_choice[player.room["company"]["number"]] = when

    def heard(self, player, size):
        self.bytes += size
        token, when = self._sent.get(player, (None, 0))
        is_answer = token is not None and player.frame["answered"] == token
        if is_answer:
            del self._sent[player]
            self.seconds["action to its own update"].append(self.clock() - when)
        if player.stage.get("deathMatch"):
            step, before = player.table["phase"], self._steps.get(player)
            self._steps[player] = step
            when = self._last_choice.get(player.room["company"]["number"])
            if before and step != before and step not in ("decode", "arrows") and not is_answer:
                self.seconds["action to a table-mate's update"].append(self.clock() - when)

    def report(self, arguments, cpu):
        for name, seconds in self.seconds.items():
            cuts = [1000 * each for each in statistics.quantiles(seconds, n=100)]
            print(f"{name}: median {cuts[49]:.0f} ms, p95 {cuts[94]:.0f}, p99 {cuts[98]:.0f}")
        actions, seconds = len(self.seconds["action to its own update"]), arguments.seconds
        print(
            f"{arguments.players} players, {actions / seconds:.0f} actions a second, "
            f"{self.bytes / actions / 1000:.0f} KB sent for each; {cpu / seconds:.0%} of a core; "
            f"{self.reviews} Sphinx reviews read"
        )


def thinking(player, chance, arguments):
    """The friends hardly pause, so that Expert and the coach are kept at work."""
    return 0.1 if player.stage["sphinx"] else chance.uniform(0.25, 1.75) * arguments.think


async def over_sockets(server, arguments):
    timings, chance, hearing = Timings(time.perf_counter), random.Random(1), []
    host_address = urlsplit(server.address)

    async def connect(path):
        line, viewer = await websocket_connect(f"ws://{host_address.netloc}/socket{path}"), Viewer()
        viewer.hear(await line.read_message())
        viewer.line = line
        return viewer

    async def listen(viewer):
        while (text := await viewer.line.read_message()) is not None:
            viewer.hear(text)
            timings.heard(viewer, len(text))

    async def join(count):
        joined = []
        for number in range(count):
            joined.append(player := await connect("/"))
            player.line.write_message(player.click("join", code, f"Player {number}"))
            player.hear(await player.line.read_message())
            hearing.append(asyncio.create_task(listen(player)))
        return joined

    async def play(player):
        while True:
            await asyncio.sleep(thinking(player, chance, arguments))
            if click := next_click(player, chance):
                player.line.write_message(player.click(*click))
                timings.sending(player, click[0], time.perf_counter())

    host = await connect(f"/host?{host_address.query}")
    hearing.append(asyncio.create_task(listen(host)))
    code = host.stage["invitation"]["code"]
    players = await join(2)
    host.line.write_message(host.click("start_sphinx", 9, True))
    while not players[0].stage["sphinx"]:
        await asyncio.sleep(0.05)
    players += await join(arguments.players)
    host.line.write_message(host.click("start_death_match", arguments.size, 3))
    while not all(each.room["company"] for each in players):
        await asyncio.sleep(0.05)
    timings.bytes, cpu = 0, -sum(psutil.Process(server.pid).cpu_times()[:2])
    with contextlib.suppress(TimeoutError):
        await asyncio.wait_for(asyncio.gather(*map(play, players)), arguments.seconds)
    timings.report(arguments, cpu + sum(psutil.Process(server.pid).cpu_times()[:2]))


def latency(folder, arguments):
    with course_server(folder, command=(*COMMAND, "host")) as server:
        if hasattr(os, "sched_setaffinity"):
            own, *others = os.sched_getaffinity(0)
            os.sched_setaffinity(server.pid, {own})
            os.sched_setaffinity(0, others or {own})
        asyncio.run(over_sockets(server, arguments))


def cpu(folder, arguments):
    """Time passes only while the room works or is idle. The players' own work is left out."""
    party, chance, inbox = Party(folder), random.Random(1), []
    players = party.join("Ann", "Bo")
    party.host.do("start_sphinx", 9, True)
    players += [Visitor(party) for _ in range(arguments.players)]
    for player in players[2:]:
        player.screen = party.board.open_guest(player, "here")
        party.board.receive(player.screen, player.click("join", party.room.code, "Player"))
    party.host.do("start_death_match", arguments.size, 3)
    for player in (*players, party.host, party.projector):
        player.send = lambda text, player=player: inbox.append((player, text))
    gc.freeze()  # as the command does; and the players' own objects are not the room's
    timings, spent, start = Timings(lambda: party.now), 0.0, party.now

    def timed(work, *args):
        nonlocal spent
        began = time.process_time()
        result = work(*args)
        taken = time.process_time() - began
        party.now, spent = party.now + taken, spent + taken
        for player, text in inbox:
            player.hear(text)
            timings.heard(player, len(text))
        inbox.clear()
        return result

    order = itertools.count()
    due = [(start + thinking(each, chance, arguments), next(order), each) for each in players]
    heapq.heapify(due := [*due, (start, next(order), None)])
    while party.now < start + arguments.seconds:
        arrived = party.now
        while due[0][0] <= arrived:
            when, _, player = heapq.heappop(due)
            wait = thinking(player, chance, arguments) if player else 0.5
            heapq.heappush(due, (when + wait, next(order), player))
            if player is None:
                timed(party.board.tick)
            elif click := next_click(player, chance):
                text = player.click(*click)
                timings.sending(player, click[0], when)
                timed(party.board.receive, player.screen, text)
        if not timed(party.board.work):
            party.now = max(party.now, due[0][0])
    timings.report(arguments, spent)


def memory(folder, arguments):
    party = Party(folder)
    pupils = party.join("Ann", "Bo")
    party.host.do("start_death_match", arguments.size, 3)
    table = party.room.tables[1]
    for game in range(1, arguments.games + 1):
        party.play(pupils, lambda: table.activity.game.is_over, daring=0.3, slips=0.05)
        party.play(pupils, lambda: not table.activity.game.is_over)
        pupils[0].leave()
        pupils[0] = party.visit(pupils[0].room["you"]["key"])
        for each in (*pupils, party.host, party.projector):
            each.heard.clear()
        if game % 25 == 0:
            gc.collect()
            answers = sum(each.guest.answers.count for each in pupils)
            megabytes = psutil.Process().memory_info().rss / 10**6
            print(
                f"after {game} games and {answers:,} answers: {megabytes:.1f} MB, "
                f"{sys.getallocatedblocks():,} blocks",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("latency", "cpu", "memory"))
    parser.add_argument("--players", type=int, default=300)
    parser.add_argument("--size", type=int, default=6, help="seats at a table")
    parser.add_argument("--think", type=float, default=2, help="mean seconds between taps")
    parser.add_argument("--seconds", type=float, default=90)
    parser.add_argument("--games", type=int, default=200)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        {"latency": latency, "cpu": cpu, "memory": memory}[arguments.part](Path(folder), arguments)


if __name__ == "__main__":
    main()
