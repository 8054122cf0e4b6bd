"""A lesson in one notebook: its questions, its place on the map, and its column in a report."""

import os
from pathlib import Path

import nbformat
import pytest

from sphinx_lessons import widgets
from sphinx_lessons.course import attempts, progress
from sphinx_lessons.course.binary.skills import skill_called
from sphinx_lessons.course.own_lessons import heading_in
from sphinx_lessons.errors import InputError
from sphinx_lessons.hosting.site import own_lessons
from sphinx_lessons.seeding import Dice
from sphinx_lessons.teaching import Lesson, ask
from sphinx_lessons.teaching.report import Report
from sphinx_lessons.teaching.report_forms import as_csv, as_page, layout

IMPORTS = "from sphinx_lessons import widgets\nfrom sphinx_lessons.teaching import Lesson, ask"
CODE = 'lesson = Lesson("Eights", {"check": "After 7? = 10"}, minutes=5)'
LINES = "What comes after 7? = 10\nWhich is no digit? = 8 | 0 | 7 // They stop at 7."
SLIP = ("counting in tens", "There is no 8.")


def notebook(*sources):
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    return nbformat.writes(nbformat.v4.new_notebook(cells=cells)).encode()


@pytest.fixture
def folder():
    (path := Path(os.environ["SPHINX_LESSONS_DIR"])).mkdir(exist_ok=True)
    (path / "My eights.ipynb").write_bytes(notebook(IMPORTS, CODE))
    return path


def eights(lines=LINES, **options):
    hard = ask("What comes after 17?", 20, hints="Carry.", mistakes={18: SLIP})
    sets = {"guess": ask("Why eights?", "bits", guess=True), "check": [lines, hard]}
    return Lesson(options.pop("title", "Eights"), sets, **options)


def answer(exercises, *answers):
    question = widgets.Question(exercises)
    for given in answers:
        if question.answer(given) and question.quiz.has_next:
            question.next_exercise()


def stops():
    extras = widgets.CourseMap()._scene()["extras"]
    return [(each["title"], each["state"], each["done"], each["total"]) for each in extras]


@pytest.mark.parametrize(
    ("lines", "right", "wrong"),
    [
        ("What is 12 in binary? = 1100", "0b1100", "1010"),
        ("What is 42 in hex? = 2A", "2a", "2B"),
        ("Four bits\tnibble", "A Nibble", "byte"),
        ("\n    Odd? = yes | no\n", "yes", "no"),
        (["How many bits in a byte? = 8"], "8 bits", "9"),
    ],
)
def test_question_takes_the_lines_of_set_work(lines, right, wrong):
    question = widgets.Question(lines)
    assert not question.answer(wrong) and question.answer(right)
    assert widgets.Question(lines).quiz.right == 1  # when its cell is run again


@pytest.mark.parametrize(
    ("question", "right", "wrong", "typed", "options"),
    [
        ("How many bits?", 8, 7, "7 bits", ()),
        ("After 100?", 101, 110, "110", ()),
        ("What is 6 in binary?", "110", "011", "11", ()),
        ("What is 6 in 4 bits?", "0110", "110", "110", ()),
        ("What is 26 in hex?", "1A", "A1", "0xa1", ()),
        ("Four bits?", "nibble", "byte", "A Byte.", ()),
        ("Odd?", True, False, "false", (True, False)),
    ],
)
def test_a_named_mistake_is_known_however_it_is_typed(question, right, wrong, typed, options):
    exercise = ask(question, right, mistakes={wrong: SLIP}, options=options)
    verdict = exercise.check(typed)
    assert (verdict.mistake.label, verdict.message) == SLIP and not verdict
    assert exercise.check(str(right))


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda: ask("6 in binary?", "110", mistakes={"0110": SLIP}), "is a right answer"),
        (lambda: ask("Two?", 2, mistakes={3: "Too many."}), "its name and a reply"),
        (lambda: ask("Odd?", "yes", options=["Yes", "No"]), '"yes" is not one of the options'),
        (lambda: ask("Odd?", "y", options="yn"), "as a list"),
        (lambda: ask("Odd?", None), "its answer"),
        (lambda: Lesson("T", {"a": "One? = 1\nTwo?"}), 'In "a": Line 2'),
        (lambda: Lesson("T", {"a": "One? = 1", "b": "One? = 1"}), "twice"),
        (lambda: Lesson("T", {"a": ask("One?", 1, guess=True)}), "apart from guesses"),
        (lambda: Lesson("T", "One? = 1"), "Name each set"),
        (lambda: Lesson(" ", {"a": "One? = 1"}), "its title"),
        (lambda: widgets.Question("What is missing?"), 'then "="'),
        (lambda: widgets.Question("sphinx-1/nothing"), "no exercises called"),
    ],
)
def test_a_slip_in_writing_is_named(write, cause):
    with pytest.raises(InputError, match=cause):
        write()


