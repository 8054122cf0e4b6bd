"""Sphinx 6: trumps."""

from sphinx_lessons.course.exercises.questions import Choice, ChoiceQuestion
from sphinx_lessons.course.experiments.sphinx_6 import DOUBTFUL_QUEEN, SIDE_WINNERS, five_top_trumps
from sphinx_lessons.course.sphinx.choosing import choose_bid
from sphinx_lessons.course.sphinx.odds import odds_exercises
from sphinx_lessons.course.sphinx.puzzles import puzzle_exercises

SETS = {
    "guess": (
        ChoiceQuestion(
            id="sphinx-6/high-trump",
            kind="guess",
            text="Early in a deal you lead the ace of trumps. What usually happens?",
            options=(
                Choice("They keep their trumps for later", "They have to follow suit if they can."),
                Choice("Both opponents must play a trump", correct=True),
                Choice("Somebody beats it", "Nothing beats the ace of trumps."),
            ),
            why="Trumps are a suit like any other, and must be followed. Three of the nine are "
            "gone in one trick.",
        ),
    ),
    "draw": puzzle_exercises("sphinx-6", "draw-trumps-1-1", "draw-trumps-2-1"),
    "protect": odds_exercises("sphinx-6", "trumps-15", "trumps-25", "trumps-17"),
    "spare": odds_exercises("sphinx-6", "lead-6", "duck-13", "trumps-8", "trumps-10"),
    "guess-lead": (
        ChoiceQuestion(
            id="sphinx-6/doubtful-first",
            kind="guess",
            text="Hearts are trumps, you have bid **5**, and you lead. Which card?",
            cards={"First hand": DOUBTFUL_QUEEN[0]},
            options=(
                Choice("A♥", "It will win whenever you like, and you have nothing to protect."),
                Choice("Q♣", correct=True),
            ),
            why="Find out now whether the queen wins. Then you know how many tricks your trumps "
            "must take, and with high and low ones you can steer.",
        ),
        ChoiceQuestion(
            id="sphinx-6/protect-winners",
            kind="guess",
            text="Hearts are trumps, you have bid **4**, and you lead. Which card?",
            cards={"Second hand": SIDE_WINNERS[0]},
            options=(
                Choice("A♥", correct=True),
                Choice("9♣", "That gives the lead away while their trumps can still hit diamonds."),
            ),
            why="Your fourth trick must be a top diamond. Draw the trumps that could beat it.",
        ),
    ),
    "guess-five": (
        ChoiceQuestion(
            id="sphinx-6/five-top",
            kind="guess",
            text="Diamonds are trumps. Which plan scores most with this hand?",
            cards={"Your hand": str(five_top_trumps("diamonds"))},
            options=(
                Choice("Lay down A♦ and 10♦", "They spell nothing, so the bid is 3 at most."),
                Choice("Bid eight", "Where would the three extra tricks come from?"),
                Choice("Keep all five trumps", correct=True),
            ),
            why="Five sure tricks are a fine base. Bid them, and perhaps one or two more.",
        ),
    ),
    "five": (
        choose_bid("sphinx-6/five-spades", five_top_trumps("spades"), "spades", 0),
        choose_bid("sphinx-6/five-clubs", five_top_trumps("clubs"), "clubs", 0),
    ),
    "check": puzzle_exercises("sphinx-6", "draw-trumps-2-2", "draw-trumps-3-1", "exactly-2-1"),
}
