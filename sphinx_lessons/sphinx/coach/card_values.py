"""The worth of every card: the network's opinion, checked by playing each out on likely layouts."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sphinx_lessons.cards import Card
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.coach.outcomes import Layouts, Outcomes, worth_in_layouts
from sphinx_lessons.sphinx.networks import imagination, lookahead
from sphinx_lessons.sphinx.networks.deals_in_play import DealsInPlay
from sphinx_lessons.sphinx.networks.imagination import Pool
from sphinx_lessons.sphinx.networks.lookahead import Outlook, Trial
from sphinx_lessons.sphinx.networks.rollouts import playing_out
from sphinx_lessons.sphinx.networks.weights import trained
from sphinx_lessons.sphinx.rules.pack import PACK, TRICKS, bit_of
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.simulation.masks import Floats, Ints

# Effort is counted in work, never in seconds, so that advice is the same on any machine.
_CARDS_PLAYED = 8000
_FEWEST_LAYOUTS, _MOST_LAYOUTS = 48, 160
# The layouts drawn for the sieve in each round. The first three are for as long as a gap is in
# doubt. Odd play fits so few layouts that they can be worth only a handful, and then the last is
# added. The others are for a closer look at two cards.
_POOLS = (150, 320, 460, 500, 600, 600, 600, 1500)
_USUAL, _CLOSER, _AFRESH, _AFTER_ODD_PLAY = range(3), range(4), range(4, 7), 7
_USUAL_POOL = 330
_LEAST_NOISE = 0.3
_LEAST_WORTH, _TOO_FEW = 45, 25  # layouts of equal weight
_A_HANDFUL = 10
_IN_DOUBT = 2.2  # points
_CLOSE_ENOUGH = 0.75  # Of the worth that is wanted.
_PLAYED_AFRESH = 260


class Round(NamedTuple):
    """A pool of layouts, the rows of it that every card is played on, and what comes of each."""

    pool: Pool
    rows: Ints
    odds: Floats
    ahead: Outlook


class CardWorth(NamedTuple):
    """The lowest card of each run of equals stands for the whole run."""

    trial: Trial
    outcomes: list[Outcomes]
    rounds: tuple[int, ...]

    def row_of(self, card: Card) -> int:
        return int(np.searchsorted(self.trial.opinion.cards, bit_of(card), side="right")) - 1

    def estimates(self) -> tuple[Floats, Floats]:
        """Each card's chance and points. No opinion may open a gap that the playouts rule out."""
        trial, best = self.trial, int(self.trial.points.argmax())
        points = np.array([line.points for line in self.outcomes], dtype=np.float64)
        made = np.array([line.made for line in self.outcomes], dtype=np.float64)

        def held_to(results: Floats, values: Floats) -> Floats:
            gaps = np.average(results[best] - results, axis=1, weights=trial.weights)
            widest = np.maximum(gaps + trial.noise(best, results), 0)
            held: Floats = np.maximum(values, values[best] - widest)
            return held

        held = held_to(points, trial.points)
        return np.where(held > trial.points, held_to(made, trial.chance), trial.chance), held


