"""Sphinx 7: the lead and the endgame."""

from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.exercises.questions import Choice, ChoiceQuestion, NumberQuestion
from sphinx_lessons.course.sphinx.odds import odds_exercises
from sphinx_lessons.course.sphinx.puzzles import puzzle_exercises, written_exercises

_THROW_IN = """
puzzle ace-queen
goal: exactly 2
trumps: none
leader: South
south: 6D QS AS
west: 10D JS KS
east: 8D 7S 9S
answer: yes
moral: **Throw them in.** West has to win your 6♦, and then has only spades to lead. You play \
last, so you can beat the jack with the queen, or the king with the ace.
"""

SETS = {
    "guess": (
        NumberQuestion(
            id="sphinx-7/last-trick",
            kind="guess",
            text="Among good players, in how many deals out of **10** does the player who leads "
            "to the last trick win it?",
            value=8,
            traps={
                10: Verdict(False, "That is what they say in the pub. But a trump can still fall."),
                3: Verdict(False, "That would be a fair share. The leader does far better."),
            },
            why="The others have one card each, and it is seldom of the suit led.",
        ),
    ),
    "guess-ending": (
        ChoiceQuestion(
            id="sphinx-7/when-to-win",
            kind="guess",
            text="You need **exactly one** of the last two tricks, and you lead. There are no "
            "trumps, and the others hold diamonds but no spades. Which card first?",
            cards={"Your hand": "6D AS"},
            options=(
                Choice("6♦", "Then they win, nobody leads a spade, and your ace is wasted."),
                Choice("A♠", correct=True),
            ),
            why="Take your trick while you have the lead, then hope that the six is beaten. An "
            "ace that is not a trump wins only if its suit is led.",
        ),
    ),
    "lose": puzzle_exercises(
        "sphinx-7", "lose-the-lead-1-7", "lose-the-lead-2-5", "lose-the-lead-1-1"
    ),
    "exits": odds_exercises("sphinx-7", "lead-4", "lead-14", "duck-12"),
    "winners": odds_exercises("sphinx-7", "lead-9", "duck-4", "duck-14", "throw-3"),
    "rest": puzzle_exercises("sphinx-7", "all-the-rest-1-1", "all-the-rest-2-1"),
    "check": (
        *puzzle_exercises("sphinx-7", "exactly-1-1", "lose-the-lead-2-1", "lose-the-lead-3-1"),
        *written_exercises("sphinx-7", _THROW_IN),
    ),
}
