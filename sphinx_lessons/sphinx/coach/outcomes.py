"""One move played out on many layouts, and what became of each of the player's cards."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.sphinx.explain.causes import End, Passing
from sphinx_lessons.sphinx.explain.standing import runs
from sphinx_lessons.sphinx.networks.stakes import after_results
from sphinx_lessons.sphinx.rules.deal import Move
from sphinx_lessons.sphinx.rules.pack import bit_of
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.simulation.batch import scores
from sphinx_lessons.sphinx.simulation.masks import Flags, Floats, Ints, Masks, trump_number

Small = NDArray[np.int8]  # A match keeps the advice on every move, so the records are packed.


def worth_in_layouts(odds: Floats) -> float:
    """Layouts with these odds count for as much as this many of equal weight."""
    return float(odds.sum() ** 2 / (odds @ odds))


class Layouts(NamedTuple):
    """Ways that the cards may lie, a row for each and a column for each seat."""

    hands: Masks
    discards: Masks
    bids: Ints
    weights: Floats  # They add up to 1.

    @property
    def worth(self) -> float:
        return worth_in_layouts(self.weights)


class Fate(NamedTuple):
    """What became of one card, on each layout."""

    trick: Ints  # 0 is the trick on the table.
    wins: Flags
    is_led: Flags
    suit_led: Ints
    is_trumped: Flags
    is_unopposed: Flags  # No other card of its suit is played to the trick.

    def on(self, suit: Suit) -> Flags:
        """Where it was played to a lead of this suit."""
        played: Flags = self.suit_led == suit.value
        return played


@dataclass(frozen=True, eq=False)
class Outcomes:
    """`cards` runs by layout, trick and turn, from the first card of the trick on the table."""

    view: View
    move: Move
    layouts: Layouts
    cards: Small
    winners: Small

    @cached_property
    def hand(self) -> Cards:
        """The cards that have yet to be played, the move included."""
        return self.view.hand if isinstance(self.move, Card) else self.view.hand.without(self.move)

    @cached_property
    def runs(self) -> list[Cards]:
        return runs(self.view, self.hand)

    def equals(self, card: Card) -> Cards:
        return next(run for run in self.runs if card in run)

    @cached_property
    def excess(self) -> Ints:
        """Each seat's tricks over its bid."""
        won = (self.winners[:, :, None] == np.arange(3)).sum(axis=1) + self.view.tricks_won
        excess: Ints = won - self.layouts.bids
        return excess

    @cached_property
    def points(self) -> Ints:
        """What the player scores."""
        points: Ints = scores(self.excess + self.layouts.bids, self.layouts.bids)[:, self.view.seat]
        return points

    @cached_property
    def match_chances(self) -> Floats:
        """The player's chance of the match once the deal is over. The view must have the score."""
        return after_results(self.view, self.excess + self.layouts.bids, self.layouts.bids)

    @property
    def made(self) -> Flags:
        made: Flags = self.excess[:, self.view.seat] == 0
        return made

    @property
    def over(self) -> Flags:
        return self.excess[:, self.view.seat] > 0

    @property
    def short(self) -> Flags:
        return self.excess[:, self.view.seat] < 0

    @property
    def tricks_taken(self) -> Flags:
        taken: Flags = self.winners == self.view.seat
        return taken

    @cached_property
    def leaders(self) -> Small:
        """By layout and trick."""
        return np.insert(self.winners[:, :-1], 0, self.view.trick.leader, axis=1)

    def played_by(self, seat: int) -> Small:
        """A seat's card, by layout and trick."""
        return np.take_along_axis(self.cards, (seat - self.leaders[:, :, None]) % 3, axis=2)[..., 0]

    def follows(self, seat: int) -> Flags:
        """By layout and trick."""
        follows: Flags = self.played_by(seat) // 9 == self.cards[:, :, 0] // 9
        return follows

    def ruffs(self, seat: int) -> Flags:
        """By layout and trick, whether a seat wins by trumping."""
        ruffs: Flags = (self.winners == seat) & ~self.follows(seat)
        return ruffs

    def wins_only_with_trumps(self, seat: int) -> Flags:
        is_trump = self.played_by(seat) // 9 == trump_number(self.view.trump)
        only: Flags = (is_trump | (self.winners != seat)).all(axis=1)
        return only

    def taker(self, card: Card) -> Small:
        """On each layout, who wins the trick that a card is played to."""
        takers: Small = self.winners[np.arange(len(self.cards)), self._places(card) // 3]
        return takers

    def share(self, happens: NDArray[Any], given: NDArray[Any] | None = None) -> float:
        """How often something happens: over all layouts, or over those `given`."""
        weights = self.layouts.weights if given is None else self.layouts.weights * given
        total = weights.sum()
        return float(weights @ happens / total) if total else 0.0

    def fate(self, card: Card) -> Fate:
        if card not in self._fates:
            self._fates[card] = self._traced(card)
        return self._fates[card]

    @cached_property
    def _fates(self) -> dict[Card, Fate]:
        return {}

    def _traced(self, card: Card) -> Fate:
        trick, turn = np.divmod(self._places(card), 3)
        rows = np.arange(len(trick))
        suits = self.cards[rows, trick] // 9
        wins, trump = self.tricks_taken[rows, trick], trump_number(self.view.trump)
        follows = suits[:, 0] == card.suit.value
        is_trumped = follows & (suits[:, 0] != trump) & (suits == trump).any(axis=1)
        is_unopposed = (suits == card.suit.value).sum(axis=1) == 1
        return Fate(trick, wins, turn == 0, suits[:, 0].astype(np.intp), is_trumped, is_unopposed)

    def ends(self, card: Card) -> Ints:
        """What became of a card on each layout, as the value of an `End`."""
        fate = self.fate(card)
        follows = fate.on(card.suit)
        cases = {
            End.WINS_ON_LEAD: fate.wins & fate.is_led,
            End.WINS_FOLLOWING: fate.wins & follows,
            End.WINS_TRUMPING: fate.wins,
            End.TRUMPED: fate.is_trumped,
            End.LED_AND_BEATEN: fate.is_led,
            End.BEATEN: follows | (card.suit is self.view.trump),
        }
        return np.select(list(cases.values()), [end.value for end in cases], End.THROWN.value)

    def passings(self, card: Card) -> Ints:
        """On each layout, how the higher cards of its suit would let it win, as a `Passing`."""
        fate, rows = self.fate(card), np.arange(len(self.cards))
        theirs = self.layouts.hands[:, list(self.view.opponents)].sum(axis=1)
        ways = Passing.DUCKED, Passing.THROWN, Passing.DRAWN
        cases = {way: np.zeros(len(rows), np.bool_) for way in ways}
        for higher in (each for each in self.view.unseen.of(card.suit) if each > card):
            is_held, trick = theirs >> np.uint64(bit_of(higher)) & 1 > 0, self._places(higher) // 3
            follows = self.cards[rows, trick, 0] // 9 == card.suit.value
            cases[Passing.DUCKED] |= is_held & (trick > fate.trick)
            cases[Passing.THROWN] |= is_held & ~follows & (card.suit is not self.view.trump)
            cases[Passing.DRAWN] |= is_held
        found = np.select(
            list(cases.values()), [each.value for each in cases], Passing.LAID_DOWN.value
        )
        is_idle = (found == Passing.LAID_DOWN.value) & fate.is_unopposed
        return np.where(is_idle, Passing.UNOPPOSED.value, found)

    def wins(self, card: Card) -> Flags:
        wins: Flags = self.taker(card) == self.view.seat
        return wins

    def wins_in_earnest(self, card: Card) -> Flags:
        """Leaving out tricks won after the one too many, when the networks grab all they can."""
        rows, tricks = np.arange(len(self.cards)), self._places(card) // 3
        taken = (
            self.tricks_taken.cumsum(axis=1)[rows, tricks] + self.view.tricks_won[self.view.seat]
        )
        earnest: Flags = self.wins(card) & (taken <= self.layouts.bids[:, self.view.seat] + 1)
        return earnest

    def takes(self, card: Card) -> float:
        return self.share(self.wins(card))

    def joined(self, more: "Outcomes", odds: Floats | None = None) -> "Outcomes":
        """With further layouts. Without the `odds` of all, each lot counts by its worth."""
        lots = self.layouts, more.layouts
        if odds is None:
            odds = np.concatenate([each.weights * each.worth for each in lots])
        layouts = Layouts._make(map(np.concatenate, zip(*lots, strict=True)))
        return replace(
            self,
            layouts=layouts._replace(weights=odds / odds.sum()),
            cards=np.concatenate([self.cards, more.cards]),
            winners=np.concatenate([self.winners, more.winners]),
        )

    def with_equal(self, card: Card) -> "Outcomes":
        """The same play after an equal of the move: the networks try only the lowest of a run."""
        run = self.equals(card)
        names = np.arange(36, dtype=np.int8)
        names[list(map(bit_of, run))] = list(map(bit_of, (card, *run.without([card]))))
        return replace(self, move=card, cards=names[self.cards])

    def as_told(self) -> "Outcomes":
        """The same play, with the wins of each run of equals given to its highest cards.

        The networks always play the lowest of a run first, but a player would never say that
        their queen is a winner and their ace a loser.
        """
        cards, rows = self.cards.copy(), np.arange(len(self.cards))[:, None]
        for whole in self.runs:
            run = Cards(card for card in whole if card != self.move)
            if len(run) > 1:
                places = np.stack([self._places(card) for card in run], axis=1)
                order = self.tricks_taken[rows, places // 3].argsort(axis=1, kind="stable")
                flat = cards.reshape(len(cards), -1)
                flat[rows, places[rows, order]] = list(map(bit_of, run))
        return replace(self, cards=cards)

    def _places(self, card: Card) -> Ints:
        places: Ints = self._order[:, bit_of(card)].astype(np.intp)
        return places

    @cached_property
    def _order(self) -> Small:
        """For each layout and each card of the pack, how many are played before it; or else 0."""
        plays = self.cards.reshape(len(self.cards), -1)
        order = np.zeros((len(plays), 36), dtype=np.int8)
        np.put_along_axis(order, plays, np.arange(plays.shape[1], dtype=np.int8), axis=1)
        return order
