"""Naming what the better of two cards does, from how the two lines part on the same layouts."""

from sphinx_lessons.sphinx.coach.bearing_out import best_borne_out, with_its_knock_on
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.coach.leading_to_win import LeadingToWin
from sphinx_lessons.sphinx.coach.sabotage import sabotage_in
from sphinx_lessons.sphinx.coach.winning_fewer import WinningFewer
from sphinx_lessons.sphinx.coach.winning_more import WinningMore
from sphinx_lessons.sphinx.explain.causes import Scene
from sphinx_lessons.sphinx.explain.reasons import Reason


def card_merit(contrast: Contrast, scene: Scene) -> Reason | None:
    if contrast.harm == "spares" and (victim := contrast.victim) is not None:
        return sabotage_in(contrast, scene, victim)
    if contrast.harm not in ("over", "short", "tricks"):
        return None
    short = WinningMore if scene.view.trick.cards else LeadingToWin
    choice = WinningFewer if contrast.harm == "over" else short
    merit = best_borne_out(choice(contrast, scene).merits(), contrast)
    return merit and with_its_knock_on(merit)
