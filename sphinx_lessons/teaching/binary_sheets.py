"""What goes on the printed sheets about fingers and the circle."""

from typing import Any

from sphinx_lessons import fingers
from sphinx_lessons.course.binary.circle_drills import signal_question
from sphinx_lessons.course.binary.circle_exercises import SignalCard
from sphinx_lessons.course.binary.circle_mistakes import CIRCLE_SLIPS, miscount
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.binary.mistakes import Slip, misread
from sphinx_lessons.death_match import seats
from sphinx_lessons.death_match.rules.circle import number_of
from sphinx_lessons.death_match.rules.game import Game
from sphinx_lessons.drawing.circle import circle_picture
from sphinx_lessons.drawing.hands import Values, describe, hands_svg
from sphinx_lessons.drawing.picture import Picture
from sphinx_lessons.seeding import Dice
from sphinx_lessons.teaching.exit_quiz import telling_numbers

# With no D or F, which are 4 and 6.
_WORDS = (
    *("BINARY", "SPHINX", "COUNTS", "THUMBS", "SIGNAL", "SWITCH", "CIRCLE", "NUMBER"),
    *("HEARTS", "QUEENS", "TRICKS", "PUZZLE", "SECRET", "WINNER", "PLAYER", "STEALS"),
)
_PLAYERS = 6


def _signal(number: int, values: Values = "none", *, mirrored: bool = False) -> dict[str, Any]:
    return {
        "number": number,
        "bits": fingers.written(number),
        "sum": fingers.as_sum(number),
        "picture": Picture(hands_svg(number, values=values, mirrored=mirrored), describe(number)),
        "backwards": misread(number, Slip.BACKWARDS),
        "counted": misread(number, Slip.COUNTED_FINGERS),
    }


def _circle(dice: Dice) -> tuple[Game, SignalCard]:
    """A new deal, and a card in it whose number takes more than one finger."""
    while True:
        game = Game.shuffled(_PLAYERS, dice.below(10**6))
        star = signal_question(dice, game.hands)
        if star.number.bit_count() > 1:
            return game, star


def finger_chart(dice: Dice) -> dict[str, Any]:
    return {
        "whole_hand": _signal(fingers.largest(), "all"),
        "example": _signal(13, "all"),
        "signals": [_signal(number, "raised") for number in range(fingers.largest() + 1)],
        "word": [(letter, _signal(ord(letter) - ord("A") + 1)) for letter in dice.choice(_WORDS)],
    }


def binary_worksheet(dice: Dice, level: int = 2) -> dict[str, Any]:
    """Every level has the same numbers, so that a class can go through the answers together."""
    helped = Help(level).finger_values
    numbers = dice.shuffled(telling_numbers())
    # Adding one takes no carry, then one, then two, then three or four.
    starts: list[int] = []
    polite = [n for n in range(4, fingers.largest()) if fingers.is_polite(n, n + 1)]
    for count in range(4):
        fitting = (n for n in polite if min(fingers.carries(n), 3) == count)
        starts.append(dice.choice([n for n in fitting if all(abs(n - s) > 1 for s in starts)]))
    game, star = _circle(dice)
    rivals = (seat for seat in range(1, _PLAYERS) if seat != star.place.seat)
    rival = dice.choice(
        [s for s in rivals if fingers.is_polite(number_of(star.sizes, s, star.place))]
    )
    wanted = dice.choice([n for n in range(3, 24) if n != star.number and fingers.is_polite(n)])
    return {
        "to_read": [
            _signal(n, helped if at < 2 or level == 1 else "none", mirrored=level == 3 and at > 2)
            for at, n in enumerate(numbers[:5])
        ],
        "to_show": [_signal(number) for number in sorted(numbers[5:9])],
        "to_add": [(_signal(start), _signal(start + 1)) for start in starts],
        "circle": circle_picture(star.lines, marked=[star.place]),
        "numbered_circle": circle_picture(star.lines, marked=[star.place], numbered_from=0),
        "star": _signal(star.number),
        "star_card": star.card_words(star.place),
        "slips": [(miscount(star.sizes, 0, star.number, s), s.label) for s in CIRCLE_SLIPS],
        "rival": seats.name(rival, 0),
        "rival_number": number_of(star.sizes, rival, star.place),
        "wanted": _signal(wanted),
        "wanted_card": game.circle(0)[wanted - 1],
        "big": (big := dice.choice([n for n in range(37, 121) if fingers.is_polite(n)])),
        "big_sum": fingers.as_sum(big),
    }


def rules_example(dice: Dice) -> dict[str, Any]:
    game, star = _circle(dice)
    return {
        "circle": circle_picture(game.hands, marked=[star.place], numbered_from=0),
        "star": _signal(star.number, "all"),
        "star_card": star.card_words(star.place),
    }
