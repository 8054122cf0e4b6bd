"""The one base class: click -> action -> engine -> new scene -> draw.

A subclass sets up its state, then calls `super().__init__()`. Its `@action` methods are both its
Python interface and all that the browser may call. Its `@trait` methods are what Python may read.
"""

import asyncio
import contextlib
import functools
import threading
import time
import uuid
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Concatenate, ParamSpec, TypeVar, cast

import anywidget
import traitlets

from sphinx_lessons.bundled import bundle_text
from sphinx_lessons.course import progress
from sphinx_lessons.errors import InputError
from sphinx_lessons.slices import SLICE_SECONDS, Pause, Slices, finish
from sphinx_lessons.widgets.core.clicks import Epoch, perform
from sphinx_lessons.widgets.core.foresight import Foresight
from sphinx_lessons.widgets.core.frames import FrameSender
from sphinx_lessons.widgets.core.scene_json import as_json
from sphinx_lessons.widgets.core.traits import Observable

W = TypeVar("W", bound="Widget")
P = ParamSpec("P")
T = TypeVar("T")

_PROGRESS_SECONDS = 0.25
_TIMELESS = ("cancel", "refresh", "open_link", "close_share")  # they refer to nothing on the table


def action(method: Callable[Concatenate[W, P], T]) -> Callable[Concatenate[W, P], T]:
    """Let the browser call a method, and redraw after it, whoever calls."""

    @functools.wraps(method)
    def acting(widget: W, /, *args: P.args, **kwargs: P.kwargs) -> T:
        with widget._lock:
            if not widget._depth:
                widget._catch_up()  # the learner, or their work, may have changed in another tab
            widget._depth += 1
            try:
                result = method(widget, *args, **kwargs)
            finally:
                widget._depth -= 1
            if widget._depth:
                return result
            widget.error = None
            widget._keep_place()
            widget._publish()
        widget._tell_observers()
        return result

    acting.is_action = True  # type: ignore[attr-defined]
    return cast(Callable[Concatenate[W, P], T], acting)


