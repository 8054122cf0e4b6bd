"""The kinds of mistake that cost a Sphinx player most, across their matches.

A habit is the coach's diagnosis, `Decision.habit`, with its words and its lesson.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from sphinx_lessons.course import progress
from sphinx_lessons.course.exercises.exercise import Mistake
from sphinx_lessons.sphinx.explain.techniques import Technique

RECENT_DEALS = 45  # five matches, so that a mended habit fades from the list
_TOPIC = "deal-costs"
_MOST_POINTS = 400  # ten decisions, each throwing away a whole deal's score


@dataclass(frozen=True)
class Habit:
    """`points` is what it costs a deal, and `times` the number of deals that it showed in."""

    id: str
    label: str
    lesson: str
    advice: str
    points: float = 0
    times: int = 0

    @property
    def mistake(self) -> Mistake:
        """As an exercise names it."""
        return Mistake(f"sphinx-{self.id}", self.label)


_MISSING = {
    Technique.COUNT: "Miscounting your tricks",
    Technique.LAY_DOWN_DANGER: "Keeping a danger card when you bid",
    Technique.DUCK: "Winning a trick that you could duck",
    Technique.SHED: "Keeping a danger card too long",
    Technique.LOSE_THE_LEAD: "Getting stuck with the lead",
    Technique.KEEP_EXIT: "Spending your exit card",
    Technique.KEEP_GUARD: "Leaving a high card unguarded",
    Technique.LOSE_EARLY: "Leaving your losers too late",
    Technique.WIN_EARLY: "Leaving your winners too late",
    Technique.UNBLOCK: "Winning low, and keeping a winner too many",
    Technique.WIN_WITH_DOUBTFUL: "Passing up a trick for a doubtful card",
    Technique.DOUBTFUL_FIRST: "Leaving doubtful cards until last",
    Technique.MAKE_VOID: "Missing a chance to empty a suit",
    Technique.TAKE_IT_NOW: "Putting off a trick that you need",
    Technique.WIN_CHEAPLY: "Winning with too high a card",
    Technique.KEEP_WINNER: "Throwing away a winner",
    Technique.DRAW_TRUMPS: "Leaving their trumps out",
    Technique.SAVE_TRUMPS: "Spending trumps too soon",
    Technique.SET_UP: "Not setting up a winner",
    Technique.THROW_IN: "Leading when they should lead to you",
    Technique.PUSH_OVER: "Sparing a player who has enough",
    Technique.STARVE: "Giving a player the trick that they need",
}
# Where the coach names no technique.
_HARMS = (
    Habit(
        "overbidding",
        "Bids that fall short",
        "sphinx-5",
        "Count only the tricks that you can really expect: a ten or a jack is a middling card.",
    ),
    Habit(
        "underbidding",
        "Bids that win too many",
        "sphinx-5",
        "Top cards and long trumps win tricks whether you want them or not, so bid for them.",
    ),
    Habit(
        "wrong-discards",
        "Laying down the wrong cards",
        "sphinx-5",
        "Keep sure winners and sure losers, and spell the bid with the cards in between.",
    ),
    Habit(
        "too-many",
        "Play that wins too many tricks",
        "sphinx-11",
        "Name the cards that are to win your tricks, and plan how to lose each of the others.",
    ),
    Habit(
        "too-few",
        "Play that wins too few tricks",
        "sphinx-11",
        "Name the cards that are to win your tricks, and ask what could stop each of them.",
    ),
    Habit(
        "giving-up",
        "Giving up when your bid is lost",
        "sphinx-3",
        "Every trick is still a point, so take all that you can.",
    ),
    Habit(
        "no-sabotage",
        "Letting the others make their bids",
        "sphinx-8",
        "When two cards serve your own bid equally, play the one that hurts someone else's.",
    ),
    Habit(
        "ignoring-the-score",
        "Playing for points when the match is at stake",
        "sphinx-9",
        "In the last deals, add up where each result would leave you and your rival.",
    ),
    Habit(
        "against-the-odds",
        "Playing against the odds",
        "sphinx-8",
        "Count the unseen cards of each suit, and note who has run out, before you pick a card.",
    ),
)
HABITS = {
    **{t.value: Habit(t.value, _MISSING[t], t.lesson, f"{t.title}. {t.idea}") for t in Technique},
    **{habit.id: habit for habit in _HARMS},
}
BIDDING_HABITS = ("count", "lay-down-danger", "overbidding", "underbidding", "wrong-discards")
# Stored by 0.2.0 and before. Each counts towards the habit whose advice is nearest to its own.
_FORMER_IDS = {
    "early-trumps": "save-trumps",
    "late-trumps": "draw-trumps",
    "keeping-the-lead": "lose-the-lead",
    "cashing-early": "doubtful-first",
    "cashing-late": "take-it-now",
    "grabbing": "lose-early",
    "ducking": "take-it-now",
    "hoarding": "shed",
    "wasting": "keep-winner",
    "wrong-suit": "against-the-odds",
}


def record_costs(deal_key: str, costs: Mapping[Any, float]) -> None:
    """Keep what each habit cost in one deal. A deal that is played again still counts once."""
    progress.save(_TOPIC, deal_key, {habit: round(points, 2) for habit, points in costs.items()})


def recorded_costs() -> dict[str, dict[str, float]]:
    """What each habit cost, by deal, oldest first."""
    return progress.saved(_TOPIC, _read_costs)


def deals_reviewed() -> int:
    """How many deals `costliest_habits` rests on."""
    return len(_recent_deals())


def costliest_habits(count: int = 3) -> list[Habit]:
    """This learner's habits over their recent deals, the costliest first."""
    deals = _recent_deals()
    times = Counter(name for costs in deals for name in costs)
    found = [
        replace(HABITS[name], points=sum(d.get(name, 0) for d in deals) / len(deals), times=seen)
        for name, seen in times.items()
    ]
    return sorted(found, key=lambda habit: (-habit.points, habit.id))[:count]


def _recent_deals() -> list[dict[str, float]]:
    return list(progress.saved(_TOPIC, _read_costs, latest=RECENT_DEALS).values())


def _read_costs(data: Any) -> dict[str, float]:
    costs: dict[str, float] = {}
    for stored, cost in data.items():
        if (name := _FORMER_IDS.get(stored, stored)) in HABITS and 0 < cost < _MOST_POINTS:
            costs[name] = costs.get(name, 0) + cost
    return costs
