"""Which skills with written bits can bring out each mistake, and a question that does."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from sphinx_lessons.course.binary.bits.exercise import BitExercise
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.binary.skills import SKILLS, Skill
from sphinx_lessons.seeding import Dice

_BROUGHT_OUT_BY = {
    Slip.BACKWARDS: "read-bits write-bits read-byte write-byte",
    Slip.COUNTED_FINGERS: "read-bits read-byte",
    Slip.THREE_AFTER_TWO: "read-bits",
    Slip.SIX_AFTER_FOUR: "read-bits",
    Slip.WROTE_BITS: "read-bits",
    Slip.SECOND_HAND: "read-byte",
    Slip.DROPPED_CARRY: "add",
    Slip.STARTED_AT_TWO: "read-bits read-byte",
    Slip.LEFT_ALIGNED: "write-bits write-byte",
    Slip.SWAPPED_BITS: "read-bits picture runs",
    Slip.DIGIT_BY_DIGIT: "write-byte",
    Slip.HEX_AS_DENARY: "hex-to-denary hex-to-bits",
    Slip.HEX_TWO_DIGITS: "bits-to-hex denary-to-hex",
    Slip.HEX_LETTER: "bits-to-hex hex-to-bits",
    Slip.SWAPPED_DIGITS: "denary-to-hex hex-to-denary",
    Slip.ADDED_DIGITS: "hex-to-denary",
    Slip.BITS_OR_BYTES: "bytes picture-size",
    Slip.ONE_AND_ONE: "add",
    Slip.THREE_ONES: "add",
    Slip.CARRIED_RIGHT: "add",
    Slip.MISSED_OVERFLOW: "overflow",
    Slip.WRONG_WAY: "shift",
    Slip.SHIFT_AMOUNT: "shift-effect shift",
    Slip.WRAPPED_ROUND: "shift",
    Slip.SIGN_AND_SIZE: "read-signed write-signed",
    Slip.IGNORED_SIGN: "read-signed write-signed",
    Slip.FORGOT_ADD_ONE: "write-signed read-signed",
    Slip.LETTER_COUNT: "ascii read-word",
    Slip.ALPHABET_PLACE: "write-word ascii",
    Slip.WRONG_CASE: "ascii",
    Slip.THINGS_AS_BITS: "bits-needed picture-size",
    Slip.FORGOT_DEPTH: "picture-size",
    Slip.ADDED_SIDES: "picture-size resolution",
    Slip.SWAPPED_PAIR: "runs",
    Slip.TOTALS_FOR_RUNS: "runs",
    Slip.ODD_FOR_EVEN: "parity spot-slips parity-cards",
    Slip.PARITY_OF_VALUE: "parity spot-slips",
    Slip.LEFT_OUT_PARITY: "spot-slips",
    Slip.TRUSTED_PARITY: "spot-slips",
    Slip.ONE_LINE_ONLY: "find-turned",
    Slip.LEFT_IN_DENARY: "bits-to-hex",
    Slip.SIDE_BY_SIDE: "hex-to-denary",
}
BIT_SLIPS = {
    slip: tuple(SKILLS[name] for name in names.split()) for slip, names in _BROUGHT_OUT_BY.items()
}


def skills_for(slip: Slip, lessons: Collection[str]) -> list[Skill]:
    return [skill for skill in BIT_SLIPS.get(slip, ()) if skill.lesson in lessons]


def telling_question(
    slip: Slip, skill: Skill, dice: Dice, *, helped: bool = False
) -> BitExercise[Any]:
    """The skill must be one of those listed for the mistake."""
    while True:
        question = skill.question(dice, dice.between(2, 3))
        if isinstance(question, BitExercise) and slip in question.telltales():
            return replace(question, level=1) if helped else question
