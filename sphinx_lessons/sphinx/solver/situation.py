"""What the solver is asked about: one seat against both others, with their cards open or hidden."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from sphinx_lessons import cards
from sphinx_lessons.cards import CardLike, Cards, CardsLike, Suit, SuitLike
from sphinx_lessons.errors import IllegalMoveError, InputError
from sphinx_lessons.sphinx.rules.bidding import bid_of
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.hidden_cards import (
    read_blind_ending,
    rivals_among,
    shortfall,
    suit_lengths,
)
from sphinx_lessons.sphinx.rules.pack import (
    DEALT_CARDS,
    DISCARDS,
    PACK,
    read_cards,
    read_dealt_hand,
    trump_words,
)
from sphinx_lessons.sphinx.rules.position import Position, require_legal
from sphinx_lessons.sphinx.rules.public_play import (
    AtTable,
    PublicPlay,
    Voids,
    read_trick,
)
from sphinx_lessons.sphinx.rules.seats import (
    SEAT_NAMES,
    SEATS,
    SeatLike,
    clockwise_from,
    read_seat,
    with_seat,
)
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.solver.goals import Aim, Goal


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
class Situation(AtTable):
    """A hidden opponent may play any unseen card, so long as some deal fits all that is shown.

    >>> ending = Situation.blind("6D", "7D 8D 9D 6S 7S 8S 9S AH", leader=1, voids=("SH", ""))
    >>> ending.legal_cards
    7♦ 8♦ 9♦
    """

    seat: int
    hands: tuple[Cards, ...]  # a hidden hand is empty
    unseen: Cards  # the hidden hands and their six discards, mixed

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
        table = read_trick(trick, leader, trump)
        return cls._hidden(0, *read_blind_ending(mine, unseen, table, tricks_won, voids))

    @classmethod
    def dealt(
        cls, twelve: CardsLike, *, trump: SuitLike | None = None, leader: SeatLike = 0
    ) -> "Situation":
        """South's twelve cards, of which three must go before play starts."""
        hand = read_dealt_hand(twelve)
        return cls._hidden(0, PublicPlay.opening(leader, trump), hand, PACK.without(hand))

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
        return cls.dealt(twelve, trump=trump, leader=leader).discard(three)

    @classmethod
    def of(cls, state: "SituationLike", seat: SeatLike | None = None) -> "Situation":
        """From a view, or face up from a position or a deal, for `seat` (South by default)."""
        if isinstance(state, View | Deal) and state.is_bidding:
            raise InputError("Play starts once everyone has bid. Before that, ask sure_discards.")
        if isinstance(state, Position | Deal):
            return cls(state.public, read_seat(0 if seat is None else seat), state.hands, Cards())
        if not isinstance(state, View | Situation):
            raise InputError(
                "The solver needs a Situation, a View, a Position or a Deal. To make one from "
                "cards, use Situation.open or Situation.blind."
            )
        if seat is not None and read_seat(seat) != state.seat:
            raise InputError(f"This is {SEAT_NAMES[state.seat]}'s side of the table only.")
        if isinstance(state, Situation):
            return state
        return cls._hidden(state.seat, state.public, state.hand, state.unseen)

    @classmethod
    def _hidden(cls, seat: int, public: PublicPlay, hand: Cards, unseen: Cards) -> "Situation":
        return cls(public, seat, with_seat((Cards(),) * 3, seat, hand), unseen)

    @property
    def is_open(self) -> bool:
        return not self.unseen

    @property
    def hand(self) -> Cards:
        return self.hands[self.seat]

    @property
    def has_discard(self) -> bool:
        """Whether three cards must still be laid down before play starts."""
        return len(self.hand) == DEALT_CARDS

    @property
    def opponents(self) -> tuple[int, int]:
        return clockwise_from(self.seat)[1:]

    @cached_property
    def rivals(self) -> Cards:
        """Every card that an opponent may still hold."""
        left, right = (self.hands[seat] for seat in self.opponents)
        return Cards((*left, *right, *rivals_among(self.unseen, self.public, self.seat)))

    @property
    def is_my_turn(self) -> bool:
        return self.to_move == self.seat and not self.is_over

    @property
    def tricks_left(self) -> int:
        """Counting the one on the table."""
        return len(self.hand) + self.trick.has_played(self.seat)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return self.public.hand_sizes(self.tricks_left)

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

    def needed(self, goal: Goal) -> int:
        """How many more tricks reach the goal's number: negative once it is passed."""
        return goal.needed(self.tricks_won, self.seat)

    def must_duck(self, goal: Goal) -> bool:
        return not self.needed(goal) and goal.aim in (Aim.EXACTLY, Aim.AT_MOST)

    def has_lost(self, goal: Goal) -> bool:
        """Whether the count of tricks alone shows that the goal is missed."""
        return not goal.is_within_reach(goal.tricks - self.needed(goal), self.tricks_left)

    def has_won(self, goal: Goal) -> bool:
        """Whether the count of tricks alone shows that the goal is met."""
        won = goal.tricks - self.needed(goal)
        return all(goal.aim.accepts(won + n, goal.tricks) for n in range(self.tricks_left + 1))

    def discard(self, three: CardsLike) -> "Situation":
        laid = read_cards(three)
        bid_of(laid)
        if missing := laid.without(self.hand):
            raise IllegalMoveError(f"You cannot discard {missing[0]}: it is not in your hand.")
        return replace(self, hands=with_seat(self.hands, self.seat, self.hand.without(laid)))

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
        return Situation(self.public.after(card), self.seat, hands, unseen)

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
        for seat, card in self.public.plays_since(start.public):
            hands[seat] = Cards((*hands[seat], card))
        held = tuple(hand.sorted() for hand in hands)
        return Layout(Position(start.public, held), tuple(discards))

    def _may_play(self, suit: Suit) -> bool:
        """Whether some deal lets the hidden hand whose turn it is play this suit."""
        if suit in self.voids[self.to_move]:
            return False
        sizes = list(self.hand_sizes)
        sizes[self.to_move] -= 1
        spare = self._unseen_lengths | {suit: self._unseen_lengths[suit] - 1}
        return not shortfall(spare, self.public.voids_after(suit), sizes, self.seat)

    @cached_property
    def _unseen_lengths(self) -> dict[Suit, int]:
        return suit_lengths(self.unseen)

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