class Widget(Observable, FrameSender, anywidget.AnyWidget):
    """`error` is what the last click raised, if anything. The widget shows it too."""

    bundle: ClassVar[str]  # the name of its component's file in widgets/src, without ".jsx"
    # The site sets it while it makes a widget that no later line can ask for a result.
    is_only_shown: ClassVar[bool] = False
    _clicked = False  # whether the code now running follows from a click

    _esm = traitlets.Unicode().tag(sync=True)
    _css = traitlets.Unicode().tag(sync=True)
    _id = traitlets.Unicode().tag(sync=True)  # lets the page find its own model
    _frame: Any = traitlets.Dict(read_only=True)  # what the browser is drawing
    _art: Any = traitlets.Dict(read_only=True)  # of the cards in that frame

    def __init__(self) -> None:
        self.error: Exception | None = None
        # The kernel may handle clicks on another thread than the notebook's cells.
        self._lock = threading.RLock()
        self._depth = 0
        self._learner_id, self._imports = progress.learner().id, progress.imports()
        self._catch_ups = 0
        self._epoch = Epoch((self._catch_ups, self._moment()))
        self._answered: object = None
        self._awaited: Slices[None] | None = None  # the last click's work, until it has a result
        self._job: Slices[None] | None = None
        self._job_status: dict[str, object] | None = None
        self._foresight = Foresight(self._lock)
        self._publish()
        identity = uuid.uuid4().hex
        super().__init__(
            model_id=identity,
            _id=identity,
            _esm=bundle_text(f"{self.bundle}.js"),
            _css=bundle_text(f"{self.bundle}.css"),
        )
        self.on_msg(self._receive)
        self._note_observed()
        progress.on_learner_change(self._hear_of_learner)

    def _scene(self) -> Mapping[str, object]:
        """All that the browser is told, as a `TypedDict`, from which its types are generated."""
        raise NotImplementedError

    def _summary(self) -> str:
        """The visible position in words, with no progress and no estimates: nbval compares it."""
        raise NotImplementedError

    def _moment(self) -> object:
        """What a click refers to. Once this changes, clicks made before it are dropped."""
        return None

    def _keep_place(self) -> None:
        """Bookmark whatever a reload should bring back. It runs after each action and job."""

    def _foreseeing(self) -> Slices[None] | None:
        """Work that would make the next click quick. It runs while there is no other."""
        return None

    def _follow_learner(self) -> None:
        """Someone else has sat down: put away the last learner's work, and bring out theirs."""

    def _follow_import(self) -> None:
        """More of this learner's progress has come in from a file."""
        self._follow_learner()

    def _follow_news(self) -> bool:
        """Take up whatever another tab has done to the work on show. Say if there was any."""
        return False

    def _hear_of_learner(self) -> None:
        self._catch_up()
        if not self._depth:
            self._tell_observers_safely()

    def _catch_up(self) -> None:
        """Redraw if the learner or their work has changed elsewhere, and drop earlier clicks."""
        with self._lock:
            learner_id, imports = self._learner_id, self._imports
            self._learner_id, self._imports = progress.learner().id, progress.imports()
            if self._depth or self.comm is None:  # its own action did it, or it is closed
                self._catch_ups += learner_id != self._learner_id
                return
            self._depth += 1
            try:
                if learner_id != self._learner_id:
                    self._follow_learner()
                elif imports != self._imports:
                    self._follow_import()
                elif not self._follow_news():
                    return
            except Exception as error:
                self.error = error
            finally:
                self._depth -= 1
            self._catch_ups += 1
            self._show()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._summary().replace('**', '')}>"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data | {"text/plain": repr(self)}, metadata  # anywidget cuts it at 110 characters

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    @action
    def cancel(self) -> None:
        """Stop whatever long work is under way."""
        self._stop_work()

    def _stop_work(self) -> None:
        self._job = self._job_status = None

    @action
    def refresh(self) -> None:
        """Catch up with what has been done in other tabs."""
        progress.reload()
        self._catch_ups += self._follow_news()

    def close(self) -> None:
        self._job = None
        if self.comm:  # one whose arguments were refused is closed too
            self._foresight.turn_to(None)
        super().close()

    def _send_file(self, name: str, content: bytes) -> None:
        """Hand over a file through the browser, which works even where the kernel has no disk."""
        self.send({"download": name}, [content])

    def _work(self, job: Slices[None], label: str = "", *, background: bool = False) -> None:
        """Do long work in place of any that is under way. A label shows a line with "Stop".

        After a click it runs in slices, so that the page stays alive. Called from Python it runs
        to its end, so that the next line sees the result, unless it is `background` work.
        """
        self._job = self._job_status = None
        loop = None
        with contextlib.suppress(RuntimeError):  # a plain script has no loop
            loop = asyncio.get_running_loop()
        if loop is None or not (self._clicked or background or self.is_only_shown):
            finish(job)
            return
        self._job = job
        self._job_status = {"label": label, "progress": None}
        self._task = loop.create_task(self._drive(job))

    async def _drive(self, job: Slices[None]) -> None:
        shown = time.monotonic()
        while True:
            with self._lock, progress.one_look():
                if self._job is not job:
                    break
                pause = self._run_slice(job)
                if pause or self._job is not job or time.monotonic() > shown + _PROGRESS_SECONDS:
                    self._show()
                    shown = time.monotonic()
            self._tell_observers_safely()
            # Longer than zero, or waiting messages would get one turn of the loop for each slice.
            await asyncio.sleep(pause.seconds if pause else 0.002)
        job.close()

    def _run_slice(self, job: Slices[None]) -> Pause | None:
        until = time.monotonic() + SLICE_SECONDS
        self._depth, self._clicked = self._depth + 1, True
        try:
            for step in job:
                if isinstance(step, Pause):
                    self._awaited = None if step.seconds else self._awaited
                    return step
                if step is not None and self._job_status:
                    self._job_status = self._job_status | {"progress": step}
                if self._job is not job or time.monotonic() > until:
                    return None
            self._keep_place()
        except Exception as error:
            self.error = error
        finally:
            self._depth, self._clicked = self._depth - 1, False
        if self._job is job:
            self._job = self._job_status = None
        return None

    def _receive(self, _: object, message: Mapping[str, Any], buffers: list[memoryview]) -> None:
        with self._lock, progress.one_look():
            self._catch_up()
            self._answered, earlier = message.get("token"), self._job
            if message.get("epoch") == self._epoch.number or message.get("action") in _TIMELESS:
                self._dispatch(message, buffers)
            self._awaited = None if self._job is earlier else self._job
            self._show()
        self._tell_observers_safely()

    def _dispatch(self, message: Mapping[str, Any], buffers: list[memoryview]) -> None:
        self.error = None
        self._depth, self._clicked = self._depth + 1, True
        try:
            perform(message, self._action_called, type(self).__name__, *map(bytes, buffers))
            self._keep_place()
        except Exception as error:
            self.error = error
        finally:
            self._depth, self._clicked = self._depth - 1, False

    def _action_called(self, name: str) -> Callable[..., object] | None:
        is_action = getattr(getattr(type(self), name, None), "is_action", False)
        return getattr(self, name) if is_action else None

    def _show(self) -> None:
        """Publish where nobody could catch an exception: keep the last scene, and say why."""
        try:
            self._publish()
        except Exception as error:
            self.error = error
            self._set_frame(self._frame | self._status(), self._art)

    def _tell_observers_safely(self) -> None:
        """Where nobody could catch an observer's exception, the widget shows it."""
        try:
            self._tell_observers()
        except Exception as error:
            with self._lock:
                self.error = error
                self._show()

    def _publish(self) -> None:
        with progress.one_look():
            scene, art = as_json(self._scene())
        epoch = self._epoch.at((self._catch_ups, self._moment()))
        if self._awaited and scene != self._frame["scene"]:
            self._awaited = None
        self._set_frame({"scene": scene, "epoch": epoch} | self._status(), art)
        self._foresight.turn_to(None if self._job else self._foreseeing())

    def _set_frame(self, frame: dict[str, Any], art: dict[str, Any]) -> None:
        self.set_trait("_art", art)
        self.set_trait("_frame", frame)
        self._send_frame(frame, art)

    def _status(self) -> dict[str, object]:
        error = self.error
        fault = "" if isinstance(error, InputError) else f"That failed. {type(error).__name__}: "
        # The page shows a sign of work until it is answered, so work with no other sign holds back.
        work = self._job_status
        is_unseen = work and not work["label"] and self._job is self._awaited
        return {
            "error": error and f"{fault}{error}",
            "work": work,
            "answered": None if is_unseen else self._answered,
        }
