"""A teacher's own questions, an untouched mat and two pupils of one name, by real clicks."""

from playwright.sync_api import expect

from sphinx_lessons.teaching.result_codes import ResultCode

LINES = "Write 200 in eight bits = 11001000\nWrite 42 in hex = 2A\nWhich is true? = 1+1=10 | 1+1=11"


def type_in(lab, box, text):
    box.fill(text)
    box.press("Enter")
    lab.settle()


def test_a_draft_shows_how_it_was_understood_and_is_not_lost_by_a_tap(lab):
    (desk,) = lab.open("widgets.SetWork()")
    desk.get_by_label("Read a number from fingers").uncheck()
    desk.get_by_label("Show a number").first.uncheck()
    desk.get_by_text("Your own numbers and questions").click()
    desk.get_by_label("Questions, one").fill(LINES)
    expect(desk).to_contain_text("Typed in binary, with all 8 bits")
    lab.click(desk, "New set")
    lab.click(desk, "Keep it")
    expect(desk.get_by_label("Questions, one")).to_have_value(LINES)
    lab.click(desk, "New set")
    lab.click(desk, "Throw it away")
    expect(desk.get_by_label("Questions, one")).to_have_value("")


def test_every_typed_bit_shows_and_an_untouched_mat_is_queried(lab):
    work, test = lab.open(
        "from sphinx_lessons.teaching.set_work import Work\n"
        f"widgets.Homework(Work(questions={LINES!r}))",
        "widgets.UnitTest()",
    )
    type_in(lab, work.get_by_label("Your name"), "Ada")
    lab.look("Dark", narrow=True)
    type_in(lab, box := work.get_by_label("Your answer"), "0b 1100 1000")
    expect(work.locator(".sl-right")).to_be_visible()
    assert box.evaluate("(box) => box.scrollWidth <= box.clientWidth")
    lab.click(test, "Start as Ada")
    lab.click(test, "Skip")
    lab.click(test, "Submit")
    expect(test).to_contain_text("You have not changed anything.")
    lab.click(test, "No, let me try")
    expect(test).to_contain_text("in binary")
    lab.look()


def test_the_teacher_joins_the_rows_of_one_of_two_namesakes(lab):
    (report,) = lab.open("widgets.ClassReport()")
    codes = [
        ResultCode(name, kind, 1, tuple(at < score for at in range(count)), None)
        for name, kind, count, score in (
            ("Sam", "exit", 6, 6),
            ("Sam", "exit", 6, 2),
            ("Sam", "test", 26, 24),
            ("रानी", "exit", 6, 5),
        )
    ]
    rows = [f"09:15\t{each.name}\t7B\t{each.code}" for each in codes]
    type_in(
        lab, report.get_by_label("Type or paste"), "\n".join(["Time\tName\tClass\tCode", *rows])
    )
    expect(report).to_contain_text("more than one Sam")
    for each in (codes[0], codes[2]):
        report.get_by_role("checkbox", name=each.code).check()
    lab.click(report, "Join: one pupil")
    expect(report.get_by_role("row", name="24/26")).to_contain_text("6/6")
    expect(report).not_to_contain_text("more than one Sam")
