"""Every skill on the projector at 1024 by 768, with a race under it, and a teacher's own."""

import os
from pathlib import Path

from playwright.sync_api import expect

from sphinx_lessons.course.binary.skills import SKILLS
from sphinx_lessons.teaching.class_questions import activity_of
from tests.slow.test_lesson_slides import FAULTS, PROJECTOR


def test_every_skill_fits_over_a_race_and_a_teacher_can_ask_their_own(lab):
    (screen,) = lab.open("widgets.TeamRace(4, seed=1)")
    lab.resize(PROJECTOR["viewport"])
    lab.click(screen, "Full screen")
    keyboard, faults = lab.page.keyboard, {}
    for skill in SKILLS.values():
        screen.get_by_label("Skill").select_option(activity_of(skill))
        lab.settle()
        keyboard.press("PageDown")
        expect(screen.get_by_role("button", name="Next", exact=True)).to_be_visible()
        if found := screen.locator(".sl-slide").evaluate(FAULTS, 18):
            faults[skill.id] = found
        if folder := os.environ.get("SLIDE_PICTURES"):
            lab.page.screenshot(path=Path(folder, f"race-{skill.id}.png"))

    screen.get_by_label("Skill").select_option("add")
    lab.settle()
    screen.get_by_label("Your numbers").fill("23 + 45")
    keyboard.press("Enter")
    lab.settle()
    keyboard.press("PageDown")
    expect(screen).to_contain_text("23 + 45 = 68")
    keyboard.press("2")
    expect(screen.get_by_role("button", name="1 of 8")).to_have_count(1)

    lab.click(screen, "Your own questions")
    screen.locator("textarea").fill("Which is <b>largest</b>? = 1 GB | 900 MB")
    lab.click(screen, "Ask them")
    expect(screen.locator("textarea")).to_have_count(0)
    expect(screen.locator(".sl-headline")).to_have_text("Which is <b>largest</b>?")
    keyboard.press("PageDown")
    expect(screen.locator("[data-right=true]")).to_contain_text("1 GB")
    lab.click(screen, "Leave full screen")
    assert faults == {}
