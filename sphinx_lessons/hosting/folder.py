"""Keep a learner's folder up to date, and never overwrite a file that they have edited.

The folder's record lists a fingerprint for each edition of each file that was ever delivered.
A file that matches one of them holds no work of the learner's, and only such a file is replaced.
"""

import hashlib
import itertools
import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from sphinx_lessons.errors import InputError
from sphinx_lessons.hosting.shipped import course_files

RECORD = ".delivered.json"
RECORD_VERSION = 1


@dataclass
class Changes:
    """What a refresh did. As text, it is the message for the learner."""

    folder: Path
    added: list[str] = field(default_factory=list)
    refreshed: list[str] = field(default_factory=list)
    beside: dict[str, str] = field(default_factory=dict)  # edited file -> its new edition

    def __str__(self) -> str:
        counts = {"new": len(self.added), "refreshed": len(self.refreshed)}
        summary = ", ".join(f"{count} {word}" for word, count in counts.items() if count)
        lines = [f"Your lessons are in {self.folder}" + (f" (files: {summary})" if summary else "")]
        lines += [
            f"You have edited {name}, so it stays as it is. Its new edition is {other}."
            for name, other in self.beside.items()
        ]
        return "\n".join(lines)


def refresh(folder: Path, shipped: Mapping[str, bytes] | None = None) -> Changes:
    """Bring the course's files into `folder`."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file, not a folder. Choose another with --dir.")
    delivered = _read_record(folder / RECORD)
    changes = Changes(folder)
    for name, content in (course_files() if shipped is None else shipped).items():
        path, editions = folder / name, delivered.setdefault(name, [])
        latest = fingerprint(name, content)
        is_news = latest not in editions
        if is_news:
            editions.append(latest)
        if not path.exists():
            _write(path, content)
            changes.added.append(name)
        elif (theirs := fingerprint(name, path.read_bytes())) not in editions:
            if is_news:
                spare = _spare_path(path, editions)
                _write(spare, content)
                changes.beside[name] = spare.relative_to(folder).as_posix()
        elif theirs != latest:
            _write(path, content)
            changes.refreshed.append(name)
    record = {"version": RECORD_VERSION, "delivered": delivered}
    _write(folder / RECORD, json.dumps(record, indent=1).encode())
    return changes


def fingerprint(name: str, content: bytes) -> str:
    """A digest of what a person wrote in a file. Running a notebook does not change it."""
    try:
        text = content.decode("utf-8-sig")
        written = _cell_sources(text) if name.endswith(".ipynb") else text.splitlines()
    except (ValueError, LookupError, TypeError):
        return "unreadable"  # matches no edition, so the file is kept
    return hashlib.sha256(json.dumps(written).encode()).hexdigest()


def _cell_sources(notebook: str) -> list[object]:
    # Shift+Enter in the last cell adds an empty one, which is no edit.
    return [
        (cell["cell_type"], source.splitlines())
        for cell in json.loads(notebook)["cells"]
        if (source := "".join(cell["source"]).rstrip())
    ]


def _spare_path(path: Path, editions: list[str]) -> Path:
    """The first of name-new, name-new-2, ... that holds nothing of the learner's."""
    endings = itertools.chain(["-new"], (f"-new-{number}" for number in itertools.count(2)))
    return next(
        spare
        for spare in (path.with_stem(path.stem + ending) for ending in endings)
        if not spare.exists() or fingerprint(spare.name, spare.read_bytes()) in editions
    )


def _read_record(path: Path) -> dict[str, list[str]]:
    """Without a readable record, every file that differs from the latest counts as edited."""
    try:
        record = json.loads(path.read_bytes())
        version = record["version"]
        if version == RECORD_VERSION:
            return {name: list(editions) for name, editions in dict(record["delivered"]).items()}
    except (FileNotFoundError, ValueError, LookupError, TypeError):
        return {}
    raise InputError(
        f"{path.parent} was set up by a newer sphinx-lessons (its record has version {version}). "
        "Upgrade, or choose another folder with --dir."
    )


def _write(path: Path, content: bytes) -> None:
    """Write all of the file or none of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
