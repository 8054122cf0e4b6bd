"""What each step of the ladder gains on the one below, in one seat with the same cards.

OPENBLAS_NUM_THREADS=1 python -m benchmarks.ladder [--deals N] [--against novices] [--look-ahead]

The other two seats are played in batches. So are Bear, Fox and Owl, after a check that the batches
score as the bots themselves do. Owl has no look-ahead, which is weaker and far quicker, unless it
is asked for.
"""

import argparse
from dataclasses import replace
from itertools import pairwise

import numpy as np

from sphinx_lessons.cards import Suit
from sphinx_lessons.sphinx.bots import Expert
from sphinx_lessons.sphinx.bots.ladder import LADDER
from sphinx_lessons.sphinx.networks import policy
from sphinx_lessons.sphinx.networks.deals_in_play import DealsInPlay
from sphinx_lessons.sphinx.networks.weights import trained
from sphinx_lessons.sphinx.rules import Deal
from sphinx_lessons.sphinx.rules.pack import PACK, cards_in, mask_of
from sphinx_lessons.sphinx.simulation.batch import scores
from sphinx_lessons.sphinx.tournaments import Estimate
from training.tactics.novices import novice_cards, novice_discards
from training.tactics.sight import Sight
from training.tactics.table import Deals

TRUMPS = (*Suit, None)
LEAST_STEP = 0.7
CHECKED = 100
OTHERS = {
    "experts": lambda tables: policy.best_cards(trained("mixed"), tables),
    "novices": lambda tables: novice_cards(Sight(tables)),
}


def bid_by_novices(deals):
    rng = np.random.default_rng(0)
    threes = [novice_discards(p.dealt.ravel(), p.trump.repeat(3), rng) for p in deals.parts(50)]
    return deals._replace(discards=np.concatenate(threes).reshape(-1, 3))


def after_bidding(bot, dealt, discards, trump, leader):
    hands = [cards_in(int(hand)) for hand in dealt]
    deal = Deal.from_hands(hands, trump=TRUMPS[trump], leader=int(leader))
    while deal.is_bidding:
        seat = deal.to_move
        deal = deal.discard(cards_in(int(discards[seat])) if seat else bot.discard(deal.view(0)))
    return deal


def points(bot, others, part):
    games = [after_bidding(bot, *row) for row in zip(*part, strict=True)]
    discards = np.array([[*map(mask_of, game.discards)] for game in games], dtype=np.uint64)
    tables = DealsInPlay.start(*part._replace(discards=discards))
    while tables.batch.tricks_left:
        cards, is_south = np.zeros(len(games), dtype=np.intp), tables.batch.to_move == 0
        if len(rows := np.flatnonzero(~is_south)):
            cards[rows] = others(tables.take(rows))
        for row in np.flatnonzero(is_south):
            view = games[row].view(0)
            legal = view.legal_cards
            cards[row] = PACK.index(bot.play(view) if len(legal) > 1 else legal[0])
        games = [game.play(PACK[card]) for game, card in zip(games, cards, strict=True)]
        tables = tables.play(cards)
    return np.array([game.scores[0] for game in games])


def bid_by_a_wary_expert(deals):
    souths = policy.favourite_discards(
        trained("strong"), deals.dealt[:, 0], deals.trump, -deals.leader % 3
    )
    return deals._replace(discards=np.column_stack([souths, deals.discards[:, 1:]]))


BATCHED = {
    "Bear": (bid_by_a_wary_expert, "plain"),
    "Fox": (Deals.bid_by_the_count, "mixed"),
    "Owl": (bid_by_a_wary_expert, "strong"),
}


def batch_points(name, others, part):
    bidding, network = BATCHED[name]

    def south(tables):
        seen = replace(tables, remembers=tables.remembers & (network != "plain"))
        return policy.best_cards(trained(network), seen)

    tables = DealsInPlay.start(*bidding(part))
    while tables.batch.tricks_left:
        cards, is_south = np.zeros(len(tables), dtype=np.intp), tables.batch.to_move == 0
        for player, is_theirs in ((south, is_south), (others, ~is_south)):
            if len(rows := np.flatnonzero(is_theirs)):
                cards[rows] = player(tables.take(rows))
        tables = tables.play(cards)
    return scores(tables.batch.won, tables.bids)[:, 0]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=24_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--against", choices=OTHERS, default="experts")
    parser.add_argument("--look-ahead", action="store_true")
    options = parser.parse_args()
    deals = Deals.shuffled(options.deals, options.seed)
    if options.against == "novices":
        deals = bid_by_novices(deals)
    bots = {rung.name: rung.bot(0) for rung in LADDER}
    if not options.look_ahead:
        bots["Owl"] = Expert(samples=0, wary=True)
    scored, others = {}, OTHERS[options.against]
    for name, bot in bots.items():
        if name in BATCHED and not (name == "Owl" and options.look_ahead):
            scored[name] = np.concatenate([batch_points(name, others, p) for p in deals.parts(500)])
            own = points(bot, others, next(deals.parts(CHECKED)))
            print(f"{name}'s batch agrees in {np.mean(own == scored[name][:CHECKED]):.0%} of deals")
        else:
            scored[name] = np.concatenate([points(bot, others, p) for p in deals.parts(500)])
        print(f"{name} scores {scored[name].mean():.2f} points a deal", flush=True)
    for lower, upper in pairwise(scored):
        gain, margin = Estimate.of((scored[upper] - scored[lower]).tolist())
        verdict = "at least" if gain - margin >= LEAST_STEP else "NOT shown to be"
        print(f"{upper} gains {gain:.2f} ± {margin:.2f} on {lower}: {verdict} {LEAST_STEP}")


if __name__ == "__main__":
    main()
