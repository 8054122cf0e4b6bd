"""Binary 8: sums, overflow, shifts and negative numbers."""

from sphinx_lessons.course.binary.bits.negatives import ReadSigned, WriteSigned
from sphinx_lessons.course.binary.bits.shifts import ShiftBits, ShiftEffect, SlideBits
from sphinx_lessons.course.binary.bits.sums import AddBits, CarryCounters
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.exercises.questions import Choice, ChoiceQuestion, NumberQuestion

SETS = {
    "counters": (
        CarryCounters(id="binary-8/counters-5-9", first=5, second=9, width=5),
        CarryCounters(id="binary-8/counters-7-9", first=7, second=9, width=5),
        CarryCounters(id="binary-8/counters-11-15", first=11, second=15, width=5),
    ),
    "add": (
        AddBits(id="binary-8/add-10-3", first=10, second=3, width=5),
        AddBits(id="binary-8/add-13-5", first=13, second=5, width=5),
        AddBits(id="binary-8/add-7-11", first=7, second=11, width=5),
        AddBits(id="binary-8/add-90-51", first=90, second=51, level=2),
    ),
    "guess-overflow": (
        ChoiceQuestion(
            id="binary-8/guess-overflow",
            kind="guess",
            text="A game keeps your score in five bits. You have **31**, which is 11111. "
            "You get 1 more point. What score does the game show?",
            options=(
                Choice("32", "That needs a sixth bit.", Slip.MISSED_OVERFLOW.mistake),
                Choice("31", "Adding 1 always changes the last bit."),
                Choice("0", correct=True),
            ),
            why="Every column carries. There is no bit for the last carry, so the score is 00000.",
        ),
    ),
    "overflow": (
        AddBits(id="binary-8/over-20-18", first=20, second=18, width=5, may_overflow=True),
        AddBits(id="binary-8/over-19-9", first=19, second=9, width=5, may_overflow=True),
        AddBits(id="binary-8/over-200-100", first=200, second=100, may_overflow=True, level=2),
    ),
    "shift": (
        SlideBits(id="binary-8/slide-double", number=5, places=1, width=5, with_hands=True),
        SlideBits(id="binary-8/slide-eight", number=11, places=3, level=2),
        SlideBits(id="binary-8/slide-quarter", number=104, places=-2, level=2),
        ShiftBits(id="binary-8/shift-right", number=77, places=-1, level=2),
    ),
    "guess-negative": (
        ChoiceQuestion(
            id="binary-8/guess-negative",
            kind="guess",
            text="In five bits, **11111** + 1 = 0. Which of these numbers also makes 0 when "
            "you add 1?",
            options=(
                Choice("−1", correct=True),
                Choice("−15", "Add 1 to that, and you get −14.", Slip.SIGN_AND_SIZE.mistake),
                Choice("−31", "Add 1 to that, and you get −30."),
            ),
            why="So a computer can use 11111 to mean −1.",
        ),
    ),
    "negative": (
        ReadSigned(id="binary-8/read-minus-13", number=-13, width=5, with_hands=True),
        WriteSigned(id="binary-8/write-minus-5", number=-5, width=5, with_hands=True),
        ReadSigned(id="binary-8/read-minus-108", number=-108, level=2),
        WriteSigned(id="binary-8/write-minus-20", number=-20, level=2),
    ),
    "check": (
        AddBits(id="binary-8/check-add", first=174, second=103, may_overflow=True, level=3),
        ShiftBits(id="binary-8/check-shift", number=0b0101_0011, places=2, level=3),
        ShiftEffect(id="binary-8/check-effect", places=-4),
        NumberQuestion(
            id="binary-8/largest-signed",
            text="What is the **largest** number that a byte can hold in two's complement?",
            value=127,
            nudges=("The left bit is negative, so leave it at 0.",),
            traps={
                255: Slip.IGNORED_SIGN.verdict("The left bit is now worth −128, not 128."),
                128: Slip.LARGEST_OR_COUNT.verdict(
                    "That is 1 too many. Add up the other seven bits."
                ),
            },
            why="That is 0111 1111. The smallest is 1000 0000, which is −128.",
        ),
    ),
}
