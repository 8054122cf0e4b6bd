from types import SimpleNamespace

import pytest

from sphinx_lessons import cards
from sphinx_lessons.course.experiments.sphinx_9 import beginners_deal
from sphinx_lessons.course.habits import BIDDING_HABITS, HABITS
from sphinx_lessons.course.sphinx.retry import Retry
from sphinx_lessons.drawing.reviews import chance_graph, dot_places
from sphinx_lessons.errors import InputError
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx.coach import Advice, advise, advising
from sphinx_lessons.sphinx.review import Decision, review_deal, reviewing
from sphinx_lessons.sphinx.rules import Deal, Match
from tests.deals import random_states


@pytest.fixture(scope="module")
def review():
    return review_deal(beginners_deal())


def test_the_beginners_deal_shows_its_two_mistakes(review):
    assert [each.title for each in review.decisions] == [
        "The bid",
        *(f"Trick {number}" for number in range(1, 10)),
    ]
    habits = {mistake.title: mistake.habit for mistake in review.mistakes}
    assert habits["The bid"] in BIDDING_HABITS
    assert habits["Trick 4"] in HABITS.keys() - BIDDING_HABITS
    assert review.decisions[4].advice.best.move == cards.card("9H")
    assert review.points_lost == pytest.approx(sum(review.habit_costs.values()))
    assert not review.made
    assert review.summary.startswith("You missed your bid")


def test_a_move_is_graded_from_its_own_seats_view_alone():
    states, asked = random_states(4), []

    def coach(view):
        asked.append(view)
        return advising(view)

    review = finish(reviewing(states[-1], "East", coach=coach))
    assert asked == [state.view(2) for state in states[:-1] if state.to_move == 2]
    for decision in review.decisions:
        gap = decision.advice.best.points - decision.option.points
        assert decision.cost == pytest.approx(gap if decision.option.is_worse else 0)
        assert (decision.habit is not None) == decision.is_mistake == (decision.cost >= 1.5)
        assert (decision.grade == "forced") == (len(decision.view.legal_cards) == 1)


def test_following_the_coach_makes_no_mistake():
    deal = Deal.shuffled(2, trump="S", leader=1)
    while not deal.is_over:
        view = deal.view(deal.to_move)
        if deal.to_move == 0:
            deal = deal.move(advise(view).best.move)
        else:
            deal = (
                deal.discard(view.hand[:3]) if deal.is_bidding else deal.play(view.legal_cards[0])
            )
    review = review_deal(deal)
    assert (review.mistakes, review.points_lost) == ((), 0)
    assert "no mistake" in review.summary


def test_a_retry_keeps_the_answer_to_itself_and_accepts_any_good_move(review):
    mistake = review.decisions[4]
    retry = Retry.of(mistake)
    for option in mistake.advice:
        verdict = retry.check(option.move)
        assert verdict.correct == (option.grade in ("best", "good", "unclear"))
        assert verdict.correct or "9♥" not in verdict.message
    assert "9♥" not in " ".join((retry.prompt, mistake.criticism, *retry.hints))
    assert retry.check(mistake.move).message.startswith("That is what you chose before.")
    assert "9♥" in retry.solution
    with pytest.raises(InputError, match="has no A♦"):
        retry.check("AD")


def test_no_criticism_of_a_bid_names_the_best_discard(review):
    advice = review.decisions[0].advice
    for option in advice:
        if (decision := Decision(advice, option)).is_mistake:
            assert str(advice.best.move) not in decision.criticism


def test_a_mistake_has_one_diagnosis_and_one_lesson(review):
    named = set()
    for decision in review.decisions:
        for option in decision.advice[:12]:
            if (tried := Decision.of(decision.advice, option.move)).is_mistake:
                habit, technique = HABITS[tried.habit], tried.technique
                assert Retry.of(tried).check(tried.move).mistake == habit.mistake
                if technique:
                    assert (habit.id, habit.lesson) == (technique.value, technique.lesson)
                    named.add(technique)
    assert named


@pytest.mark.parametrize(
    ("decision", "harm", "habit"),
    [
        (0, "short", "overbidding"),
        (0, "over", "underbidding"),
        (0, None, "wrong-discards"),
        (4, "over", "too-many"),
        (4, "short", "too-few"),
        (4, "spares", "no-sabotage"),
        (4, "tricks", "giving-up"),
        (4, None, "against-the-odds"),
    ],
)
def test_with_no_technique_a_mistake_is_named_by_its_harm(
    review, monkeypatch, decision, harm, habit
):
    told = SimpleNamespace(technique=None, harm=harm)
    monkeypatch.setattr(Advice, "explanation", lambda *_: told)
    assert HABITS[review.decisions[decision].habit].id == habit


def test_the_graph_has_a_dot_for_each_decision_and_one_for_the_end(review):
    places = dot_places(chance_graph(review))
    chances = [*review.chances, 0]
    assert [x for x, _ in places] == sorted(x for x, _ in places)
    bottom, top = places[-1][1], min(y for _, y in places)
    heights = [(bottom - y) / (bottom - top) * max(chances) for _, y in places]
    assert heights == pytest.approx(chances, abs=0.001)
    assert "Trick 4" in review._repr_html_()


def test_only_a_finished_deal_is_reviewed():
    with pytest.raises(InputError, match="all nine tricks"):
        review_deal(Deal.shuffled(1))
    with pytest.raises(InputError, match=r"match\.deals\[0\]"):
        review_deal(Match.shuffled(1))
