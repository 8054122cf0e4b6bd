"""What goes wrong after the worse of two discards."""

from sphinx_lessons.cards import Cards
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind

_WORTH_SAYING = 0.05


def fault_in(contrast: Contrast) -> Reason | None:
    bad = contrast.bad
    if contrast.harm not in ("over", "short"):
        return None
    kind, fails = (
        (Kind.OVERSHOOTS, bad.over) if contrast.harm == "over" else (Kind.FALLS_SHORT, bad.short)
    )
    # The layouts say how the bid fails; how often it does is the coach's own figure.
    share = bad.share(fails, ~bad.made) * (1 - contrast.worse.chance)
    return Reason(kind, bad.view.seat, Cards(), share, bad.move) if share > _WORTH_SAYING else None
