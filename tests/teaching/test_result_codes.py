import csv
import io
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.errors import InputError
from sphinx_lessons.teaching.pasted_codes import read_codes, read_paste
from sphinx_lessons.teaching.report import Report
from sphinx_lessons.teaching.report_forms import as_csv, as_page, layout
from sphinx_lessons.teaching.result_codes import ResultCode
from sphinx_lessons.teaching.set_work import Work
from tests.classes import attempt, exported
from tests.pasted import LINES, trial

MARKS = (True, False, True, True, True, True)
ZOE = ResultCode("Zoë O'Neil-Li", "exit", 1, MARKS, Slip.BACKWARDS.mistake)
WORK = Work("=Monday", ("read-fingers", "show-fingers"), length=4)


def read_code(line):
    report = Report()
    report.add_code(line)
    (code,) = report.codes
    return code


@settings(max_examples=60)
@given(
    st.sampled_from(["Ada", "李明", "Mary Anna Beth", "7", "🙂", "Smith, Jo", "محمد", "Bo (7B)"]),
    st.tuples(st.just("exit"), st.integers(0, 10**9), st.sampled_from([5, 6]))
    | st.tuples(st.just("test"), st.integers(0, 10**9), st.just(26))
    | st.tuples(st.just("work"), st.integers(0, 699_999), st.integers(1, 30)),
    st.lists(st.booleans(), min_size=30, max_size=30).map(tuple),
    st.sampled_from([None, *(slip.mistake for slip in Slip)]),
)
def test_a_code_carries_the_whole_result(name, paper, marks, mistake):
    kind, number, count = paper
    code = ResultCode(name, kind, number, marks[:count], mistake)
    assert read_code(str(code)) == code


def test_codes_are_short():
    worst = ResultCode("Ada", "work", 699_999, (True,) * 10, list(Slip)[-1].mistake)
    assert (len(ZOE.code), len(worst.code)) == (len("XXXX-XXXX"), len("XXXX-XXXX-XXXX"))


def test_a_code_that_was_handed_out_stays_readable():
    assert read_code("Zoë O'Neil-Li: CT6Y-PWC4") == ZOE


@pytest.mark.parametrize(
    "line",
    [
        "zoe oneil li {bare}",
        "  ZOE O\u2019NEIL-LI - {lower}.",
        "{code} Zoë O'Neil-Li",
        "Zoë O'Neil-Li,{spaced}",
        "01/03/2027 09:15\tzoe@example.org\tZoë O'Neil-Li: {code}\tthanks",
        '2027-03-01,"Zoë O\'Neil-Li","{code}"',
        "Zoë O'Neil-Li {letters}",
        "Zoë O'Neil-Li-{code}",
        "1)Zoë O'Neil-Li's code is {code}",
        "s1234567\tZoë O'Neil-Li\t{code}\tRhythms",
        "09:15\tZoë O'Neil-Li\t7B\t{code}",
        "Zoë O'Neil-Li\t\t\t{code}\t",
        "Zoë\tO'Neil-Li\t{code}",
        "O'Neil-Li\tZoë\t{code}",
        "O'Neil-Li, Zoë\t{code}",
        "3\t1/3/27 9:15\tZoë O'Neil-Li\t0\tWell done, but check the last one\t{code}\t1\t",
        "1. Zoë O'Neil-Li: {code} thanks",
        "[01/03/2027, 09:15:02] Zoë O'Neil-Li: here is mine miss ({code})!",
        "09:15:02 From Zoë O'Neil-Li to Everyone: {spaced} thx",
    ],
)
def test_a_code_is_read_however_it_is_typed_or_pasted(line):
    code = ZOE.code
    typed = line.format(
        code=code,
        bare=code.replace("-", ""),
        lower=code.lower(),
        spaced=code.replace("-", " "),
        letters=code.translate(str.maketrans("015", "OlS")),
    )
    assert replace(read_code(typed), name=ZOE.name) == ZOE


def test_every_slip_of_one_character_or_a_swap_of_two_is_caught():
    code = ZOE.code.replace("-", "")
    slips = {code[:at] + code[at + 1 :] for at in range(8)}
    slips |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(7)}
    for other in "0123456789ABCDEFGHJKMNPQRTUVWXYZ":
        slips |= {code[:at] + other + code[at + skip :] for at in range(8) for skip in (0, 1)}
    for line in [*(f"{ZOE.name} {slip}" for slip in slips - {code}), f"Bo {code}", code]:
        with pytest.raises(InputError, match=r"slip|needs a name"):
            read_code(line)


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Łukasz", "Lukasz"),
        ("Søren", "Soren"),
        ("Đức", "Duc"),
        ("Işık", "Isik"),
        ("𝓢𝓪𝓶", "𝓢𝓪𝓶"),
        ("𝓢𝓪𝓶", "Sam"),
    ],
)
def test_a_name_may_be_typed_on_any_keyboard(name, typed):
    assert read_code(f"{typed} {replace(ZOE, name=name).code}") == replace(ZOE, name=typed)


