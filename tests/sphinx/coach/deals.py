"""Advice on a deal that is written out in a test."""

from sphinx_lessons.sphinx import advise, notation


def advice_on(text):
    return advise(notation.from_text(text).view(0))
