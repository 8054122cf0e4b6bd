"""The score of a match in words."""

from sphinx_lessons.phrases import counted
from sphinx_lessons.sphinx.rules.scoreboard import Scoreboard
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES

DO_THE_SUMS = "Do the sums. Whose bids must be made, and whose must fail, for you to end on top?"


def standing_words(score: Scoreboard, you: int, rival: int | None = None) -> str:
    """Where you stand beside a rival: by default, the better placed one.

    >>> standing_words(Scoreboard((125, 56, 131), 0), you=0)
    'You are 6 behind East.'
    """
    rival = score.rival_of(you) if rival is None else rival
    lead = score.totals[you] - score.totals[rival]
    where = f"{abs(lead)} {'ahead of' if lead > 0 else 'behind'}" if lead else "level with"
    return f"You are {where} {SEAT_NAMES[rival]}."


def score_words(score: Scoreboard) -> str:
    """The score as South would be told it.

    >>> score_words(Scoreboard((125, 56, 131), 0))
    '**The last deal.** You have **125**, West **56** and East **131**.'
    """
    left = score.deals_left
    stage = f"{counted(left, 'more deal')} after this." if left else "The last deal."
    you, west, east = score.totals
    return f"**{stage}** You have **{you}**, West **{west}** and East **{east}**."
