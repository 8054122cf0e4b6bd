"""The named techniques: one stock for the coach, the reviews, the puzzles and the lessons."""

from enum import Enum


class Technique(Enum):
    """Its value is permanent: progress and puzzles are stored under it.

    >>> Technique("shed").title, Technique.SHED.lesson
    ('Shed the danger card', 'sphinx-4')
    """

    # Bidding
    COUNT = "count"
    LAY_DOWN_DANGER = "lay-down-danger"
    # Not winning too many
    DUCK = "duck"
    SHED = "shed"
    LOSE_THE_LEAD = "lose-the-lead"
    KEEP_EXIT = "keep-exit"
    KEEP_GUARD = "keep-guard"
    LOSE_EARLY = "lose-early"
    WIN_EARLY = "win-early"
    UNBLOCK = "unblock"
    # Steering
    WIN_WITH_DOUBTFUL = "win-with-doubtful"
    DOUBTFUL_FIRST = "doubtful-first"
    MAKE_VOID = "make-void"
    # Winning enough
    TAKE_IT_NOW = "take-it-now"
    WIN_CHEAPLY = "win-cheaply"
    KEEP_WINNER = "keep-winner"
    DRAW_TRUMPS = "draw-trumps"
    SAVE_TRUMPS = "save-trumps"
    SET_UP = "set-up"
    THROW_IN = "throw-in"
    # The others' bids
    PUSH_OVER = "push-over"
    STARVE = "starve"

    @property
    def title(self) -> str:
        return _WORDS[self][0]

    @property
    def lesson(self) -> str:
        """The id of the lesson that teaches it."""
        return f"sphinx-{_WORDS[self][1]}"

    @property
    def idea(self) -> str:
        """The technique in a sentence that names no card, so that it serves as a hint."""
        return _WORDS[self][2]

    def __repr__(self) -> str:
        return self.value


_WORDS = {
    Technique.COUNT: (
        "Count your hand",
        5,
        "Count the nine cards that you keep, and make the highest bid that they are enough for.",
    ),
    Technique.LAY_DOWN_DANGER: (
        "Lay down the danger",
        5,
        "Spell your bid with the cards that might win a trick that you have not counted.",
    ),
    Technique.DUCK: (
        "Duck",
        4,
        "With your bid reached, play the card that is least likely to win this trick.",
    ),
    Technique.SHED: (
        "Shed the danger card",
        4,
        "Get rid of a card that might win a trick too many, on a trick that it will lose.",
    ),
    Technique.LOSE_THE_LEAD: (
        "Lose the lead",
        7,
        "With your bid reached, lead a card that someone will have to beat.",
    ),
    Technique.KEEP_EXIT: (
        "Keep an exit",
        7,
        "Keep a low card to lead after your last winner, or you may be stuck with the lead.",
    ),
    Technique.KEEP_GUARD: (
        "Keep a guard",
        4,
        "A low card beside a high one lets you choose when the high one is played.",
    ),
    Technique.LOSE_EARLY: (
        "Lose early",
        6,
        "With winners enough in hand, lose your other tricks while the others can still beat you.",
    ),
    Technique.WIN_EARLY: (
        "Win early",
        7,
        "Take the tricks that you need while there is still time to give the lead away.",
    ),
    Technique.UNBLOCK: (
        "Win high",
        11,
        "Spend a high card on a trick that you win anyway, so that it cannot win another.",
    ),
    Technique.WIN_WITH_DOUBTFUL: (
        "Win with the doubtful card",
        12,
        "When a card that might win or lose can take a trick that you need, let it.",
    ),
    Technique.DOUBTFUL_FIRST: (
        "Doubtful cards first",
        6,
        "Find out what a doubtful card does while you still hold a winner to steer with.",
    ),
    Technique.MAKE_VOID: (
        "Empty a suit",
        5,
        "With none of a suit left, you can trump it or throw a danger card on it.",
    ),
    Technique.TAKE_IT_NOW: (
        "Take it while you can",
        7,
        "Take a trick that you need when it is there: later your card may be trumped or stranded.",
    ),
    Technique.WIN_CHEAPLY: (
        "Win cheaply",
        7,
        "Win with the lowest card that does the job, and keep the higher one for another trick.",
    ),
    Technique.KEEP_WINNER: (
        "Keep your winner",
        7,
        "Do not spend a card that you are counting on, on a trick that it is likely to lose.",
    ),
    Technique.DRAW_TRUMPS: (
        "Draw trumps",
        6,
        "Lead trumps first when your bid depends on a winner that might be trumped.",
    ),
    Technique.SAVE_TRUMPS: (
        "Save your trumps",
        6,
        "A trump in hand wins a trick when you choose, so keep it to steer with.",
    ),
    Technique.SET_UP: (
        "Set up a winner",
        12,
        "Lead a suit to drive out the cards that beat yours, and win a later round of it.",
    ),
    Technique.THROW_IN: (
        "Throw them in",
        7,
        "Give the lead away, so that the others have to lead to your cards.",
    ),
    Technique.PUSH_OVER: (
        "Push them over",
        8,
        "Leave a trick to a player who has enough: the fewer who make it, the bigger your bonus.",
    ),
    Technique.STARVE: (
        "Starve them",
        8,
        "Keep a trick from a player who needs it: the fewer who make it, the bigger your bonus.",
    ),
}
