"""The unit's test, against its mark scheme and the worksheets that prepare for it."""

import re

import pytest

from sphinx_lessons.course.binary.bits.exercise import BitExercise
from sphinx_lessons.course.exercises.questions import ChoiceQuestion
from sphinx_lessons.seeding import Dice
from sphinx_lessons.teaching import unit_test
from sphinx_lessons.teaching.printables import printable
from sphinx_lessons.teaching.unit_sheets import UNIT_SHEETS


def demands(question):
    """The kind of question, and each thing in it that needs a method of its own."""
    kind = type(question).__name__
    if not isinstance(question, BitExercise):
        return {re.sub(r"\d+", "n", question.prompt)}
    found = {kind}
    if kind == "AddBits":
        a, b = question.first, question.second
        carry_into = [a % 2**place + b % 2**place >= 2**place for place in range(8)]
        threes = any(carry_into[place] and (a & b) >> place & 1 for place in range(8))
        found |= {"1 + 1 + 1"} if threes else set()
        found |= {f"overflow: {a + b > 255}"} if question.may_overflow else set()
    if kind == "ShiftBits" and question.answer.bit_count() < question.number.bit_count():
        found.add(f"a 1 is lost, going left: {question.places > 0}")
    if kind == "ShiftEffect":
        found.add(f"multiplies: {question.places > 0}")
    for detail in ("to_bytes", "in_bytes", "code"):
        if hasattr(question, detail):
            found.add(f"{kind}.{detail} = {getattr(question, detail)}")
    return found


def core_sides(seed):
    dice = {sheet: Dice(seed, "print", sheet.name) for sheet in UNIT_SHEETS}
    return [side for sheet in UNIT_SHEETS for side in sheet.content(dice[sheet], 2)["sides"]]


def test_every_core_sheet_practises_whatever_any_test_examines():
    parts = [each for paper in range(12) for each in unit_test.questions(paper)]
    examined = set().union(*(demands(q) for q in parts if not isinstance(q, ChoiceQuestion)))
    assert "1 + 1 + 1" in examined
    for seed in range(6):
        sections = [section for side in core_sides(seed) for section in side.sections]
        practised = set().union(*(demands(q.exercise) for s in sections for q in s.questions))
        assert examined - practised == set(), seed


def test_whatever_the_test_asks_in_words_a_core_sheet_asks_too():
    explained = " ".join(side.explain[0] for side in core_sides(1) if side.explain).lower()
    explained += " ".join(side.explain[1] for side in core_sides(1) if side.explain).lower()
    asked = [q.prompt for q in unit_test.questions(1) if isinstance(q, ChoiceQuestion)]
    asked += [text for text, _ in unit_test.WRITTEN]
    topics = ["write numbers in hex", "colour depth", "overflow", "parity"]
    for question, topic in zip(asked, topics, strict=True):
        assert topic in question
        assert topic in explained


@pytest.mark.parametrize("seed", range(6))
def test_the_key_calls_no_right_answer_wrong_and_marks_the_working(seed):
    paper = unit_test.on_paper(Dice(seed))
    printed = (part for _, parts in paper["questions"] for part in parts)
    parts = dict(zip(unit_test.TOPICS, printed, strict=True))
    for part, _ in parts.values():
        assert part.answer.removesuffix(" with overflow") not in dict(part.telltales)
    number, notes = parts["2a"][0].exercise.number, dict(parts["2a"][0].telltales)
    assert "tens" not in notes.get(str(number), "")
    more_than_one = {key: len(points) for key, (_, points) in parts.items() if points[1:]}
    assert more_than_one == {"3a": 2, "3b": 3, "5c": 3}
    assert sum(paper["marks"]) == 35


def test_every_sum_in_a_test_has_carries_to_show():
    for paper in range(40):
        for question in unit_test.questions(paper):
            assert getattr(question, "carries", 1) % 256


def test_the_marks_in_brackets_add_up_to_the_total():
    page = printable("unit-test").html(1)
    assert sum(map(int, re.findall(r"<b>\[(\d)\]</b>", page))) == 35
    assert "35 marks" in page


def test_an_example_that_is_done_for_you_shows_its_working():
    page = printable("sums-worksheet").html(1, level=1)
    assert page.count("Done for you") == page.count("<ol><li>") == 6
    assert "s column: " in page
