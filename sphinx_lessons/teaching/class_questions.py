"""Where the projector's questions come from: any skill, or a teacher's own numbers."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from sphinx_lessons import fingers
from sphinx_lessons.course.binary import circle_drills, finger_drills
from sphinx_lessons.course.binary.bits.exercise import BitExercise
from sphinx_lessons.course.binary.bits.mat import BYTE, all_ones
from sphinx_lessons.course.binary.bits.sums import AddBits
from sphinx_lessons.course.binary.circle_exercises import CircleExercise, SignalCard
from sphinx_lessons.course.binary.circle_mistakes import circle_size
from sphinx_lessons.course.binary.finger_exercises import FingerExercise, ReadFingers, ShowNumber
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.binary.skills import SKILLS, Skill, skill_called
from sphinx_lessons.course.exercises.exercise import Exercise
from sphinx_lessons.death_match.rules.circle import place_of
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.phrases import listed
from sphinx_lessons.seeding import Dice
from sphinx_lessons.teaching.own_questions import read_numbers
from sphinx_lessons.teaching.papers import MOST_QUESTIONS

# An activity is a skill's id, but for these four.
_SHORT_NAMES = {
    "signal": "read-fingers",
    "number": "show-fingers",
    "star": "signal",
    "card": "read-signal",
}
_ON_THE_HANDS: dict[str, Callable[..., FingerExercise]] = {
    "read-fingers": ReadFingers,
    "show-fingers": ShowNumber,
}
_ON_THE_CIRCLE: dict[str, Callable[..., CircleExercise[Any]]] = {
    "signal": circle_drills.signal_question,
    "read-signal": circle_drills.read_question,
    "clash": circle_drills.clash_question,
}
_SUMS = ("add", "overflow")


def activity_of(skill: Skill) -> str:
    return next((name for name, each in _SHORT_NAMES.items() if each == skill.id), skill.id)


def skill_of(activity: str) -> Skill:
    try:
        return skill_called(_SHORT_NAMES.get(str(activity).strip().lower(), activity))
    except InputError:
        names = dict.fromkeys([*_SHORT_NAMES, *map(activity_of, SKILLS.values())])
        known = listed((f'"{name}"' for name in names), "or")
        raise InputError(f'There is no activity "{activity}". Choose {known}.') from None


def with_help(exercise: Exercise[Any], level: int) -> Exercise[Any]:
    match exercise:
        case FingerExercise():
            return replace(exercise, level=Help(level))
        case CircleExercise():
            return replace(exercise, level=Help(level))
        case BitExercise():
            return replace(exercise, level=level)
    return exercise


@dataclass(frozen=True)
class ClassQuestions:
    skill: Skill
    level: int
    hands: int
    players: int

    @property
    def is_on_the_hands(self) -> bool:
        return self.skill.id in _ON_THE_HANDS

    @property
    def is_on_the_circle(self) -> bool:
        return self.skill.id in _ON_THE_CIRCLE

    @property
    def own_example(self) -> str | None:
        """What a teacher might type as their own numbers, if the skill takes any."""
        if self.skill.id in _SUMS:
            return "23 + 45, 100 + 60"
        own = self.skill.own_numbers
        return (own and ", ".join(str(own[min(at, len(own) - 1)]) for at in (2, 5, 13))) or None

    def endless(self, dice: Dice) -> Iterator[Exercise[Any]]:
        if self.is_on_the_hands:
            numbers = finger_drills.numbers_for("show", self.hands)
            return (self._about(n, dice) for _ in count() for n in dice.shuffled(numbers))
        if self.is_on_the_circle:
            return (self._circle(dice) for _ in count())
        return self.skill.questions(dice, self.level)

    def own(self, typed: str, dice: Dice) -> list[Exercise[Any]]:
        """A question for each denary number. Where the skill is adding, "23 + 45" is one sum."""
        groups = re.split(r"(\d+\s*[+＋]\s*\d+)", typed) if self.skill.id in _SUMS else [typed]
        wanted: list[str | int] = []
        for at, group in enumerate(groups):
            wanted += [group] if at % 2 else read_numbers(group)
        whole_number(len(wanted), "How many numbers you give", 1, MOST_QUESTIONS)
        return [self._sum(n) if isinstance(n, str) else self._about(n, dice) for n in wanted]

    def _sum(self, typed: str) -> AddBits:
        first, second = map(int, re.findall(r"\d+", typed))
        may_overflow = self.skill.id == "overflow" or first + second > all_ones(BYTE)
        return AddBits(id="", first=first, second=second, may_overflow=may_overflow)

    def _about(self, number: int, dice: Dice) -> Exercise[Any]:
        if kind := _ON_THE_HANDS.get(self.skill.id):
            hands = max(self.hands, fingers.hands_needed(self.skill.read_own(number)))
            return kind(id="", number=number, hands=hands)
        if self.skill.id == "signal":
            lines = circle_drills.lines_in_play(dice, self.players)
            question: SignalCard = circle_drills.signal_question(dice, lines)
            whole_number(number, "A card's number", 1, circle_size(question.sizes, 0))
            return replace(question, place=place_of(question.sizes, 0, number) or question.place)
        return self.skill.question(dice, self.level, number)

    def _circle(self, dice: Dice) -> Exercise[Any]:
        return _ON_THE_CIRCLE[self.skill.id](dice, circle_drills.lines_in_play(dice, self.players))
