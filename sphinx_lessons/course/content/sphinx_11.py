"""Sphinx 11: make a plan."""

from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.exercises.questions import Choice, ChoiceQuestion, NumberQuestion
from sphinx_lessons.course.sphinx.odds import PickCards, odds_exercises, position
from sphinx_lessons.sphinx.puzzles import best_play

_THREE_TOPS = position("7D 10D AD 6S JS KS AS 6H 8H JH 6C KC", None, "South", "10D JS JH")
_TOP_TRUMPS = position("6D 8D 10D QD 7S 9S AS 6H JH QC KC AC", "clubs", "South", "10D 9S JH")

SETS = {
    "first-plan": (
        PickCards(
            id="sphinx-11/winners",
            seen=_THREE_TOPS,
            text="You bid 3, there are no trumps, and you lead. **Pick the cards that will win "
            "your tricks.**",
            cards="AD KS AS",
            replies={"KC": "The ace beats it, so you cannot count on it."},
            nudges=("Which cards can no unseen card beat?",),
            why="They are top cards, and you have the lead, so nothing can stop them. Those are "
            "your **winners**.",
        ),
        PickCards(
            id="sphinx-11/danger",
            seen=_THREE_TOPS,
            text="Three winners are all that you want. **Which other card is the likeliest to win "
            "a fourth trick?**",
            cards="KC",
            replies={
                "7D": "It can be left to win, but the others can seldom duck a seven.",
                "8H": "6♥ guards it, and most hearts beat it.",
                **dict.fromkeys(("AD", "KS", "AS"), "That is one of the three that you want."),
            },
            nudges=("Which is your highest card that is not a winner?",),
            why="It is too high to lose at will, and has only one guard. That is your **danger**: "
            "drop it under A♣, or throw it away.",
        ),
        PickCards(
            id="sphinx-11/exit",
            seen=_THREE_TOPS,
            text="After three winners you will still have the lead. **Pick a card to give it away "
            "with.**",
            cards="6H",
            arguable="8H 6C",
            is_one_enough=True,
            replies={
                "6S": "By then you will have led spades twice, and the others may have none left.",
                "7D": "You will have drawn a round of diamonds, and 6♦ may go under it.",
                "KC": "It may well be left to win.",
            },
            nudges=("Look for a low card in a suit that you will not have led.",),
            why="The others will still hold plenty of that suit, nearly all of it higher. That is "
            "your **exit**.",
        ),
    ),
    "second-plan": (
        PickCards(
            id="sphinx-11/safe-winners",
            seen=_TOP_TRUMPS,
            text="You bid 3, and clubs are trumps. **Pick your winners.**",
            cards="QC KC AC",
            replies={"AS": "Three other cards must win whatever you do, and you want only three."},
            nudges=("Which cards cannot possibly lose?",),
            why="The three top trumps are three tricks, whenever you play them.",
        ),
        PickCards(
            id="sphinx-11/safe-danger",
            seen=_TOP_TRUMPS,
            text="**Which card is the greatest danger?**",
            cards="AS",
            arguable="QD",
            replies={"7S": "That is its guard: it lets you duck one spade."},
            nudges=("Your trumps are already three tricks. What would be a fourth?",),
            why="It has only one guard. Q♦ has two, and higher diamonds to go under. Plan to "
            "throw the ace away when hearts are led.",
        ),
        PickCards(
            id="sphinx-11/safe-exit",
            seen=_TOP_TRUMPS,
            text="**Pick the exit that also helps you to shed A♠.**",
            cards="6H",
            replies={
                "7S": "Then the ace has no guard at all.",
                **dict.fromkeys(("6D", "8D"), "It loses the lead, but it is a guard for Q♦."),
            },
            nudges=("You can throw the ace only on a suit that you have none of.",),
            why="Nearly any heart beats it, and it is your last one. If they lead hearts back, "
            "away goes the ace.",
        ),
    ),
    "timing": odds_exercises("sphinx-11", "lead-11", "duck-17", "duck-15", "lead-19"),
    "count": (
        PickCards(
            id="sphinx-11/sure-nine",
            seen=lambda: best_play("lead-3").view,
            text="You have led three top diamonds. **Pick the card that is sure to win if you "
            "lead it now.**",
            cards="9D",
            nudges=("Which suit have both opponents failed to follow?",),
            why="10♦ and J♦ are unseen, but West and East have both shown out of diamonds. So "
            "those two must be among the discards, where they beat nothing.",
        ),
    ),
    "guess-dead": (
        NumberQuestion(
            id="sphinx-11/dead",
            kind="guess",
            text="Three tricks are to go, and you have not seen Q♦. In how many deals out of "
            "**10** would a card like that be dead?",
            value=5,
            tolerance=1,
            traps={
                2: Verdict(False, "That is about right at the first trick. But the dead stay dead.")
            },
            why="Twelve cards are unseen: three in each hand, and six discards. Half of them are "
            "dead.",
        ),
    ),
    "dead": odds_exercises("sphinx-11", "lead-12", "lead-5"),
    "guess-seat": (
        ChoiceQuestion(
            id="sphinx-11/seat",
            kind="guess",
            text="You hold a doubtful jack. In which seat would you most like to decide what to "
            "do with it?",
            options=(
                Choice("On lead", "Two players then get to choose whether it wins."),
                Choice("Second", "One player still gets to choose whether it wins."),
                Choice("Last", correct=True),
            ),
            why="Nobody plays after you, so the choice is yours alone.",
        ),
    ),
    "last": odds_exercises("sphinx-11", "duck-23", "duck-2"),
    "change": odds_exercises("sphinx-11", "throw-1", "trumps-18", "throw-8"),
}
