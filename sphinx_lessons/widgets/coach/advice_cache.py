"""The coach's advice, worked out once for each view."""

from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.coach import Advice, advising
from sphinx_lessons.sphinx.rules.view import View


class AdviceCache(dict[View, Advice]):
    """It holds finished advice only, so work that is stopped leaves nothing behind."""

    def advising(self, view: View, *, with_words: bool = False) -> Slices[Advice]:
        """`with_words` keeps new advice out until it is explained, and can be shown at once."""
        if view not in self:
            advice = yield from advising(view)
            if with_words:
                yield from advice.explaining()
            self[view] = advice
        return self[view]
