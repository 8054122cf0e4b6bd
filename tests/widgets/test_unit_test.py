import json

from sphinx_lessons import widgets
from sphinx_lessons.course.binary.bits.exercise import BitExercise
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.exercises.questions import NumberQuestion
from sphinx_lessons.course.progress import transfer
from sphinx_lessons.seeding import Dice
from sphinx_lessons.teaching import unit_test
from sphinx_lessons.teaching.report import Report
from sphinx_lessons.teaching.report_forms import layout
from tests.clicks import click, scene
from tests.course.binary.answers import worked_out


def started():
    test = widgets.UnitTest()
    click(test, "start", "Ada")
    return test


def test_every_papers_key_agrees_with_python():
    for paper in range(25):
        questions = unit_test.questions(paper, "ada")
        on_mats = [each for each in questions if isinstance(each, BitExercise)]
        assert [each.answer for each in on_mats] == [worked_out(each) for each in on_mats]
        patterns, size = (each for each in questions if isinstance(each, NumberQuestion))
        bits, length = (int(each.prompt.split("**")[1].split()[0]) for each in (patterns, size))
        assert (patterns.answer, size.answer) == (int("1" * bits, 2) + 1, len("1000001" * length))
        assert questions[10].answer > 255


def test_the_printed_paper_is_the_one_on_screen_for_a_pupil_with_no_name():
    paper = unit_test.on_paper(Dice(4, "print"))
    printed = [part.exercise for _, parts in paper["questions"] for part, _ in parts]
    assert printed == unit_test.questions(4) != unit_test.questions(4, "ada")
    assert (len(printed), sum(paper["marks"])) == (26, 35)


def test_nothing_tells_a_right_answer_from_a_wrong_one_until_the_end():
    test = started()
    click(test, "answer", test.exercise.answer)
    after_right = json.dumps(scene(test)["quiz"])
    click(test, "start", "Bo")
    click(test, "answer", 999)
    quiz = scene(test)["quiz"]
    assert quiz | {"prompt": ""} == json.loads(after_right) | {"prompt": ""}
    assert (quiz["number"], quiz["marks"][:2]) == (2, ["answered", "untried"])
    assert click(test, "go_to_exercise", 1)["quiz"]["number"] == 2
    assert "final" in str(test.error)


def test_an_unreadable_answer_costs_nothing():
    test = started()
    assert click(test, "answer", "lots")["quiz"]["number"] == 1
    assert test.result.answered == 0


def test_an_untouched_mat_is_no_answer_unless_the_pupil_says_so():
    test = started()
    click(test, "answer", test.exercise.answer)
    for _ in range(2):
        shown = click(test, "check")
        assert (shown["warning"]["words"], test.result.answered) == (
            "You have not changed anything.",
            1,
        )
    assert click(test, "confirm", False)["quiz"]["number"] == 2
    click(test, "check")
    assert click(test, "confirm", True)["quiz"]["number"] == 3
    assert test.result.marks["1b"] is False


def test_a_skip_and_a_reload_keep_the_bits_that_were_set():
    test = started()
    click(test, "go_to_exercise", 2)
    mat = click(test, "show", test.exercise.answer)["task"]
    click(test, "next_exercise")
    test = widgets.UnitTest()
    assert scene(test)["quiz"]["number"] == 3
    assert click(test, "go_to_exercise", 2)["task"] == mat
    click(test, "check")
    assert test.result.marks["1b"] is True


def test_an_answer_given_in_another_tab_is_final():
    first, second = started(), widgets.UnitTest()
    click(first, "answer", 999)
    assert click(second, "answer", second.exercise.answer)["quiz"]["number"] == 2
    assert "another tab" in str(second.error)
    assert second.result.score == 0


def test_skipping_giving_up_a_reload_and_the_report():
    test = started()
    click(test, "next_exercise")
    assert click(test, "solution")["warning"]["yes"] == "Give it up"
    assert click(test, "confirm", True)["quiz"]["solution"] is None
    for _ in range(24):
        test.answer(test.exercise.answer)
    assert scene(test)["quiz"]["number"] == 1
    test = widgets.UnitTest()
    test.answer(test.exercise.telltales()[Slip.BACKWARDS])
    card = scene(test)["card"]
    assert (card["score"], card["mistake"]) == (24, "Reading from the wrong end")
    assert card["marks"][0] == {"skill": "Binary", "right": 2, "asked": 4}

    report = Report()
    report.add("ada.json", transfer.export().to_bytes())
    shown = layout(report)
    assert (shown["headings"][1], shown["rows"][0]["cells"][0][0]) == ("Binary test", "24/26")
