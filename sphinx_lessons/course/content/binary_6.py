"""Binary 6: from fingers to computers. Each program is a set of its own, named as its function."""

from collections.abc import Sequence
from typing import Any

from sphinx_lessons.course.binary import code_mistakes, finger_programs, mask_programs
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.exercises.exercise import Exercise, Verdict
from sphinx_lessons.course.exercises.questions import NumberQuestion

PROGRAMS = (*finger_programs.PROGRAMS, *mask_programs.PROGRAMS)

SETS: dict[str, Sequence[Exercise[Any]]] = {
    "guess-shift": (
        NumberQuestion(
            id="binary-6/guess-shift",
            kind="guess",
            text="`5 << 2` shifts the bits of 5 two places to the left. The bits are `101`. "
            "The empty places get 0s. What number does that make?",
            value=20,
            traps={
                7: Verdict(False, "That adds 2. A shift to the left doubles the number."),
                10: Verdict(False, "That is one place. Shift two places."),
                10100: Slip.WROTE_BITS.verdict("Those are the correct bits! What are they worth?"),
            },
            why="The bits become 10100, or 16 + 4. Each shift to the left doubles the number.",
        ),
    ),
    "guess-and": (
        NumberQuestion(
            id="binary-6/guess-and",
            kind="guess",
            text="You show 13, which is **01101**. A friend shows 25, which is **11001**. Keep "
            "only the fingers that you have **both** raised. What number do they make?",
            value=9,
            traps={
                2: Slip.COUNTED_FINGERS.verdict("There are two of them. What are they worth?"),
                29: code_mistakes.WRONG_OPERATOR.verdict("That keeps what either of you raised."),
                38: code_mistakes.WRONG_OPERATOR.verdict("That adds the two numbers."),
            },
            why="You have both raised the 8 and the 1. Python writes this as `13 & 25`.",
        ),
    ),
    **{program.id.removeprefix("binary-6/"): (program,) for program in PROGRAMS},
}
