"""What a good player at your shoulder would say of the last move, worked out from the position."""

from sphinx_lessons.sphinx.commentary.observe import remarks
from sphinx_lessons.sphinx.commentary.remark import Remark, RemarkKind
from sphinx_lessons.sphinx.commentary.words import comments, in_words

__all__ = ["Remark", "RemarkKind", "comments", "in_words", "remarks"]
