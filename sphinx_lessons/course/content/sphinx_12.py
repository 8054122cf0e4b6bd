"""Sphinx 12: over Expert's shoulder. Expert's networks played all three seats of each deal."""

from sphinx_lessons.course.exercises.questions import Choice, ChoiceQuestion
from sphinx_lessons.course.sphinx.annotated import AnnotatedDeal

WIN_AND_GET_OUT = AnnotatedDeal(
    """
    trumps: none
    leader: South
    south: 9D AD 9S KS 6H 8H 10H KH AH QC KC AC
    west: 8D 10D QD KD 6S 7H JH QH 7C 8C 10C JC
    east: 6D 7D JD 7S 8S 10S JS QS AS 9H 6C 9C
    south discards: 9D KS QC
    west discards: 8D 10D QD
    east discards: 6D 7D JD
    trick 1: KC 10C 9C
    trick 2: AC 7C 6C
    trick 3: AD KD 9H
    trick 4: KH JH 10S
    trick 5: 6H 7H JS
    trick 6: QH 7S 8H
    trick 7: 8C AS 9S
    trick 8: JC 8S 10H
    trick 9: 6S QS AH
    """,
    notes={
        0: "That bids four, and lays down K♠, the card that might win or lose. Five top cards are "
        "left, but one of the high hearts need never win: with three lower hearts, you can "
        "always duck the suit.",
        1: "**Win early.** With no trumps and the lead, nobody can stop four winners. Take them "
        "now, while the others still hold cards that beat your exit.",
        2: "Cash the short suits first. Once your clubs are gone, you can throw a high heart "
        "whenever a club is led.",
        3: "The same again: A♦ is the third trick, and it empties another suit. The hearts stay, "
        "because they hold your exit.",
        4: "The fourth trick, and the last that you want. Now A♥ is a danger, and everything "
        "depends on getting off lead.",
        5: "**Lose the lead.** 7♥ and Q♥ are still out, and both beat the six. A higher heart, or "
        "9♠, can be ducked by opponents who have shown no wish to win.",
        6: "**Duck.** 8♥ and 10♥ are equals now, and both go under the queen. That is the last of "
        "their hearts, so the ace can never be made to win.",
        7: "**Shed the danger card.** Nobody can lead a heart, so your high hearts are harmless. "
        "Spades can still be led, so 9♠ goes.",
    },
    readings={
        6: (
            "East",
            "East has won nothing, played 9♣ before 6♣, and keeps throwing middling cards. That "
            "is a player getting rid of dangers.",
        ),
    },
)

FIVE_TRUMPS = AnnotatedDeal(
    """
    trumps: hearts
    leader: South
    south: 7D 9D AD 6S 7S 8S 6H 7H 9H JH AH 10C
    west: 6D 10D JD QD 9S QS KS AS 8H 7C 8C 9C
    east: 8D KD 10S JS 10H QH KH 6C JC QC KC AC
    south discards: 6S 7S 10C
    west discards: 10D JD AS
    east discards: 8D JS AC
    trick 1: 9H 8H QH
    trick 2: 10S 8S QS
    trick 3: 7C JC 6H
    trick 4: 9D 6D KD
    trick 5: QC JH 8C
    trick 6: AD QD 10H
    trick 7: KC 7H 9C
    trick 8: AH KS KH
    trick 9: 7D 9S 6C
    """,
    notes={
        0: "That bids five, which needs a count of 23. These nine have 24: 7 for the two aces, 16 "
        "for five trumps, and 1 for having no clubs. **Empty a suit**, and the small trumps can "
        "win by trumping it.",
        1: "Many leads are about equal here. Expert spends a middling trump to pull two of "
        "theirs, and keeps the ace and the small ones to steer with.",
        3: "You play last, so the smallest trump is sure to win. This is the trick that the empty "
        "suit was made for.",
        4: "**Doubtful cards first.** A small diamond drives out a high one, and you find out "
        "what the suit is worth while you still hold three trumps.",
        5: "**Win with the doubtful card.** J♥ might win or lose later, with K♥ still out. Now "
        "only West can beat it, and West does not want a trick.",
        6: "**Lose early.** You need three of the last four, so one card has to lose. Lead a "
        "diamond: if it is trumped, the other diamond and your two trumps can take the rest.",
        7: "You need every trick now. Trump with the seven, and keep the ace for the king that is "
        "still out.",
        8: "**Draw trumps.** A♥ takes the last trump against you. Then you lead 7♦ to the last "
        "trick, and nobody is likely to have a diamond.",
    },
    readings={
        5: (
            "West",
            "West took a trick with Q♠, led a low club straight away, and then played 6♦ under "
            "your nine.",
        ),
    },
)

BIG_BID = AnnotatedDeal(
    """
    trumps: spades
    leader: East
    south: 9D 6S 8S 10S AS 6H 7H JH 7C 9C QC AC
    west: 7D 8D 10D JD JS 8H 9H 10H KH 6C 10C JC
    east: 6D QD KD AD 7S 9S QS KS QH AH 8C KC
    east discards: AD 8C KC
    south discards: 9D 6H JH
    west discards: 8D 10D JD
    trick 1: QS AS JS
    trick 2: 9C 10C 7S
    trick 3: KS 6S 7D
    trick 4: QD 7C KH
    trick 5: KD 8S 8H
    trick 6: QC JC 9S
    trick 7: 6D 7H 9H
    trick 8: QH 10S 10H
    trick 9: AC 6C AH
    """,
    notes={
        0: "These nine count 21, enough for four. Diamonds are emptied, and the doubtful J♥ goes. "
        "The plan: A♠, A♣, and two more from the small trumps and Q♣.",
        1: "It is close. A lead of the queen of trumps suggests a player who wants tricks, and "
        "Expert takes this one away from East.",
        2: "Most leads are about equal. A middling club tests the suit, without risking the ace.",
        3: "East trumped the very first club, so the plan changes: A♣ is no winner until East's "
        "trumps are gone. You cannot beat the king, so give it your smallest trump and keep "
        "the two that can win.",
        4: "**Save your trumps.** They can trump a diamond later just as well. Throw a club, and "
        "do not spend the ten or the ace.",
        5: "Now take one, with the smaller trump. Throwing 7♥ and waiting once more would be at "
        "least as good.",
        6: "**Set up a winner.** Only 9♠ is still out. If East spends it on the queen, A♣ is a "
        "winner again; if not, the queen is your trick.",
        7: "No trumps are left against you. You need two of three, so throw the card that is no "
        "winner. Then trump, and lead A♣: that is certain.",
        8: "Trump it, because A♣ wins only if you are the one to lead it. It also leaves East a "
        "trick short.",
    },
    readings={
        7: (
            "West",
            "West dropped J♠ under your ace, threw K♥ away, and played J♣ under your queen.",
        ),
    },
)

SETS = {
    "win-and-get-out": WIN_AND_GET_OUT.exercises("sphinx-12/get-out"),
    "five-trumps": FIVE_TRUMPS.exercises("sphinx-12/five-trumps"),
    "big-bid": BIG_BID.exercises("sphinx-12/big-bid"),
    "guess-gap": (
        ChoiceQuestion(
            id="sphinx-12/card-gap",
            kind="guess",
            text="A player follows the card to the letter. Where does Expert gain **least** on "
            "them?",
            options=(
                Choice("In the bid", "A count cannot see how the nine cards work together."),
                Choice("When leading", "That is where there is most to choose from."),
                Choice("When following suit", correct=True),
            ),
            why="There are only two or three cards to choose from, and the rules cover them well.",
        ),
    ),
}
