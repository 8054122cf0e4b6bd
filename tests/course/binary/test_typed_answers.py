"""Answers as pupils write them."""

import pytest

from sphinx_lessons.course.binary.bits.hexadecimal import DenaryToHex, HexToDenary
from sphinx_lessons.course.binary.bits.negatives import ReadSigned
from sphinx_lessons.course.binary.bits.pictures import PictureBits, WriteRuns
from sphinx_lessons.course.binary.bits.shifts import SlideBits
from sphinx_lessons.course.binary.bits.sizes import BitsAndBytes, CountPixels, FileUnits
from sphinx_lessons.course.binary.bits.skills import BIT_SKILLS
from sphinx_lessons.course.binary.finger_exercises import ReadFingers
from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.errors import InputError
from sphinx_lessons.seeding import Dice
from sphinx_lessons.widgets.tasks.any_task import task_for

# Each question, with answers that are right, wrong, and no try.
ANSWERS = [
    (HexToDenary(id="", number=46), "46₁₀|46 (base 10)|= 46.|４６|४६", "64₁₀", "2E₁₆|4²|4.6|lots|"),
    (DenaryToHex(id="", number=46), "2E₁₆|2e_16|0x2E|&2E|2Eh|hex 2e", "E2₁₆|0B1", "46₁₀|2G|"),
    (ReadSigned(id="", number=-13), "- 13|−13|–13|minus 13|-13₁₀", "13", "--13|13-"),
    (
        WriteRuns(id="", row="00111111"),
        "2 zeros, 6 ones|2×0 6×1|two 0s then six 1s",
        "6 0 2 1",
        "2 red 6 blue",
    ),
    (PictureBits(id="", grid=("01", "10")), "01 10|0110₂|0b0110|01,10", "1001", "0120|01 or 10"),
    (BitsAndBytes(id="", size=3), "24 bits|24bits", "3 bits", "24 bytes"),
    (
        FileUnits(id="", size=3, unit=2),
        "3000|3,000|3 000|3000 kB|3000KB|3,000 kilobytes",
        "3072|3",
        "3000 MB|3000 bytes",
    ),
    (FileUnits(id="", size=3), "3000 B|3000 bytes", "24000", "3 kB|3000 bits"),
    (CountPixels(id="", width=15, height=10), "150|150 pixels", "25", "15 x 10"),
    (ReadFingers(id="", number=5), "5₁₀|five", "4", "101₂"),
]


@pytest.mark.parametrize(("question", "right", "wrong", "unreadable"), ANSWERS)
def test_an_answer_is_right_or_wrong_or_no_try(question, right, wrong, unreadable):
    task = task_for(quiz := Quiz([question]))
    for typed in unreadable.split("|"):
        with pytest.raises(InputError):
            task.answer(typed)
    assert quiz.standing.tries == 0
    assert [typed for typed in wrong.split("|") if task.answer(typed)] == []
    assert [typed for typed in right.split("|") if not task.answer(typed)] == []


def test_a_slide_that_lost_a_1_says_so():
    task = task_for(Quiz([SlideBits(id="", number=5, places=1)]))
    task.slide(-1)
    assert task.check().message.startswith("You shifted the wrong way. A 1 went past")
    task.slide(2)
    assert task.check().message.startswith("A 1 went past the end")
    task.show(20)
    assert task.check().message.startswith("You shifted two places to the left")


def test_a_hint_that_the_verdict_gave_is_not_given_again():
    question = HexToDenary(id="", number=46)
    quiz = Quiz([question])
    assert quiz.submit(200).hint == question.hints[0]
    assert (quiz.hint(), quiz.standing.verdict.message) == (question.hints[1], "That is too big.")


@pytest.mark.parametrize("skill", BIT_SKILLS, ids=lambda skill: skill.id)
def test_a_verdict_that_gives_a_hint_says_which(skill):
    question = skill.question(Dice(3), 2)
    for wrong in question.telltales().values():
        verdict = question.check(wrong)
        given = [hint for hint in question.hints if verdict.message.endswith(hint)]
        assert given == ([verdict.hint] if verdict.hint in question.hints else [])
