"""A drill that finds which mistakes this learner makes, and comes back to them.

It knows the learner only through the recorded attempts, from any lesson, drill or game.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any

from sphinx_lessons import fingers
from sphinx_lessons.course import attempts
from sphinx_lessons.course.binary.bit_drills import BIT_SLIPS, skills_for, telling_question
from sphinx_lessons.course.binary.circle_drills import signal_question
from sphinx_lessons.course.binary.circle_mistakes import CIRCLE_SLIPS
from sphinx_lessons.course.binary.finger_drills import is_unaided
from sphinx_lessons.course.binary.finger_exercises import AddOne, ReadFingers, ShowNumber
from sphinx_lessons.course.binary.finger_limits import HowHigh, HowMany
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.binary.mistakes import Slip, misread, reveals
from sphinx_lessons.course.exercises.exercise import Exercise
from sphinx_lessons.course.progress.entries import Attempt
from sphinx_lessons.course.progress.tallies import lessons_tried, tally, times_tried
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import listed
from sphinx_lessons.seeding import Dice

_FIRST_HAND_SLIPS = (
    Slip.BACKWARDS,
    Slip.COUNTED_FINGERS,
    Slip.THREE_AFTER_TWO,
    Slip.SIX_AFTER_FOUR,
    Slip.FORGOT_ZERO,
    Slip.LARGEST_OR_COUNT,
    Slip.DROPPED_CARRY,
)
_FINGER_SLIPS = (
    *_FIRST_HAND_SLIPS,
    *CIRCLE_SLIPS,
    Slip.SECOND_HAND,
    Slip.LOWERED_FINGERS,
    Slip.WROTE_BITS,
)
# The drill hunts for the common ones, and practises the rest only once they have been made.
PRACTISED = tuple(dict.fromkeys([*_FINGER_SLIPS, *BIT_SLIPS]))
_TOPICS = ("binary-7", "binary-8", "binary-9", "binary-10")
_ON_THE_CIRCLE = ("binary-2/", "binary-3/", "binary-4/", "drill/circle", "table/")
_OWED_EACH_TIME, _MOST_OWED = 2, 4


def question_id(slip: Slip) -> str:
    return f"drill/binary-{slip}"


_BY_ID = {slip.value: slip for slip in PRACTISED}
_SLIP_TESTED = {question_id(slip): slip for slip in PRACTISED}


@tally(dict[Slip, int]())
def owed(before: dict[Slip, int], later: Sequence[Attempt]) -> dict[Slip, int]:
    """For each mistake ever made, how many unaided answers it will take to put it behind them."""
    debts = dict(before)
    for attempt in later:
        if attempt.mistake and attempt.kind != "guess" and (slip := _BY_ID.get(attempt.mistake.id)):
            debts[slip] = min(debts.get(slip, 0) + _OWED_EACH_TIME, _MOST_OWED)
        elif (tested := _SLIP_TESTED.get(attempt.exercise)) in debts and is_unaided(attempt):
            debts[tested] = max(debts[tested] - 1, 0)
    return debts


def owed_in(lesson: str | None, history: Sequence[Attempt]) -> dict[Slip, int]:
    """Only those debts that a drill on this lesson can pay off."""
    asked = _slips_of([lesson]) if lesson else PRACTISED
    return {slip: debt for slip, debt in owed(history).items() if slip in asked}


def _lessons_met(history: Sequence[Attempt]) -> set[str]:
    return {"binary-1", *lessons_tried(history)}


def _slips_of(lessons: Collection[str]) -> list[Slip]:
    return [slip for slip in BIT_SLIPS if skills_for(slip, lessons)]


def _within_reach(history: Sequence[Attempt]) -> list[Slip]:
    """Nobody is tested on the circle, the second hand or a later topic before they have met it."""
    met, lessons = times_tried(history), _lessons_met(history)
    slips = list(_FIRST_HAND_SLIPS)
    if any(name.startswith(_ON_THE_CIRCLE) for name in met):
        slips += CIRCLE_SLIPS
    if "binary-4" in lessons:
        slips.append(Slip.SECOND_HAND)
    return list(dict.fromkeys(slips + _slips_of(lessons.intersection(_TOPICS))))


def _next_slip(
    dice: Dice, history: Sequence[Attempt], asked: Sequence[Slip], only: Sequence[Slip]
) -> Slip:
    """The worst mistake, but never twice running; and every third question looks for new ones."""
    debts = {slip: debt for slip, debt in owed(history).items() if debt}
    due = [slip for slip in debts if slip in (only or debts) and slip not in asked[-1:]]
    if due and len(asked) % 3 != 2:
        return max(due, key=lambda slip: (debts[slip], -asked.count(slip)))
    tried = times_tried(history)
    fresh = dice.shuffled(slip for slip in only or _within_reach(history) if slip not in asked[-1:])
    return min(fresh, key=lambda slip: (slip in debts, asked.count(slip), tried[question_id(slip)]))


def question(
    slip: Slip, dice: Dice, *, helped: bool = False, lessons: Collection[str] = ("binary-1",)
) -> Exercise[Any]:
    """A question on which this mistake gives itself away, from one of the `lessons` if it can be.

    Where fingers and written bits would both do, one question in three is on written bits.
    """
    skills = skills_for(slip, lessons)
    if slip in _FINGER_SLIPS and not (skills and ("binary-1" not in lessons or not dice.below(3))):
        return _finger_question(slip, dice, helped)
    skill = dice.choice(skills or BIT_SLIPS[slip][:1])
    return replace(telling_question(slip, skill, dice, helped=helped), id=question_id(slip))


def _finger_question(slip: Slip, dice: Dice, helped: bool) -> Exercise[Any]:
    if slip in CIRCLE_SLIPS:
        numbering = Help.SOME if helped else Help.NOTHING
        return replace(signal_question(dice, level=numbering, focus=slip), id=question_id(slip))
    hands = 2 if slip is Slip.SECOND_HAND else 1
    level = Help.SOME if helped else Help.NOTHING
    common: dict[str, Any] = {"id": question_id(slip), "kind": "drill", "level": level}
    if slip is Slip.LARGEST_OR_COUNT:
        return HowHigh(count=dice.between(3, 5), **common)
    if slip is Slip.FORGOT_ZERO:
        return HowMany(count=dice.between(2, 5), **common)
    if slip is Slip.DROPPED_CARRY:
        starts = [n for n in range(3, fingers.largest(), 4) if fingers.is_polite(n, n + 1)]
        return AddOne(start=dice.choice(starts), **common)
    telling = [n for n in range(1, 32 if hands == 1 else 128) if reveals(n, slip, hands)]
    signal = dice.choice([n for n in telling if fingers.is_polite(n)])
    wanted = misread(signal, slip, hands)
    if (
        hands == 1
        and 1 < wanted <= fingers.largest()
        and fingers.is_polite(wanted)
        and dice.below(2)
    ):
        return ShowNumber(number=wanted, **common)
    return ReadFingers(number=signal, hands=hands, **common)


def drill(seed: int | None = None, lesson: str | None = None) -> Iterator[Exercise[Any]]:
    """Endless questions, each chosen from the attempts so far. `lesson` keeps to one topic."""
    if lesson not in (None, *_TOPICS):
        raise InputError(f'No drill keeps to "{lesson}". Choose {listed(_TOPICS, "or")}.')
    return _questions(Dice(seed, "adaptive"), [lesson] if lesson else [])


def _questions(dice: Dice, topic: Sequence[str]) -> Iterator[Exercise[Any]]:
    asked: list[Slip] = []
    while True:
        history = attempts.history()
        slip = _next_slip(dice, history, asked, _slips_of(topic))
        asked.append(slip)
        helped = owed(history).get(slip, 0) == _MOST_OWED
        yield question(slip, dice, helped=helped, lessons=topic or _lessons_met(history))
