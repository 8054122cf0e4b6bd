"""Unfinished matches of Sphinx, kept in the learner's progress as they are played."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sphinx_lessons.course import progress
from sphinx_lessons.course.progress.entries import new_id
from sphinx_lessons.errors import InputError
from sphinx_lessons.sphinx.notation import from_text, to_text
from sphinx_lessons.sphinx.rules.match import Match

_TOPIC = "match"


@dataclass(frozen=True)
class SavedMatch:
    match: Match
    opponents: tuple[str, ...]  # the kinds of bot at West and East


def stage_of(match: Match) -> str:
    return f"Deal {len(match.deals)} of {match.length}"


def unfinished_matches() -> dict[str, SavedMatch]:
    """By key, the latest first."""
    return dict(reversed(progress.saved(_TOPIC, _read).items()))


def unfinished_match() -> str | None:
    """How far the latest one has got, such as "Deal 4 of 9"."""
    return next((stage_of(saved.match) for saved in unfinished_matches().values()), None)


def forget_match(key: str) -> None:
    progress.forget(_TOPIC, key)


class Autosave:
    """One table's place in the learner's progress.

    Each table saves under a key of its own, so two that resume one match lose nothing.
    """

    def __init__(self, resumed: tuple[str, SavedMatch] | None = None) -> None:
        self.key = new_id()
        self._resumed = resumed
        self._learner = progress.learner().id

    @property
    def is_current(self) -> bool:
        """False once another pupil has taken the computer."""
        return progress.learner().id == self._learner

    def holds(self, key: str) -> bool:
        return key == self.key or (self._resumed is not None and key == self._resumed[0])

    def keep(self, match: Match, opponents: Sequence[str]) -> None:
        if not self.is_current:
            return
        data = {"text": to_text(match), "opponents": list(opponents)}
        progress.save(_TOPIC, self.key, None if match.is_over else data)
        if self._resumed:
            (key, as_it_was), self._resumed = self._resumed, None
            progress.reload()
            if unfinished_matches().get(key) == as_it_was:
                forget_match(key)


def _read(data: Any) -> SavedMatch:
    match, (west, east) = from_text(data["text"]), data["opponents"]
    if not isinstance(match, Match) or match.is_over:
        raise InputError("That is not an unfinished match.")
    return SavedMatch(match, (str(west), str(east)))
