"""A class report laid out for a screen or a page, and as CSV."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from typing import TypedDict

from sphinx_lessons.course.lessons import Lesson
from sphinx_lessons.course.progress.outlines import Outline
from sphinx_lessons.course.progress.overview import short_name
from sphinx_lessons.errors import InputError
from sphinx_lessons.teaching.pages import render
from sphinx_lessons.teaching.paper_columns import PaperColumn
from sphinx_lessons.teaching.pupil import Pupil
from sphinx_lessons.teaching.report import Report
from sphinx_lessons.teaching.report_table import LAST_SEEN, table_of
from sphinx_lessons.teaching.results import QuizResult

_MISTAKES_SHOWN, _NAMES_SHOWN = 6, 6
_LOOKS = {"secure": "good", "nearly": "", "revisit": "weak"}
_KEY = (
    "A lesson: exercises done. First try and Drills: right at the first try, out of those tried. "
    "Puzzles: solved. Guesses never count."
)
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_READS_AS_VALUE = re.compile(rf"true$|false$|({_MONTHS})[a-z]*\W*\d", re.IGNORECASE)
# Where a semicolon is the list separator, a spreadsheet starts a new cell after one.
_FORMULA_AFTER_SEMICOLON = re.compile(r';(?=[\s"]*[=+\-@])')


class TallyScene(TypedDict):
    label: str
    count: int


class SkillTallyScene(TallyScene):
    asked: int


class MistakeTallyScene(TallyScene):
    times: int
    names: Sequence[str]


class QuizTallyScene(TypedDict):
    title: str
    sat: int
    skills: Sequence[SkillTallyScene]


class PupilRowScene(TypedDict):
    name: str
    cells: Sequence[tuple[str, str]]


class ReportScene(TypedDict):
    problems: Sequence[str]
    notes: Sequence[str]
    papers: Sequence[QuizTallyScene]
    mistakes: Sequence[MistakeTallyScene]
    headings: Sequence[str]
    rows: Sequence[PupilRowScene]
    key: str


def layout(report: Report) -> ReportScene:
    """What both the page and the widget show, as plain data."""
    pupils, lessons, papers, names = report.pupils, report.lessons, report.papers, report.names
    has_files = any(pupil.files for pupil in pupils)  # codes alone would leave most columns empty
    own = report.own_lessons
    taught = [*map(short_name, lessons), *(outline.title for outline in own.values())]
    from_files = [*taught, "First try", "Drills", "Puzzles"] if has_files else []
    return {
        "problems": list(report.problems),
        "notes": report.notes,
        "papers": [_tally(column) for column in papers],
        "mistakes": [
            {
                "label": each.label,
                "count": len(each.pupils),
                "times": each.times,
                "names": [names[pupil] for pupil in each.pupils[:_NAMES_SHOWN]],
            }
            for each in report.common_mistakes[:_MISTAKES_SHOWN]
        ],
        "headings": [
            "Name",
            *(column.heading for column in papers),
            *from_files,
            "Commonest mistake",
            *(["Last seen"] if has_files else []),
        ],
        "rows": [
            {
                "name": names[pupil],
                "cells": [
                    *(_paper_cell(column.results.get(pupil)) for column in papers),
                    *(_cells_from_files(pupil, lessons, own) if has_files else ()),
                    (pupil.commonest_mistake or "–", "words"),
                    *([(pupil.last_active or "–", "")] if has_files else ()),
                ],
            }
            for pupil in pupils
        ],
        "key": f"A quiz or set work: right at the first try. {_KEY if has_files else ''}".strip(),
    }


def _tally(column: PaperColumn) -> QuizTallyScene:
    topics = column.paper.by_topic(column.results.values())
    return {
        "title": column.heading,
        "sat": len(column.results),
        "skills": [
            {"label": topic, "count": right, "asked": asked}
            for topic, (right, asked) in topics.items()
        ],
    }


def _cells_from_files(
    pupil: Pupil, lessons: list[Lesson], own: Mapping[str, Outline]
) -> list[tuple[str, str]]:
    """Each cell's words, and its look: "good", "weak", "words" or none."""
    standings = map(pupil.lessons.get, lessons)
    cells = [
        *(_lesson_cell(each.done, each.total) if each else ("–", "") for each in standings),
        *(_lesson_cell(pupil.done_in(key, each), len(each.exercises)) for key, each in own.items()),
    ]
    for right, tried in (pupil.first_tries, pupil.drills):
        cells.append((f"{right}/{tried}" if tried else "–", ""))
    return [*cells, (str(pupil.puzzles or "–"), "")]


def _lesson_cell(done: int | None, total: int | None) -> tuple[str, str]:
    if done is None:
        return "–", ""
    return ("✓ done", "good") if done == total else (f"{done}/{total}", "")


def _paper_cell(result: QuizResult | None) -> tuple[str, str]:
    if result is None:
        return "–", ""
    mark = f"{result.score}/{len(result.marks)}"
    if left := len(result.marks) - result.answered:
        return f"{mark}, {left} to do", ""
    return mark, _LOOKS[result.band]


def written_as(report: Report, form: str) -> bytes:
    if form not in ("html", "csv"):
        raise InputError(f'The report comes as "html" or "csv", not "{form}".')
    return as_page(report) if form == "html" else as_csv(report)


def as_page(report: Report) -> bytes:
    return render("report", **layout(report)).encode()


def as_csv(report: Report) -> bytes:
    headings, values = table_of(report)
    rows: list[list[object]] = [[_as_text(heading) for heading in headings]]
    for row in values:
        cells = zip(headings, row, strict=True)
        rows.append([_as_text(v) if isinstance(v, str) and h != LAST_SEEN else v for h, v in cells])
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles most scripts


def _as_text(words: str) -> str:
    """Put an apostrophe before whatever a spreadsheet would take for a formula, number or date.

    >>> _as_text("=1+1"), _as_text("007"), _as_text("May 5"), _as_text("May")
    ("'=1+1", "'007", "'May 5", 'May')
    """
    words = _FORMULA_AFTER_SEMICOLON.sub(";'", words)
    is_safe = not words or (words[0].isalpha() and not _READS_AS_VALUE.match(words))
    return words if is_safe else f"'{words}"
