"""Work that a teacher sets: all of it fits in a link.

>>> work = Work("Monday", skills=("show-fingers",), numbers="5, 12, 19")
>>> [question.answer for question in work.paper.questions("Amara")]
[5, 12, 19]
>>> Work.read(work.written()) == work
True
"""

import json
import zlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace
from functools import cached_property
from itertools import cycle, islice
from typing import Any

from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.binary.skills import Skill, skill_called
from sphinx_lessons.course.exercises.exercise import Exercise
from sphinx_lessons.course.progress.bookmarks import Shelf
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.links import Link
from sphinx_lessons.phrases import counted, listed, plain_text, sentence
from sphinx_lessons.seeding import Dice
from sphinx_lessons.teaching.own_questions import read_numbers, read_questions
from sphinx_lessons.teaching.papers import MOST_QUESTIONS, WORK_NUMBERS, Paper, numbered_keys
from sphinx_lessons.teaching.question_lines import EDITION, editions_agree

LONGEST_TITLE, LONGEST_TEXT = 40, 12_000


@dataclass(frozen=True)
class Work:
    """There are `length` questions on the `skills`, or one on each of the teacher's `numbers`.

    The teacher's own `questions` come after them. Another `seed` makes another set.
    `edition` is that of the rules by which they are read, so that a link never changes its meaning.
    """

    title: str = ""
    skills: tuple[str, ...] = ()
    level: int = 2
    length: int = 10
    numbers: str = ""
    questions: str = ""
    seed: int = 1
    edition: int = EDITION

    def __post_init__(self) -> None:
        texts = (self.title, self.numbers, self.questions)
        if not all(isinstance(text, str) for text in texts) or isinstance(self.skills, str):
            raise InputError("The title, numbers and questions are text, and the skills a list.")
        if len(self.title) > LONGEST_TITLE:
            raise InputError(f"A title can have at most {LONGEST_TITLE} characters.")
        if max(map(len, texts)) > LONGEST_TEXT:
            raise InputError(f"That is too much text: the limit is {LONGEST_TEXT:,} characters.")
        object.__setattr__(self, "skills", tuple(dict.fromkeys(map(str, self.skills))))
        Help.read(self.level)
        whole_number(self.length, "The length", 1, MOST_QUESTIONS)
        whole_number(self.seed, "A seed", 0)
        whole_number(self.edition, "The edition of set work", 1, EDITION)
        if editions_agree(self.questions):
            object.__setattr__(self, "edition", EDITION)

    @classmethod
    def of(cls, data: Mapping[str, Any]) -> "Work":
        return cls(**{each.name: data[each.name] for each in fields(cls) if each.name in data})

    @classmethod
    def read(cls, text: str) -> "Work":
        """The link that holds the text has the version."""
        try:
            return cls.of({"edition": 1} | dict(json.loads(text)))
        except InputError:
            raise
        except (ValueError, TypeError, RecursionError):
            raise InputError("This link does not hold set work.") from None

    def written(self) -> str:
        plain = asdict(Work())
        changed = {name: value for name, value in asdict(self).items() if value != plain[name]}
        changed.pop("edition", None)  # a link that names none is in the first, or reads alike
        if self.edition > 1 and not editions_agree(self.questions):
            changed["edition"] = self.edition
        return json.dumps(changed, separators=(",", ":"))

    @property
    def link(self) -> Link:
        return Link("work", self.written())

    @cached_property
    def paper(self) -> Paper:
        """This is where a slip in the skills, numbers or questions comes to light."""
        plan, own = self._plan(), self.own_questions(Dice(self.seed))
        topics = [*(skill.title for skill, _ in plan), *(each.prompt for each in own)]
        if not topics:
            raise InputError("Pick a skill, or write a question of your own.")
        if len(topics) > MOST_QUESTIONS:
            raise InputError(f"That makes {len(topics)} questions. The most is {MOST_QUESTIONS}.")
        number = zlib.crc32(self.written().encode()) % WORK_NUMBERS
        keys = numbered_keys(len(topics))

        def questions(name: str) -> list[Exercise[Any]]:
            dice = Dice(self.seed, "set work", name)
            drills = {skill.id: skill.questions(dice, self.level) for skill, _ in plan}
            made = (
                next(drills[skill.id]) if given is None else skill.question(dice, self.level, given)
                for skill, given in plan
            )
            asked = [*made, *self.own_questions(dice)]
            return [
                replace(question, id=f"work/{number}/{key}", kind="exercise")
                for key, question in zip(keys, asked, strict=True)
            ]

        return Paper(
            "work",
            number,
            plain_text(self.title) or _short(topics[0]),
            dict(zip(keys, topics, strict=True)),
            questions,
            f"{sentence(counted(len(topics), 'question'))}. Your first try is what counts.",
            has_hints=True,
        )

    def own_questions(self, dice: Dice) -> list[Exercise[Any]]:
        return read_questions(self.questions, dice, self.edition)

    def _plan(self) -> list[tuple[Skill, int | None]]:
        """The skills take turns. A number goes to the next of them that can use it."""
        skills = list(map(skill_called, self.skills))
        if not (numbers := read_numbers(self.numbers)):
            turns = islice(cycle(skills), max(self.length, len(skills)))
            return [(skill, None) for skill in sorted(turns, key=skills.index)]
        if not skills:
            raise InputError("Pick a skill, to say what pupils should do with your numbers.")
        turn, plan = cycle(skills), list[tuple[Skill, int | None]]()
        for number in numbers:
            able = (
                each for each in islice(turn, len(skills)) if number in (each.own_numbers or ())
            )
            if (skill := next(able, None)) is None:
                raise InputError(f"{number} suits no skill that you picked. {_ranges(skills)}")
            plan.append((skill, number))
        used = {skill.id for skill, _ in plan}
        return [*plan, *((skill, None) for skill in skills if skill.id not in used)]


def _short(topic: str) -> str:
    return topic if len(topic) <= LONGEST_TITLE else f"{topic[: LONGEST_TITLE - 1].rstrip()}…"


def _ranges(skills: list[Skill]) -> str:
    takes = (
        f'"{skill.title}" takes ' + (f"{own[0]} to {own[-1]}" if own else "no numbers")
        for skill in skills
        for own in [skill.own_numbers]
    )
    return f"{listed(takes)}."


def _read_kept(data: Mapping[str, Any]) -> Work:
    work = Work.read(data["work"])
    _ = work.paper
    return work


# By paper: what a teacher has set, and what a pupil has begun. A report takes its titles from both.
WORK_SET = Shelf("work-set", _read_kept, most=60)
WORK_BEGUN = Shelf("work-begun", _read_kept, most=60)


def keep_work(shelf: Shelf[Work], work: Work) -> None:
    shelf.bookmark(work.paper.id).keep({"work": work.written()})
