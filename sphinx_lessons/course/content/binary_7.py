"""Binary 7: bytes and hex."""

from sphinx_lessons.course.binary.bits.hexadecimal import (
    BitsToHex,
    DenaryToHex,
    HexToBits,
    HexToDenary,
)
from sphinx_lessons.course.binary.bits.numbers import ReadBits, WriteBits
from sphinx_lessons.course.binary.bits.significant import ChangeEndBit
from sphinx_lessons.course.binary.bits.sizes import BitsAndBytes
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.exercises.questions import Choice, ChoiceQuestion, NumberQuestion

SETS = {
    "read": (
        ReadBits(id="binary-7/read-35", number=35, with_hands=True),
        ReadBits(id="binary-7/read-146", number=146, with_hands=True),
        ReadBits(id="binary-7/read-77", number=77, level=2),
    ),
    "write": (
        WriteBits(id="binary-7/write-40", number=40, with_hands=True),
        WriteBits(id="binary-7/write-200", number=200),
        WriteBits(id="binary-7/write-26", number=26, level=2),
    ),
    "significant": (
        ChangeEndBit(id="binary-7/most-significant", number=21),
        ChangeEndBit(id="binary-7/least-significant", number=147, most=False, level=2),
    ),
    "guess-digits": (
        NumberQuestion(
            id="binary-7/guess-digits",
            kind="guess",
            text="How many different patterns can **four** fingers make?",
            value=16,
            traps={
                15: Slip.FORGOT_ZERO.verdict("They go up to 15, but 0 is a pattern too."),
                4: Slip.COUNTED_FINGERS.verdict("Each finger can be up or down."),
                8: Slip.COUNTED_FINGERS.verdict("Each finger doubles the patterns: 2, 4, 8..."),
            },
            why="We want one digit for each. We have 0 to 9, so we add six letters: A to F.",
        ),
    ),
    "hex": (
        BitsToHex(id="binary-7/hex-b", number=0xB, width=4, with_hands=True),
        HexToBits(id="binary-7/bits-d", number=0xD, width=4, with_hands=True),
        BitsToHex(id="binary-7/hex-3a", number=0x3A, with_hands=True),
        HexToBits(id="binary-7/bits-c5", number=0xC5, level=2),
    ),
    "denary": (
        HexToDenary(id="binary-7/denary-35", number=0x35),
        HexToDenary(id="binary-7/denary-2c", number=0x2C),
        DenaryToHex(id="binary-7/hex-of-75", number=75),
        DenaryToHex(id="binary-7/hex-of-200", number=200, level=2),
    ),
    "check": (
        NumberQuestion(
            id="binary-7/largest-byte",
            text="What is the **largest** denary number that one byte can hold?",
            value=255,
            nudges=("Make all eight bits 1.", "It is one less than a ninth bit would be worth."),
            traps={
                256: Slip.LARGEST_OR_COUNT.verdict(
                    "That is how many numbers it can hold. The first of them is 0."
                ),
                128: Slip.WRONG_SUM.verdict("That is the left bit alone. Make the others 1 too."),
                11111111: Slip.WROTE_BITS.verdict(
                    "Those are the correct bits! What are they worth?"
                ),
            },
            why="That is 1111 1111 in binary, and FF in hex.",
        ),
        BitsAndBytes(id="binary-7/three-bytes", size=3),
        HexToDenary(
            id="binary-7/colour",
            number=0xA5,
            level=3,
            text="The colour orange is FF A5 00. It has one byte each for red, green and blue.",
        ),
        ChoiceQuestion(
            id="binary-7/why-hex",
            text="Why do programmers write bytes in hex?",
            nudges=(
                "C5 is easier to read than 1100 0101. Is it easier for a computer, or for a "
                "person?",
            ),
            options=(
                Choice("It uses less memory", "The computer still stores eight bits."),
                Choice("It is shorter for people to read and copy", correct=True),
                Choice("Computers run faster in hex", "Computers work only with bits."),
            ),
            why="Two hex digits show eight bits, so people make fewer errors.",
        ),
    ),
    "harder": (
        ReadBits(id="binary-7/read-177", number=177, level=3),
        WriteBits(id="binary-7/write-163", number=163, level=3),
        BitsToHex(id="binary-7/hex-e2", number=0xE2, level=3),
    ),
}
OPTIONAL = ("harder",)