def test_the_map_follows_a_lesson_from_new_to_done(folder):
    assert stops() == [("Eights", "new", 0, None)]
    lesson = eights()
    assert not progress.has_work(progress.learner())
    answer(lesson["guess"], "octopus")
    answer(lesson["check"], 10)
    assert stops() == [("Eights", "begun", 1, 3)]
    assert widgets.CourseMap("binary")._scene()["carryOn"]["notebook"] == "My%20eights.ipynb"
    answer(lesson["check"], "8", 20)
    assert stops() == [("Eights", "done", 3, 3)]
    progress.start_afresh("Bo")
    assert stops() == [("Eights", "new", 0, None)]
    answer(lesson["check"], 10)
    assert stops() == [("Eights", "begun", 1, 3)]


def test_a_tick_stays_with_its_question_when_the_lesson_is_edited(folder):
    answer(eights()["check"], 10, "8")
    first, second = LINES.splitlines()
    eights(f"New? = 1\n{second}\n{first}", title="Octal", id="Eights")
    assert stops() == [("Eights", "begun", 2, 4)]
    eights(first.replace("10", "11"))
    assert stops() == [("Eights", "begun", 0, 2)]


def test_the_ids_that_progress_is_stored_under_never_change():
    lesson = eights(title="Part 1.2: Zoë's eights")
    assert [each.id for each in lesson["check"]] == [
        "own-part1.2zoëseights/d3ad7ae41386",
        "own-part1.2zoëseights/bd4f0fcb95d3",
        "own-part1.2zoëseights/611025ce47d2",
    ]


def test_a_drills_questions_count_in_a_lesson(folder):
    questions = skill_called("read-byte").questions(Dice(1), 2)
    lesson = Lesson("Eights", {"bytes": [next(questions), next(questions)]})
    bits = widgets.Bits(lesson["bytes"])
    assert bits.answer(bits.exercise.answer) and stops() == [("Eights", "begun", 1, 2)]


def test_only_lessons_are_on_the_map_in_the_order_of_their_names(folder):
    for name in ("part 10", "part 2"):
        (folder / f"{name}.ipynb").write_bytes(notebook(IMPORTS, CODE.replace("Eights", name)))
    (folder / "broken.ipynb").write_bytes(b"\xff{")
    (folder / "list.ipynb").write_text("[]")
    (folder / "folder.ipynb").mkdir()
    (folder / "other.ipynb").write_bytes(notebook(CODE))
    (folder / "computed.ipynb").write_bytes(notebook(IMPORTS, "Lesson(title, {})"))
    assert [title for title, *_ in stops()] == ["Eights", "part 2", "part 10"]
    (folder / "a copy.ipynb").write_bytes(notebook(IMPORTS, CODE))
    assert stops()[0][0] == "Eights (a copy.ipynb)"


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + notebook(IMPORTS, CODE).replace(b"\n", b"\r\n"),
        notebook(f"%matplotlib inline\n{IMPORTS}\n{CODE}"),
        notebook(IMPORTS, "Lesson(oops", 'teaching.Lesson(minutes=5, title="Eights", sets=sets)'),
    ],
    ids=["on Windows", "with a magic", "after a broken cell"],
)
def test_a_lesson_is_found_however_it_was_written(saved):
    assert heading_in(saved) == ("own-eights", "Eights", 5)


def test_a_report_needs_only_the_pupils_files():
    report = Report()
    for name, answers in (("Ada", (10, "8", 18, 20)), ("Bo", (10,)), ("Cy", ())):
        progress.start_afresh(name)
        answer(eights(title="=<b>Eights")["check"], *answers)
        report.add(f"{name}.json", progress.transfer.export().to_bytes())
    page = layout(report)
    assert page["headings"][1] == "=<b>Eights"
    assert [row["cells"][0][0] for row in page["rows"]] == ["✓ done", "1/3", "–"]
    assert [(each["label"], each["names"]) for each in page["mistakes"]] == [
        ("Counting in tens", ["Ada"])
    ]
    assert [row["=<b>Eights (of 3)"] for row in report] == [3, 1, None]
    assert b",'=<b>Eights (of 3)," in as_csv(report) and b"<b>Eights" not in as_page(report)


def test_a_damaged_outline_costs_only_its_column():
    answer(eights()["check"], 10)
    progress.save("lesson-outline", "own-eights", {"version": 1, "title": 5, "exercises": 5})
    (report := Report()).add("ada.json", progress.transfer.export().to_bytes())
    assert report.own_lessons == {} and report.pupils[0].history == attempts.history()


def test_a_site_refuses_lessons_that_would_clash_before_it_runs_any(folder):
    with pytest.raises(InputError, match="already has a my-eights/"):
        own_lessons.prepare([folder], taken=["my-eights.ipynb"])
    (folder / "copy.ipynb").write_bytes(notebook(IMPORTS, CODE))
    with pytest.raises(InputError, match="are one lesson"):
        own_lessons.prepare([folder], taken=[])
    (folder / "copy.ipynb").write_bytes(notebook(IMPORTS))
    with pytest.raises(InputError, match="Found no lesson"):
        own_lessons.prepare([folder / "copy.ipynb"], taken=[])
