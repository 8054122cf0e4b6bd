"""One thing that a pupil can learn to do, and the questions that ask for it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.exercises.exercise import Exercise, Kind
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.seeding import Dice

LEVELS = (1, 2, 3)  # with all the help; with some; with none, and harder numbers


@dataclass(frozen=True)
class Skill:
    """`make` builds a question from a number, a level and dice. `numbers` suit each level.

    `own_numbers` are those that a teacher may give instead: None where a number would not say
    what is asked, as for a picture.
    """

    id: str
    title: str
    lesson: str
    make: Callable[[int, int, Dice], Exercise[Any]]
    numbers: Callable[[int], Sequence[int]] = lambda level: (0,)
    own_numbers: range | None = None

    def question(
        self,
        dice: Dice,
        level: int = 2,
        number: int | None = None,
        *,
        id: str | None = None,
        kind: Kind = "drill",
    ) -> Exercise[Any]:
        level = Help.read(level)
        number = dice.choice(self.numbers(level)) if number is None else self.read_own(number)
        return replace(self.make(number, level, dice), id=id or self._drill_id, kind=kind)

    def questions(self, dice: Dice, level: int = 2) -> Iterator[Exercise[Any]]:
        """An endless drill, in which no number comes twice until all have come once."""
        level = Help.read(level)
        return (
            replace(self.make(number, level, dice), id=self._drill_id, kind="drill")
            for numbers in iter(lambda: dice.shuffled(self.numbers(level)), None)
            for number in numbers
        )

    def read_own(self, number: int) -> int:
        if self.own_numbers is None:
            raise InputError(f'"{self.title}" chooses its own questions, and takes no numbers.')
        what = f'A number for "{self.title}"'
        return whole_number(number, what, self.own_numbers[0], self.own_numbers[-1])

    @property
    def _drill_id(self) -> str:
        return f"drill/skill-{self.id}"
