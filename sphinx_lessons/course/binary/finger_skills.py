"""The skills of the fingers and of the circle."""

from dataclasses import replace

from sphinx_lessons import fingers
from sphinx_lessons.course.binary import circle_drills
from sphinx_lessons.course.binary.circle_exercises import SignalCard
from sphinx_lessons.course.binary.finger_drills import Task, numbers_for
from sphinx_lessons.course.binary.finger_exercises import (
    AddOne,
    FingerExercise,
    ReadFingers,
    ShowNumber,
)
from sphinx_lessons.course.binary.finger_limits import HowHigh, HowMany, InventFinger
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.binary.skill import Skill
from sphinx_lessons.death_match.rules.circle import place_of
from sphinx_lessons.death_match.rules.game import Game
from sphinx_lessons.seeding import Dice

_BOTH_HANDS = range(fingers.largest(2) + 1)
_PLAYERS = 6


def _one_hand(task: Task, level: int) -> list[int]:
    """Level 1 leaves the little finger down, and level 3 needs at least two fingers."""
    numbers = numbers_for(task, 1)
    if level == 1:
        return [number for number in numbers if 0 < number < 16]
    return [number for number in numbers if level == 2 or number.bit_count() > 1]


def _read(number: int, level: int, _: Dice) -> FingerExercise:
    return ReadFingers(id="", number=number, hands=fingers.hands_needed(number), level=Help(level))


def _show(number: int, level: int, _: Dice) -> FingerExercise:
    return ShowNumber(id="", number=number, hands=fingers.hands_needed(number), level=Help(level))


def _add_one(number: int, level: int, _: Dice) -> FingerExercise:
    return AddOne(id="", start=number, hands=fingers.hands_needed(number + 1), level=Help(level))


def _hands_for(count: int) -> int:
    return 1 if count <= fingers.PER_HAND else 2


def _counts(level: int) -> range:
    return (range(2, 5), range(3, 7), range(5, 10))[level - 1]


def _signal(number: int, level: int, dice: Dice) -> SignalCard:
    if not number:
        return circle_drills.signal_question(dice, level=Help(level))
    lines = Game.shuffled(_PLAYERS, dice.below(10**6)).hands
    question = circle_drills.signal_question(dice, lines, level=Help(level))
    return replace(question, place=place_of(question.sizes, 0, number) or question.place)


FINGER_SKILLS = (
    Skill(
        "doubling",
        "Find the next place value",
        "binary-1",
        lambda count, *_: InventFinger(id="", count=count, hands=_hands_for(count + 1)),
        _counts,
        range(1, 10),
    ),
    Skill(
        "read-fingers",
        "Read a number from fingers",
        "binary-1",
        _read,
        lambda level: _one_hand("read", level),
        _BOTH_HANDS,
    ),
    Skill(
        "show-fingers",
        "Show a number on fingers",
        "binary-1",
        _show,
        lambda level: _one_hand("show", level),
        _BOTH_HANDS,
    ),
    Skill(
        "add-one",
        "Add one, with carries",
        "binary-1",
        _add_one,
        lambda level: _one_hand("add", level),
        _BOTH_HANDS[:-1],
    ),
    Skill(
        "how-many",
        "Count the patterns",
        "binary-1",
        lambda count, *_: HowMany(id="", count=count, hands=_hands_for(count)),
        _counts,
        range(1, 11),
    ),
    Skill(
        "how-high",
        "Find the largest number",
        "binary-1",
        lambda count, *_: HowHigh(id="", count=count, hands=_hands_for(count)),
        _counts,
        range(1, 11),
    ),
    Skill("signal", "Signal a card", "binary-2", _signal, own_numbers=range(1, 26)),
    Skill(
        "read-signal",
        "Find the card that a signal names",
        "binary-2",
        lambda _, level, dice: circle_drills.read_question(dice, level=Help(level)),
    ),
    Skill(
        "clash",
        "Find a clash",
        "binary-2",
        lambda _, level, dice: circle_drills.clash_question(dice, level=Help(level)),
    ),
    Skill(
        "two-hands",
        "Read and show numbers on two hands",
        "binary-4",
        lambda number, level, dice: dice.choice((_read, _show))(number, level, dice),
        lambda level: [n for n in numbers_for("read", 2) if n < (64, 256, 1024)[level - 1]],
        _BOTH_HANDS[32:],
    ),
)
