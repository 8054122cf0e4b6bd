"""One move, with its worth and its grade."""

from dataclasses import InitVar, dataclass, field
from typing import Protocol

from sphinx_lessons.cards import Card
from sphinx_lessons.sphinx.explain.plans import Plan
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.vocabulary import about_points, how_often
from sphinx_lessons.sphinx.rules.deal import Move
from sphinx_lessons.sphinx.rules.view import View

# The cost in points from which a move that is clearly worse than the best earns each grade.
GRADES = ((6.0, "blunder"), (3.0, "mistake"), (1.5, "inaccuracy"), (0.0, "good"))
MISTAKES = ("inaccuracy", "mistake", "blunder")
HOPELESS = 0.05  # a chance of making the bid
_CLOSE = 1.0
_WIDE = 3.0


def is_unclear(cost: float, noise: float) -> bool:
    """Whether a move may be as good as the best, and may just as well be a mistake."""
    return cost <= noise and cost + noise > _WIDE


class Evidence(Protocol):
    """What the playouts have to say of an option. It is worked out when it is first asked for."""

    view: View

    def takes(self, option: "Option") -> dict[Card, float]: ...
    def plan(self, option: "Option") -> Plan: ...
    def reasons(self, option: "Option") -> tuple[Reason, ...]: ...


@dataclass(frozen=True, kw_only=True)
class Option:
    """`cost` is its points behind the best, give or take `noise`.

    Late in a close match, that is the points which would buy the chance of the match that it loses.
    """

    move: Move
    bid: int
    chance: float
    points: float
    cost: float
    noise: float
    certain: bool
    impossible: bool = False  # proved, where a chance of 0 may be only an estimate
    match_chance: float | None = None  # of winning the match, if the view has the score
    grade: str = field(init=False)
    # No field, as the fields are the columns of `pandas.DataFrame(advice)`. `replace` carries it
    # over only because it has a default.
    evidence: InitVar[Evidence] = None

    def __post_init__(self, evidence: Evidence) -> None:
        vars(self).update(evidence=evidence, grade=self._grade())

    @property
    def _evidence(self) -> Evidence:
        evidence: Evidence = vars(self)["evidence"]
        return evidence

    @property
    def as_good(self) -> bool:
        """Whether it is known to be close to the best."""
        return self.cost <= min(self.noise, _CLOSE) and not is_unclear(self.cost, self.noise)

    @property
    def is_worse(self) -> bool:
        """Whether it is known to be behind the best, by however little."""
        return self.cost > self.noise

    def wins_on_score(self, other: "Option") -> bool:
        """Whether it is the better of the two because of the match, and hardly for its points."""
        is_likelier = (self.match_chance or 0) > (other.match_chance or 0)
        behind = other.cost - self.cost
        return is_likelier and behind > 0 and self.points - other.points < min(behind / 2, _CLOSE)

    def _grade(self) -> str:
        if is_unclear(self.cost, self.noise):
            return "unclear"
        return "best" if self.as_good else next(name for at, name in GRADES if self.cost >= at)

    @property
    def odds(self) -> str:
        """The chance of making the bid, in words."""
        if self.certain:
            return "for certain"
        return "never" if self.impossible else how_often(self.chance)

    @property
    def takes(self) -> dict[Card, float]:
        """Each card's chance of taking a trick after this move: those held, or kept by a bid."""
        return self._evidence.takes(self)

    @property
    def plan(self) -> Plan:
        return self._evidence.plan(self)

    @property
    def reasons(self) -> tuple[Reason, ...]:
        """What tells for it against a worse move, or against it beside the best."""
        return self._evidence.reasons(self)

    def __repr__(self) -> str:
        return f"<Option {self.move}: makes {self.bid} {self.odds}, {about_points(self.points)}>"
