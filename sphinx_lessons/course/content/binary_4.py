"""Binary 4: more than five fingers."""

from sphinx_lessons import fingers
from sphinx_lessons.course.binary.circle_exercises import SignalCard
from sphinx_lessons.course.binary.finger_exercises import AddOne, ReadFingers, ShowNumber
from sphinx_lessons.course.binary.finger_limits import HowHigh, HowMany, InventFinger
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.exercises.questions import NumberQuestion
from sphinx_lessons.death_match.rules.circle import Place
from sphinx_lessons.death_match.rules.game import Game

SOME, NONE = Help.SOME, Help.NOTHING
_EIGHT, _TEN = (Game.shuffled(players, seed=4).hands for players in (8, 10))


def _bits_for(name: str, number: int, text: str) -> NumberQuestion:
    needed = fingers.bits_needed(number)
    short, enough = (1 << needed - 1) - 1, (1 << needed) - 1
    traps = {
        number.bit_count(): Slip.COUNTED_FINGERS.verdict(
            f"That is how many are raised to show {number:,}. The lowered fingers are bits too."
        ),
        needed + 1: Verdict(False, "That is enough, but you can use fewer bits."),
        needed - 1: Verdict(False, f"{needed - 1} bits stop at {short:,}."),
    }
    if number == short + 1:
        traps[needed - 1] = Slip.LARGEST_OR_COUNT.verdict(
            f"{needed - 1} bits show {number:,} different numbers, but one of those is 0. "
            "Where do they stop?"
        )
    return NumberQuestion(
        id=f"binary-4/{name}",
        text=text,
        value=needed,
        traps=traps,
        nudges=(
            f"Write 1, 2, 4, 8 and keep doubling. Stop before you go past {number:,}.",
            f"The biggest value that you need is {short + 1:,}. How many have you written?",
        ),
        why=f"With {needed - 1} bits you stop at {short:,}. With {needed} you reach {enough:,}.",
    )


SETS = {
    "eight-players": (
        SignalCard(id="binary-4/card-29", lines=_EIGHT, place=Place(6, 3), hands=1),
        SignalCard(id="binary-4/card-34", lines=_EIGHT, place=Place(7, 3), hands=1),
    ),
    "invent": (InventFinger(id="binary-4/invent-sixth", count=5, hands=2),),
    "reach": (
        SignalCard(id="binary-4/reach-34", lines=_EIGHT, place=Place(7, 3), hands=2),
        SignalCard(id="binary-4/reach-43", lines=_TEN, place=Place(9, 2), level=Help.SOME),
    ),
    "guess-ten": (
        NumberQuestion(
            id="binary-4/guess-ten",
            kind="guess",
            text="One hand reaches 31. How high can you count on **two** hands?",
            value=1023,
            traps={
                62: Slip.SECOND_HAND.verdict("That is 31 + 31, but the values keep doubling."),
                63: Verdict(False, "Six fingers reach 63 already, and you have four more."),
                512: Verdict(False, "That is the last finger alone. Raise the other nine too."),
                1024: Slip.LARGEST_OR_COUNT.verdict("There are 1,024 numbers, but the first is 0."),
            },
            why="The second hand's fingers are worth 32, 64, 128, 256 and 512.",
        ),
    ),
    "two-hands": (
        ShowNumber(id="binary-4/show-99", number=99, hands=2),
        ReadFingers(id="binary-4/read-37", number=37, hands=2, level=NONE),
        AddOne(id="binary-4/add-to-31", start=31, hands=2, level=SOME),
        ShowNumber(
            id="binary-4/show-365",
            number=365,
            hands=2,
            level=SOME,
            text="Show **365**, the days in a year.",
        ),
    ),
    "bits": (
        _bits_for(
            "bits-45",
            45,
            "With ten players, you choose from 45 cards. How many bits does **45** need?",
        ),
        _bits_for("bits-32", 32, "How many bits does the number **32** need?"),
        _bits_for("bits-200", 200, "A giant game has **200** cards. How many bits does that need?"),
        _bits_for("bits-1024", 1024, "How many bits does **1,024** need?"),
    ),
    "check": (
        HowHigh(id="binary-4/how-high-7", count=7, hands=2),
        HowMany(id="binary-4/how-many-8", count=8, hands=2),
        ReadFingers(id="binary-4/read-81", number=81, hands=2, level=NONE),
        ShowNumber(id="binary-4/show-44", number=44, hands=2, level=NONE),
        ShowNumber(id="binary-4/show-1000", number=1000, hands=2, level=SOME),
    ),
}
