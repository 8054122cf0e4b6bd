"""The exercise "What would you bid?", which the coach grades."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from sphinx_lessons.cards import Cards, CardsLike, Suit, SuitLike
from sphinx_lessons.course.exercises.exercise import Exercise, Mistake, Verdict
from sphinx_lessons.phrases import counted
from sphinx_lessons.seeding import Dice
from sphinx_lessons.sphinx.coach import Advice, advise
from sphinx_lessons.sphinx.explain.count import hand_count, tricks_counted
from sphinx_lessons.sphinx.review import Decision
from sphinx_lessons.sphinx.rules.pack import DEALT_CARDS, PACK
from sphinx_lessons.sphinx.rules.view import View

OVERBIDS = Mistake("overbids", "Bids more than the hand will win")
UNDERBIDS = Mistake("underbids", "Bids less than the hand will win")
WRONG_DISCARDS = Mistake("wrong-discards", "Finds a good bid, but keeps the wrong cards")


@dataclass(frozen=True, kw_only=True)
class ChooseBid(Exercise[Cards]):
    """Any three cards that the coach grades as best or good are right."""

    view: View

    @cached_property
    def advice(self) -> Advice:
        return advise(self.view)

    @property
    def prompt(self) -> str:
        return "What would you bid? Pick the three cards to lay down."

    @property
    def hints(self) -> tuple[str, ...]:
        best, count = self.advice.best, hand_count(self.view.hand, self.view.trump)
        return (
            f"Your twelve cards count {count}, so start from a bid of {tricks_counted(count)}. "
            "Spell it, count the nine that are left, and name the card for each trick.",
            f"The coach would play for {counted(best.bid, 'trick')}.",
            f"One of the coach's discards is {self.answer[-1]}.",
        )

    @property
    def answer(self) -> Cards:
        move = self.advice.best.move
        assert isinstance(move, tuple)
        return Cards(move)

    @property
    def solution(self) -> str:
        best = self.advice.best
        return f"Lay down {best.move}, and bid {best.bid}."

    def check(self, answer: Cards) -> Verdict:
        chosen, best = self.advice.option(answer), self.advice.best
        if chosen.grade in ("best", "good"):
            fate = "is the best to be had" if chosen.impossible else f"makes it {chosen.odds}"
            return Verdict(True, f"That bids {chosen.bid}, and {fate}.")
        facts = Decision(self.advice, chosen).criticism
        if self.advice.best_by_bid[chosen.bid].grade in ("best", "good"):
            return WRONG_DISCARDS.verdict(
                f"{facts} The bid is good, but other cards spell it better."
            )
        if chosen.bid > best.bid:
            return OVERBIDS.verdict(f"{facts} A lower bid does better.")
        return UNDERBIDS.verdict(f"{facts} A higher bid does better.")


def choose_bid(id: str, hand: CardsLike, trump: SuitLike | None, leader: int) -> ChooseBid:
    return ChooseBid(id=id, view=View.of_hand(hand, trump=trump, leader=leader))


def what_would_you_bid(seed: int | None = None) -> Iterator[ChooseBid]:
    """Fresh hands without end, with any trumps and any leader."""
    dice = Dice(seed, "what would you bid")
    while True:
        hand, trump = dice.sample(PACK, DEALT_CARDS), dice.choice([None, *Suit, *Suit])
        view = View.of_hand(hand, trump=trump, leader=dice.below(3))
        yield ChooseBid(id="drill/choose-a-bid", kind="drill", view=view)
