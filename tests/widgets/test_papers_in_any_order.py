"""A pupil does anything at all to a paper, in two tabs, and reloads either."""

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from sphinx_lessons import widgets
from sphinx_lessons.course import progress
from sphinx_lessons.course.exercises.questions import ChoiceQuestion
from sphinx_lessons.course.progress.entries import new_id
from sphinx_lessons.teaching.result_codes import ResultCode
from sphinx_lessons.teaching.set_work import Work
from tests.clicks import click, scene

WORK = Work(
    skills=("write-byte", "read-fingers"), length=2, questions="Odd? = 3 | 2\n5 in binary = 101"
)
PAPERS = {
    "quiz": (widgets.ExitQuiz, 6),
    "test": (widgets.UnitTest, 26),
    "homework": (lambda: widgets.Homework(WORK), 4),
}
TABS = st.integers(0, 1)


def wrong_answer(question):
    right = question.answer
    if isinstance(question, ChoiceQuestion):
        return next(each.label for each in question.options if not each.correct)
    if isinstance(right, str):
        return right + right[-1]
    return 2 if right == 1 else 1


class Pupil(RuleBasedStateMachine):
    """`tally` has, by question, whether the first answer that the pupil meant to give was right."""

    def __init__(self, open_paper, length):
        super().__init__()
        progress.start_afresh(new_id())
        self.open_paper, self.length, self.tally = open_paper, length, {}
        first = open_paper()
        click(first, "start")
        self.tabs = [first, open_paper()]

    def asking(self, tab):
        return self.tabs[tab] if self.tabs[tab].stage == "question" else None

    @rule(tab=TABS, is_right=st.booleans(), then_next=st.booleans())
    def answer(self, tab, is_right, then_next):
        if paper := self.asking(tab):
            question = paper.exercise
            click(paper, "answer", question.answer if is_right else wrong_answer(question))
            self.tally.setdefault(question.id, is_right)
            if then_next:
                click(paper, "next_exercise")

    @rule(tab=TABS, typed=st.sampled_from(["", " ", "\t"]))
    def answer_nothing(self, tab, typed):
        click(self.tabs[tab], "answer", typed)

    @rule(tab=TABS)
    def tap_submit_on_arriving(self, tab):
        if (paper := self.asking(tab)) and paper._sitting._task.is_untouched:
            click(paper, "check")

    @rule(tab=TABS, yes=st.booleans())
    def give_up(self, tab, yes):
        if paper := self.asking(tab):
            question = paper.exercise
            if click(paper, "solution")["warning"]:
                click(paper, "confirm", yes)
                if yes:
                    self.tally.setdefault(question.id, False)

    @rule(
        tab=TABS, action=st.sampled_from(["next_exercise", "hint", "dismiss", "refresh", "start"])
    )
    def press(self, tab, action):
        click(self.tabs[tab], action)

    @rule(tab=TABS, number=st.integers(1, 26))
    def jump(self, tab, number):
        click(self.tabs[tab], "go_to_exercise", number % self.length + 1)

    @rule(tab=TABS, bit=st.integers(0, 3))
    def set_a_bit_then_leave_and_reload(self, tab, bit):
        if (paper := self.asking(tab)) and paper.exercise.id not in self.tally:
            before = click(paper, "toggle", bit)
            if paper.error is None:
                number = before["quiz"]["number"]
                click(paper, "go_to_exercise", number % self.length + 1)
                self.reload(tab)
                assert click(self.tabs[tab], "go_to_exercise", number)["task"] == before["task"]

    @rule(tab=TABS)
    def reload(self, tab):
        self.tabs[tab].close()
        self.tabs[tab] = self.open_paper()

    @invariant()
    def the_mark_is_the_tally(self):
        for paper in self.tabs:
            marks = paper.result.marks
            given = {key: mark for key, mark in marks.items() if mark is not None}
            assert given == {key.rpartition("/")[2]: mark for key, mark in self.tally.items()}
            assert len(marks) == self.length
            if card := scene(paper)["card"]:
                assert (card["score"], card["outOf"]) == (sum(self.tally.values()), len(self.tally))
                assert ResultCode.read(paper.code).marks == tuple(marks.values())

    def teardown(self):
        """However it has gone, the paper can still be finished."""
        try:
            for _ in range(2 * self.length + 2):
                self.answer(0, True, False)
                if not scene(self.tabs[0])["quiz"] or not scene(self.tabs[0])["quiz"]["exam"]:
                    click(self.tabs[0], "next_exercise")
            assert self.tabs[0].stage == "card"
            self.the_mark_is_the_tally()
        finally:
            for tab in self.tabs:
                tab.close()


@pytest.mark.parametrize("kind", PAPERS)
def test_the_mark_equals_a_tally_whatever_the_pupil_does(kind):
    options = settings(
        max_examples=12,
        stateful_step_count=25,
        deadline=None,
        derandomize=True,
        phases=[Phase.generate],
    )
    run_state_machine_as_test(lambda: Pupil(*PAPERS[kind]), settings=options)
