"""A class report as one table of plain values, for a spreadsheet or for pandas."""

from typing import TYPE_CHECKING, NamedTuple

from sphinx_lessons.course.progress.overview import counted_exercises, short_name
from sphinx_lessons.phrases import listed
from sphinx_lessons.teaching.exit_quiz import SKILLS

if TYPE_CHECKING:
    from sphinx_lessons.teaching.report import Report

LAST_SEEN = "Last seen"


class Table(NamedTuple):
    headings: list[str]  # no two alike
    rows: list[list[object]]  # one for each pupil, with None where nothing is known


def table_of(report: "Report") -> Table:
    """Scores are bare numbers, as a spreadsheet takes 3/5 for a date."""
    lessons, own, mistakes = report.lessons, report.own_lessons, report.common_mistakes
    mistakes_by = [set(each.pupils) for each in mistakes]
    papers = [column for column in report.papers if column.paper.kind != "exit"]
    headings = [
        "Name",
        *("Exit quiz", "Exit quiz out of"),
        *(f"Quiz: {label}" for label in SKILLS.values()),
        *(f"{each.heading} (of {len(each.paper.topics)})" for each in papers),
        *(f"{short_name(each)} (of {len(counted_exercises(each))})" for each in lessons),
        *(f"{each.title} (of {len(each.exercises)})" for each in own.values()),
        *("Right first try", "Tried", "Drills right first try", "Drills tried"),
        *("Puzzles solved", "Commonest mistake", LAST_SEEN, "Files"),
        *(f"Mistake: {each.label}" for each in mistakes),
        "Shares work with",
    ]
    rows: list[list[object]] = []
    for pupil in report.pupils:
        marks = dict.fromkeys(SKILLS) | (pupil.quiz.marks if pupil.quiz else {})
        totals = (*pupil.first_tries, *pupil.drills, pupil.puzzles)
        rows.append(
            [
                report.names[pupil],
                *((pupil.quiz.score, len(pupil.quiz.marks)) if pupil.quiz else (None, None)),
                *(None if mark is None else int(mark) for mark in marks.values()),
                *(each.results[pupil].score if pupil in each.results else None for each in papers),
                *(pupil.lessons[each].done if each in pupil.lessons else None for each in lessons),
                *(pupil.done_in(key, outline) for key, outline in own.items()),
                *(totals if pupil.files else [None] * len(totals)),  # a code tells none of these
                pupil.commonest_mistake,
                pupil.last_active,
                listed(pupil.files),
                *(1 if pupil in made else 0 if pupil.files else None for made in mistakes_by),
                listed(report.names[each] for each in report.sharers[pupil]),
            ]
        )
    repeats = (headings[:at].count(heading) for at, heading in enumerate(headings))
    return Table(
        [f"{h} ({n + 1})" if n else h for h, n in zip(headings, repeats, strict=True)], rows
    )
