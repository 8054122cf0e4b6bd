"""Adding in columns: first with counters that are carried along, then as it is written."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sphinx_lessons.course.binary.bits import mat
from sphinx_lessons.course.binary.bits.exercise import LaidExercise, Misstep
from sphinx_lessons.course.binary.bits.mat import BYTE, MatRowScene, MatScene, in_bits
from sphinx_lessons.course.binary.bits.numbers import check_fit
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import counted, ordinal

_FACTS = "1 + 1 is **10**: write 0, carry 1.\n1 + 1 + 1 is **11**: write 1, carry 1."


@dataclass(frozen=True, kw_only=True)
class SumExercise(LaidExercise):
    first: int
    second: int
    width: int = BYTE

    def __post_init__(self) -> None:
        check_fit(self.first, self.width)
        check_fit(self.second, self.width)

    @property
    def total(self) -> int:
        return self.first + self.second

    @property
    def carries(self) -> int:
        """A 1 in each place that a carry goes into."""
        return self.total ^ self.first ^ self.second

    def _ones(self, place: int, carries: int) -> int:
        return sum(number >> place & 1 for number in (self.first, self.second, carries))

    def _given_rows(self, level: int, padding: int = 0) -> Iterator[MatRowScene]:
        for number, label in ((self.first, ""), (self.second, "+")):
            cells = [*[mat.cell("blank")] * padding, *mat.bit_cells(number, self.width)]
            yield mat.row_of(cells, label=label, note=f"= {number}" * (level < 2))


@dataclass(frozen=True, kw_only=True)
class CarryCounters(SumExercise):
    """Every 1 drops into its column as a counter. The answer is the carries that were made."""

    def __post_init__(self) -> None:
        super().__post_init__()
        check_fit(self.total, self.width)

    @property
    def question(self) -> str:
        return "A column can keep only one dot. **Tap each column that has more than one.**"

    @property
    def hints(self) -> tuple[str, ...]:
        return ("Two dots in one column are worth the same as one in the next. Tap them.",)

    @property
    def answer(self) -> int:
        return self.carries

    @property
    def solution(self) -> str:
        return (
            f"{self.first} + {self.second} = {self.total}, or **{in_bits(self.total, self.width)}**"
            f". It took {self.carries.bit_count()} "
            f"{'carry' if self.carries.bit_count() == 1 else 'carries'}. "
            f"The total was always {self.total}."
        )

    def _counters(self, place: int, laid: int) -> int:
        return self._ones(place, laid) - 2 * (laid >> place + 1 & 1)

    def tapped(self, laid: int, slot: int) -> int:
        if self._counters(slot, laid) < 2:
            raise InputError("You need two dots to make a carry.")
        return laid | 2 << slot

    def mat(self, laid: int, level: int) -> MatScene:
        piles = (
            mat.cell(
                "counters",
                self._counters(place, laid),
                f"{1 << place}s column",
                place,
                "carried" if laid >> place & 1 else None,
            )
            for place in reversed(range(self.width))
        )
        return mat.mat_of(
            *self._given_rows(1),
            mat.row_of(piles, note=f"= {self.total}", ruled=True),
            headings=mat.place_values(self.width),
            gap=mat.middle(self.width),
        )

    def missteps(self) -> Iterator[Misstep]:
        return iter(())

    def otherwise(self, answer: int) -> Verdict:
        place = max(range(self.width), key=lambda place: self._counters(place, answer))
        held = counted(self._counters(place, answer), "dot")
        return Verdict(False, f"The {1 << place}s column has {held}. It can keep only one.")


@dataclass(frozen=True, kw_only=True)
class AddBits(SumExercise):
    """The answer is the total. With `may_overflow`, its next bit is the overflow flag.

    Carries lie in the slots beyond that. They are working, and are not marked.
    """

    may_overflow: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.may_overflow:
            check_fit(self.total, self.width)

    @property
    def question(self) -> str:
        flag = " If the total does not fit, tap the **overflow** flag." * self.may_overflow
        return f"Add these numbers. Start on the right. Tap a circle to carry a 1.{flag}"

    @property
    def on_paper(self) -> str:
        flag = " If the total does not fit, tick the round box for overflow." * self.may_overflow
        return f"Add these, and show your carries.{flag}"

    @property
    def hints(self) -> tuple[str, ...]:
        lowest = (self.carries & -self.carries) // 2
        start = f"The first carry comes out of the {lowest}s column." if lowest else "None carries."
        return (
            "Count the 1s in a column, with its carry. Two: write 0, carry 1. "
            "Three: write 1, carry 1.",
            start,
        )

    @property
    def answer(self) -> int:
        return self.total

    @property
    def solved(self) -> int:
        return self.total | (self.carries & mat.all_ones(self.width)) << self.width + 1

    @property
    def solution(self) -> str:
        bits, limit = in_bits(self.total, self.width), mat.all_ones(self.width)
        total = f"{self.first} + {self.second} = {self.total}"
        if self.total > limit:
            return (
                f"{total}, but {counted(self.width, 'bit')} stop at {limit}. "
                "There is no column for the last carry. That is an **overflow** error. "
                f"It leaves **{bits}**, which is only "
                f"{self.total & limit}."
            )
        return f"The total is **{bits}**. Check it in denary: {total}."

    def read(self, given: Any) -> int:
        return super().read(given) & mat.all_ones(self.width + 1)

    def written(self, answer: int) -> str:
        return in_bits(answer, self.width) + " with overflow" * (answer >> self.width)

    def mat(self, laid: int, level: int) -> MatScene:
        width, extra = self.width, int(self.may_overflow)
        carries = [
            mat.cell("carry", laid >> slot & 1, f"carry into the {ordinal(place + 1)} column", slot)
            for place in reversed(range(1, width))
            for slot in [width + 1 + place]
        ]
        flag = [mat.cell("flag", laid >> width & 1, "overflow", width)] * extra
        blank = mat.cell("blank")
        return mat.mat_of(
            mat.row_of([*[blank] * extra, *carries, blank]),
            *self._given_rows(level, extra),
            mat.row_of(
                [*flag, *mat.bit_cells(laid, width, 0, "total")],
                note=f"= {laid & mat.all_ones(width)}" * (level < 2),
                ruled=True,
            ),
            headings=["over"] * extra + mat.place_values(width, shown=level < 3),
            gap=mat.middle(width) and mat.middle(width) + extra,
            caption=_FACTS * (level == 1),
        )

    def _added(self, three: tuple[int, int]) -> int:
        """By someone for whom three 1s in a column give this carry and this bit."""
        total = carry = 0
        for place in range(self.width):
            ones = self._ones(place, 0) + carry
            carry, bit = three if ones == 3 else divmod(ones, 2)
            total |= bit << place
        return total | (carry and self.may_overflow) << self.width

    def missteps(self) -> Iterator[Misstep]:
        first, second, width = self.first, self.second, self.width
        yield (
            self.total & mat.all_ones(width),
            Slip.MISSED_OVERFLOW,
            "Every column is correct. But look at the one on the left: where does its carry go?",
        )
        yield (
            first ^ second,
            Slip.DROPPED_CARRY,
            "You wrote 0 for 1 + 1, which is correct. But you did not add the carries. "
            "Add each carry to the next column on the left.",
        )
        yield (
            first | second,
            Slip.ONE_AND_ONE,
            "You wrote 1 for 1 + 1. It makes two: write 0, and carry 1.",
        )
        for three in ((0, 1), (1, 0)):
            yield (
                self._added(three),
                Slip.THREE_ONES,
                "Look at the column with three 1s. They make three: write 1, and carry 1.",
            )
        from_left = mat.turned_round(first, width) + mat.turned_round(second, width)
        yield (
            mat.turned_round(from_left & mat.all_ones(width), width),
            Slip.CARRIED_RIGHT,
            "Your carries went to the right. Start on the right, and carry to the left.",
        )

    def otherwise(self, answer: int) -> Verdict:
        differs = answer ^ self.total
        place = (differs & -differs).bit_length() - 1
        if place == self.width:
            return Verdict(
                False, "Every column is correct, and the total fits. There is no overflow."
            )
        start = "Start again on the right." if not place else "The first column is correct."
        where = f"{start} Look at the {ordinal(place + 1)} column from the right"
        if self.carries >> place & 1:
            return Slip.DROPPED_CARRY.verdict(f"{where}: a carry comes into it.")
        return Verdict(False, f"{where}: no carry comes into it, so count only its own 1s.")
