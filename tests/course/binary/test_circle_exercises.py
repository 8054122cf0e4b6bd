"""Each known mistake, given as an answer, gets its own feedback."""

from itertools import islice

import pytest

from sphinx_lessons import fingers
from sphinx_lessons.course.binary.circle_drills import drill, signal_question
from sphinx_lessons.course.binary.circle_exercises import ReadSignal, SignalCard, SpotClash
from sphinx_lessons.course.binary.circle_mistakes import CIRCLE_SLIPS, miscount
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.content import binary_2
from sphinx_lessons.death_match import Game, Place
from sphinx_lessons.death_match.rules.circle import place_of, places
from sphinx_lessons.seeding import Dice

LINES = Game.shuffled(6, seed=2).hands


def card_number(number, seat=0):
    return place_of([5] * 6, seat, number)


@pytest.mark.parametrize("level", [Help.EVERYTHING, Help.SOME, Help.NOTHING])
@pytest.mark.parametrize(
    ("wanted", "shown", "mistake", "words"),
    [
        (12, 11, "from-zero", "start counting at 0"),
        (1, 0, "from-zero", "a fist names no card"),
        (12, 17, "own-cards", "Do not count your own cards"),
        (12, 14, "anticlockwise", "Go clockwise, starting with Fox's line"),
        (12, 6, "backwards", "wrong end"),
        (3, 7, "counted-fingers", "raised three fingers"),
    ],
)
def test_a_wrong_signal_is_told_its_mistake(level, wanted, shown, mistake, words):
    verdict = SignalCard(id="t", lines=LINES, level=level, place=card_number(wanted)).check(shown)
    assert (verdict.correct, verdict.mistake.id) == (False, mistake)
    assert words in verdict.message


@pytest.mark.parametrize("level", [Help.EVERYTHING, Help.SOME, Help.NOTHING])
@pytest.mark.parametrize(
    ("picked", "mistake"),
    [
        (card_number(13, seat=2), "from-zero"),
        (card_number(7, seat=2), "own-cards"),
        (Place(2, 3), "own-cards"),
        (card_number(14, seat=2), "anticlockwise"),
        (card_number(6, seat=2), "backwards"),
        (None, "miscounted"),
    ],
)
def test_a_wrong_card_is_told_its_mistake(level, picked, mistake):
    question = ReadSignal(id="t", lines=LINES, level=level, seat=2, number=12)
    assert question.check(picked).mistake.id == mistake


def test_counting_from_your_own_seat_is_recognised():
    question = ReadSignal(id="t", lines=LINES, seat=2, number=19)
    assert question.check(card_number(19)).mistake.id == "wrong-seat"


def test_an_unexplained_signal_does_not_give_the_number_away():
    question = SignalCard(id="t", lines=LINES, level=Help.NOTHING, place=card_number(19))
    assert question.check(21).message.startswith("You show 21, which is two cards past the star.")


def test_one_hand_cannot_reach_card_33_but_two_can():
    lines, place = Game.shuffled(8, seed=1).hands, Place(7, 2)
    one = SignalCard(id="t", lines=lines, place=place, hands=1)
    assert one.check(None)
    assert not any(map(one.check, range(32)))
    two = SignalCard(id="t", lines=lines, place=place)
    assert two.check(33)
    assert not two.check(None)


def test_clash_answers():
    question = SpotClash(id="t", lines=LINES, signals={1: 7, 2: 2, 4: 7})
    assert question.check(frozenset({1, 2}))
    wrong = [frozenset(seats) for seats in ({1, 4}, (), {4})]
    assert [question.check(answer).mistake.id for answer in wrong] == [
        "same-number",
        "missed-clash",
        "miscounted",
    ]


def test_a_number_is_never_worded_like_a_card_or_a_place_in_a_line():
    clash = SpotClash(id="t", lines=LINES, signals={1: 7, 4: 7})
    assert clash.solution == (
        "**Nobody clashes.** For Fox, number 7 is Frog's 4♠. For Pig, number 7 is your 2nd card."
    )
    reading = ReadSignal(id="t", lines=LINES, seat=1, number=9)
    assert reading.solution == "8 + 1 = 9. For Fox, number 9 is **Frog's A♥**."
    one_finger = SignalCard(id="t", lines=LINES, place=card_number(16))
    assert one_finger.check(16).message == "Number 16 is Pig's 5♦."
    assert one_finger.hints == ("The card is number 16. One finger is enough for that.",)


@pytest.mark.parametrize("slip", CIRCLE_SLIPS)
def test_a_focused_question_reveals_its_mistake(slip):
    for seed in range(15):
        question = signal_question(Dice(seed), focus=slip)
        wrong = miscount(question.sizes, question.you, question.number, slip)
        assert question.check(wrong).mistake == slip.mistake


@pytest.mark.parametrize("name", ["count", "signal", "read"])
def test_the_lesson_recognises_each_circle_mistake_in_each_question(name):
    for question in binary_2.SETS[name]:
        if question.answer is None:
            continue
        for slip in CIRCLE_SLIPS:
            if name == "signal":
                wrong = miscount(question.sizes, question.you, question.number, slip)
            else:
                numbered = enumerate(places(question.sizes, question.seat), 1)
                wrong = next(
                    place
                    for number, place in numbered
                    if miscount(question.sizes, question.seat, number, slip) == question.number
                )
            assert question.check(wrong).mistake == slip.mistake, question.id


@pytest.mark.parametrize("players", [6, 10])
@pytest.mark.parametrize("task", ["signal", "read", "clash"])
def test_drills_repeat_fade_and_accept_only_the_right_answer(task, players):
    questions = list(islice(drill(task, 4, players=players), 8))
    assert questions == list(islice(drill(task, 4, players=players), 8))
    assert [question.level for question in questions] == [1, 1, 1, 2, 2, 2, 3, 3]
    for question in questions:
        assert question.check(question.answer)
        if task == "signal":
            signals = range(min(64, fingers.largest(question.hand_count) + 1))
            assert [n for n in signals if question.check(n)] == [question.answer]
