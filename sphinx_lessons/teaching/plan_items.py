"""What a lesson plan is made of. Each item takes its slides from a skill, or from the glossary."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Protocol

from sphinx_lessons.course.binary.bits.sums import AddBits
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.exercises.exercise import Exercise
from sphinx_lessons.course.glossary import glossary
from sphinx_lessons.course.lessons import LESSONS
from sphinx_lessons.fingers import PER_HAND
from sphinx_lessons.seeding import Dice
from sphinx_lessons.teaching import slides
from sphinx_lessons.teaching.slides import MOST_WRONG_OPTIONS, Slide
from sphinx_lessons.teaching.unit_sheets import UNIT_SHEETS
from sphinx_lessons.teaching.unit_skills import UNIT_SKILLS
from sphinx_lessons.teaching.wrong_answers import wrong_answers

_TRIES = 6


def _mistakes_offered(exercise: Exercise[Any]) -> tuple[int, int]:
    offered = wrong_answers(exercise)[:MOST_WRONG_OPTIONS]
    return len({mistake for _, mistake in offered}), len(offered)


class Item(Protocol):
    def slides(self, dice: Dice) -> list[Slide]: ...


@dataclass(frozen=True)
class Told:
    heading: str
    points: tuple[str, ...]
    label: str

    def slides(self, dice: Dice) -> list[Slide]:
        return [Slide(self.heading, self.label, points=self.points)]


class KeyWords:
    def __init__(self, *words: str) -> None:
        self.words = words

    def slides(self, dice: Dice) -> list[Slide]:
        return [self._slide(word) for word in self.words]

    def _slide(self, word: str) -> Slide:
        entry = glossary().look_up(word)
        assert entry, f'The glossary has no "{word}".'
        return Slide(
            f"**{entry.word}**", "Key word", points=(entry.meaning,), picture=entry.picture
        )


class Practice:
    """`page` is a lesson's id, a title or nothing. The sheet goes from first skill to last."""

    def __init__(self, page: str, parts: str, *skills: str, paper: str = "") -> None:
        self.page, self.parts, self.skills, self._paper = page, parts, skills, paper

    @property
    def on_paper(self) -> str:
        if not self.skills:
            return f"the binary worksheet, {self._paper}"
        sheet = next(sheet for sheet in UNIT_SHEETS if self.skills[0] in sheet.skills)
        first, last = (sheet.skills.index(self.skills[at]) + 1 for at in (0, -1))
        joint = "and" if last == first + 1 else "to"
        sections = f"section {first}" if first == last else f"sections {first} {joint} {last}"
        return f"the {sheet.name.replace('-', ' ')}, {sections}"

    def slides(self, dice: Dice) -> list[Slide]:
        title = next((lesson.title for lesson in LESSONS if lesson.id == self.page), self.page)
        points = (f"On screen: **{title}**, {self.parts}.", f"On paper: {self.on_paper}.")
        return [Slide("**Your turn**", "Practice", points=points if self.page else points[1:])]


@dataclass(frozen=True)
class Question:
    """On a skill, with a `number` or a `sum` of five bits, or else one that `shows` a mistake.

    It is drawn again until it `suits`.
    """

    label: ClassVar[str] = "Write it down, then show me"
    skill: str
    level: int = 2
    number: int | None = None
    sum: tuple[int, int] | None = None
    shows: Slip | None = None
    suits: Callable[[Any], object] = lambda _: True

    def slides(self, dice: Dice) -> list[Slide]:
        return [replace(slide, label=self.label) for slide in self._put(self._choose(dice), dice)]

    def _put(self, exercise: Exercise[Any], dice: Dice) -> list[Slide]:
        return slides.asked(exercise, dice)

    def _choose(self, dice: Dice) -> Exercise[Any]:
        if self.sum:
            first, second = self.sum
            may_overflow = self.skill == "overflow"
            return AddBits(
                id="", first=first, second=second, width=PER_HAND, may_overflow=may_overflow
            )
        while True:
            exercise = UNIT_SKILLS[self.skill].question(dice, self.level, self.number)
            offered = wrong_answers(exercise)[:MOST_WRONG_OPTIONS] if self.shows else ()
            is_telling = not self.shows or any(mistake.id == self.shows for _, mistake in offered)
            if is_telling and self.suits(exercise):
                return exercise


class Teaser(Question):
    """Its answer is kept back."""

    label = "Guess"

    def _put(self, exercise: Exercise[Any], dice: Dice) -> list[Slide]:
        return slides.asked(exercise, dice)[:1]


class Example(Question):
    label = "Worked example"

    def _put(self, exercise: Exercise[Any], dice: Dice) -> list[Slide]:
        return slides.worked(exercise, dice)


class Vote(Question):
    """Of a few questions, the one that tells the most mistakes apart."""

    label = "Vote"

    def _put(self, exercise: Exercise[Any], dice: Dice) -> list[Slide]:
        return slides.voted(exercise, dice)

    def _choose(self, dice: Dice) -> Exercise[Any]:
        drawn = [Question._choose(self, dice) for _ in range(_TRIES)]
        return max(drawn, key=_mistakes_offered)


class ExitQuestion(Vote):
    label = "Exit question: on your own"

    def _put(self, exercise: Exercise[Any], dice: Dice) -> list[Slide]:
        return slides.checked(exercise, dice)
