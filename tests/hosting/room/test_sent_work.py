"""Questions for the whole room, with nothing to hand in."""

import csv

import pytest

from sphinx_lessons.cli.main import main
from sphinx_lessons.teaching.report import Report
from sphinx_lessons.teaching.set_work import Work
from tests.rooms import full_disk


def number(pupil):
    return pupil.stage["sitting"]["quiz"]["number"]


def give_up_on_all(pupil):
    while pupil.stage["sitting"]["quiz"]:
        assert pupil.do("solution").do("confirm", True).do("next_exercise").error is None


def test_set_work_goes_into_the_report_under_its_title_and_stays_in_the_folder(party, tmp_path):
    ann, twin = party.join("Ann", "Ann")
    draft = {"title": "Monday", "skills": ["show-fingers"], "numbers": "5, 12"}
    party.host.do("open_desk", True).do("change_work", draft).do("send_work")
    for pupil, answers in ((ann, (5, 12)), (twin, (5, 6))):
        for answer in answers:
            pupil.do("show", answer).do("check").do("next_exercise")
    assert [each.stage["sitting"]["card"]["score"] for each in (ann, twin)] == [2, 1]
    party.host.do("show_report", True)
    report = party.host.stage["report"]
    column = report["headings"].index("Monday") - 1
    marks = {row["name"]: row["cells"][column][0] for row in report["rows"]}
    assert marks == {"Ann": "2/2", "Ann (2)": "1/2"}
    assert party.projector.room["work"] == {"title": "Monday", "done": 2, "outOf": 2}

    folder = party.room.folder
    party.host.do("new_room")
    assert main(["report", str(folder), f"--out={tmp_path / 'out'}"]) == 0
    lines = (tmp_path / "out/class-report.csv").read_text(encoding="utf-8-sig").splitlines()
    heading, *rows = csv.reader(lines)
    column = next(at for at, words in enumerate(heading) if words.startswith("Monday"))
    assert [row[column] for row in rows] == ["2", "1"]


def test_the_games_wait_for_the_exit_quiz_which_lasts_through_a_restart(party):
    (ann,) = party.join("Ann")
    party.host.do("start_death_match", 6, 1).do("set_timer", 20)
    table, stale = ann.table, ann.click("declare")
    party.host.do("send_paper", "exit")
    assert "no hints" in ann.say(stale).do("hint").error
    assert "no action" in ann.do("declare").error
    ann.do("solution").do("confirm", True).do("next_exercise")
    party.wait(60)
    assert party.host.room["guests"][0]["progress"] == "1 of 6"
    party.crash_and_restart()
    ann = party.visit(ann.room["you"]["key"])
    assert (number(ann), number(party.join("Bo")[0])) == (2, 1)
    party.host.do("collect")
    assert ann.table["circle"]["cards"] == table["circle"]["cards"]


def test_a_second_exit_quiz_is_another_paper_only_once_all_have_sat_the_first(party):
    pupils = party.join("Ann", "Bo")
    for pupil in pupils:
        party.host.do("send_paper", "exit")
        assert party.room.work.paper.number == 1
        give_up_on_all(pupil)
        party.host.do("collect")
    party.host.do("send_paper", "exit")
    assert (party.room.work.paper.number, number(pupils[0])) == (2, 1)


def test_work_comes_from_its_link_and_bad_work_is_not_sent(party):
    (ann,) = party.join("Ann")
    assert "Pick a skill" in party.host.do("change_work", {"skills": []}).do("send_work").error
    assert party.host.do("send_link", "no link").error and ann.stage["sitting"] is None
    work = Work(questions="How many bits make a byte? = 8")
    party.host.do("send_link", f"Homework: homework.html#{work.link.fragment}")
    assert ann.do("answer", "8").stage["sitting"]["quiz"]["verdict"]["correct"]


def test_every_paper_on_the_hosts_page_can_be_sent(party):
    (ann,) = party.join("Ann")
    papers = party.host.stage["papers"]
    assert [kind for kind, _ in papers] == ["exit", "test"]
    for kind, title in papers:
        party.host.do("send_paper", kind)
        assert (number(ann), party.host.room["work"]["title"]) == (1, title)


@pytest.mark.parametrize("then", ["collect", "remove", "new_room"])
def test_answers_that_a_full_disk_refused_are_written_once_it_has_room(party, then):
    (ann,) = party.join("Ann")
    party.host.do("send_paper", "exit")
    folder = party.room.folder
    with full_disk():
        give_up_on_all(ann)
        party.host.do(then, *[ann.guest.id] * (then == "remove"))
        party.wait(1)
        assert "No space left" in party.host.room["trouble"]
    party.wait(0.5)
    assert party.host.room["trouble"] is None
    assert [(each.name, len(each.history)) for each in Report([folder]).pupils] == [("Ann", 6)]


def test_an_open_report_shows_answers_that_were_written_late(party):
    (ann,) = party.join("Ann")
    party.host.do("send_paper", "exit").do("show_report", True)
    with full_disk():
        give_up_on_all(ann)
        party.wait(3)
    party.wait(3)
    assert [row["name"] for row in party.host.stage["report"]["rows"]] == ["Ann"]


def test_a_pause_outlasts_the_sending_and_the_collecting_of_a_paper(party):
    (ann,) = party.join("Ann")
    party.host.do("start_death_match", 6, 1).do("set_timer", 20).do("pause", True)
    for action in (("send_paper", "exit"), ("collect",)):
        party.host.do(*action)
        party.wait(60)
        assert ann.room["paused"]
    assert ann.table["phase"] == "fan"


def test_a_pupil_who_is_renamed_during_a_quiz_keeps_their_question(party):
    (ann,) = party.join("Ann")
    party.host.do("send_paper", "exit")
    asked = ann.do("solution").do("confirm", True).do("next_exercise").stage["sitting"]
    party.host.do("rename", ann.guest.id, "Anna")
    assert ann.stage["sitting"] == asked
    give_up_on_all(ann)
    assert ann.stage["sitting"]["card"]["name"] == "Anna"
