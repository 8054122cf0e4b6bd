"""The sentences that say what the better of two cards does, and the marks that go with them."""

from sphinx_lessons.cards import Card
from sphinx_lessons.sphinx.explain.cause_words import FIRST, Said, in_full
from sphinx_lessons.sphinx.explain.causes import Scene
from sphinx_lessons.sphinx.explain.ducking_words import DuckingWords
from sphinx_lessons.sphinx.explain.evidence_words import why_trumped
from sphinx_lessons.sphinx.explain.keeping_words import KeepingWords
from sphinx_lessons.sphinx.explain.knock_on_words import knock_on_said
from sphinx_lessons.sphinx.explain.lead_words import LeadWords
from sphinx_lessons.sphinx.explain.merit_wording import MOSTLY, SELDOM, SHOULD_LOSE
from sphinx_lessons.sphinx.explain.plans import Role
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.sabotage_words import sabotage_sentences
from sphinx_lessons.sphinx.explain.shedding_words import SheddingWords
from sphinx_lessons.sphinx.explain.standing import above
from sphinx_lessons.sphinx.explain.taking_words import TakingWords
from sphinx_lessons.sphinx.explain.timing_words import TimingWords

_WORDINGS = (DuckingWords, SheddingWords, TimingWords, TakingWords, KeepingWords, LeadWords)
_DOUBTFUL = (Kind.TRIES_DOUBTFUL, Kind.SETTLES_DOUBTFUL, Kind.WINS_WITH_DOUBTFUL)


def merit_sentences(merit: Reason) -> list[Said]:
    assert merit.scene
    if merit.seat != merit.scene.view.seat:
        return sabotage_sentences(merit)
    name = merit.kind.name.lower()
    wording = next(each for each in _WORDINGS if hasattr(each, name))
    said = (
        Said(each) if isinstance(each, str) else each for each in getattr(wording(merit), name)()
    )
    own = [each for each in said if each.words]
    own += _ruff_of_rival(merit.scene) * ("trump" not in in_full(own[1:]))
    knock_on = knock_on_said(merit.scene)
    if knock_on.weight < FIRST or _is_told(merit.scene, knock_on, own):
        return own
    opening, *rest = (each for each in own if not each.is_against)
    reasons = (each._replace(weight=FIRST) if each.weight >= 9 else each for each in rest)
    return [opening._replace(weight=9), *reasons, knock_on._replace(weight=9)]


def _ruff_of_rival(scene: Scene) -> list[Said]:
    """Whatever else it does wrong, a winner that is wanted must not be played to be trumped."""
    view, rival, record = scene.view, scene.rival, scene.records[scene.rival]
    is_wasted = record.is_spared >= SHOULD_LOSE <= scene.rival_use and scene.gain(rival) > 0
    if above(view, rival) or not (is_wasted and view.trick.would_lead(rival)):
        return []
    trumped = f"{rival} may be trumped now"
    return [Said(f"{trumped}: {why_trumped(view, rival.suit)}.", 9, True, briefer=(f"{trumped}.",))]


def _is_told(scene: Scene, knock_on: Said, said: list[Said]) -> bool:
    """Whether the knock-on is given already, or its card is spoken of after the opening count."""
    assert scene.knock_on
    words = in_full(said[1:])
    return knock_on.words in words or str(scene.knock_on.card) in words


def answer_to_rival(scene: Scene) -> Said:
    """What to make of a top card that the learner chose, where the cause has not touched on it."""
    view, rival = scene.view, scene.rival
    if above(view, rival) or rival.suit in (view.trump, scene.card.suit) or scene.is_lost:
        words = ""
    elif not view.trick.would_lead(rival):
        if scene.rival_use >= MOSTLY and all(above(view, each) for each in scene.beside(rival)):
            return Said(f"Keep {rival}, which you need.", FIRST, is_against=True)
        keep = f"Keep {rival} to win with." * (scene.records[rival].wins >= SHOULD_LOSE)
        words = keep or f"{rival} can be thrown away later." * scene.is_over
    elif scene.is_rival_trumped and not scene.is_over:
        words = f"{rival} could be trumped now: {why_trumped(view, rival.suit)}."
    else:
        words = f"{rival} can wait." * (scene.gain(rival) > -SELDOM)
    return Said(words, 8 * bool(words), is_against=True)


def marks_of(merit: Reason) -> dict[Card, Role]:
    """The part that a merit gives to each card of the hand."""
    scene, kind = merit.scene, merit.kind
    assert scene
    marks: dict[Card, Role] = dict.fromkeys(scene.tally.doubtful, "doubtful")
    marks |= dict.fromkeys(scene.tally.sure, "winner")
    if kind in _DOUBTFUL:
        marks[scene.card] = "doubtful"
    if not scene.is_over and scene.pivot:
        marks[scene.pivot] = "winner"
    if scene.spare:
        marks[scene.spare] = "danger"
    if exit_card := scene.card if kind is Kind.LEADS_EXIT else scene.exit:
        marks[exit_card] = "exit"
    return marks
