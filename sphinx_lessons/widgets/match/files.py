"""Games on their way into and out of the table, in the notation."""

import itertools
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from os import PathLike
from pathlib import Path
from typing import TypeAlias, TypeVar

from sphinx_lessons.course.progress.storage_folder import FOLDER_NAME, progress_folder
from sphinx_lessons.course.progress.transfer import is_export
from sphinx_lessons.errors import InputError
from sphinx_lessons.sphinx import notation
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.match import Match
from sphinx_lessons.sphinx.rules.remembered import RememberedDeal
from sphinx_lessons.sphinx.rules.scored_match import ScoredMatch

T = TypeVar("T")
Game: TypeAlias = Deal | Match
GameLike: TypeAlias = Game | str | PathLike[str]

MAX_BYTES = notation.MAX_CHARACTERS
_FOLDER_NAME = "saved-games"
_MOST_LISTED = 20


def read_game(given: GameLike) -> Game:
    """A deal or a match as it is, from the notation's text, or from a file."""
    if isinstance(given, Deal | RememberedDeal | Match):
        return playable(given)
    if not isinstance(given, str | PathLike):
        raise InputError(f"Give a Deal, a Match or a file's name, not {given!r}.")
    return playable(notation.read_text_or_file(given))


def playable(written: object) -> Game:
    if isinstance(written, Deal | Match):
        return written
    if isinstance(written, ScoredMatch):
        raise InputError(
            "This match has only bids and tricks, and no cards. Open it in the scorer."
        )
    raise InputError(
        "This deal has only South's cards, and the table needs West's and East's too. To review "
        'it, open it in "What should I have done?"'
    )


def read_upload(name: str, size: int, content: bytes, accept: Callable[[object], T]) -> T:
    """`accept` refuses any kind of game that the widget cannot show."""
    if is_export(content) or (not content and name.startswith(FOLDER_NAME)):
        raise InputError(
            f"{name} is someone's whole progress, not a game. Press Import, on the front page."
        )
    if size > MAX_BYTES:
        raise InputError(f"{name} is too large to be a game: the limit is {MAX_BYTES:,} bytes.")
    try:
        return accept(notation.from_text(content.decode("utf-8-sig")))
    except UnicodeDecodeError:
        raise InputError(f"{name} is not UTF-8 text. Save it again as UTF-8.") from None
    except InputError as error:
        raise InputError(f"{name} was not loaded. {error}") from None


def finished_part(game: Game) -> Game | None:
    """What may go to the browser: the deal in play would show the bots' cards."""
    if isinstance(game, Deal):
        return game if game.is_over else None
    deals = tuple(deal for deal in game.deals if deal.is_over)
    return replace(game, deals=deals) if deals else None


def file_stem(game: Game) -> str:
    return f"sphinx-{type(game).__name__.lower()}-{datetime.now():%Y-%m-%d-%H%M}"


def save_in_folder(game: Game) -> str:
    """Write a new file in the learner's folder, and say where."""
    folder, stem = _folder(), file_stem(game)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot make {folder}: {error.strerror}.") from error
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.txt" for n in itertools.count(1))
    path = next(path for path in paths if not path.exists())
    notation.save(game, path)
    return f"{_FOLDER_NAME}/{path.name}"


def saved_files() -> dict[str, Path]:
    """The latest games in the learner's folder, by name."""
    paths = [path for path in _folder().glob("*.txt") if path.is_file()]
    paths.sort(key=lambda path: (path.stat().st_mtime, path.stem), reverse=True)
    return {path.name: path for path in paths[:_MOST_LISTED]}


def _folder() -> Path:
    beside = progress_folder()
    return (beside.parent if beside else Path.cwd()) / _FOLDER_NAME
