import re
import zipfile

import pytest
from playwright.sync_api import expect

from sphinx_lessons import fingers
from sphinx_lessons.course.progress.transfer import MAX_BYTES
from sphinx_lessons.teaching.printables import PRINTABLES
from tests.classes import busy_learner, exported

# Each new sheet has a new window. Capturing puts this ahead of the widget's own handler.
NOTE_PRINTS = """(frame) => {
    const note = () => frame.dataset.printed = frame.contentDocument.title;
    frame.contentWindow.print = note;
    frame.addEventListener("load", () => frame.contentWindow.print = note, true);
}"""


def drop(lab, target, *paths):
    """As from the desktop: only a real drag can carry a folder."""
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
    browser = lab.page.context.new_cdp_session(lab.page)
    for step in ("dragEnter", "dragOver", "drop"):
        event = {"type": step, "x": box["x"] + 5, "y": box["y"] + 5, "data": data}
        browser.send("Input.dispatchDragEvent", event)
    browser.detach()


def sit_by_keyboard(lab, quiz):
    """All right, but for the second question, which is read from the wrong end."""
    quiz.get_by_label("Your name").focus()
    lab.page.keyboard.type("Amara\n")
    lab.settle()
    for number in range(1, 7):
        answer = lab.python("quiz.exercise.answer")
        if number in (4, 6):
            for place in fingers.raised_places(answer):
                lab.press(quiz, fingers.name(place), role="checkbox", key="Space")
            lab.press(quiz, "Check")
        else:
            lab.key_to(quiz.get_by_label("Your answer"))
            lab.page.keyboard.type(f"{fingers.backwards(answer) if number == 2 else answer}\n")
            lab.settle()
        lab.press(quiz, re.compile("Next|Skip"))


@pytest.mark.long
def test_from_the_exit_quiz_to_the_class_report_and_a_printed_sheet(lab, tmp_path):
    quiz, report, sheets = lab.open(
        "(quiz := widgets.ExitQuiz())", "widgets.ClassReport()", "widgets.Printables()"
    )
    sit_by_keyboard(lab, quiz)
    card = quiz.get_by_role("status", name="Result card")
    expect(card).to_contain_text("Finished")
    expect(card).not_to_contain_text("5/6")
    lab.press(quiz, "Show my mark")
    expect(card).to_contain_text(re.compile("Amara.*5/6.*Reading from the wrong end"))
    with lab.page.expect_download() as download:
        lab.press(quiz, "Export to hand in")
    download.value.save_as(tmp_path / "amara.json")

    # One of these is more than one message to the kernel can hold.
    for number in range(2):
        content = exported(f"Large {number}", *busy_learner(number, 0))
        (tmp_path / f"large-{number}.json").write_bytes(content.ljust((6, 11)[number] * 10**6))
    (tmp_path / "film.mp4").write_bytes(bytes(MAX_BYTES + 1))
    with lab.page.expect_file_chooser() as chooser:
        lab.press(report, "Choose files")
    chooser.value.set_files(sorted(tmp_path.iterdir()))
    expect(report).to_contain_text("3 learners")
    expect(report).to_contain_text("film.mp4 was left out, as it is larger than 50 MB")
    (tmp_path / "7B/Bo Li_12_assignsubmission_file_").mkdir(parents=True)
    (tmp_path / "7B/Bo Li_12_assignsubmission_file_/x.json.txt").write_bytes(exported(""))
    (tmp_path / "7B/absent").mkdir()
    with zipfile.ZipFile(tmp_path / "late.zip", "w") as archive:
        archive.writestr("mine", exported("<i>李明</i>"))
    drop(
        lab,
        report.get_by_text("Or drop exported files here"),
        tmp_path / "7B",
        tmp_path / "late.zip",
    )
    expect(report.get_by_role("rowheader")).to_have_text(
        ["<i>李明</i>", "Amara", "Large 0", "Large 1", "No name (Bo Li)"]
    )
    expect(report).to_contain_text("7B/absent was left out, as it is an empty folder")
    expect(report.get_by_role("row", name="Amara")).to_contain_text("5/6")
    lab.settle()
    with lab.page.expect_download() as download:
        lab.press(report, "Download CSV")
    assert "Amara,5,6,1,0,1,1,1,1," in download.value.path().read_text(encoding="utf-8")

    lab.press(sheets, "Finger chart")
    lab.press(sheets, "Answer key")
    preview = sheets.locator("iframe")
    expect(preview.content_frame.get_by_text("8 = H")).to_be_visible()
    preview.evaluate(NOTE_PRINTS)
    lab.press(sheets, "Print")
    expect(preview).to_have_attribute("data-printed", "Finger chart 1, answer key")
    sheets.get_by_label("Seed").fill("42")
    lab.press(sheets, "Print")
    expect(preview).to_have_attribute("data-printed", "Finger chart 42, answer key")
    sheets.get_by_label("Seed").fill("7")
    with lab.page.expect_download() as download:
        lab.press(sheets, "Download")
    assert download.value.suggested_filename == "finger-chart-7-answers.html"


@pytest.mark.parametrize("sheet", PRINTABLES, ids=lambda sheet: sheet.name)
def test_a_sheet_fits_its_paper(browser, sheet):
    """Letter is the shorter paper, and a key is the fuller page."""
    for level in (1, 2, 3) if sheet.has_levels else (2,):
        html = sheet.html(1, answers=sheet.has_key, level=level)
        with browser.new_page() as page:
            page.set_content(html)
            pages = re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter"))
        assert len(pages) == html.count('<div class="page">'), level
