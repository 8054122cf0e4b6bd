"""Tell whoever is listening that the computer has changed hands, or that progress has come in."""

import contextlib
import inspect
import weakref
from collections.abc import Callable, Iterator

from sphinx_lessons.course.progress.store import current_store, lock

_listeners: list[weakref.ref[Callable[[], object]]] = []


def on_learner_change(callback: Callable[[], object]) -> None:
    """Call back when the learner or their name changes, and after an import that adds anything.

    A change of learner in another notebook is told at the next `reload`. The callback is held
    weakly.
    """
    with lock:
        _listeners[:] = [each for each in _listeners if each() is not None]
        is_method = inspect.ismethod(callback)
        _listeners.append(weakref.WeakMethod(callback) if is_method else weakref.ref(callback))


@contextlib.contextmanager
def announcing() -> Iterator[None]:
    """Hold the lock, and call back only after letting go: listeners have locks of their own."""
    with lock:
        yield
        store = current_store()
        before, store.announced = store.announced, (store.learner(), store.imports)
        listeners = list(_listeners) if store.announced != before else []
    for listener in listeners:
        if callback := listener():
            callback()
