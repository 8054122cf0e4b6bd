"""The mistakes that people make in numbering the circle, recognised from the answer given."""

from collections.abc import Sequence

from sphinx_lessons import fingers
from sphinx_lessons.course.binary.mistakes import (
    VAGUE_SLIPS,
    Diagnosis,
    Slip,
    diagnose_reading,
    diagnose_showing,
)
from sphinx_lessons.course.exercises.exercise import Mistake, Verdict
from sphinx_lessons.death_match import seats
from sphinx_lessons.death_match.rules.circle import Place, number_of, place_of
from sphinx_lessons.phrases import counted

CIRCLE_SLIPS = (Slip.FROM_ZERO, Slip.OWN_CARDS, Slip.ANTICLOCKWISE)

WRONG_SEAT = Mistake("wrong-seat", "counting from your own seat for someone else's signal")
MISCOUNTED = Mistake("miscounted", "counting wrongly round the circle")
SAME_NUMBER = Mistake("same-number", "thinking that the same number means the same card")
MISSED_CLASH = Mistake("missed-clash", "missing that different numbers name one card")


def circle_size(sizes: Sequence[int], seat: int) -> int:
    return sum(sizes) - sizes[seat]


def miscount(sizes: Sequence[int], seat: int, number: int, slip: Slip) -> int:
    """The number that card `number` gets from someone who makes this mistake."""
    return {
        Slip.FROM_ZERO: number - 1,
        Slip.OWN_CARDS: number + sizes[seat],
        Slip.ANTICLOCKWISE: circle_size(sizes, seat) + 1 - number,
    }[slip]


def _survives_help(diagnosis: Diagnosis | None) -> bool:
    """Whether this is a slip that people make even with every card and finger labelled."""
    return diagnosis is not None and diagnosis.kind in (Slip.BACKWARDS, Slip.COUNTED_FINGERS)


def _advice(
    slip: Slip, sizes: Sequence[int], seat: int, you: int | None, cast: Sequence[str]
) -> str:
    left = (seat + 1) % len(sizes)
    return {
        Slip.FROM_ZERO: "The first card is number 1, not 0: a fist names no card.",
        Slip.OWN_CARDS: f"Do not count {seats.whose(seat, you, cast)} own cards. "
        f"Start with {seats.whose(left, you, cast)} line.",
        Slip.ANTICLOCKWISE: f"Go clockwise, starting with {seats.whose(left, you, cast)} line, on "
        f"{seats.whose(seat, you, cast)} left.",
    }[slip]


def judge_signal(
    sizes: Sequence[int],
    seat: int,
    wanted: int,
    signal: int,
    *,
    cast: Sequence[str],
    hands: int,
    numbered: bool,
) -> Verdict:
    """Why `seat` shows `signal` for card number `wanted`, which is another number.

    Where the cards are `numbered` there was nothing to count, so the fingers are suspected first.
    """
    on_fingers = (
        diagnose_showing(wanted, signal, hands) if wanted <= fingers.largest(hands) else None
    )
    is_clear = on_fingers is not None and on_fingers.kind not in VAGUE_SLIPS
    slip = next((s for s in CIRCLE_SLIPS if miscount(sizes, seat, wanted, s) == signal), None)
    if slip and not (numbered and _survives_help(on_fingers)):
        cause = {
            Slip.FROM_ZERO: "one too few. Did you start counting at 0?",
            Slip.OWN_CARDS: "which is what you get by counting your own cards too.",
            Slip.ANTICLOCKWISE: "which is what you get by counting anticlockwise.",
        }[slip]
        advice = _advice(slip, sizes, seat, seat, cast)
        return slip.verdict(f"You show {signal}, {cause} {advice}")
    if on_fingers and (numbered or is_clear):
        return on_fingers.verdict
    if place_of(sizes, seat, signal) is None:
        where = "names no card" if signal == 0 else "is past the last card"
    else:
        side = "past" if signal > wanted else "short of"
        where = f"is {counted(abs(signal - wanted), 'card')} {side} the star"
    return MISCOUNTED.verdict(
        f"You show {signal}, which {where}. Count the cards again, then check your fingers."
    )


def judge_pick(
    sizes: Sequence[int],
    seat: int,
    signal: int,
    picked: Place | None,
    *,
    you: int | None,
    cast: Sequence[str],
    hands: int | None,
    numbered: bool,
) -> Verdict:
    """Why `picked` was taken for the card that `seat` names with `signal`, which is another.

    `hands` is None where the number was given in digits, so that no fingers were read.
    """
    whose = seats.whose(seat, you, cast)
    if picked is None:
        return MISCOUNTED.verdict(
            f"It does name a card: {seats.does([seat], 'have', you, cast)} "
            f"{counted(circle_size(sizes, seat), 'card')} to choose from."
        )
    if picked.seat == seat:
        advice = _advice(Slip.OWN_CARDS, sizes, seat, you, cast)
        return Slip.OWN_CARDS.verdict(f"That card is in {whose} line. {advice}")
    taken = number_of(sizes, seat, picked)
    on_fingers = diagnose_reading(signal, taken, hands) if hands else None
    is_clear = on_fingers is not None and on_fingers.kind not in VAGUE_SLIPS
    said = f"That card is number {taken} for {seats.name(seat, you, cast)}."
    if not (numbered and _survives_help(on_fingers)):
        for slip in CIRCLE_SLIPS:
            if miscount(sizes, seat, taken, slip) == signal:
                cause = {
                    Slip.FROM_ZERO: "That is one card too far. Did you start counting at 0?",
                    Slip.OWN_CARDS: f"You get that card by counting {whose} cards too.",
                    Slip.ANTICLOCKWISE: "You get that card by counting anticlockwise.",
                }[slip]
                return slip.verdict(f"{cause} {_advice(slip, sizes, seat, you, cast)}")
        if you is not None and you != seat and picked == place_of(sizes, you, signal):
            return WRONG_SEAT.verdict(
                "That card has this number from **your** seat. "
                f"{seats.name(seat, you, cast)} starts counting on {whose} left."
            )
    if on_fingers and (numbered or is_clear):
        return on_fingers.kind.verdict(f"{said} {on_fingers.message}")
    again = "Add up the fingers again, then count" if hands else "Count again"
    return MISCOUNTED.verdict(f"{said} {again} clockwise from {whose} left.")
