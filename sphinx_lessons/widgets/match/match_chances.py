"""Each player's chance of the match, as it looks from one seat."""

from typing import TypedDict

from sphinx_lessons.phrases import percent
from sphinx_lessons.sphinx.rules.match_odds import chances_before, course_of
from sphinx_lessons.sphinx.rules.seats import clockwise_from
from sphinx_lessons.widgets.match.activity import MatchActivity
from sphinx_lessons.widgets.table.scene import seat_names


class MatchChanceScene(TypedDict):
    name: str
    chance: float
    words: str


def match_chances_scene(
    activity: MatchActivity, you: int, *, has_coach: bool
) -> list[MatchChanceScene]:
    """Yours first. It is empty for a single deal, and once the match is over."""
    if activity.is_single_deal or activity.match.is_over:
        return []
    chances, names = _chances(activity, you, has_coach), seat_names(you, activity.spoken_names)
    return [
        {"name": names[seat], "chance": chances[seat], "words": percent(round(chances[seat], 3))}
        for seat in clockwise_from(you)
    ]


def _chances(activity: MatchActivity, you: int, has_coach: bool) -> tuple[float, ...]:
    """The coach's figure at your latest turn is for the best move, so it betrays none."""
    match, deal = activity.match, activity.deal
    if deal.is_over:
        return course_of([each.result for each in match.deals], match.length)[-1]
    turns = (state for state in deal.replay()[::-1] if state.to_move == you) if has_coach else ()
    for state in turns:
        if (advice := activity.advice.get(activity.view(you, state))) and advice.match_chances:
            return advice.match_chances
    return chances_before(match.score_before(len(match.deals)), deal.trump)
