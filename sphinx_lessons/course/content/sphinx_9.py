"""Sphinx 9: playing to the score sheet, and learning from a review."""

from sphinx_lessons.course.exercises.exercise import Mistake, Verdict
from sphinx_lessons.course.exercises.questions import Choice, ChoiceQuestion, NumberQuestion
from sphinx_lessons.course.sphinx.odds import odds_exercises

_WRONG_RIVAL = Mistake("sphinx-wrong-rival", "Sabotages without looking at the score sheet")
_BY_RESULT = Mistake("sphinx-judges-by-result", "Judges a move by how the cards happened to lie")
_OWN_SCORE = Mistake("sphinx-own-score-only", "Counts their own points, and not their rival's")
_SPITE = Mistake("sphinx-needless-sacrifice", "Gives up their own bid to wreck another")

SETS = {
    "guess-rival": (
        ChoiceQuestion(
            id="sphinx-9/spare-trick",
            kind="guess",
            text="It is the last deal. You have **120** points, West **125** and East **96**. "
            "You have won your three tricks, and it looks as if West (three) and East (two) have "
            "theirs too. One trick is going spare, and you can push it on either. Who gets it?",
            options=(
                Choice("West", correct=True),
                Choice("East", "Then West shares the bonus with you, and stays five ahead."),
                Choice("It makes no difference", "Not to your score, but look at West's."),
            ),
            why="You score 18 either way. But you are racing West, and East is too far behind "
            "to matter.",
        ),
    ),
    "sums": odds_exercises("sphinx-9", "match-11", "match-1", "match-6"),
    "guess-luck": (
        ChoiceQuestion(
            id="sphinx-9/equal-players",
            kind="guess",
            text="Three players of **exactly the same strength** play nine deals. How many points "
            "usually lie between first and last?",
            options=(
                Choice("About 5", "One made bid is worth more than that."),
                Choice("About 20", "That would be a close match."),
                Choice("About 50", correct=True),
            ),
            why="A bonus is 10 to 30 points, and a single unlucky card can move it.",
        ),
    ),
    "check": (
        NumberQuestion(
            id="sphinx-9/swing",
            text="You and West are both about to make a bid of three. East's bid is already lost. "
            "Then you push one of East's tricks on West instead. How many points do you gain "
            "**on West** by it?",
            value=29,
            nudges=(
                "Work out both scores twice: with West's bid made, and with it wrecked.",
                "Made, you each score 3 + 15. Wrecked, West has four tricks and no bonus.",
            ),
            traps={
                15: _OWN_SCORE.verdict("Your own score rises by 15, but West's falls as well."),
                14: Verdict(False, "West's score falls by 14, but yours rises as well."),
                30: Verdict(False, "Nearly. West still scores a point for the extra trick."),
            },
            why="It was 18 each. Now you have 3 + 30 = 33, and West has 4.",
        ),
        ChoiceQuestion(
            id="sphinx-9/from-the-front",
            text="It is the last deal, and you lead: you have **140**, West **102** and East "
            "**133**. Your own bid is lost, with two tricks. Each of the others has reached "
            "their bid, West's four and East's two. Who should get the one trick that is left?",
            options=(
                Choice(
                    "West",
                    "Then East takes the whole bonus, and passes you with 165.",
                    _WRONG_RIVAL,
                ),
                Choice("East", correct=True),
                Choice(
                    "Me", "Then they share the bonus, and East's 150 beats your 143.", _OWN_SCORE
                ),
            ),
            nudges=("Whoever is left with a made bid takes all 30. Who can you afford to let?",),
            why="West takes all 30, and still reaches only 136. East has 136 too, and you win "
            "with 142.",
        ),
        ChoiceQuestion(
            id="sphinx-9/own-bid-first",
            text="It is the second deal, and West is 12 ahead of you. All three bids look like "
            "being made. You could wreck West's by taking one of West's tricks, but that would "
            "be one too many for you. Should you?",
            options=(
                Choice(
                    "Yes, West is the leader",
                    "You would each lose a bonus of 10, and East would take all 30.",
                    _SPITE,
                ),
                Choice("No", correct=True),
            ),
            nudges=("Who would be left to take the bonus?",),
            why="You would gain two points on West, and lose 29 to East. Your own bid comes first, "
            "unless the last deal's sums say otherwise.",
        ),
        ChoiceQuestion(
            id="sphinx-9/skill-and-luck",
            text="You had a choice of two leads. One makes your bid 7 times in 10, and the other "
            "4 times in 10. You chose the first and went down. The second would have worked, as "
            "the cards lay. What does the review call your lead?",
            options=(
                Choice("A mistake", "You could not see how the cards lay.", _BY_RESULT),
                Choice("The best move", correct=True),
            ),
            nudges=("If you met the same choice a hundred times, which lead would you want?",),
            why="A move is judged by what you could know. Play it again next time.",
        ),
    ),
}
