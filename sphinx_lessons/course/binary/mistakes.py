"""The mistakes that people make in binary, and how those on the fingers are recognised."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import NamedTuple

from sphinx_lessons import fingers
from sphinx_lessons.course.exercises.exercise import Mistake, Verdict
from sphinx_lessons.phrases import counted, listed


class Slip(StrEnum):
    """A kind of mistake. The values are permanent: recorded attempts carry them."""

    BACKWARDS = "backwards"
    COUNTED_FINGERS = "counted-fingers"
    THREE_AFTER_TWO = "three-after-two"
    SIX_AFTER_FOUR = "six-after-four"
    FORGOT_ZERO = "forgot-zero"
    LARGEST_OR_COUNT = "largest-or-count"
    SECOND_HAND = "second-hand"
    LOWERED_FINGERS = "lowered-fingers"
    WROTE_BITS = "wrote-bits"
    DROPPED_CARRY = "dropped-carry"
    ONE_FINGER = "one-finger"
    WRONG_SUM = "wrong-sum"
    OWN_CARDS = "own-cards"
    ANTICLOCKWISE = "anticlockwise"
    FROM_ZERO = "from-zero"
    STARTED_AT_TWO = "started-at-two"
    LEFT_ALIGNED = "left-aligned"
    SWAPPED_BITS = "swapped-bits"
    DIGIT_BY_DIGIT = "digit-by-digit"
    HEX_AS_DENARY = "hex-as-denary"
    HEX_TWO_DIGITS = "hex-two-digits"
    HEX_LETTER = "hex-letter"
    SWAPPED_DIGITS = "swapped-digits"
    ADDED_DIGITS = "added-digits"
    BITS_OR_BYTES = "bits-or-bytes"
    ONE_AND_ONE = "one-and-one"
    THREE_ONES = "three-ones"
    CARRIED_RIGHT = "carried-right"
    MISSED_OVERFLOW = "missed-overflow"
    WRONG_WAY = "wrong-way"
    SHIFT_AMOUNT = "shift-amount"
    WRAPPED_ROUND = "wrapped-round"
    SIGN_AND_SIZE = "sign-and-size"
    IGNORED_SIGN = "ignored-sign"
    FORGOT_ADD_ONE = "forgot-add-one"
    LETTER_COUNT = "letter-count"
    ALPHABET_PLACE = "alphabet-place"
    WRONG_CASE = "wrong-case"
    MIXED_FIELDS = "mixed-fields"
    THINGS_AS_BITS = "things-as-bits"
    FORGOT_DEPTH = "forgot-depth"
    ADDED_SIDES = "added-sides"
    SWAPPED_PAIR = "swapped-pair"
    TOTALS_FOR_RUNS = "totals-for-runs"
    ODD_FOR_EVEN = "odd-for-even"
    PARITY_OF_VALUE = "parity-of-value"
    LEFT_OUT_PARITY = "left-out-parity"
    TRUSTED_PARITY = "trusted-parity"
    ONE_LINE_ONLY = "one-line-only"
    LEFT_IN_DENARY = "left-in-denary"
    SIDE_BY_SIDE = "side-by-side"

    @property
    def label(self) -> str:
        """The mistake in a few words, to follow "Watch out for"."""
        return _LABELS[self]

    @property
    def mistake(self) -> Mistake:
        return Mistake(self.value, self.label)

    def verdict(self, message: str) -> Verdict:
        return self.mistake.verdict(message)


VAGUE_SLIPS = (Slip.ONE_FINGER, Slip.WRONG_SUM)  # almost any wrong answer is one of these
_LABELS = {
    Slip.BACKWARDS: "reading from the wrong end",
    Slip.COUNTED_FINGERS: "counting fingers instead of adding their values",
    Slip.THREE_AFTER_TWO: "going 1, 2, 3 instead of doubling",
    Slip.SIX_AFTER_FOUR: "going 2, 4, 6 instead of doubling",
    Slip.FORGOT_ZERO: "forgetting 0",
    Slip.LARGEST_OR_COUNT: "mixing up the largest number with how many there are",
    Slip.SECOND_HAND: "starting the second hand again at 1",
    Slip.LOWERED_FINGERS: "mixing up raised and lowered fingers",
    Slip.WROTE_BITS: "giving the bits instead of the number",
    Slip.DROPPED_CARRY: "forgetting a carry",
    Slip.ONE_FINGER: "getting one finger wrong",
    Slip.WRONG_SUM: "errors in adding up",
    Slip.OWN_CARDS: "counting your own cards",
    Slip.ANTICLOCKWISE: "counting anticlockwise",
    Slip.FROM_ZERO: "starting the count at 0",
    Slip.STARTED_AT_TWO: "starting the place values at 2",
    Slip.LEFT_ALIGNED: "putting the extra 0s on the right",
    Slip.SWAPPED_BITS: "mixing up 0 and 1",
    Slip.DIGIT_BY_DIGIT: "converting a denary number digit by digit",
    Slip.HEX_AS_DENARY: "counting tens in hex instead of sixteens",
    Slip.HEX_TWO_DIGITS: "writing 10 to 15 in hex without letters",
    Slip.HEX_LETTER: "getting a hex letter wrong by 1",
    Slip.SWAPPED_DIGITS: "swapping the two hex digits",
    Slip.ADDED_DIGITS: "adding hex digits without their place values",
    Slip.BITS_OR_BYTES: "mixing up bits and bytes",
    Slip.ONE_AND_ONE: "writing 1 for 1 + 1",
    Slip.THREE_ONES: "losing one of three 1s in a column",
    Slip.CARRIED_RIGHT: "carrying to the right",
    Slip.MISSED_OVERFLOW: "missing an overflow",
    Slip.WRONG_WAY: "shifting the wrong way",
    Slip.SHIFT_AMOUNT: "mixing up the places shifted with the multiplier",
    Slip.WRAPPED_ROUND: "bringing shifted bits back at the other end",
    Slip.SIGN_AND_SIZE: "using the left bit as only a minus sign",
    Slip.IGNORED_SIGN: "forgetting that the left bit is negative",
    Slip.FORGOT_ADD_ONE: "flipping the bits without adding 1",
    Slip.LETTER_COUNT: "counting letters wrong by 1",
    Slip.ALPHABET_PLACE: "giving a letter's place in the alphabet for its ASCII code",
    Slip.WRONG_CASE: "mixing up the codes of capitals and small letters",
    Slip.MIXED_FIELDS: "mixing up the parts of a code",
    Slip.THINGS_AS_BITS: "giving the number of colours or things as the number of bits",
    Slip.FORGOT_DEPTH: "leaving out the colour depth",
    Slip.ADDED_SIDES: "adding a picture's sides instead of multiplying",
    Slip.SWAPPED_PAIR: "putting a run's bit before its length",
    Slip.TOTALS_FOR_RUNS: "counting all the 0s and 1s instead of runs",
    Slip.ODD_FOR_EVEN: "mixing up odd and even parity",
    Slip.PARITY_OF_VALUE: "checking whether the number is even instead of counting 1s",
    Slip.LEFT_OUT_PARITY: "leaving the parity bit out of the count",
    Slip.TRUSTED_PARITY: "expecting parity to detect two errors",
    Slip.ONE_LINE_ONLY: "checking rows without columns, or columns without rows",
    Slip.LEFT_IN_DENARY: "giving the number in denary instead of hex",
    Slip.SIDE_BY_SIDE: "writing the values of hex digits side by side",
}


class Diagnosis(NamedTuple):
    """What went wrong, and the words for the learner. They do not give the answer away."""

    kind: Slip
    message: str

    @property
    def verdict(self) -> Verdict:
        return self.kind.verdict(self.message)


def _valued(worth: Callable[[int], int]) -> Callable[[int, int], int]:
    return lambda signal, _: sum(map(worth, fingers.raised_places(signal)))


# What a signal on so many hands seems to say to someone who makes each mistake. Where two
# mistakes give the same answer, the earlier one is named.
_MISREADINGS: dict[Slip, Callable[[int, int], int]] = {
    Slip.BACKWARDS: fingers.backwards,
    Slip.COUNTED_FINGERS: _valued(lambda _: 1),
    Slip.SECOND_HAND: _valued(lambda place: 1 << place % fingers.PER_HAND),
    Slip.THREE_AFTER_TWO: _valued(lambda place: place + 1),
    Slip.SIX_AFTER_FOUR: _valued(lambda place: 2 * place or 1),
    Slip.LOWERED_FINGERS: lambda signal, hands: fingers.largest(hands) - signal,
    Slip.WROTE_BITS: lambda signal, hands: int(fingers.written(signal, hands)),
}

DOUBLING = "Each finger is worth double the one before."
_ADVICE = {
    Slip.BACKWARDS: "Find the thumb first: it is always the 1, whichever side it is on.",
    Slip.COUNTED_FINGERS: "Each finger has its own value, and it is the values that add up.",
    Slip.SECOND_HAND: "The values keep doubling after 16, so the second thumb is worth 32.",
    Slip.THREE_AFTER_TWO: f"{DOUBLING} After 1 and 2 comes 4.",
    Slip.SIX_AFTER_FOUR: f"{DOUBLING} After 1, 2 and 4 comes 8.",
    Slip.LOWERED_FINGERS: "Add only the raised fingers. They are yellow.",
}


def misread(signal: int, slip: Slip, hands: int = 1) -> int:
    """What a signal seems to say to someone who makes this mistake in reading fingers."""
    return _MISREADINGS[slip](signal, hands)


def _explanations(signal: int, taken_for: int, hands: int) -> Iterator[Slip]:
    # With two hands up, a backwards reader may turn each hand round by itself.
    second, first = map(fingers.backwards, divmod(signal, fingers.largest() + 1))
    each_turned = second << fingers.PER_HAND | first
    for slip in _MISREADINGS:
        is_turned = slip is Slip.BACKWARDS and taken_for == each_turned
        if is_turned or misread(signal, slip, hands) == taken_for:
            yield slip


def reveals(signal: int, slip: Slip, hands: int = 1) -> bool:
    """Would this mistake, and no other, explain the answer that it gives for this signal?

    >>> reveals(13, Slip.BACKWARDS), reveals(17, Slip.BACKWARDS)
    (True, False)
    """
    answer = misread(signal, slip, hands)
    return answer != signal and list(_explanations(signal, answer, hands)) == [slip]


def diagnose_reading(signal: int, answer: int, hands: int = 1) -> Diagnosis | None:
    """Why the fingers that show `signal` were read as `answer`; None if that is right."""
    if answer == signal:
        return None
    slip = next(_explanations(signal, answer, hands), None)
    if slip is Slip.WROTE_BITS:
        return Diagnosis(slip, "Those are the correct bits! Now add the values of the 1s.")
    if signal == 0 and slip is not Slip.LOWERED_FINGERS:
        return Diagnosis(
            Slip.FORGOT_ZERO,
            "No finger is raised, so there is nothing to add up. There is a number for that too.",
        )
    if slip:
        what = {
            Slip.BACKWARDS: f"You get {answer} by reading from the wrong end.",
            Slip.COUNTED_FINGERS: f"You counted the raised fingers, and got {answer}.",
            Slip.SECOND_HAND: f"You get {answer} if the second hand starts again at 1.",
            Slip.THREE_AFTER_TWO: f"You get {answer} if the fingers go 1, 2, 3, 4, 5.",
            Slip.SIX_AFTER_FOUR: f"You get {answer} if the fingers go 1, 2, 4, 6, 8.",
            Slip.LOWERED_FINGERS: f"You added the lowered fingers, and got {answer}.",
        }[slip]
        return Diagnosis(slip, f"{what} {_ADVICE[slip]}")
    if signal == fingers.largest(hands) == answer - 1:
        return Diagnosis(
            Slip.LARGEST_OR_COUNT,
            f"{answer:,} is how many numbers the fingers can show, but the first of them is 0. "
            "Add up the fingers to find the last.",
        )
    if 0 <= answer <= fingers.largest(hands) and (signal ^ answer).bit_count() == 1:
        finger = fingers.name((signal ^ answer).bit_length() - 1)
        fault = "is raised, and you did not add it" if answer < signal else "is down, so it adds 0"
        return Diagnosis(Slip.ONE_FINGER, f"Look again at the {finger}. It {fault}.")
    return Diagnosis(
        Slip.WRONG_SUM,
        f"That is too {'big' if answer > signal else 'small'}. The thumb is 1. "
        "Double for each finger. Add only the raised fingers.",
    )


def diagnose_showing(wanted: int, signal: int, hands: int = 1) -> Diagnosis | None:
    """Why the fingers show `signal` when `wanted` was asked for; None if that is right."""
    if signal == wanted:
        return None
    shown = f"Your fingers show {fingers.worked_out(signal)}."
    if wanted == 0 and signal != fingers.largest(hands):
        return Diagnosis(Slip.FORGOT_ZERO, f"{shown} Any raised finger is already more than 0.")
    slip = next(_explanations(signal, wanted, hands), None)
    if slip and slip is not Slip.WROTE_BITS:
        what = {
            Slip.BACKWARDS: f"That is {wanted} from the wrong end.",
            Slip.COUNTED_FINGERS: f"You raised {counted(wanted, 'finger')} to show {wanted}.",
            Slip.SECOND_HAND: f"It would be {wanted} if the second hand started again at 1.",
            Slip.THREE_AFTER_TWO: f"It would be {wanted} if the fingers went 1, 2, 3, 4, 5.",
            Slip.SIX_AFTER_FOUR: f"It would be {wanted} if the fingers went 1, 2, 4, 6, 8.",
            Slip.LOWERED_FINGERS: f"Your lowered fingers add up to {wanted}.",
        }[slip]
        return Diagnosis(slip, f"{shown} {what} {_ADVICE[slip]}")
    gap = f"That is {abs(signal - wanted)} too {'many' if signal > wanted else 'few'}."
    if (signal ^ wanted).bit_count() == 1:
        return Diagnosis(Slip.ONE_FINGER, f"{shown} {gap} You need to change only one finger.")
    return Diagnosis(
        Slip.WRONG_SUM,
        f"{shown} {gap} Start with the biggest value that is not more than {wanted}.",
    )


def diagnose_adding_one(start: int, signal: int, hands: int = 1) -> Diagnosis | None:
    """Why the fingers show `signal` after adding one to `start`; None if that is right."""
    carries = fingers.carries(start)
    passed = (1 << carries) - 1
    if signal == start:
        return Diagnosis(Slip.WRONG_SUM, f"That is still {start}. Adding one starts at the thumb.")
    if signal >> carries == (start + 1) >> carries and signal & passed:
        stuck = listed(map(fingers.name, reversed(fingers.raised_places(signal & passed))))
        return Diagnosis(
            Slip.DROPPED_CARRY,
            f"You raised the correct finger, but now you show {signal}. "
            f"A finger goes down when it carries. Look at your {stuck}.",
        )
    if signal < start and signal | passed == start:
        return Diagnosis(
            Slip.DROPPED_CARRY,
            f"You show {signal}, so you forgot a carry. "
            "When a finger goes down, add 1 to the next finger.",
        )
    return diagnose_showing(start + 1, signal, hands)
