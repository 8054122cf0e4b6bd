"""Binary 10: parity, and the trick that finds the turned card."""

from sphinx_lessons.course.binary.bits.parity import AddParity, SignalSafely, SpotSlips
from sphinx_lessons.course.binary.bits.parity_grid import AddParityCards, FindTurned
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.exercises.questions import Choice, ChoiceQuestion, NumberQuestion

_SMALL = ("110", "010", "111")
_MIDDLING = ("1011", "0110", "1000", "0111")
_LARGE = ("10110", "01100", "11011", "00101", "10001")

SETS = {
    "guess-slip": (
        ChoiceQuestion(
            id="binary-10/guess-slip",
            kind="guess",
            text="You want to signal **13**. By mistake, your thumb is down, so you show "
            "**12**. Can the other players know that it is an error?",
            options=(
                Choice("Yes", "They do not know what you wanted. 12 is a card too."),
                Choice("No", correct=True),
            ),
            why="Every pattern is a number. To detect an error, we need a rule that some "
            "patterns break.",
        ),
    ),
    "signal": (
        SignalSafely(id="binary-10/signal-13", number=13),
        SignalSafely(id="binary-10/signal-9", number=9, level=2),
        SignalSafely(id="binary-10/signal-8", number=8, level=2),
    ),
    "add": (
        AddParity(id="binary-10/add-fours", rows=(0b0011, 0b0010, 0b0111)),
        AddParity(
            id="binary-10/add-ascii", rows=tuple(b"CAT"), width=7, level=2, text="These spell CAT."
        ),
    ),
    "spot": (
        SpotSlips(id="binary-10/spot-fives", rows=(0b1_0011, 0b1_0010, 0b0_0101, 0b0_1110)),
        SpotSlips(
            id="binary-10/spot-bytes",
            rows=(0b1100_0011, 0b0100_1100, 0b1101_0101, 0b0100_0010),
            width=7,
        ),
        SpotSlips(id="binary-10/spot-two", sent=0b1_1101, rows=(0b1_1100, 0b1_1011, 0b0_1101)),
    ),
    "cards": (
        AddParityCards(id="binary-10/cards-small", grid=_SMALL),
        AddParityCards(id="binary-10/cards-middling", grid=_MIDDLING, level=2),
    ),
    "find": (
        FindTurned(id="binary-10/find-small", grid=_SMALL, spot=(1, 2)),
        FindTurned(id="binary-10/find-middling", grid=_MIDDLING, spot=(2, 1), level=2),
        FindTurned(id="binary-10/find-extra", grid=_LARGE, spot=(5, 3), level=2),
    ),
    "check": (
        ChoiceQuestion(
            id="binary-10/odd-row",
            text="A byte is sent with even parity. It arrives with an odd number of 1s. "
            "What do you know?",
            nudges=("Does the count tell you which bit changed?",),
            options=(
                Choice("The parity bit is wrong", "Maybe. But it could be any other bit."),
                Choice("There is an error in some bit", correct=True),
                Choice("There is no error", "The count must be even.", Slip.ODD_FOR_EVEN.mistake),
            ),
            why="One parity bit **detects** an error. It does not say where. "
            "The byte must be sent again.",
        ),
        ChoiceQuestion(
            id="binary-10/even-row",
            text="The next byte arrives with an even number of 1s. Is it **certain** to be right?",
            nudges=("What do two errors do to the count?",),
            options=(
                Choice(
                    "Yes", "With two errors, the count is still even.", Slip.TRUSTED_PARITY.mistake
                ),
                Choice("No", correct=True),
            ),
            why="It is probably right, but parity does not detect two errors.",
        ),
        NumberQuestion(
            id="binary-10/extra-cards",
            text="A square has **6 rows and 6 columns** of cards. "
            "How many parity cards do you add?",
            value=13,
            nudges=("Add one for each row, and one for each column. Then look at the corner.",),
            traps={
                6: Slip.ONE_LINE_ONLY.verdict(
                    "That is enough for the rows. The columns need cards too."
                ),
                12: Verdict(False, "The corner needs a card too."),
                49: Verdict(False, "That is all the cards. How many of them are extra?"),
            },
            why="That is six for the rows, six for the columns, and the corner.",
        ),
        NumberQuestion(
            id="binary-10/fool-it",
            text="You turn over some cards. Every row and column is still even. "
            "What is the **smallest** number of cards that does this?",
            value=4,
            nudges=("If you turn one card in a row or column, you must turn a second one there.",),
            traps={
                2: Slip.ONE_LINE_ONLY.verdict(
                    "Two cards in one row keep that row even. But their columns are odd."
                ),
                3: Verdict(False, "One row and one column would still be odd."),
                0: Verdict(False, "You must turn at least one card."),
            },
            why="Turn the four corners of any rectangle.",
        ),
    ),
}
