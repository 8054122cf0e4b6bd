"""What the solver is asked about: one seat against both others, with their cards open or hidden."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from sphinx_lessons import cards
from sphinx_lessons.cards import CardLike, Cards, CardsLike, Suit, SuitLike
from sphinx_lessons.errors import IllegalMoveError, InputError
from sphinx_lessons.sphinx.rules.bidding import bid_of
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.pack import (
    DISCARDS,
    PACK,
    TRICKS,
    read_cards,
    read_dealt_hand,
    trump_words,
)
from sphinx_lessons.sphinx.rules.position import (
    Position,
    read_trick,
    read_tricks_won,
    require_legal,
)
from sphinx_lessons.sphinx.rules.seats import (
    SEAT_NAMES,
    SEATS,
    SeatLike,
    clockwise_from,
    read_seat,
    with_seat,
)
from sphinx_lessons.sphinx.rules.trick import Trick
from sphinx_lessons.sphinx.rules.view import View

Voids: TypeAlias = Sequence[str | Iterable[SuitLike]]


@dataclass(frozen=True)
class Layout:
    """One way that the cards can really lie."""

    position: Position
    discards: tuple[Cards, ...]  # by seat, where they were hidden

    def __repr__(self) -> str:
        return "; ".join(
            f"{name} holds {hand}" + (f" (discards {three})" if three else "")
            for name, hand, three in zip(
                SEAT_NAMES, self.position.hands, self.discards, strict=True
            )
        )

    def _repr_html_(self) -> str:
        return self.position._repr_html_()


@dataclass(frozen=True)
class Situation:
    """A hidden opponent may play any unseen card, so long as some deal fits all that is shown.

    >>> ending = Situation.blind("6D", "7D 8D 9D 6S 7S 8S 9S AH", leader=1, voids=("SH", ""))
    >>> ending.legal_cards
    7♦ 8♦ 9♦
    """

    seat: int
    hands: tuple[Cards, ...]  # a hidden hand is empty
    unseen: Cards  # the hidden hands and their six discards, mixed
    trick: Trick
    tricks_won: tuple[int, ...]
    voids: tuple[frozenset[Suit], ...]
    history: tuple[Trick, ...] = ()

    @classmethod
    def open(
        cls,
        hands: Sequence[CardsLike],
        *,
        trump: SuitLike | None = None,
        leader: SeatLike = 0,
        seat: SeatLike = 0,
        trick: CardsLike = "",
        tricks_won: Sequence[int] = (0, 0, 0),
    ) -> "Situation":
        """All cards face up. Those in `trick` are already played, starting with `leader`."""
        position = Position.from_hands(
            hands, trump=trump, leader=leader, trick=trick, tricks_won=tricks_won
        )
        return cls.of(position, seat)

    @classmethod
    def blind(
        cls,
        mine: CardsLike,
        unseen: CardsLike,
        *,
        trump: SuitLike | None = None,
        leader: SeatLike = 0,
        voids: Voids = ("", ""),
        trick: CardsLike = "",
        tricks_won: Sequence[int] = (0, 0, 0),
    ) -> "Situation":
        """You are South. `voids` is the suits that West and East have shown out of."""
        hand, table = read_cards(mine), read_trick(trick, leader, trump)
        left = len(hand) + (0 in dict(table.plays))
        won = read_tricks_won(tricks_won, left)
        # A view accounts for all nine tricks, where an ending may leave the earlier ones out.
        view = View.of_ending(
            hand,
            unseen,
            bid=0,
            tricks_won=(0, 0, TRICKS - left),
            trump=table.trump,
            leader=table.leader,
            trick=table.cards,
            voids=voids,
        )
        return replace(cls.of(view), tricks_won=won)

    @classmethod
    def after_discard(
        cls,
        twelve: CardsLike,
        three: CardsLike,
        *,
        trump: SuitLike | None = None,
        leader: SeatLike = 0,
    ) -> "Situation":
        """South's nine cards before the first lead, with everything else hidden."""
        hand, laid = read_dealt_hand(twelve), read_cards(three)
        bid_of(laid)
        if missing := laid.without(hand):
            raise IllegalMoveError(f"You cannot discard {missing[0]}: it is not in your hand.")
        return cls.blind(hand.without(laid), PACK.without(hand), trump=trump, leader=leader)

    @classmethod
    def of(cls, state: "SituationLike", seat: SeatLike | None = None) -> "Situation":
        """From a view, or face up from a position or a deal, for `seat` (South by default)."""
        if isinstance(state, View | Deal) and state.is_bidding:
            raise InputError("Play starts once everyone has bid. Before that, ask sure_discards.")
        if isinstance(state, Position | Deal):
            at = state.position if isinstance(state, Deal) else state
            own = read_seat(0 if seat is None else seat)
            return cls(own, at.hands, Cards(), at.trick, at.tricks_won, at.voids, at.history)
        if not isinstance(state, View | Situation):
            raise InputError(
                "The solver needs a Situation, a View, a Position or a Deal. To make one from "
                "cards, use Situation.open or Situation.blind."
            )
        if seat is not None and read_seat(seat) != state.seat:
            raise InputError(f"This is {SEAT_NAMES[state.seat]}'s side of the table only.")
        if isinstance(state, Situation):
            return state
        hands = with_seat((Cards(),) * 3, state.seat, state.hand)
        known = state.trick, state.tricks_won, state.voids, state.history
        return cls(state.seat, hands, state.unseen, *known)

    @property
    def is_open(self) -> bool:
        return not self.unseen

    @property
    def hand(self) -> Cards:
        return self.hands[self.seat]

    @property
    def trump(self) -> Suit | None:
        return self.trick.trump

    @property
    def leader(self) -> int:
        return self.trick.leader

    @property
    def opponents(self) -> tuple[int, int]:
        return clockwise_from(self.seat)[1:]

    @property
    def to_move(self) -> int:
        return self.trick.next_seat

    @property
    def is_my_turn(self) -> bool:
        return self.to_move == self.seat and not self.is_over

    @property
    def tricks_left(self) -> int:
        """Counting the one on the table."""
        return len(self.hand) + self._has_played(self.seat)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        left = self.tricks_left
        return tuple(left - self._has_played(seat) for seat in SEATS)

    @property
    def is_over(self) -> bool:
        return not self.tricks_left

    @cached_property
    def legal_cards(self) -> Cards:
        """What `to_move` may play."""
        if self.is_open or self.to_move == self.seat or self.is_over:
            return self.trick.legal_from(self.hands[self.to_move])
        suits = [suit for suit in Suit if self._may_play(suit)]
        return Cards(card for card in self.unseen if card.suit in suits)

    def play(self, card: CardLike) -> "Situation":
        """Play the next card, whoever's turn it is."""
        if self.is_over:
            raise IllegalMoveError("Every card has been played.")
        seat, hands, unseen, card = self.to_move, self.hands, self.unseen, cards.card(card)
        if hands[seat]:
            require_legal(card, hands[seat], self.trick)
            hands = with_seat(hands, seat, hands[seat].without([card]))
        elif card in self.legal_cards:
            unseen = unseen.without([card])
        else:
            raise IllegalMoveError(f"No deal lets {SEAT_NAMES[seat]} play {card} here.")
        trick, won, history = self.trick.plus(card), self.tricks_won, self.history
        if trick.is_complete:
            winner = trick.winner
            won, history = with_seat(won, winner, won[winner] + 1), (*history, trick)
            trick = Trick(winner, self.trump)
        voids = self._voids_after(card.suit)
        return Situation(self.seat, hands, unseen, trick, won, voids, history)

    def plays_since(self, earlier: "Situation") -> tuple[tuple[int, cards.Card], ...]:
        """Each card played since an earlier moment of this play, with its seat."""
        tricks = (*self.history[len(earlier.history) :], self.trick)
        return tuple(play for trick in tricks for play in trick.plays)[len(earlier.trick.cards) :]

    def layout(self, since: "Situation | None" = None) -> Layout:
        """A real deal that fits all that has been shown: as it is now, or as it was at `since`."""
        start = since or self
        hands, spare, sizes = list(self.hands), self.unseen, self.hand_sizes
        discards = [Cards()] * 3
        if not self.is_open:
            for seat, other in (self.opponents, self.opponents[::-1]):
                possible = [card for card in spare if card.suit not in self.voids[seat]]
                # Taking first what the other cannot hold leaves enough for both.
                possible.sort(key=lambda card: (card.suit not in self.voids[other], card.rank))
                hands[seat] = Cards(possible[: sizes[seat]])
                spare = spare.without(hands[seat])
            left, right = self.opponents
            discards[left], discards[right] = Cards(spare[:DISCARDS]), Cards(spare[DISCARDS:])
        for seat, card in self.plays_since(start):
            hands[seat] = Cards((*hands[seat], card))
        held = tuple(hand.sorted() for hand in hands)
        return Layout(Position(held, start.trick, start.tricks_won, start.history), tuple(discards))

    def _has_played(self, seat: int) -> bool:
        return (seat - self.leader) % 3 < len(self.trick.cards)

    def _voids_after(self, played: Suit) -> tuple[frozenset[Suit], ...]:
        led, seat = self.trick.led, self.to_move
        if led is None or led is played:
            return self.voids
        return with_seat(self.voids, seat, self.voids[seat] | {led})

    def _may_play(self, suit: Suit) -> bool:
        """Whether some deal lets the hidden hand whose turn it is play this suit."""
        if suit in self.voids[self.to_move]:
            return False
        voids, sizes = self._voids_after(suit), list(self.hand_sizes)
        sizes[self.to_move] -= 1
        spare = {each: length - (each is suit) for each, length in self._unseen_lengths.items()}
        left, right = self.opponents
        return all(
            sum(length for each, length in spare.items() if each not in barred) >= needed
            for barred, needed in (
                (voids[left], sizes[left]),
                (voids[right], sizes[right]),
                (voids[left] & voids[right], sizes[left] + sizes[right]),
            )
        )

    @cached_property
    def _unseen_lengths(self) -> dict[Suit, int]:
        suits = [card.suit for card in self.unseen]
        return {suit: suits.count(suit) for suit in Suit}

    def __repr__(self) -> str:
        shown = SEATS if self.is_open else (self.seat,)
        facts = [f"{SEAT_NAMES[seat]} holds {self.hands[seat]}" for seat in shown]
        facts.append(trump_words(self.trump))
        if self.trick.cards:
            facts.append(f"on the table {self.trick.cards}")
        if not self.is_over:
            facts.append(f"{SEAT_NAMES[self.to_move]} to play")
        return f"<Situation: {'; '.join(facts)}>"


SituationLike: TypeAlias = Situation | View | Position | Deal
