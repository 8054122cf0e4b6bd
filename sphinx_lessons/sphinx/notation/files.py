"""Files of records, in UTF-8."""

from collections.abc import Collection, Iterable
from os import PathLike
from pathlib import Path
from typing import TypeAlias
from uuid import uuid4

from sphinx_lessons.sphinx.notation.records import (
    MAX_CHARACTERS,
    NotationError,
    Record,
    read_records,
    write_records,
)

PathName: TypeAlias = str | PathLike[str]


def load_records(path: PathName, kinds: Collection[str] = ()) -> tuple[Record, ...]:
    try:
        with Path(path).expanduser().open(encoding="utf-8-sig") as file:
            text = file.read(MAX_CHARACTERS + 1)
    except UnicodeDecodeError as error:
        raise NotationError(f"{path} is not UTF-8 text. Save it again as UTF-8.") from error
    except OSError as error:
        raise NotationError(f"Cannot read {path}: {error.strerror}.") from error
    return read_records(text, kinds)


def save_records(records: Iterable[Record], path: PathName, *, overwrite: bool = False) -> None:
    """Write the whole file or none of it, so that a failure never spoils an earlier save."""
    target, text = Path(path).expanduser().resolve(), write_records(records)
    if target.exists() and not overwrite:
        raise NotationError(f"{path} already exists. Choose another name, or pass overwrite=True.")
    draft = target.parent / f".{uuid4().hex}.draft"
    try:
        draft.write_text(text, encoding="utf-8")
        draft.replace(target)
    except OSError as error:
        if draft.exists():
            draft.unlink()
        raise NotationError(f"Cannot write {path}: {error.strerror}.") from error
