"""How much help a learner is given, wherever a widget, a drill or a sheet takes a `level`."""

from enum import IntEnum

from sphinx_lessons.drawing.hands import Values
from sphinx_lessons.errors import whole_number


class Help(IntEnum):
    """It fades as the level rises.

    >>> Help.read(2), Help.SOME.finger_values
    (<Help.SOME: 2>, 'raised')
    """

    EVERYTHING = 1  # every finger's value, every card's number, and the running sum
    SOME = 2  # the raised fingers' values, and the number of each line's first card
    NOTHING = 3
    MIRRORED = 4  # only for fingers: nothing, and the hand is seen from the other side

    @classmethod
    def read(cls, level: int, *, last: int = NOTHING) -> "Help":
        return cls(whole_number(level, "The level", 1, int(last)))

    @property
    def finger_values(self) -> Values:
        shown: tuple[Values, ...] = ("all", "raised", "none", "none")
        return shown[self - 1]
