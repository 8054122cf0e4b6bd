"""All that one seat may know. Bots, the coach and the browser get this, never the deal."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sphinx_lessons import cards
from sphinx_lessons.cards import Cards, CardsLike, Suit, SuitLike
from sphinx_lessons.errors import ImpossiblePositionError
from sphinx_lessons.phrases import listed
from sphinx_lessons.sphinx.rules.bidding import read_bid
from sphinx_lessons.sphinx.rules.pack import (
    DEALT_CARDS,
    DISCARDS,
    PACK,
    TRICKS,
    read_cards,
    read_dealt_hand,
    read_trump,
    require_distinct,
    trump_words,
)
from sphinx_lessons.sphinx.rules.position import read_trick, read_tricks_won, voids_shown
from sphinx_lessons.sphinx.rules.seats import (
    SEAT_NAMES,
    SEATS,
    SeatLike,
    clockwise_from,
    read_seat,
)
from sphinx_lessons.sphinx.rules.trick import Trick


@dataclass(frozen=True, kw_only=True)
class View:
    """One seat's knowledge. Two deals that the seat cannot tell apart give equal views."""

    seat: int
    hand: Cards
    discards: Cards  # its own; none before it bids, or in an ending given without them
    bid: int | None
    unseen: Cards  # the others' hands and their discards, mixed
    hand_sizes: tuple[int, ...]
    trick: Trick
    history: tuple[Trick, ...] = ()  # an ending starts with none
    tricks_won: tuple[int, ...] = (0, 0, 0)
    voids: tuple[frozenset[Suit], ...] = (frozenset(),) * 3  # shown, by seat
    shown_discards: tuple[Cards, ...] | None = None  # everyone's, once the deal is over

    @classmethod
    def of_hand(
        cls, hand: CardsLike, *, trump: SuitLike | None = None, leader: SeatLike = 0
    ) -> "View":
        """South's view of twelve cards, at its turn to bid."""
        twelve, first = read_dealt_hand(hand), read_seat(leader)
        have_bid = clockwise_from(first)[: -first % 3]
        return cls(
            seat=0,
            hand=twelve,
            discards=Cards(),
            bid=None,
            unseen=PACK.without(twelve),
            hand_sizes=tuple(TRICKS if seat in have_bid else DEALT_CARDS for seat in SEATS),
            trick=Trick(first, read_trump(trump)),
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
        voids: Sequence[str | Iterable[SuitLike]] = ("", ""),
    ) -> "View":
        """South's view in mid-deal, with no record of the earlier tricks.

        `unseen` is both opponents' cards and their six discards. `voids` is the suits that West
        and East have shown out of.
        """
        mine, hidden = read_cards(hand).sorted(), read_cards(unseen).sorted()
        table = read_trick(trick, leader, trump)
        require_distinct(mine, hidden, table.cards)
        played = dict(table.plays)
        left = len(mine) + (0 in played)
        won = read_tricks_won(tricks_won, left)
        if sum(won) + left != TRICKS:
            raise ImpossiblePositionError(
                f"With {left} of the nine tricks to come, the tricks won must add up to "
                f"{TRICKS - left}, not {sum(won)}."
            )
        if len(voids) != 2 or isinstance(voids, str):
            raise ImpossiblePositionError('Give the voids of West and of East, as in ("", "SH").')
        given = (frozenset[Suit](), *map(cards.suits, voids))
        view = cls(
            seat=0,
            hand=mine,
            discards=Cards(),
            bid=read_bid(bid),
            unseen=hidden,
            hand_sizes=tuple(left - (seat in played) for seat in SEATS),
            trick=table,
            tricks_won=won,
            voids=tuple(a | b for a, b in zip(given, voids_shown([table]), strict=True)),
        )
        _require_dealable(view)
        return view

    @property
    def trump(self) -> Suit | None:
        return self.trick.trump

    @property
    def leader(self) -> int:
        """Who leads, or has led, to the trick on the table."""
        return self.trick.leader

    @property
    def opponents(self) -> tuple[int, int]:
        """The seats on the left and on the right."""
        return clockwise_from(self.seat)[1:]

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


def _require_dealable(view: View) -> None:
    expected = sum(view.hand_sizes[1:]) + 2 * DISCARDS
    if len(view.unseen) != expected:
        raise ImpossiblePositionError(
            f"There must be {expected} unseen cards, the opponents' hands and their six discards, "
            f"not {len(view.unseen)}."
        )
    if kept := [card for card in view.hand if card.suit in view.voids[0]]:
        raise ImpossiblePositionError(f"You had to follow suit, as you hold {listed(kept)}.")
    for seat, card in view.trick.plays:
        if card.suit in view.voids[seat]:
            raise ImpossiblePositionError(
                f"{SEAT_NAMES[seat]} has shown out of {card.suit.plural}, so cannot play {card}."
            )
    for seats in ((1,), (2,), (1, 2)):
        possible = [c for c in view.unseen if any(c.suit not in view.voids[s] for s in seats)]
        needed = sum(view.hand_sizes[seat] for seat in seats)
        if len(possible) < needed:
            raise ImpossiblePositionError(
                f"No deal fits those voids: {listed(SEAT_NAMES[seat] for seat in seats)} must hold "
                f"{needed} of the unseen cards, but only {len(possible)} are in other suits."
            )
