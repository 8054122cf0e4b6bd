"""The worksheets of the binary unit, at any level, from its skills."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, NamedTuple

from sphinx_lessons.course.binary.bits.exercise import BitExercise
from sphinx_lessons.course.binary.bits.shifts import ShiftBits
from sphinx_lessons.course.binary.bits.sums import AddBits
from sphinx_lessons.course.binary.working import worked_steps
from sphinx_lessons.course.exercises.exercise import Exercise
from sphinx_lessons.seeding import Dice
from sphinx_lessons.teaching.on_paper import PrintedQuestion, printed
from sphinx_lessons.teaching.unit_skills import UNIT_SKILLS

SUPPORT, CORE, STRETCH = 1, 2, 3


class PrintedSection(NamedTuple):
    number: int
    heading: str
    questions: Sequence[PrintedQuestion]
    working: Sequence[str]  # of the first question, where that is done for the pupil


class PrintedSide(NamedTuple):
    title: str
    sections: Sequence[PrintedSection]
    explain: tuple[str, str] | None


@dataclass(frozen=True)
class Section:
    """So that the core sheet practises whatever the test asks, its last `harder` questions have
    the next level's numbers, and some question meets each of `needs`."""

    skill: str
    count: int = 3
    harder: int = 0
    needs: tuple[Callable[[Any], object], ...] = ()
    example: Callable[[Any], object] = lambda _: True  # what the worked one must show

    def questions(self, dice: Dice, level: int, asked: list[object]) -> list[Exercise[Any]]:
        """No number or word comes twice on a sheet, where one question would answer another."""
        has_one_spare = len(UNIT_SKILLS[self.skill].numbers(level)) != self.count
        levels = [level] * (self.count + (level == SUPPORT and has_one_spare))  # for the example
        if level == CORE and self.harder:
            levels[-self.harder :] = [STRETCH] * self.harder
        while True:
            chosen: list[Exercise[Any]] = []
            for numbers_level in levels:
                taken = [*asked, *map(_subject, chosen)]
                drawn = UNIT_SKILLS[self.skill].questions(dice, numbers_level)
                chosen.append(next(each for each in drawn if _subject(each) not in taken))
            is_full = level != CORE or all(any(map(need, chosen)) for need in self.needs)
            if is_full and (level != SUPPORT or self.example(chosen[0])):
                asked += map(_subject, chosen)
                return [
                    replace(q, level=level) if isinstance(q, BitExercise) else q for q in chosen
                ]


def _subject(question: Exercise[Any]) -> object:
    return getattr(question, "number", getattr(question, "word", question))


@dataclass(frozen=True)
class Side:
    """`explain` has a question and a model answer for each level."""

    title: str
    sections: tuple[Section, ...]
    explain: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class UnitSheet:
    name: str
    sides: tuple[Side, ...]

    @property
    def skills(self) -> list[str]:
        """In the order of its sections."""
        return [section.skill for side in self.sides for section in side.sections]

    def content(self, dice: Dice, level: int) -> dict[str, Any]:
        """The worked examples of the support sheet make two pages of each side."""
        asked: list[object] = []
        numbers, pages = count(1), []
        for side in self.sides:
            sections = []
            for section in side.sections:
                questions = section.questions(dice, level, asked)
                steps = worked_steps(questions[0]) if level == SUPPORT else ()
                sections.append(
                    PrintedSection(
                        next(numbers),
                        UNIT_SKILLS[section.skill].title,
                        [printed(question) for question in questions],
                        [step.words for step in steps],
                    )
                )
            half = (len(sections) + 1) // 2 if level == SUPPORT else 0
            pages += [PrintedSide(side.title, sections[:half], None)] * bool(half)
            explain = side.explain[level - 1] if side.explain else None
            pages.append(PrintedSide(side.title, sections[half:], explain))
        return {"sides": pages}


def _overflows(question: AddBits) -> bool:
    return question.total >> question.width > 0


def _loses_a_one(question: ShiftBits) -> bool:
    return question.answer.bit_count() < question.number.bit_count()


