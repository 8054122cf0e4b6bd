"""Each known mistake, worked out by hand and given as an answer."""

import pytest

from sphinx_lessons import cards
from sphinx_lessons.course.binary.bit_drills import BIT_SLIPS
from sphinx_lessons.course.binary.bits.card_codes import CodeCard
from sphinx_lessons.course.binary.bits.hexadecimal import (
    BitsToHex,
    DenaryToHex,
    HexToBits,
    HexToDenary,
)
from sphinx_lessons.course.binary.bits.letters import ASCII, NextCode, ReadWord, WriteWord
from sphinx_lessons.course.binary.bits.negatives import ReadSigned, WriteSigned
from sphinx_lessons.course.binary.bits.numbers import ReadBits, WriteBits
from sphinx_lessons.course.binary.bits.parity import AddParity, SignalSafely, SpotSlips
from sphinx_lessons.course.binary.bits.parity_grid import AddParityCards, FindTurned
from sphinx_lessons.course.binary.bits.pictures import LayPicture, PictureBits, WriteRuns, as_laid
from sphinx_lessons.course.binary.bits.shifts import ShiftBits, ShiftEffect, SlideBits
from sphinx_lessons.course.binary.bits.sizes import BitsAndBytes, BitsNeeded, PictureSize
from sphinx_lessons.course.binary.bits.sums import AddBits
from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.errors import InputError


def laid(rows):
    return as_laid(rows.split())


CASES = [
    (
        ReadBits(id="", number=0b0010_1101),
        45,
        {
            180: "backwards",
            4: "counted-fingers",
            101101: "wrote-bits",
            90: "started-at-two",
            15: "second-hand",
            14: "three-after-two",
            21: "six-after-four",
            210: "swapped-bits",
            37: "one-finger",
            46: "wrong-sum",
        },
    ),
    (
        WriteBits(id="", number=26),
        0b0001_1010,
        {
            0b0101_1000: "backwards",
            0b1101_0000: "left-aligned",
            0b0000_1101: "started-at-two",
            0b0010_0110: "digit-by-digit",
        },
    ),
    (
        BitsToHex(id="", number=0b0011_1010),
        "3a",
        {
            "310": "hex-two-digits",
            "58": "left-in-denary",
            "A3": "swapped-digits",
            "3B": "hex-letter",
            "5C": "backwards",
        },
    ),
    (DenaryToHex(id="", number=200), "0xC8", {"128": "hex-two-digits", "8C": "swapped-digits"}),
    (HexToBits(id="", number=0x35), 0b0011_0101, {35: "hex-as-denary", 0x53: "swapped-digits"}),
    (
        HexToDenary(id="", number=0x2A),
        "42",
        {30: "hex-as-denary", 210: "side-by-side", 12: "added-digits", 43: "hex-letter"},
    ),
    (BitsAndBytes(id="", size=3, to_bytes=True), 3, {192: "bits-or-bytes"}),
    (
        AddBits(id="", first=0b0010_0110, second=0b0000_0111),
        0b0010_1101,
        {
            0b0010_0001: "dropped-carry",
            0b0010_0111: "one-and-one",
            0b0010_1001: "three-ones",
            0b0010_0101: "three-ones",
        },
    ),
    (AddBits(id="", first=0b0110, second=0b0100, width=4), 0b1010, {0b0001: "carried-right"}),
    (AddBits(id="", first=200, second=100, may_overflow=True), 300, {44: "missed-overflow"}),
    (
        ShiftBits(id="", number=0b0100_1101, places=-2),
        0b0001_0011,
        {0b0011_0100: "wrong-way", 0b0101_0011: "wrapped-round", 0b0010_0110: "shift-amount"},
    ),
    (SlideBits(id="", number=3, places=2), 12, {48: "shift-amount", 0: "wrong-way"}),
    (ShiftEffect(id="", places=3), 8, {6: "shift-amount", 3: "shift-amount"}),
    (
        ReadSigned(id="", number=-11, width=5),
        "−11",
        {21: "ignored-sign", "-5": "sign-and-size", -10: "forgot-add-one"},
    ),
    (
        WriteSigned(id="", number=-5),
        0b1111_1011,
        {0b1000_0101: "sign-and-size", 0b0000_0101: "ignored-sign", 0b1111_1010: "forgot-add-one"},
    ),
    (ReadWord(id="", word="BIT"), " b i t", {"CJU": "letter-count", "HRE": "backwards"}),
    (
        WriteWord(id="", word="E", code=ASCII),
        69,
        {5: "alphabet-place", 70: "letter-count", 101: "wrong-case"},
    ),
    (NextCode(id="", letter="f"), 102, {70: "wrong-case", 103: "letter-count"}),
    (CodeCard(id="", card=cards.card("9S")), 0b01_1001, {0b1001_01: "mixed-fields"}),
    (BitsNeeded(id="", count=16), 4, {16: "things-as-bits", 5: "forgot-zero"}),
    (
        PictureSize(id="", width=10, height=4, colours=8),
        120,
        {320: "things-as-bits", 40: "forgot-depth", 42: "added-sides", 15: "bits-or-bytes"},
    ),
    (
        LayPicture(id="", grid=("100", "111")),
        laid("100 111"),
        {laid("011 000"): "swapped-bits", laid("001 111"): "backwards"},
    ),
    (PictureBits(id="", grid=("100", "111")), "100, 111", {"011000": "swapped-bits"}),
    (
        WriteRuns(id="", row="00111000"),
        "2x0, 3x1, 3x0",
        {"0 2 1 3 0 3": "swapped-pair", "5 0 3 1": "totals-for-runs"},
    ),
    (SignalSafely(id="", number=7), 0b1_0111, {0b0_0111: "odd-for-even"}),
    (
        AddParity(id="", rows=(0b0011, 0b0010, 0b0111)),
        0b110,
        {0b001: "odd-for-even", 0b101: "parity-of-value"},
    ),
    (
        SpotSlips(id="", rows=(0b1_0011, 0b1_0010, 0b0_0111)),
        0b101,
        {0b010: "odd-for-even", 0b110: "left-out-parity"},
    ),
    (SpotSlips(id="", sent=0b00101, rows=(0b00100, 0b00110)), 0b01, {0b11: "trusted-parity"}),
    (
        AddParityCards(id="", grid=("10", "11")),
        laid("101 110 011"),
        {laid("100 111 100"): "odd-for-even", laid("101 110 000"): "one-line-only"},
    ),
    (
        FindTurned(id="", grid=("10", "11"), spot=(1, 2)),
        laid("000 001 000"),
        {laid("000 100 000"): "one-line-only", laid("001 000 000"): "one-line-only"},
    ),
]


