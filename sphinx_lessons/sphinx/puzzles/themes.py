"""What puzzles are about, and how hard they come."""

import re
from enum import Enum

from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.phrases import listed

LEVELS = range(1, 6)


class Theme(Enum):
    """Its value is permanent: puzzle ids start with it."""

    ZERO = "zero"
    EXACTLY = "exactly"
    ALL_THE_REST = "all-the-rest"
    LOSE_THE_LEAD = "lose-the-lead"
    DISCARD = "discard"
    DRAW_TRUMPS = "draw-trumps"
    SABOTAGE = "sabotage"

    @property
    def title(self) -> str:
        return _WORDS[self][0]

    @property
    def idea(self) -> str:
        """What to think about: a puzzle's first hint."""
        return _WORDS[self][1]

    @property
    def levels(self) -> range:
        """Nine tricks are never easy, and ducking or winning them all is never very hard."""
        spans = {Theme.DISCARD: LEVELS[3:], Theme.ZERO: LEVELS[:4], Theme.ALL_THE_REST: LEVELS[:3]}
        return spans.get(self, LEVELS)

    def __repr__(self) -> str:
        return self.value


_WORDS = {
    Theme.ZERO: (
        "Guarantee zero",
        "Take each suit in turn. If they keep leading their lowest card in it, can you always "
        "play under?",
    ),
    Theme.EXACTLY: (
        "Exactly so many",
        "Sort your cards into sure winners, sure losers and doubtful ones. Settle the doubtful "
        "ones first, while you have winners and losers left to steer with.",
    ),
    Theme.ALL_THE_REST: (
        "Take all the rest",
        "You cannot afford one loser. Ask which of your cards could still be beaten, and what "
        "must happen first to stop that.",
    ),
    Theme.LOSE_THE_LEAD: (
        "Lose the lead",
        "Lead a card that someone has to beat, and keep the low cards that you will need when "
        "they lead back.",
    ),
    Theme.DISCARD: (
        "The right discard",
        "The three cards must spell your bid, and leave nine with no doubt in them. A high card "
        "is safe behind enough low ones, and you need a way to give up the lead.",
    ),
    Theme.DRAW_TRUMPS: (
        "Draw trumps",
        "Count the trumps against you. While they have one, your side winners may be trumped.",
    ),
    Theme.SABOTAGE: (
        "Sabotage",
        "There are two ways to wreck a bid: take away a trick that they need, or push one too "
        "many on them. Your own tricks do not matter.",
    ),
}


def read_theme(theme: Theme | str) -> Theme:
    """Read a theme from its short name or its title."""
    if isinstance(theme, Theme):
        return theme
    typed = re.sub(r"[\s_–-]+", "-", str(theme).strip().lower())
    for known in Theme:
        if typed in (known.value, known.title.lower().replace(" ", "-")):
            return known
    names = listed(known.value for known in Theme)
    raise InputError(f'There is no theme "{str(theme)[:40]}". The themes are {names}.')


def read_level(level: int, theme: Theme | None = None) -> int:
    levels = theme.levels if theme else LEVELS
    what = "The level" if levels == LEVELS or not theme else f'The depth of "{theme.value}"'
    return whole_number(level, what, levels[0], levels[-1])
