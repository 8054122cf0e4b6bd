"""Seeded circle questions, chosen so that a wrong answer shows which mistake was made."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any, Literal, TypeAlias, get_args

from sphinx_lessons import fingers
from sphinx_lessons.course.binary.circle_exercises import (
    CircleExercise,
    ReadSignal,
    SignalCard,
    SpotClash,
)
from sphinx_lessons.course.binary.circle_mistakes import CIRCLE_SLIPS, miscount
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.death_match.rules.circle import number_of, places
from sphinx_lessons.death_match.rules.game import Game
from sphinx_lessons.death_match.rules.table import Line
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import listed
from sphinx_lessons.seeding import Dice

Task: TypeAlias = Literal["signal", "read", "clash"]

_QUESTIONS_PER_LEVEL = 3


def lines_in_play(dice: Dice, players: int = 6) -> tuple[Line, ...]:
    """A circle after one round of stealing, so that the lines differ in length."""
    game = Game.shuffled(players, dice.below(10**6)).declare()
    return game.steal({seat: dice.between(1, 5 * players - 5) for seat in range(players)}).hands


def signal_question(
    dice: Dice,
    lines: Sequence[Line] | None = None,
    *,
    level: Help = Help.NOTHING,
    you: int = 0,
    hands: int | None = None,
    focus: Slip | None = None,
) -> SignalCard:
    """A card to signal, on which each circle mistake (or just `focus`) gives itself away."""
    lines = tuple(lines or lines_in_play(dice))
    sizes = [len(line) for line in lines]
    questions = [
        SignalCard(
            id="drill/circle-signal", kind="drill", lines=lines, level=level, you=you, place=place,
            hands=hands,
        )
        for place in dice.shuffled(places(sizes, you))
        if fingers.is_polite(number_of(sizes, you, place))
    ]  # fmt: skip

    def is_telling(question: SignalCard) -> bool:
        for slip in [focus] if focus in CIRCLE_SLIPS else CIRCLE_SLIPS:
            wrong = miscount(sizes, you, question.number, slip)
            if wrong > fingers.largest(question.hand_count):
                return False
            mistake = question.check(wrong).mistake
            if mistake is None or mistake.id != slip:
                return False
        return question.number != fingers.backwards(question.number, question.hand_count)

    if hands == 1 and (beyond := [q for q in questions if q.answer is None]) and dice.below(2):
        return beyond[0]
    return next(filter(is_telling, questions), questions[0])


def read_question(
    dice: Dice, lines: Sequence[Line] | None = None, *, level: Help = Help.NOTHING, you: int = 0
) -> ReadSignal:
    lines = tuple(lines or lines_in_play(dice))
    seat = dice.choice([seat for seat in range(len(lines)) if seat != you])
    number = signal_question(dice, lines, you=seat).number
    return ReadSignal(
        id="drill/circle-read", kind="drill", lines=lines, level=level, you=you, seat=seat,
        number=number,
    )  # fmt: skip


def clash_question(
    dice: Dice, lines: Sequence[Line] | None = None, *, level: Help = Help.NOTHING, you: int = 0
) -> SpotClash:
    """Four signals. Two usually name one card, and a third repeats a number as a decoy."""
    lines = tuple(lines or lines_in_play(dice))
    sizes = [len(line) for line in lines]
    first, second, decoy, other = dice.sample((s for s in range(len(lines)) if s != you), 4)
    signals = {
        seat: dice.choice(
            [n for n in range(1, len(places(sizes, seat)) + 1) if fingers.is_polite(n)]
        )
        for seat in (first, second, other)
    }
    shared = [
        place
        for place in places(sizes, first)
        if place.seat != second
        and fingers.is_polite(number_of(sizes, first, place), number_of(sizes, second, place))
    ]
    if shared and dice.below(5):
        place = dice.choice(shared)
        signals |= {seat: number_of(sizes, seat, place) for seat in (first, second)}
    signals[decoy] = signals[dice.choice([first, other])]
    return SpotClash(
        id="drill/circle-clash", kind="drill", lines=lines, level=level, you=you, signals=signals
    )


def drill(
    task: Task,
    seed: int | None = None,
    *,
    lines: Sequence[Line] | None = None,
    players: int = 6,
    you: int | None = None,
    level: Help | None = None,
    hands: int | None = None,
    focus: Slip | None = None,
) -> Iterator[CircleExercise[Any]]:
    """Endless questions. Unless they are fixed, the help fades and the seat moves about."""
    if task not in get_args(Task):
        raise InputError(f'There is no drill "{task}". Choose {listed(get_args(Task), "or")}.')
    dice = Dice(seed, "circle", task)

    def question(asked: int) -> CircleExercise[Any]:
        circle = lines or lines_in_play(dice, players)
        faded = level or Help(min(1 + asked // _QUESTIONS_PER_LEVEL, Help.NOTHING))
        if task == "signal":
            seat = you if you is not None else dice.below(len(circle)) if asked else 0
            return signal_question(dice, circle, level=faded, you=seat, hands=hands, focus=focus)
        ask = read_question if task == "read" else clash_question
        return ask(dice, circle, level=faded, you=you or 0)

    return map(question, count())
