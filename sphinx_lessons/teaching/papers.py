"""A paper: a fixed run of questions that a whole class sits, marked on first tries."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sphinx_lessons.course.exercises.exercise import Exercise
from sphinx_lessons.course.progress.entries import Attempt
from sphinx_lessons.errors import whole_number
from sphinx_lessons.teaching import exit_quiz, unit_test
from sphinx_lessons.teaching.results import QuizResult, first_try_result

MOST_QUESTIONS = 30
WORK_NUMBERS = 700_000  # as many as keep ten marks within a code of twelve characters
KINDS = ("exit", "work", "test")  # a result code carries the place in this list
_QUESTION_ID = re.compile(rf"({'|'.join(KINDS)})/([0-9]{{1,30}})/(?:[0-9]+-of-([0-9]{{1,2}})$)?")


@dataclass(frozen=True)
class Paper:
    """`topics` says what each question tests, by the last part of its id: "exit/1/reading".

    `questions` takes a pupil's name, so that neighbours can be given different numbers.
    """

    kind: str
    number: int
    title: str
    topics: Mapping[str, str]
    questions: Callable[[str], Sequence[Exercise[Any]]] = lambda name: ()
    about: str = ""
    has_hints: bool = False
    is_exam: bool = False  # each answer is final, and nothing is said of it

    @property
    def id(self) -> str:
        return f"{self.kind}/{self.number}"

    def result(self, history: Sequence[Attempt]) -> QuizResult:
        if self.kind == "exit":
            return exit_quiz.result(history, self.number)
        return first_try_result(history, self.id, self.topics)

    def by_topic(self, results: Iterable[QuizResult]) -> dict[str, tuple[int, int]]:
        """How many answers were right at the first try, and how many were given."""
        marks: dict[str, list[bool]] = {topic: [] for topic in self.topics.values()}
        for result in results:
            for key, mark in result.marks.items():
                if mark is not None:
                    marks[self.topics[key]].append(mark)
        return {topic: (sum(given), len(given)) for topic, given in marks.items() if given}


def exit_paper(number: int = 1) -> Paper:
    whole_number(number, "A seed", 0)
    return Paper(
        "exit",
        number,
        "Exit quiz" if number == 1 else f"Exit quiz {number}",
        exit_quiz.SKILLS,
        lambda name: exit_quiz.questions(number, name),
        "Six questions, and no hints. Your first try is what counts, so take your time.",
    )


def unit_paper(number: int = 1) -> Paper:
    whole_number(number, "A seed", 0)
    return Paper(
        "test",
        number,
        "Binary test" if number == 1 else f"Binary test {number}",
        unit_test.TOPICS,
        lambda name: unit_test.questions(number, name),
        f"{len(unit_test.TOPICS)} marks, in about {unit_test.MINUTES} minutes. You can skip a "
        "question and come back to it, but an answer that you submit is final.",
        is_exam=True,
    )


# The kinds of paper that follow from their number alone.
FIXED: dict[str, Callable[[int], Paper]] = {"exit": exit_paper, "test": unit_paper}


def numbered_keys(count: int) -> list[str]:
    """Each tells the paper's length, so that half a sitting can be reported without the paper."""
    return [f"{number}-of-{count}" for number in range(1, count + 1)]


def paper_for(kind: str, number: int, count: int, known: Iterable[Paper] = ()) -> Paper:
    """Work that someone else set is known only by its number and length."""
    if kind in FIXED:
        return FIXED[kind](number)
    for paper in known:
        if (paper.kind, paper.number, len(paper.topics)) == (kind, number, count):
            return paper
    topics = {key: f"Question {at}" for at, key in enumerate(numbered_keys(count), start=1)}
    return Paper(kind, number, f"{kind.capitalize()} {number}", topics)


def papers_begun(history: Iterable[Attempt], known: Sequence[Paper] = ()) -> list[Paper]:
    """The one last worked on comes last."""
    latest = {
        (match[1], int(match[2]), int(match[3] or 0)): attempt.time
        for attempt in history
        if attempt.kind == "exercise"
        if (match := _QUESTION_ID.match(attempt.exercise)) and (match[1] in FIXED or match[3])
    }
    return [paper_for(*each, known) for each in sorted(latest, key=latest.__getitem__)]
