import pytest

from sphinx_lessons import fingers
from sphinx_lessons.course import attempts, progress
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.teaching import exit_quiz
from sphinx_lessons.widgets.teaching.exit_quiz import ExitQuiz
from tests.classes import attempt
from tests.clicks import click, scene


def sit(quiz, count=6, backwards=()):
    """Every answer ends up right, but those in `backwards` are first given from the wrong end."""
    for _ in range(count):
        right = quiz.exercise.answer
        if quiz.exercise.id.endswith(backwards):
            assert not quiz.answer(fingers.backwards(right))
        assert quiz.answer(right)
        click(quiz, "next_exercise")


def started(name, **options):
    quiz = ExitQuiz(**options)
    click(quiz, "start", name)
    return quiz


def test_the_card_gives_name_first_try_score_and_commonest_mistake():
    quiz = started(" Zoë ")
    sit(quiz, backwards=("reading", "showing"))
    card = scene(quiz)["card"]
    assert (scene(quiz)["name"], card["score"]) == ("Zoë", 4)
    assert card["mistake"] == "Reading from the wrong end"
    assert [mark["skill"] for mark in card["marks"] if not mark["right"]] == ["Reading", "Showing"]


def test_a_restart_carries_on_and_gives_no_second_first_try():
    quiz = started("Ada")
    sit(quiz, 1)
    quiz.answer(0)
    again = started(None)
    assert again.exercise.id == "exit/1/reading"
    sit(again, 5)
    assert scene(ExitQuiz())["card"]["score"] == 5
    assert ExitQuiz(seed=2).stage == "name"


def test_there_is_no_help_and_no_skipping():
    quiz = started("Ada")
    for name in ("hint", "next_exercise"):
        assert click(quiz, name)["quiz"]["number"] == 1
        assert quiz.error
    click(quiz, "solution")
    click(quiz, "confirm", True)
    sit(quiz)
    assert quiz.result.marks["doubling"] is False
    assert (quiz.result.score, scene(quiz)["card"]["mistake"]) == (5, None)


def test_a_finished_sitting_of_the_five_question_quiz_is_marked_out_of_five():
    progress.rename("Ada")
    for key in exit_quiz.OLDER_SKILLS:
        attempts.record(attempt(f"exit/1/{key}", key != "reading"))
    card = scene(ExitQuiz())["card"]
    assert (card["score"], len(card["marks"])) == (4, 5)


def test_a_question_that_was_passed_by_comes_next_and_counts():
    quiz = started("Ada")
    for number in (1, 2, 4, 5, 6):
        click(quiz, "go_to_exercise", number)
        assert quiz.answer(quiz.exercise.answer)
    assert click(quiz, "next_exercise")["quiz"]["number"] == 3
    assert scene(ExitQuiz())["quiz"]["number"] == 3
    assert (quiz.result.score, len(quiz.result.marks), quiz.result.is_finished) == (5, 6, False)


def test_a_name_is_needed():
    quiz = started("  ")
    assert quiz.stage == "name"
    assert "Type a name" in str(quiz.error)


def test_two_pupils_share_one_screen():
    quiz = started("Ada")
    sit(quiz)
    click(quiz, "start", "Bo")
    sit(quiz, backwards=("reading",))
    assert quiz.result.score == 5
    click(quiz, "start", "ada")
    assert click(quiz, "confirm", True)["card"]["score"] == 6
    assert len(progress.learners()) == 2


def test_a_second_pupil_with_the_same_first_name_is_asked():
    sit(started("Sam"))
    quiz = started("Bo")
    shown = click(quiz, "start", "sam")
    assert (shown["question"]["words"], shown["name"]) == ("Are you the same Sam?", "Bo")
    assert "Sam has six answers here, last given" in shown["question"]["detail"]
    assert click(quiz, "confirm", False)["name"] == "Bo"
    assert "add an initial" in str(quiz.error)
    assert click(quiz, "start", "Sam K")["quiz"]["number"] == 1
    assert attempts.history() == ()


@pytest.mark.parametrize("is_mine", [True, False])
def test_nameless_work_goes_to_a_pupil_only_if_they_say_that_it_is_theirs(is_mine):
    attempts.record(attempt())
    quiz = started("Ada")
    assert (quiz.stage, progress.learner().name) == ("name", "")
    assert click(quiz, "confirm", is_mine)["stage"] == "question"
    assert (progress.learner().name, len(attempts.history())) == ("Ada", is_mine)


def test_show_solution_warns_before_it_costs_the_mark():
    quiz = started("Ada")
    shown = click(quiz, "solution")
    assert "counts as a miss" in shown["warning"]["detail"]
    assert (shown["quiz"]["solution"], attempts.history()) == (None, ())
    assert click(quiz, "confirm", False)["warning"] is None
    click(quiz, "solution")
    assert click(quiz, "answer", quiz.exercise.answer)["warning"] is None
    assert quiz.result.marks["doubling"] is True


def test_a_reload_and_a_returning_pupil_find_the_open_question():
    quiz = started("Ada")
    ada = progress.learner()
    assert scene(ExitQuiz())["quiz"]["number"] == 1
    sit(quiz, 2)
    assert ExitQuiz().exercise == quiz.exercise
    progress.start_afresh("Bo")
    assert (scene(quiz)["stage"], scene(quiz)["name"]) == ("name", "Bo")
    assert progress.rename("Bob").name == scene(quiz)["name"]
    progress.switch_to(ada.id)
    assert (scene(quiz)["name"], scene(quiz)["quiz"]["number"]) == ("Ada", 3)


def test_a_pupil_who_takes_over_elsewhere_does_not_answer_the_last_ones_paper():
    quiz = started("Ada")
    progress.start_afresh("Bo")
    assert click(quiz, "answer", 8)["stage"] == "name"
    assert attempts.history() == ()


def test_earlier_practice_breaks_a_tie_between_mistakes():
    history = [
        attempt("drill/read", False, kind="drill", slip=Slip.BACKWARDS),
        attempt("exit/1/doubling", False, slip=Slip.SIX_AFTER_FOUR),
        attempt("exit/1/reading", False, slip=Slip.BACKWARDS),
    ]
    assert exit_quiz.result(history, 1).commonest_mistake.id == Slip.BACKWARDS


@pytest.mark.parametrize("name", ["ada", "bo", "cy", "李明"])
def test_every_paper_can_catch_a_backwards_reader(name):
    questions = exit_quiz.questions(1, name)
    assert [each.id for each in questions] == [f"exit/1/{key}" for key in exit_quiz.SKILLS]
    assert all(each.check(each.answer) for each in questions)
    for each in questions[1:4]:
        assert each.check(fingers.backwards(each.answer)).mistake.id == Slip.BACKWARDS