def layouts_for(view: View, cards: int) -> int:
    """How many layouts there is time for, if so many cards are to be played out on each."""
    plays_left = 3 * view.tricks_left - len(view.trick.cards)
    return min(max(_CARDS_PLAYED // (cards * plays_left), _FEWEST_LAYOUTS), _MOST_LAYOUTS)


def noise_from(trial: Trial, best: int, worths: Floats | None = None) -> Floats:
    """Two standard errors of each card's gap to the best."""
    # On a handful of layouts, the spread between them is itself a guess.
    widening = max(_A_HANDFUL / float(trial.weights.sum()), 1) ** 0.5
    noise: Floats = np.maximum(2 * widening * trial.noise(best, worths), _LEAST_NOISE)
    return noise


class CardTrials:
    """The rounds of playouts for one view. Each is played once, when it is first needed."""

    def __init__(self, view: View, seed: int) -> None:
        self.view, self._seed = view, seed
        self._opinion = lookahead.card_opinion(view)
        self._rounds: dict[int, Round] = {}

    def first_look(self) -> Slices[CardWorth]:
        """As little play as shows that no card is likely to be much better than the favourite."""
        for last in _USUAL:
            worth = yield from self._worth(*_USUAL[: last + 1])
            costs, noise = _costs_and_noise(worth.trial)
            if (noise - costs).max() <= _IN_DOUBT:
                break
        return worth

    def worth(self) -> Slices[CardWorth]:
        for last in _USUAL:
            worth = yield from self._worth(*_USUAL[: last + 1])
            if _is_clear_cut(worth.trial):
                return worth
        if worth.trial.weights.sum() < _TOO_FEW:
            return (yield from self._worth(*_USUAL, _AFTER_ODD_PLAY))
        return worth

    def closer(self, worth: CardWorth, rows: Sequence[int], wanted: int) -> Slices[list[Outcomes]]:
        """Some cards' outcomes, on layouts that are worth about `wanted`.

        Most of the pools went unplayed, so a further one is drawn only if they are too few.
        """
        known = [worth.outcomes[row] for row in rows]
        if known[0].layouts.worth >= _CLOSE_ENOUGH * wanted:
            return known
        rounds = [self._rounds[number] for number in worth.rounds]
        played = np.concatenate([each.pool.odds[each.rows] for each in rounds])
        spare = [_unplayed(each) for each in rounds]
        for number in (each for each in _CLOSER if each not in worth.rounds):
            odds = np.concatenate([played, *(each.odds for each in spare)])
            if worth_in_layouts(odds) < wanted:
                spare.append((yield from self._drawing(number, wanted))[0])
        tables, lots = zip(*spare, strict=True)
        pool = Pool(DealsInPlay.joined(tables), np.concatenate(lots))
        most = round(wanted * pool.odds.sum() / (pool.odds.sum() + played.sum()) * 1.3)
        more, weights = yield from self._two_ways(pool, most, self._bits(len(_POOLS)), rows)
        odds = np.concatenate([played, weights])
        return [old.joined(new, odds) for old, new in zip(known, more, strict=True)]

    def afresh(self, rows: Sequence[int]) -> Iterator[Slices[list[Outcomes]]]:
        """Looks at some cards, each on layouts that no other look has used."""

        def looking(number: int) -> Slices[list[Outcomes]]:
            pool, bits = yield from self._drawing(number, _PLAYED_AFRESH)
            return (yield from self._two_ways(pool, _PLAYED_AFRESH, bits, rows))[0]

        return map(looking, _AFRESH)

    def _worth(self, *numbers: int) -> Slices[CardWorth]:
        view, cards = self.view, self._opinion.cards
        for number in numbers:
            if number not in self._rounds:
                self._rounds[number] = yield from self._playing(number)
        rounds = [self._rounds[number] for number in numbers]
        tables = DealsInPlay.joined([each.pool.tables.take(each.rows) for each in rounds])
        layouts = _layouts(tables, np.concatenate([each.odds for each in rounds]))
        forecasts, later, winners = (
            np.concatenate(parts, axis=1)
            for parts in zip(*(each.ahead for each in rounds), strict=True)
        )
        weights, trust = layouts.weights * layouts.worth, lookahead.opinion_weight(view)
        trial = Trial(self._opinion, trust, weights, view.seat, forecasts, layouts.bids)
        return CardWorth(trial, self._outcomes(layouts, cards, later, winners), numbers)

    def _bits(self, number: int) -> np.random.PCG64:
        return imagination.bits_for(self.view, self._seed).jumped(number)

    def _drawing(self, number: int, most: int) -> Slices[tuple[Pool, np.random.PCG64]]:
        bits = self._bits(number)
        pool = yield from imagination.weighing_layouts(self.view, _POOLS[number], most, bits)
        yield None
        return pool, bits

    def _playing(self, number: int) -> Slices[Round]:
        cards = self._opinion.cards
        most = layouts_for(self.view, len(cards)) * _POOLS[number] // _USUAL_POOL
        pool, bits = yield from self._drawing(number, most)
        rows, odds = pool.thinned(most, bits)
        tables, strong = pool.tables.take(rows), np.zeros((len(rows), 3), dtype=np.bool_)
        ahead = yield from lookahead.looking_ahead(trained(), tables, strong, TRICKS, cards)
        return Round(pool, rows, odds, ahead)

    def _two_ways(
        self, pool: Pool, most: int, bits: np.random.PCG64, rows: Sequence[int]
    ) -> Slices[tuple[list[Outcomes], Floats]]:
        """The outcomes of some cards on part of a pool, and the odds of those layouts."""
        (kept, odds), cards = pool.thinned(most, bits), self._opinion.cards[list(rows)]
        tables = pool.tables.take(np.tile(kept, len(cards)))
        end = yield from playing_out(tables, cards.repeat(len(kept)))
        later, winners = (part.reshape(len(cards), len(kept), -1) for part in end[1:])
        layouts = _layouts(pool.tables.take(kept), odds)
        return self._outcomes(layouts, cards, later, winners), odds

    def _outcomes(self, layouts: Layouts, moves: Ints, later: Ints, won_by: Ints) -> list[Outcomes]:
        on_table = np.array(list(map(bit_of, self.view.trick.cards)))
        cards = np.concatenate([np.tile(on_table, (*later.shape[:2], 1)), later], axis=2)
        cards, winners = cards.astype(np.int8).reshape(*won_by.shape, 3), won_by.astype(np.int8)
        return [
            Outcomes(self.view, PACK[bit], layouts, cards[row], winners[row])
            for row, bit in enumerate(moves)
        ]


def _layouts(tables: DealsInPlay, odds: Floats) -> Layouts:
    return Layouts(tables.batch.hands, tables.discards, tables.bids, odds / odds.sum())


def _unplayed(played: Round) -> Pool:
    rest = np.setdiff1d(np.arange(len(played.pool.odds)), played.rows)
    return Pool(played.pool.tables.take(rest), played.pool.odds[rest])


@lru_cache(maxsize=4)
def trials_for(view: View, seed: int) -> CardTrials:
    """Shared, so that the advice carries on from where the search for its best card stopped."""
    return CardTrials(view, seed)


def _costs_and_noise(trial: Trial) -> tuple[Floats, Floats]:
    points = trial.points
    return points.max() - points, noise_from(trial, int(points.argmax()))


def _is_clear_cut(trial: Trial) -> bool:
    """Whether every card is known to be close to the best, or known to be behind it."""
    costs, noise = _costs_and_noise(trial)
    # A few heavy layouts may all miss the case that matters, and so show no noise at all.
    is_close = (costs < _IN_DOUBT).sum() > 1
    is_mixed = len(costs) > 1 and ((trial.chance > 0.2) & (trial.chance < 0.8)).any()
    if trial.weights.sum() < _LEAST_WORTH and (is_close or is_mixed):
        return False
    return not ((costs <= noise) & (costs + noise > _IN_DOUBT)).any()
