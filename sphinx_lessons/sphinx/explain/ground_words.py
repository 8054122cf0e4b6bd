"""A fact about the hidden cards, joined to what follows from it."""

from sphinx_lessons.phrases import sentence
from sphinx_lessons.sphinx.explain.causes import Ground
from sphinx_lessons.sphinx.explain.lies import Lie
from sphinx_lessons.sphinx.explain.vocabulary import ALL_BUT_SURE, as_odds


def supposing(lie: Lie) -> str:
    return f"if {lie} ({as_odds(lie.share)})"


def _surely(lie: Lie) -> str:
    if lie.is_shown:
        return str(lie)
    return f"very likely {lie}"


def ground_first(ground: Ground | None, then: str) -> str:
    """A sentence that gives a fact, and then what follows from it."""
    if ground is None:
        return f"{sentence(then)}."
    lie = ground.lie
    if lie.share >= ALL_BUT_SURE:
        return sentence(f"{_surely(lie)}, so {then}.")
    return f"{sentence(supposing(lie))}, {then}."


def ground_last(ground: Ground | None, then: str) -> str:
    """The same, the other way round."""
    if ground is None:
        return f"{sentence(then)}."
    lie = ground.lie
    if lie.share >= ALL_BUT_SURE:
        return f"{sentence(then)}, as {_surely(lie)}."
    return f"{sentence(then)} {supposing(lie)}."
