"""Holding a reason for a card to the playouts: what it blames must be what costs the bid.

A reason is chosen on the layouts where the two lines part, and some of those part by chance. Here
every layout counts, so that chance cancels out.
"""

from collections.abc import Iterable
from dataclasses import replace

from sphinx_lessons.cards import Cards, Suit
from sphinx_lessons.seeding import float_sum
from sphinx_lessons.sphinx.coach.card_choice import CLEAR_GAP, LIKELY, SOMETIMES
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.explain.causes import A_FAIR_PART, A_LITTLE, Link, Passing, Scene
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import above, below
from sphinx_lessons.sphinx.explain.tally import looks_a_winner

_MOSTLY, _ALL_BUT_SURE = 0.6, 0.88
_GUARDS, _MOST_OF_IT = 0.4, 0.75  # Of the gap between the two chances.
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
_BLAME_ANOTHER = (
    Kind.EMPTIES_SUIT,
    Kind.EMPTIES_SUIT_TO_TRUMP,
    Kind.THROWS_IN,
    Kind.RUNS_WINNERS,
    Kind.SAVES_TRUMP_TO_DRAW,
    Kind.KEEPS_TRUMP_TO_LOSE,
)


def best_borne_out(merits: Iterable[Reason], contrast: Contrast) -> Reason | None:
    """The first that accounts for a fair part of the harm, unless another does for far more.

    If none does, it is the one that comes nearest, so long as that does some.
    """
    blames: dict[Reason, float] = {}
    first = None
    for merit in (each for each in merits if _has_its_premise(each, contrast)):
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
    if best and blames[best] >= A_LITTLE:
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


def _is_to_be_shed(scene: Scene) -> bool:
    """Whether the better card is a high one of the very suit that wins too many."""
    suit, harms = scene.card.suit, {suit: scene.harm_in(suit) for suit in Suit}
    is_worst = harms[suit] == max(harms.values()) >= SOMETIMES and suit is not scene.rival.suit
    can_lose = not scene.view.trick.would_lead(scene.card) or scene.win_chance < 0.5
    return scene.is_over and is_worst and can_lose and looks_a_winner(scene.view, scene.card)


def _spared(scene: Scene, suit: Suit) -> float:
    return float_sum(scene.records[each].is_spared for each in scene.view.hand.of(suit))


