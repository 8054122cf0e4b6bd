"""The questions that a replayed deal stops to ask."""

from collections.abc import Collection, Sequence
from typing import TypeAlias

from sphinx_lessons.course.sphinx.scoring import ScoreDeal
from sphinx_lessons.course.sphinx.tricks import LegalCards, WhoWins
from sphinx_lessons.sphinx.rules.deal import Deal

TableExercise: TypeAlias = LegalCards | WhoWins | ScoreDeal

TOPICS = ("legal", "winner", "score")


def pauses(states: Sequence[Deal], seat: int, topics: Collection[str]) -> dict[int, TableExercise]:
    """The question, if any, for each step of a replay. Only `seat`'s own hand is asked about."""
    found: dict[int, TableExercise] = {}
    for step, deal in enumerate(states):
        trick, hand = deal.trick, deal.hands[seat]
        if deal.is_over:
            if "score" in topics:
                found[step] = ScoreDeal(
                    id="drill/score-a-deal",
                    kind="drill",
                    discards=deal.discards,
                    tricks=deal.tricks_won,
                    trump=deal.trump,
                )
        elif deal.history and not trick.cards:
            # After the first, a trick of one suit is too plain to ask about.
            is_mixed = len({card.suit for card in deal.history[-1].cards}) > 1
            if "winner" in topics and (is_mixed or len(deal.history) == 1):
                found[step] = WhoWins(id="drill/who-wins", kind="drill", trick=deal.history[-1])
        elif "legal" in topics and trick.cards and deal.to_move == seat and len(hand) > 2:
            found[step] = LegalCards(id="drill/legal-cards", kind="drill", hand=hand, trick=trick)
    return found
