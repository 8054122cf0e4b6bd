"""The most and the least significant bit of a byte."""

from collections.abc import Iterator
from dataclasses import dataclass

from sphinx_lessons.course.binary.bits import mat
from sphinx_lessons.course.binary.bits.exercise import CountedExercise, Hinted, Misstep
from sphinx_lessons.course.binary.bits.mat import BYTE, MatScene
from sphinx_lessons.course.binary.bits.numbers import check_fit
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.exercises.exercise import Verdict

_TOP = 1 << BYTE - 1


def ends_mat(
    number: int, level: int = 1, *, can_change: bool = True, caption: str = ""
) -> MatScene:
    """A byte, whose two ends are named until level 2."""
    names = ["MSB", *[""] * (BYTE - 2), "LSB"]
    return mat.mat_of(
        mat.row_of(mat.bit_cells(number, BYTE, 0 if can_change else None)),
        headings=mat.place_values(BYTE, shown=level < 3),
        gap=mat.middle(BYTE),
        under=[(1, name) for name in names] if level < 2 else (),
        caption=caption,
    )


@dataclass(frozen=True, kw_only=True)
class ChangeEndBit(CountedExercise):
    number: int
    most: bool = True

    def __post_init__(self) -> None:
        check_fit(self.number, BYTE)

    @property
    def _name(self) -> str:
        return f"{'most' if self.most else 'least'} significant bit"

    @property
    def _value(self) -> int:
        return _TOP if self.most else 1

    @property
    def _change(self) -> str:
        return "1 to 0" if self.number & self._value else "0 to 1"

    @property
    def question(self) -> str:
        return (
            f"This byte is {self.number} in denary. You change its **{self._name}**. "
            "What is the new number, in denary?"
        )

    @property
    def hints(self) -> tuple[str, ...]:
        return (
            f"The {self._name} is the bit on the {'left' if self.most else 'right'}.",
            f"That bit is worth {self._value}. It changes from {self._change}.",
        )

    @property
    def answer(self) -> int:
        return self.number ^ self._value

    @property
    def working(self) -> str:
        sign = "+" if self.answer > self.number else "−"
        return f"{self.number} {sign} {self._value} = **{self.answer}**"

    @property
    def solution(self) -> str:
        return f"The {self._name} changes from {self._change}, so the number is {self.working}."

    def mat(self, laid: int, level: int) -> MatScene:
        return ends_mat(self.number, level, can_change=False)

    def missteps(self) -> Iterator[Misstep]:
        said = Hinted("You changed the bit at the other end.", self.hints[0])
        yield self.number ^ (1 if self.most else _TOP), Slip.BACKWARDS, said

    def otherwise(self, answer: int) -> Verdict:
        if answer == 2 * self.number - self.answer:
            advice = "add" if self.answer > self.number else "subtract"
            return Verdict(False, f"That bit changes from {self._change}, so {advice} its value.")
        return super().otherwise(answer)
