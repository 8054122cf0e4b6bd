"""What the browser's `Sheet` component draws: a match, deal by deal."""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from sphinx_lessons.cards import Suit
from sphinx_lessons.phrases import percent
from sphinx_lessons.sphinx.rules.match_odds import course_of
from sphinx_lessons.sphinx.rules.scoring import Result
from sphinx_lessons.sphinx.rules.seats import SEATS


class SheetCellScene(TypedDict):
    score: int
    bid: int
    won: int
    made: bool
    chance: str | None  # of the match, after this deal


class SheetRowScene(TypedDict):
    trump: Suit | None
    cells: Sequence[SheetCellScene]


class SheetScene(TypedDict):
    names: Sequence[str]
    rows: Sequence[SheetRowScene]
    totals: Sequence[int]


def sheet_scene(
    names: Sequence[str],
    deals: Iterable[tuple[Suit | None, Result]],
    totals: Sequence[int],
    length: int,
) -> SheetScene:
    """`deals` are the finished ones, each as its trumps and its result."""
    played = list(deals)
    course = course_of([result for _, result in played], length)
    rows: list[SheetRowScene] = [
        {"trump": trump, "cells": [_cell(result, seat, chances) for seat in SEATS]}
        for (trump, result), chances in zip(played, (*course, None), strict=False)
    ]
    return {"names": names, "rows": rows, "totals": totals}


def _cell(result: Result, seat: int, chances: Sequence[float] | None) -> SheetCellScene:
    return {
        "score": result.scores[seat],
        "bid": result.bids[seat],
        "won": result.tricks[seat],
        "made": result.made[seat],
        "chance": percent(round(chances[seat], 3)) if chances else None,
    }
