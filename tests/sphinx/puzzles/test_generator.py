import pytest

from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx.puzzles import Puzzle, Theme, generate_puzzle, puzzle
from sphinx_lessons.sphinx.puzzles.problem import Problem, shape_of
from sphinx_lessons.sphinx.solver.goals import Goal
from sphinx_lessons.sphinx.solver.situation import Situation
from sphinx_lessons.sphinx.solving import Solver


@pytest.mark.parametrize("theme", ["sabotage", "draw-trumps", "lose-the-lead"])
def test_a_seed_gives_the_stored_puzzle(theme):
    assert generate_puzzle(theme, 1, seed=2) == puzzle(f"{theme}-1-2")


def test_a_new_puzzle_is_proved_and_its_id_fetches_it_again():
    new = generate_puzzle("sabotage", 2, seed=9002)
    assert (new.id, new.level, new.themes[0]) == ("sabotage-2-9002", 2, Theme.SABOTAGE)
    assert finish(Solver().winning_cards(new.start, new.goal)) == new.key
    assert new.trap[-1] in new.hand.without(new.key)
    assert puzzle(new.id) == new
    assert str(new.trap[-1]) in new.moral and new.line[0] in new.key


def test_a_trap_makes_a_puzzle_harder_than_the_same_cards_without_one():
    plain = Situation.open(["AS KS AH", "QS 6C 7C", "6S 8H 9H"], trump=None)
    trappy = Situation.open(["6C 9C 10S", "8D QD AS", "7C AC JS"], trump=None)
    easy, hard = Puzzle.proved("a", plain, 3), Puzzle.proved("b", trappy, 0)
    assert (easy.difficulty, easy.trap) == (3, ())
    assert hard.difficulty > easy.difficulty
    assert str(hard.trap) == "6♣"


def test_swapping_suits_or_sliding_ranks_makes_no_new_puzzle():
    def shape(hands, trump):
        return shape_of(Problem(Situation.open(hands, trump=trump), Goal.exactly(1)))

    first = shape(["AS 6H", "KS 7H", "QS 8C"], "S")
    assert shape(["10D 7C", "8D JC", "6D AH"], "D") == first
    assert shape(["AS 6H", "KS 7H", "QS 8C"], "H") != first
    assert shape(["AS 7H", "KS 6H", "QS 8C"], "S") != first


def test_whole_hands_with_suits_swapped_are_the_same_puzzle():
    hands = "6D 7D 8D 6S 8S 10S QS 6H 7H 6C 7C 8C", "6D 7D 8D 6H 8H 10H QH 6S 7S 6C 7C 8C"
    first, second = (shape_of(Problem(Situation.dealt(hand), Goal.exactly(0))) for hand in hands)
    assert first == second
