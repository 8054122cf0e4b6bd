import numpy as np
import pytest

from sphinx_lessons import fingers
from sphinx_lessons.errors import InputError


def test_d10_each_finger_has_its_value():
    alone = {fingers.name(p): fingers.decode([q == p for q in range(5)]) for p in range(5)}
    assert alone == {
        "thumb": 1,
        "index finger": 2,
        "middle finger": 4,
        "ring finger": 8,
        "little finger": 16,
    }


def test_d12_the_second_hand_goes_on_from_its_thumb():
    assert fingers.encode(32, hands=2).index(True) == 5
    assert fingers.name(5) == "second thumb"
    assert fingers.as_sum(1023 - 31) == "512 + 256 + 128 + 64 + 32"
    assert [fingers.hands_needed(n) for n in (0, 31, 32, 1023)] == [1, 1, 2, 2]


@pytest.mark.parametrize("hands", [1, 2])
def test_every_number_survives_the_round_trip(hands):
    for number in range(32**hands):
        assert fingers.decode(fingers.encode(number, hands)) == number
        assert fingers.written(number, hands) == f"{number:0{5 * hands}b}"
        assert sum(map(int, fingers.as_sum(number).split(" + "))) == number


def test_eight_numbers_read_the_same_both_ways():
    assert [n for n in range(32) if fingers.backwards(n) == n] == [0, 4, 10, 14, 17, 21, 27, 31]


def test_carries_are_the_fingers_that_go_down():
    for number in range(1023):
        assert fingers.carries(number) == (number & ~(number + 1)).bit_count()


def test_ones_zeros_and_numpy_values_work_too():
    assert fingers.decode([1, 0, 1, 1, 0]) == 13
    assert fingers.decode(np.array(fingers.encode(np.int64(13)))) == 13


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: fingers.encode(32), "hands=2"),
        (lambda: fingers.encode(1024, hands=2), "1,023"),
        (lambda: fingers.encode(-1), "0 or more"),
        (lambda: fingers.encode(2.5), "whole number"),
        (lambda: fingers.encode(1, hands=3), "from 1 to 2"),
        (lambda: fingers.decode([True] * 4), "five fingers or ten, not 4"),
        (lambda: fingers.decode([1, 2, 0, 0, 0]), "not 2"),
        (lambda: fingers.decode("01101"), "written bits"),
        (lambda: fingers.decode(13), "each finger"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
