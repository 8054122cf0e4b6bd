"""The steps on the fingers, and round the circle."""

from collections.abc import Iterator

from sphinx_lessons import fingers
from sphinx_lessons.course.binary.bits.numbers import adding_up
from sphinx_lessons.course.binary.circle_exercises import SignalCard
from sphinx_lessons.course.binary.finger_exercises import AddOne, ReadFingers, ShowNumber
from sphinx_lessons.course.binary.working.conversions import taking_away
from sphinx_lessons.course.binary.working.step import Step, works_out
from sphinx_lessons.death_match import seats
from sphinx_lessons.death_match.rules.circle import Place, number_of
from sphinx_lessons.phrases import listed, sentence


@works_out
def _show(question: ShowNumber) -> Iterator[Step]:
    number, raised = question.number, 0
    for place, words in taking_away(number):
        raised |= 1 << place
        yield Step(words, raised)
    bits = fingers.written(number, question.hands)
    yield Step(
        f"A raised finger is 1, and a folded finger is 0. So {number} is **{bits}**.", number
    )


@works_out
def _read(question: ReadFingers) -> Iterator[Step]:
    places = fingers.raised_places(question.number)
    yield Step("Find the thumb. It is worth 1. Each finger is worth double the one before.")
    if not places:
        yield Step("No finger is raised, so the number is **0**.")
        return
    values = listed(f"**{1 << place}**" for place in places)
    yield Step(f"Only a raised finger counts. Here that is {values}.")
    yield Step(f"{'Add them:' if len(places) > 1 else 'So it is'} {adding_up(question.number)}.")


@works_out
def _add_one(question: AddOne) -> Iterator[Step]:
    raised, carries = question.start, fingers.carries(question.start)
    for place in range(carries):
        raised ^= 1 << place
        yield Step(f"The {fingers.name(place)} is raised. Lower it, and carry 1.", raised)
    words = f"The {fingers.name(carries)} is down. Raise it. That makes **{question.answer}**."
    yield Step(words, question.answer)


@works_out
def _signal(question: SignalCard) -> Iterator[Step]:
    you, seat = question.you, question.place.seat
    first = number_of(question.sizes, you, Place(seat, 0))
    whose = sentence(seats.whose(seat, you, question.cast))
    yield Step("Start at 1 on your left. Go clockwise. Do not count your own cards.")
    yield Step(f"{whose} line starts at {first}. Count on to the star: **{question.number}**.")
    yield Step(question.solution, question.answer)
