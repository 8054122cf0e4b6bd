"""Sphinx 5: choosing a bid."""

from sphinx_lessons.course.content.sphinx_1 import TEN_IS_HIGH
from sphinx_lessons.course.exercises.exercise import Mistake
from sphinx_lessons.course.exercises.questions import Choice, ChoiceQuestion, NumberQuestion
from sphinx_lessons.course.sphinx.choosing import choose_bid
from sphinx_lessons.course.sphinx.odds import odds_exercises

FORGETS_TRUMPING = Mistake("side-ace-as-sure", "Counts an ace outside trumps as a sure trick")
MISCOUNTS = Mistake("miscounts-hand", "Leaves part of the count out")

SETS = {
    "guess": (
        ChoiceQuestion(
            id="sphinx-5/ten-wins",
            kind="guess",
            text="Hearts are trumps, and everyone plays at random. How often does **10♠** win its "
            "trick?",
            options=(
                Choice("About 1 time in 5", correct=True),
                Choice("About half the time", "Four spades beat it, and nine trumps.", TEN_IS_HIGH),
                Choice("About 2 times in 3", "That is nearer the figure for A♠.", TEN_IS_HIGH),
            ),
            why="It beats half of its suit, but it must beat **both** other cards, and any trump "
            "will do for it.",
        ),
    ),
    "count": (
        NumberQuestion(
            id="sphinx-5/count-no-trumps",
            text="There are **no trumps**. What do these cards count?",
            cards={"Your nine cards": "6D QD AD 7S KS AS 8H 6C KC"},
            value=17,
            traps={
                11: MISCOUNTS.verdict("With no trumps nothing can beat an ace, so it counts 6.")
            },
            nudges=("Only the aces, the kings and the queen count.",),
            why="Two aces are 12, two kings 4 and the queen 1.",
        ),
        NumberQuestion(
            id="sphinx-5/count-trumps",
            text="**Spades** are trumps. What do these cards count?",
            cards={"Your nine cards": "6D AD 6S 8S QS AS 7H AH 7C"},
            value=24,
            traps={
                12: MISCOUNTS.verdict("Now add for each trump, however low it is."),
                20: MISCOUNTS.verdict("The third and fourth trumps count 4 each, not 2."),
                22: MISCOUNTS.verdict("The ace and queen of trumps each count one more."),
                30: FORGETS_TRUMPING.verdict("A♦ and A♥ are only 3 each: they may be trumped."),
            },
            nudges=("First add up the aces and the queen. Then add 2, 2, 4 and 4 for the trumps.",),
            why="A♦ and A♥ are 3 each, A♠ is 4 and Q♠ 2. Four trumps add 2 + 2 + 4 + 4.",
        ),
    ),
    "first": (
        choose_bid("sphinx-5/count-six", "KD AD 6S 10S AS 7H QH AH 7C 9C KC AC", None, 0),
        choose_bid("sphinx-5/count-two", "6D 8D 10D 6S 10S QS AS 6H 6C 10C QC AC", None, 0),
        choose_bid("sphinx-5/count-four", "QD AD 6S 8S QS AS 7H 9H 6C 8C 9C QC", "spades", 0),
    ),
    "void": (
        choose_bid("sphinx-5/void-hearts", "8D 9D JD KD AD 6S 8S JS KS KH 6C 8C", "spades", 0),
        choose_bid("sphinx-5/void-short", "7D 9D KD AD 10S QS 8H JH QH AH 10C JC", "hearts", 0),
    ),
    "weak": odds_exercises("sphinx-5", "bid-5", "bid-4", "bid-1"),
    "guess-discards": (
        ChoiceQuestion(
            id="sphinx-5/what-goes",
            kind="guess",
            text="Outside trumps, which cards does a strong player lay down most often?",
            options=(
                Choice("Sixes and sevens", "They are precious: they lose whenever you like."),
                Choice("Tens and jacks", correct=True),
                Choice("Aces", "An ace is a card that you can make a plan round."),
            ),
            why="You need cards that do as they are told, and these do not.",
        ),
    ),
    "guess-nine": (
        ChoiceQuestion(
            id="sphinx-5/three-nines",
            kind="guess",
            text="All three players have bid nine. What is the most that can come of it?",
            options=(
                Choice("Each gets 10", "There are only nine tricks to go round."),
                Choice("One player scores 39, and the others nothing", correct=True),
                Choice("The cards are dealt again", "The bids need not add up to anything."),
            ),
            why="Whoever makes nine leaves no tricks for the others. And unless one of them takes "
            "every trick, nobody gets a bonus at all.",
        ),
    ),
    "check": (
        choose_bid("sphinx-5/bid-aces", "6D 10D AD 7S JS AS 6H 9H QH 6C 7C JC", None, 0),
        choose_bid("sphinx-5/bid-void", "6D 7D 9D 7S 9S QS KS AS JH QH 6C 10C", "spades", 2),
        choose_bid("sphinx-5/bid-weak", "8D 10D KD 6S 7S JS 6H 7H 8H QH 7C 9C", "clubs", 1),
        choose_bid("sphinx-5/bid-trumps", "7D JD QD KD 6S 7S 9S 6H 8H 10H 6C 8C", "diamonds", 1),
    ),
}
