"""Print explanations from fresh deals, to be read cold as a card player would.

python benchmarks/explanation_sample.py --seed 1 [--bids | --playouts]

Each is of a plausible move that costs 2 points or more, with the bid still alive: the Novice's.
With --playouts, each card comes with evidence to hold its words to, on layouts of its own.
"""

import argparse
from collections.abc import Iterator
from itertools import count, islice

import numpy as np

from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.seeding import Dice
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx import SEAT_NAMES, Advice, Novice, View, advise, self_play
from sphinx_lessons.sphinx.networks import imagination
from sphinx_lessons.sphinx.networks.rollouts import playing_out
from sphinx_lessons.sphinx.review.decision import Decision
from sphinx_lessons.sphinx.rules.deal import Move
from sphinx_lessons.sphinx.rules.pack import bit_of
from sphinx_lessons.sphinx.simulation.batch import scores

LEAST_COST = 2
DRAWN, PLAYED = 10_000, 2000  # layouts
KEY = """Playouts: short/made/over for South's bid, per cent | how often each South card wins a
trick (of equal cards, these players always play the lowest first) | short/made/over for West and
East | South's score | the standard error of a percentage.
"""


def by_suit(cards: Cards) -> str:
    ranks = {suit: "".join(card.code[0] for card in reversed(cards.of(suit))) for suit in Suit}
    return " ".join(f"{suit}{held}" for suit, held in ranks.items() if held)


def position(view: View) -> str:
    facts = [by_suit(view.hand), f"trumps {view.trump}", f"{SEAT_NAMES[view.leader]} leads"]
    if not view.is_bidding:
        voids = [f"{SEAT_NAMES[s][0]}{suit}" for s in (1, 2) for suit in sorted(view.voids[s])]
        facts += [f"table {view.trick.cards}", f"bid {view.bid}", f"won {view.tricks_won}"]
        facts += [f"unseen {by_suit(view.unseen)}", f"void {' '.join(voids)}"]
    return "; ".join(facts)


def mistakes(seed: int, of_bids: bool) -> Iterator[tuple[Advice, Move]]:
    """At most one from each deal."""
    dice, novice = Dice(seed, "sample"), Novice()
    for batch in count():
        played = self_play(50, seed=1000 * seed + batch)
        for row in range(len(played)):
            states = played.deal(row).replay()[:-1]
            bid, *cards = (deal.view(0) for deal in states if deal.to_move == 0)
            for view in [bid] if of_bids else dice.shuffled(cards):
                if not (of_bids or view.legal_cards[1:]):
                    continue
                advice = advise(view)
                move = novice.discard(view) if of_bids else novice.play(view)
                option = Decision.of(advice, move).option
                if advice.best.chance and option.is_worse and option.cost >= LEAST_COST:
                    yield advice, option.move
                    break


def print_mistake(number: int, advice: Advice, move: Move) -> None:
    view, told = advice.view, advice.explanation(move)
    title = f"[{told.technique.title}] " if told.technique else ""
    print(f"{number}. {position(view)}")
    if view.history:
        tricks = (f"{SEAT_NAMES[each.leader][0]}: {each.cards}" for each in view.history)
        print(f"   Laid down {view.discards}. Tricks so far, by leader: {'; '.join(tricks)}")
    print(f"   The learner chose {move}.\n   Shown: {title}{told.idea}")
    print(f"   On request: {told.odds}")


def playouts(view: View, moves: tuple[Card, Card]) -> Iterator[str]:
    bits = imagination.bits_for(view, seed=987654)
    pool = finish(imagination.weighing_layouts(view, DRAWN, PLAYED, bits))
    rows, odds = pool.thinned(PLAYED, bits)
    tables, shares = pool.tables.take(rows), 100 * odds / odds.sum()
    for move in moves:
        end = finish(playing_out(tables, np.full(len(rows), bit_of(move))))
        is_mine = np.repeat(end.winners == view.seat, 3, axis=1)[:, len(view.trick.cards) :]
        wins = {card: ((end.cards == bit_of(card)) & is_mine).any(axis=1) for card in view.hand}
        south, west, east = (
            "/".join(f"{shares @ (np.sign(excess) == way):.0f}" for way in (-1, 0, 1))
            for excess in (end.won - tables.bids).T
        )
        each = " ".join(f"{card}{shares @ won:.0f}" for card, won in wins.items())
        points, noise = (
            shares @ scores(end.won, tables.bids)[:, 0] / 100,
            np.hypot.reduce(shares) / 2,
        )
        yield f"{move}: {south} | {each} | W {west} E {east} | {points:.1f} | {noise:.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--bids", action="store_true")
    parser.add_argument("--playouts", action="store_true")
    options = parser.parse_args()
    print(KEY * options.playouts)
    sample = islice(mistakes(options.seed, options.bids), options.count)
    for number, (advice, move) in enumerate(sample, start=1):
        print_mistake(number, advice, move)
        if options.playouts and isinstance(move, Card) and isinstance(advice.best.move, Card):
            for line in playouts(advice.view, (advice.best.move, move)):
                print(f"   {line}")
        print(flush=True)


if __name__ == "__main__":
    main()
