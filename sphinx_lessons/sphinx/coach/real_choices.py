"""Which card a player would reach for, and so which choices are worth explaining unasked."""

from sphinx_lessons.cards import Card
from sphinx_lessons.sphinx.coach.study import Diagnosis
from sphinx_lessons.sphinx.explain.instinct import first_thoughts
from sphinx_lessons.sphinx.explain.reasons import ReasonKind
from sphinx_lessons.sphinx.explain.standing import above
from sphinx_lessons.sphinx.rules.view import View

# In points. A smaller gap seldom has one cause, and an attack rests on a guess at a bid as well.
_LEAST_GAP, _LEAST_GAP_OF_ATTACK = 2.0, 3.0
_AT_ONCE = (ReasonKind.PUSHES_NOW, ReasonKind.STARVES_NOW)


def natural_cards(view: View) -> tuple[Card, Card]:
    """The first card that comes to mind, and the second."""
    need = view.tricks_needed
    thoughts = first_thoughts(view.legal_cards, view.trick, view.rivals, hungry=need != 0)
    if need > 0 and not view.trick.cards:  # Side suits' winners cry out to be cashed.
        tops = (c for c in view.hand[::-1] if c.suit is not view.trump and not above(view, c))
        return next(tops, thoughts[0]), thoughts[0]
    return thoughts


def is_real_choice(diagnosis: Diagnosis) -> bool:
    """Whether it has a cause for a fair gap, and answers the question that a player would ask."""
    contrast, merit = diagnosis.contrast, diagnosis.merit
    if not (merit and merit.scene):
        return False
    attack = merit.scene.attack
    if contrast.points_ahead < (_LEAST_GAP_OF_ATTACK if attack else _LEAST_GAP):
        return False
    if attack and not (attack.wreck and (merit.kind in _AT_ONCE or attack.lead)):
        return False  # It can point to no trick: neither this one, nor one to be led later.
    view, card, rival = merit.scene.view, merit.scene.card, merit.scene.rival
    if merit.kind is ReasonKind.STAYS_UNDER and card.suit is not view.trick.led:
        return False  # Not to trump an unwanted trick takes no skill.
    first, second = natural_cards(view)
    if first in contrast.good.equals(card) or {first, second} & {*contrast.good.equals(rival)}:
        return True
    # The question is "why not the natural card?", unless that does the same job as this one.
    jobs = [(each.suit, view.trick.would_lead(each)) for each in (first, card, rival)]
    return jobs[0] == jobs[1] != jobs[2]
