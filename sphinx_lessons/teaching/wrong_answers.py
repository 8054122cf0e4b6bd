"""The wrong answers that known mistakes lead to, as a class would write them."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from sphinx_lessons import fingers
from sphinx_lessons.course.binary.bits.exercise import BitExercise
from sphinx_lessons.course.binary.bits.sums import AddBits
from sphinx_lessons.course.binary.circle_exercises import SignalCard
from sphinx_lessons.course.binary.circle_mistakes import CIRCLE_SLIPS, miscount
from sphinx_lessons.course.binary.finger_exercises import FingerExercise
from sphinx_lessons.course.binary.mistakes import VAGUE_SLIPS, Slip
from sphinx_lessons.course.exercises.exercise import Exercise, Mistake
from sphinx_lessons.course.exercises.questions import NumberQuestion


class WrongAnswer(NamedTuple):
    written: str
    mistake: Mistake


def written(exercise: Exercise[Any], answer: Any) -> str:
    """Or nothing, if only the mat can show it."""
    if isinstance(exercise, AddBits) and exercise.may_overflow and not answer >> exercise.width:
        return f"{exercise.written(answer)}, no overflow"
    if isinstance(exercise, BitExercise):
        return exercise.written(answer)
    if isinstance(exercise, FingerExercise) and not exercise.is_typed:
        return fingers.written(answer, exercise.hands)
    return f"{answer:,}" if isinstance(answer, int) else str(answer)


def wrong_answers(exercise: Exercise[Any]) -> list[WrongAnswer]:
    """One for each mistake that the exercise's own check names, and then any others.

    >>> from sphinx_lessons.course.binary.bits.hexadecimal import HexToDenary
    >>> [each.written for each in wrong_answers(HexToDenary(id="", number=0x2C))]
    ['32', '212', '14', '194', '45', '43']
    """
    firsts: dict[Mistake, WrongAnswer] = {}
    others = []
    for answer in dict.fromkeys(_suspects(exercise)):
        mistake = exercise.check(answer).mistake
        if mistake and mistake.id not in VAGUE_SLIPS and (text := written(exercise, answer)):
            wrong = WrongAnswer(str(answer) if mistake.id == Slip.WROTE_BITS else text, mistake)
            if firsts.setdefault(mistake, wrong) is not wrong:
                others.append(wrong)
    return [*firsts.values(), *others]


def _suspects(exercise: Exercise[Any]) -> Iterable[Any]:
    match exercise:
        case BitExercise():
            return (wrong for wrong, _, _ in exercise.missteps())
        case NumberQuestion():
            return exercise.traps
        case FingerExercise():
            signals = range(1, fingers.largest(exercise.hands) + 1 + exercise.is_typed)
            return sorted(signals, key=lambda signal: abs(signal - exercise.answer))
        case SignalCard(sizes=sizes, you=you, number=number):
            counts = (miscount(sizes, you, number, slip) for slip in CIRCLE_SLIPS)
            return [count for count in counts if count <= fingers.largest(exercise.hand_count)]
    return ()
