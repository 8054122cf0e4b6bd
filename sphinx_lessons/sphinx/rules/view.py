"""All that one seat may know. Bots, the coach and the browser get this, never the deal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sphinx_lessons.cards import Cards, CardsLike, SuitLike
from sphinx_lessons.errors import ImpossiblePositionError
from sphinx_lessons.sphinx.rules.bidding import read_bid
from sphinx_lessons.sphinx.rules.hidden_cards import read_blind_ending, rivals_among
from sphinx_lessons.sphinx.rules.pack import (
    DEALT_CARDS,
    PACK,
    TRICKS,
    read_cards,
    read_dealt_hand,
    trump_words,
)
from sphinx_lessons.sphinx.rules.public_play import (
    AtTable,
    PublicPlay,
    Voids,
    read_trick,
    read_tricks_won,
)
from sphinx_lessons.sphinx.rules.scoreboard import Scoreboard
from sphinx_lessons.sphinx.rules.seats import (
    SEAT_NAMES,
    SEATS,
    SeatLike,
    clockwise_from,
    read_seat,
)


@dataclass(frozen=True, kw_only=True)
class View(AtTable):
    """One seat's knowledge. Two deals that the seat cannot tell apart give equal views."""

    seat: int
    hand: Cards
    discards: Cards  # its own; none before it bids, or in an ending given without them
    bid: int | None
    unseen: Cards  # the others' hands and their discards, mixed
    hand_sizes: tuple[int, ...]
    shown_discards: tuple[Cards, ...] | None = None  # everyone's, once the deal is over
    score: Scoreboard | None = None  # of the match. With none, a move is valued by its points.

    @classmethod
    def of_hand(
        cls, hand: CardsLike, *, trump: SuitLike | None = None, leader: SeatLike = 0
    ) -> "View":
        """South's view of twelve cards, at its turn to bid."""
        twelve, first = read_dealt_hand(hand), read_seat(leader)
        have_bid = clockwise_from(first)[: -first % 3]
        return cls(
            PublicPlay.opening(first, trump),
            seat=0,
            hand=twelve,
            discards=Cards(),
            bid=None,
            unseen=PACK.without(twelve),
            hand_sizes=tuple(TRICKS if seat in have_bid else DEALT_CARDS for seat in SEATS),
        )

    @classmethod
    def of_ending(
        cls,
        hand: CardsLike,
        unseen: CardsLike,
        *,
        bid: int,
        tricks_won: Sequence[int],
        trump: SuitLike | None = None,
        leader: SeatLike = 0,
        trick: CardsLike = "",
        voids: Voids = ("", ""),
    ) -> "View":
        """South's view in mid-deal, with no record of the earlier tricks.

        `unseen` is both opponents' cards and their six discards. `voids` is the suits that West
        and East have shown out of.
        """
        table = read_trick(trick, leader, trump)
        left = len(read_cards(hand)) + table.has_played(0)
        if (won := sum(read_tricks_won(tricks_won, left))) + left != TRICKS:
            raise ImpossiblePositionError(
                f"With {left} of the nine tricks to come, the tricks won must add up to "
                f"{TRICKS - left}, not {won}."
            )
        public, mine, hidden = read_blind_ending(hand, unseen, table, tricks_won, voids)
        return cls(
            public,
            seat=0,
            hand=mine,
            discards=Cards(),
            bid=read_bid(bid),
            unseen=hidden,
            hand_sizes=public.hand_sizes(left),
        )

    def with_score(self, totals: Sequence[int], *, deals_left: int) -> "View":
        """As part of a match: the totals by seat before this deal, and the deals after it."""
        return self.scored(Scoreboard.of(totals, deals_left))

    def scored(self, score: Scoreboard | None) -> "View":
        return replace(self, score=score)

    @property
    def opponents(self) -> tuple[int, int]:
        """The seats on the left and on the right."""
        return clockwise_from(self.seat)[1:]

    @property
    def rivals(self) -> Cards:
        """Every card that an opponent may still hold."""
        return rivals_among(self.unseen, self.public, self.seat)

    @property
    def is_bidding(self) -> bool:
        return DEALT_CARDS in self.hand_sizes

    @property
    def is_over(self) -> bool:
        return not any(self.hand_sizes)

    @property
    def to_move(self) -> int:
        if self.is_bidding:
            return next(s for s in clockwise_from(self.leader) if self.hand_sizes[s] == DEALT_CARDS)
        return self.trick.next_seat

    @property
    def legal_cards(self) -> Cards:
        """What this seat may play now: nothing unless it is its turn to play a card."""
        if self.is_bidding or self.to_move != self.seat:
            return Cards()
        return self.trick.legal_from(self.hand)

    @property
    def tricks_left(self) -> int:
        """Counting the one on the table."""
        return TRICKS - sum(self.tricks_won)

    @property
    def tricks_needed(self) -> int:
        """How many more tricks make the bid: negative once it is overshot."""
        return (self.bid or 0) - self.tricks_won[self.seat]

    def __repr__(self) -> str:
        facts = [f"{SEAT_NAMES[self.seat]} holds {self.hand}", trump_words(self.trump)]
        if self.bid is not None:
            facts.append(f"bid {self.bid}, won {self.tricks_won[self.seat]}")
        if self.trick.cards:
            facts.append(f"on the table {self.trick.cards}")
        return f"<View: {'; '.join(facts)}>"

    def _repr_html_(self) -> str:
        from sphinx_lessons.drawing.deals import view_picture

        return view_picture(self).html
