"""Valuing the moves of one view: the networks' opinion, checked by playing the cards out."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.networks import critic, imagination, policy
from sphinx_lessons.sphinx.networks.deals_in_play import DealsInPlay
from sphinx_lessons.sphinx.networks.layers import Layers
from sphinx_lessons.sphinx.networks.policy import CardValues, DiscardValues
from sphinx_lessons.sphinx.networks.weights import Company, trained
from sphinx_lessons.sphinx.rules.pack import TRICKS, mask_of
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.simulation.masks import (
    Flags,
    Floats,
    Ints,
    Masks,
    as_masks,
    trump_number,
    uniform,
    unpack,
)

# A layout's worth is a blend of the critic's forecasts as each of the next tricks ends, and of the
# result if the deal gets that far. Near forecasts are steadier; later ones are truer.
_FORECAST_WEIGHTS = (1, 4, 5, 5)
_RESULT_WEIGHT = 9
# An ending turns on what each seat believes, which the critic cannot see, so the result rules.
ENDING_TRICKS, _ENDING_RESULT_WEIGHT = 5, 60
_PLAIN_SHARE = 0.75  # Of opponents in mixed company.


class Trial(NamedTuple):
    """Some cards, each played on the same layouts. Arrays run by card, then by layout."""

    opinion: CardValues
    opinion_weight: int  # The network's opinion counts for as much as this many layouts.
    weights: Floats  # How many independent layouts each counts for.
    seat: int
    forecasts: Floats
    bids: Ints  # by layout, then by seat

    @property
    def made(self) -> Floats:
        """Each seat's chance, along a last axis."""
        chances: Floats = self.forecasts @ critic.CHANCES
        return chances

    @property
    def scores(self) -> Floats:
        points: Floats = self.forecasts @ critic.POINTS[:, self.seat]
        return points

    @property
    def chance(self) -> Floats:
        return self._blend(self.opinion.chance, self.made[:, :, self.seat])

    @property
    def points(self) -> Floats:
        return self._blend(self.opinion.points, self.scores)

    def noise(self, best: int, worths: Floats | None = None) -> Floats:
        """The standard error of each card's gap to card number `best`, in points or in `worths`."""
        worths = self.scores if worths is None else worths
        gaps = worths - worths[best]
        strays = gaps - np.average(gaps, axis=1, weights=self.weights)[:, None]
        spread = np.average(strays**2, axis=1, weights=self.weights)
        errors: Floats = np.sqrt(spread / (self.weights.sum() + self.opinion_weight))
        return errors

    def _blend(self, opinion: Floats, results: Floats) -> Floats:
        total: Floats = self.opinion_weight * opinion + (results * self.weights).sum(axis=1)
        return total / (self.opinion_weight + float(self.weights.sum()))


class Outlook(NamedTuple):
    """For each card and each table: a forecast, the cards played, and each trick's winner."""

    forecasts: Floats
    cards: Ints
    winners: Ints


def _next_cards(net: Layers, tables: DealsInPlay, plain: Flags) -> Ints:
    is_plain = plain.take(tables.batch.places(tables.batch.to_move))
    if not is_plain.any():
        return policy.best_cards(net, tables)
    tables, cards = replace(tables, remembers=tables.remembers & ~is_plain), 0 * tables.batch.trump
    for player, rows in ((trained("plain"), is_plain), (net, ~is_plain)):
        cards[rows] = policy.best_cards(player, tables.take(np.flatnonzero(rows)))
    return cards


def looking_ahead(
    net: Layers, layouts: DealsInPlay, plain: Flags, tricks: int, cards: Ints
) -> Slices[Outlook]:
    """Play each of `cards` on every layout, and go on until `tricks` tricks have ended."""
    rows = np.tile(np.arange(len(layouts)), len(cards))
    tables, plain = layouts.take(rows), plain[rows]
    forecasts, weights = [], []
    played: list[Ints] = []
    winners: list[Ints] = []
    start = tables.batch.tricks_left
    # The last trick leaves no choice, so it is never worth stopping short of it.
    stop = start - tricks if start - tricks > 1 else 0
    while tables.batch.tricks_left > stop:
        played.append(_next_cards(net, tables, plain) if played else cards.repeat(len(layouts)))
        tables = tables.play(played[-1])
        batch = tables.batch
        if not batch.on_table:
            if batch.tricks_left > 1 and len(winners) < len(_FORECAST_WEIGHTS):
                forecasts.append(critic.forecast(net, critic.describe(batch, tables.bids, plain)))
                weights.append(_FORECAST_WEIGHTS[len(winners)])
            winners.append(batch.winner)
        yield None
    if not stop:
        forecasts.append(critic.outcome(tables.batch, tables.bids))
        weights.append(_RESULT_WEIGHT if start > ENDING_TRICKS else _ENDING_RESULT_WEIGHT)
    parts = (
        np.average(forecasts, axis=0, weights=weights),
        np.stack(played, 1),
        np.stack(winners, 1),
    )
    return Outlook._make(part.reshape(len(cards), len(layouts), -1) for part in parts)


def opinion_weight(view: View) -> int:
    return max(5 * view.tricks_left - 17, 5)


def card_opinion(view: View, company: Company = "strong") -> CardValues:
    """The network's opinion of each legal card, one from each run of equals."""
    table = imagination.table_of(view)
    return policy.value_cards(trained(company), table, table.distinct_cards())


def trying(
    view: View,
    opinion: CardValues,
    samples: int,
    seed: int | None,
    tricks: int = TRICKS,
    company: Company = "strong",
) -> Slices[Trial]:
    """Try each card of `opinion` on `samples` layouts, looking `tricks` tricks ahead."""
    bits = imagination.bits_for(view, seed)
    tables = (yield from imagination.imagining(view, samples, bits, company)).tables
    yield None
    plain = uniform(bits, samples, 3) < (_PLAIN_SHARE if company == "mixed" else 0)
    plain[:, view.seat] = False
    ahead = yield from looking_ahead(trained(company), tables, plain, tricks, opinion.cards)
    weights = np.ones(samples, dtype=ahead.forecasts.dtype)
    return Trial(opinion, opinion_weight(view), weights, view.seat, ahead.forecasts, tables.bids)


def same_choices(discards: Masks) -> Ints:
    """A number for each of a hand's discards, shared by those that differ by touching cards."""
    cards = unpack(discards)
    held = cards.any(axis=0)
    run = np.cumsum(held & ~(np.roll(held, 1) & (np.arange(36) % 9 > 0)))
    choices: Ints = np.unique(cards @ 4**run, return_inverse=True)[1]
    return choices


def discard_opinion(view: View, company: Company = "strong") -> DiscardValues:
    """The network's opinion of the 220 discards of the hand that the view was dealt."""
    dealt = as_masks([mask_of((*view.hand, *view.discards))])
    setting = np.array([[trump_number(view.trump)], [(view.seat - view.leader) % 3]], dtype=np.intp)
    (discards,), (chance,), (points,) = policy.value_discards(trained(company), dealt, *setting)
    alike = same_choices(discards)
    chance, points = (
        (np.bincount(alike, values) / np.bincount(alike))[alike] for values in (chance, points)
    )
    return DiscardValues(discards, chance, points)
