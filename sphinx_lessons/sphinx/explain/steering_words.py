"""The sentences for a card that may win or lose, and is played to find out which."""

from sphinx_lessons.sphinx.explain.cause_words import (
    what_beats,
)
from sphinx_lessons.sphinx.explain.merit_wording import MeritWording, Sentences
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import (
    above,
    below,
)


class SteeringWords(MeritWording):
    def sentences(self) -> Sentences:
        view, card, rival = self.view, self.card, self.rival
        doubt = f"lose to {what_beats(view, card)}" if above(view, card) else "be trumped"
        may = f"{self.aim}. {card} may win or {doubt}, so find out"
        match self.kind:
            case Kind.WINS_WITH_DOUBTFUL:
                yield f"{self.aim}, and {card} {self.wins(card)} now."
                yield f"Kept, it might win or {doubt}, so you could not count on it."
            case Kind.TRIES_DOUBTFUL:
                lose = "lose" if rival.suit is view.trump else "throw away"
                yield f"{may} first."
                yield f"Keep {rival}, to win with if it loses, or to {lose} if it wins."
            case _:
                is_exit = above(view, rival) > below(view, rival)
                use = "lose the lead with if it wins" if is_exit else "take a trick or give one up"
                yield f"{may} now, while you still have {rival} to {use}."
        yield from self.depending(is_counted_on=False)
