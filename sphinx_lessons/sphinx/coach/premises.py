"""What must happen in the playouts, for a merit's words to be true of the cards that they name."""

from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.seeding import float_sum
from sphinx_lessons.sphinx.coach.card_choice import CLEAR_GAP, LIKELY, SOMETIMES
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.explain.causes import A_FAIR_PART, A_LITTLE, Link, Passing, Scene
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import above, below
from sphinx_lessons.sphinx.explain.tally import looks_a_winner

_MOSTLY, _ALL_BUT_SURE = 0.6, 0.88
_GUARDS = 0.4  # Of the gap between the two chances.


def has_its_premise(merit: Reason, contrast: Contrast) -> bool:
    assert merit.scene
    kind, scene, other = merit.kind, merit.scene, merit.cards[-1]
    if kind in (Kind.GUARDS_DANGER, Kind.GUARDS_WINNER):
        return _is_a_guard(scene, contrast)
    if kind is Kind.LEADS_EXIT:
        return scene.records[scene.rival].otherwise - scene.win_chance >= contrast.lead / 2
    return _for_losing(kind, scene, other) and _for_winning(kind, scene, other)


def _for_losing(kind: Kind, scene: Scene, other: Card) -> bool:
    """Of the merits that keep a player from a trick too many. It passes any other."""
    view, hand, now = scene.view, scene.view.hand, scene.win_chance
    card, rival = scene.records[scene.card], scene.records[scene.rival]
    same_suit = scene.card.suit is scene.rival.suit
    match kind:
        case Kind.UNBLOCKS:
            return scene.harm_in(scene.card.suit) >= A_LITTLE
        case Kind.SAVES_LOW_CARD | Kind.KEEPS_LOSER:
            return rival.wins < SOMETIMES and not _is_to_be_shed(scene)
        case Kind.KEEPS_EXIT:
            return scene.is_linked(Link.NO_EXIT) or (rival.wins < 0.5 and not _is_to_be_shed(scene))
        case Kind.RISKS_IT_NOW:
            is_a_danger = scene.card.suit is view.trump or card.otherwise >= SOMETIMES
            return is_a_danger and card.is_needed < 0.5
        case Kind.SHUNS_LOW_LEAD | Kind.LEADS_SURER_LOSER:
            return bool(above(view, scene.rival)) and rival.otherwise >= now + 2 * A_LITTLE
        case Kind.SHEDS_IN_TIME if view.tricks_needed and now > LIKELY and not same_suit:
            return False
        case Kind.SHEDS_IN_TIME if same_suit and scene.card > scene.rival:
            higher = Cards(each for each in hand.of(other.suit) if each > scene.rival)
            return _wins_otherwise(scene, higher) >= A_LITTLE
        case Kind.WINS_EARLY:
            return now >= _MOSTLY and not (same_suit and scene.rival_wins_now)
        case Kind.LOSES_FIRST | Kind.KEEPS_RESERVE:
            return now < 0.5
        case Kind.SAVES_WINNER:
            return now < 0.5 and rival.otherwise >= CLEAR_GAP
        case Kind.TRIES_DOUBTFUL | Kind.SETTLES_DOUBTFUL:
            return now <= _ALL_BUT_SURE and scene.is_a_test
        case Kind.KEEPS_SURE_WINNER:
            return rival.wins > card.otherwise and not above(view, scene.rival)
        case Kind.KEEPS_TRUMP_TO_LOSE:
            return scene.records[other].wins < LIKELY and scene.harm_in(other.suit) >= A_FAIR_PART
        case Kind.WINS_WITH_DOUBTFUL:
            kept = Cards(c for c in hand.of(scene.card.suit) if scene.card <= c != scene.rival)
            is_a_danger = _wins_otherwise(scene, kept) >= SOMETIMES
            is_sure = rival.otherwise > _ALL_BUT_SURE and view.tricks_needed > 1
            return is_a_danger and card.is_needed >= 0.5 and bool(view.trick.cards or is_sure)
        case Kind.WINS_TRUMPS_FIRST:
            return now >= CLEAR_GAP and bool(scene.beside(scene.card))
    return True


