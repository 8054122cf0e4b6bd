"""Many deals in play, with what each seat has been seen to do."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import numpy as np

from sphinx_lessons.sphinx.networks.bits import run_bottoms
from sphinx_lessons.sphinx.simulation.batch import Batch
from sphinx_lessons.sphinx.simulation.masks import (
    CARD_BITS,
    ONE,
    SUIT_BITS,
    SUIT_OF,
    WHOLE_PACK,
    Flags,
    Ints,
    Masks,
    bids_of,
    by_suit,
    count,
)

# A tell is a kind of play at a height (high, middling, low). A seat's word of tells holds those
# that it has ever shown, those since it last won a trick, and its latest, TELLS bits each.
SIDE_LEAD, TRUMP_LEAD, SECOND_BEATS, LAST_BEATS, DUCK, RUFF, THROW = range(7)
TELLS = 21
_EVER, _RECENT = np.uint64(2**TELLS - 1), np.uint64(2**TELLS - 1 << TELLS)
_IN_ALL_THREE = np.uint64(1 | 1 << TELLS | 1 << 2 * TELLS)

# A seat's marks are laid out like a mask of cards, with these bits in each suit's nine.
VOID, LED, THROWN = 1, 2, 4

_SUIT_WEIGHTS = CARD_BITS[::9]
_Rows = TypeVar("_Rows", Batch, "DealsInPlay")


def _stacked(parts: Sequence[_Rows]) -> _Rows:
    names = [name for name, value in vars(parts[0]).items() if isinstance(value, np.ndarray)]
    arrays: dict[str, Any] = {n: np.concatenate([vars(p)[n] for p in parts]) for n in names}
    return replace(parts[0], **arrays)


@dataclass(frozen=True)
class DealsInPlay:
    """A batch of positions with each seat's discards, bid and public record.

    ``gone`` holds every card that all have seen played. Where ``remembers`` is false, nobody
    knows who played which, so only the voids in the record count.
    """

    batch: Batch
    discards: Masks
    bids: Ints
    gone: Masks
    played: Masks
    tells: Masks
    marks: Masks
    remembers: Flags

    @classmethod
    def start(cls, dealt: Masks, discards: Masks, trump: Ints, leader: Ints) -> "DealsInPlay":
        """Deals before the first lead, from three twelve-card hands and their discards."""
        batch = Batch.start(dealt & ~discards, trump, leader)
        blank, remembers = np.zeros_like(dealt), np.ones(len(dealt), dtype=np.bool_)
        return cls(batch, discards, bids_of(discards), blank[:, 0], blank, blank, blank, remembers)

    @staticmethod
    def joined(parts: Sequence["DealsInPlay"]) -> "DealsInPlay":
        """The rows of several that are in step with each other."""
        return replace(_stacked(parts), batch=_stacked([part.batch for part in parts]))

    def __len__(self) -> int:
        return len(self.batch)

    def take(self, rows: Ints) -> "DealsInPlay":
        """The given rows, which may repeat."""
        return DealsInPlay(
            self.batch.take(rows),
            self.discards.take(rows, axis=0),
            self.bids.take(rows, axis=0),
            self.gone[rows],
            self.played.take(rows, axis=0),
            self.tells.take(rows, axis=0),
            self.marks.take(rows, axis=0),
            self.remembers[rows],
        )

    def live(self, seats: Ints) -> Masks:
        """The cards that a seat holds or has not seen."""
        live: Masks = WHOLE_PACK & ~(self.gone | self.discards.take(self.batch.places(seats)))
        return live

    def distinct_cards(self) -> Masks:
        """The legal cards, with only the lowest of each run that the mover knows to be equal."""
        batch = self.batch
        live = self.live(batch.to_move)
        if batch.on_table:
            live |= CARD_BITS[batch.best]
        distinct: Masks = (
            run_bottoms(by_suit(live), by_suit(batch.legal())).astype(np.uint64) @ _SUIT_WEIGHTS
        )
        return distinct

    def play(self, cards: Ints) -> "DealsInPlay":
        """Play one card in each row, and note what it shows."""
        batch, after = self.batch, self.batch.play(cards)
        mover, card, suit = batch.places(batch.to_move), CARD_BITS[cards], SUIT_OF[cards]
        if batch.on_table:
            follows, beats = suit == batch.led, batch.beats(cards)
            beating = SECOND_BEATS if batch.on_table == 1 else LAST_BEATS
            kind = np.where(follows, np.where(beats, beating, DUCK), np.where(beats, RUFF, THROW))
            shown = _SUIT_WEIGHTS[batch.led] * VOID | _SUIT_WEIGHTS[suit] * THROWN
            mark = shown * ~follows
        else:
            kind = np.where(suit == batch.trump, TRUMP_LEAD, SIDE_LEAD)
            mark = _SUIT_WEIGHTS[suit] * LED
        out = SUIT_BITS[suit] & ~self.gone
        height = 3 * count(out & ~(card | card - ONE)) // count(out)

        played, tells, marks = self.played.copy(), self.tells.copy(), self.marks.copy()
        played.reshape(-1)[mover] |= card
        marks.reshape(-1)[mover] |= mark
        tell = CARD_BITS[3 * kind + height] * _IN_ALL_THREE
        tells.reshape(-1)[mover] = tells.take(mover) & (_EVER | _RECENT) | tell
        if not after.on_table:
            tells.reshape(-1)[after.places(after.winner)] &= ~_RECENT
        gone = self.gone | card
        return DealsInPlay(
            after, self.discards, self.bids, gone, played, tells, marks, self.remembers
        )
