import json
import re
from importlib.resources import files

import pytest

from sphinx_lessons import fingers, widgets
from sphinx_lessons.course.lessons import LESSONS, lesson_called
from sphinx_lessons.seeding import Dice
from sphinx_lessons.teaching import unit_test
from sphinx_lessons.teaching.plan_items import Practice
from sphinx_lessons.teaching.plans import PLANS
from tests.clicks import click, scene


def text_of(name):
    notebook = json.loads((files("sphinx_lessons.notebooks") / f"{name}.ipynb").read_bytes())
    return "\n".join("".join(cell["source"]) for cell in notebook["cells"])


TEXT, UNIT = text_of("for-teachers"), text_of("binary-unit")
each_plan = pytest.mark.parametrize("plan", PLANS, ids=lambda plan: plan.id)


@each_plan
def test_a_plan_fills_fifty_minutes_with_the_parts_of_its_slides(plan):
    notes = (TEXT + UNIT).partition(f'LessonSlides("{plan.title}")')[2].partition("\n## ")[0]
    parts = re.findall(r"(?ms)^### (\d+)–(\d+): (.+?)$(.*?)(?=^##|\Z)", notes)
    assert [part[2] for part in parts] == list(plan.parts)
    clock = 0
    for start, end, _, words in parts:
        assert int(start) == clock
        clock = int(end)
        steps = re.findall(r", (\d+) minutes?\.\*\*", words)
        assert not steps or sum(map(int, steps)) == clock - int(start)
    assert clock == 50


@each_plan
def test_a_plan_has_every_kind_of_slide_and_its_votes_are_known_mistakes(plan):
    for seed in range(4):
        slides = [slide for _, slide in plan.slides(seed)]
        kinds = {slide.label.partition(":")[0] for slide in slides}
        assert kinds >= {"Key word", "Worked example", "Vote", "Exit question"}
        for slide in slides:
            if slide.label == "Vote":
                wrong = [option for option in slide.options if not option.is_right]
                assert len(wrong) == len(slide.options) - 1 >= 1
                assert all(option.mistake for option in wrong)
                assert len({option.text for option in slide.options}) == len(slide.options)
            if hasattr(slide.exercise, "finger_values"):
                assert fingers.is_polite(slide.exercise.opening)


def test_a_starter_goes_back_to_what_has_been_taught():
    taught = {"read-bits", "write-bits", "how-high"}
    for plan in PLANS[1:]:
        asked = [item.skill for item in plan.parts["Starter"] if hasattr(item, "skill")]
        assert len(taught.intersection(asked)) >= 2, plan.title
        for items in plan.parts.values():
            for item in items:
                taught |= set(getattr(item, "skills", [getattr(item, "skill", "")]))


def test_most_lessons_play_death_match():
    assert sum("Death Match" in plan.parts for plan in PLANS) >= 6


@each_plan
def test_practice_names_parts_that_the_pupils_page_has(plan):
    for item in (item for items in plan.parts.values() for item in items):
        if isinstance(item, Practice) and item.page:
            page = text_of(lesson_called(item.page).notebook if item.skills else "classroom")
            assert all(f"## {part}. " in page for part in re.findall(r"\d", item.parts))


def test_the_slides_keep_their_place_until_the_lesson_ends():
    slides = widgets.LessonSlides("adding and overflow")
    assert click(slides, "back")["number"] == 1
    slides.go_to("Starter")
    slides.forward()
    before = scene(slides)["mat"]
    slides.new_numbers()
    shown = click(slides, "forward")
    assert shown["mat"] != before
    assert scene(widgets.LessonSlides("Adding and overflow")) == shown
    slides.number = shown["count"]
    assert click(slides, "forward")["number"] == shown["count"]
    assert widgets.LessonSlides("Adding and overflow").number == 1


def test_the_curriculum_table_accounts_for_every_part_of_the_test():
    table = UNIT.partition("### GCSE")[2]
    named = set()
    for number, parts in re.findall(r"(?<![\d.])([1-6])((?:(?:, | to | and )?\([a-f]\))+)", table):
        parts = re.sub(r"\((\w)\) to \((\w)\)", r"\1-\2", parts).replace("and", "")
        named |= {number + letter for letter in re.findall(f"[{parts}]", "abcdef")}
    assert named == {key for key, topic in unit_test.TOPICS.items() if topic != "Errors"}
    assert f"which makes {sum(unit_test.on_paper(Dice(1))['marks'])}." in UNIT


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_every_lesson_has_notes_on_its_own_tracks_page(lesson):
    page = TEXT if lesson.track == "binary" else text_of("for-sphinx-teachers")
    heading = f"[{lesson.title}]({lesson.notebook}.ipynb) · {lesson.minutes} minutes\n"
    notes = page.partition(heading)[2].partition("###")[0]
    assert "**Outcomes.**" in notes
    assert "**Expect**" in notes
