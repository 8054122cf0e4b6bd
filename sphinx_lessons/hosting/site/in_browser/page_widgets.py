"""Stands in for `anywidget` and `ipywidgets` behind a lesson's page, which needs only this."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

import traitlets

open_widgets: dict[str, "AnyWidget"] = {}


class ValueWidget:
    """A page has no `interact` to give a value to."""


class AnyWidget(traitlets.HasTraits):
    comm: str | None = None  # its id, while it is open
    post: ClassVar[Callable[..., None]]  # to the page; `page_python` supplies it

    def __init__(self, model_id: str, **traits: Any) -> None:
        super().__init__(**traits)
        self._sent: dict[str, object] = {}
        self.comm, open_widgets[model_id] = model_id, self
        self.observe(
            lambda _: self.send_state() if self._sent else None, self.trait_names(sync=True)
        )

    def send_state(self) -> None:
        """All of it when the widget is first shown, and after that what has changed."""
        state = self.trait_values(sync=True)
        change = {name: value for name, value in state.items() if self._sent.get(name) != value}
        self._sent = state
        AnyWidget.post({"widget": self.comm, "state": change})

    def on_msg(self, receive: Callable[[object, Any, list[memoryview]], None]) -> None:
        self.receive = receive

    def send(self, content: object, buffers: Sequence[bytes] = ()) -> None:
        AnyWidget.post({"widget": self.comm, "content": content}, buffers)

    def close(self) -> None:
        open_widgets.pop(self.comm or "", None)
        self.comm = None
        self.unobserve_all()
