"""One step of a worked example, and how the mat looks after it."""

from collections.abc import Callable, Collection, Iterator
from functools import singledispatch
from typing import Any, NamedTuple

from sphinx_lessons.course.binary.bits.exercise import BitExercise
from sphinx_lessons.course.binary.bits.mat import NO_RUNNING_SUMS, MatCellScene, MatScene
from sphinx_lessons.course.exercises.exercise import Exercise


class Step(NamedTuple):
    """`laid` is on the mat or the fingers after it, or None if they are as the question gives them.

    It points at `columns` and `rows` of the mat, counted from the top left. `unset` has a 1 for
    each slot whose bit is still to be worked out.
    """

    words: str
    laid: int | None = None
    columns: Collection[int] = ()
    rows: Collection[int] = ()
    unset: int = 0


@singledispatch
def steps_for(exercise: Exercise[Any]) -> Iterator[Step]:
    """A kind of exercise with no steps of its own has its hints, and then its solution."""
    yield from map(Step, exercise.hints)
    yield Step(exercise.solution, getattr(exercise, "solved", None))


works_out: Callable[..., Any] = steps_for.register


def worked_steps(exercise: Exercise[Any]) -> tuple[Step, ...]:
    """The last one gives the answer."""
    return tuple(steps_for(exercise))


def step_mat(exercise: BitExercise[Any], step: Step) -> MatScene | None:
    """With place values and no running sums. Cells are marked "line" or "unset"."""
    laid = exercise.opening if step.laid is None else step.laid
    mat = exercise.mat(laid, NO_RUNNING_SUMS)
    return mat and marked(mat, step)


def marked(mat: MatScene, step: Step) -> MatScene:
    def with_mark(cell: MatCellScene, is_pointed_at: bool) -> MatCellScene:
        if cell["look"] == "bit" and cell["slot"] is not None and step.unset >> cell["slot"] & 1:
            return {**cell, "mark": "unset"}
        return {**cell, "mark": "line"} if is_pointed_at and not cell["mark"] else cell

    return {
        **mat,
        "caption": "",
        "rows": [
            {
                **row,
                "cells": [
                    with_mark(cell, top in step.rows or at in step.columns)
                    for at, cell in enumerate(row["cells"])
                ],
            }
            for top, row in enumerate(mat["rows"])
        ],
    }
