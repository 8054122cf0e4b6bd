"""A teacher putting work together, as plain Python. `WorkForm` draws its scene."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from itertools import groupby
from typing import Any, TypedDict

from sphinx_lessons import seeding
from sphinx_lessons.course.binary.skills import SKILLS
from sphinx_lessons.course.lessons import LESSONS
from sphinx_lessons.errors import InputError
from sphinx_lessons.teaching.own_questions import how_it_is_marked
from sphinx_lessons.teaching.question_lines import EDITION
from sphinx_lessons.teaching.set_work import LONGEST_TITLE, Work

_FIRST_SKILLS = ("read-fingers", "show-fingers")


class WorkDraftScene(TypedDict):
    title: str
    skills: Sequence[str]
    level: int
    length: int
    numbers: str
    questions: str
    seed: int


class SkillGroupScene(TypedDict):
    title: str
    skills: Sequence[tuple[str, str]]  # id and title


class WorkDeskScene(TypedDict):
    draft: WorkDraftScene
    groups: Sequence[SkillGroupScene]
    longestTitle: int
    problem: str | None
    # One pupil's questions, with their solutions and, for the teacher's own, how they are marked.
    preview: Sequence[tuple[str, str, str]]


class WorkDesk:
    """A draft may be half typed, so what is wrong with it is shown, and not refused."""

    def __init__(self, draft: Work | None = None) -> None:
        self.draft = draft or Work(skills=_FIRST_SKILLS, seed=seeding.read_seed(None))

    @property
    def is_as_new(self) -> bool:
        return self.draft == Work(skills=_FIRST_SKILLS, seed=self.draft.seed)

    @property
    def work(self) -> Work:
        """The draft, if it can be set."""
        _ = self.draft.paper, self.draft.link.fragment
        return self.draft

    def change(self, changes: Mapping[str, Any]) -> None:
        is_reworded = changes.get("questions", self.draft.questions) != self.draft.questions
        edition = EDITION if is_reworded else self.draft.edition
        self.draft = Work.of(asdict(self.draft) | dict(changes) | {"edition": edition})

    def scene(self) -> WorkDeskScene:
        draft, problem, preview = self.draft, None, []
        try:
            preview = _preview(self.work)
        except InputError as error:
            problem = str(error)
        return {
            "draft": {
                "title": draft.title,
                "skills": draft.skills,
                "level": draft.level,
                "length": draft.length,
                "numbers": draft.numbers,
                "questions": draft.questions,
                "seed": draft.seed,
            },
            "groups": _skill_groups(),
            "longestTitle": LONGEST_TITLE,
            "problem": problem,
            "preview": preview,
        }


def _preview(work: Work) -> list[tuple[str, str, str]]:
    asked, own = work.paper.questions(""), work.own_questions(seeding.Dice(work.seed))
    marking = [""] * (len(asked) - len(own)) + list(map(how_it_is_marked, own))
    return [(each.prompt, each.solution, how) for each, how in zip(asked, marking, strict=True)]


def _skill_groups() -> list[SkillGroupScene]:
    titles = {lesson.id: lesson.title for lesson in LESSONS}
    in_order = sorted(SKILLS.values(), key=lambda skill: int(skill.lesson.rpartition("-")[2]))
    return [
        {"title": titles.get(lesson, lesson), "skills": [(each.id, each.title) for each in skills]}
        for lesson, skills in groupby(in_order, lambda skill: skill.lesson)
    ]
