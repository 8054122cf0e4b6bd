"""Looking back at a deal: what each decision cost, judged by what its player could know."""

from sphinx_lessons.sphinx.review.deal_review import Review, review_deal, reviewing
from sphinx_lessons.sphinx.review.decision import Decision

__all__ = ["Decision", "Review", "review_deal", "reviewing"]
