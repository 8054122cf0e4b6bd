"""A match: a run of deals in which each result sets the next trumps (S5, S12)."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

from sphinx_lessons.cards import CardLike, CardsLike, Suit
from sphinx_lessons.errors import IllegalMoveError, whole_number
from sphinx_lessons.seeding import Dice, read_seed
from sphinx_lessons.sphinx.rules.deal import Deal, Move, deal_out
from sphinx_lessons.sphinx.rules.scoreboard import MAX_DEALS, Scoreboard
from sphinx_lessons.sphinx.rules.seats import SEATS, SeatLike, read_seat
from sphinx_lessons.sphinx.rules.view import View


def _nth_deal(seed: int, number: int, trump: Suit | None, leader: int) -> Deal:
    return Deal.from_hands(deal_out(Dice(seed, "match", number)), trump=trump, leader=leader)


def read_length(deals: int) -> int:
    return whole_number(deals, "The number of deals", 1, MAX_DEALS)


class MatchScores(ABC):
    """The totals and the winners of any match, played here or only scored."""

    length: int

    @property
    @abstractmethod
    def score_sheet(self) -> tuple[tuple[int, ...], ...]:
        """The scores of each finished deal."""

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @property
    def totals(self) -> tuple[int, ...]:
        sheet = self.score_sheet
        return tuple(sum(scores[seat] for scores in sheet) for seat in SEATS)

    def score_before(self, deal: int) -> Scoreboard:
        """As a deal began, or is about to. Deals count from 1."""
        sheet = self.score_sheet
        number = whole_number(deal, "The deal", 1, min(len(sheet) + 1, self.length))
        totals = (sum(scores[seat] for scores in sheet[: number - 1]) for seat in SEATS)
        return Scoreboard(tuple(totals), self.length - number)

    @property
    def winners(self) -> frozenset[int]:
        """Nobody until the match is over; a tie is shared."""
        totals = self.totals
        return frozenset(s for s in SEATS if self.is_over and totals[s] == max(totals))


@dataclass(frozen=True)
class Match(MatchScores):
    """A finished deal stays on the table until `next_deal` is called.

    >>> match = Match.shuffled(seed=1, deals=3)
    >>> match.deal.trump, match.totals, match.is_over
    (None, (0, 0, 0), False)
    """

    seed: int
    length: int
    deals: tuple[Deal, ...]  # so far; the last is on the table

    @classmethod
    def shuffled(cls, seed: int | None = None, deals: int = 9, *, leader: SeatLike = 0) -> "Match":
        seed = read_seed(seed)
        length = read_length(deals)
        return cls(seed, length, (_nth_deal(seed, 0, None, read_seat(leader)),))

    @property
    def deal(self) -> Deal:
        return self.deals[-1]

    @property
    def to_move(self) -> int:
        return self.deal.to_move

    @property
    def score_sheet(self) -> tuple[tuple[int, ...], ...]:
        return tuple(deal.scores for deal in self.deals if deal.is_over)

    @property
    def is_over(self) -> bool:
        return len(self.deals) == self.length and self.deal.is_over

    def view(self, seat: SeatLike) -> View:
        """With the score, which `deal.view` has not."""
        return self.deal.view(seat).scored(self.score_before(len(self.deals)))

    def discard(self, three: CardsLike) -> "Match":
        return self._with(self.deal.discard(three))

    def play(self, card: CardLike) -> "Match":
        return self._with(self.deal.play(card))

    def move(self, move: Move) -> "Match":
        return self._with(self.deal.move(move))

    def next_deal(self) -> "Match":
        if self.is_over:
            raise IllegalMoveError("The match is over.")
        if not self.deal.is_over:
            raise IllegalMoveError("Finish this deal before the next one is dealt.")
        leader = (self.deal.leader + 1) % 3
        fresh = _nth_deal(self.seed, len(self.deals), self.deal.next_trump, leader)
        return replace(self, deals=(*self.deals, fresh))

    def _with(self, deal: Deal) -> "Match":
        return replace(self, deals=(*self.deals[:-1], deal))

    def __repr__(self) -> str:
        return f"<Match {self.seed}: deal {len(self.deals)} of {self.length}; totals {self.totals}>"
