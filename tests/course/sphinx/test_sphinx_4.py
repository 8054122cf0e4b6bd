"""The lesson's claims, held against the solver."""

import pytest

from sphinx_lessons import cards
from sphinx_lessons.cards import Cards, Suit
from sphinx_lessons.course.content.sphinx_4 import SETS
from sphinx_lessons.course.experiments import sphinx_4 as experiments
from sphinx_lessons.seeding import Dice
from sphinx_lessons.sphinx.explain.safe_suits import suit_safety
from sphinx_lessons.sphinx.rules import PACK
from sphinx_lessons.sphinx.solving import sure_discards


@pytest.mark.parametrize("name", SETS)
def test_each_exercise_accepts_its_own_answer(name):
    for exercise in SETS[name]:
        assert exercise.check(exercise.answer).correct, exercise.id


def test_the_rule_that_is_counted_agrees_with_the_solver_on_low_hands():
    dice, verdicts = Dice(4), []
    while len(verdicts) < 400:
        trump, leader = dice.choice(experiments.TRUMPS), dice.below(3)
        pull = {suit: 5 * dice.fraction() + 3 * (suit is trump) for suit in Suit}
        pull[Suit.DIAMONDS] = 0
        hand = Cards(sorted(PACK, key=lambda c: c.rank + pull[c.suit] + 4 * dice.fraction())[:12])
        proved = bool(sure_discards(hand, trump=trump, leader=leader, bid=0))
        assert experiments.is_sure_zero(hand, trump, not leader) == proved, (hand, trump, leader)
        verdicts.append((proved, not leader))
    assert min(verdicts.count((yes, lead)) for yes in (True, False) for lead in (True, False)) > 15


def test_how_rare_a_sure_zero_is():
    assert round(experiments.HANDS / experiments.sure_hands(None, False), -2) == 1100
    assert (
        SETS["guess-rarity"][0].answer
        == f"One in {round(1 / experiments.overall_share(), -3):,.0f}"
    )


def test_the_holding_called_safe_is_the_only_safe_one():
    question = SETS["think"][0]
    for caption, text in question.cards.items():
        clubs = suit_safety(text, PACK.without(cards.parse(text)))[Suit.CLUBS.value]
        assert clubs.is_safe == (caption == question.answer)
        assert experiments.pair_up(text).alt == clubs.reason
