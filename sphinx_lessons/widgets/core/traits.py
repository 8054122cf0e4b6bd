"""Traits that read a widget's state, so that `observe`, `link` and `dlink` work on it.

    @trait(set_by="show")
    def number(self) -> int:
        return self._number

Like a property, such a trait is worked out when it is read, so the state is kept only once. It is
never sent to the browser, and a click works out only the traits that someone observes.
"""

import copy
import threading
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

import traitlets

from sphinx_lessons.errors import InputError

if TYPE_CHECKING:  # ipywidgets has no types, and a base without them would hide mistakes

    class ValueWidget: ...
else:
    from ipywidgets import ValueWidget as ValueWidget

T = TypeVar("T")


class StateTrait(traitlets.TraitType[T, Any]):
    """Made by `trait`. Its value must not change in place, or observers could not tell."""

    def __init__(
        self, read: Callable[[Any], T], set_by: str | None, observed_as: str | None
    ) -> None:
        setting = f"Setting it calls `{set_by}`." if set_by else "It cannot be set."
        super().__init__(read_only=not set_by, help=f"{read.__doc__ or ''} {setting}".strip())
        self._read, self._set_by, self._observed_as = read, set_by, observed_as

    def get(self, obj: Any, cls: Any = None) -> T:
        return self._read(obj)

    def __set__(self, obj: Any, value: Any) -> None:
        if self._set_by is None:
            raise traitlets.TraitError(f"{type(obj).__name__}.{self.name} can be read, not set.")
        self.set(obj, value)

    def set(self, obj: Any, value: Any) -> None:
        now = self.observed(obj)
        if self._set_by and not (type(value) is type(now) and value == now):
            getattr(obj, self._set_by)(value)

    def observed(self, widget: Any) -> T | None:
        """The value that observers are told. It is None while reading it would be refused."""
        try:
            return getattr(widget, self._observed_as) if self._observed_as else self._read(widget)
        except InputError:
            return None


def trait(
    *, set_by: str | None = None, observed_as: str | None = None
) -> Callable[[Callable[[Any], T]], StateTrait[T]]:
    """Use in place of `property`. `set_by` names the action that takes a new value.

    If reading it has an effect, such as counting as a hint, `observed_as` names an attribute that
    has none, which observers are told instead.
    """
    return lambda read: StateTrait(read, set_by, observed_as)


def alias(other: StateTrait[T]) -> StateTrait[T]:
    """The same trait under a second name. `interact` reads a `ValueWidget`'s `value`."""
    return copy.copy(other)


class Observable(traitlets.HasTraits):
    """Tells observers which of its `StateTrait`s have changed, when `_tell_observers` is called."""

    _lock: threading.RLock
    _told: dict[str, object] | None = None  # what observers last heard; None until it is set up

    def observe(
        self, handler: Callable[..., Any], names: Any = traitlets.All, type: Any = "change"
    ) -> None:
        super().observe(handler, names, type)
        if self._told is not None:
            self._note_observed()

    def unobserve(
        self, handler: Callable[..., Any], names: Any = traitlets.All, type: Any = "change"
    ) -> None:
        super().unobserve(handler, names, type)
        self._note_observed()

    def unobserve_all(self, name: Any = traitlets.All) -> None:
        super().unobserve_all(name)
        self._note_observed()

    def trait_values(self, **metadata: Any) -> dict[str, Any]:
        """As observers are told them, so that a tool that lists them all takes no hint."""
        return {
            name: each.observed(self) if isinstance(each, StateTrait) else getattr(self, name)
            for name, each in self.traits(**metadata).items()
        }

    def _note_observed(self) -> None:
        """Keep the value of each trait that has an observer, and of no other."""
        with self._lock:
            told = self._told or {}
            self._told = {
                name: told[name] if name in told else getattr(type(self), name).observed(self)
                for name in self._observed_names()
            }

    def _observed_names(self) -> Iterable[str]:
        heard = {name for name, kinds in self._trait_notifiers.items() if any(kinds.values())}
        return [
            name
            for name, each in self.traits().items()
            if isinstance(each, StateTrait) and heard & {name, traitlets.All}
        ]

    def _tell_observers(self) -> None:
        """Call it without the lock: an observer may drive a widget that another thread holds."""
        for name in list(self._told or ()):
            with self._lock:
                if not self._told or name not in self._told:  # an earlier observer unobserved it
                    continue
                old, new = self._told[name], getattr(type(self), name).observed(self)
                self._told[name] = new
            if new is not old and new != old:
                self.notify_change(
                    traitlets.Bunch(name=name, old=old, new=new, owner=self, type="change")
                )
