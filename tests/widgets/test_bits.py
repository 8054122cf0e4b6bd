import pytest
from hypothesis import given
from hypothesis import strategies as st

from sphinx_lessons import widgets
from sphinx_lessons.course import attempts
from sphinx_lessons.course.binary.bits.parity_grid import random_grid
from sphinx_lessons.course.binary.bits.shifts import SlideBits
from sphinx_lessons.course.binary.bits.sums import AddBits, CarryCounters
from sphinx_lessons.course.binary.bits.toys import TOYS
from sphinx_lessons.course.binary.bits.trick import Performance
from sphinx_lessons.errors import InputError
from sphinx_lessons.seeding import Dice
from tests.clicks import click, scene


def values(mat, row=-1):
    return [cell["value"] for cell in mat["rows"][row]["cells"] if cell["look"] != "blank"]


def mat(drawn):
    return drawn["task"]["bits"]["mat"]


def test_two_counters_become_one_in_the_next_column():
    bits = widgets.Bits([CarryCounters(id="t/1", first=7, second=3, width=4)])
    assert values(mat(scene(bits))) == [0, 1, 2, 2]
    assert values(mat(click(bits, "toggle", 0))) == [0, 1, 3, 0]
    click(bits, "toggle", 0)
    assert "two dots" in str(bits.error)
    assert "2s column has three" in bits.check().message
    assert values(mat(click(bits, "toggle", 1))) == [0, 2, 1, 0]
    assert values(mat(click(bits, "toggle", 2))) == [1, 0, 1, 0]
    assert bits.check()


def test_carries_are_working_and_are_not_marked():
    bits = widgets.Bits([AddBits(id="t/1", first=1, second=1, width=4)])
    wrong_ring = mat(scene(bits))["rows"][0]["cells"][0]["slot"]
    assert values(mat(click(bits, "toggle", wrong_ring)), 0) == [1, 0, 0]
    click(bits, "toggle", 1)
    assert bits.check()


def test_a_bit_that_slides_off_is_lost_until_you_start_again():
    bits = widgets.Bits([SlideBits(id="t/1", number=3, places=2)])
    click(bits, "slide", -1)
    click(bits, "slide", 1)
    assert "Start again" in bits.check().message
    click(bits, "show", scene(bits)["task"]["bits"]["opening"])
    bits.slide(2)
    assert bits.check()


def test_a_half_laid_picture_survives_a_reload_and_a_solution_does_not():
    bits = widgets.Bits("binary-9/picture")
    click(bits, "toggle", 0)
    assert values(mat(scene(widgets.Bits("binary-9/picture"))), 0) == [1, 0, 0, 0, 0]
    click(bits, "solution")
    assert values(mat(scene(widgets.Bits("binary-9/picture"))), 2) == [0] * 5


def test_no_help_is_sent_at_level_three_until_the_question_is_settled():
    bits = widgets.Bits(skill="read-byte", level=3, seed=1)
    hidden = mat(scene(bits))
    assert (set(hidden["headings"]), hidden["caption"]) == ({""}, "")
    assert mat(click(bits, "answer", str(bits.exercise.answer)))["headings"][0] == "128"


@pytest.mark.parametrize("name", TOYS)
def test_a_toy_draws_any_bits_and_is_found_as_it_was_left(name):
    toy = widgets.BitToy(name)
    for place in range(TOYS[name].width):
        click(toy, "toggle", place)
    assert toy.number == TOYS[name].opening ^ 2 ** TOYS[name].width - 1
    assert scene(widgets.BitToy(name)) == scene(toy)
    assert attempts.history() == ()


def test_a_byte_rests_the_little_fingers():
    hands = click(widgets.BitToy("byte"), "show", 0b0001_1000)["mat"]["hands"]
    raised = [(f["name"], f["value"]) for f in hands["hands"]["fingers"] if f["raised"]]
    assert raised == [("ring finger", "8"), ("second thumb", "16")]
    assert hands["slots"] == [0, 1, 2, 3, None, 4, 5, 6, 7, None]


def patter(seed, *slots):
    performance = Performance(random_grid(Dice(seed), 5)).next(Dice(0))
    for slot in slots:
        performance = performance.tapped(slot)
    return performance.next(Dice(0)).patter


@given(st.integers(0, 999), st.lists(st.integers(0, 35), min_size=2, max_size=2, unique=True))
def test_the_computer_finds_one_turned_card_and_notices_two(seed, slots):
    row, column = divmod(slots[0], 6)
    assert f"row {row + 1} and column {column + 1}" in patter(seed, slots[0])
    assert "more than one" in patter(seed, *slots)


def test_four_corners_fool_the_computer():
    assert "cannot detect" in patter(1, 0, 2, 12, 14)


def test_a_trick_survives_a_reload_and_the_learner_can_be_the_magician():
    trick = widgets.ParityTrick(seed=1)
    click(trick, "go_on")
    assert scene(widgets.ParityTrick()) != click(trick, "toggle", 7) == scene(widgets.ParityTrick())
    mine = widgets.ParityTrick("you", seed=1)
    grid = mine.exercise.grid
    assert mine.answer(mine.exercise.answer)
    click(mine, "next_exercise")
    assert mine.exercise.grid == grid
    click(mine, "toggle", 0)
    click(mine, "toggle", mine.exercise.answer.bit_length() - 1)
    assert mine.check()


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: widgets.Bits(skill="add", level=4), "level"),
        (lambda: widgets.Bits("sphinx-1/spell"), "cannot show"),
        (lambda: widgets.BitToy("abacus"), "byte, hex"),
        (lambda: widgets.ParityTrick("me"), "magician"),
    ],
)
def test_bad_options_are_refused(make, why):
    with pytest.raises(InputError, match=why):
        make()


def test_the_working_comes_only_with_the_solution():
    sums = widgets.Bits("binary-8/add")
    assert scene(sums)["task"]["bits"]["working"] == []
    click(sums, "solution")
    steps = scene(sums)["task"]["bits"]["working"]
    assert steps[1]["words"].startswith("2s column: 1 + 1")
    assert [cell["value"] for cell in steps[-1]["mat"]["rows"][-1]["cells"]] == [0, 1, 1, 0, 1]
