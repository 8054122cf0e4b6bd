"""One deal of Sphinx, from the three bids to the score."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeAlias

from sphinx_lessons.cards import Card, CardLike, Cards, CardsLike, Suit, SuitLike
from sphinx_lessons.errors import IllegalMoveError, InputError
from sphinx_lessons.phrases import counted, listed
from sphinx_lessons.seeding import Dice
from sphinx_lessons.sphinx.rules.bidding import bid_of
from sphinx_lessons.sphinx.rules.pack import (
    DEALT_CARDS,
    PACK,
    read_cards,
    read_dealt_hand,
    require_distinct,
    trump_words,
)
from sphinx_lessons.sphinx.rules.position import Position
from sphinx_lessons.sphinx.rules.public_play import PublicPlay
from sphinx_lessons.sphinx.rules.scoring import Result
from sphinx_lessons.sphinx.rules.seats import (
    SEAT_NAMES,
    SEATS,
    SeatLike,
    by_seat,
    clockwise_from,
    read_seat,
    with_seat,
)
from sphinx_lessons.sphinx.rules.trick import Trick
from sphinx_lessons.sphinx.rules.view import View

Move: TypeAlias = Card | Cards  # a card played, or three discards


def deal_out(dice: Dice) -> list[list[Card]]:
    pack = dice.shuffled(PACK)
    return [pack[seat * DEALT_CARDS : (seat + 1) * DEALT_CARDS] for seat in SEATS]


@dataclass(frozen=True)
class Deal:
    """A deal with every card known. A move returns a new deal, and leaves this one as it was.

    >>> deal = Deal.shuffled(seed=42, trump="hearts")
    >>> deal = deal.discard(deal.hands[0][:3])
    >>> deal.to_move, len(deal.hands[0])
    (1, 9)
    """

    dealt: tuple[Cards, ...]
    leader: int  # to the first trick
    discards: tuple[Cards, ...]
    position: Position  # while bidding, some of its hands still hold twelve cards

    @classmethod
    def from_hands(
        cls, hands: Sequence[CardsLike], *, trump: SuitLike | None = None, leader: SeatLike = 0
    ) -> "Deal":
        given = zip(by_seat(hands, "hands"), SEAT_NAMES, strict=True)
        dealt = tuple(read_dealt_hand(hand, name) for hand, name in given)
        require_distinct(*dealt)
        position = Position(PublicPlay.opening(leader, trump), dealt)
        return cls(dealt, position.leader, (Cards(),) * 3, position)

    @classmethod
    def shuffled(
        cls, seed: int | None = None, *, trump: SuitLike | None = None, leader: SeatLike = 0
    ) -> "Deal":
        """One seed gives the same three hands everywhere, whatever the trumps and leader."""
        return cls.from_hands(deal_out(Dice(seed, "deal")), trump=trump, leader=leader)

    @property
    def public(self) -> PublicPlay:
        return self.position.public

    @property
    def trump(self) -> Suit | None:
        return self.position.trump

    @property
    def dealer(self) -> int:
        return (self.leader - 1) % 3

    @property
    def hands(self) -> tuple[Cards, ...]:
        return self.position.hands

    @property
    def trick(self) -> Trick:
        return self.position.trick

    @property
    def history(self) -> tuple[Trick, ...]:
        return self.position.history

    @property
    def tricks_won(self) -> tuple[int, ...]:
        return self.position.tricks_won

    @property
    def is_bidding(self) -> bool:
        return not all(self.discards)

    @property
    def is_over(self) -> bool:
        return self.position.is_over

    @property
    def to_move(self) -> int:
        waiting = (seat for seat in clockwise_from(self.leader) if not self.discards[seat])
        return next(waiting, self.position.to_move)

    @property
    def legal_cards(self) -> Cards:
        """What `to_move` may play: nothing until all three have bid."""
        return Cards() if self.is_bidding else self.position.legal_cards

    @property
    def bids(self) -> tuple[int | None, ...]:
        return tuple(bid_of(three) if three else None for three in self.discards)

    @property
    def result(self) -> Result:
        if not self.is_over:
            raise InputError("A deal is scored only when all nine tricks have been played.")
        return Result(tuple(map(bid_of, self.discards)), self.tricks_won)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.result.scores

    @property
    def next_trump(self) -> Suit:
        return self.result.next_trump

    @property
    def moves(self) -> tuple[Move, ...]:
        """The discards and then the cards, in the order played."""
        bids = (self.discards[seat] for seat in clockwise_from(self.leader) if self.discards[seat])
        return (*bids, *(card for _, card in self.public.plays))

    def discard(self, three: CardsLike) -> "Deal":
        if not self.is_bidding:
            raise IllegalMoveError("All three players have already bid.")
        seat, laid = self.to_move, read_cards(three).sorted()
        bid_of(laid)
        if missing := laid.without(self.hands[seat]):
            raise IllegalMoveError(
                f"{SEAT_NAMES[seat]} is to bid, and has no {listed(missing, 'or')}."
            )
        hands = with_seat(self.hands, seat, self.hands[seat].without(laid))
        discards = with_seat(self.discards, seat, laid)
        return Deal(self.dealt, self.leader, discards, replace(self.position, hands=hands))

    def play(self, card: CardLike) -> "Deal":
        if self.is_bidding:
            raise IllegalMoveError(
                f"No card is played until everyone has bid: {SEAT_NAMES[self.to_move]} must "
                "discard three cards."
            )
        return Deal(self.dealt, self.leader, self.discards, self.position.play(card))

    def move(self, move: Move) -> "Deal":
        """Make one of `moves`, or any move of that form."""
        return self.play(move) if isinstance(move, Card) else self.discard(move)

    def replay(self) -> tuple["Deal", ...]:
        """Every state so far: item n is the deal after n moves."""
        return _replayed(self)

    def view(self, seat: SeatLike) -> View:
        seat = read_seat(seat)
        others = clockwise_from(seat)[1:]
        return View(
            self.public,
            seat=seat,
            hand=self.hands[seat],
            discards=self.discards[seat],
            bid=bid_of(self.discards[seat]) if self.discards[seat] else None,
            unseen=Cards(c for s in others for c in (*self.hands[s], *self.discards[s])).sorted(),
            hand_sizes=tuple(map(len, self.hands)),
            shown_discards=self.discards if self.is_over else None,
        )

    def __repr__(self) -> str:
        if self.is_over:
            stage = f"bids {self.bids}, tricks {self.tricks_won}, scores {self.scores}"
        elif self.is_bidding:
            stage = f"{SEAT_NAMES[self.to_move]} to bid"
        else:
            stage = f"{counted(len(self.history), 'trick')} played, "
            stage += f"{SEAT_NAMES[self.to_move]} to play"
        return f"<Deal: {trump_words(self.trump)}; {stage}>"

    def _repr_html_(self) -> str:
        from sphinx_lessons.drawing.deals import deal_picture

        return deal_picture(self).html


@lru_cache(maxsize=8)  # a table asks several times for each scene
def _replayed(deal: Deal) -> tuple[Deal, ...]:
    states = [Deal.from_hands(deal.dealt, trump=deal.trump, leader=deal.leader)]
    for move in deal.moves:
        states.append(states[-1].move(move))
    return tuple(states)
