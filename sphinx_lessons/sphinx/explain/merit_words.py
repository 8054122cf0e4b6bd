"""The sentences that say what the better of two cards does, and the marks that go with them."""

from sphinx_lessons.cards import Card
from sphinx_lessons.sphinx.explain.cause_words import (
    Said,
)
from sphinx_lessons.sphinx.explain.fewer_words import FewerWords
from sphinx_lessons.sphinx.explain.merit_wording import WINNING_ENDS, MeritWording
from sphinx_lessons.sphinx.explain.more_words import MoreWords
from sphinx_lessons.sphinx.explain.plans import Role
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.sabotage_words import sabotage_sentences
from sphinx_lessons.sphinx.explain.steering_words import SteeringWords

_DOUBTFUL = (Kind.TRIES_DOUBTFUL, Kind.SETTLES_DOUBTFUL, Kind.WINS_WITH_DOUBTFUL)


def merit_sentences(merit: Reason) -> list[Said]:
    assert merit.scene
    if merit.seat != merit.scene.view.seat:
        return sabotage_sentences(merit)
    wording: type[MeritWording] = FewerWords if merit.scene.is_over else MoreWords
    said = (SteeringWords if merit.kind in _DOUBTFUL else wording)(merit).sentences()
    return [Said(each) if isinstance(each, str) else each for each in said]


def marks_of(merit: Reason) -> dict[Card, Role]:
    """The part that a merit gives to each card of the hand."""
    scene, kind = merit.scene, merit.kind
    assert scene
    if kind in _DOUBTFUL:
        return {scene.card: "doubtful"}
    marks: dict[Card, Role] = {}
    if scene.pivot:
        marks[scene.pivot] = "winner" if scene.end in WINNING_ENDS else "danger"
    marks |= {
        each: "doubtful" for each in scene.threats if isinstance(each, Card) and each != scene.card
    }
    marks |= dict.fromkeys(scene.tricks, "winner")
    if kind in (Kind.KEEPS_EXIT, Kind.LEADS_EXIT):
        marks[scene.rival if kind is Kind.KEEPS_EXIT else scene.card] = "exit"
    return marks
