"""The score is part of what a seat knows."""

from dataclasses import replace

import pytest

from sphinx_lessons import sphinx, widgets
from sphinx_lessons.cards import Suit
from sphinx_lessons.errors import InputError
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx.coach import picking
from sphinx_lessons.sphinx.explain.match_words import needs_words
from sphinx_lessons.sphinx.rules.match_odds import chance_from_leads, chances_before
from sphinx_lessons.sphinx.rules.scoreboard import Scoreboard

DEAL = sphinx.from_text("""sphinx 1
deal
trumps: clubs
leader: South
south: 7D 8D 9D KD AD 7S QH 6C 8C 9C 10C AC
west: 6D 10D QS KS AS 6H 8H 9H KH 7C QC KC
east: JD QD 6S 8S 9S 10S JS 7H 10H JH AH JC
south discards: 7S QH 8C
west discards: 10D QS KS
east discards: JD QD 8S
trick 1: AC QC JC
trick 2: 7D 6D 10H
trick 3: 8D 8H JH
trick 4: 9D KH 9S
trick 5: 9C KC 10S
trick 6: AS 6S 10C
trick 7: KD 9H JS
""")
TOTALS = (125, 56, 131)
PLAIN = DEAL.view(0)
SCORED = PLAIN.with_score(TOTALS, deals_left=0)


def test_the_coach_and_expert_give_up_a_bid_to_win_the_match():
    advice = sphinx.advise(SCORED)
    assert str(advice.best.move) == str(finish(picking(SCORED))) == "A♦"
    assert str(sphinx.Expert().play(SCORED)) == "A♦"
    greedy = advice.option("6C")
    assert advice.best.match_chance > 0.9 > 0.15 > greedy.match_chance
    assert greedy.points > advice.best.points + 10
    assert (greedy.grade, greedy.cost) == ("blunder", 15)


def test_with_no_score_the_same_view_is_played_for_points():
    advice = sphinx.advise(PLAIN)
    assert str(advice.best.move) == str(sphinx.Expert().play(PLAIN)) == "6♣"
    assert advice.best.match_chance is None


@pytest.mark.parametrize(
    ("totals", "deals_left"), [((200, 56, 100), 0), ((20, 56, 131), 0), ((0, 0, 6), 8)]
)
def test_points_rule_early_on_and_once_the_match_is_decided(totals, deals_left):
    for plain in (PLAIN, DEAL.replay()[0].view(0)):
        view = plain.with_score(totals, deals_left=deals_left)
        with_score, without = sphinx.advise(view), sphinx.advise(plain)
        assert with_score.best.move == without.best.move
        assert with_score[-1].cost == without[-1].cost
        assert not with_score.is_for_match
    assert str(sphinx.Expert().play(PLAIN.with_score(totals, deals_left=deals_left))) == "6♣"


def test_the_coach_gives_the_sums():
    advice = sphinx.advise(SCORED)
    for move in (None, "6C"):
        assert advice.explanation(move).idea == (
            "Lead A♦. After 6♣, probably every bid is made, and East wins, 142 to 141. So leave "
            "East short, even if you miss too. After A♦ you can take an extra trick, which would "
            "have gone to East."
        )
    assert "only West's bid is made, and you win, 132 to 131." in advice.explanation().odds
    assert "You are 6 behind East. East has probably bid" in advice.explanation().at_length
    assert "wins the match" in advice.explanation().odds
    assert "East" in advice.two_lines("6C").turning_point.words


@pytest.mark.parametrize(
    ("totals", "route"),
    [
        ((112, 127, 135), "the whole bonus"),  # with half, West's half keeps West ahead
        ((95, 99, 113), "half of it with four more tricks than East and five more than West"),
        ((99, 65, 114), "half of it with one more trick than East"),
        ((126, 128, 137), "half of it with three more tricks than West"),
        ((118, 100, 129), "a bonus that East misses"),
        ((61, 91, 92), "the whole bonus with two more tricks than East and one more than West"),
    ],
)
def test_what_a_chaser_needs_takes_in_both_rivals(totals, route):
    (yours,) = (line for line in needs_words(Scoreboard(totals, 0), 0) if line.startswith("You"))
    assert yours.endswith(f"by {route}.")


