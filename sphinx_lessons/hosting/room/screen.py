"""One browser's share of a room: message -> action -> the changes to its scene."""

import functools
import inspect
import json
import logging
import secrets
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Protocol

from sphinx_lessons.errors import InputError
from sphinx_lessons.hosting.room import limits
from sphinx_lessons.hosting.room.room import Room
from sphinx_lessons.hosting.room.table import Action
from sphinx_lessons.widgets.core.changes import changes
from sphinx_lessons.widgets.core.clicks import Epoch, perform
from sphinx_lessons.widgets.core.scene_json import as_json

_GARBLED = "That message made no sense, so nothing has changed."
_CLICK = {"action": str, "args": list, "epoch": int, "number": int, "token": str}
log = logging.getLogger(__name__)


class Wire(Protocol):
    """The way to one browser."""

    @property
    def is_clear(self) -> bool:
        """Whether the browser has received all that it was sent."""

    def send(self, text: str) -> None: ...

    def hang_up(self, why: str) -> None: ...


class Screen(ABC):
    """Its scene has two parts: `room`, which is cheap, and `stage`, which is drawn only anew."""

    longest_message: ClassVar[int] = limits.LONGEST_MESSAGE

    def __init__(self, wire: Wire, room: Room) -> None:
        self.wire, self._room = wire, room
        self._messages = limits.messages(room.around.clock)
        self._refusals = limits.refused_messages(room.around.clock)
        self._epoch = Epoch(None, secrets.randbelow(2**40))  # so no other page's click fits
        self._last_click = 0
        self._error: str | None = None
        self._answered: str | None = None
        self._sent: object = None
        self._art: dict[str, object] = {}
        self._drawn: tuple[object, object] | None = None  # a look, and the stage that it gave

    @abstractmethod
    def _room_scene(self) -> Mapping[str, object]: ...

    @abstractmethod
    def _stage_scene(self) -> Mapping[str, object]: ...

    @abstractmethod
    def _look(self) -> object:
        """What the stage is drawn from. It is drawn again only when this changes."""

    def _moment(self) -> object:
        """What a click refers to. Once this changes, clicks made before it are dropped."""
        return None

    def _action_called(self, name: str) -> Action | None:
        return None

    def receive(self, text: str | bytes) -> bool:
        """Whether an action was done. A click that is stale, or heard before, is dropped."""
        try:
            click = self._read(text)
            self._answered, is_new = click["token"], click["number"] > self._last_click
            if not is_new or click["epoch"] != self._epoch.at(self._moment()):
                return False
            self._last_click, self._error = click["number"], None
            perform(click, self._checked_action, "This page")
            return True
        except InputError as error:
            self._error = str(error)
        except Exception:
            # Its words might name a hidden card, so only the host's terminal gets them.
            log.exception("An action failed.")
            self._error = "That failed. The host's terminal says why."
        return False

    def update(self) -> None:
        look = self._look()
        if self._drawn is None or self._drawn[0] != look:
            stage, art = as_json(self._stage_scene())
            self._drawn, self._art = (look, stage), self._art | art
        frame = {
            "scene": {"room": self._room_scene(), "stage": self._drawn[1]},
            "epoch": self._epoch.at(self._moment()),
            "error": self._error,
            "work": None,
            "answered": self._answered,
        }
        state = {"_frame": frame, "_art": self._art}
        if news := list(changes(self._sent, state)):
            self.tell({"changes": news})
        self._sent = state

    def tell(self, message: Mapping[str, object]) -> None:
        self.wire.send(json.dumps(message, separators=(",", ":")))

    def _read(self, text: str | bytes) -> dict[str, Any]:
        if not self._messages.take():
            if not self._refusals.take():
                self.wire.hang_up("This page sent too many messages.")
            raise InputError("That is too many taps at once. Wait a moment, and try again.")
        if len(text) > self.longest_message:
            raise InputError(f"A message can have at most {self.longest_message:,} characters.")
        try:
            click = json.loads(text)
        except (ValueError, RecursionError):
            raise InputError(_GARBLED) from None
        if not isinstance(click, dict) or {k: type(v) for k, v in click.items()} != _CLICK:
            raise InputError(_GARBLED)
        return click

    def _checked_action(self, name: str) -> Action | None:
        method = self._action_called(name)
        return method and functools.partial(_call_if_it_fits, method)


def _call_if_it_fits(method: Action, *args: object) -> object:
    """Call an action, unless its arguments do not fit: left alone, any value would be a yes."""
    signature = inspect.signature(method)
    try:
        given = signature.bind(*args).arguments
    except TypeError:
        raise InputError(_GARBLED) from None
    for name, value in given.items():
        if signature.parameters[name].annotation is bool and not isinstance(value, bool):
            raise InputError(_GARBLED)
    return method(*args)
