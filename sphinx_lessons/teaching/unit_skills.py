"""The skills that the unit's slides, worksheets and test share: the course's own, and two more."""

from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.binary.skills import SKILLS, Skill
from sphinx_lessons.course.exercises.questions import NumberQuestion


def _patterns(bits: int, *_: object) -> NumberQuestion:
    return NumberQuestion(
        id="",
        text=f"State how many different numbers can be stored in **{bits} bits**.",
        value=2**bits,
        traps={
            2**bits - 1: Slip.FORGOT_ZERO.verdict("That is the largest, and 0 counts too."),
            2 * bits: Slip.SIX_AFTER_FOUR.verdict("Each bit doubles the patterns."),
        },
        nudges=("One bit has 2 patterns. Each extra bit doubles the patterns.",),
        why=f"{' × '.join('2' * bits)} = {2**bits}.",
    )


def _text_size(length: int, *_: object) -> NumberQuestion:
    return NumberQuestion(
        id="",
        text=f"A message has **{length} characters**, in seven-bit ASCII. Calculate its size in "
        "bits.",
        value=7 * length,
        traps={8 * length: Slip.BITS_OR_BYTES.verdict("That allows a whole byte for each.")},
        nudges=("Each character takes 7 bits.",),
        why=f"{length} × 7 = {7 * length}.",
    )


UNIT_SKILLS = SKILLS | {
    skill.id: skill
    for skill in (
        Skill(
            "patterns",
            "Count the patterns",
            "binary-7",
            _patterns,
            lambda level: (range(3, 7), range(4, 9), range(6, 11))[level - 1],
            range(3, 11),
        ),
        Skill(
            "text-size",
            "Work out a message's size",
            "binary-9",
            _text_size,
            lambda level: (range(2, 11), (12, 15, 20, 30, 40), (45, 64, 120, 250))[level - 1],
        ),
    )
}
