"""Windows can watch only 512 sockets, and has no timer shorter than 15.6 ms. Both are imitated."""

import asyncio
import selectors
from types import SimpleNamespace

from tornado.ioloop import IOLoop
from tornado.websocket import websocket_connect

from sphinx_lessons.hosting.room import limits, server
from tests.hosting.launch import free_port
from tests.rooms import Viewer

SCALE = 10  # so that the test itself needs few files


class Watching(selectors.DefaultSelector):
    """Notes the most sockets that it has watched on one port, and each wait for a timer."""

    port, most, waits = None, 0, 0

    def select(self, timeout=None):
        sockets = [each for each, _ in IOLoop.current().handlers.values()] if self.port else []
        ports = [each.getsockname() for each in sockets]
        self.most = max(self.most, ports.count(("127.0.0.1", self.port)))
        self.waits += bool(timeout)
        return super().select(timeout)


def run(work, selector):
    with asyncio.Runner(loop_factory=lambda: asyncio.SelectorEventLoop(selector)) as runner:
        runner.run(asyncio.wait_for(work, 120))


def test_a_full_room_joins_at_once_within_the_limit(tmp_path, monkeypatch):
    assert limits.MOST_PLAYERS < limits.MOST_PAGES < limits.MOST_SOCKETS < 512 - 4
    for name in ("MOST_PLAYERS", "MOST_PAGES", "MOST_SOCKETS"):
        monkeypatch.setattr(limits, name, getattr(limits, name) // SCALE)
    selector, held = Watching(), []
    selector.port = free_port()

    async def fetch(path):
        """As a browser does, it keeps the connection unless it is told not to."""
        reader, writer = await asyncio.open_connection("127.0.0.1", selector.port)
        writer.write(f"HEAD {path} HTTP/1.1\r\nHost: room\r\n\r\n".encode())
        assert b"Connection: close" in await reader.readuntil(b"\r\n\r\n")
        await asyncio.sleep(0.05)
        writer.close()

    async def join(code, name):
        await asyncio.gather(fetch("/"), fetch("/guest-page.css"))
        line, viewer = await websocket_connect(f"ws://127.0.0.1:{selector.port}/socket/"), Viewer()
        viewer.hear(await line.read_message())
        line.write_message(viewer.click("join", code, name))
        viewer.hear(await line.read_message())
        held.append(line)

    async def joining():
        async with server.hosting(tmp_path, port=selector.port) as (room, _):
            await asyncio.gather(*(join(room.code, str(n)) for n in range(limits.MOST_PLAYERS)))
            assert sum(guest.is_here for guest in room.guests.values()) == limits.MOST_PLAYERS
            for line in held:
                line.close()

    run(joining(), selector)
    assert limits.MOST_PLAYERS < selector.most <= limits.MOST_SOCKETS + 1


def test_long_work_never_waits_for_a_timer():
    selector, slices = Watching(), iter(range(500))

    async def working():
        done = asyncio.Event()

        def work():
            return next(slices, None) is not None or done.set() or True

        task = asyncio.create_task(server._work(SimpleNamespace(work=work), asyncio.Event()))
        await done.wait()
        task.cancel()
        assert selector.waits == 0

    run(working(), selector)
