import pytest

from sphinx_lessons.course.binary.mistakes import (
    Slip,
    diagnose_adding_one,
    diagnose_reading,
    diagnose_showing,
    reveals,
)


@pytest.mark.parametrize(
    ("signal", "answer", "hands", "slip", "words"),
    [
        (13, 22, 1, Slip.BACKWARDS, "wrong end"),
        (13, 3, 1, Slip.COUNTED_FINGERS, "counted the raised fingers"),
        (13, 8, 1, Slip.THREE_AFTER_TWO, "After 1 and 2 comes 4"),
        (13, 11, 1, Slip.SIX_AFTER_FOUR, "comes 8"),
        (13, 18, 1, Slip.LOWERED_FINGERS, "lowered fingers"),
        (13, 1101, 1, Slip.WROTE_BITS, "correct bits"),
        (13, 12, 1, Slip.ONE_FINGER, "thumb. It is raised"),
        (13, 15, 1, Slip.ONE_FINGER, "index finger. It is down"),
        (13, 14, 1, Slip.WRONG_SUM, "too big"),
        (0, 1, 1, Slip.FORGOT_ZERO, "nothing to add"),
        (31, 32, 1, Slip.LARGEST_OR_COUNT, "first of them is 0"),
        (1023, 1024, 2, Slip.LARGEST_OR_COUNT, "1,024 is how many"),
        (13, 22, 2, Slip.BACKWARDS, "wrong end"),
        (13, 704, 2, Slip.BACKWARDS, "wrong end"),
        (35, 4, 2, Slip.SECOND_HAND, "worth 32"),
    ],
)
def test_each_misreading_gets_its_own_feedback(signal, answer, hands, slip, words):
    diagnosis = diagnose_reading(signal, answer, hands)
    assert diagnosis.kind is slip
    assert words in diagnosis.message


@pytest.mark.parametrize(
    ("wanted", "signal", "hands", "slip", "words"),
    [
        (13, 0b10110, 1, Slip.BACKWARDS, "13 from the wrong end"),
        (3, 0b00111, 1, Slip.COUNTED_FINGERS, "three fingers"),
        (9, 0b11000, 1, Slip.THREE_AFTER_TWO, "1, 2, 3, 4, 5"),
        (7, 0b01001, 1, Slip.SIX_AFTER_FOUR, "1, 2, 4, 6, 8"),
        (13, 0b10010, 1, Slip.LOWERED_FINGERS, "lowered fingers"),
        (0, 0b00001, 1, Slip.FORGOT_ZERO, "more than 0"),
        (13, 0b01100, 1, Slip.ONE_FINGER, "1 too few"),
        (13, 0b10001, 1, Slip.WRONG_SUM, "16 + 1 = 17"),
        (33, 0b10000_10001, 2, Slip.SECOND_HAND, "again at 1"),
    ],
)
def test_each_wrong_signal_gets_its_own_feedback(wanted, signal, hands, slip, words):
    diagnosis = diagnose_showing(wanted, signal, hands)
    assert diagnosis.kind is slip
    assert words in diagnosis.message


@pytest.mark.parametrize(
    ("signal", "words"), [(15, "go down"), (6, "forgot a carry"), (0, "forgot a carry")]
)
def test_a_dropped_carry_is_named(signal, words):
    diagnosis = diagnose_adding_one(7, signal)
    assert diagnosis.kind is Slip.DROPPED_CARRY
    assert words in diagnosis.message.replace("goes", "go")


def test_only_the_right_answer_passes():
    for number in range(31):
        for answer in range(32):
            assert (diagnose_reading(number, answer) is None) == (answer == number)
            assert (diagnose_showing(number, answer) is None) == (answer == number)
            assert (diagnose_adding_one(number, answer) is None) == (answer == number + 1)


def test_numbers_that_read_the_same_both_ways_reveal_no_backwards_reader():
    assert not any(reveals(n, Slip.BACKWARDS) for n in (0, 4, 10, 14, 17, 21, 27, 31))


def test_every_slip_has_words_of_its_own():
    assert len({slip.label for slip in Slip}) == len(Slip)
