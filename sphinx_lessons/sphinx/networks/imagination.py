"""From a view to the tables that the networks read. Nothing here ever sees a hidden card."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sphinx_lessons.cards import Cards
from sphinx_lessons.errors import InputError
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.networks import belief, sieve
from sphinx_lessons.sphinx.networks.deals_in_play import VOID, DealsInPlay
from sphinx_lessons.sphinx.networks.layers import Layers
from sphinx_lessons.sphinx.networks.weights import Company, trained
from sphinx_lessons.sphinx.rules.pack import TRICKS, bit_of, mask_of
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.simulation.masks import (
    CARD_BITS,
    WHOLE_PACK,
    Floats,
    Ints,
    as_masks,
    members,
    raw_bits,
    trump_number,
    uniform,
)

_SPARE_LAYOUTS = 288  # Drawn for the sieve to choose from, beyond two for each that it keeps.


def require_view(view: object) -> None:
    """Refuse a whole deal, or anything else, where one seat's view is wanted."""
    if not isinstance(view, View):
        raise InputError("Only what one seat may know can be judged: give deal.view(seat).")


def has_history(view: View) -> bool:
    """Whether the view records the deal from its start, as an ending does not."""
    return bool(view.discards) and len(view.history) == TRICKS - view.tricks_left


def bits_for(view: View, seed: int | None) -> np.random.PCG64:
    """Random bits that follow from the seed and the view alone."""
    return raw_bits(seed, "layouts", mask_of(view.hand), mask_of(view.unseen))


@lru_cache(maxsize=512)
def _public_record(trump: int, leader: int, cards: tuple[int, ...]) -> DealsInPlay:
    """One table after these plays. Its hands mean nothing."""
    if cards:
        return _public_record(trump, leader, cards[:-1]).play(np.array(cards[-1:], dtype=np.intp))
    nine = as_masks([[2**TRICKS - 1] * 3])
    trumps, leaders = np.array([[trump], [leader]], dtype=np.intp)
    return DealsInPlay.start(nine, np.zeros_like(nine), trumps, leaders)


def _with_own_cards(record: DealsInPlay, view: View, hand: Cards) -> DealsInPlay:
    own = np.arange(3)[None] == view.seat
    return replace(
        record,
        batch=replace(record.batch, hands=own * np.uint64(mask_of(hand))),
        discards=own * np.uint64(mask_of(view.discards)),
        bids=own * np.intp(view.bid or 0),
    )


def table_after(view: View, plays: int) -> DealsInPlay:
    """The view's table as it was after so many recorded plays, the others' cards left blank."""
    record = view.public.plays
    cards = tuple(bit_of(card) for _, card in record[:plays])
    hand = Cards((*view.hand, *(card for seat, card in record[plays:] if seat == view.seat)))
    public = _public_record(trump_number(view.trump), view.public.first_leader, cards)
    return _with_own_cards(public, view, hand)


def table_of(view: View) -> DealsInPlay:
    """The view as a single table, the others' cards left blank."""
    table = table_after(view, len(view.public.plays))
    if has_history(view):
        return table
    won = np.array([view.tricks_won], dtype=np.intp)
    return replace(
        table,
        batch=replace(table.batch, won=won, tricks_left=view.tricks_left),
        gone=WHOLE_PACK & ~as_masks([mask_of((*view.hand, *view.unseen, *view.discards))]),
        marks=as_masks([[sum(VOID << 9 * suit.value for suit in out) for out in view.voids]]),
        remembers=np.zeros(1, dtype=np.bool_),
    )


class Imagined(NamedTuple):
    """Tables that fit a view. Some repeat, so they are `worth` fewer independent ones."""

    tables: DealsInPlay
    worth: float


def _story(view: View) -> list[sieve.Play]:
    cards = tuple(bit_of(card) for _, card in view.public.plays)
    trump, leader = trump_number(view.trump), view.public.first_leader
    return [
        sieve.Play(_public_record(trump, leader, cards[:done]), np.array([card], dtype=np.intp))
        for done, card in enumerate(cards)
    ]


def _drawing_pool(
    net: Layers, view: View, size: int, bits: np.random.BitGenerator
) -> Slices[tuple[DealsInPlay, Floats]]:
    """Layouts for the sieve to choose from, and its description of each."""
    seat, rows = np.array([view.seat], dtype=np.intp), np.zeros(size, dtype=np.intp)
    pool = belief.imagine(net, table_of(view), seat, size, bits)
    yield None
    return pool, (yield from sieve.clues(net, pool, rows, seat[rows], _story(view)))


def imagining(
    view: View, samples: int, bits: np.random.BitGenerator, company: Company = "strong"
) -> Slices[Imagined]:
    """Tables that fit the view, with the hidden cards drawn as the play so far suggests."""
    net, table, seat = trained(company), table_of(view), np.array([view.seat], dtype=np.intp)
    if has_history(view):
        pool, hands = yield from _drawing_pool(net, view, 2 * samples + _SPARE_LAYOUTS, bits)
        kept = sieve.keep(net, hands, samples, bits)
        return Imagined(pool.take(kept), samples**2 / float((np.bincount(kept) ** 2).sum()))
    tables = belief.imagine(net, table, seat, samples, bits)
    if not view.discards:
        # Any three of the cards that are gone may be the discards, which the others never saw.
        gone = CARD_BITS[members(table.gone & ~table.played.sum(dtype=np.uint64))[1]]
        three = gone[uniform(bits, samples, len(gone)).argsort(axis=1)[:, :3]].sum(axis=1)
        tables.discards[:, view.seat] = three
        tables.gone[:] &= ~three
    return Imagined(tables, samples)


class Pool(NamedTuple):
    """Layouts with their odds, which are on one scale for every pool of a view."""

    tables: DealsInPlay
    odds: Floats

    def thinned(self, most: int, bits: np.random.BitGenerator) -> tuple[Ints, Floats]:
        """Some rows, with weights by which they stand for all. None is repeated."""
        chance_kept = np.minimum(most * self.odds / self.odds.sum(), 1)
        kept = np.flatnonzero(np.diff(np.floor(chance_kept.cumsum() + uniform(bits, 1)), prepend=0))
        return kept, self.odds[kept] / chance_kept[kept]


def weighing_layouts(
    view: View, pool_size: int, most: int, bits: np.random.BitGenerator
) -> Slices[Pool]:
    """Like `imagining`, but a likely layout gets large odds. An ending needs only `most`."""
    if not has_history(view):
        return Pool((yield from imagining(view, most, bits)).tables, np.ones(most))
    pool, hands = yield from _drawing_pool(trained(), view, pool_size, bits)
    return Pool(pool, np.exp(sieve.log_odds(trained(), hands)))
