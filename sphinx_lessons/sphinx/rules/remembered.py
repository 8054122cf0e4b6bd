"""A deal as South remembers it: their own cards, and the tricks so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from sphinx_lessons import cards
from sphinx_lessons.cards import Card, CardLike, Cards, CardsLike, SuitLike
from sphinx_lessons.errors import IllegalMoveError
from sphinx_lessons.phrases import counted, listed
from sphinx_lessons.sphinx.rules.bidding import bid_of
from sphinx_lessons.sphinx.rules.deal import Deal, Move
from sphinx_lessons.sphinx.rules.hidden_cards import shortfall, suit_lengths
from sphinx_lessons.sphinx.rules.pack import PACK, TRICKS, read_cards, read_dealt_hand, trump_words
from sphinx_lessons.sphinx.rules.position import require_legal
from sphinx_lessons.sphinx.rules.public_play import AtTable, PublicPlay
from sphinx_lessons.sphinx.rules.scoreboard import Scoreboard
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES, SeatLike, read_seat
from sphinx_lessons.sphinx.rules.view import View

_SOUTH = 0


@dataclass(frozen=True, repr=False)
class RememberedDeal(AtTable):
    """Cards are given in the order played. It takes a card only if some whole deal fits it.

    >>> mine = RememberedDeal.of_hand("6D 7D 8D 6S 7S 8S 6H 7H 8H 6C 7C 8C", leader="West")
    >>> mine = mine.discard("6D 7D 8D").play("AS").play("KH")
    >>> mine.possible_cards, mine.voids[2]
    (6♠ 7♠ 8♠, frozenset({♠}))
    """

    dealt: Cards
    discards: Cards = field(default_factory=Cards)
    score: Scoreboard | None = None

    @classmethod
    def of_hand(
        cls, hand: CardsLike, *, trump: SuitLike | None = None, leader: SeatLike = 0
    ) -> "RememberedDeal":
        """Twelve cards as dealt. `leader` leads to the first trick."""
        return cls(PublicPlay.opening(leader, trump), read_dealt_hand(hand))

    @classmethod
    def of_deal(cls, deal: Deal) -> "RememberedDeal":
        """South's side of a whole deal."""
        return cls(deal.public, deal.dealt[_SOUTH], deal.discards[_SOUTH])

    @classmethod
    def of_view(cls, view: View) -> "RememberedDeal":
        """What a seat has seen of a deal since its start, with that seat as South."""
        plays = view.public.plays
        dealt = (*view.hand, *view.discards, *(card for seat, card in plays if seat == view.seat))
        leader = (view.public.first_leader - view.seat) % 3
        public = PublicPlay.opening(leader, view.trump).after(*(card for _, card in plays))
        score = view.score.seen_from(view.seat) if view.score else None
        return cls(public, read_dealt_hand(dealt), view.discards, score)

    def with_score(self, totals: Sequence[int], *, deals_left: int) -> "RememberedDeal":
        """As part of a match: the totals by seat before this deal, and the deals after it."""
        return replace(self, score=Scoreboard.of(totals, deals_left))

    @property
    def played(self) -> Cards:
        return Cards(card for _, card in self.public.plays)

    @property
    def hand(self) -> Cards:
        return self.dealt.without((*self.discards, *self.played))

    @property
    def unseen(self) -> Cards:
        return PACK.without((*self.dealt, *self.played))

    @property
    def is_bidding(self) -> bool:
        return not self.discards

    @property
    def is_over(self) -> bool:
        return len(self.history) == TRICKS

    @property
    def to_move(self) -> int:
        """The others' bids are not on record, so while bidding this is South."""
        return _SOUTH if self.is_bidding else self.trick.next_seat

    @property
    def moves(self) -> tuple[Move, ...]:
        """South's discards, and then everyone's cards."""
        return (self.discards, *self.played) if self.discards else ()

    @property
    def possible_cards(self) -> Cards:
        """Every card that can have been played next."""
        if self.is_bidding or self.is_over:
            return Cards()
        if self.to_move == _SOUTH:
            return self.trick.legal_from(self.hand)
        unseen = self.unseen
        # Whether a deal fits depends on a card's suit alone.
        samples = {card.suit: card for card in unseen}
        suits = {suit for suit, card in samples.items() if not self._objection_to(card)}
        return Cards(card for card in unseen if card.suit in suits)

    def discard(self, three: CardsLike) -> "RememberedDeal":
        if self.discards:
            raise IllegalMoveError("You have already bid.")
        laid = read_cards(three).sorted()
        bid_of(laid)
        if missing := laid.without(self.dealt):
            raise IllegalMoveError(f"You have no {listed(missing, 'or')} to discard.")
        return replace(self, discards=laid)

    def play(self, card: CardLike) -> "RememberedDeal":
        """The next card, whoever played it."""
        (card,) = read_cards(cards.card(card))
        if self.is_bidding:
            raise IllegalMoveError("Give your three discards before any trick.")
        if self.is_over:
            raise IllegalMoveError("Every card has been played.")
        if objection := self._objection_to(card):
            raise IllegalMoveError(objection)
        if self.to_move == _SOUTH:
            require_legal(card, self.hand, self.trick)
        return replace(self, public=self.public.after(card))

    def move(self, move: Move) -> "RememberedDeal":
        return self.play(move) if isinstance(move, Card) else self.discard(move)

    def replay(self) -> tuple["RememberedDeal", ...]:
        """Every state so far: item n is the deal after n moves."""
        opening = PublicPlay.opening(self.public.first_leader, self.trump)
        states = [RememberedDeal(opening, self.dealt, score=self.score)]
        for move in self.moves:
            states.append(states[-1].move(move))
        return tuple(states)

    def view(self, seat: SeatLike = _SOUTH) -> View:
        """South's view, which is the same as the whole deal would give."""
        if read_seat(seat) != _SOUTH:
            raise IllegalMoveError("A remembered deal has only South's cards.")
        if self.is_bidding:
            return View.of_hand(self.dealt, trump=self.trump, leader=self.leader).scored(self.score)
        return View(
            self.public,
            seat=_SOUTH,
            hand=self.hand,
            discards=self.discards,
            bid=bid_of(self.discards),
            unseen=self.unseen,
            hand_sizes=_hand_sizes(self.public),
            score=self.score,
        )

    def _objection_to(self, card: Card) -> str | None:
        seat, name = self.to_move, SEAT_NAMES[self.to_move]
        if card in (played := self.played):
            return f"{card} has been played already, in trick {played.index(card) // 3 + 1}."
        if card in self.discards:
            return f"{card} is one of your discards."
        if seat == _SOUTH:
            return None if card in self.dealt else f"It is your turn, and you have no {card}."
        if card in self.dealt:
            return f"It is {name}'s turn, and {card} is yours."
        if card.suit in self.voids[seat]:
            return f"{name} has shown out of {card.suit.plural}, so cannot have {card}."
        after = self.public.after(card)
        lengths = suit_lengths(self.unseen.without([card]))
        if short := shortfall(lengths, after.voids, _hand_sizes(after), _SOUTH):
            who = listed(SEAT_NAMES[each] for each in short[0])
            return (
                f"{name} cannot have played {card}: {who} would then hold more cards than are "
                "left in the suits that they can have."
            )
        return None

    def __repr__(self) -> str:
        stage = "to bid" if self.is_bidding else f"{counted(len(self.history), 'trick')} played"
        return f"<RememberedDeal: dealt {self.dealt}; {trump_words(self.trump)}; {stage}>"

    def _repr_html_(self) -> str:
        return self.view()._repr_html_()


def _hand_sizes(public: PublicPlay) -> tuple[int, ...]:
    return public.hand_sizes(TRICKS - len(public.history))
