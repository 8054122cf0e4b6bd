import json
import re
from importlib.resources import files

import pytest

from sphinx_lessons.course.lessons import LESSONS

NOTEBOOK = json.loads((files("sphinx_lessons.notebooks") / "for-teachers.ipynb").read_bytes())
TEXT = "\n".join("".join(cell["source"]) for cell in NOTEBOOK["cells"])


def test_the_plan_fills_fifty_minutes_and_agrees_with_its_table():
    parts = re.findall(r"(?ms)^### (\d+)–(\d+): (.+?)$(.*?)(?=^##)", TEXT)
    assert re.findall(r"(?m)^\| (\d+)–(\d+) \| (.+?) \|", TEXT) == [part[:3] for part in parts]
    clock = 0
    for start, end, _, words in parts:
        assert int(start) == clock
        clock = int(end)
        steps = re.findall(r", (\d+) minutes\.\*\*", words)
        assert not steps or sum(map(int, steps)) == clock - int(start)
    assert clock == 50


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_every_lesson_has_notes(lesson):
    heading = f"[{lesson.title}]({lesson.notebook}.ipynb) · {lesson.minutes} minutes\n"
    notes = TEXT.partition(heading)[2].partition("###")[0]
    assert "**Outcomes.**" in notes
    assert "**Expect**" in notes
