"""The two things that progress is made of, and their form as JSON."""

import functools
import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias, get_args

from sphinx_lessons.course.exercises.exercise import Kind, Mistake
from sphinx_lessons.errors import InputError

VERSION = 1
# What a reader may raise on an item's data.
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError)
_KINDS = get_args(Kind)
_LAST_TIME = 32_503_680_000  # the year 3000: every platform can still turn it into a date
DEEPEST_DATA = 100
_NUMBER, _ABSENT = (float, int), type(...)
_ITEM_TYPES = {"id": (str,), "time": _NUMBER, "topic": (str,), "key": (str,)}
_ATTEMPT_TYPES = {
    "id": (str,),
    "time": _NUMBER,
    "kind": (str,),
    "exercise": (str,),
    "correct": (bool,),
    "mistake": (str, type(None), _ABSENT),
    "label": (str, type(None), _ABSENT),
    "try": (int, _ABSENT),
    "hints": (int, _ABSENT),
    "solution": (bool, _ABSENT),
    "of": (int, _ABSENT),
    "clock": (*_NUMBER, _ABSENT),
}
_mistake = functools.lru_cache(maxsize=1024)(Mistake)


def new_id() -> str:
    return secrets.token_hex(8)


@dataclass(frozen=True, kw_only=True)
class Attempt:
    """One answer. The id lets it be copied any number of times, and still count once."""

    exercise: str
    kind: Kind
    correct: bool
    mistake: Mistake | None = None
    try_number: int = 1  # within one sitting at the exercise
    hints_seen: int = 0
    solution_seen: bool = False
    out_of: int = 0  # in a quiz or test, how many questions the paper has
    time: float = field(default_factory=time.time)
    clock: float | None = None  # what the clock said, if `time` had to be later to keep the order
    id: str = field(default_factory=new_id, repr=False)

    @property
    def clock_time(self) -> float:
        return self.time if self.clock is None else self.clock


@dataclass(frozen=True, kw_only=True)
class Item:
    """Anything else, such as a match. The latest for a topic and key stands; None deletes it."""

    topic: str
    key: str
    data: Any
    time: float
    id: str = field(default_factory=new_id, repr=False)


Entry: TypeAlias = Attempt | Item


def to_json(entry: Entry) -> dict[str, Any]:
    fields: dict[str, Any] = {"id": entry.id, "time": entry.time}
    if isinstance(entry, Item):
        return fields | {"topic": entry.topic, "key": entry.key, "data": entry.data}
    fields |= {"exercise": entry.exercise, "kind": entry.kind, "correct": bool(entry.correct)}
    if entry.mistake:
        fields |= {"mistake": str(entry.mistake.id), "label": entry.mistake.label}
    if entry.try_number != 1:
        fields["try"] = entry.try_number
    if entry.hints_seen:
        fields["hints"] = entry.hints_seen
    if entry.solution_seen:
        fields["solution"] = True
    if entry.out_of:
        fields["of"] = entry.out_of
    if entry.clock:
        fields["clock"] = entry.clock
    return fields


def from_json(fields: object) -> Entry:
    if not isinstance(fields, dict):
        raise InputError("it is not a JSON object")
    _check_types(tuple(fields), *map(type, fields.values()))
    when, get = _date(fields, "time"), fields.get
    if "topic" in fields:
        check_depth(data := get("data"))
        return Item(id=fields["id"], time=when, topic=fields["topic"], key=fields["key"], data=data)
    if fields["kind"] not in _KINDS:
        raise InputError('its "kind" is unknown')
    return Attempt(
        id=fields["id"],
        time=when,
        clock=_date(fields, "clock") if "clock" in fields else None,
        exercise=fields["exercise"],
        kind=fields["kind"],
        correct=fields["correct"],
        mistake=_mistake(fields["mistake"], get("label") or "") if get("mistake") else None,
        try_number=get("try", 1),
        hints_seen=get("hints", 0),
        solution_seen=get("solution", False),
        out_of=get("of", 0),
    )


def check_version(fields: Mapping[str, Any]) -> None:
    version = fields.get("version")
    if type(version) is not int:
        raise _wrong_type("version")
    if version != VERSION:
        raise InputError(
            f"it is in version {version} of the format, and this sphinx-lessons reads "
            f"version {VERSION}"
        )


def check_depth(data: object) -> None:
    """Data that is nested without end could be read, and then never written again."""
    level = [data]
    for _ in range(DEEPEST_DATA + 1):
        nests = [each for each in level if isinstance(each, dict | list | tuple)]
        if not nests:
            return
        level = [x for nest in nests for x in (nest.values() if isinstance(nest, dict) else nest)]
    raise InputError(f'its "data" is nested more than {DEEPEST_DATA} deep')


def _date(fields: Mapping[str, Any], name: str) -> float:
    when: float = fields[name]
    if not 0 <= when < _LAST_TIME:
        raise InputError(f'its "{name}" is not a date')
    return when


@functools.lru_cache(maxsize=256)  # a long history has only a few shapes of entry
def _check_types(names: tuple[str, ...], *types: type) -> None:
    found = dict(zip(names, types, strict=True))
    for name, allowed in (_ITEM_TYPES if "topic" in found else _ATTEMPT_TYPES).items():
        if found.get(name, _ABSENT) not in allowed:
            raise _wrong_type(name)


def _wrong_type(name: str) -> InputError:
    return InputError(f'its "{name}" is missing or of the wrong type')
