"""The test that ends the binary unit, in the style of an exam: six questions, in parts."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from string import ascii_lowercase
from typing import Any, TypeAlias

from sphinx_lessons.course.binary.bit_drills import telling_question
from sphinx_lessons.course.binary.bits.exercise import BitExercise
from sphinx_lessons.course.binary.bits.sums import AddBits
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.binary.skills import SKILLS
from sphinx_lessons.course.exercises.exercise import Exercise
from sphinx_lessons.course.exercises.questions import Choice, ChoiceQuestion
from sphinx_lessons.seeding import Dice
from sphinx_lessons.teaching.on_paper import mark_points, printed
from sphinx_lessons.teaching.unit_skills import UNIT_SKILLS

Part: TypeAlias = Callable[[Dice], Exercise[Any]]

MINUTES = 30


@dataclass(frozen=True)
class ExamQuestion:
    """On screen each part is worth one mark. On paper, working earns more."""

    topic: str
    setting: str
    parts: tuple[Part, ...]


def _on(skill: str, level: int = 2, help_level: int = 3) -> Part:
    """With the numbers of one level, and the help of another."""

    def part(dice: Dice) -> Exercise[Any]:
        question = SKILLS[skill].question(dice, level)
        assert isinstance(question, BitExercise)
        return replace(question, level=help_level)

    return part


def _three_ones(dice: Dice) -> Exercise[Any]:
    while True:
        question = _on("add", 3)(dice)
        if isinstance(question, AddBits) and Slip.THREE_ONES in question.telltales():
            return question


def _overflowing(dice: Dice) -> Exercise[Any]:
    """With a carry to show, as well as the one that is lost."""
    while True:
        question = telling_question(Slip.MISSED_OVERFLOW, SKILLS["overflow"], dice)
        if isinstance(question, AddBits) and question.carries.bit_count() > 1:
            return replace(question, level=3)


def _choice(text: str, right: str, *wrong: str) -> Part:
    options = (Choice(right, correct=True), *map(Choice, wrong))
    return lambda dice: ChoiceQuestion(
        id="", text=text, why="", options=tuple(dice.shuffled(options))
    )


def _patterns(dice: Dice) -> Exercise[Any]:
    return UNIT_SKILLS["patterns"].question(dice, number=dice.between(5, 7))


QUESTIONS = (
    ExamQuestion(
        "Binary",
        "A card game stores its scores in binary.",
        (_on("read-byte"), _on("write-byte"), _patterns, _on("bytes")),
    ),
    ExamQuestion(
        "Hex",
        "The game's programmer writes its colours in hexadecimal.",
        (
            _on("bits-to-hex"),
            _on("hex-to-bits"),
            _on("hex-to-denary", 1),
            _on("denary-to-hex"),
            _choice(
                "Identify the reason why programmers write numbers in hex.",
                "People find it easier to read",
                "It takes up less memory",
                "The processor works in hex",
                "It allows larger numbers",
            ),
        ),
    ),
    ExamQuestion(
        "Arithmetic",
        "The game does its sums in eight bits.",
        (
            _three_ones,
            _overflowing,
            _on("shift", 3),
            _on("shift-effect"),
            _on("read-signed"),
            _on("write-signed", 3),
        ),
    ),
    ExamQuestion(
        "Text",
        "Players send each other messages.",
        (_on("ascii"), _on("read-word", 2, 2), UNIT_SKILLS["text-size"].question),
    ),
    ExamQuestion(
        "Images",
        "Each player's badge is a bitmap.",
        (
            _on("picture", 1),
            _on("bits-needed"),
            _on("picture-size", 3),
            _on("runs"),
            _choice(
                "Identify the effect of raising a bitmap's colour depth.",
                "More colours, and a larger file",
                "More colours, and a smaller file",
                "More pixels, and a larger file",
                "More pixels, and a smaller file",
            ),
        ),
    ),
    ExamQuestion(
        "Errors",
        "The game checks for errors with even parity.",
        (_on("parity"), _on("spot-slips"), _on("find-turned")),
    ),
)
# On paper only, as a person must mark them: a question, and a point for each mark.
WRITTEN = (
    (
        "Explain what an overflow error is, and its effect on the answer that is stored.",
        (
            "The result needs more bits than are available (it is over 255, in one byte).",
            "The last carry is lost, so the stored answer is wrong.",
        ),
    ),
    (
        "Explain why a parity bit does not detect every error.",
        (
            "The check only counts whether the number of 1s is even.",
            "If two bits change (or any even number of them), the count is still even.",
        ),
    ),
)
TOPICS = {
    f"{number}{letter}": question.topic
    for number, question in enumerate(QUESTIONS, start=1)
    for letter in ascii_lowercase[: len(question.parts)]
}


def questions(paper: int, name: str = "") -> list[Exercise[Any]]:
    """Everyone has the same parts, but neighbours mostly get different numbers."""
    dice = Dice(paper, "unit test", name)
    parts = (part for question in QUESTIONS for part in question.parts)
    return [
        replace(part(dice), id=f"test/{paper}/{key}", kind="exercise")
        for key, part in zip(TOPICS, parts, strict=True)
    ]


def on_paper(dice: Dice) -> dict[str, Any]:
    """Each question comes with its parts, and each part with what earns its marks."""
    parts = ((printed(each), mark_points(each)) for each in questions(dice.seed))
    paper = [(each, [next(parts) for _ in each.parts]) for each in QUESTIONS]
    marks = [sum(len(points) for _, points in parts) for _, parts in paper]
    return {
        "questions": paper,
        "written": WRITTEN,
        "minutes": MINUTES,
        "marks": [*marks, sum(len(points) for _, points in WRITTEN)],
    }
