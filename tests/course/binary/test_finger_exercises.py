from itertools import islice

import pytest

from sphinx_lessons.course.binary import finger_drills
from sphinx_lessons.course.binary.finger_exercises import ShowNumber, carry_story
from sphinx_lessons.course.binary.finger_limits import HowHigh, HowMany, InventFinger
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.content import binary_1, binary_4, binary_6
from sphinx_lessons.course.exercises.quiz import Quiz

EXERCISES = {
    exercise.id: exercise
    for lesson in (binary_1, binary_4, binary_6)
    for exercises in lesson.SETS.values()
    for exercise in exercises
}


@pytest.mark.parametrize("exercise", EXERCISES.values(), ids=EXERCISES)
def test_each_exercise_accepts_its_solution_and_has_hints(exercise):
    assert exercise.check(exercise.answer)
    assert exercise.solution
    assert exercise.hints or exercise.kind == "guess"


@pytest.mark.parametrize(
    ("name", "answer", "mistake", "words"),
    [
        ("binary-1/invent-middle", 3, "three-after-two", "show 3 already, as 2 + 1"),
        ("binary-1/invent-ring", 6, "six-after-four", "show 6 already, as 4 + 2"),
        ("binary-1/invent-ring", 5, "wasted-finger", "only the number 12"),
        ("binary-1/invent-ring", 10, "left-a-gap", "stop at 7"),
        ("binary-1/show-3", 0b00111, "counted-fingers", "three fingers"),
        ("binary-1/show-bits", 0b11001, "backwards", "written last"),
        ("binary-1/read-13", 22, "backwards", "wrong end"),
        ("binary-1/read-mirrored", 26, "backwards", "Find the thumb"),
        ("binary-1/read-bits", 11, "backwards", "wrong end"),
        ("binary-1/read-0", 1, "forgot-zero", "nothing to add"),
        ("binary-1/how-many", 31, "forgot-zero", "no raised fingers"),
        ("binary-1/how-high", 32, "largest-or-count", "first number is 0"),
        ("binary-1/add-to-11", 15, "dropped-carry", "thumb and index finger"),
        ("binary-4/invent-sixth", 1, "second-hand", "show 1 already"),
        ("binary-4/invent-sixth", 31, "largest-or-count", "show 31 already"),
        ("binary-4/read-37", 6, "second-hand", "starts again at 1"),
        ("binary-4/how-high-7", 34, "second-hand", "at 32"),
        ("binary-4/bits-32", 5, "largest-or-count", "one of those is 0"),
        ("binary-4/bits-200", 3, "counted-fingers", "lowered fingers"),
    ],
)
def test_the_lessons_name_each_known_mistake(name, answer, mistake, words):
    verdict = EXERCISES[name].check(answer)
    assert verdict.mistake.id == mistake
    assert words in verdict.message


def test_binary_4_runs_one_hand_into_a_circle_of_35():
    within, beyond = binary_4.SETS["eight-players"]
    assert sum(beyond.sizes[1:]) == 35
    assert (within.answer, beyond.number, beyond.answer) == (29, 34, None)
    again = binary_4.SETS["reach"][0]
    assert (again.lines, again.place, again.answer) == (beyond.lines, beyond.place, 34)


def test_the_middle_finger_is_not_invented_standing_alone():
    assert InventFinger(id="test", count=2).opening == 0b111
    assert InventFinger(id="test", count=5, hands=2).opening == 32


def test_an_invented_finger_shows_its_waste_or_its_gap():
    third = InventFinger(id="test", count=2)
    assert third.ways(3) == [1, 1, 1, 2, 1, 1, 1, 0]
    assert third.ways(4) == [1] * 8
    assert third.ways(5) == [1, 1, 1, 1, 0, 1, 1, 1, 1]
    assert len(third.ways(10**12)) == 13


@pytest.mark.parametrize("count", range(2, 11))
def test_there_is_one_more_number_than_the_largest(count):
    assert HowMany(id="test", count=count, hands=2).check(2**count)
    assert HowHigh(id="test", count=count, hands=2).check(2**count - 1)


def test_the_story_of_a_carry_names_the_fingers():
    assert "thumb and index finger were up" in carry_story(11)
    assert "middle finger takes the carry" in carry_story(11)
    assert "no finger for the last carry" in carry_story(31)
    assert "second thumb takes the carry" in carry_story(31, hands=2)


def test_help_fades_after_three_right_and_returns_after_two_wrong():
    quiz, levels = Quiz(finger_drills.drill("read", seed=1)), []
    for is_right in [True] * 10 + [False] * 2 + [True]:
        levels.append(quiz.exercise.level)
        quiz.submit(quiz.exercise.answer + (not is_right))
        quiz.advance()
    assert levels == [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 3]


def test_help_stays_while_hints_are_needed():
    quiz = Quiz(finger_drills.drill("show", seed=1))
    for _ in range(5):
        quiz.hint()
        quiz.submit(quiz.exercise.answer)
        quiz.advance()
    assert quiz.exercise.level is Help.EVERYTHING


def test_a_drill_asks_every_number_before_it_repeats_one():
    asked = list(islice(finger_drills.drill("show", seed=2), 30))
    assert all(isinstance(question, ShowNumber) for question in asked)
    assert sorted(question.number for question in asked) == [
        n for n in range(32) if n not in (4, 6)
    ]
    assert asked == list(islice(finger_drills.drill("show", seed=2), 30))
