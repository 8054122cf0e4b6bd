"""Binary 5: working out what your own cards may be, and the odds that they win."""

from sphinx_lessons.course.exercises.exercise import Mistake
from sphinx_lessons.course.exercises.questions import Choice, ChoiceQuestion, NumberQuestion

FORGOT_ASIDE = Mistake("forgot-aside", "forgetting that unseen cards may be put aside")
FORGOT_OWN = Mistake("forgot-own", "forgetting that your own cards are unseen too")
ODDS_FOR_CHANCE = Mistake("odds-for-chance", "comparing wins with losses, not with all the ways")
COUNTED_ORDER = Mistake("counted-order", "counting the same cards again in another order")
IGNORED_CLUE = Mistake("ignored-clue", "leaving out something that you know")

SEVEN_UNSEEN = "2H 5H 9H JH KH 4S 8C"

SETS = {
    "guess-commoner": (
        ChoiceQuestion(
            id="binary-5/commoner-set",
            kind="guess",
            text="You get five cards. Which set are you more likely to have?",
            cards={"Three of a kind": "8D 8S 8C", "Four of a suit": "2H 5H 9H KH"},
            options=(
                Choice("Three of a kind", "It needs fewer cards, but a pack has only four eights."),
                Choice("Four of a suit", correct=True),
            ),
            why="A suit has 13 cards to choose from, so this set happens about twice as often.",
        ),
    ),
    "guess": (
        NumberQuestion(
            id="binary-5/dealt-a-set",
            kind="guess",
            text="You get five new cards, 100 times. About how many times do you get a set?",
            value=7,
            tolerance=2,
            why="It is only about 7 times in 100. If you declare at the start, you usually lose.",
        ),
    ),
    "unseen": (
        NumberQuestion(
            id="binary-5/unseen-at-six",
            text="**Six** players get five cards each from a pack of 52. "
            "How many cards can you **not** see?",
            nudges=("You can see five other players' cards. Subtract those from 52.",),
            value=27,
            traps={
                22: FORGOT_OWN.verdict("22 are not used. You cannot see your own five either."),
                5: FORGOT_ASIDE.verdict(
                    "Those are yours. Many more cards are not used in this game."
                ),
            },
            why="You can see 25, and 52 − 25 = 27: your five, and 22 that are not used.",
        ),
        NumberQuestion(
            id="binary-5/unseen-at-ten",
            text="Now there are **ten** players. How many cards can you not see?",
            nudges=("You can see nine players' cards, five each.",),
            value=7,
            traps={
                2: FORGOT_OWN.verdict("Two are not used. You cannot see your own five either."),
                5: FORGOT_ASIDE.verdict("Those are yours. Do the players have all 52 cards?"),
            },
            why="You can see 45, and 52 − 45 = 7. Five of those seven are yours!",
        ),
        ChoiceQuestion(
            id="binary-5/fewest-hearts",
            text="These seven cards are unseen. Five of them are yours. "
            "What is the **smallest** number of hearts that you could have?",
            cards={"Unseen": SEVEN_UNSEEN},
            nudges=("Only two cards are not used. What if both are hearts?",),
            options=(
                Choice("None", "Only two of the seven are not hearts, and you hold five cards."),
                Choice("Three", correct=True),
                Choice("Five", "The two unused cards might be hearts.", FORGOT_ASIDE),
            ),
            why="If both unused cards are hearts, you have three. If not, you have four or five.",
        ),
    ),
    "ways": (
        NumberQuestion(
            id="binary-5/ways-to-put-aside",
            text="Two of these seven cards are not used. "
            "How many different pairs can you choose from the seven?",
            cards={"Unseen": SEVEN_UNSEEN},
            nudges=(
                "2♥ makes six pairs. 5♥ makes five new pairs. Continue.",
                "Add up 6 + 5 + 4 + 3 + 2 + 1.",
            ),
            value=21,
            traps={42: COUNTED_ORDER.verdict("2♥ with 5♥ is the same pair as 5♥ with 2♥.")},
            why="There are 6 + 5 + 4 + 3 + 2 + 1 pairs, so there are 21 ways.",
        ),
        NumberQuestion(
            id="binary-5/ways-to-lose",
            text="You lose only if **both** unused cards are hearts. "
            "How many pairs of hearts are there?",
            cards={"The unseen hearts": "2H 5H 9H JH KH"},
            nudges=("Count as before, with five cards: 2♥ makes four pairs.",),
            value=10,
            traps={20: COUNTED_ORDER.verdict("You counted each pair two times.")},
            why="There are 4 + 3 + 2 + 1 pairs of hearts.",
        ),
        ChoiceQuestion(
            id="binary-5/chance-of-hearts",
            text="There are 21 ways. In 10 of them you lose. What is your chance of a set?",
            nudges=("How many of the 21 ways win?",),
            options=(
                Choice("10 in 21", "Those are the ways that lose."),
                Choice("11 in 21", correct=True),
                Choice("5 in 7", "That counts the hearts. Count the ways."),
            ),
            why="That leaves 21 − 10 = 11 ways to win. That is a little more than half.",
        ),
    ),
    "guess-size": (
        ChoiceQuestion(
            id="binary-5/bigger-table",
            kind="guess",
            text="Are you more likely to **start** with a set when there are six players, or ten?",
            options=(
                Choice("Six", "Other people's cards do not make yours worse."),
                Choice("Ten", "Seeing more cards does not make yours better."),
                Choice("It is the same", correct=True),
            ),
            why="You always get five cards. But with ten players, you **know** more about them.",
        ),
    ),
    "check": (
        NumberQuestion(
            id="binary-5/one-unknown",
            text="You know four of your five cards. The last is one of the five unseen. "
            "What is your winning chance, as a percentage?",
            cards={"You hold": "QS QH 3C 9D", "Unseen": "QD QC 4H 7S 10D"},
            nudges=("Try each unseen card in turn. Which make a set?", "Each way is worth 20%."),
            value=40,
            traps={
                2: ODDS_FOR_CHANCE.verdict(
                    "Two ways win, yes. What is 2 out of 5 as a percentage?"
                ),
                67: ODDS_FOR_CHANCE.verdict("Compare the two wins with all five ways, not three."),
            },
            why="Two of the five cards make three queens, and 2 in 5 is 40%.",
        ),
        ChoiceQuestion(
            id="binary-5/no-automatic-win",
            text="Nobody has won yet. You have these five cards, and one of the unseen "
            "cards. Which unseen card is **impossible**?",
            cards={"You hold": "7H 7S 7D 2H 9H", "Unseen": "KH 7C 3S"},
            nudges=("When does a player win with no need to declare?",),
            options=(
                Choice("K♥", correct=True),
                Choice("7♣", "Four sevens are one set, and one set must be declared."),
                Choice("It could be any of them", "One of them wins immediately.", IGNORED_CLUE),
            ),
            why="K♥ gives you both sets, which win immediately. "
            "You have not won, so you do not have K♥.",
        ),
        ChoiceQuestion(
            id="binary-5/nothing-to-lose",
            text="Your chance is only 30%. But Owl has stolen three jacks, and will declare "
            "now. What should you do?",
            nudges=("Will there be another round?",),
            options=(
                Choice("Declare too", correct=True),
                Choice("Wait for a better chance", "Owl will end the game now.", IGNORED_CLUE),
            ),
            why="If you wait, you lose for certain. If you declare, you share the win "
            "3 times in 10.",
        ),
    ),
}
