"""The ladder at the table: its players' names and faces, and when to take a step up or down."""

from collections.abc import Sequence
from statistics import fmean
from typing import TypedDict

from sphinx_lessons.course.improvement import Trend, points_lost
from sphinx_lessons.death_match.seats import ANIMALS
from sphinx_lessons.drawing.animals import face_svg
from sphinx_lessons.phrases import listed
from sphinx_lessons.sphinx.bots.ladder import LADDER
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES

RUNGS = {rung.name: level for level, rung in enumerate(LADDER)}
_TOP = len(LADDER) - 1
_LEVELS = RUNGS | {"Random": 0, "Spoiler": 0, "Novice": 1, "Expert": _TOP, "Wary Expert": _TOP}
_DEALS_JUDGED = 18


class StepScene(TypedDict):
    words: str
    label: str | None  # of the button that takes the step
    opponents: Sequence[str]


def face_of(name: str) -> str | None:
    return face_svg(ANIMALS.index(name)) if name in RUNGS else None


def names_at_table(opponents: Sequence[str]) -> tuple[str, ...]:
    """By seat. Bots from outside the ladder go by their seats.

    >>> names_at_table(["Novice", "Fox"]), names_at_table(["Owl", "Owl"])
    (('South', 'West', 'Fox'), ('South', 'Mr Owl', 'Ms Owl'))
    """
    (south, *seats), (west, east) = SEAT_NAMES, opponents
    if west == east and west in RUNGS:
        return south, f"Mr {west}", f"Ms {east}"
    pairs = zip(opponents, seats, strict=True)
    return south, *(name if name in RUNGS else seat for name, seat in pairs)


def suggested_step(opponents: Sequence[str], trend: Trend) -> StepScene | None:
    """Step to the next pair once the learner's mistakes are a whole step from this pair's."""
    if not all(name in _LEVELS for name in opponents):
        return None
    deals = trend.counted[-_DEALS_JUDGED:]
    if not (lost := points_lost(deals)):
        words = "After five deals without hints, the coach will suggest opponents at your level."
        return {"words": words, "label": None, "opponents": opponents}
    here = [_LEVELS[name] for name in opponents]
    up, down = [min(n + 1, _TOP) for n in here], [max(n - 1, 0) for n in here]
    cost = f"Mistakes cost you **{lost.value:.1f}** points a deal in your last {len(deals)} deals."
    if up != here and lost.value <= _points_lost_by(up):
        return _step(f"{cost} You are ready for a step up.", up)
    if down != here and lost.value >= _points_lost_by(down):
        return _step(f"{cost} A step down would give you a closer match.", down)
    return {"words": f"{cost} Stay with these two for now.", "label": None, "opponents": opponents}


def _points_lost_by(levels: Sequence[int]) -> float:
    return fmean(LADDER[level].points_lost for level in levels)


def _step(words: str, levels: Sequence[int]) -> StepScene:
    names = [LADDER[level].name for level in levels]
    return {
        "words": words,
        "label": f"Play {listed(names_at_table(names)[1:])}",
        "opponents": names,
    }
