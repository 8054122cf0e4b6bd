"""Binary 3: what wins a game of Death Match, and how a round goes."""

from sphinx_lessons.course.binary.circle_mistakes import MISCOUNTED
from sphinx_lessons.course.exercises.exercise import Mistake
from sphinx_lessons.course.exercises.questions import Choice, ChoiceQuestion, NumberQuestion

SET_SIZE = Mistake("set-size", "mixing up three of a kind with four of a suit")
AUTOMATIC_WIN = Mistake("automatic-win", "mixing up which sets win with no need to declare")
KNOCK_OUT = Mistake("knock-out", "forgetting what a wrong declaration costs")

SETS = {
    "guess": (
        ChoiceQuestion(
            id="binary-3/cannot-look",
            kind="guess",
            text="You cannot see your own cards. You steal a card from a friend. "
            "Can you **know** what that card is?",
            options=(
                Choice("Yes", correct=True),
                Choice("No", "You can see your friend's cards."),
            ),
            why="You saw the card when your friend was holding it.",
        ),
    ),
    "sets": (
        ChoiceQuestion(
            id="binary-3/which-hand-wins",
            text="Who has a set?",
            cards={"Fox": "2H 9H KH 5S 5C", "Owl": "8D 3C 8S JH 8C", "Frog": "4D 5H 6S 7C 8H"},
            nudges=("Look for three of a kind, or four of a suit.",),
            options=(
                Choice("Fox's", "Three hearts are not enough. You need four of a suit.", SET_SIZE),
                Choice("Owl's", correct=True),
                Choice("Frog's", "4, 5, 6, 7, 8 is not a set in this game."),
            ),
            why="Owl has three eights.",
        ),
        ChoiceQuestion(
            id="binary-3/which-card-next",
            text="You have stolen these three cards. Which card makes a set with them?",
            cards={"Stolen so far": "3S 9S QS"},
            nudges=("What is the same on all three cards?",),
            options=(
                Choice("Q♥", "Two queens are not a set. Look at the signs.", SET_SIZE),
                Choice("5♠", correct=True),
                Choice("A♦", "An ace is worth no more than any other card."),
            ),
            why="It makes four spades.",
        ),
    ),
    "declare": (
        ChoiceQuestion(
            id="binary-3/wrong-declaration",
            text="Bear declares with these cards. What happens?",
            cards={"Bear": "JD JS 4D 9D 2C"},
            nudges=("Is there a set? Count the jacks and the diamonds.",),
            options=(
                Choice("Bear wins", "Bear has only two jacks, and only three diamonds.", SET_SIZE),
                Choice("Bear waits for one round", "It is worse than that.", KNOCK_OUT),
                Choice("Bear is knocked out", correct=True),
            ),
            why="Bear has no set. Bear's cards stay face up, and the others can steal them.",
        ),
    ),
    "check": (
        ChoiceQuestion(
            id="binary-3/both-sets",
            text="Pig has these cards, but does not know it. What happens?",
            cards={"Pig": "7H 7S 2H 7D 9H KH"},
            nudges=("Count the sevens, and then the hearts.", "One card may be in both sets."),
            options=(
                Choice("Pig wins immediately", correct=True),
                Choice(
                    "Pig wins only by declaring",
                    "That is true with one set. How many sets are here?",
                    AUTOMATIC_WIN,
                ),
                Choice("Pig has no set", "Count the sevens again.", SET_SIZE),
            ),
            why="Three sevens and four hearts are both sets, and 7♥ counts in each.",
        ),
        NumberQuestion(
            id="binary-3/numbers-shift",
            text="Fox is on your left, with five cards. "
            "Owl is next, so Owl's first card is number **6**. "
            "Fox loses two cards and steals one. What number is Owl's first card now?",
            nudges=("Fox had five cards. How many now?", "Owl's line starts just after Fox's."),
            value=5,
            traps={
                6: MISCOUNTED.verdict("Fox has fewer cards now, so the numbers change."),
                4: MISCOUNTED.verdict("That is Fox's last card, the one that Fox stole."),
            },
            why="Fox has four cards now, numbers 1 to 4. Count again in every round.",
        ),
        ChoiceQuestion(
            id="binary-3/robbed",
            text="You have stolen three kings. But now you see that Frog has stolen one of "
            "them from you. Is it safe to declare?",
            nudges=("How many kings do you know that you hold now?",),
            options=(
                Choice("Yes", "You stole three kings, but you lost one.", KNOCK_OUT),
                Choice("No", correct=True),
            ),
            why="You know of only two kings now. Watch which cards you lose.",
        ),
    ),
}
