"""Hold the coach's `takes`, its chances and its grades to many independent playouts.

OPENBLAS_NUM_THREADS=1 python benchmarks/coach_accuracy.py --seed 2027
"""

import argparse
import sys
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from sphinx_lessons.cards import Card
from sphinx_lessons.seeding import Dice
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx import Option, View, advise, self_play
from sphinx_lessons.sphinx.coach.option import MISTAKES
from sphinx_lessons.sphinx.networks import imagination, lookahead
from sphinx_lessons.sphinx.networks.deals_in_play import DealsInPlay
from sphinx_lessons.sphinx.networks.rollouts import playing_out
from sphinx_lessons.sphinx.rules.pack import PACK, bit_of
from sphinx_lessons.sphinx.simulation.batch import scores
from sphinx_lessons.sphinx.simulation.masks import Floats, Ints

MOST_TAKES_ERROR, COSTLY, MOST_COSTLY_SHARE = 0.06, 3.0, 2 / 500
HARMLESS, FAR_OUT = 0.5, 0.15


class Checked(NamedTuple):
    """By card: the errors in `takes` and in the chance, and the true costs under two grades."""

    takes: list[float]
    chances: list[float]
    of_best: list[float]
    of_mistakes: list[float]


def choices(deals: int, seed: int) -> Iterator[View]:
    """One real choice of card from each deal: not one between equals."""
    played, dice = self_play(deals, seed=seed), Dice(seed, "choices")
    for row in range(deals):
        views = [s.view(s.to_move) for s in played.deal(row).replay() if s.legal_cards[1:]]
        if len(lookahead.card_opinion(view := dice.choice(views)).cards) > 1:
            yield view


def takes_error(option: Option, cards: Ints, winners: Ints, weights: Floats | None) -> float:
    """`cards` runs by layout, trick and turn; `winners` says in which tricks the seat won."""
    errors = [
        abs(np.average(((cards == bit_of(card)).any(2) & winners).any(1), weights=weights) - chance)
        for card, chance in option.takes.items()
    ]
    return float(np.mean(errors))


def played_out(view: View, tables: DealsInPlay, card: Card) -> tuple[Ints, Ints, Ints]:
    end = finish(playing_out(tables, np.full(len(tables), bit_of(card), dtype=np.intp)))
    on_table = np.tile([bit_of(each) for each in view.trick.cards], (len(tables), 1))
    cards = np.column_stack([on_table, end.cards]).reshape(len(tables), -1, 3)
    return scores(end.won, tables.bids)[:, view.seat], cards, end.winners == view.seat


def check_cards(wanted: int, playouts: int, seed: int) -> Checked:
    errors, chances, costs, of_mistakes = checked = Checked([], [], [], [])
    for view in choices(wanted, seed):
        bits = imagination.bits_for(view, seed + 1)
        tables = finish(imagination.imagining(view, playouts, bits)).tables
        # The networks always play a layout in the same way, so a repeated one is played once.
        layouts = np.column_stack([tables.batch.hands, tables.discards])
        _, rows, repeats = np.unique(layouts, axis=0, return_index=True, return_counts=True)
        advice, points = advise(view), {}
        for card in (PACK[bit] for bit in lookahead.card_opinion(view).cards):
            scored, cards, winners = played_out(view, tables.take(rows), card)
            points[card] = float(np.average(scored, weights=repeats))
            errors.append(takes_error(advice.option(card), cards, winners, repeats))
            is_made = winners.sum(axis=1) == view.tricks_needed
            chances.append(abs(np.average(is_made, weights=repeats) - advice.option(card).chance))
        best = points[max(card for card in points if card <= advice.best.move)]
        of_mistakes += [best - points[c] for c in points if advice.option(c).grade in MISTAKES]
        for option in advice.equal_best:
            assert isinstance(option.move, Card)
            lowest_equal = max(card for card in points if card <= option.move)
            costs.append(max(points.values()) - points[lowest_equal])
            if costs[-1] > COSTLY:
                print(f"{option.move} costs {costs[-1]:.1f} at {view}", flush=True)
        if len(costs) >= wanted:
            break
    return checked


def check_bids(hands: int, playouts: int, seed: int) -> float:
    played, errors = self_play(hands, seed=seed), []
    for deal in map(played.deal, range(hands)):
        best = advise(View.of_hand(deal.dealt[0], trump=deal.trump, leader=deal.leader)).best
        setting = {"trump": deal.trump, "leader": deal.leader}
        again = self_play(playouts, seed=seed, hand=deal.dealt[0], discard=best.move, **setting)
        errors.append(takes_error(best, again.cards.reshape(-1, 9, 3), again.winners == 0, None))
    return float(np.mean(errors))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=500, help="how many graded best to check")
    parser.add_argument("--playouts", type=int, default=1500)
    parser.add_argument("--hands", type=int, default=15, help="bids to check, on 400 playouts")
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args()
    on_bids = check_bids(options.hands, 400, options.seed)
    print(f"takes after a bid: mean error {on_bids:.3f}", flush=True)
    takes, chances, costs, of_mistakes = check_cards(options.cards, options.playouts, options.seed)
    on_cards = float(np.mean(takes))
    costly = sum(cost > COSTLY for cost in costs)
    print(f"takes after a card: mean error {on_cards:.3f}")
    print(f"{len(costs)} graded best: {costly} cost over {COSTLY:.0f} points")
    print(f"their mean cost is {np.mean(costs):.2f}, and the most {max(costs):.1f}")
    harmless, better = (sum(cost < limit for cost in of_mistakes) for limit in (HARMLESS, 0))
    print(f"{len(of_mistakes)} marked down: {harmless} cost under {HARMLESS}, and {better} gain")
    far_out = sum(error >= FAR_OUT for error in chances)
    print(f"{len(chances)} chances: mean error {np.mean(chances):.3f}; {far_out} over {FAR_OUT}")
    is_costly = costly > MOST_COSTLY_SHARE * len(costs)
    sys.exit(int(max(on_bids, on_cards) > MOST_TAKES_ERROR or is_costly))


if __name__ == "__main__":
    main()
