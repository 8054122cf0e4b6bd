"""A mistake from a review, set again as an exercise."""

from dataclasses import dataclass

from sphinx_lessons.cards import Card, CardsLike
from sphinx_lessons.course.exercises.exercise import Exercise, Verdict
from sphinx_lessons.course.habits import HABITS
from sphinx_lessons.sphinx.explain.match_words import DO_THE_SUMS
from sphinx_lessons.sphinx.review import Decision
from sphinx_lessons.sphinx.rules.deal import Move

_PLAN_FIRST = "Make a plan. Which cards are to win your tricks, and which might win one too many?"


@dataclass(frozen=True, kw_only=True)
class Retry(Exercise[CardsLike]):
    """Any move that the coach would not call a mistake is right."""

    mistake: Decision

    @classmethod
    def of(cls, mistake: Decision) -> "Retry":
        return cls(id=f"sphinx-9/retry-{mistake.habit}", kind="drill", mistake=mistake)

    @property
    def prompt(self) -> str:
        is_bid = self.mistake.view.is_bidding
        return "Swap cards to find a better three." if is_bid else "Find a better card."

    @property
    def hints(self) -> tuple[str, ...]:
        technique, best = self.mistake.technique, self.mistake.advice.best
        nudge = f"{technique.title}. {technique.idea}" if technique else _PLAN_FIRST
        nudge = DO_THE_SUMS if self.mistake.is_against_score else nudge
        if not isinstance(best.move, Card):
            return nudge, f"The best bid is {best.bid}.", f"One of the cards is {best.move[0]}."
        if len({card.suit for card in self.mistake.view.legal_cards}) > 1:
            return nudge, f"Look at your {best.move.suit.plural}."
        return (nudge,)

    @property
    def answer(self) -> Move:
        return self.mistake.advice.best.move

    @property
    def solution(self) -> str:
        return f"**{self.answer}.** {self.mistake.explanation}"

    def check(self, answer: CardsLike) -> Verdict:
        tried = self.mistake.instead(answer)
        if (habit := tried.habit) is None:
            return Verdict(True, tried.explanation)
        again = "That is what you chose before. " if tried.move == self.mistake.move else ""
        return HABITS[habit].mistake.verdict(again + tried.criticism)
