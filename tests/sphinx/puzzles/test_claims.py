"""What a moral says of the later play holds against every defence."""

import pytest

from sphinx_lessons.cards import parse
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx.explain.moral_words import moral_said
from sphinx_lessons.sphinx.explain.morals import Point
from sphinx_lessons.sphinx.explain.morals import PointKind as Kind
from sphinx_lessons.sphinx.puzzles import puzzle, puzzle_bank
from sphinx_lessons.sphinx.puzzles.claims import claims_in, proving
from sphinx_lessons.sphinx.puzzles.idea import idea_of

PROMISES = (
    "start drawing",
    "The plan is",
    "Give the lead away with",
    "will take",
    "has enough tricks without it",
    "cannot get off lead",
    "has no way in",
    "sure to throw it away later",
    "even the count",
)


def test_every_stored_promise_is_proved():
    for each in puzzle_bank():
        if promises := sum(each.moral.count(words) for words in PROMISES):
            moral = finish(idea_of(each, each.line, each.trap))
            assert moral_said(moral) == each.moral, each.id
            verdicts = [finish(proving(moral, claim)) for claim in claims_in(moral)]
            assert verdicts == [True] * promises, each.id


@pytest.mark.parametrize(
    ("id", "kind", "seat", "cards", "holds"),
    [
        ("draw-trumps-4-1", Kind.STARTS_DRAWING, 0, "", False),  # West throws both diamonds
        ("draw-trumps-5-7", Kind.STARTS_DRAWING, 0, "", True),
        ("draw-trumps-5-2", Kind.THROW_PLAN, 0, "6D", False),  # West keeps Q♣, and Q♦ is needed
        ("draw-trumps-3-1", Kind.THROW_PLAN, 0, "QC", True),
        ("draw-trumps-5-2", Kind.COUNTED, 0, "JC AC", False),
        ("exactly-3-7", Kind.COUNTED, 0, "AD 7S QS KS AS", True),
        ("sabotage-5-5", Kind.LEVER, 2, "9D AD", False),  # West can beat it too
        ("sabotage-4-3", Kind.LEVER, 1, "10D QD", True),
    ],
)
def test_a_claim_that_one_defence_beats_is_refuted(id, kind, seat, cards, holds):
    each = puzzle(id)
    moral = finish(idea_of(each, each.line, each.trap))
    assert finish(proving(moral, Point(kind, seat, parse(cards)))) is holds