def test_a_review_goes_by_the_score():
    score = Scoreboard(TOTALS, 0)
    right, wrong = (sphinx.play_out(DEAL.play(card), sphinx.Novice()) for card in ("AD", "6C"))
    assert sphinx.review_deal(right, score=score).decisions[8].grade == "best"
    remembered = sphinx.RememberedDeal.of_deal(wrong).with_score(TOTALS, deals_left=0)
    mistake = sphinx.review_deal(remembered).decisions[8]
    assert mistake.habit == "ignoring-the-score"
    assert "East wins, 142 to 141" in mistake.criticism and "A♦" not in mistake.criticism


def test_a_match_gives_views_with_the_score_before_the_deal():
    match = sphinx.Match.shuffled(seed=1, deals=3)
    match = replace(match, deals=(sphinx.play_out(match.deal, sphinx.Novice()),))
    assert match.view(1).score == Scoreboard((0, 0, 0), 2)
    match = match.next_deal()
    assert match.view(1) == match.deal.view(1).with_score(match.totals, deals_left=1)
    assert match.deal.view(1).score is None


def test_a_remembered_deal_keeps_its_score_in_the_notation():
    deal = sphinx.RememberedDeal.of_view(SCORED)
    text = sphinx.to_text(deal)
    for typed in ("125 56 131", "125, 56, 131", "125–56–131", "125 / 56 / 131"):
        assert sphinx.from_text(text.replace("125 56 131", typed)).view() == SCORED
    with pytest.raises(InputError, match="deals left"):
        sphinx.from_text(text.replace("deals left: 0", ""))


@pytest.mark.parametrize(
    ("totals", "deals_left"), [((1, 2), 0), ((1, 2, -3), 0), ((1, 2, 3.5), 0), ((1, 2, 3), -1)]
)
def test_a_score_that_cannot_be_is_refused(totals, deals_left):
    with pytest.raises(InputError):
        PLAIN.with_score(totals, deals_left=deals_left)


@pytest.mark.parametrize("totals", [(0, 0, 0), TOTALS, (38000, 0, 5)])
@pytest.mark.parametrize("deals_left", [0, 1, 8, 998])
def test_the_three_chances_add_up(totals, deals_left):
    chances = chances_before(Scoreboard(totals, deals_left), None)
    assert sum(chances) == pytest.approx(1, abs=0.01)
    assert chances[totals.index(max(totals))] == pytest.approx(max(chances))


def test_a_tie_is_shared_and_wild_trumps_help_whoever_is_behind():
    assert [chance_from_leads(*leads, 0, None) for leads in ((0, 0), (0, 1), (1, -1))] == [
        1 / 3,
        0.5,
        0,
    ]
    behind = [chances_before(Scoreboard((100, 0, 125), 0), Suit(n))[0] for n in (0, 3)]
    assert behind[0] > behind[1]


def test_the_table_hands_the_score_to_bots_and_to_the_coach():
    scores = set()

    class Watcher(sphinx.Novice):
        def discard(self, view):
            scores.add(view.score)
            return super().discard(view)

    table = widgets.SphinxTable(sphinx.Match.shuffled(1, deals=2, leader=1), opponents=Watcher())
    table.hint()
    assert scores == {table.advice.view.score} == {Scoreboard((0, 0, 0), 1)}
    single = widgets.SphinxTable(DEAL, opponents="Novice")
    single.hint()
    assert single.advice.view.score is None


def test_the_score_of_a_remembered_deal_is_typed_in_and_kept():
    recall = widgets.DealRecall()
    recall.load_text(sphinx.to_text(DEAL))
    recall.set_score(TOTALS, 0)
    assert str(recall.advice.best.move) == "A♦"
    assert widgets.DealRecall().deal.score == Scoreboard(TOTALS, 0)
    recall.set_score(None)
    assert str(recall.advice.best.move) == "6♣"
