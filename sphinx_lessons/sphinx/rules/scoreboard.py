"""The score of a match as a deal begins, which everyone at the table knows."""

from collections.abc import Sequence
from dataclasses import dataclass

from sphinx_lessons.errors import whole_number
from sphinx_lessons.sphinx.rules.pack import TRICKS
from sphinx_lessons.sphinx.rules.scoring import BONUS
from sphinx_lessons.sphinx.rules.seats import by_seat, clockwise_from

MAX_DEALS = 999
MOST_IN_A_DEAL = BONUS + TRICKS


@dataclass(frozen=True)
class Scoreboard:
    """The totals by seat before a deal, and the number of deals after it."""

    totals: tuple[int, ...]
    deals_left: int

    @classmethod
    def of(cls, totals: Sequence[int], deals_left: int) -> "Scoreboard":
        most = MOST_IN_A_DEAL * MAX_DEALS
        return cls(
            tuple(whole_number(total, "A total", 0, most) for total in by_seat(totals, "totals")),
            whole_number(deals_left, "The number of deals left", 0, MAX_DEALS - 1),
        )

    def leads(self, seat: int) -> tuple[int, int]:
        """Over the seats on the left and on the right. Any that cannot be undone counts alike."""
        limit = MOST_IN_A_DEAL * (self.deals_left + 1) + 1
        mine, *others = self.seen_from(seat).totals
        left, right = (min(max(mine - total, -limit), limit) for total in others)
        return left, right

    def rival_of(self, seat: int) -> int:
        """The better placed of the other two."""
        return max(clockwise_from(seat)[1:], key=self.totals.__getitem__)

    def seen_from(self, seat: int) -> "Scoreboard":
        """With that seat as South."""
        return Scoreboard(tuple(self.totals[s] for s in clockwise_from(seat)), self.deals_left)