def test_names_that_differ_by_a_vowel_sign_are_two_pupils():
    rani, reena = replace(ZOE, name="रानी"), replace(ZOE, name="रीना")
    report = Report()
    assert report.add_code(str(rani)) and report.add_code(str(reena))
    assert (sorted(report.names.values()), report.notes) == (["रानी", "रीना"], [])
    assert read_codes(f"रीना: {rani.code}")[0] == []


@pytest.mark.parametrize("between", [" ", ", ", "\t", " and "])
def test_each_code_on_a_line_is_taken_or_comes_back(between):
    bo, cy = replace(ZOE, name="Bo"), replace(ZOE, name="Cy Twist")
    assert read_codes(between.join(map(str, (ZOE, bo, cy)))) == ([ZOE, bo, cy], "")
    for slip in (bo.code[:-1], bo.code[::-1], bo.code.replace("-", "X")):
        codes, said = read_codes(between.join((str(ZOE), f"Bo: {slip}", str(cy))))
        assert (codes, slip in said) == ([ZOE, cy], True)
    second = replace(bo, number=2)
    assert read_codes(f"Bo {bo.code}{between}{second.code}") == ([bo, second], "")


def test_only_a_heading_is_passed_over():
    lines = ["Timestamp\tYour name\tClass\tCode", "Zoë O'Neil-Li  09:15", ZOE.code, "Bo\t7B\t"]
    codes, slips = read_paste(lines)
    assert (codes, list(slips)) == ([ZOE], ["Bo\t7B"])


def test_no_mistyped_code_gives_a_mark_and_the_right_ones_are_read():
    """tests/slow has a hundred thousand."""
    for seed in range(12 * len(LINES)):
        code, right, mistyped = trial(seed)
        assert read_codes(mistyped)[0] == [], mistyped
        (found,), slip = read_codes(right, [code.paper_id])
        assert (found.code, slip) == (code.code, ""), right


def test_a_code_alone_tells_nothing_of_other_work():
    report = Report()
    report.add_code(str(ZOE))
    (row,) = csv.DictReader(io.StringIO(as_csv(report).decode("utf-8-sig")))
    assert (row["Exit quiz"], row["Tried"], row["Drills tried"], row["Puzzles solved"]) == (
        "5",
        "",
        "",
        "",
    )


def work_code(name, *marks):
    return str(ResultCode(name, "work", WORK.paper.number, marks, Slip.FROM_ZERO.mistake))


def test_set_work_has_its_own_column_by_code_or_by_file():
    report = Report()
    report.add("bo.json", exported("Bo", attempt(f"{WORK.paper.id}/1-of-4")))
    for line in (str(ZOE), work_code("zoe oneilli", True, False, False, False)):
        assert report.add_code(line)
    assert not report.add_code(str(ZOE).lower())
    assert layout(report)["headings"][1:3] == ["Exit quiz", f"Work {WORK.paper.number}"]
    report.know_work(WORK.written())
    shown = layout(report)
    assert shown["headings"][1:3] == ["Exit quiz", "=Monday"]
    assert [(row["name"], row["cells"][:2]) for row in shown["rows"]] == [
        ("Bo", [("–", ""), ("1/4, 3 to do", "")]),
        (ZOE.name, [("5/6", "good"), ("1/4", "weak")]),
    ]
    assert [(s["count"], s["asked"]) for s in shown["papers"][1]["skills"]] == [(2, 3), (0, 2)]
    assert len(shown["mistakes"]) == 2
    rows = csv.DictReader(io.StringIO(as_csv(report).decode("utf-8-sig")))
    assert [row["'=Monday (of 4)"] for row in rows] == ["1", "1"]
    assert b"=Monday: right at the first try" in as_page(report)


def test_a_code_joins_a_file_that_it_agrees_with_and_no_other():
    report = Report()
    report.add("sam.json", exported("Sam", attempt(f"{WORK.paper.id}/1-of-4")))
    report.add_code(work_code("sam", True, True, True, False))
    assert [row["cells"][0][0] for row in layout(report)["rows"]] == ["3/4"]
    report.add_code(work_code("Sam", False, False, True, False))
    assert sorted(row["cells"][0][0] for row in layout(report)["rows"]) == ["1/4", "3/4"]
    assert "more than one Sam" in report.notes[0]
