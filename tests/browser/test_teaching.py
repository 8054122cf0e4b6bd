import re

import pytest
from playwright.sync_api import expect

from sphinx_lessons import fingers
from sphinx_lessons.course.progress.transfer import MAX_BYTES
from sphinx_lessons.teaching.printables import PRINTABLES
from tests.classes import busy_learner, exported

DROP = """([target, name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    target.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


def sit_by_keyboard(lab, quiz):
    """All right, but for the second question, which is read from the wrong end."""
    quiz.get_by_label("Your name").focus()
    lab.page.keyboard.type("Amara\n")
    lab.settle()
    for number in range(1, 6):
        answer = lab.python("quiz.exercise.answer")
        if number in (3, 5):
            for place in fingers.raised_places(answer):
                lab.press(quiz, fingers.name(place), role="checkbox", key="Space")
            lab.press(quiz, "Check")
        else:
            lab.key_to(quiz.get_by_label("Your answer"))
            lab.page.keyboard.type(f"{fingers.backwards(answer) if number == 2 else answer}\n")
            lab.settle()
        lab.press(quiz, re.compile("Next|Skip"))


def test_from_the_exit_quiz_to_the_class_report_and_a_printed_sheet(lab, tmp_path):
    quiz, report, sheets = lab.open(
        "(quiz := widgets.ExitQuiz())", "widgets.ClassReport()", "widgets.Printables()"
    )
    sit_by_keyboard(lab, quiz)
    card = quiz.get_by_role("status", name="Result card")
    expect(card).to_contain_text(re.compile("Amara.*4/5.*Reading from the wrong end"))
    with lab.page.expect_download() as download:
        lab.press(quiz, "Export to hand in")
    download.value.save_as(tmp_path / "amara.json")

    # Together these are more than one message to the kernel can hold.
    for number in range(2):
        content = exported(f"Large {number}", *busy_learner(number, 0))
        (tmp_path / f"large-{number}.json").write_bytes(content.ljust(MAX_BYTES * 2 // 3))
    (tmp_path / "film.mp4").write_bytes(bytes(MAX_BYTES + 1))
    with lab.page.expect_file_chooser() as chooser:
        lab.press(report, "Choose files")
    chooser.value.set_files(sorted(tmp_path.iterdir()))
    expect(report).to_contain_text("3 learners")
    expect(report).to_contain_text("film.mp4 was left out, as it is larger than 9 MB")
    zone = report.get_by_text("Drop more files here").element_handle()
    lab.page.evaluate(DROP, [zone, "bo.json", exported("<i>李明</i>").decode()])
    expect(report.get_by_role("rowheader")).to_have_text(
        ["<i>李明</i>", "Amara", "Large 0", "Large 1"]
    )
    expect(report.get_by_role("row", name="Amara")).to_contain_text("4/5")
    lab.settle()
    with lab.page.expect_download() as download:
        lab.press(report, "Download CSV")
    assert "Amara,4,1,0,1,1,1," in download.value.path().read_text(encoding="utf-8")

    lab.press(sheets, "Finger chart")
    lab.press(sheets, "Answer key")
    preview = sheets.locator("iframe")
    expect(preview.content_frame.get_by_text("8 = H")).to_be_visible()
    preview.evaluate(
        "(f) => f.contentWindow.print = () => f.dataset.printed = f.contentDocument.title"
    )
    lab.press(sheets, "Print")
    expect(preview).to_have_attribute("data-printed", "Finger chart 1, answer key")
    with lab.page.expect_download() as download:
        lab.press(sheets, "Download")
    assert download.value.suggested_filename == "finger-chart-1-answers.html"


@pytest.mark.parametrize("sheet", PRINTABLES, ids=lambda sheet: sheet.name)
def test_a_sheet_fits_its_paper(browser, sheet):
    """Letter is the shorter paper, and a key is the fuller page."""
    with browser.new_page() as page:
        page.set_content(sheet.html(1, answers=sheet.has_key))
        pages = re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter"))
    assert len(pages) == (2 if sheet.name in ("rules-card", "puzzle-sheet") else 1)