BYTES = UnitSheet(
    "bytes-worksheet",
    (
        Side(
            "Bytes",
            (
                Section("read-byte", 6),
                Section("write-byte", 6),
                Section("bytes", needs=(lambda q: q.to_bytes, lambda q: not q.to_bytes)),
                Section("patterns"),
                Section("significant-bits", needs=(lambda q: q.most, lambda q: not q.most)),
            ),
        ),
        Side(
            "Hex",
            tuple(map(Section, ("bits-to-hex", "hex-to-bits", "hex-to-denary", "denary-to-hex"))),
            (
                (
                    "Which is easier to copy without an error: 1011 0110, or B6? Why?",
                    "B6. Hex is shorter, so people find it easier to read.",
                ),
                (
                    "Why do programmers write numbers in hex? Does it save memory?",
                    "It is shorter, so it is easier to read. No: the same bits are stored.",
                ),
                (
                    "Why is it easier to turn binary into hex than into denary?",
                    "Four bits have exactly 16 patterns, so each four make one hex digit.",
                ),
            ),
        ),
    ),
)
SUMS = UnitSheet(
    "sums-worksheet",
    (
        Side(
            "Adding and overflow",
            (
                Section("add", 6, harder=3, needs=(lambda q: q.first & q.second & q.carries,)),
                Section(
                    "overflow",
                    harder=1,
                    needs=(_overflows, lambda q: not _overflows(q)),
                    example=_overflows,
                ),
            ),
            (
                (
                    "In binary, 1 + 1 is written 10. Why?",
                    "It makes two, and there is no digit 2. So it is one 2 and no 1s.",
                ),
                (
                    "A computer adds 200 and 100 in one byte, and gets 44. What has happened?",
                    "Overflow: 300 needs nine bits. The carry worth 256 was lost, which leaves 44.",
                ),
                (
                    "Two bytes both start with 1. Why must their sum overflow?",
                    "Each is at least 128, so the total is at least 256. A byte stops at 255.",
                ),
            ),
        ),
        Side(
            "Shifts and negatives",
            (
                Section(
                    "shift",
                    6,
                    harder=3,
                    needs=(
                        lambda q: q.places > 0 and _loses_a_one(q),
                        lambda q: q.places < 0 and _loses_a_one(q),
                    ),
                ),
                Section("shift-effect", needs=(lambda q: q.places > 0, lambda q: q.places < 0)),
                Section("read-signed"),
                Section("write-signed", harder=1),
            ),
            (
                (
                    "You shift 101 one place right, and get 10. Why is that not exactly half?",
                    "The 1 on the right is lost. So half of 5 comes out as 2.",
                ),
                (
                    "How can you tell at a glance that a two's complement number is negative?",
                    "Its most significant bit is 1. The other bits together cannot make up for it.",
                ),
                (
                    "How could you multiply a number by 10, with only shifts and one addition?",
                    "Shift it three places left (× 8), and add a copy shifted one left (× 2).",
                ),
            ),
        ),
    ),
)
WORDS = UnitSheet(
    "pictures-worksheet",
    (
        Side(
            "Text and file sizes",
            tuple(map(Section, ("read-word", "write-word", "ascii", "text-size", "file-units"))),
            (
                (
                    "Why are four bits not enough to give every letter a code of its own?",
                    "Four bits have only 16 patterns, and there are 26 letters.",
                ),
                (
                    "Give one reason to use Unicode instead of ASCII.",
                    "It has far more characters, so it can write other languages, and emoji.",
                ),
                (
                    "Why can the same message take more bits in Unicode than in ASCII?",
                    "Unicode has far more characters, so a character can need more bits.",
                ),
            ),
        ),
        Side(
            "Pictures",
            (
                Section("picture"),
                Section("resolution"),
                Section("bits-needed"),
                Section("picture-size", harder=1),
                Section("runs"),
            ),
            (
                (
                    "You give a picture more pixels. What happens to its file size, and why?",
                    "It gets larger, because every pixel needs bits of its own.",
                ),
                (
                    "A picture's colour depth goes from 2 to 4. What happens to its colours, and "
                    "to its size?",
                    "It can have 16 colours instead of 4. Its size doubles.",
                ),
                (
                    "Describe a picture that runs would make longer, and say why.",
                    "One whose colour keeps changing, like a chessboard: each pixel needs a count.",
                ),
            ),
        ),
    ),
)
PARITY = UnitSheet(
    "parity-worksheet",
    (
        Side("Parity bits", (Section("parity", 6), Section("spot-slips", 6))),
        Side(
            "Find the error",
            (Section("parity-cards"), Section("find-turned", 6)),
            (
                (
                    "How does the magician know which card was turned?",
                    "Its row and its column are the only ones with an odd number face up.",
                ),
                (
                    "A byte passes its parity check. Why might it still have an error?",
                    "Two bits may have changed, which leaves the count of 1s even.",
                ),
                (
                    "Two cards are turned. Can the magician always tell? Can they be turned back?",
                    "Some line is always odd, so it shows. But more than one pair would fit.",
                ),
            ),
        ),
    ),
)
UNIT_SHEETS = (BYTES, SUMS, WORDS, PARITY)
