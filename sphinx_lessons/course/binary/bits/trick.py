"""The parity trick, with either the computer or the learner as the magician."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import Literal, TypeAlias

from sphinx_lessons.course.binary.bits.mat import MatScene
from sphinx_lessons.course.binary.bits.parity_grid import (
    AddParityCards,
    FindTurned,
    completed,
    grid_mat,
    odd_lines,
    random_grid,
    turned,
)
from sphinx_lessons.course.binary.bits.pictures import Grid
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.seeding import Dice

Stage: TypeAlias = Literal["lay", "turn", "found"]

SIZE = 5


@dataclass(frozen=True)
class Performance:
    """The computer is the magician. It keeps only the cards as they lie, so it cannot cheat."""

    grid: Grid
    stage: Stage = "lay"

    def tapped(self, slot: int) -> "Performance":
        if self.stage == "found":
            raise InputError("The trick has finished. Press Again to play again.")
        width = len(self.grid)
        spot = divmod(whole_number(slot, "A card's place", 0, width * width - 1), width)
        return replace(self, grid=turned(self.grid, spot))

    def next(self, dice: Dice) -> "Performance":
        if self.stage == "lay":
            return Performance(completed(self.grid), "turn")
        if self.stage == "turn":
            return replace(self, stage="found")
        return Performance(random_grid(dice, SIZE))

    @property
    def patter(self) -> str:
        if self.stage == "lay":
            return "**Turn over any cards.** I will not remember them. Then press Ready."
        if self.stage == "turn":
            return "I have added some cards. Now I am not looking. **Turn over one card.**"
        across, down = odd_lines(self.grid)
        if len(across) == len(down) == 1:
            return f"You turned **this one**, in row {across[0] + 1} and column {down[0] + 1}!"
        if across or down:
            return "You turned **more than one**! But I do not know which cards."
        return "I think that you turned **none**. If you turned some, I cannot detect it!"

    def mat(self, *, with_secret: bool = False) -> MatScene:
        across, down = odd_lines(self.grid)
        is_found = self.stage == "found"
        is_open = with_secret and self.stage != "lay"
        return grid_mat(
            self.grid,
            can_change=lambda _: not is_found,
            pointed=[(across[0], down[0])] if is_found and len(across) == len(down) == 1 else (),
            with_extras=is_open,
            with_counts=is_open,
            with_odd_lines=is_open,
        )


def rehearsals(dice: Dice) -> Iterator[AddParityCards | FindTurned]:
    """The learner adds the cards, and finds the one turned. The square grows, and the help goes."""
    for done in count():
        size, level = min(3 + done, SIZE), 1 if not done else 3
        grid, spot = random_grid(dice, size), (dice.below(size + 1), dice.below(size + 1))
        yield AddParityCards(id="drill/trick-add", kind="drill", grid=grid, level=level)
        yield FindTurned(id="drill/trick-find", kind="drill", grid=grid, spot=spot, level=level)