@pytest.mark.parametrize(
    ("question", "right", "wrong"), CASES, ids=[type(c[0]).__name__ for c in CASES]
)
def test_each_mistake_gets_feedback_of_its_own(question, right, wrong):
    assert question.check(right)
    verdicts = {answer: question.check(answer) for answer in wrong}
    assert {answer: v.mistake and v.mistake.id for answer, v in verdicts.items()} == wrong
    assert len({verdict.message for verdict in verdicts.values()}) >= len(set(wrong.values()))


def test_no_drilled_mistake_is_left_out_above():
    assert set(BIT_SLIPS) <= {slip for _, _, wrong in CASES for slip in wrong.values()}


def test_a_hint_does_not_repeat_what_a_wrong_answer_was_just_told():
    question = HexToDenary(id="test/hex", number=0x2A)
    quiz, (first, second) = Quiz([question]), question.hints
    assert first in quiz.submit(99).message
    assert quiz.hint() == second and quiz.standing.verdict.message == "That is too big."


def test_a_sum_that_fits_is_not_flagged():
    verdict = AddBits(id="", first=100, second=50, may_overflow=True).check(256 + 150)
    assert "no overflow" in verdict.message


@pytest.mark.parametrize(
    ("question", "typed", "why"),
    [
        (BitsToHex(id="", number=58), "3G", 'Cannot read "3G" as hex'),
        (BitsToHex(id="", number=58), "", "A to F"),
        (ReadWord(id="", word="BIT"), "123", "letters"),
        (WriteRuns(id="", row="0011"), "two", "digits"),
        (FindTurned(id="", grid=("10", "11"), spot=(0, 0)), 0, "Tap one card"),
    ],
)
def test_what_is_no_answer_is_refused(question, typed, why):
    with pytest.raises(InputError, match=why):
        question.check(typed)
