"""The solver against a plain search over every layout."""

import pytest

from sphinx_lessons.seeding import Dice
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx.rules import PACK
from sphinx_lessons.sphinx.solver import build_endings, endings
from sphinx_lessons.sphinx.solver.goals import Aim, Goal
from sphinx_lessons.sphinx.solver.open_search import OpenSearch
from sphinx_lessons.sphinx.solver.situation import Situation
from sphinx_lessons.sphinx.solving import Solver, blind_guarantee, open_guarantee
from tests.deals import random_states
from tests.sphinx.solver.plain import blind_ending, every_layout, open_ending, plain_guarantees


def goals_for(situation):
    totals = range(min(sum(situation.tricks_won) + situation.tricks_left + 1, 9) + 1)
    goals = [aim(n) for aim in (Goal.exactly, Goal.at_least, Goal.at_most) for n in totals]
    victims = situation.opponents if situation.is_open else ()
    return goals + [Goal.stop(seat, n) for seat in victims for n in totals]


def assert_agrees(situation, solver):
    goals = goals_for(situation)
    expected = plain_guarantees(situation, goals)
    assert {goal for goal in goals if finish(solver.can(situation, goal))} == expected, situation
    won = situation.tricks_won[situation.seat]
    exact = {goal.tricks - won for goal in expected if goal.aim is Aim.EXACTLY}
    assert finish(Solver().counts(situation)) == exact, situation
    return bool(exact)


@pytest.mark.parametrize(("size", "cases"), [(1, 15), (2, 60), (3, 90), (4, 24), (5, 3)])
def test_open_endings_from_any_point_in_a_trick(size, cases):
    solver = Solver()  # shared, as its memo must hold across deals
    sure = [assert_agrees(open_ending(seed, size, seed % 3), solver) for seed in range(cases)]
    assert any(sure)


@pytest.mark.parametrize(
    ("size", "played", "cases"), [(1, 0, 30), (2, 0, 20), (2, 1, 30), (2, 2, 40)]
)
def test_blind_endings_from_any_point_in_a_trick(size, played, cases):
    solver = Solver()
    sure = [assert_agrees(blind_ending(seed, size, played), solver) for seed in range(cases)]
    assert any(sure)
    assert not all(sure)


def test_blind_endings_of_three_cards_where_voids_leave_few_layouts():
    candidates = (blind_ending(seed, 3, seed % 3, void_share=1) for seed in range(90))
    narrow = [each for each in candidates if sum(map(len, each.voids)) >= 4]
    few = [each for each in narrow if len(every_layout(each)) < 250]
    assert len(few) >= 10
    assert any([assert_agrees(each, Solver()) for each in few])  # noqa: C419 (check them all)


def test_views_of_real_deals_from_every_seat():
    for seed in range(12):
        deal = random_states(seed)[-6 + seed % 4]
        assert_agrees(Situation.of(deal.view(seed % 3)), Solver())


def test_safe_in_each_layout_is_not_safe_blind():
    ending = Situation.blind("6D 6S", "JD QD KD AD JS QS AS 10H KH 10C", leader=0)
    for layout in every_layout(ending)[::25]:
        assert 0 in open_guarantee([[PACK[bit] for bit in hand] for hand in layout], leader=0)
    assert blind_guarantee(ending.hand, ending.unseen, leader=0) == set()


def test_the_stored_endings_agree_with_the_search_in_every_shape():
    dice, search = Dice(1, "endings"), OpenSearch(Aim.EXACTLY, 0)
    search.allowance, patterns = 10**9, endings.owner_patterns(4, 4, 4)
    assert len(endings.table()) == len(endings.shapes()) * 3 * len(patterns)
    for trumps, *sides in endings.shapes() * 20:
        owners, leader = iter(dice.choice(patterns)), dice.below(3)
        lengths = (trumps, *dice.shuffled(sides))
        search.suits = ["".join(next(owners) for _ in range(length)) for length in lengths]
        assert search.look_up(leader, 4, 31, True) == search.trick(leader, 4, 31, True)


@pytest.mark.parametrize("shape", [(2, 0, 1, 1, 2), (0, 1, 1, 2, 2), (3, 0, 0, 3, 3)])
def test_the_builder_of_the_endings_agrees_with_the_search(shape):
    size, search = sum(shape) // 3, OpenSearch(Aim.EXACTLY, 0)
    search.allowance = 10**9
    for number, pattern in enumerate(endings.owner_patterns(size, size, size)):
        owners, leader = iter(pattern), number % 3
        search.suits = ["".join(next(owners) for _ in range(length)) for length in shape]
        assert build_endings.solved(shape)[leader, number] == search.trick(leader, size, 15, True)


@pytest.mark.parametrize("make", [open_ending, blind_ending])
def test_a_full_hand_is_guaranteed_just_when_its_next_moves_say_so(make):
    for seed in range(12):
        situation, solver = make(seed, 9, seed % 3), Solver()
        after = [finish(solver.counts(situation.play(card))) for card in situation.legal_cards]
        if len(situation.trick.cards) == 2:
            wins = [situation.play(c).tricks_won[situation.seat] for c in situation.legal_cards]
            after = [{n + won for n in counts} for counts, won in zip(after, wins, strict=True)]
        combine = set.union if situation.is_my_turn else set.intersection
        assert finish(Solver().counts(situation)) == combine(*after)
