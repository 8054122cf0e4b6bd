"""The worth of every card: the network's opinion, checked by playing each out on likely layouts."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sphinx_lessons.cards import Card
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.coach.outcomes import Layouts, Outcomes
from sphinx_lessons.sphinx.networks import imagination, lookahead
from sphinx_lessons.sphinx.networks.deals_in_play import DealsInPlay
from sphinx_lessons.sphinx.networks.lookahead import Outlook, Trial
from sphinx_lessons.sphinx.networks.weights import trained
from sphinx_lessons.sphinx.rules.pack import PACK, TRICKS, bit_of
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.simulation.masks import Floats, Ints

# Effort is counted in work, never in seconds, so that advice is the same on any machine.
_CARDS_PLAYED = 8000
_FEWEST_LAYOUTS, _MOST_LAYOUTS = 48, 160
# The layouts drawn for the sieve in each round. A further round is for a gap that is in doubt.
_POOLS = (150, 320, 460)
_USUAL_POOL = 330
_LEAST_NOISE = 0.3
_LEAST_WORTH = 45  # layouts of equal weight
_A_HANDFUL = 10
_IN_DOUBT = 2.2  # points
# For a closer look at two cards: the layouts drawn for each that is wanted, and the most.
_DRAWN_FOR_EACH, _MOST_DRAWN = 3.5, 600
_CLOSE_ENOUGH = (0.85, 0.65)  # Of those wanted, to do without a first round more, and a second.
# Odd play fits so few layouts that the pools can be worth only a handful. Then there is one more
# round: its number, which no other look uses, and its pool.
_TOO_FEW, _AFTER_ODD_PLAY = 25, (len(_POOLS) + len(_CLOSE_ENOUGH) + 1, 1500)


class Round(NamedTuple):
    """Layouts with their odds, and what comes of some cards on each."""

    tables: DealsInPlay
    odds: Floats
    ahead: Outlook


class CardWorth(NamedTuple):
    """The lowest card of each run of equals stands for the whole run."""

    trial: Trial
    outcomes: list[Outcomes]
    odds: float  # of all its layouts together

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
        for rounds in range(1, len(_POOLS) + 1):
            worth = yield from self._worth(rounds)
            costs, noise = _costs_and_noise(worth.trial)
            if (noise - costs).max() <= _IN_DOUBT:
                break
        return worth

    def worth(self) -> Slices[CardWorth]:
        for rounds in range(1, len(_POOLS) + 1):
            worth = yield from self._worth(rounds)
            if _is_clear_cut(worth.trial):
                return worth
        if worth.trial.weights.sum() < _TOO_FEW:
            return (yield from self._worth(len(_POOLS), _AFTER_ODD_PLAY))
        return worth

    def closer(
        self, worth: CardWorth, rows: Sequence[int], wanted: float
    ) -> Slices[list[Outcomes]]:
        """Some cards' outcomes, on as many more layouts as it takes to be worth `wanted`."""
        known, odds = [worth.outcomes[row] for row in rows], worth.odds
        cards = self._opinion.cards[list(rows)]
        for number, close_enough in enumerate(_CLOSE_ENOUGH, start=len(_POOLS)):
            if known[0].layouts.worth >= close_enough * wanted:
                break
            pool = min(round(_DRAWN_FOR_EACH * (wanted - known[0].layouts.worth)), _MOST_DRAWN)
            more = yield from self._playing(number, pool, pool * 2 // 5, cards)
            added = float(more.odds.sum())
            lines = zip(known, self._outcomes([more], cards), strict=True)
            joined = [old.joined(new, added / (odds + added)) for old, new in lines]
            # One freak layout can outweigh all the rest, and then tells less than they did.
            if joined[0].layouts.worth > known[0].layouts.worth:
                known, odds = joined, odds + added
        return known

    def afresh(self, rows: Sequence[int]) -> Slices[list[Outcomes]]:
        """Some cards' outcomes, on layouts that no other look has used."""
        cards, number = self._opinion.cards[list(rows)], len(_POOLS) + len(_CLOSE_ENOUGH)
        more = yield from self._playing(number, _MOST_DRAWN, _MOST_DRAWN * 2 // 5, cards)
        return self._outcomes([more], cards)

    def _worth(self, count: int, *more: tuple[int, int]) -> Slices[CardWorth]:
        view, cards = self.view, self._opinion.cards
        pools = dict([*enumerate(_POOLS[:count]), *more])
        for number, pool in pools.items():
            if number not in self._rounds:
                most = layouts_for(view, len(cards)) * pool // _USUAL_POOL
                self._rounds[number] = yield from self._playing(number, pool, most, cards)
        rounds = [self._rounds[number] for number in pools]
        outcomes = self._outcomes(rounds, cards)
        layouts = outcomes[0].layouts
        forecasts = np.concatenate([each.ahead.forecasts for each in rounds], axis=1)
        weights, trust = layouts.weights * layouts.worth, lookahead.opinion_weight(view)
        trial = Trial(self._opinion, trust, weights, view.seat, forecasts, layouts.bids)
        return CardWorth(trial, outcomes, float(sum(each.odds.sum() for each in rounds)))

    def _playing(self, number: int, pool: int, most: int, cards: Ints) -> Slices[Round]:
        bits = imagination.bits_for(self.view, self._seed).jumped(number)
        tables, odds = yield from imagination.weighing_layouts(self.view, pool, most, bits)
        yield None
        strong = np.zeros((len(tables), 3), dtype=np.bool_)
        ahead = yield from lookahead.looking_ahead(trained(), tables, strong, TRICKS, cards)
        return Round(tables, odds, ahead)

    def _outcomes(self, rounds: list[Round], moves: Ints) -> list[Outcomes]:
        columns = [(each.batch.hands, each.discards, each.bids, odds) for each, odds, _ in rounds]
        hands, discards, bids, odds = map(np.concatenate, zip(*columns, strict=True))
        layouts = Layouts(hands, discards, bids, odds / odds.sum())
        later = np.concatenate([each.ahead.cards for each in rounds], axis=1)
        winners = np.concatenate([each.ahead.winners for each in rounds], axis=1).astype(np.int8)
        on_table = np.array(list(map(bit_of, self.view.trick.cards)))
        cards = np.concatenate([np.tile(on_table, (*later.shape[:2], 1)), later], axis=2)
        cards = cards.astype(np.int8).reshape(*winners.shape, 3)
        return [
            Outcomes(self.view, PACK[bit], layouts, cards[row], winners[row])
            for row, bit in enumerate(moves)
        ]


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
