"""The chance of the match, and what each player needs, at the table and in the scorer."""

import re
from dataclasses import replace
from itertools import product

import pytest

from sphinx_lessons import sphinx
from sphinx_lessons.course.progress.evenings import Evening
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx.explain.match_words import needs_words
from sphinx_lessons.sphinx.rules.scoring import Result
from sphinx_lessons.widgets.match.activity import MatchActivity
from sphinx_lessons.widgets.match.panels import score_sheet
from sphinx_lessons.widgets.match.player import MatchPlayer
from sphinx_lessons.widgets.scorer.scene import evening_scene

RESULTS = [
    Result(tuple(n if made else (n + 1) % 10 for n, made in zip(won, makers, strict=True)), won)
    for won in product(range(10), repeat=3)
    if sum(won) == 9
    for makers in product((True, False), repeat=3)
]


@pytest.mark.parametrize("lead", [0, 1, 6, 9, 10, 20, 30, 39, 40])
def test_what_each_player_needs_holds_for_every_result(lead):
    first, second, _ = needs_words(sphinx.Scoreboard((100 + lead, 100, 0), 0))
    margins = {each: lead + each.scores[0] - each.scores[1] for each in RESULTS}
    assert (
        ("cannot be caught" in first) == ("cannot catch" in second) == (min(margins.values()) > 0)
    )
    if "sure to win" in first:
        least = int((re.search(r"bid of (\d)", first) or "00")[1])
        caught = [each.bids[0] for each, gap in margins.items() if each.made[0] and gap <= 0]
        assert max(caught, default=-1) == least - 1
    if second.endswith("by the whole bonus."):
        assert all(each.bonuses[1] == 30 for each, gap in margins.items() if gap < 0)


def last_deal():
    match = sphinx.Match.shuffled(3, deals=2, leader=2)
    return replace(match, deals=(sphinx.play_out(match.deal, sphinx.Novice()),)).next_deal()


def test_the_chance_moves_once_the_coach_has_seen_your_cards():
    activity = MatchActivity(last_deal(), {})
    player = MatchPlayer(activity, 0)
    before = player.scene()["play"]["matchChances"]
    sheet = score_sheet(activity.match, 0)["sheet"]
    assert [each["words"] for each in before] == [c["chance"] for c in sheet["rows"][0]["cells"]]
    advice = finish(activity.advice.advising(player.view))
    after = [each["chance"] for each in player.scene()["play"]["matchChances"]]
    assert after[0] == advice.best.match_chance != before[0]["chance"]
    assert sum(after) == pytest.approx(1)
    player.set_coaching("off")
    assert player.scene()["play"]["matchChances"] == before
    assert "**The last deal.**" in player.scene()["play"]["talk"][0]["lines"][1]["text"]


def test_a_single_deal_has_no_chance_of_a_match():
    player = MatchPlayer(MatchActivity(sphinx.Deal.shuffled(1), {}), 0)
    assert player.scene()["play"]["matchChances"] == []


def test_the_scorer_says_what_each_needs_before_the_last_deal_only():
    match = sphinx.ScoredMatch.begin(["Ann", "Bo", "Cy"], deals=2).scored((3, 4, 0), (3, 4, 2))
    assert evening_scene(Evening(match))["needs"] == [
        "Bo leads by 1, and is sure to win by making a bid of 5 or more.",
        "Ann must gain 2 on Bo: by a bonus that Bo misses, or by tricks.",
        "Cy must gain 18 on Bo and 17 on Ann: by the whole bonus.",
    ]
    assert evening_scene(Evening(match.lasting(3)))["needs"] == []
