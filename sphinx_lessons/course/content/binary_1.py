"""Binary 1: counting on five fingers."""

from sphinx_lessons import fingers
from sphinx_lessons.course.binary.bits.numbers import ReadBits, WriteBits
from sphinx_lessons.course.binary.finger_exercises import AddOne, ReadFingers, ShowNumber
from sphinx_lessons.course.binary.finger_limits import HowHigh, HowMany, InventFinger
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.binary.mistakes import Slip, diagnose_reading
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.exercises.questions import Choice, ChoiceQuestion, NumberQuestion

SOME, NONE = Help.SOME, Help.NOTHING


def _read_bits(name: str, number: int) -> NumberQuestion:
    bits = fingers.written(number)
    readings = {n: diagnose_reading(number, n) for n in (*range(64), int(bits))}
    return NumberQuestion(
        id=f"binary-1/{name}",
        text=f"What number do these bits show: **{bits}**?",
        value=number,
        nudges=(
            "Think of the hand. The last bit is the thumb.",
            "Write 16 8 4 2 1 above the bits.",
        ),
        traps={n: reading.verdict for n, reading in readings.items() if reading},
        why=f"The 1s make {fingers.worked_out(number)}.",
    )


SETS = {
    "invent": (
        InventFinger(id="binary-1/invent-middle", kind="guess", count=2),
        InventFinger(id="binary-1/invent-ring", kind="guess", count=3),
        InventFinger(id="binary-1/invent-little", kind="guess", count=4),
    ),
    "show": (
        ShowNumber(id="binary-1/show-5", number=5),
        ShowNumber(id="binary-1/show-12", number=12),
        ShowNumber(id="binary-1/show-3", number=3, level=SOME),
        ShowNumber(id="binary-1/show-25", number=25, level=SOME),
        ShowNumber(id="binary-1/show-bits", number=19, level=SOME, in_bits=True),
    ),
    "read": (
        ReadFingers(id="binary-1/read-9", number=9),
        ReadFingers(id="binary-1/read-22", number=22, level=SOME),
        ReadFingers(id="binary-1/read-0", number=0, level=SOME),
        ReadFingers(id="binary-1/read-13", number=13, level=NONE),
    ),
    "bits": (
        ReadBits(id="binary-1/bits-read-11", number=11, width=5, with_hands=True),
        WriteBits(id="binary-1/bits-write-18", number=18, width=5, with_hands=True),
        ReadBits(id="binary-1/bits-read-20", number=20, width=5, level=2),
        WriteBits(id="binary-1/bits-write-7", number=7, width=5, level=2),
        ReadBits(id="binary-1/bits-read-25", number=25, width=5, level=3),
        WriteBits(id="binary-1/bits-write-13", number=13, width=5, level=3),
    ),
    "guess-carry": (
        NumberQuestion(
            id="binary-1/guess-carry",
            kind="guess",
            text="Your hand shows 7. You change it to show 8. How many fingers move?",
            value=4,
            traps={
                1: Verdict(False, "If only the 8 moves, your hand shows 15."),
                3: Verdict(False, "Three go down, but one also goes up."),
            },
            why="The 4, the 2 and the 1 all go down, and the 8 goes up.",
        ),
    ),
    "carry": (
        AddOne(id="binary-1/add-to-9", start=9),
        AddOne(id="binary-1/add-to-11", start=11, level=SOME),
        AddOne(id="binary-1/add-to-15", start=15, level=NONE),
    ),
    "two-states": (
        ChoiceQuestion(
            id="binary-1/two-states",
            text="Why do computers use only **two** digits?",
            nudges=("On a bad wire, which had fewer errors: 10 levels, or 2?",),
            options=(
                Choice("Numbers are shorter in binary", "They are longer. In binary, 13 is 1101."),
                Choice("On and off are easy to read correctly", correct=True),
                Choice(
                    "Computers cannot count higher than 1",
                    "With more bits, they can count very high.",
                ),
            ),
            why="A computer is made of tiny switches. Each is on or off, so errors are rare.",
        ),
    ),
    "check": (
        HowHigh(id="binary-1/how-high", count=5),
        HowMany(id="binary-1/how-many", count=5),
        ShowNumber(id="binary-1/show-26", number=26, level=NONE),
        ReadFingers(id="binary-1/read-28", number=28, level=NONE),
        ReadFingers(id="binary-1/read-mirrored", number=11, level=Help.MIRRORED),
    ),
    "think": (
        _read_bits("read-bits", 26),
        ChoiceQuestion(
            id="binary-1/odd",
            text="One finger tells you if a number is odd. Which finger?",
            nudges=("Show 1, 3, 5 and 7. Which finger is up every time?",),
            options=(
                Choice(
                    "The little finger",
                    "That is the other end of the hand. It is worth 16, which is even.",
                    Slip.BACKWARDS.mistake,
                ),
                Choice(
                    "The middle finger",
                    "It is the third finger, but it is worth 4, which is even.",
                    Slip.THREE_AFTER_TWO.mistake,
                ),
                Choice("The thumb", correct=True),
            ),
            why="All the other fingers are even, so only the thumb can make the sum odd.",
        ),
        NumberQuestion(
            id="binary-1/slide",
            text="Your hand shows 5, which is **00101**. "
            "Move each 1 one place to the left: **01010**. Now do that again. "
            "What number do you show?",
            value=20,
            nudges=("The bits become 10100.",),
            traps={
                10: Verdict(False, "That is 01010. Move the 1s one more place."),
                15: Verdict(False, "5, 10, 15 would be adding 5. Write the bits and add them up."),
                10100: Slip.WROTE_BITS.verdict("Those are the correct bits! What are they worth?"),
            },
            why="It goes 5, 10, 20. Each move to the left doubles the number.",
        ),
    ),
}
OPTIONAL = ("think",)
