import csv
import io
from html.parser import HTMLParser

import pytest

from sphinx_lessons.cli.main import main
from sphinx_lessons.course.attempts import Attempt
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.exercise import Mistake
from sphinx_lessons.course.progress.transfer import MAX_BYTES
from sphinx_lessons.teaching.report import Report
from sphinx_lessons.teaching.report_forms import as_csv, as_page, layout
from sphinx_lessons.widgets.class_report import ClassReport
from tests.classes import attempt, busy_learner, exercises_of, exported
from tests.clicks import scene


def report_of(*contents):
    report = Report()
    for number, content in enumerate(contents):
        report.add(f"file-{number}.json", content)
    return report


def csv_rows(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


class Page(HTMLParser):
    def __init__(self, content):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(content.decode())

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.texts.append(data)


def test_who_did_what_and_which_mistakes_are_common():
    first, second, *rest = lesson = exercises_of("binary-1")
    report = report_of(
        exported(
            "Bo",
            attempt("binary-1/guess", False, kind="guess", slip=Slip.THREE_AFTER_TWO),
            *(attempt(first, False, slip=Slip.FORGOT_ZERO, try_number=n) for n in (1, 2, 3)),
            attempt(first, try_number=4),
            attempt(second, False, slip=Slip.BACKWARDS),
            attempt("drill/read", kind="drill"),
            attempt("puzzles/zero-1-1", kind="puzzle"),
        ),
        exported(
            "Ada",
            *map(attempt, lesson),
            attempt("exit/1/doubling"),
            attempt("exit/1/reading", False, slip=Slip.BACKWARDS),
            attempt("exit/1/reading", try_number=2),
        ),
    )
    ada, bo = csv_rows(as_csv(report))
    done = f"Binary 1 (of {len(lesson)})"
    assert (ada["Name"], ada[done], bo[done]) == ("Ada", str(len(rest) + 2), "1")
    quiz = ["Exit quiz (of 5)", "Quiz: Doubling", "Quiz: Reading", "Quiz: Showing"]
    assert ([ada[key] for key in quiz], [bo[key] for key in quiz]) == (
        ["1", "1", "0", ""],
        [""] * 4,
    )
    counts = ["Right first try", "Tried", "Drills tried", "Puzzles solved", "Commonest mistake"]
    assert [bo[key] for key in counts] == ["1", "3", "1", "1", "Forgetting 0"]
    assert [(m["label"], m["names"], m["times"]) for m in layout(report)["mistakes"]] == [
        ("Reading from the wrong end", ["Ada", "Bo"], 2),
        ("Forgetting 0", ["Bo"], 3),
    ]


def test_files_that_share_an_answer_are_one_learner_and_namesakes_are_two():
    monday, tuesday, wednesday = (attempt(f"a/{day}", time=day) for day in range(3))
    files = [
        exported("Samm", monday),
        exported("Sam", tuesday, wednesday),
        exported("Sam", attempt("a/other")),
        exported("Samm", monday, tuesday),
    ]
    for order in (files, files[::-1], files + files):
        pupils = report_of(*order).pupils
        assert sorted((each.name, len(each.history)) for each in pupils) == [("Sam", 1), ("Sam", 3)]
    names = [row["name"] for row in layout(report_of(*files))["rows"]]
    assert names == ["Sam (file-0.json)", "Sam (file-2.json)"]


@pytest.mark.parametrize("name", ["Zoë", "李明", "محمد", "प्रिया", 'O\'Neil, "Jo"', "می\u200cخواه"])
def test_names_in_any_script_survive(name):
    report = report_of(exported(name, attempt()))
    assert csv_rows(as_csv(report))[0]["Name"] == name
    assert name in Page(as_page(report)).texts


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@A1", "＝1", "007", "1/2", "TRUE", "<img>"])
def test_what_learners_typed_stays_text(text):
    report = Report()
    slip = Attempt(exercise="a/1", kind="exercise", correct=False, mistake=Mistake("x", text))
    report.add(f"{text.replace('/', '')}.json", exported(text, slip))
    report.add("<script>.json", b"bad")
    (row,) = csv_rows(as_csv(report))
    assert row["Name"] == row["Commonest mistake"] == f"'{text}"
    assert row["Files"][0] in "'T"
    page = Page(as_page(report))
    assert text in page.texts
    assert not page.tags & {"img", "script"}


def test_no_formula_appears_where_semicolons_part_the_cells():
    text = as_csv(report_of(exported("Jo;=1+1;", attempt()))).decode()
    cells = [cell for row in csv.reader(text.splitlines(), delimiter=";") for cell in row]
    assert not any(cell.startswith("=") for cell in cells)


@pytest.fixture
def handed_in(tmp_path):
    folder = tmp_path / "class"
    (folder / "late").mkdir(parents=True)
    (folder / "ada.json").write_bytes(exported("Ada", *busy_learner(1, 0)))
    (folder / "late/bo.JSON").write_bytes(exported("Bo", *busy_learner(2, 0)))
    (folder / "essay.json").write_text("My holiday")
    (folder / "huge.json").write_bytes(b" " * (MAX_BYTES + 1))
    return folder


def test_the_command_names_bad_files_and_reports_the_rest(handed_in, tmp_path, capsys):
    out = tmp_path / "out"
    assert main(["report", str(handed_in), str(tmp_path / "gone.json"), "--out", str(out)]) == 0
    printed = capsys.readouterr()
    assert "Two learners, three files left out." in printed.out
    page = (out / "class-report.html").read_text(encoding="utf-8")
    for words in (
        "essay.json was left out",
        "huge.json was left out, as it is larger",
        "gone.json",
    ):
        assert words in printed.err
        assert words in page
    assert [row["Name"] for row in csv_rows((out / "class-report.csv").read_bytes())] == [
        "Ada",
        "Bo",
    ]


def test_the_command_never_replaces_a_teachers_marks(handed_in, tmp_path):
    (tmp_path / "class-report.csv").write_text("my marks")
    assert main(["report", str(handed_in / "a*.json"), "--out", str(tmp_path)]) == 0
    assert (tmp_path / "class-report.csv").read_text() == "my marks"
    assert len(csv_rows((tmp_path / "class-report (2).csv").read_bytes())) == 1


def test_the_command_fails_if_no_file_can_be_read(handed_in, tmp_path):
    assert main(["report", str(handed_in / "essay.json"), "--out", str(tmp_path / "out")]) == 2
    assert not (tmp_path / "out").exists()


def test_the_widget_takes_paths_and_dropped_files(handed_in):
    widget = ClassReport(handed_in / "ada.json")
    widget.add_files([("cy.json", 1), ("film.mp4", 10**9)], exported("Cy"), b"")
    assert [row["name"] for row in scene(widget)["rows"]] == ["Ada", "Cy"]
    assert "film.mp4 was left out, as it is larger" in scene(widget)["problems"][0]
    widget.clear()
    assert repr(widget) == "<ClassReport: no learners>"
