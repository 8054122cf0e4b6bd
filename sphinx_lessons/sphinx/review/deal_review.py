"""The review of one seat's play in a finished deal, or in as much of one as they remember."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import counted
from sphinx_lessons.rows import Row
from sphinx_lessons.seeding import float_sum
from sphinx_lessons.slices import Slices, finish
from sphinx_lessons.sphinx.coach.advice import Advice
from sphinx_lessons.sphinx.coach.valuing import advising
from sphinx_lessons.sphinx.review.decision import Decision
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.remembered import RememberedDeal
from sphinx_lessons.sphinx.rules.scoreboard import Scoreboard
from sphinx_lessons.sphinx.rules.seats import SeatLike, read_seat
from sphinx_lessons.sphinx.rules.view import View

_GOOD_CHANCE = 0.5


@dataclass(frozen=True, repr=False)
class Review:
    """Ten decisions, the bid and nine cards, and whether the bid was made.

    A remembered deal may stop short. Then there are fewer, and `made` is None.
    """

    decisions: tuple[Decision, ...]
    made: bool | None

    @property
    def mistakes(self) -> tuple[Decision, ...]:
        return tuple(decision for decision in self.decisions if decision.is_mistake)

    @property
    def points_lost(self) -> float:
        """What the mistakes cost, on average over the ways that the hidden cards might lie."""
        return float_sum(mistake.cost for mistake in self.mistakes)

    @property
    def chances(self) -> tuple[float, ...]:
        """The chance of making the bid after each decision."""
        return tuple(decision.option.chance for decision in self.decisions)

    @property
    def habit_costs(self) -> dict[str, float]:
        costs: dict[str, float] = {}
        for mistake in self.mistakes:
            if habit := mistake.habit:
                costs[habit] = costs.get(habit, 0) + mistake.cost
        return costs

    @property
    def verdict(self) -> str:
        """The play in a sentence that keeps skill and luck apart."""
        if self.mistakes:
            found = counted(len(self.mistakes), "mistake")
            return f"The coach finds {found}, worth about {self.points_lost:.0f} points."
        if self.made is None:
            return "The coach finds no mistake so far."
        if self.made:
            return "The coach finds no mistake. Well played!"
        luck = "bad luck" if max(self.chances) >= _GOOD_CHANCE else "a hard hand"
        return f"The coach finds no mistake: that was {luck}."

    @property
    def summary(self) -> str:
        if self.made is None:
            return self.verdict
        return f"You {'made' if self.made else 'missed'} your bid. {self.verdict}"

    def __iter__(self) -> Iterator[Row]:
        """A row for each decision, as `pandas.DataFrame(review)` wants them."""
        for decision in self.decisions:
            yield {
                "decision": decision.title,
                "move": decision.move,
                "best": decision.advice.best.move,
                "grade": decision.grade,
                "cost": decision.cost,
                "chance": decision.option.chance,
                "habit": decision.habit,
            }

    def __repr__(self) -> str:
        if self.made is None:
            return f"<Review of {counted(len(self.decisions), 'decision')}>"
        return f"<Review of a bid that was {'made' if self.made else 'missed'}>"

    def _repr_html_(self) -> str:
        from sphinx_lessons.drawing.reviews import review_html

        return review_html(self)


def reviewing(
    deal: Deal | RememberedDeal,
    seat: SeatLike = 0,
    *,
    score: Scoreboard | None = None,
    coach: Callable[[View], Slices[Advice]] = advising,
) -> Slices[Review]:
    """`review_deal` in slices. `coach` may be one that remembers its earlier advice."""
    if not isinstance(deal, Deal | RememberedDeal):
        raise InputError("Give one Deal to review, such as match.deals[0].")
    if isinstance(deal, Deal) and not deal.is_over:
        raise InputError("A deal is reviewed only when all nine tricks have been played.")
    seat, decisions = read_seat(seat), []
    end = deal.view(seat)
    states: Sequence[Deal | RememberedDeal] = deal.replay()
    for before, move in zip(states, deal.moves, strict=False):
        if before.to_move == seat:
            view = before.view(seat).scored(score or end.score)
            decisions.append((yield from Decision.weighing((yield from coach(view)), move)))
            if decisions[-1].is_mistake:
                yield from decisions[-1].advice.explaining(move)
    return Review(tuple(decisions), end.tricks_needed == 0 if deal.is_over else None)


def review_deal(
    deal: Deal | RememberedDeal, seat: SeatLike = 0, *, score: Scoreboard | None = None
) -> Review:
    """Grade each of a seat's decisions by the points that it cost.

    For a deal of a match, give `score=match.score_before(number)`, counting from 1.

    >>> from sphinx_lessons.sphinx.bots import Novice, play_out
    >>> review = review_deal(play_out(Deal.shuffled(seed=3), Novice()))
    >>> review.decisions[0].title, review.decisions[-1].grade
    ('The bid', 'forced')
    """
    return finish(reviewing(deal, seat, score=score))
