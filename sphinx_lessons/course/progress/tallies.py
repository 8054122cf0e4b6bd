"""Sums over a learner's attempts, which cost a click only the attempts that are new."""

import functools
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from sphinx_lessons.course.progress.entries import Attempt

T = TypeVar("T")


def tally(
    empty: T,
) -> Callable[[Callable[[T, Sequence[Attempt]], T]], Callable[[Iterable[Attempt]], T]]:
    """Make a function of a whole history from one that adds later attempts to an earlier result.

    Results are shared, so nobody may change one.

    >>> right = tally(0)(lambda before, later: before + sum(each.correct for each in later))
    >>> hit, miss = (Attempt(exercise="a", kind="drill", correct=c) for c in (True, False))
    >>> right([hit]), right([hit, hit, miss]), right([miss, hit])
    (1, 2, 1)
    """

    def decorate(add: Callable[[T, Sequence[Attempt]], T]) -> Callable[[Iterable[Attempt]], T]:
        last: tuple[tuple[Attempt, ...], T] = (), empty

        def of(attempts: Iterable[Attempt]) -> T:
            nonlocal last
            history, (seen, result) = tuple(attempts), last
            if history is not seen:
                if history[: len(seen)] != seen:
                    seen, result = (), empty
                result = add(result, history[len(seen) :])
                last = history, result
            return result

        return functools.update_wrapper(of, add)

    return decorate


@tally(frozenset[str]())
def solved_in(before: frozenset[str], later: Sequence[Attempt]) -> frozenset[str]:
    """The ids of the exercises that have had a right answer."""
    return before | {each.exercise for each in later if each.correct}


@tally(Counter[str]())
def times_tried(before: Counter[str], later: Sequence[Attempt]) -> Counter[str]:
    """By exercise id."""
    counts = before.copy()
    counts.update(each.exercise for each in later)
    return counts


def is_retry(attempt: Attempt) -> bool:
    """Whether it was made in a review. Those have Sphinx 9's name, at whichever table they are."""
    return attempt.exercise.startswith("sphinx-9/retry-")


@tally(tuple[str, ...]())
def lessons_tried(before: tuple[str, ...], later: Sequence[Attempt]) -> tuple[str, ...]:
    """The first part of each exercise's id, the latest first. Retrying a mistake is no lesson."""
    names = dict.fromkeys(each.exercise for each in reversed(later) if not is_retry(each))
    return tuple(dict.fromkeys([*(name.partition("/")[0] for name in names), *before]))


@tally(tuple[Attempt, ...]())
def puzzle_attempts(before: tuple[Attempt, ...], later: Sequence[Attempt]) -> tuple[Attempt, ...]:
    return (*before, *(each for each in later if each.kind == "puzzle"))
