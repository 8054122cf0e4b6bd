"""One move, set beside the coach's advice for that moment."""

from dataclasses import dataclass

from sphinx_lessons.cards import CardsLike
from sphinx_lessons.phrases import percent
from sphinx_lessons.slices import Slices, finish
from sphinx_lessons.sphinx.coach import Advice, Option
from sphinx_lessons.sphinx.coach.match_reasons import match_fault
from sphinx_lessons.sphinx.coach.option import MISTAKES
from sphinx_lessons.sphinx.explain.techniques import Technique
from sphinx_lessons.sphinx.rules.deal import Move
from sphinx_lessons.sphinx.rules.view import View

# By the harm that a move does. Permanent: a learner's progress is stored under these.
_BID_HARMS = {"short": "overbidding", "over": "underbidding"}
_CARD_HARMS = {
    "over": "too-many",
    "short": "too-few",
    "spares": "no-sabotage",
    "tricks": "giving-up",
}


@dataclass(frozen=True, repr=False)
class Decision:
    advice: Advice
    option: Option  # the one that was chosen

    @classmethod
    def of(cls, advice: Advice, move: CardsLike) -> "Decision":
        return finish(cls.weighing(advice, move))

    @classmethod
    def weighing(cls, advice: Advice, move: CardsLike) -> Slices["Decision"]:
        """`of` in slices. A mistake is marked by the closer look that explains it."""
        option = advice.option(move)
        if option.grade in MISTAKES and not advice.view.is_bidding:
            option = (yield from advice.explaining(move)).reviewed(option)
        return cls(advice, option)

    @property
    def view(self) -> View:
        return self.advice.view

    @property
    def move(self) -> Move:
        return self.option.move

    @property
    def title(self) -> str:
        return "The bid" if self.view.is_bidding else f"Trick {sum(self.view.tricks_won) + 1}"

    @property
    def grade(self) -> str:
        """The coach's grade, or "forced" if there was no choice."""
        return "forced" if len(self.advice) == 1 else self.option.grade

    @property
    def cost(self) -> float:
        """Points behind the best move: none if the coach cannot tell the two apart."""
        return self.option.cost if self.option.is_worse else 0.0

    @property
    def is_mistake(self) -> bool:
        return self.grade in MISTAKES

    @property
    def is_against_score(self) -> bool:
        """Whether it is a mistake because of the score of the match, more than for its points."""
        return self.is_mistake and self.advice.best.wins_on_score(self.option)

    @property
    def habit(self) -> str | None:
        """The id of a mistake's diagnosis: its technique's value, or else the harm that it does."""
        if not self.is_mistake:
            return None
        why = self.advice.explanation(self.move)
        if self.is_against_score:
            return "ignoring-the-score"
        if why.technique:
            return why.technique.value
        if self.view.is_bidding:
            return _BID_HARMS.get(why.harm or "", "wrong-discards")
        return _CARD_HARMS.get(why.harm or "", "against-the-odds")

    @property
    def technique(self) -> Technique | None:
        """The technique that a mistake missed, if the coach can name one."""
        return self.advice.explanation(self.move).technique if self.is_mistake else None

    @property
    def explanation(self) -> str:
        """How the move compares with the best, and why."""
        return self.advice.explain(self.move)

    @property
    def criticism(self) -> str:
        """What is wrong with the move, in words that do not give the better one away."""
        option = self.option
        if self.is_against_score:
            wins, best = (percent(each.match_chance or 0) for each in (option, self.advice.best))
            return f"{self.fault} {self.move} wins the match {wins} of the time; the best, {best}."
        if self.view.is_bidding:
            fate = "which cannot be made" if option.impossible else f"makes it {option.odds}"
            outlook = f"bids {option.bid}, {fate}, and "
        elif not option.impossible:
            outlook = f"makes your bid {option.odds}, and "
        else:
            outlook = "" if self.advice.best.impossible else "gives up your bid, and "
        allowing = ", allowing for the match" if self.advice.is_for_match else ""
        verdict = f"{self.move} {outlook}costs about {self.cost:.1f} points{allowing}."
        return f"{self.fault} {verdict}".strip()

    @property
    def fault(self) -> str:
        """The criticism without its figures. It is empty if the coach finds no cause."""
        told = self.advice.explanation(self.move)
        if told.diagnosis and self.is_against_score:
            return match_fault(told.diagnosis.contrast)
        if (fault := told.fault) is None:
            return ""
        good = [each.move for each in self.advice if each.grade in ("best", "good")]
        if any(card in good for card in fault.cards):
            way = "win too many" if told.harm == "over" else "fall short"
            return f"After {self.move}, you are more likely to {way}."
        return str(fault)

    def instead(self, move: CardsLike) -> "Decision":
        """The same moment, had another move been chosen."""
        return Decision.of(self.advice, move)

    def __repr__(self) -> str:
        return f"<{self.title}: {self.move}, {self.grade}>"
