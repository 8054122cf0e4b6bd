"""Holding a reason for a card to the playouts: what it blames must be what costs the bid.

A reason is chosen on the layouts where the two lines part, and some of those part by chance. Here
every layout counts, so that chance cancels out.
"""

from collections.abc import Iterable

from sphinx_lessons.cards import Cards
from sphinx_lessons.sphinx.coach.card_choice import CLEAR_GAP, LIKELY, SOMETIMES
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import above

_A_LITTLE = 0.04  # of a trick
_MOSTLY, _ALL_BUT_SURE = 0.6, 0.88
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
_LAST_RESORTS = (Kind.STARTS_TRUMPS, Kind.DELAYS_WINNER)
_BLAME_ANOTHER = (
    Kind.EMPTIES_SUIT_TO_TRUMP,
    Kind.THROWS_IN,
    Kind.KEEPS_THROW_IN,
    Kind.RUNS_WINNERS,
    Kind.SAVES_TRUMP_TO_DRAW,
    Kind.KEEPS_TRUMP_TO_LOSE,
)


def best_borne_out(merits: Iterable[Reason], contrast: Contrast) -> Reason | None:
    """The first that accounts for a fair part of the harm, unless another does for far more.

    If none does, it is the one that comes nearest.
    """
    blames: dict[Reason, float] = {}
    first = None
    for merit in (each for each in merits if _has_its_premise(each, contrast)):
        blamed = _blamed(merit)
        if blamed is None and not (first or (merit.kind in _LAST_RESORTS and _helps(blames))):
            return merit
        if blamed is not None:
            blames[merit] = contrast.net(blamed)
            first = first or (merit if contrast.accounts_for(blamed) else None)
            if first and blames[first] >= _MOST_OF_IT * contrast.lead:
                return first
    best = max(blames, key=blames.__getitem__, default=None)
    # What is said for a low card blames two suits at once, which is no fair comparison.
    if first and best and (blames[best] < 2 * blames[first] or best.kind is Kind.SAVES_LOW_CARD):
        return first
    return best if best and blames[best] > -_A_LITTLE else None


def _helps(blames: dict[Reason, float]) -> bool:
    return any(each >= _A_LITTLE for each in blames.values())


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
    match kind:
        case Kind.DRAWS_TRUMPS if not scene.is_over:
            return Cards(
                each for each in hand.of(other.suit) if each >= other or above(scene.view, other)
            )
        case Kind.GUARDS_DANGER | Kind.GUARDS_WINNER | Kind.KEEPS_TOP_CARD:
            return hand.of(rival.suit)
        case Kind.KEEPS_ENTRY:
            return hand.of(other.suit).without([rival])
        case Kind.FORCES_TRUMP:
            return hand.without([card])
        case Kind.SHUNS_LOW_LEAD:
            return Cards([card, rival]) if card.suit is scene.view.trump else Cards([rival])
        case Kind.SAVES_LOW_CARD:
            return Cards(each for each in hand if each.suit in (card.suit, rival.suit))
    return None


def _has_its_premise(merit: Reason, contrast: Contrast) -> bool:
    """Whether the cards that it speaks of win and lose as it says."""
    assert merit.scene
    scene, hand, other = merit.scene, merit.scene.view.hand, merit.cards[-1]
    card, rival, now = scene.records[scene.card], scene.records[scene.rival], scene.win_chance
    same_suit = scene.card.suit is scene.rival.suit
    match merit.kind:
        case Kind.GUARDS_DANGER:
            return -scene.gain(*hand.of(scene.rival.suit).without([scene.rival])) >= _A_LITTLE
        case Kind.GUARDS_WINNER:
            return scene.gain(*hand.of(scene.rival.suit).without([scene.rival])) >= _A_LITTLE
        case Kind.SETS_UP | Kind.FORCES_OUT:
            return scene.gain(*hand.of(other.suit).without([scene.card])) >= _A_LITTLE
        case Kind.LEADS_EXIT:
            return rival.otherwise - now >= contrast.lead / 2
        case Kind.KEEPS_WAY_OUT:
            return scene.gain(scene.card, scene.rival) <= -_A_LITTLE or bool(
                scene.beside(scene.rival)
            )
        case Kind.SHUNS_LOW_LEAD | Kind.LEADS_SURER_LOSER:
            return bool(above(scene.view, scene.rival)) and rival.otherwise >= now + 2 * _A_LITTLE
        case Kind.DRAWS_TRUMPS if not scene.is_over:
            return max(scene.gain(other), scene.gain(*hand.of(other.suit))) >= 2 * _A_LITTLE
        case Kind.KEEPS_ENTRY:
            return scene.gain(*hand.of(other.suit)) >= _A_LITTLE
        case Kind.SHEDS_IN_TIME if scene.view.tricks_needed and now > LIKELY and not same_suit:
            return False
        case Kind.SHEDS_IN_TIME if same_suit and scene.card > scene.rival:
            higher = (each for each in hand.of(other.suit) if each > scene.rival)
            return sum(scene.records[each].otherwise for each in higher) >= _A_LITTLE
        case Kind.CASHES_WINNER if scene.card.suit is not scene.view.trump:
            return scene.gain(scene.card) >= _A_LITTLE
        case Kind.TRIES_BEST_CHANCE:
            return scene.gain(scene.card) >= 0
        case Kind.WINS_EARLY:
            return now >= _MOSTLY and not (same_suit and scene.rival_wins_now)
        case Kind.THROWS_IN:
            draws_trumps = scene.card.suit is scene.view.trump is not other.suit
            return now < 0.5 and scene.gain(*hand.of(other.suit)) >= _A_LITTLE and not draws_trumps
        case Kind.LOSES_FIRST | Kind.KEEPS_RESERVE:
            return now < 0.5
        case Kind.SAVES_WINNER:
            return now < 0.5 and rival.otherwise >= CLEAR_GAP
        case Kind.TRIES_DOUBTFUL | Kind.SETTLES_DOUBTFUL:
            return now <= _ALL_BUT_SURE
        case Kind.KEEPS_EXIT:
            return rival.wins < 0.5
        case Kind.KEEPS_CHOICE if scene.card < scene.rival:
            return rival.wins > card.otherwise
        case Kind.KEEPS_TRUMP_TO_LOSE:
            return scene.records[other].wins < LIKELY
        case Kind.WINS_WITH_DOUBTFUL:
            kept = (each for each in hand.of(scene.card.suit) if scene.card <= each != scene.rival)
            return sum(scene.records[each].otherwise for each in kept) >= SOMETIMES
        case Kind.WINS_THE_LEAD:
            stranded = hand.of(other.suit).without([scene.rival])
            return all(scene.records[each].otherwise < LIKELY for each in stranded)
    return True
