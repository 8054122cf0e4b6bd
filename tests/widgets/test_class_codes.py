"""Codes in the class report: namesakes, two tabs, and actions in any order."""

from collections import Counter

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from sphinx_lessons.course import progress
from sphinx_lessons.course.progress.entries import new_id
from sphinx_lessons.teaching.result_codes import ResultCode
from sphinx_lessons.widgets import ClassReport
from tests.classes import attempt, exported
from tests.clicks import click, scene

PAPERS = {
    "Exit quiz": ("exit", 1, 6),
    "Work 55555": ("work", 55555, 4),
    "Binary test": ("test", 1, 26),
}


def code(name, heading, score):
    kind, number, count = PAPERS[heading]
    return ResultCode(name, kind, number, tuple(at < score for at in range(count)), None)


def rows(report):
    """By name, the score on each paper."""
    shown = scene(report)
    return {
        row["name"]: {
            heading: int(words.partition("/")[0])
            for heading, (words, _) in zip(shown["headings"][1:], row["cells"], strict=True)
            if heading in PAPERS and words != "–"
        }
        for row in shown["rows"]
    }


def added(*codes):
    report = ClassReport()
    for each in codes:
        click(report, "add_codes", str(each))
    return report


def test_two_pupils_of_one_name_are_paired_by_the_teacher_alone():
    work, other_work, other_test, test = codes = (
        code("Sam", "Work 55555", 4),
        code("Sam", "Work 55555", 1),
        code("Sam", "Binary test", 3),
        code("Sam", "Binary test", 25),
    )
    report = added(*codes)
    assert [len(row) for row in rows(report).values()] == [1, 1, 1, 1]
    assert "more than one Sam" in scene(report)["notes"][0]

    def join(*codes):
        click(report, "join", [f"Sam ({each.code})" for each in codes])

    join(work, other_work)
    assert "two pupils" in str(report.error)
    join(work, test)
    join(other_work, other_test)
    assert list(rows(ClassReport()).values()) == [
        {"Work 55555": 4, "Binary test": 25},
        {"Work 55555": 1, "Binary test": 3},
    ]
    assert scene(report)["notes"] == []
    click(report, "add_codes", str(code("Sam", "Exit quiz", 6)))
    assert [pick["inDoubt"] for pick in scene(report)["picks"]] == [False, False, True]


def test_one_name_is_one_row_until_the_teacher_parts_it():
    report = added(code("Dũng", "Exit quiz", 6), code("dung", "Binary test", 9))
    assert list(rows(report)) == ["Dũng"]
    assert "counted as one pupil" in scene(report)["notes"][0]
    assert click(report, "part", ["Dũng"])["notes"] == []
    assert rows(ClassReport()) == {"Dũng": {"Exit quiz": 6}, "dung": {"Binary test": 9}}


def test_names_with_different_accents_are_different_pupils():
    report = added(code("Hà", "Exit quiz", 6), code("Hạ", "Exit quiz", 6))
    assert (list(rows(report)), scene(report)["notes"]) == (["Hà", "Hạ"], [])


def test_a_file_and_a_code_under_two_names_can_be_joined():
    report, content = added(code("Sam", "Exit quiz", 6)), exported("Samuel", attempt())
    report.add_files([("sam.json", len(content))], content)
    click(report, "join", ["Sam", "Samuel"])
    assert rows(report) == {"Samuel": {"Exit quiz": 6}}


def test_codes_that_were_cleared_in_another_tab_stay_cleared():
    first, second = added(code("Ada", "Exit quiz", 6)), ClassReport()
    click(first, "clear")
    click(second, "add_codes", str(code("Bo", "Exit quiz", 2)))
    assert list(rows(second)) == list(rows(ClassReport())) == ["Bo"]


def test_codes_are_kept_for_whoever_has_the_computer():
    teacher, report = progress.rename("Teacher"), added(code("Ada", "Exit quiz", 6))
    progress.start_afresh("Colleague")
    click(report, "add_codes", str(code("Bo", "Exit quiz", 2)))
    assert list(rows(ClassReport())) == ["Bo"]
    progress.switch_to(teacher.id)
    assert list(rows(report)) == ["Ada"]


TABS = st.integers(0, 1)
RESULTS = st.tuples(
    st.sampled_from(["Sam", "रानी", "रीना"]), st.sampled_from(list(PAPERS)), st.integers(0, 2)
)
AROUND = st.sampled_from(["{}", "09:15\t{}\t7B", "2. {} thanks"])


class TwoTabs(RuleBasedStateMachine):
    """`given` is the tally: each result that went in, and was not then seen and cleared."""

    def __init__(self):
        super().__init__()
        progress.start_afresh(new_id())
        self.tabs, self.given, self.seen = [ClassReport(), ClassReport()], set(), [set(), set()]
        self.joined = set()

    def act(self, tab, *action):
        click(self.tabs[tab], *action)
        self.seen[tab] = set(self.given)

    @rule(
        tab=TABS,
        results=st.lists(RESULTS, min_size=1, max_size=3),
        around=AROUND,
        between=st.sampled_from("\n "),
    )
    def paste(self, tab, results, around, between):
        self.given.update(results)
        self.act(tab, "add_codes", between.join(around.format(code(*each)) for each in results))
        assert scene(self.tabs[tab])["codes"]["refused"] == []

    @rule(tab=TABS, result=RESULTS)
    def mistype(self, tab, result):
        line = str(code(*result))[:-1]
        self.act(tab, "add_codes", line)
        assert scene(self.tabs[tab])["codes"]["refused"] == [line]

    @rule(tab=TABS, action=st.sampled_from(["join", "part"]), data=st.data())
    def join_or_part(self, tab, action, data):
        if names := list(rows(self.tabs[tab])):
            picked = data.draw(st.lists(st.sampled_from(names), min_size=1, max_size=2))
            self.act(tab, action, picked)
            if action == "join":
                self.joined.update(name.split()[0] for name in picked)

    @rule(tab=TABS)
    def clear(self, tab):
        self.given -= self.seen[tab]
        self.act(tab, "clear")

    @rule(tab=TABS)
    def reload(self, tab):
        self.tabs[tab].close()
        self.tabs[tab], self.seen[tab] = ClassReport(), set(self.given)

    @invariant()
    def each_tab_shows_what_it_was_given_and_pairs_no_namesakes_unasked(self):
        for tab, seen in zip(self.tabs, self.seen, strict=True):
            shown = [(name.split()[0], marks) for name, marks in rows(tab).items()]
            assert {cell for _, marks in shown for cell in marks.items()} == {r[1:] for r in seen}
            unjoined = {result for result in seen if result[0] not in self.joined}
            cells = [(name, *cell) for name, marks in shown for cell in marks.items()]
            assert sorted(c for c in cells if c[0] not in self.joined) == sorted(unjoined)
            doubled = {name for (name, _), n in Counter(r[:2] for r in unjoined).items() if n > 1}
            assert all(len(marks) == 1 for name, marks in shown if name in doubled)

    def teardown(self):
        for tab in self.tabs:
            tab.close()


def test_the_report_equals_a_tally_whatever_is_done_in_two_tabs():
    options = settings(
        max_examples=50,
        stateful_step_count=15,
        deadline=None,
        derandomize=True,
        phases=[Phase.generate],
    )
    run_state_machine_as_test(TwoTabs, settings=options)
