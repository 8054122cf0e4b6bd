"""Holding a reason for a card to the playouts: what it blames must be what costs the bid.

A reason is chosen on the layouts where the two lines part, and some of those part by chance. Here
every layout counts, so that chance cancels out.
"""

from collections.abc import Iterable
from dataclasses import replace

from sphinx_lessons.cards import Cards
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.coach.premises import has_its_premise
from sphinx_lessons.sphinx.explain.causes import A_FAIR_PART, A_LITTLE, Link
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import above

_MOST_OF_IT = 0.75  # Of the gap between the two chances.
_BLAME_THE_CARD = (
    Kind.SHEDS_IN_TIME,
    Kind.SHEDS_HIGH_CARD,
    Kind.THROWS_HIGH_CARD,
    Kind.CASHES_WINNER,
    Kind.TRUMPS_IN_TIME,
    Kind.SETS_UP,
    Kind.FORCES_OUT,
    Kind.CAPTURES,
    Kind.LEADS_HIGH,
    Kind.WINS_CHEAPLY,
    Kind.TRIES_BEST_CHANCE,
    Kind.TRIES_BEFORE_ENTRY,
)
_BLAME_THE_RIVAL = (
    Kind.GUARDS_DANGER,
    Kind.GUARDS_WINNER,
    Kind.KEEPS_TOP_CARD,
    Kind.SAVES_WINNER,
    Kind.WINS_WITHOUT_DANGER,
    Kind.SHUNS_LOW_LEAD,
    Kind.DELAYS_WINNER,
)
_BLAME_ANOTHER = (
    Kind.EMPTIES_SUIT,
    Kind.EMPTIES_SUIT_TO_TRUMP,
    Kind.THROWS_IN,
    Kind.RUNS_WINNERS,
    Kind.SAVES_TRUMP_TO_DRAW,
    Kind.KEEPS_TRUMP_TO_LOSE,
)
_KEEP_A_LOW_CARD = (Kind.SAVES_LOW_CARD, Kind.KEEPS_LOSER)
# The knock-ons that a merit's own words tell.
_TELLS = {
    Kind.WINS_EARLY: (Link.WINS_LATE, Link.NO_EXIT, Link.THROWN),
    Kind.KEEPS_EXIT: (Link.NO_EXIT,),
    Kind.EMPTIES_SUIT: (Link.NO_VOID,),
    Kind.LOSES_FIRST: (Link.NO_VOID,),
    Kind.WINS_THE_LEAD: (Link.OFF_LEAD,),
    Kind.KEEPS_THE_LEAD: (Link.OFF_LEAD,),
    Kind.FORCES_TRUMP: (Link.TRUMPS_LEFT,),
}


def best_borne_out(merits: Iterable[Reason], contrast: Contrast) -> Reason | None:
    """The first that accounts for a fair part of the harm, unless another does for far more.

    If none does, it is the one that comes nearest, so long as that does some.
    """
    blames: dict[Reason, float] = {}
    first = None
    for merit in (each for each in merits if has_its_premise(each, contrast)):
        blamed = _blamed(merit)
        is_outdone = (
            merit.kind is Kind.STARTS_TRUMPS and max(blames.values(), default=0) >= A_LITTLE
        )
        if blamed is None and not (first or is_outdone):
            return merit
        if blamed is not None and _harm_of(merit) > 0:
            # What is said for a low card blames two suits at once, so it counts for less.
            blames[merit] = contrast.net(blamed) * (0.5 if merit.kind in _KEEP_A_LOW_CARD else 1)
            first = first or (merit if contrast.accounts_for(blamed) else None)
            if first and blames[first] >= _MOST_OF_IT * contrast.lead:
                return first
    best = max(blames, key=blames.__getitem__, default=None)
    if first and best and blames[best] < 2 * blames[first]:
        return first
    if best and blames[best] >= min(A_LITTLE, contrast.lead / 2):
        return best
    # Tricks won after the one too many are left out of the blame, and can hide a plain one.
    return next((each for each in blames if _harm_of(each) >= A_FAIR_PART), None)


def _harm_of(merit: Reason) -> float:
    assert merit.scene
    return merit.scene.harm(*_blamed(merit) or ())


def with_its_knock_on(merit: Reason) -> Reason:
    """A knock-on stays the main thing only if the merit does not tell it already."""
    assert merit.scene
    knock_on, blamed = merit.scene.knock_on, _blamed(merit) or Cards()
    is_told = knock_on and (knock_on.card in blamed or knock_on.link in _TELLS.get(merit.kind, ()))
    if not (knock_on and is_told):
        return merit
    return replace(merit, scene=replace(merit.scene, knock_on=knock_on._replace(is_main=False)))


def _blamed(merit: Reason) -> Cards | None:
    """The cards whose tricks it says are the difference. A matter of timing blames none."""
    assert merit.scene
    scene, hand, kind = merit.scene, merit.scene.view.hand, merit.kind
    card, rival, other = scene.card, scene.rival, merit.cards[-1]
    if kind is Kind.LOSES_FIRST:
        return hand.of(card.suit) if scene.spare and not scene.has_one_to_lose else None
    if kind in _BLAME_THE_CARD:
        return hand.of(card.suit)
    if kind in _BLAME_ANOTHER:
        return hand.of(other.suit)
    if kind in _BLAME_THE_RIVAL:
        return hand.of(rival.suit)
    if kind in _KEEP_A_LOW_CARD:
        return Cards(each for each in hand if each.suit in (card.suit, rival.suit))
    match kind:
        case Kind.DRAWS_TRUMPS if not scene.is_over:
            return Cards(
                each for each in hand.of(other.suit) if each >= other or above(scene.view, other)
            )
        case Kind.KEEPS_ENTRY:
            return hand.of(other.suit).without([rival])
        case Kind.FORCES_TRUMP:
            return hand.without([card])
    return None
