"""The current learner's lasting progress. Attempts have their own door: `course.attempts`."""

import contextlib
from collections.abc import Callable
from typing import Any, TypeVar

from sphinx_lessons.course.progress import transfer as transfer
from sphinx_lessons.course.progress.entries import UNREADABLE as UNREADABLE
from sphinx_lessons.course.progress.entries import Attempt
from sphinx_lessons.course.progress.store import Learner, current_store, lock, tidy_name
from sphinx_lessons.course.progress.store import one_look as one_look
from sphinx_lessons.course.progress.turns import announcing
from sphinx_lessons.course.progress.turns import on_learner_change as on_learner_change
from sphinx_lessons.errors import InputError

T = TypeVar("T")


def save(topic: str, key: str, data: object) -> None:
    """Keep JSON data, in place of whatever this topic and key held."""
    with lock:
        current_store().journal().put(topic, key, data)


def forget(topic: str, key: str) -> None:
    save(topic, key, None)


def saved(topic: str, reader: Callable[[Any], T], latest: int | None = None) -> dict[str, T]:
    """What a topic holds, by key, oldest first. Data that `reader` cannot read is passed over.

    With `latest`, only so many are read.

    >>> save("example", "six", "6")
    >>> save("example", "seven", "VII")
    >>> saved("example", int)
    {'six': 6}
    """
    with lock:
        items = current_store().journal().items_on(topic)
    found: dict[str, T] = {}
    for item in reversed(items):
        if len(found) == latest:
            break
        if item.data is not None:
            try:
                found[item.key] = reader(item.data)
            except UNREADABLE:
                continue
    return dict(reversed(found.items()))


def saved_under(topic: str, key: str, reader: Callable[[Any], T]) -> T | None:
    """One of `saved`, however many others there are."""
    with lock:
        item = current_store().journal().item(topic, key)
    with contextlib.suppress(*UNREADABLE):
        return None if item is None or item.data is None else reader(item.data)
    return None


def reload() -> None:
    """Catch up with other notebooks, and try again to save anything that is unsaved."""
    with announcing():
        current_store().journal(reread=True)
        current_store().retry()


def learner() -> Learner:
    with lock:
        return current_store().learner()


def imports() -> int:
    """It goes up with each import that adds anything."""
    with lock:
        return current_store().imports


def learners() -> list[Learner]:
    """Everyone who has learned on this computer, the current learner first."""
    with lock:
        return current_store().learners()


def answers_of(someone: Learner) -> tuple[Attempt, ...]:
    with lock:
        return current_store().journal(someone, reread=True).attempts


def has_work(someone: Learner) -> bool:
    """Answers, or anything else, such as a match."""
    with lock:
        return bool(current_store().journal(someone, reread=True).entries)


def rename(name: str) -> Learner:
    with announcing():
        return current_store().choose(Learner(learner().id, free_name(name, learner())))


def start_afresh(name: str) -> Learner:
    """Hand the computer to a new learner. The last one's progress stays, for `switch_to`."""
    with announcing():
        return current_store().add_learner(free_name(name))


def free_name(typed: str, claimant: Learner | None = None) -> str:
    """The name, tidied. It is refused if anyone here but `claimant` has it."""
    name = tidy_name(typed)
    if learner_called(name) not in (None, claimant):
        raise InputError(
            f"Someone here is already called {name}. If that is you, carry on under that name "
            "(see Someone else). If not, add an initial."
        )
    return name


def learner_called(name: str) -> Learner | None:
    with lock:
        return current_store().called(tidy_name(name))


def switch_to(learner_id: str) -> Learner:
    with announcing():
        for each in learners():
            if each.id == learner_id:
                return current_store().choose(each)
    raise InputError(f'Nobody on this computer has the id "{learner_id}".')


def warning() -> str | None:
    """What to tell the learner if their progress is not being saved."""
    with lock:
        why = current_store().why_unsaved()
    return why and f"{why}. The lesson still works, but your answers go when you close it."


def damage() -> list[str]:
    """A sentence for each file that could not be read in full. No such file is ever changed."""
    with lock:
        return [f"{path}: {why}." for path, why in current_store().damage().items()]