def _has_its_premise(merit: Reason, contrast: Contrast) -> bool:
    """Whether the cards that it speaks of win and lose as it says."""
    assert merit.scene
    scene, hand, other = merit.scene, merit.scene.view.hand, merit.cards[-1]
    card, rival, now = scene.records[scene.card], scene.records[scene.rival], scene.win_chance
    same_suit = scene.card.suit is scene.rival.suit
    match merit.kind:
        case Kind.GUARDS_DANGER | Kind.GUARDS_WINNER:
            guarded = scene.harm(*hand.of(scene.rival.suit).without([scene.rival]))
            is_own_fault = (
                contrast.net(Cards([scene.rival])) > contrast.net(hand.of(scene.rival.suit)) / 2
            )
            return guarded >= max(A_LITTLE, _GUARDS * contrast.lead) and not is_own_fault
        case Kind.FORCES_TRUMP:
            return now <= _ALL_BUT_SURE
        case Kind.UNBLOCKS:
            return scene.harm_in(scene.card.suit) >= A_LITTLE
        case Kind.SETS_UP | Kind.FORCES_OUT:
            is_idle = not above(scene.view, other) or (
                above(scene.view, scene.card) and now > _ALL_BUT_SURE
            )
            return (
                scene.gain(*hand.of(other.suit).without([scene.card])) >= A_LITTLE and not is_idle
            )
        case Kind.LEADS_EXIT:
            return rival.otherwise - now >= contrast.lead / 2
        case Kind.SAVES_LOW_CARD | Kind.KEEPS_LOSER:
            return rival.wins < SOMETIMES and not _is_to_be_shed(scene)
        case Kind.RISKS_IT_NOW:
            is_a_danger = scene.card.suit is scene.view.trump or card.otherwise >= SOMETIMES
            return is_a_danger and card.is_needed < 0.5
        case Kind.SHUNS_LOW_LEAD | Kind.LEADS_SURER_LOSER:
            return bool(above(scene.view, scene.rival)) and rival.otherwise >= now + 2 * A_LITTLE
        case Kind.DRAWS_TRUMPS if not scene.is_over:
            gain = max(scene.gain(other), scene.gain(*hand.of(other.suit)))
            can_draw = (
                below(scene.view, scene.card) or scene.view.tricks_needed < scene.view.tricks_left
            )
            return (
                bool(can_draw) and gain >= 2 * A_LITTLE and _spared(scene, other.suit) >= gain / 2
            )
        case Kind.SAVES_TRUMP_TO_DRAW if other.suit is not scene.view.trump:
            return _spared(scene, other.suit) >= max(A_FAIR_PART, scene.harm_in(other.suit) / 2)
        case Kind.KEEPS_ENTRY:
            is_linked = scene.is_linked(Link.NO_ENTRY, Link.MUST_LEAD, Link.BARED)
            is_for_it = scene.knock_on is not None and scene.knock_on.card == other
            return is_linked and is_for_it and scene.view.tricks_needed < scene.view.tricks_left
        case Kind.KEEPS_THE_LEAD:
            return scene.is_linked(Link.OFF_LEAD) or not scene.view.rivals.of(other.suit)
        case Kind.RUNS_WINNERS:
            is_thrown = scene.records[other].passing in (Passing.THROWN, Passing.UNOPPOSED)
            return is_thrown if other == scene.rival else scene.is_linked(Link.UNSQUEEZED)
        case Kind.SHEDS_IN_TIME if scene.view.tricks_needed and now > LIKELY and not same_suit:
            return False
        case Kind.SHEDS_IN_TIME if same_suit and scene.card > scene.rival:
            higher = (each for each in hand.of(other.suit) if each > scene.rival)
            return sum(scene.records[each].otherwise for each in higher) >= A_LITTLE
        case Kind.CASHES_WINNER if scene.card.suit is not scene.view.trump:
            is_worse_kept = not above(scene.view, scene.rival) and rival.wins < card.otherwise
            return scene.gain(scene.card) >= A_LITTLE and not is_worse_kept
        case Kind.TRIES_BEST_CHANCE:
            return scene.gain(scene.card) >= 0
        case Kind.WINS_EARLY:
            return now >= _MOSTLY and not (same_suit and scene.rival_wins_now)
        case Kind.THROWS_IN:
            draws_trumps = scene.card.suit is scene.view.trump is not other.suit
            is_alike = same_suit and other.suit is not scene.rival.suit
            is_helped = scene.gain(*hand.of(other.suit)) >= A_LITTLE
            return now < 0.5 and is_helped and not (draws_trumps or is_alike)
        case Kind.LOSES_FIRST | Kind.KEEPS_RESERVE:
            return now < 0.5
        case Kind.SAVES_WINNER:
            return now < 0.5 and rival.otherwise >= CLEAR_GAP
        case Kind.TRIES_DOUBTFUL | Kind.SETTLES_DOUBTFUL:
            return now <= _ALL_BUT_SURE and scene.is_a_test
        case Kind.KEEPS_EXIT:
            return scene.is_linked(Link.NO_EXIT) or (rival.wins < 0.5 and not _is_to_be_shed(scene))
        case Kind.KEEPS_SURE_WINNER:
            return rival.wins > card.otherwise
        case Kind.KEEPS_TRUMP_TO_LOSE:
            return scene.records[other].wins < LIKELY and scene.harm_in(other.suit) >= A_FAIR_PART
        case Kind.WINS_WITH_DOUBTFUL:
            kept = (each for each in hand.of(scene.card.suit) if scene.card <= each != scene.rival)
            is_a_danger = sum(scene.records[each].otherwise for each in kept) >= SOMETIMES
            is_sure = rival.otherwise > _ALL_BUT_SURE and scene.view.tricks_needed > 1
            return is_a_danger and card.is_needed >= 0.5 and bool(scene.view.trick.cards or is_sure)
        case Kind.WINS_TRUMPS_FIRST:
            return now >= CLEAR_GAP and bool(scene.beside(scene.card))
        case Kind.WINS_THE_LEAD:
            stranded = hand.of(other.suit).without([scene.rival])
            return all(scene.records[each].otherwise < LIKELY for each in stranded)
    return True
