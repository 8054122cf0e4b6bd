import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.classes import LESSON, exercises_of

BINARY_1 = re.compile("^Binary 1:")


@pytest.mark.long
def test_an_exercise_is_still_ticked_after_a_restart_and_travels_in_a_file(lab, tmp_path):
    course, hand = lab.open(
        "widgets.CourseMap()", "(hand := widgets.FingerSignals('binary-1/read'))"
    )
    lab.press(course, "Add your name")
    lab.page.keyboard.type("Zoë amd\n")  # a, m and d are JupyterLab's shortcuts
    expect(course).to_contain_text("Welcome, Zoë amd")
    expect(course.get_by_role("button", name="Rename")).to_be_focused()
    hand.get_by_label("Your answer").fill(str(lab.python("hand.exercise.answer")))
    lab.click(hand, "Check")

    course, hand = lab.restart_kernel()
    expect(hand.get_by_role("button", name="Exercise 1, done")).to_have_text("✓")
    lesson = LESSON["binary-1"]
    optional = {each.id for name in lesson.optional_sets for each in lesson.exercise_sets[name]}
    one_done = f"1 of {len(set(exercises_of('binary-1')) - optional)}"
    expect(course.get_by_role("link", name=BINARY_1)).to_contain_text(one_done)

    with lab.page.expect_download() as download:
        lab.press(course, "Export")
    assert download.value.suggested_filename == "sphinx-progress-Zoë-amd.json"
    download.value.save_as(file := tmp_path / "export.json")
    assert len(json.loads(file.read_bytes())["entries"]) == 1

    lab.press(course, "Rename")
    course.get_by_label("Your name").fill("Bo")
    lab.page.keyboard.press("Enter")
    expect(course.get_by_role("alertdialog", name="Are Zoë amd and Bo the same")).to_be_focused()
    lab.press(course, "Cancel")
    expect(course).to_contain_text("Learning as Zoë amd")

    lab.look(narrow=True)
    course.get_by_role("button", name="Someone else").tap()
    course.get_by_label("New here? Your name").fill("<b>Bo</b>")
    course.get_by_role("button", name="Start afresh").tap()
    expect(course).to_contain_text("Learning as <b>Bo</b>")
    expect(course.get_by_role("link", name=BINARY_1)).not_to_contain_text(one_done)
    assert course.evaluate("(e) => e.scrollWidth <= e.clientWidth")
    lab.look()

    with lab.page.expect_file_chooser() as chooser:
        lab.press(course, "Import")
    file.write_bytes(file.read_bytes().ljust(11 * 10**6))  # more than one message can hold
    chooser.value.set_files(file)
    expect(course).to_contain_text("All of that file is already here.")
    expect(course.get_by_role("link", name=BINARY_1)).to_contain_text(one_done)

    # A link opens its notebook in a tab of the same JupyterLab. On return the map catches up.
    shutil.copy(lab.notebook, lab.notebook.with_name("binary-1-five-fingers.ipynb"))
    lab.press(course, re.compile("^Carry on: Binary 1"), role="link")
    expect(lab.page).to_have_url(re.compile(r"/run-\d+/binary-1-five-fingers.ipynb"))
    expect(course).to_be_hidden()
    lab.python("(hand.next_exercise(), hand.answer(hand.exercise.answer))")
    lab.page.get_by_role("tab", name="test.ipynb").click()
    expect(course.get_by_role("link", name=BINARY_1)).to_contain_text(one_done.replace("1", "2", 1))
    lab.page.evaluate(
        """async () => {
            for (const open of jupyterapp.shell.widgets("main")) {
                if (open === panel || !open.sessionContext) continue;
                await open.sessionContext.ready;
                await open.sessionContext.shutdown();
            }
        }"""
    )
