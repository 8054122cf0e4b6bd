"""The room on Tornado: three pages, their scripts, and a socket for each. Nothing else."""

import asyncio
import contextlib
import logging
import secrets
from collections.abc import AsyncIterator
from importlib.resources import files
from pathlib import Path
from typing import Any

import jinja2
from tornado import httpserver, web, websocket
from tornado.ioloop import PeriodicCallback

from sphinx_lessons.hosting.room import addresses, limits
from sphinx_lessons.hosting.room.invitation import Invitation
from sphinx_lessons.hosting.room.listener import EVERY_INTERFACE, Listener, listen
from sphinx_lessons.hosting.room.room import Room
from sphinx_lessons.hosting.room.room_file import RoomFile
from sphinx_lessons.hosting.room.screen import Screen
from sphinx_lessons.hosting.room.switchboard import Switchboard

FOLDER_NAME = "rooms"
REFUSED = 4000  # a close code, whose reason the page shows

_TICK_MS, _ADDRESSES_MS, _ALIVE_MS, _IDLE_SECONDS = 500, 5_000, 10_000, 0.05
_QUIET_TURNS, _MOST_TURNS = 6, 60  # of the event loop. A message takes a few to arrive.
_LONGEST_BROWSER = 64
_PAGES = {
    "": ("Join the room", "guest"),
    "host": ("Host", "host"),
    "projector": ("Projector", "host"),
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("sphinx_lessons.hosting"), autoescape=True
)
log = logging.getLogger(__name__)


class _RoomHandler(web.RequestHandler):
    def initialize(self, board: Switchboard, wake: asyncio.Event) -> None:
        self.board, self.wake = board, wake

    def set_default_headers(self) -> None:
        self.set_header("Content-Security-Policy", _POLICY)
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("Cache-Control", "no-cache")
        self.set_header("Connection", "close")  # or each player would hold three sockets

    def require_host(self) -> None:
        """The cookie lets the token leave the address bar, which a class may be looking at."""
        room = self.board.room
        cookie = f"sphinx-room-{room.port}"
        given = self.get_query_argument("token", None) or self.get_cookie(cookie) or ""
        if not secrets.compare_digest(given.encode(errors="replace"), room.token.encode()):
            raise web.HTTPError(403)
        self.set_cookie(cookie, room.token, httponly=True, samesite="Strict")

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        if status_code == 403:
            self.write("This page is the host's. Open the address that the host command printed.")
        else:
            self.write(f"There is nothing here. To join the room, open http://{self.request.host}/")


class _Nothing(_RoomHandler):
    def prepare(self) -> None:
        raise web.HTTPError(404)


class _Page(_RoomHandler):
    def get(self, page: str) -> None:
        if page:
            self.require_host()
        title, bundle = _PAGES[page]
        self.write(_TEMPLATES.get_template("room.html.jinja").render(title=title, bundle=bundle))


class _Bundle(_RoomHandler):
    def get(self, name: str, ending: str) -> None:
        kind = {"js": "javascript", "css": "css"}[ending]
        self.set_header("Content-Type", f"text/{kind}; charset=utf-8")
        self.write((files("sphinx_lessons.bundles") / f"{name}.{ending}").read_bytes())


class _Socket(_RoomHandler, websocket.WebSocketHandler):
    """A `Wire`. Tornado refuses a socket that another site's page opens."""

    _screen: Screen | None = None
    _writing: asyncio.Future[None] | None = None

    def prepare(self) -> None:
        if self.path_args[0]:
            self.require_host()

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        self.settings["sockets"].add(self)
        if args[0] == "host":
            self._screen = self.board.open_host(self)
        elif args[0] == "projector":
            self._screen = self.board.open_projector(self)
        else:
            address, key = str(self.request.remote_ip), str(self.get_query_argument("key", ""))
            browser = str(self.get_query_argument("browser", ""))[:_LONGEST_BROWSER]
            self._screen = self.board.open_guest(self, address, key, browser)
        self.wake.set()

    def on_message(self, message: str | bytes) -> None:
        if self._screen:
            self.board.receive(self._screen, message)
            self.wake.set()

    def on_close(self) -> None:
        self.settings["sockets"].discard(self)
        if self._screen:
            self.board.close(self._screen)
            self._screen = None

    @property
    def is_clear(self) -> bool:
        return self._writing is None or self._writing.done()

    def send(self, text: str) -> None:
        with contextlib.suppress(websocket.WebSocketClosedError):
            self._writing = self.write_message(text)
            self._writing.add_done_callback(lambda done: done.cancelled() or done.exception())

    def hang_up(self, why: str) -> None:
        self.close(REFUSED, why)
        # Tornado would go on handing over messages until the browser agrees to close.
        asyncio.get_running_loop().call_soon(self.on_close)


