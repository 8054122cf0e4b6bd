"""One row of a class report: what a pupil's answers amount to."""

import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from sphinx_lessons.course.attempts import Attempt
from sphinx_lessons.course.exercises.exercise import Mistake
from sphinx_lessons.course.lessons import Lesson
from sphinx_lessons.course.progress import overview
from sphinx_lessons.course.progress.outlines import Outline
from sphinx_lessons.phrases import plain_text, sentence
from sphinx_lessons.teaching import exit_quiz
from sphinx_lessons.teaching.papers import Paper, exit_paper, paper_for, papers_begun
from sphinx_lessons.teaching.result_codes import ResultCode
from sphinx_lessons.teaching.results import QuizResult

_LONGEST_LABEL = 120


@dataclass(frozen=True, eq=False)
class Pupil:
    name: str
    sender: str  # who handed the files in, if their paths say
    files: tuple[str, ...]
    history: tuple[Attempt, ...]  # oldest first
    codes: tuple[ResultCode, ...] = ()

    @cached_property
    def quiz(self) -> QuizResult | None:
        coded = [code.number for code in self.codes if code.kind == "exit"]
        return (
            self.result(exit_paper(coded[-1])) if coded else exit_quiz.latest_result(self.history)
        )

    def result(self, paper: Paper) -> QuizResult | None:
        """A code is of a finished sitting, so it stands before a file from part of the way."""
        for code in self.codes:
            if code.paper_id == paper.id:
                return code.result_on(paper)
        return result if (result := paper.result(self.history)).answered else None

    @cached_property
    def marks(self) -> dict[str, bool]:
        """By the id of each question on a paper. A first try cannot change, so these tell
        namesakes apart."""
        coded = (paper_for(code.kind, code.number, len(code.marks)) for code in self.codes)
        return {
            f"{paper.id}/{key}": mark
            for paper in (*papers_begun(self.history), *coded)
            if (result := self.result(paper))
            for key, mark in result.marks.items()
            if mark is not None
        }

    @cached_property
    def lessons(self) -> dict[Lesson, overview.LessonStanding]:
        """Only those that were begun."""
        return {s.lesson: s for s in overview.standings(self.history) if s.state != "new"}

    def done_in(self, lesson_id: str, outline: Outline) -> int | None:
        """How many exercises of someone's own lesson are done, or None if it was not begun."""
        solved = self._solved_by_lesson.get(lesson_id)
        return None if solved is None else len(solved & outline.exercises)

    @cached_property
    def _solved_by_lesson(self) -> dict[str, set[str]]:
        solved: dict[str, set[str]] = {}
        for attempt in self.history:
            ids = solved.setdefault(attempt.exercise.partition("/")[0], set())
            if attempt.correct:
                ids.add(attempt.exercise)
        return solved

    @cached_property
    def first_tries(self) -> tuple[int, int]:
        """How many exercises and puzzles were right at the first try, and how many were tried."""
        first = overview.first_tries(self.history).values()
        return sum(map(overview.is_earned, first)), len(first)

    @cached_property
    def drills(self) -> tuple[int, int]:
        """The same for drill questions."""
        first = [each for each in self.history if each.kind == "drill" and each.try_number == 1]
        return sum(map(overview.is_earned, first)), len(first)

    @cached_property
    def puzzles(self) -> int:
        return overview.puzzles_solved(self.history)

    @cached_property
    def mistakes(self) -> list[tuple[Mistake, int]]:
        """A code tells of one mistake, which counts unless a file has already told of it."""
        made = overview.mistakes_made(self.history)
        by_id, counts = {m.id: m for m, _ in made}, Counter({m.id: count for m, count in made})
        for code in {code.paper_id: code for code in self.codes}.values():
            is_filed = any(each.exercise.startswith(f"{code.paper_id}/") for each in self.history)
            if code.mistake and not (is_filed and code.mistake.id in counts):
                by_id.setdefault(code.mistake.id, code.mistake)
                counts[code.mistake.id] += 1
        return [(by_id[key], count) for key, count in counts.most_common()]

    @property
    def commonest_mistake(self) -> str:
        return mistake_label(self.mistakes[0][0]) if self.mistakes else ""

    @property
    def last_active(self) -> str:
        if not self.history:
            return ""
        return time.strftime("%Y-%m-%d", time.localtime(self.history[-1].clock_time))


def joined_history(histories: Iterable[Iterable[Attempt]]) -> tuple[Attempt, ...]:
    """Oldest first, with each attempt once."""
    attempts = {each.id: each for history in histories for each in history}
    return tuple(sorted(attempts.values(), key=lambda each: each.time))


def mistake_label(mistake: Mistake) -> str:
    return sentence(plain_text((mistake.label or mistake.id)[:_LONGEST_LABEL]))
