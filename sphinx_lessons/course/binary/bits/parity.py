"""Even parity on one signal: an extra bit, on the left, makes the number of 1s even."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from sphinx_lessons import fingers
from sphinx_lessons.course.binary.bits import mat
from sphinx_lessons.course.binary.bits.exercise import LaidExercise, Misstep
from sphinx_lessons.course.binary.bits.mat import NIBBLE, MatRowScene, MatScene
from sphinx_lessons.course.binary.bits.numbers import check_fit
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.phrases import counted, listed

ODD_WORDS = "The count of 1s is odd. With even parity, it must be even."
_VALUE_WORDS = "You checked if the value is odd or even. For parity, count the 1s."
ROW_LETTERS = "ABCDEF"


def parity(number: int) -> int:
    return number.bit_count() % 2


def with_parity(number: int, width: int = NIBBLE) -> int:
    """
    >>> f"{with_parity(0b0111):05b}", f"{with_parity(0b0101):05b}"
    ('10111', '00101')
    """
    return parity(number) << width | number


def _ones(signal: int) -> str:
    return f"{signal.bit_count()}: {('even', 'odd')[parity(signal)]}"


def parity_hand(signal: int, level: int = 1) -> MatScene:
    """Four fingers for the number, and the little finger as its parity bit."""
    values = ["P", *mat.place_values(NIBBLE, shown=level < 3)]
    verdict = "odd, so **there is an error**" if parity(signal) else "even, so it **passes**"
    caption = (
        f"The number is **{signal % 16}**.\nRaised fingers: {signal.bit_count()}. "
        f"That is {verdict}."
    )
    return mat.mat_of(
        mat.row_of(mat.bit_cells(signal, fingers.PER_HAND, 0)),
        headings=values,
        gap=1,
        caption=caption * (level < 2),
        hands=mat.hands_for(signal, values),
    )


@dataclass(frozen=True, kw_only=True)
class SignalSafely(LaidExercise):
    number: int

    def __post_init__(self) -> None:
        check_fit(self.number, NIBBLE)

    @property
    def question(self) -> str:
        return (
            f"Signal **{self.number}**. Use the parity finger to make the number of raised "
            "fingers even."
        )

    @property
    def hints(self) -> tuple[str, ...]:
        return (
            "Make the number first. If an odd number of fingers is up, raise the parity "
            "finger too.",
            f"{self.number} needs {counted(self.number.bit_count(), 'finger')}.",
        )

    @property
    def answer(self) -> int:
        return with_parity(self.number)

    @property
    def solution(self) -> str:
        does = "goes up" if parity(self.number) else "stays down"
        return (
            f"{self.number} needs {counted(self.number.bit_count(), 'finger')}, so the parity "
            f"finger {does}: **{self.written(self.answer)}**."
        )

    def written(self, answer: int) -> str:
        return mat.in_bits(answer, fingers.PER_HAND)

    def mat(self, laid: int, level: int) -> MatScene:
        return parity_hand(laid, level)

    def missteps(self) -> Iterator[Misstep]:
        # One bit cannot tell these two apart, so the words cover both.
        words = (
            f"{ODD_WORDS} Count the fingers. It does not matter if {self.number} is odd or even."
        )
        yield (
            self.answer ^ 16,
            Slip.ODD_FOR_EVEN,
            f"You show {self.number} correctly. But look at the parity finger. {words}",
        )

    def otherwise(self, answer: int) -> Verdict:
        shown = fingers.worked_out(answer % 16)
        return Verdict(False, f"Your number is {shown}. The parity finger adds nothing to it.")


@dataclass(frozen=True, kw_only=True)
class RowsExercise(LaidExercise):
    """Each row has one slot. `width` leaves out the parity bit."""

    rows: tuple[int, ...]
    width: int = NIBBLE

    def _choosing(self, is_chosen: Callable[[int], int]) -> int:
        return sum(bool(is_chosen(row)) << at for at, row in enumerate(self.rows))

    def _headings(self) -> list[str]:
        return ["P", *[""] * self.width]

    def otherwise(self, answer: int) -> Verdict:
        differs = answer ^ self.answer
        at = min((differs & -differs).bit_length(), len(self.rows)) - 1
        return Verdict(
            False, f"Count the 1s in row {ROW_LETTERS[at]} again. Include its parity bit."
        )


@dataclass(frozen=True, kw_only=True)
class AddParity(RowsExercise):
    @property
    def question(self) -> str:
        return "Give each row its **parity bit**, so that it has an even number of 1s."

    @property
    def hints(self) -> tuple[str, ...]:
        return (
            "Count a row's 1s. If that is odd, the parity bit must be 1.",
            f"The rows have {listed(row.bit_count() for row in self.rows)}.",
        )

    @property
    def answer(self) -> int:
        return self._choosing(parity)

    @property
    def solution(self) -> str:
        return f"The parity bits are **{self.written(self.answer)}**. Now every count is even."

    def written(self, answer: int) -> str:
        return ", ".join(str(answer >> at & 1) for at in range(len(self.rows)))

    def mat(self, laid: int, level: int) -> MatScene:
        rows = (
            mat.row_of(
                [
                    mat.cell("bit", laid >> at & 1, f"parity bit of row {ROW_LETTERS[at]}", at),
                    *mat.bit_cells(row, self.width),
                ],
                label=ROW_LETTERS[at],
                note=_ones(row << 1 | laid >> at & 1) * (level < 2),
            )
            for at, row in enumerate(self.rows)
        )
        return mat.mat_of(*rows, headings=self._headings(), gap=1)

    def missteps(self) -> Iterator[Misstep]:
        yield self._choosing(lambda row: not parity(row)), Slip.ODD_FOR_EVEN, ODD_WORDS
        yield self._choosing(lambda row: row % 2), Slip.PARITY_OF_VALUE, _VALUE_WORDS


@dataclass(frozen=True, kw_only=True)
class SpotSlips(RowsExercise):
    """The rows have their parity bits. With `sent`, they are all copies of that one signal."""

    sent: int | None = None

    @property
    def question(self) -> str:
        if self.sent is None:
            return "These rows were sent with even parity. Mark each row that has an **error**."
        return (
            "The top row was sent. Each copy of it has errors. "
            "Mark the copies in which even parity **detects** an error."
        )

    @property
    def on_paper(self) -> str:
        return self.prompt.replace("**Flag**", "**Tick**")

    @property
    def hints(self) -> tuple[str, ...]:
        return (
            "Count all the 1s in a row. Include the parity bit. An odd count shows an error.",
            f"The rows have {listed(row.bit_count() for row in self.rows)}.",
        )

    @property
    def answer(self) -> int:
        return self._choosing(parity)

    @property
    def solution(self) -> str:
        missed = " Two errors in one row keep its count even, so they are not detected." * (
            self.sent is not None
        )
        return f"The count is odd in **{self.written(self.answer)}**.{missed}"

    def written(self, answer: int) -> str:
        return listed(ROW_LETTERS[at] for at in range(len(self.rows)) if answer >> at & 1) or "none"

    def mat(self, laid: int, level: int) -> MatScene:
        width = self.width + 1
        sent: list[MatRowScene] = []
        if self.sent is not None:
            sent = [mat.row_of([*mat.bit_cells(self.sent, width), mat.cell("blank")], label="sent")]
        rows = (
            mat.row_of(
                [
                    *mat.bit_cells(row, width),
                    mat.cell("flag", laid >> at & 1, f"error in row {ROW_LETTERS[at]}", at),
                ],
                label=ROW_LETTERS[at],
                note=_ones(row) * (not level),
                ruled=bool(sent) and not at,
            )
            for at, row in enumerate(self.rows)
        )
        return mat.mat_of(*sent, *rows, headings=[*self._headings(), "error"], gap=1)

    def missteps(self) -> Iterator[Misstep]:
        if self.sent is not None:
            yield (
                self._choosing(lambda row: row != self.sent),
                Slip.TRUSTED_PARITY,
                "All the copies have errors. But the receiver cannot see the top row, and "
                "can only count 1s. What do two errors do to the count?",
            )
        yield (
            self._choosing(lambda row: not parity(row)),
            Slip.ODD_FOR_EVEN,
            "You marked the rows with an even count. Those rows pass the check.",
        )
        yield (
            self._choosing(lambda row: parity(row & mat.all_ones(self.width))),
            Slip.LEFT_OUT_PARITY,
            "You did not count the parity bit. Count it too.",
        )
        yield self._choosing(lambda row: row % 2), Slip.PARITY_OF_VALUE, _VALUE_WORDS
