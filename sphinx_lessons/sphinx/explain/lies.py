"""The lie of the cards: one plain fact about the hands or bids that a seat cannot see."""

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.phrases import listed, number_word
from sphinx_lessons.sphinx.explain.vocabulary import suit_noun
from sphinx_lessons.sphinx.rules.bidding import bid_of
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.pack import mask_of
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.simulation.masks import Flags, Ints, Masks, as_masks, count


class LieKind(Enum):
    # About a suit.
    VOID = auto()
    FOLLOWS = auto()
    SHORT = auto()
    LONG = auto()
    CAN_TRUMP = auto()
    SOON_TRUMPS = auto()
    # About one of the player's cards.
    CAN_BEAT = auto()
    CANNOT_BEAT = auto()
    CAN_DUCK = auto()
    MUST_BEAT = auto()
    # About a bid.
    HAS_ENOUGH = auto()
    WANTS_MORE = auto()
    NEEDS = auto()


# Of one seat or of either; and of both.
_WORDS = {
    LieKind.VOID: ("{who} has no {suit}s", "neither opponent has a {suit}"),
    LieKind.FOLLOWS: ("{who} has a {suit}", "both opponents have {suit}s"),
    LieKind.SHORT: ("{who} has at most one {suit}", "neither opponent has two {suit}s"),
    LieKind.LONG: ("{who} has at least two {suit}s", "both opponents have two {suit}s or more"),
    LieKind.CAN_TRUMP: ("{who} has a trump and no {suit}s", "both can trump a {suit}"),
    LieKind.SOON_TRUMPS: (
        "{who} has a trump and at most one {suit}",
        "both have trumps and at most one {suit}",
    ),
    LieKind.CAN_BEAT: ("{who} has {higher}", "both opponents have a {suit} above {rank}"),
    LieKind.CANNOT_BEAT: ("{who} has no {suit} above {rank}", "nobody holds {higher}"),
    LieKind.CAN_DUCK: ("{who} can duck with {lower}", "both opponents have a {suit} below {rank}"),
    LieKind.MUST_BEAT: (
        "{who} has {suit}s, but none below {rank}",
        "both have {suit}s, but none below {rank}",
    ),
    LieKind.HAS_ENOUGH: ("{who} wants no more tricks", "neither opponent wants another trick"),
    LieKind.WANTS_MORE: ("{who} still wants tricks", "both opponents still want tricks"),
    LieKind.NEEDS: ("{who} needs exactly {tricks} more", "both need exactly {tricks} more"),
}


@dataclass(frozen=True, repr=False)
class Lie:
    """A fact about the others as things stand in `view`. `share` is how often it is so.

    It holds if it is true of any of `seats`; or, with `of_both`, of each of them.
    """

    kind: LieKind
    view: View
    seats: tuple[int, ...]
    of_both: bool = False
    suit: Suit | None = None
    card: Card | None = None
    tricks: int = 0
    share: float = 0

    @property
    def seat(self) -> int | None:
        """The one opponent that it is about, if it names one."""
        return self.seats[0] if len(self.seats) == 1 else None

    @property
    def is_shown(self) -> bool:
        """Whether the table has seen that it is so."""
        test = all if self.of_both else any
        return self.kind is LieKind.VOID and test(
            self.suit in self.view.voids[s] for s in self.seats
        )

    @property
    def cards(self) -> Cards:
        """The unseen cards whose places settle it."""
        match self.kind:
            case LieKind.CAN_BEAT | LieKind.CANNOT_BEAT:
                return self._higher
            case LieKind.CAN_DUCK:
                return self._lower
            case LieKind.CAN_TRUMP | LieKind.SOON_TRUMPS:
                return Cards((*self._in_suit, *self.view.unseen.of(self.view.trump)))
        return self._in_suit

    def holds(self, deal: Deal) -> bool:
        """Whether it is so in a whole deal that fits the view, at any stage of that deal."""
        hands = [
            mask_of(deal.dealt[seat].without(three)) for seat, three in enumerate(deal.discards)
        ]
        bids = np.array([[bid_of(three) for three in deal.discards]], dtype=np.intp)
        return bool(self.holds_in(as_masks([hands]), bids)[0])

    def holds_in(self, hands: Masks, bids: Ints) -> Flags:
        """The same for many layouts, each a row with a column for each seat."""
        each = self._by_seat(hands, bids)[:, list(self.seats)]
        holds: Flags = each.sum(axis=1) >= (len(self.seats) if self.of_both else 1)
        return holds

    def _by_seat(self, hands: Masks, bids: Ints) -> Flags:
        def held(cards: Cards) -> Ints:
            return count(hands & np.uint64(mask_of(cards)))

        match self.kind:
            case LieKind.VOID | LieKind.SHORT:
                return held(self._in_suit) <= (self.kind is LieKind.SHORT)
            case LieKind.FOLLOWS | LieKind.LONG:
                return held(self._in_suit) > (self.kind is LieKind.LONG)
            case LieKind.CAN_TRUMP | LieKind.SOON_TRUMPS:
                is_short = held(self._in_suit) <= (self.kind is LieKind.SOON_TRUMPS)
                return is_short & (held(self.view.unseen.of(self.view.trump)) > 0)
            case LieKind.CAN_BEAT:
                return held(self._higher) > 0
            case LieKind.CANNOT_BEAT:
                return held(self._higher) < 1
            case LieKind.CAN_DUCK:
                return held(self._lower) > 0
            case LieKind.MUST_BEAT:
                return (held(self._higher) > 0) & (held(self._lower) < 1)
        is_so: Flags = bids - np.array(self.view.tricks_won) == self.tricks
        # A player who has overshot wants tricks again, at a point each.
        return ~is_so if self.kind is LieKind.WANTS_MORE else is_so

    @property
    def _in_suit(self) -> Cards:
        return self.view.unseen.of(self.suit)

    @property
    def _higher(self) -> Cards:
        return Cards(each for each in self._in_suit if self.card and each.rank > self.card.rank)

    @property
    def _lower(self) -> Cards:
        return self._in_suit.without(self._higher)

    def __str__(self) -> str:
        higher, lower = self._higher, self._lower
        if self.kind is LieKind.CANNOT_BEAT and self.of_both and len(higher) <= 2:
            return f"{listed(higher)} {'were' if higher[1:] else 'was'} laid down"
        if self.kind is LieKind.CANNOT_BEAT and self.seat is not None and len(higher) == 1:
            return f"{SEAT_NAMES[self.seat]} does not have {higher[0]}"
        suit = suit_noun(self.suit, self.view.trump) if self.suit else ""
        rank = f"the {self.card.name.split()[0]}" if self.card else ""
        is_last_one = self.suit is self.view.trick.led and self.view.trick.has_played(
            self.seats[-1]
        )
        if self.kind is LieKind.VOID and is_last_one and not self.is_shown:
            suit = f"{'further' if self.of_both else 'more'} {suit}"
        return _WORDS[self.kind][self.of_both].format(
            who="an opponent" if self.seat is None else SEAT_NAMES[self.seat],
            suit=suit,
            rank=rank,
            higher=listed(higher, "or") if len(higher) <= 2 else f"a {suit} above {rank}",
            lower=listed(lower, "or") if len(lower) <= 2 else f"a {suit} below {rank}",
            tricks=number_word(self.tricks),
        )

    def __repr__(self) -> str:
        return f"<Lie: {self}>"
