"""Programming exercises on finger signals."""

from sphinx_lessons import fingers
from sphinx_lessons.course.binary import code_mistakes as code
from sphinx_lessons.course.binary.mistakes import DOUBLING, Slip, misread
from sphinx_lessons.course.exercises.programs import Program, Trap


def finger_value(place: int) -> int:
    return 1 << place


def decode(raised: list[int]) -> int:
    total = 0
    for place in range(len(raised)):
        if raised[place] == 1:
            total = total + (1 << place)
    return total


def largest(count: int) -> int:
    return (1 << count) - 1


def to_bits(number: int) -> str:
    return bin(number)[2:].zfill(5)


def from_bits(bits: str) -> int:
    return int(bits, 2)


def fingers_up(number: int) -> int:
    return bin(number).count("1")


def _without_brackets(raised: list[int]) -> int:
    total = 0
    for place, up in enumerate(raised):
        total = total + 1 << place if up else total
    return total


def _misreading(slip: Slip, message: str) -> Trap:
    return Trap(lambda raised: misread(decode(raised), slip), slip.mistake, message)


_SIGNALS = (13, 1, 6, 24, 0, 19, *(n for n in range(32) if n not in (13, 1, 6, 24, 0, 19)))
_CARET = "In Python, `^` is not a power. Write `**` for that."

