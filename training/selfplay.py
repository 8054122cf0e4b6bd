"""Play deals among the networks, and turn them into lessons for each.

The critic values every card that could have been played, not only the one that was, so each
decision teaches the player about all its options in the same layout.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from sphinx_lessons.sphinx.networks import critic, features
from sphinx_lessons.sphinx.networks.features import Choices, Sight, Spellings
from sphinx_lessons.sphinx.networks.layers import (
    Layers,
    judge_cards,
    judge_discards,
    outlook,
    understand,
)
from sphinx_lessons.sphinx.networks.tables import Tables
from sphinx_lessons.sphinx.simulation.batch import Batch
from sphinx_lessons.sphinx.simulation.masks import (
    Floats,
    Ints,
    Masks,
    bids_of,
    gumbel,
    lowest,
    shuffled_threes,
    twelves,
    uniform,
)

REPLAYS = 3  # Valuing 660 discards is dear, so each shuffle is played this many times.
RIVALS = 5  # Discards valued by the critic beside the one that was made.
TRACE = 0.75  # How far a forecast is corrected by what happened one decision later.
FORGETFUL = 0.06  # The share of decisions made with no memory of who played what.
LAST_CHOICE = 23


@dataclass(frozen=True)
class Exploration:
    """How loosely the networks play while they learn."""

    discard_temperature: float
    wild_discards: float
    wild_cards: float


class CardLesson(NamedTuple):
    seen: Sight
    options: Choices
    bids: Ints  # The mover's, then those of the seats to its left and right.
    chance: Floats
    points: Floats


class DiscardLesson(NamedTuple):
    options: Spellings
    chance: Floats
    points: Floats


class CriticLesson(NamedTuple):
    position: critic.Open
    forecast: Floats


class Lessons(NamedTuple):
    cards: list[CardLesson]
    discards: DiscardLesson
    critic: list[CriticLesson]
    made: float


class _Decision(NamedTuple):
    tables: Ints
    movers: Ints
    seen: Sight
    options: Choices
    bids: Ints
    forecasts: Floats
    policy: Floats
    taken: Ints
    trace: Floats
    after: critic.Open | None


def _pick_discards(
    net: Layers, bits: np.random.BitGenerator, dealt: Masks, trump: Ints, loose: Exploration
) -> Masks:
    """For each replay and seat: the discard to make, then its rivals."""
    hands, trumps, turns = dealt.ravel(), trump.repeat(3), np.tile(np.arange(3), len(dealt))
    every, values = features.all_discards(hands), []
    for part in np.array_split(np.arange(len(hands)), len(hands) // 16):
        options = features.spellings(hands[part], every[part], trumps[part], turns[part])
        values.append(outlook(net, judge_discards(net, options), options.bids.ravel())[1])
    points = np.tile(np.concatenate(values).reshape(-1, 220), (REPLAYS, 1))
    rows = len(points)
    heat = np.where(uniform(bits, rows, 1) < loose.wild_discards, 3, loose.discard_temperature)
    made = (points + heat * gumbel(bits, rows, 220)).argmax(axis=1)
    tempting = points + (0.8 + loose.discard_temperature) * gumbel(bits, rows, 220)
    tempting[np.arange(rows), made] = -np.inf
    rivals = np.argpartition(-tempting, RIVALS - 1, axis=1)[:, : RIVALS - 1]
    any_at_all = (uniform(bits, rows) * 220).astype(np.intp)
    picks = np.column_stack([made, rivals, any_at_all])
    return np.take_along_axis(np.tile(every, (REPLAYS, 1)), picks, axis=1).reshape(
        -1, 3, RIVALS + 1
    )


def _forecast(net: Layers, batch: Batch, bids: Ints) -> Floats:
    parts = np.array_split(np.arange(len(batch)), len(batch) // 1500 + 1)
    return np.concatenate(
        [critic.forecast(net, critic.describe(batch.take(part), bids[part])) for part in parts]
    )


def _decide(
    net: Layers, bits: np.random.BitGenerator, tables: Tables, ply: int, loose: Exploration
) -> tuple[Ints, _Decision]:
    allowed = tables.distinct_cards()
    cards, free = lowest(allowed), np.flatnonzero(np.bitwise_count(allowed) > 1)
    tables = replace(tables.take(free), remembers=uniform(bits, len(free)) > FORGETFUL)
    movers = tables.batch.to_move
    seen, options = features.sight(tables, movers), features.choices(tables, allowed[free])
    rows, starts = options.rows, np.searchsorted(options.rows, np.arange(len(free)))
    bids = np.take_along_axis(tables.bids, (movers[:, None] + np.arange(3)) % 3, axis=1)

    judged = judge_cards(net, *understand(net, seen), options)
    logits = outlook(net, judged, bids[rows, 0])[1] + judged[:, 3]
    odds = np.exp(np.maximum(logits - np.maximum.reduceat(logits, starts)[rows], -25))
    policy = odds / np.add.reduceat(odds, starts)[rows]
    habit = (1 - loose.wild_cards) * policy + loose.wild_cards / np.bincount(rows)[rows]
    taken = np.searchsorted(
        np.cumsum(habit, dtype=np.float64), np.arange(len(free)) + uniform(bits, len(free))
    ).clip(starts, np.append(starts[1:], len(rows)) - 1)
    cards[free] = options.cards[taken]

    children = tables.batch.take(rows).play(options.cards)
    if ply == LAST_CHOICE:
        forecasts, after = critic.outcome(children, tables.bids[rows]), None
    else:
        forecasts = _forecast(net, children, tables.bids[rows])
        after = critic.describe(children.take(taken), tables.bids)
    trace = TRACE * np.minimum(1, policy[taken] / habit[taken]).astype(np.float32)
    return cards, _Decision(
        free, movers, seen, options, bids, forecasts, policy, taken, trace, after
    )


def _for_seat(forecasts: Floats, seats: Ints) -> tuple[Floats, Floats]:
    rows = np.arange(len(seats))
    return (forecasts @ critic.CHANCES)[rows, seats], (forecasts @ critic.POINTS)[rows, seats]


def _discard_lesson(
    net: Layers, dealt: Masks, picks: Masks, trump: Ints, returns: Floats
) -> DiscardLesson:
    deals, _, width = picks.shape
    discards = np.broadcast_to(picks[:, None, None, :, 0], (deals, 3, RIVALS, 3)).copy()
    for seat in range(3):
        discards[:, seat, :, seat] = picks[:, seat, 1:]
    discards, rows = discards.reshape(-1, 3), np.arange(deals).repeat(3 * RIVALS)
    batch = Batch.start(dealt[rows] & ~discards, trump[rows], 0 * rows)
    rivals = _forecast(net, batch, bids_of(discards)).reshape(deals, 3, RIVALS, 11)
    forecasts = np.concatenate([returns[:, None, None].repeat(3, axis=1), rivals], axis=2)
    turns = np.tile(np.arange(3), deals)
    options = features.spellings(dealt.ravel(), picks.reshape(-1, width), trump.repeat(3), turns)
    return DiscardLesson(options, *_for_seat(forecasts.reshape(-1, 11), turns.repeat(width)))


def play(net: Layers, bits: np.random.BitGenerator, shuffles: int, loose: Exploration) -> Lessons:
    """Play ``REPLAYS`` deals from each of ``shuffles`` shuffles, with seat 0 leading."""
    dealt = twelves(shuffled_threes(bits, shuffles))
    trump = (uniform(bits, shuffles) * 5).astype(np.intp)
    picks = _pick_discards(net, bits, dealt, trump, loose)
    dealt, trump = np.tile(dealt, (REPLAYS, 1)), np.tile(trump, REPLAYS)
    first = tables = Tables.start(dealt, picks[:, :, 0], trump, 0 * trump)
    decisions = []
    for ply in range(LAST_CHOICE + 1):
        cards, decision = _decide(net, bits, tables, ply, loose)
        decisions.append(decision)
        tables = tables.play(cards)

    returns = critic.outcome(tables.batch, tables.bids)
    made = float((returns @ critic.CHANCES).mean())
    card_lessons, critic_lessons = [], []
    for step in reversed(decisions):
        later, rows = returns[step.tables], step.options.rows
        if step.after:
            critic_lessons.append(
                CriticLesson(step.after, critic.from_mover(later, step.after.to_move))
            )
        starts = np.searchsorted(rows, np.arange(len(later)))
        expected = np.add.reduceat(step.policy[:, None] * step.forecasts, starts)
        returns[step.tables] = expected + step.trace[:, None] * (later - step.forecasts[step.taken])
        step.forecasts[step.taken] = later
        values = _for_seat(step.forecasts, step.movers[rows])
        card_lessons.append(CardLesson(step.seen, step.options, step.bids, *values))
    critic_lessons.append(CriticLesson(critic.describe(first.batch, first.bids), returns))
    return Lessons(
        card_lessons, _discard_lesson(net, dealt, picks, trump, returns), critic_lessons, made
    )
