import json

import pytest

from sphinx_lessons.course.binary.skills import LEVELS, SKILLS
from sphinx_lessons.errors import InputError
from sphinx_lessons.links import read_link
from sphinx_lessons.teaching.set_work import Work
from sphinx_lessons.widgets.teaching.work_desk import WorkDesk


def only_question(line):
    (question,) = Work(questions=line).paper.questions("Ada")
    return question


@pytest.mark.parametrize("level", LEVELS)
def test_every_skill_can_be_set(level):
    for skill in SKILLS:
        questions = Work(skills=(skill,), level=level, length=2).paper.questions("Ada")
        assert [question.id.rpartition("/")[2] for question in questions] == ["1-of-2", "2-of-2"]
        assert all(question.check(question.answer) for question in questions)


def test_a_link_gives_each_pupil_their_own_numbers_and_the_same_ones_each_time():
    work = Work("Zoë's 7B", ("read-fingers", "show-fingers"), length=5, questions="Two? = 2")
    opened = Work.read(read_link(work.link.fragment).text).paper
    assert (opened.id, opened.title) == (work.paper.id, "Zoë's 7B")
    assert [topic[:4] for topic in opened.topics.values()] == ["Read"] * 3 + ["Show"] * 2 + ["Two?"]
    assert opened.questions("ada") == work.paper.questions("ada") != opened.questions("bo")


def test_a_number_goes_to_a_skill_that_can_use_it_and_no_skill_is_left_out():
    work = Work(skills=("signal", "show-fingers", "clash"), numbers="300; 7\n9")
    assert list(work.paper.topics.values()) == [
        SKILLS[name].title for name in ("show-fingers", "signal", "show-fingers", "clash")
    ]
    assert [each.answer for each in work.paper.questions("")[:3]] == [300, 7, 9]


