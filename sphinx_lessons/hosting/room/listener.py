"""The room's port. It never holds more sockets than Windows can watch."""

import errno
import socket
from collections.abc import Callable, Sequence

from tornado import netutil
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from tornado.iostream import IOStream

from sphinx_lessons.errors import InputError
from sphinx_lessons.hosting.room import limits

USUAL_PORTS = range(8800, 8820)
EVERY_INTERFACE = "0.0.0.0"


def listen(addresses: Sequence[str], asked: int | None, before: int | None) -> list[socket.socket]:
    """The port of last time comes first, as the players' pages will be looking for it."""
    for port in [asked] if asked else filter(None, [before, *USUAL_PORTS]):
        bound: list[socket.socket] = []
        try:
            for address in addresses:
                bound += netutil.bind_sockets(port, address, socket.AF_INET, limits.MOST_SOCKETS)
            return bound
        except OSError as error:
            for each in bound:
                each.close()
            if isinstance(error, socket.gaierror) or error.errno == errno.EADDRNOTAVAIL:
                raise InputError(
                    f"{address} is not one of this computer's addresses. If it is forwarded to "
                    "this computer, add --network."
                ) from None
            if asked or error.errno != errno.EADDRINUSE:
                raise InputError(
                    f"Port {port} is not available ({error.strerror}). Choose another with --port."
                ) from None
    raise InputError("None of the usual ports is free. Choose one with --port.")


class Listener:
    """Past `MOST_SOCKETS`, callers wait in the system's queue until one is closed."""

    def __init__(self, server: HTTPServer, sockets: Sequence[socket.socket]) -> None:
        self._server, self._sockets = server, sockets
        self._open, self._is_accepting = 0, False
        self._count(0)

    def close(self) -> None:
        self._accept(False)
        for each in self._sockets:
            each.close()
        self._sockets = ()

    def _count(self, more: int) -> None:
        self._open += more
        self._accept(self._open < limits.MOST_SOCKETS)

    def _accept(self, is_accepting: bool) -> None:
        if is_accepting != self._is_accepting:
            self._is_accepting = is_accepting
            for each in self._sockets:
                if is_accepting:
                    IOLoop.current().add_handler(each, self._take_calls, IOLoop.READ)
                else:
                    IOLoop.current().remove_handler(each)

    def _take_calls(self, listening: socket.socket, events: int) -> None:
        while self._is_accepting:
            try:
                connection, address = listening.accept()
            except (BlockingIOError, ConnectionError):
                return
            self._count(1)
            self._server.handle_stream(_Stream(connection, lambda: self._count(-1)), address)


class _Stream(IOStream):
    def __init__(self, connection: socket.socket, on_close: Callable[[], None]) -> None:
        super().__init__(connection)
        self._on_close = on_close

    def close_fd(self) -> None:
        super().close_fd()
        self._on_close()
