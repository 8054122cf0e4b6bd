"""Holding a reason for a card to the playouts: what it blames must be what costs the bid.

A reason is chosen on the layouts where the two lines part, and some of those part by chance. Here
every layout counts, so that chance cancels out.
"""

from sphinx_lessons.cards import Cards
from sphinx_lessons.sphinx.coach.card_choice import CLEAR_GAP, LIKELY
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind

_BLAME_THE_CARD = (
    Kind.SHEDS_IN_TIME,
    Kind.SHEDS_HIGH_CARD,
    Kind.THROWS_HIGH_CARD,
    Kind.CASHES_WINNER,
    Kind.TRUMPS_IN_TIME,
    Kind.SETS_UP,
    Kind.UNBLOCKS,
)
_BLAME_ANOTHER = (Kind.EMPTIES_SUIT_TO_TRUMP, Kind.KEEPS_ENTRY)
_BLAME_ITS_NEIGHBOURS = (Kind.GUARDS_DANGER, Kind.GUARDS_WINNER)
_BLAME_THIS_TRICK = (Kind.LEADS_EXIT, Kind.SHUNS_LOW_LEAD)


def is_borne_out(merit: Reason, contrast: Contrast) -> bool:
    assert merit.scene
    scene, hand = merit.scene, merit.scene.view.hand
    card, rival = scene.card, scene.rival
    if merit.kind is Kind.LOSES_FIRST and scene.spare:
        return scene.has_one_to_lose or contrast.accounts_for(hand.of(card.suit))
    if merit.kind in _BLAME_THE_CARD:
        return contrast.accounts_for(hand.of(card.suit))
    if merit.kind in _BLAME_ITS_NEIGHBOURS:
        held = hand.of(rival.suit)
        return contrast.accounts_for(held.without([rival])) and contrast.accounts_for(held)
    if merit.kind is Kind.KEEPS_TOP_CARD:
        return contrast.accounts_for(hand.of(rival.suit))
    if merit.kind is Kind.THROWS_IN:
        return scene.win_chance < 0.5 and contrast.accounts_for(hand.of(merit.cards[-1].suit))
    if merit.kind is Kind.SAVES_WINNER:
        return contrast.bad.takes(rival) >= CLEAR_GAP
    if merit.kind is Kind.DRAWS_TRUMPS and not scene.is_over:
        return contrast.accounts_for(hand.of(merit.cards[-1].suit))
    if merit.kind is Kind.WINS_THE_LEAD:
        stranded = hand.of(merit.cards[-1].suit).without([rival])
        return all(contrast.bad.takes(each) < LIKELY for each in stranded)
    if merit.kind in _BLAME_THIS_TRICK:
        return contrast.accounts_for(Cards([card, rival]))
    if merit.kind is Kind.SAVES_LOW_CARD:
        return any(contrast.accounts_for(hand.of(each.suit)) for each in (card, rival))
    if merit.kind in _BLAME_ANOTHER:
        return contrast.accounts_for(hand.of(merit.cards[-1].suit))
    return True