@pytest.mark.parametrize(
    ("line", "prompt", "right", "wrong"),
    [
        ("How many bits in a byte? = 8", "How many bits in a byte?", "eight", "4"),
        ("\ufeff1. If x = 3, what is 2x?=6.\r\n\r\n", "If x = 3, what is 2x?", "6", "5"),
        ("Ten fingers reach\t1,023", "Ten fingers reach", "1023", "1024"),
        ("5 in eight bits = 00000101", "5 in eight bits", "0000 0101", "101"),
        ("47 in hex ＝ 2F // 32 + 15", "47 in hex", " 2f.", "F2"),
        ("1111 with a sign = -1", "1111 with a sign", "\u22121", "1"),
        ("Largest? = 1000 | 0111 | 11 |", "Largest?", "1000", "0111"),
        ("Largest?\t1000\t0111\t\t", "Largest?", "1000", "0111"),
        ("<b>See</b> https://example.org = yes", "<b>See</b> https://example.org", "Yes", "no"),
        ("Write 200 in eight bits = 11001000", "Write 200 in eight bits", "1100 1000", "11001001"),
        ("42 in hex = 2A", "42 in hex", "0x2A", "0xA2"),
        ("Red? = 2A", "Red?", "#2A", "#2B"),
        ("5 in binary = 101", "5 in binary", "0101₂", "110₂"),
        ("Five, on paper? = 101", "Five, on paper?", "101₂", "5"),
        ("3 − 8? = −5", "3 − 8?", "–5", "5"),
        ("A byte is? = 8 bits", "A byte is?", "8", "4 bits"),
        ("How many bits in a byte? = 8", "How many bits in a byte?", "8 bits", "4 bits"),
        ("Write 16 in hex = 10", "Write 16 in hex", "10₁₆", "0F"),
        ("Write 1100100 in denary = 100", "Write 1100100 in denary", "100₁₀", "4"),
        ("The largest in 8 bits = 255", "The largest in 8 bits", "255", "256"),
        ("Four bits are? = a nibble", "Four bits are?", "Nibble.", "a byte"),
        ("Is 2 odd? = no", "Is 2 odd?", "No", "0"),
        ("Which is true? = 1+1=10 | 1+1=11", "Which is true?", "1+1=10", "1+1=11"),
        ("Pick the true one = 1+1=10 | 1+1=11", "Pick the true one", "1+1=10", "1+1=11"),
        ("Let x = 7 // 2. What is x? = 3", "Let x = 7 // 2. What is x?", "3", "7"),
        ("7 // 2 = 3 // As 7 = 2 × 3 + 1", "7 // 2", "3", "1"),
        ("After `x = 5 | 2`, x is = 7", "After `x = 5 | 2`, x is", "7", "2"),
        ("What is 1010? => 10", "What is 1010?", "10", "12"),
        ('"Two?"\t"2.0"\t""', "Two?", "2", "3"),
        ("Answer\tQuestion\n2\tTwo?", "Two?", "2", "3"),
        ("5 in eight bits = 101", "5 in eight bits", "00000101", "110"),
        ("Add 0101 and 1011 = 10000", "Add 0101 and 1011", "1 0000", "16"),
        ("Bytes in a megabyte = 1000000", "Bytes in a megabyte", "1,000,000", "1024"),
        ("Hex A → 10", "Hex A", "10", "11"),
        ("Is 3 >= 2 = yes", "Is 3 >= 2", "yes", "no"),
        ("Q1\tWhat is 1010?\t10", "What is 1010?", "10", "12"),
        ("Question\tAnswer\nWhat is 1010?\t10", "What is 1010?", "10", "12"),
        ("Topic\tAnswer\tQuestion\tMarks\nBits\t10\tRead 1010\t1", "Read 1010", "10", "1"),
    ],
)
def test_own_questions_are_read_as_teachers_type_them(line, prompt, right, wrong):
    question = only_question(line)
    assert question.prompt == prompt
    assert question.check(right)
    assert not question.check(wrong)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, "Pick a skill"),
        ({"numbers": "5"}, "Pick a skill, to say"),
        ({"skills": ["signal"], "numbers": "26"}, '"Signal a card" takes 1 to 25'),
        ({"skills": ["signal"], "numbers": "5, x"}, 'Cannot read "x"'),
        ({"skills": ["juggling"]}, "no skill called"),
        ({"questions": "Two? = 2\nNo answer"}, "Line 2 of your questions"),
        ({"questions": "If x = 3, what is x?"}, "Line 1"),
        ({"questions": "Let x = 7 // 2, so x = 3"}, "may divide, or start a reason"),
        ({"questions": "Pick = a = 1 | b = 2"}, 'more than one "="'),
        ({"questions": "Bits in a byte? = 8 or eight"}, "give one answer"),
        ({"questions": "Bits\tWhat is 1010?\t10"}, "put the question first"),
        ({"questions": "Question\tOption A\tOption B\tAnswer\nTwo?\t10\t11\tA"}, "its letter"),
        ({"questions": '"What is\nthis?"\t8'}, "a line break in it"),
        ({"questions": "Week\tTwo\nQuestion\tAnswer"}, "the rows above them"),
        ({"questions": "Which? = a | A"}, "the same"),
        ({"questions": "Two? = 2\n" * 31}, "The most is 30"),
        ({"title": "x" * 41}, "at most 40"),
        ({"level": 4}, "from 1 to 3"),
    ],
)
def test_a_slip_is_named(options, words):
    with pytest.raises(InputError, match=words):
        _ = Work(**options).paper


def test_bits_are_shown_as_the_lessons_show_them():
    question = only_question("Write 200 in eight bits = 11001000")
    assert question.solution.startswith("**1100\N{NO-BREAK SPACE}1000.**")
    assert question.check("11001001").message == "Have another go."


def test_the_form_says_how_each_line_was_understood():
    lines = "5 in four bits = 0101\n16 in hex = 10\nA byte? = 8 bits\nOdd? = 3 | 2\nHalf? = nibble"
    preview = WorkDesk(Work(skills=("signal",), length=1, questions=lines)).scene()["preview"]
    assert [how for _, _, how in preview] == [
        "",
        "Typed in binary, with all 4 bits",
        "Typed in hex",
        "Typed in denary, with or without “bits”",
        "A choice, against “2”",
        "Typed in words; capitals and spaces do not matter",
    ]


def test_a_teachers_numbers_may_be_below_zero():
    work = Work(skills=("read-signed",), numbers="−20, - 13 –5")
    assert [each.answer for each in work.paper.questions("")] == [-20, -13, -5]


def test_a_link_keeps_the_meaning_that_it_was_set_with():
    lines = "Question\tAnswer\nTwo?\t2"
    new, old = Work(questions=lines), Work.read(json.dumps({"questions": lines}))
    assert (len(new.paper.topics), len(old.paper.topics)) == (1, 2)
    assert (Work.read(new.written()), Work.read(old.written())) == (new, old)
    assert "edition" not in old.written() + Work(questions="Two? = 2").written()


@pytest.mark.parametrize("text", ["", "[1]", "7", '{"skills": 3}', '{"title": []}', "[" * 9000])
def test_a_link_with_something_else_in_it_is_refused(text):
    with pytest.raises(InputError):
        Work.read(text)
