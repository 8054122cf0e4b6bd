import subprocess
import sys

import pytest

from sphinx_lessons.course import progress
from sphinx_lessons.course.habits import (
    HABITS,
    RECENT_DEALS,
    costliest_habits,
    deals_reviewed,
    record_costs,
)
from sphinx_lessons.course.lessons import LESSONS


def test_the_three_costliest_are_averaged_over_every_deal():
    assert costliest_habits() == []
    record_costs("a", {"overbidding": 8, "too-few": 2, "keep-winner": 1.5})
    record_costs("b", {"too-few": 4, "shed": 3})
    record_costs("c", {})
    record_costs("d", {})
    found = [(habit.id, habit.points, habit.times) for habit in costliest_habits()]
    assert found == [("overbidding", 2, 1), ("too-few", 1.5, 2), ("shed", 0.75, 1)]


def test_costs_stored_under_the_ids_of_earlier_releases_all_still_count():
    former = (
        "overbidding underbidding wrong-discards giving-up no-sabotage early-trumps late-trumps "
        "keeping-the-lead cashing-early cashing-late grabbing ducking hoarding wasting wrong-suit"
    )
    progress.save("deal-costs", "old", dict.fromkeys(former.split(), 2))
    record_costs("new", {"shed": 6})
    found = {habit.id: (habit.points, habit.times) for habit in costliest_habits(99)}
    assert sum(points for points, _ in found.values()) == (15 * 2 + 6) / 2
    assert (found["shed"], found["take-it-now"]) == ((4, 2), (2, 1))


def test_a_mended_habit_fades():
    record_costs("old", {"overbidding": 20})
    for number in range(RECENT_DEALS):
        record_costs(str(number), {"too-few": 2})
    assert [habit.id for habit in costliest_habits()] == ["too-few"]


@pytest.mark.parametrize("data", [[1], {"too-few": "x"}, {"too-few": 1e999}, {"unknown": 3}])
def test_imported_nonsense_is_passed_over(data):
    progress.save("deal-costs", "bad", data)
    assert costliest_habits() == []
    assert deals_reviewed() <= 1


def test_each_habit_has_a_lesson_to_practise_in():
    assert {habit.lesson for habit in HABITS.values()} <= {lesson.id for lesson in LESSONS}


def test_the_course_map_can_read_them_without_numpy():
    code = (
        "import sys, sphinx_lessons.course.habits, sphinx_lessons.course.progress.saved_matches;"
        "sys.exit('numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
