"""Naming what the better of two cards does, from how the two lines part on the same layouts."""

from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.coach.sabotage import sabotage_in
from sphinx_lessons.sphinx.coach.winning_fewer import WinningFewer
from sphinx_lessons.sphinx.coach.winning_more import WinningMore
from sphinx_lessons.sphinx.explain.causes import Scene
from sphinx_lessons.sphinx.explain.reasons import Reason


def card_merit(contrast: Contrast, scene: Scene) -> Reason | None:
    if contrast.harm == "spares" and (victim := contrast.victim) is not None:
        return sabotage_in(contrast, scene, victim)
    if scene.pivot is None:
        return None
    choice = WinningFewer if contrast.harm == "over" else WinningMore
    return next(choice(contrast, scene, scene.pivot).merits(scene.pivot), None)