def _for_winning(kind: Kind, scene: Scene, other: Card) -> bool:
    """Of the merits that find a missing trick. It passes any other."""
    view, suit, now = scene.view, scene.view.hand.of(other.suit), scene.win_chance
    can_lose_one = view.tricks_needed < view.tricks_left
    match kind:
        case Kind.FORCES_TRUMP:
            return now <= _ALL_BUT_SURE
        case Kind.SETS_UP | Kind.FORCES_OUT:
            slips_by = above(view, scene.card) and now > _ALL_BUT_SURE
            is_helped = scene.gain(*suit.without([scene.card])) >= A_LITTLE
            return is_helped and above(view, other) > 0 and not slips_by
        case Kind.DRAWS_TRUMPS if not scene.is_over:
            gain = max(scene.gain(other), scene.gain(*suit))
            can_draw = can_lose_one or below(view, scene.card) > 0
            return can_draw and gain >= 2 * A_LITTLE and scene.spared(*suit) >= gain / 2
        case Kind.SAVES_TRUMP_TO_DRAW if other.suit is not view.trump:
            return scene.spared(*suit) >= max(A_FAIR_PART, scene.gain(*suit) / 2)
        case Kind.KEEPS_ENTRY:
            is_linked = scene.is_linked(Link.NO_ENTRY, Link.MUST_LEAD, Link.BARED)
            is_for_it = scene.knock_on is not None and scene.knock_on.card == other
            return is_linked and is_for_it and can_lose_one
        case Kind.KEEPS_THE_LEAD:
            return scene.is_linked(Link.OFF_LEAD) or not view.rivals.of(other.suit)
        case Kind.RUNS_WINNERS:
            is_thrown = scene.records[other].passing in (Passing.THROWN, Passing.UNOPPOSED)
            return is_thrown if other == scene.rival else scene.is_linked(Link.UNSQUEEZED)
        case Kind.CASHES_WINNER if scene.card.suit is not view.trump:
            is_worse_kept = scene.records[scene.rival].wins < scene.records[scene.card].otherwise
            is_backwards = is_worse_kept and not above(view, scene.rival)
            return scene.gain(scene.card) >= A_LITTLE and not is_backwards
        case Kind.TRIES_BEST_CHANCE:
            return scene.gain(scene.card) >= 0
        case Kind.THROWS_IN:
            draws_trumps = scene.card.suit is view.trump is not other.suit
            is_alike = scene.card.suit is scene.rival.suit is not other.suit
            return now < 0.5 and scene.gain(*suit) >= A_LITTLE and not (draws_trumps or is_alike)
        case Kind.WINS_THE_LEAD:
            stranded = suit.without([scene.rival])
            return all(scene.records[each].otherwise < LIKELY for each in stranded)
    return True


def _is_a_guard(scene: Scene, contrast: Contrast) -> bool:
    """Whether the harm is done to the rest of the worse card's suit, and not by that card."""
    suit = scene.view.hand.of(scene.rival.suit)
    is_own_fault = contrast.net(Cards([scene.rival])) > contrast.net(suit) / 2
    guarded = scene.harm(*suit.without([scene.rival]))
    return guarded >= max(A_LITTLE, _GUARDS * contrast.lead) and not is_own_fault


def _is_to_be_shed(scene: Scene) -> bool:
    """Whether the better card is a high one of the very suit that wins too many."""
    suit, harms = scene.card.suit, {suit: scene.harm_in(suit) for suit in Suit}
    is_worst = harms[suit] == max(harms.values()) >= SOMETIMES and suit is not scene.rival.suit
    can_lose = not scene.view.trick.would_lead(scene.card) or scene.win_chance < 0.5
    return scene.is_over and is_worst and can_lose and looks_a_winner(scene.view, scene.card)


def _wins_otherwise(scene: Scene, cards: Cards) -> float:
    return float_sum(scene.records[each].otherwise for each in cards)
