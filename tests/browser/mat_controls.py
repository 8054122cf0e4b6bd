"""Answering an exercise on a mat, or a worded one, by touch."""

from sphinx_lessons.course.binary.bits.exercise import BitExercise
from sphinx_lessons.course.binary.bits.shifts import SlideBits
from sphinx_lessons.course.binary.bits.sums import CarryCounters
from sphinx_lessons.course.exercises.questions import ChoiceQuestion
from tests.browser.lesson_page import tap


def tap_slots(widget, slots):
    for slot in range(slots.bit_length()):
        if slots >> slot & 1:
            widget.locator(f"[data-slot='{slot}']").tap()


def give_answer(widget, exercise, button="Check"):
    if isinstance(exercise, ChoiceQuestion):
        tap(widget, exercise.answer)
        if button == "Check":  # outside an exam, choosing is answering
            return
    elif not isinstance(exercise, BitExercise):
        widget.get_by_label("Your answer").fill(str(exercise.answer))
    elif exercise.keys:
        widget.get_by_label("Your answer").fill(exercise.written(exercise.answer).lower())
    elif isinstance(exercise, SlideBits):
        for _ in range(abs(exercise.places)):
            tap(widget, "Shift left" if exercise.places > 0 else "Shift right")
    elif isinstance(exercise, CarryCounters):
        tap_slots(widget, exercise.carries >> 1)
    else:
        tap_slots(widget, exercise.solved ^ exercise.opening)
    tap(widget, button)
