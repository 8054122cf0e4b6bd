"""Every stored puzzle is proved again here."""

from collections import Counter
from dataclasses import replace

import pytest

from sphinx_lessons.cards import Cards
from sphinx_lessons.errors import InputError
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx.puzzles import Theme, puzzle, puzzle_bank
from sphinx_lessons.sphinx.puzzles.bank import parts_of
from sphinx_lessons.sphinx.puzzles.difficulty import level_of
from sphinx_lessons.sphinx.puzzles.idea import after_moves
from sphinx_lessons.sphinx.puzzles.instinct import natural_cards, natural_discards
from sphinx_lessons.sphinx.puzzles.problem import Problem, shape_of
from sphinx_lessons.sphinx.solving import Solver


def test_the_bank_covers_every_theme_and_level():
    bank = puzzle_bank()
    shelves = Counter(parts_of(each.id)[:2] for each in bank)
    assert len(bank) >= 200
    assert shelves.keys() == {(theme, level) for theme in Theme for level in theme.levels}
    assert all(
        parts_of(each.id)[:2] == (each.themes[0], level_of(each.difficulty)) for each in bank
    )
    assert all(each.level <= level_of(each.difficulty) for each in bank)
    assert min(Counter(each.level for each in bank).values()) >= 24


def test_a_puzzle_whose_start_is_obvious_has_a_lower_level():
    assert puzzle("draw-trumps-3-3").level <= 2
    assert puzzle("discard-5-2").level <= 3 < puzzle("sabotage-5-2").level


def test_every_solution_has_a_moral_and_a_line_that_settles_the_goal():
    for each in puzzle_bank():
        end = after_moves(each, each.line)
        assert (end.has_won if each.guaranteed else end.has_lost)(each.goal), each.id
        assert each.moral and each.moral in each.solution, each.id
        assert not each.technique or each.technique.title in each.moral, each.id
        assert all(str(card) in each.solution for card in each.line), each.id


def test_zero_has_whole_hands_and_endings_with_either_answer():
    kinds = {(each.has_discard, each.guaranteed) for each in puzzle_bank("zero")}
    assert kinds == {(True, True), (True, False), (False, True), (False, False)}


def test_no_puzzle_is_another_in_disguise():
    assert len({shape_of(each) for each in puzzle_bank()}) == len(puzzle_bank())


@pytest.mark.parametrize("theme", Theme, ids=lambda theme: theme.value)
def test_every_answer_is_proved_again(theme):
    for each in puzzle_bank(theme):
        if each.themes[0] is theme:
            (prove_yes if each.guaranteed else prove_near_miss)(each, Solver())


def prove_yes(each, solver):
    discards = each.key if each.has_discard else ""
    start = each.after_discard(discards)
    assert finish(solver.can(start, each.goal)), each.id
    if not each.has_discard:
        assert finish(solver.winning_cards(start, each.goal)) == each.key, each.id

    trap = each.trap
    if each.has_discard and len(trap) == 3:
        assert trap in natural_discards(each), each.id
        assert not finish(solver.can(each.after_discard(trap), each.goal)), each.id
        return
    *lead_up, natural = trap[len(discards) :]
    for card in lead_up:
        start = start.play(card)
    assert start.is_my_turn, each.id
    assert natural in natural_cards(start, each.goal), each.id
    assert finish(solver.can(start, each.goal)), each.id
    assert not finish(solver.can(start.play(natural), each.goal)), each.id


def prove_near_miss(each, solver):
    assert not finish(each.can_be_done(solver)), each.id
    mine, other = each.near_miss

    def swapped(cards):
        return Cards({mine: other, other: mine}.get(card, card) for card in cards)

    start = each.start
    twin = replace(start, hands=tuple(map(swapped, start.hands)), unseen=swapped(start.unseen))
    assert finish(Problem(twin, each.goal).can_be_done(solver)), each.id


def test_puzzles_are_found_as_people_would_ask_for_them():
    assert puzzle(" Zero-1-1 ") is puzzle("zero-1-1")
    assert puzzle_bank("Lose the lead", 2) == puzzle_bank(Theme.LOSE_THE_LEAD, 2) != ()


@pytest.mark.parametrize(
    ("id", "message"),
    [
        ("17", "a theme, a level and a seed"),
        ("finesse-1-1", 'no theme "finesse"'),
        ("discard-1-1", "from 4 to 5"),
    ],
)
def test_an_id_that_names_nothing_is_explained(id, message):
    with pytest.raises(InputError, match=message):
        puzzle(id)
