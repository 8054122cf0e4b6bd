"""From the teacher's form, through a pupil's sitting, to the class report."""

import pytest

from sphinx_lessons.course import attempts, progress
from sphinx_lessons.course.progress import transfer
from sphinx_lessons.errors import InputError
from sphinx_lessons.teaching.papers import exit_paper
from sphinx_lessons.teaching.report import Report
from sphinx_lessons.widgets import ClassReport, FingerSignals, Homework, SetWork
from sphinx_lessons.widgets.teaching.sitting import Sitting
from tests.clicks import click, scene

PAGE = "https://example.org/course/set-work/"
DRAFT = {"title": "Monday", "skills": ["show-fingers"], "numbers": "5 12", "questions": "F? = 15"}


@pytest.fixture
def link():
    progress.rename("Teacher")
    desk = SetWork()
    click(desk, "change", DRAFT)
    return desk.share(page=PAGE)


def do(work, *answers):
    for answer in answers:
        work.answer(answer)
        work.next_exercise()


def test_work_is_set_done_after_a_reload_and_collected(link):
    assert link.startswith("https://example.org/course/homework/#work=1.")
    teacher, work = progress.learner(), Homework.from_link(link)
    work.start("Ada")
    assert work.hint()
    do(work, 20)
    with pytest.raises(InputError, match="when every question is answered"):
        _ = work.code
    work = Homework()
    do(work, 12, "15")
    code = scene(work)["handIn"]["text"]
    assert scene(Homework.from_link(link))["handIn"]["text"] == code == work.code
    elsewhere = Report()
    elsewhere.add("ada.json", transfer.export().to_bytes())
    assert elsewhere.papers[0].heading == "Monday"

    progress.switch_to(teacher.id)
    news = click(ClassReport(), "add_codes", f"{code}\nBo{code[3:]}")["codes"]
    assert (news["added"], news["refused"]) == ("Ada", [f"Bo{code[3:]}"])
    reloaded = ClassReport()
    assert scene(reloaded)["headings"] == ["Name", "Monday", "Commonest mistake"]
    assert [cell[0] for cell in scene(reloaded)["rows"][0]["cells"]] == [
        "2/3",
        "Reading from the wrong end",
    ]
    reloaded.clear()
    assert scene(ClassReport())["rows"] == []


def test_a_colleague_pastes_the_link_to_get_the_title(link):
    work = Homework.from_link(link)
    work.start("Ada")
    do(work, 5, 12, "15")
    code = work.code
    progress.start_afresh("Colleague")
    report = ClassReport()
    assert click(report, "add_codes", code)["headings"][1].startswith("Work ")
    assert click(report, "add_codes", link)["headings"][1] == "Monday"


def test_the_draft_survives_a_reload_and_earlier_work_keeps_its_link(link):
    desk = SetWork()
    assert scene(desk)["desk"]["draft"]["numbers"] == "5 12"
    assert "Line 1" in click(desk, "change", {"questions": "Half typ"})["desk"]["problem"]
    assert click(desk, "share", "", PAGE)["share"] is None
    click(desk, "start_again")
    click(desk, "confirm", True)
    click(desk, "reopen", scene(desk)["earlier"][0][0])
    assert desk.share(page=PAGE) == link


def test_a_draft_is_thrown_away_only_after_a_question(link):
    desk = SetWork()
    assert click(desk, "start_again")["question"] is None  # it is under "Set before"
    assert click(desk, "start_again")["question"] is None  # it is empty
    click(desk, "change", {"questions": "Two? = 2"})
    for action in (["start_again"], ["reopen", scene(desk)["earlier"][0][0]]):
        assert click(desk, *action)["question"]["words"] == "Throw this draft away?"
        assert SetWork().work.questions == "Two? = 2"
        assert click(desk, "confirm", False)["desk"]["draft"]["questions"] == "Two? = 2"
    click(desk, "start_again")
    assert click(desk, "confirm", True)["desk"]["draft"]["questions"] == ""


@pytest.mark.parametrize("before", [(), (5, 12)])
def test_a_reload_after_a_wrong_try_comes_back_to_it(link, before):
    work = Homework.from_link(link)
    work.start("Ada")
    do(work, *before)
    assert not work.answer(20)
    if not before:
        work.hint()
    again = Homework()
    for part in ("number", "verdict", "hints", "hasNext"):
        assert scene(again)["quiz"][part] == scene(work)["quiz"][part]
    assert scene(again)["task"]["fingers"] == scene(work)["task"]["fingers"]
    do(again, again.exercise.answer)
    assert again.result.score == len(before)
    assert Homework().stage == ("card" if before else "question")


def test_another_tab_does_not_overwrite_a_draft():
    busy, idle = SetWork(), SetWork()
    click(busy, "change", {"questions": "Two? = 2"})
    click(idle, "start_again")
    assert idle.work.questions == SetWork().work.questions == "Two? = 2"


def test_with_no_link_there_is_nothing_to_start():
    work = Homework()
    assert click(work, "start", "Ada")["cover"] is None
    assert "open the link" in str(work.error)


def test_sittings_with_recorders_of_their_own_leave_the_local_learner_alone():
    logs = {name: attempts.AttemptLog() for name in ("Ada", "Bo")}
    for name, typed in (("Ada", 8), ("Bo", 6)):
        Sitting(exit_paper(), name, logs[name]).action_called("answer")(typed)
    again = [Sitting(exit_paper(), name, log) for name, log in logs.items()]
    assert [(each.scene()["quiz"]["number"], each.result.score) for each in again] == [
        (2, 1),
        (2, 0),
    ]
    assert again[0].action_called("give_up") is None
    assert attempts.history() == ()


def test_a_list_of_numbers_is_a_set_of_exercises():
    hand = FingerSignals(exercises=[5, 12, 300])
    assert [each.answer for each in hand.quiz.exercises] == [5, 12, 300]
    hand.show(5)
    assert hand.check()
    assert FingerSignals(exercises=range(3, 6), drill="read", level=3).exercise.is_typed
    with pytest.raises(InputError, match="from 0 to 1023"):
        FingerSignals(exercises=[2000])
