"""How to join: an address, a code, and both in a QR code."""

import functools
from collections.abc import Mapping
from typing import TypedDict

from sphinx_lessons.drawing.picture import Picture
from sphinx_lessons.drawing.qr import qr_code
from sphinx_lessons.errors import InputError
from sphinx_lessons.hosting.room.addresses import LOOPBACK
from sphinx_lessons.hosting.room.room import Room


class InvitationScene(TypedDict):
    address: str
    code: str
    link: str
    qr: Picture


class Invitation:
    """`found` has this computer's addresses, as `network_addresses` gives them.

    It is None in a room that is not open to the network. `given` is the command line's address.
    """

    def __init__(
        self, room: Room, found: Mapping[str, str] | None = None, given: str | None = None
    ) -> None:
        self._room, self.found, self._given = room, found, given
        self._choice = given or room.address

    @property
    def hosts(self) -> dict[str, str]:
        return ({self._given: "--address"} if self._given else {}) | dict(self.found or {})

    @property
    def host(self) -> str:
        """The host's own choice, for as long as the computer has that address."""
        hosts = self.hosts
        return self._choice if self._choice in hosts else next(iter(hosts), LOOPBACK)

    @property
    def address(self) -> str:
        return f"{self.host}:{self._room.port}"

    @property
    def link(self) -> str:
        return f"http://{self.address}/?code={self._room.code}&pass={self._room.link_pass}"

    def choose(self, host: object) -> None:
        if not isinstance(host, str) or host not in self.hosts:
            raise InputError("This computer no longer has that address.")
        self._choice = self._room.address = host

    def scene(self) -> InvitationScene:
        code = self._room.code
        return {
            "address": self.address,
            "code": f"{code[:3]} {code[3:]}",
            "link": self.link,
            "qr": _qr(self.link),
        }


@functools.lru_cache(maxsize=4)
def _qr(link: str) -> Picture:
    return qr_code(link, "QR code to join the room")
