"""The rules of Sphinx, S1 to S12. Every state is an immutable value."""

from sphinx_lessons.sphinx.rules.bidding import bid_of, spellings, suit_patterns
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.match import Match
from sphinx_lessons.sphinx.rules.pack import PACK
from sphinx_lessons.sphinx.rules.position import Position
from sphinx_lessons.sphinx.rules.remembered import RememberedDeal
from sphinx_lessons.sphinx.rules.scoreboard import Scoreboard
from sphinx_lessons.sphinx.rules.scored_match import ScoredMatch
from sphinx_lessons.sphinx.rules.scoring import Result, score
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.sphinx.rules.trick import Trick
from sphinx_lessons.sphinx.rules.view import View

__all__ = [
    "PACK",
    "SEAT_NAMES",
    "Deal",
    "Match",
    "Position",
    "RememberedDeal",
    "Result",
    "Scoreboard",
    "ScoredMatch",
    "Trick",
    "View",
    "bid_of",
    "score",
    "spellings",
    "suit_patterns",
]
