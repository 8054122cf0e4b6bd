"""One learner's progress as one file, to carry to another computer or hand to a teacher."""

import json
import re
from dataclasses import dataclass

from sphinx_lessons.course.progress.entries import (
    VERSION,
    Attempt,
    Entry,
    Item,
    check_version,
    from_json,
    to_json,
)
from sphinx_lessons.course.progress.storage_folder import FOLDER_NAME
from sphinx_lessons.course.progress.store import Learner, Store, current_store, lock, tidy_name
from sphinx_lessons.course.progress.turns import announcing
from sphinx_lessons.errors import InputError
from sphinx_lessons.names import name_key
from sphinx_lessons.slices import Slices, finish

FORMAT = "sphinx-lessons progress"
MAX_BYTES = 50_000_000  # about 250,000 answers
_ENTRIES_IN_A_SLICE = 1000


@dataclass(frozen=True)
class Export:
    name: str
    entries: tuple[Entry, ...]

    @property
    def file_name(self) -> str:
        words = re.sub(r'[\s<>:"/\\|?*.]+', "-", self.name[:40]).strip("-")
        return f"sphinx-progress{words and '-'}{words}.json"

    def to_bytes(self) -> bytes:
        """JSON with an entry to a line, so that its owner can read all that they hand over."""
        return finish(self.writing())

    def writing(self) -> Slices[bytes]:
        """`to_bytes` in slices."""
        lines = []
        for number, entry in enumerate(self.entries, start=1):
            if number % _ENTRIES_IN_A_SLICE == 0:
                yield number / len(self.entries)
            lines.append(json.dumps(to_json(entry)))
        name = json.dumps(self.name, ensure_ascii=False)
        head = f'"format": "{FORMAT}", "version": {VERSION}, "name": {name}'
        entries = ",\n".join(lines)
        content = f'{{{head}, "entries": [\n{entries}\n]}}\n'.encode()
        if len(content) > MAX_BYTES:
            raise InputError(
                f"This progress is over {MAX_BYTES // 10**6} MB, which is too much to import "
                f"again. Copy the folder {FOLDER_NAME} instead."
            )
        return content


@dataclass(frozen=True)
class Imported:
    learner: Learner
    new_answers: int
    anything_new: bool
    changed_learner: bool
    deleted: tuple[Item, ...] = ()  # games in the file that were deleted here: see `restore`


def export() -> Export:
    """All of the current learner's progress."""
    with lock:
        store = current_store()
        return Export(store.learner().name, store.journal(reread=True).entries)


def is_export(content: bytes) -> bool:
    """Whether a file starts as an export does, whole or not."""
    return f'"{FORMAT}"'.encode() in content[:200].replace(b"\0", b"")  # UTF-16 too


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"it is larger than {MAX_BYTES // 10**6} MB, the most that is read")


def check_arrival(content: bytes, size: int) -> None:
    """Refuse an upload that came with no content, as one too large or unreadable does."""
    check_size(size)
    if size and not content:
        raise InputError("it could not be read")


def read_export(content: bytes) -> Export:
    """Read a whole file or none of it. The error's words can follow "as"."""
    return finish(reading_export(content))


def reading_export(content: bytes) -> Slices[Export]:
    """`read_export` in slices."""
    check_size(len(content))
    if not content.strip():
        raise InputError("it is empty")
    try:
        fields = json.loads(content)
    except json.JSONDecodeError as error:
        raise InputError(
            f"it is cut short, or not an exported progress file (not JSON at line {error.lineno})"
        ) from None
    except RecursionError:
        raise InputError("it is nested too deeply to be an exported progress file") from None
    except ValueError:
        raise InputError("it is not an exported progress file (not JSON text)") from None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise InputError("it is not a file made by Export in the course")
    check_version(fields)
    if not isinstance(fields.get("entries"), list):
        raise InputError('its list of "entries" is missing')
    entries = []
    for number, entry in enumerate(fields["entries"], start=1):
        if number % _ENTRIES_IN_A_SLICE == 0:
            yield number / len(fields["entries"])
        try:
            entries.append(from_json(entry))
        except InputError as error:
            raise InputError(f"entry {number} is damaged: {error}") from None
    try:
        return Export(tidy_name(fields.get("name") or ""), tuple(entries))
    except InputError:
        raise InputError('its "name" is too long, or is not text') from None


def possible_owner(incoming: Export) -> Learner | None:
    """The learner here whose file this may be, if only they can say. Ask before `take_in`."""
    with lock:
        owner, is_sure = _owner(current_store(), incoming)
        return None if is_sure else owner


def take_in(incoming: Export, *, same_person: bool = False) -> Imported:
    """Add a file's progress to its owner's, and make it their turn. Nothing counts twice.

    It joins its `possible_owner` only if `same_person` says so. No game is lost: where two copies
    of one have gone different ways, both are kept.
    """
    from sphinx_lessons.course.progress.merging import merge  # it reads the notation

    with announcing():
        store = current_store()
        before = store.learner()
        owner, is_sure = _owner(store, incoming)
        if owner and (is_sure or same_person):
            owner = store.choose(Learner(owner.id, owner.name or store.spare_name(incoming.name)))
        else:
            owner = store.add_learner(store.spare_name(incoming.name))
        news, deleted = merge(store.journal(owner, reread=True), incoming.entries)
        store.imports += bool(news)
        answers = sum(isinstance(entry, Attempt) for entry in news)
        return Imported(owner, answers, bool(news), owner.id != before.id, deleted)


def restore(imported: Imported) -> None:
    """Bring back the games that an import found to have been deleted."""
    from sphinx_lessons.course.progress.merging import bring_back

    with announcing():
        store = current_store()
        store.imports += bool(bring_back(store.journal(imported.learner), imported.deleted))


def _owner(store: Store, incoming: Export) -> tuple[Learner | None, bool]:
    """Whoever has part of the file, or else its name; and whether that leaves no doubt."""
    ids = {entry.id for entry in incoming.entries}
    shared = {
        learner: sum(entry.id in ids for entry in store.journal(learner, reread=True).entries)
        for learner in store.learners()
    }
    if sharers := [learner for learner, count in shared.items() if count]:
        owner = max(sharers, key=lambda each: (_names_agree(each, incoming), shared[each]))
        return owner, _names_agree(owner, incoming)
    now = store.learner()
    namesake = store.called(incoming.name) if incoming.name or now.name else now
    return namesake, not (namesake and ids and store.journal(namesake).entries)


def _names_agree(learner: Learner, incoming: Export) -> bool:
    """The number that keeps two namesakes apart here is no part of the name."""
    here, there = (
        name_key(re.sub(r" \(\d+\)$", "", name)) for name in (learner.name, incoming.name)
    )
    return here == there or not (here and there)
