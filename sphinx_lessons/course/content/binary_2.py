"""Binary 2: numbering the circle, showing and reading signals, and clashes."""

from sphinx_lessons import cards
from sphinx_lessons.course.binary.circle_exercises import ReadSignal, SignalCard, SpotClash
from sphinx_lessons.course.binary.circle_mistakes import MISSED_CLASH, SAME_NUMBER
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.exercises.questions import Choice, ChoiceQuestion, NumberQuestion
from sphinx_lessons.death_match import Game, Place

DEALT = Game.shuffled(players=6, seed=2).hands
UNEVEN = tuple(
    map(
        cards.parse,
        (
            "4C JD 9S 2H QC",
            "KH 3S 8D",
            "AS 7C 7H 10D 5S QH",
            "6D KS 2C 9H",
            "JC 4H 8S AD 3D 10C 5H",
            "QS 6C 9D KD 2S",
        ),
    )
)
FOX, OWL, FROG, PIG, BEAR = range(1, 6)
SOME_HELP, NO_HELP = Help.SOME, Help.NOTHING

SETS = {
    "guess": (
        NumberQuestion(
            id="binary-2/how-many-cards",
            kind="guess",
            text="You play with five friends. Everyone has five cards. "
            "You can steal any friend's card. How many cards can you choose from?",
            value=25,
            traps={30: Slip.OWN_CARDS.verdict("Five of those 30 are yours already.")},
            why="Five other players have five cards each. One hand counts to 31, so it is enough.",
        ),
    ),
    "count": tuple(
        ReadSignal(
            id=f"binary-2/count-{name}",
            lines=lines,
            level=level,
            seat=seat,
            number=number,
            in_digits=True,
        )
        for name, lines, level, seat, number in (
            ("with-help", DEALT, SOME_HELP, 0, 8),
            ("alone", DEALT, NO_HELP, 0, 19),
            ("for-owl", DEALT, NO_HELP, OWL, 7),
            ("uneven-lines", UNEVEN, NO_HELP, PIG, 14),
        )
    ),
    "signal": tuple(
        SignalCard(id=f"binary-2/signal-{name}", lines=lines, level=level, you=you, place=place)
        for name, lines, level, you, place in (
            ("numbered", DEALT, Help.EVERYTHING, 0, Place(FROG, 1)),
            ("first-numbers", DEALT, SOME_HELP, 0, Place(PIG, 3)),
            ("as-frog", DEALT, SOME_HELP, FROG, Place(0, 0)),
            ("uneven-lines", UNEVEN, NO_HELP, 0, Place(PIG, 2)),
            ("as-pig", UNEVEN, NO_HELP, PIG, Place(FROG, 2)),
        )
    ),
    "read": tuple(
        ReadSignal(id=f"binary-2/read-{name}", lines=lines, level=level, seat=seat, number=number)
        for name, lines, level, seat, number in (
            ("fox", DEALT, Help.EVERYTHING, FOX, 9),
            ("bear", DEALT, SOME_HELP, BEAR, 18),
            ("past-the-end", DEALT, SOME_HELP, OWL, 28),
            ("frog", UNEVEN, NO_HELP, FROG, 11),
        )
    ),
    "guess-clash": (
        ChoiceQuestion(
            id="binary-2/both-show-seven",
            kind="guess",
            text="Fox shows **7**. Owl also shows **7**. Do they want the same card?",
            options=(
                Choice("Yes", "Fox and Owl start counting in different places.", SAME_NUMBER),
                Choice("No", correct=True),
            ),
            why="Fox's 7 is one of Frog's cards. Owl's 7 is one of Pig's cards.",
        ),
    ),
    "clash": tuple(
        SpotClash(id=f"binary-2/clash-{name}", lines=lines, level=level, signals=signals)
        for name, lines, level, signals in (
            ("pair", DEALT, Help.EVERYTHING, {FOX: 7, OWL: 2, PIG: 7}),
            ("nobody", DEALT, SOME_HELP, {FOX: 9, FROG: 9, BEAR: 3}),
            ("three-ways", UNEVEN, SOME_HELP, {FOX: 12, OWL: 6, FROG: 2, BEAR: 12}),
        )
    ),
    "check": (
        ChoiceQuestion(
            id="binary-2/fist",
            text="Bear shows a fist: no fingers are raised. What does Bear take?",
            nudges=("What number is a fist? What number is the first card?",),
            options=(
                Choice(
                    "The first card on Bear's left",
                    "The first card is number 1, and a fist is 0.",
                    Slip.FROM_ZERO.mistake,
                ),
                Choice(
                    "One of Bear's own cards",
                    "Your own cards have no numbers.",
                    Slip.OWN_CARDS.mistake,
                ),
                Choice("Nothing", correct=True),
            ),
            why="A fist is 0, and no card has that number.",
        ),
        NumberQuestion(
            id="binary-2/next-seat",
            text="Everyone has five cards. One of Frog's cards is number **13** for you. "
            "Fox sits on your left. What number is that card for Fox?",
            nudges=("You counted Fox's five cards. Does Fox count them?",),
            value=8,
            traps={
                13: Slip.OWN_CARDS.verdict("Fox does not count Fox's own five cards."),
                7: Slip.FROM_ZERO.verdict("Fox starts at 1, not at 0."),
                18: Slip.ANTICLOCKWISE.verdict("Going clockwise, Fox is nearer to it than you."),
            },
            why="Fox does not count Fox's five cards, and 13 − 5 = 8.",
        ),
        ChoiceQuestion(
            id="binary-2/who-gets-it",
            text="Your 13 and Fox's 8 name the same card. Who gets it?",
            nudges=("There is a word for two players naming one card.",),
            options=(
                Choice("I do", "The bigger number does not win.", MISSED_CLASH),
                Choice("Fox does", "The nearer player does not win.", MISSED_CLASH),
                Choice("Neither of us", correct=True),
            ),
            why="It is a clash, so the card stays with Frog.",
        ),
    ),
}