def _application(board: Switchboard, wake: asyncio.Event) -> web.Application:
    shared = {"board": board, "wake": wake}
    return web.Application(
        [
            (r"/(|host|projector)", _Page, shared),
            (r"/socket/(|host|projector)", _Socket, shared),
            (r"/((?:guest|host)-page)\.(js|css)", _Bundle, shared),
        ],
        default_handler_class=_Nothing,
        default_handler_args=shared,
        compress_response=True,
        log_function=lambda handler: None,  # an address may hold a key
        websocket_max_message_size=limits.LONGEST_HOST_MESSAGE,
        websocket_ping_interval=15,
        sockets=set(),
    )


async def _hear_all(wake: asyncio.Event) -> None:
    """Let waiting messages in. It sets no timer, as Windows makes the shortest last 15.6 ms."""
    quiet = 0
    for _ in range(_MOST_TURNS):
        wake.clear()
        await asyncio.sleep(0)
        if (quiet := 0 if wake.is_set() else quiet + 1) == _QUIET_TURNS:
            return


async def _work(board: Switchboard, wake: asyncio.Event) -> None:
    while True:
        wake.clear()
        try:
            is_busy = board.work()
        except Exception:
            log.exception("A screen could not be drawn.")
            is_busy = False
        if is_busy:
            await _hear_all(wake)
        else:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_IDLE_SECONDS):
                    await wake.wait()


@contextlib.asynccontextmanager
async def hosting(
    folder: Path,
    *,
    network: bool = False,
    address: str | None = None,
    port: int | None = None,
    seed: int | None = None,
) -> AsyncIterator[tuple[Room, Invitation]]:
    """Open the room that `folder` last held, or a new one. It is saved on the way out.

    `address` goes in the QR code. Without `network`, it is the only way in from outside.
    """
    if network and not address:
        addresses.require_a_network()
    ways_in = {EVERY_INTERFACE} if network else {addresses.LOOPBACK, address or addresses.LOOPBACK}
    room, wake = Room(folder / FOLDER_NAME, seed=seed), asyncio.Event()

    async def look_up_addresses() -> None:
        if network:
            invitation.found = await asyncio.to_thread(addresses.network_addresses)

    with contextlib.closing(RoomFile(room.home)) as file:
        file.resume(room)
        if file.damage:
            log.warning(file.damage)
        invitation = Invitation(room, addresses.network_addresses() if network else None, address)
        listening = listen(sorted(ways_in), port, room.port)
        room.port = listening[0].getsockname()[1]
        board = Switchboard(room, file, invitation)
        application = _application(board, wake)
        server = httpserver.HTTPServer(
            application, max_body_size=1, idle_connection_timeout=10, body_timeout=10
        )
        listener = Listener(server, listening)
        rounds = (
            PeriodicCallback(board.tick, _TICK_MS),
            PeriodicCallback(look_up_addresses, _ADDRESSES_MS),
            PeriodicCallback(board.keep_alive, _ALIVE_MS),
        )
        for each in rounds:
            each.start()
        working = asyncio.create_task(_work(board, wake))
        try:
            yield room, invitation
        finally:
            working.cancel()
            listener.close()
            for each in rounds:
                each.stop()
            for browser in list(application.settings["sockets"]):
                browser.on_close()
                browser.close()
            board.save()
            if lost := room.unsaved:
                log.error("Some answers could not be saved, and are lost: %s", lost[0].failure)
