"""Trick play (S7 to S9), with hands of any size. Deals, endings and puzzles all build on it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sphinx_lessons import cards
from sphinx_lessons.cards import CardLike, Cards, CardsLike, Suit, SuitLike
from sphinx_lessons.errors import IllegalMoveError, ImpossiblePositionError, whole_number
from sphinx_lessons.phrases import listed
from sphinx_lessons.sphinx.rules.pack import TRICKS, read_cards, read_trump, require_distinct
from sphinx_lessons.sphinx.rules.seats import (
    SEAT_NAMES,
    SEATS,
    SeatLike,
    by_seat,
    read_seat,
    with_seat,
)
from sphinx_lessons.sphinx.rules.trick import Trick


def read_trick(given: CardsLike, leader: SeatLike, trump: SuitLike | None) -> Trick:
    """Read the unfinished trick on the table."""
    trick = Trick(read_seat(leader), read_trump(trump), read_cards(given))
    if len(trick.cards) > 2:
        raise ImpossiblePositionError("An unfinished trick has two cards at most.")
    return trick


def read_tricks_won(given: Sequence[int], tricks_left: int) -> tuple[int, ...]:
    won = tuple(whole_number(n, "Tricks won", 0, TRICKS) for n in by_seat(given, "trick counts"))
    if sum(won) + tricks_left > TRICKS:
        raise ImpossiblePositionError(
            f"A deal has nine tricks, but here {sum(won)} are won and {tricks_left} are to come."
        )
    return won


def require_legal(card: CardLike, hand: Cards, trick: Trick) -> cards.Card:
    """Read a card, and refuse it unless the holder of `hand` may play it to `trick`."""
    card = cards.card(card)
    if card not in hand:
        raise IllegalMoveError(f"{SEAT_NAMES[trick.next_seat]} is to play, and has no {card}.")
    legal = trick.legal_from(hand)
    if card not in legal:
        raise IllegalMoveError(f"You must follow {legal[0].suit.plural}: you hold {listed(legal)}.")
    return card


def voids_shown(tricks: Iterable[Trick]) -> tuple[frozenset[Suit], ...]:
    """By seat, the suits that it has failed to follow."""
    plays = [(seat, card, trick.cards[0].suit) for trick in tricks for seat, card in trick.plays]
    return tuple(
        frozenset(led for player, card, led in plays if player == seat and card.suit is not led)
        for seat in SEATS
    )


@dataclass(frozen=True)
class Position:
    """Three hands, the trick on the table, and the tricks won.

    >>> ending = Position.from_hands(["AS 6H", "KS 7H", "6C 7C"], trump="C", leader=0)
    >>> ending.play("AS").play("KS").play("6C").tricks_won
    (0, 0, 1)
    """

    hands: tuple[Cards, ...]
    trick: Trick
    tricks_won: tuple[int, ...] = (0, 0, 0)
    history: tuple[Trick, ...] = ()

    @classmethod
    def from_hands(
        cls,
        hands: Sequence[CardsLike],
        *,
        trump: SuitLike | None = None,
        leader: SeatLike = 0,
        trick: CardsLike = "",
        tricks_won: Sequence[int] = (0, 0, 0),
    ) -> "Position":
        """Set up a position. The cards in `trick` are already played, starting with `leader`."""
        held = tuple(read_cards(hand).sorted() for hand in by_seat(hands, "hands"))
        table = read_trick(trick, leader, trump)
        require_distinct(*held, table.cards)
        played = dict(table.plays)
        sizes = [len(held[seat]) + (seat in played) for seat in SEATS]
        if len(set(sizes)) > 1:
            counts = listed(f"{name} {size}" for name, size in zip(SEAT_NAMES, sizes, strict=True))
            raise ImpossiblePositionError(f"The hands must be the same size, not {counts}.")
        for seat, card in table.plays:
            if card.suit is not table.led and (kept := held[seat].of(table.led)):
                raise ImpossiblePositionError(
                    f"{SEAT_NAMES[seat]} could not play {card} while holding {listed(kept)}."
                )
        return cls(held, table, read_tricks_won(tricks_won, sizes[0]))

    @property
    def trump(self) -> Suit | None:
        return self.trick.trump

    @property
    def leader(self) -> int:
        """Who leads, or has led, to the trick on the table."""
        return self.trick.leader

    @property
    def to_move(self) -> int:
        return self.trick.next_seat

    @property
    def tricks_left(self) -> int:
        """Counting the one on the table."""
        return len(self.hands[self.to_move])

    @property
    def is_over(self) -> bool:
        return not self.tricks_left

    @property
    def legal_cards(self) -> Cards:
        return self.trick.legal_from(self.hands[self.to_move])

    @property
    def voids(self) -> tuple[frozenset[Suit], ...]:
        return voids_shown((*self.history, self.trick))

    def play(self, card: CardLike) -> "Position":
        if self.is_over:
            raise IllegalMoveError("Every card has been played.")
        seat = self.to_move
        card = require_legal(card, self.hands[seat], self.trick)
        hands = with_seat(self.hands, seat, self.hands[seat].without([card]))
        trick = self.trick.plus(card)
        if not trick.is_complete:
            return Position(hands, trick, self.tricks_won, self.history)
        winner = trick.winner
        won = with_seat(self.tricks_won, winner, self.tricks_won[winner] + 1)
        return Position(hands, Trick(winner, self.trump), won, (*self.history, trick))

    def _repr_html_(self) -> str:
        from sphinx_lessons.drawing.deals import position_picture

        return position_picture(self).html
