"""All that has been tapped in of a deal. Any of it can be corrected, and the rest is kept."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any

from sphinx_lessons import cards
from sphinx_lessons.cards import CardLike, Cards
from sphinx_lessons.errors import IllegalMoveError, InputError
from sphinx_lessons.sphinx.notation import write_cards, write_trump
from sphinx_lessons.sphinx.rules.pack import (
    DEALT_CARDS,
    DISCARDS,
    TRICKS,
    read_cards,
    read_dealt_hand,
    read_trump,
)
from sphinx_lessons.sphinx.rules.remembered import RememberedDeal
from sphinx_lessons.sphinx.rules.scoreboard import Scoreboard
from sphinx_lessons.sphinx.rules.seats import read_seat
from sphinx_lessons.widgets.bidding.picking import read_picked, toggle_pick
from sphinx_lessons.widgets.coach.hand_entry import HandEntry, Pile

PLAYS = 3 * TRICKS


@dataclass(frozen=True)
class Recollection:
    """After a correction, `played` may go on with cards that no longer fit. They wait there.

    `taken_out` are the cards that came after those, until Undo took them off the sheet.
    """

    entry: HandEntry = field(default_factory=HandEntry)
    discards: Cards = field(default_factory=Cards)
    played: Cards = field(default_factory=Cards)
    taken_out: Cards = field(default_factory=Cards)
    score: Scoreboard | None = None

    @classmethod
    def of(cls, deal: RememberedDeal) -> "Recollection":
        entry = HandEntry(Pile.of(deal.dealt), trump=deal.trump, leader=deal.public.first_leader)
        return cls(entry, deal.discards, deal.played, score=deal.score)

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> "Recollection":
        hand = read_cards(data["hand"])
        trump, leader = read_trump(data["trumps"]), read_seat(data["leader"])
        cleared = HandEntry.read(data["cleared"]) if data.get("cleared") else None
        entry = HandEntry(Pile.of(hand), trump=trump, leader=leader, cleared=cleared)
        played, taken_out = (read_cards(data.get(key, "")) for key in ("played", "taken_out"))
        whole = cls(
            entry, read_picked(data["discards"], hand), Cards((*played, *taken_out)[:PLAYS])
        )
        score = Scoreboard.of(data["totals"], data["deals_left"]) if "totals" in data else None
        return replace(whole, score=score).up_to(len(played))

    def written(self) -> dict[str, Any]:
        return {
            "hand": write_cards(self.entry.mine.cards),
            "trumps": write_trump(self.entry.trump),
            "leader": self.entry.leader,
            "discards": write_cards(self.discards),
            "played": write_cards(self.played),
            "taken_out": write_cards(self.taken_out),
            **({"cleared": self.entry.cleared.written()} if self.entry.cleared else {}),
            **(asdict(self.score) if self.score else {}),
        }

    @property
    def is_blank(self) -> bool:
        return not (self.entry.mine.cards or self.played or self.taken_out)

    @property
    def has_hand(self) -> bool:
        return len(self.entry.mine.cards) == DEALT_CARDS and not self.entry.mine.problem

    @property
    def has_bid(self) -> bool:
        return self.has_hand and len(self.discards) == DISCARDS

    @property
    def opening(self) -> RememberedDeal:
        """It raises an error that says what is wrong with the twelve cards."""
        entry = self.entry
        deal = RememberedDeal.of_hand(entry.hand, trump=entry.trump, leader=entry.leader)
        return replace(deal, score=self.score)

    @property
    def states(self) -> tuple[RememberedDeal, ...]:
        """Item n is the deal after the bid and n cards, for as long as they fit."""
        return self._fitting[0]

    @property
    def misfit(self) -> str | None:
        """Why the card after those cannot have been played, if there is one."""
        return self._fitting[1]

    @property
    def deal(self) -> RememberedDeal:
        return self.states[-1] if self.has_bid else self.opening

    def leads_to(self, other: "Recollection") -> bool:
        """Whether the other is this deal with nothing changed, and perhaps more cards played."""
        mine, theirs = self.put_back(), other.put_back()
        return (
            self.entry == other.entry
            and self.score in (None, other.score)
            and set(self.discards) <= set(other.discards)
            and tuple(theirs.played)[: len(mine.played)] == tuple(mine.played)
        )

    def require(self, *, bid: bool) -> None:
        """Say what is missing before the discards can be picked or, with `bid`, the tricks."""
        read_dealt_hand(self.entry.hand)
        if bid and len(self.discards) < DISCARDS:
            raise InputError("Pick the three cards that you laid down first.")

    def with_entry(self, what: str, value: object) -> "Recollection":
        entry = self.entry.changed(what, value)
        kept = Cards(card for card in self.discards if card in entry.mine.cards)
        return replace(self, entry=entry, discards=kept)

    def with_pick(self, card: CardLike) -> "Recollection":
        return replace(self, discards=toggle_pick(self.discards, card, self.opening.dealt))

    def with_card(self, at: int, card: CardLike) -> "Recollection":
        """Put a card at a place in the play. If it was down for a later one, the two swap."""
        card, played = cards.card(card), list(self.put_back().played)
        try:
            self.states[at].play(card)
        except IllegalMoveError as error:
            if at or card in self.discards:
                raise
            raise IllegalMoveError(f"{error} Who leads is set under Your cards.") from None
        if card in played:
            played[played.index(card)] = played[at]
        played[at : at + 1] = [card]
        whole = replace(self, played=Cards(played), taken_out=Cards())
        return whole.up_to(max(len(self.played), at + 1))

    def up_to(self, at: int) -> "Recollection":
        """With the cards from this place on taken out."""
        whole = (*self.played, *self.taken_out)
        return replace(self, played=Cards(whole[:at]), taken_out=Cards(whole[at:]))

    def put_back(self) -> "Recollection":
        return self.up_to(PLAYS)

    @cached_property
    def _fitting(self) -> tuple[tuple[RememberedDeal, ...], str | None]:
        self.require(bid=True)
        states = [self.opening.discard(self.discards)]
        try:
            for card in self.played:
                states.append(states[-1].play(card))
        except IllegalMoveError as error:
            return tuple(states), str(error)
        return tuple(states), None
