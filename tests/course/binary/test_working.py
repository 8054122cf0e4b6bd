import re

import pytest

from sphinx_lessons.course.binary.bits.exercise import BitExercise, LaidExercise
from sphinx_lessons.course.binary.bits.sums import AddBits
from sphinx_lessons.course.binary.skills import LEVELS, SKILLS
from sphinx_lessons.course.binary.working import step_mat, worked_steps
from sphinx_lessons.seeding import Dice

SUM = re.compile(r"(?<![\w,])(-?\d+(?: [-+×÷] \d+)+) = (-?\d+)(?![\d]|, remainder)")


def plain(words):
    return re.sub(r"\*\*|(?<=\d),(?=\d)", "", words).replace("−", "-")


@pytest.mark.parametrize("skill", SKILLS.values(), ids=SKILLS)
def test_every_sum_in_the_working_is_true_and_it_ends_on_the_answer(skill):
    dice = Dice(5, skill.id)
    for level in LEVELS * 5:
        question = skill.question(dice, level)
        steps = worked_steps(question)
        for step in steps:
            words = plain(step.words)
            for terms, total in SUM.findall(words):
                value = eval(terms.replace("×", "*").replace("÷", "/"))
                assert value == int(total, 2 if "s column" in words else 10), words
            if isinstance(question, BitExercise):
                step_mat(question, step)
        assert not steps[-1].unset
        if isinstance(question, LaidExercise):
            assert question.check(steps[-1].laid)
        elif isinstance(question, BitExercise):
            assert plain(question.written(question.answer)) in plain(steps[-1].words)


def test_a_sum_goes_a_column_at_a_time_and_shows_nothing_early():
    question = AddBits(id="", first=0b0011, second=0b0111, width=4)
    steps = worked_steps(question)
    assert [plain(step.words) for step in steps[:2]] == [
        "1s column: 1 + 1 = 10. Write 0, carry 1.",
        "2s column: 1 + 1 + carry 1 = 11. Write 1, carry 1.",
    ]
    carries, *_, total = (row["cells"] for row in step_mat(question, steps[1])["rows"])
    assert [cell["value"] for cell in carries] == [0, 1, 1, 0]
    assert [cell["mark"] for cell in total] == ["unset", "unset", "line", None]
