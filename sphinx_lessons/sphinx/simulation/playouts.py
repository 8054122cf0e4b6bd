"""The record of many finished deals."""

from collections.abc import Iterator
from dataclasses import dataclass, fields

import numpy as np

from sphinx_lessons.cards import Suit, SuitLike
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.rows import Row
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.pack import PACK, TRICKS, cards_in, read_trump
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES, SeatLike, clockwise_from, read_seat
from sphinx_lessons.sphinx.simulation.batch import scores
from sphinx_lessons.sphinx.simulation.masks import (
    NO_TRUMPS,
    Flags,
    Ints,
    Masks,
    bids_of,
    trump_number,
)

MAX_DEALS = 2_000_000


@dataclass(frozen=True, eq=False)
class Playouts:
    """Finished deals as arrays, a row for each. Where there are three columns, they are the seats.

    `dealt` and `discards` are masks, `cards` are bit numbers in the order played, `winners` has a
    seat for each trick, and a `trump` is a suit's value, or 4 for none.
    """

    dealt: Masks
    discards: Masks
    trump: Ints
    leader: Ints
    bids: Ints
    won: Ints
    cards: Ints
    winners: Ints

    @classmethod
    def of_deals(
        cls, dealt: Masks, discards: Masks, trump: Ints, leader: Ints, cards: Ints, winners: Ints
    ) -> "Playouts":
        """Record whole deals, whose bids and tricks follow from the rest."""
        won = np.stack([(winners == seat).sum(axis=1) for seat in range(3)], axis=1)
        return cls(dealt, discards, trump, leader, bids_of(discards), won, cards, winners)

    @classmethod
    def joined(cls, parts: list["Playouts"]) -> "Playouts":
        """Several records as one."""
        return cls(*(np.concatenate([getattr(p, f.name) for p in parts]) for f in fields(cls)))

    def __len__(self) -> int:
        return len(self.won)

    def __iter__(self) -> Iterator[Row]:
        """A row for each deal, as `pandas.DataFrame(playouts)` wants them."""
        trumps = np.array([*(suit.plural for suit in Suit), "none"])
        columns = {"trump": trumps[self.trump], "leader": np.array(SEAT_NAMES)[self.leader]}
        by_seat = {"bid": self.bids, "won": self.won, "made": self.made, "score": self.scores}
        for seat, name in enumerate(SEAT_NAMES):
            columns |= {f"{name.lower()}_{what}": each[:, seat] for what, each in by_seat.items()}
        rows = zip(*(column.tolist() for column in columns.values()), strict=True)
        return (dict(zip(columns, row, strict=True)) for row in rows)

    @property
    def made(self) -> Flags:
        """Who made their bid."""
        made: Flags = self.won == self.bids
        return made

    @property
    def scores(self) -> Ints:
        """Each seat's points."""
        return scores(self.won, self.bids)

    @property
    def leaders(self) -> Ints:
        """Who led to each trick."""
        return np.column_stack([self.leader, self.winners[:, :-1]])

    @property
    def seats(self) -> Ints:
        """Who played each of `cards`."""
        return ((self.leaders[:, :, None] + np.arange(3)) % 3).reshape(len(self), -1)

    def deal(self, row: int) -> Deal:
        """One row, replayed by the rules engine."""
        row = whole_number(row, "A deal's number", 0, len(self) - 1)
        if self.winners.shape[1] < TRICKS:
            raise InputError("These deals start from an ending, so their first tricks are unknown.")
        trump = None if self.trump[row] == NO_TRUMPS else Suit(int(self.trump[row]))
        hands = [cards_in(int(hand)) for hand in self.dealt[row]]
        deal = Deal.from_hands(hands, trump=trump, leader=int(self.leader[row]))
        for seat in clockwise_from(deal.leader):
            deal = deal.discard(cards_in(int(self.discards[row, seat])))
        for card in self.cards[row]:
            deal = deal.play(PACK[card])
        return deal

    def __repr__(self) -> str:
        return f"<Playouts: {len(self):,} deals>"


def means_any(trump: SuitLike | None) -> bool:
    return str(trump).strip().lower() == "any"


def settings(deals: int, trump: SuitLike | None, leader: SeatLike | None) -> tuple[Ints, Ints]:
    """Trumps and the leader for each deal. "any" trumps, and no leader, take each in turn."""
    numbers = np.arange(whole_number(deals, "The number of deals", 1, MAX_DEALS), dtype=np.intp)
    is_any = means_any(trump)
    trumps = numbers % 5 if is_any else np.full_like(numbers, trump_number(read_trump(trump)))
    return trumps, numbers % 3 if leader is None else np.full_like(numbers, read_seat(leader))
