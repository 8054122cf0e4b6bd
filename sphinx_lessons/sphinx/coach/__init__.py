"""The coach: the worth of every option, the reasons, and a reading of the opponents' bids."""

from sphinx_lessons.sphinx.coach.advice import Advice
from sphinx_lessons.sphinx.coach.explanation import Explanation
from sphinx_lessons.sphinx.coach.option import Option
from sphinx_lessons.sphinx.coach.reading import BidReading, read_bids
from sphinx_lessons.sphinx.coach.two_lines import TwoLines
from sphinx_lessons.sphinx.coach.valuing import (
    advise,
    advising,
    chance_now,
    picking,
    weighing_chance,
)

__all__ = [
    "Advice",
    "BidReading",
    "Explanation",
    "Option",
    "TwoLines",
    "advise",
    "advising",
    "chance_now",
    "picking",
    "read_bids",
    "weighing_chance",
]