PROGRAMS = (
    Program(
        id="binary-6/finger-value",
        text="Return what the finger at `place` is worth. The thumb is at place 0.",
        model=finger_value,
        cases=[(place,) for place in (3, 0, 1, 2, 4, 5, 6, 7, 8, 9)],
        nudges=("Start with 1, and double it `place` times.", "`1 << 3` is 1 doubled 3 times."),
        why="`1 << place` and `2 ** place` both double a 1, once for each place.",
        traps=(
            Trap(lambda p: p + 1, Slip.THREE_AFTER_TWO.mistake, f"That goes 1, 2, 3. {DOUBLING}"),
            Trap(lambda p: 2 * p, Slip.SIX_AFTER_FOUR.mistake, f"That goes 2, 4, 6. {DOUBLING}"),
            Trap(lambda p: 2 ^ p, code.CARET, _CARET),
            Trap(lambda p: p**2, code.POWER_SWAPPED, "That squares the place. The 2 comes first."),
            Trap(lambda p: 2 << p, code.PLACE_OFF_BY_ONE, "That doubles once too often."),
            Trap(lambda p: 2 ** (p - 1), code.PLACE_OFF_BY_ONE, "Places start at 0, not at 1."),
        ),
    ),
    Program(
        id="binary-6/decode",
        text="`raised` is a list with a 1 or a 0 for each finger, **thumb first**. "
        "Return the number that it shows.",
        model=decode,
        cases=[([int(up) for up in fingers.encode(n)],) for n in _SIGNALS],
        nudges=(
            "The last line of the loop runs once for each raised finger. What should it add?",
            "Add the finger's value, `(1 << place)`, with the brackets.",
        ),
        why="It does just what you do: add up the values of the raised fingers.",
        traps=(
            _misreading(Slip.BACKWARDS, "That reads from the wrong end: the thumb comes first."),
            _misreading(Slip.COUNTED_FINGERS, "That counts the fingers. Add up their values."),
            _misreading(Slip.THREE_AFTER_TWO, f"Your fingers go 1, 2, 3, 4, 5. {DOUBLING}"),
            Trap(
                lambda raised: sum(place for place, up in enumerate(raised) if up),
                code.PLACE_FOR_MASK,
                "That adds the places, 0, 1, 2, 3 and 4. Add what each finger is worth.",
            ),
            Trap(_without_brackets, code.BRACKETS, "Python adds before it shifts. Use brackets."),
            Trap(
                lambda raised: sum(1 << place for place in range(len(raised))),
                code.NO_MASK,
                "That adds every finger, even the lowered ones.",
                code.HAS_LOOP,
            ),
            Trap(lambda r: 2 * decode(r), code.PLACE_OFF_BY_ONE, "Your thumb is worth 2, not 1."),
            Trap(
                lambda raised: next(up for up in raised),
                code.EARLY_RETURN,
                "Only the thumb counted. Is your `return` inside the loop? Move it to the left.",
                code.HAS_LOOP,
            ),
        ),
    ),
    Program(
        id="binary-6/largest",
        text="Return the largest number that `count` fingers can show.",
        model=largest,
        cases=[(count,) for count in (5, 1, 2, 3, 4, 6, 8, 10, 20, 36)],
        nudges=("What would the next finger be worth?", "The answer is one less than that."),
        why="All the fingers together make 1 less than the next finger.",
        traps=(
            Trap(
                lambda count: 1 << count,
                Slip.LARGEST_OR_COUNT.mistake,
                "That is how many numbers there are. The first of them is 0.",
            ),
            Trap(
                lambda count: 1 << count - 1,
                code.BRACKETS,
                "That is the last finger alone. Put brackets round the shift: "
                "Python subtracts before it shifts.",
                r"<<\s*\w+\s*-",
            ),
            Trap(
                lambda count: 2 ** (count - 1),
                code.PLACE_OFF_BY_ONE,
                "That is the last finger alone.",
            ),
            Trap(lambda count: 2 ^ count - 1, code.CARET, _CARET),
            Trap(lambda count: count, Slip.COUNTED_FINGERS.mistake, DOUBLING),
        ),
    ),
    Program(
        id="binary-6/to-bits",
        text="Return the five bits of a `number` from 0 to 31, as text.",
        model=to_bits,
        cases=[(n,) for n in _SIGNALS],
        nudges=("Start from `bin(number)`.", "`[2:]` drops the `0b`. `.zfill(5)` adds the zeros."),
        why="Zeros in front change nothing, but they give each finger its own bit.",
        traps=(
            Trap(bin, code.KEPT_PREFIX, "The `0b` is only Python's label. Cut it off."),
            Trap(lambda n: bin(n).zfill(5), code.KEPT_PREFIX, "Cut off the `0b` first."),
            Trap(lambda n: f"{n:b}", code.PADDING, "Lowered fingers need their 0s too."),
            Trap(lambda n: f"{n:<05b}", code.PADDING, "The extra zeros belong in front."),
            Trap(lambda n: to_bits(n)[::-1], Slip.BACKWARDS.mistake, "The thumb's bit goes last."),
        ),
    ),
    Program(
        id="binary-6/from-bits",
        text="`bits` is text. Return the number that those bits show.",
        model=from_bits,
        cases=[(to_bits(n),) for n in (*_SIGNALS, 45, 1023)],
        nudges=("`int` turns text into a number.", "Tell `int` that there are only 2 digits."),
        why="Binary is also called base 2, which is what the 2 tells `int`.",
        traps=(
            Trap(int, code.BASE_TEN, "That reads the bits as hundreds, tens and ones."),
            Trap(lambda b: int(b[::-1], 2), Slip.BACKWARDS.mistake, "The last bit is the thumb's."),
            Trap(lambda b: b.count("1"), Slip.COUNTED_FINGERS.mistake, "That only counts the 1s."),
        ),
    ),
    Program(
        id="binary-6/fingers-up",
        text="Return how many fingers are raised to show `number`.",
        model=fingers_up,
        cases=[(n,) for n in (*_SIGNALS, 45, 1023)],
        nudges=("Each raised finger is a 1 in `bin(number)`.", '`"banana".count("a")` is 3.'),
        why="Programmers do this so often that Python also has `number.bit_count()`.",
        traps=(
            Trap(
                lambda n: to_bits(n).count("0"),
                Slip.LOWERED_FINGERS.mistake,
                "That counts the lowered fingers.",
            ),
            Trap(lambda n: str(n).count("1"), code.BASE_TEN, "Turn the number into bits first."),
            Trap(lambda n: len(f"{n:b}"), code.NO_MASK, "That counts the 0s as well as the 1s."),
        ),
    ),
)
