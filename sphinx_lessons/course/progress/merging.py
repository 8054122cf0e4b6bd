"""Joining two copies of a learner's items, so that an import loses no work from either.

Of two items under one key, the later stands. That is right for a setting or a place, but the later
copy of a match may be the one that has got less far, or its deletion.
"""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from sphinx_lessons.course.progress.entries import UNREADABLE, Entry, Item, new_id
from sphinx_lessons.course.progress.evenings import Evening
from sphinx_lessons.course.progress.journal import Journal

Data = Mapping[str, Any]


@dataclass(frozen=True)
class _Work:
    covers: Callable[[Data, Data], bool]  # whether the first holds all the work of the second
    noun: str = ""  # only those that the learner has a list of, where two copies can both stand
    is_begun: Callable[[Data], bool] = bool
    is_dated: bool = False  # whether its data, and not its item's time, says how recent it is
    join: Callable[[Data, Data], Data] | None = None  # one copy of two; the first is the later


def _match_covers(match: Data, other: Data) -> bool:
    """Moves in the deal in play can be taken back, so of that one only the length counts."""
    deals, (*finished, last) = (each["text"].split("\n\n") for each in (match, other))
    if deals[: len(finished)] != finished or len(deals) == len(finished):
        return False
    return len(deals) > len(finished) + 1 or len(deals[-1]) >= len(last)


def _remembered_covers(deal: Data, other: Data) -> bool:
    def codes(data: Data, *fields: str) -> list[str]:
        return [code for name in fields for code in data.get(name, "").split()]

    mine, theirs = (codes(each, "discards", "played", "taken_out") for each in (deal, other))
    return set(codes(deal, "hand")) >= set(codes(other, "hand")) and len(mine) >= len(theirs)


def _typed_in(draft: Data) -> list[str]:
    work = json.loads(draft["work"])
    return [work.get(name, "").strip() for name in ("title", "numbers", "questions")]


def _draft_covers(draft: Data, other: Data) -> bool:
    pairs = zip(_typed_in(draft), _typed_in(other), strict=True)
    return all(theirs in mine for mine, theirs in pairs)


def _joined_codes(later: Data, earlier: Data) -> Data:
    """Every code; and where both say which row a code is in, the later choice."""
    codes = list(dict.fromkeys([*later["codes"], *earlier["codes"]]))
    return {**later, "codes": codes, "rows": {**earlier.get("rows", {}), **later.get("rows", {})}}


def _has_codes(collected: Data) -> bool:
    """Joining it to itself raises if it is damaged, which is how `_is_work` tells."""
    return bool(_joined_codes(collected, collected)["codes"])


def _codes_cover(collected: Data, other: Data) -> bool:
    has_rows = collected.get("rows", {}).keys() >= other.get("rows", {}).keys()
    return has_rows and set(collected["codes"]) >= set(other["codes"])


_WORK = {
    "match": _Work(_match_covers, "saved game", lambda data: "south discards" in data["text"]),
    "evening": _Work(
        lambda data, other: Evening.read(data).accounts_for(Evening.read(other)),
        "score sheet",
        lambda data: not Evening.read(data).is_blank,
        is_dated=True,
    ),
    "remembered-deal": _Work(
        _remembered_covers, "remembered deal", lambda data: data["hand"] != ""
    ),
    "personal-best": _Work(lambda data, other: data["score"] >= other["score"]),
    "deal-of-the-day": _Work(lambda data, other: bool(data["result"]) or not other["result"]),
    "played-deal": _Work(lambda data, other: "report" in data or "report" not in other),
    "work-draft": _Work(_draft_covers, "draft", lambda data: any(_typed_in(data))),
    "class-codes": _Work(_codes_cover, is_begun=_has_codes, join=_joined_codes),
}


class Merged(NamedTuple):
    news: list[Entry]
    deleted: tuple[Item, ...]  # work in the file that has been deleted here since


def merge(journal: Journal, entries: Sequence[Entry]) -> Merged:
    """Add the entries, and then put back whatever work has lost to a later item."""
    own = [item for item in journal.items if _is_work(item)]
    news, deleted = journal.add(entries), []
    theirs = [each for each in entries if isinstance(each, Item) and _is_work(each)]
    for item in (*own, *theirs):
        work, standing = _WORK[item.topic], journal.item(item.topic, item.key)
        if standing is None or standing.id == item.id or _is_covered(journal, item, standing):
            continue
        if standing.data is None and item not in own:
            deleted += [item] if work.noun else []
        elif work.join and _is_work(standing):
            joined = replace(item, data=work.join(standing.data, item.data))
            news += journal.add([_in_place_of(standing, joined)])
        elif standing.data is None or _covers(item, standing):
            news += journal.add([_in_place_of(standing, item)])
        elif work.noun:
            news += bring_back(journal, [item])
    return Merged(news, tuple(deleted))


def bring_back(journal: Journal, items: Iterable[Item]) -> list[Entry]:
    """Store items again, so that none hides later work or passes for the latest."""
    back = []
    for item in items:
        standing = journal.item(item.topic, item.key)
        if standing and standing.data is None and _WORK[item.topic].is_dated:
            back.append(_in_place_of(standing, item))  # where a tab left open will find it
        else:
            back.append(replace(item, key=new_id(), id=new_id()))
    return journal.add(back)


def noun_for(item: Item) -> str:
    return _WORK[item.topic].noun


def _in_place_of(standing: Item, item: Item) -> Item:
    return replace(item, time=standing.time + 0.001, id=new_id())


def _is_work(item: Item) -> bool:
    try:
        return item.topic in _WORK and bool(item.data) and _WORK[item.topic].is_begun(item.data)
    except UNREADABLE:
        return False


def _is_covered(journal: Journal, item: Item, standing: Item) -> bool:
    """A match that is resumed goes on under another key, so all of its kind are looked at."""
    return _covers(standing, item) or (
        bool(noun_for(item)) and any(_covers(each, item) for each in journal.items_on(item.topic))
    )


def _covers(item: Item, other: Item) -> bool:
    try:
        return item.data is not None and _WORK[item.topic].covers(item.data, other.data)
    except UNREADABLE:
        return False
