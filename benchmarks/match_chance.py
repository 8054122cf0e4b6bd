"""Playing for the match: whether its stated chance is true, what it wins, and what it costs.

The networks play whole matches in a batch. South's last deal is then played again on the same
cards, with the score and without it. Earlier deals are played for points on both sides.
"""

import argparse
import time

import numpy as np

from sphinx_lessons import sphinx
from sphinx_lessons.cards import Suit
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx.coach.card_values import trials_for
from sphinx_lessons.sphinx.networks import lookahead, stakes
from sphinx_lessons.sphinx.networks.deals_in_play import DealsInPlay
from sphinx_lessons.sphinx.networks.rollouts import playing_out
from sphinx_lessons.sphinx.rules.match_odds import chances_before
from sphinx_lessons.sphinx.rules.pack import cards_in, mask_of
from sphinx_lessons.sphinx.rules.scoreboard import Scoreboard
from sphinx_lessons.sphinx.simulation import Playouts
from sphinx_lessons.sphinx.simulation.batch import scores
from sphinx_lessons.sphinx.simulation.masks import Floats, Ints, bids_of

DEALS = 9
MOST_IN_A_POOL = 4000
CLOSE = 20  # points between South and the better rival


def shares(totals: Ints) -> Floats:
    top = totals == totals.max(axis=-1, keepdims=True)
    each: Floats = top / top.sum(axis=-1, keepdims=True)
    return each


def by_fifths(title: str, stated: Floats, happened: Floats) -> None:
    print(title)
    fifths = np.minimum(stated * 5, 4).astype(int)
    for fifth in np.unique(fifths):
        rows = fifths == fifth
        said, seen = stated[rows].mean(), happened[rows].mean()
        print(f"  stated {said:5.1%}, happened {seen:5.1%}, of {rows.sum()}")


def gain(title: str, with_score: Floats, without: Floats) -> None:
    error = 1.96 * (with_score - without).std() / len(without) ** 0.5
    print(
        f"{title}: {with_score.mean():.1%} of {len(without)} matches won with the score, "
        f"{without.mean():.1%} without; the gap is good to {error:.1%}"
    )


def matches(count: int, pool: int, seed: int) -> tuple[Playouts, Ints, Ints]:
    """The deals of a pool for each trumps; which each match drew; and the totals before each."""
    pools = [
        sphinx.self_play(pool, trump=trump, seed=seed + n) for n, trump in enumerate((*Suit, None))
    ]
    for trump, each in zip((*Suit, None), pools, strict=True):
        print(f"Makers with trumps {trump}:", (np.bincount(each.made.sum(axis=1)) / pool).round(2))
    deals, rng = Playouts.joined(pools), np.random.default_rng(seed)
    rows, trumps = np.empty((count, DEALS), dtype=np.intp), np.full(count, len(Suit))
    for number in range(DEALS):
        rows[:, number] = trumps * pool + rng.integers(pool, size=count)
        trumps = deals.made[rows[:, number]].sum(axis=1)
    totals = np.pad(deals.scores[rows].cumsum(axis=1), ((0, 0), (1, 0), (0, 0)))
    return deals, rows, totals


def between_deals(deals: Playouts, rows: Ints, totals: Ints) -> None:
    trumps = (*Suit, None)
    stated = [
        chances_before(Scoreboard(tuple(before[n]), DEALS - 1 - n), trumps[deals.trump[row[n]]])
        for row, before in zip(rows, totals.tolist(), strict=True)
        for n in range(1, DEALS)
    ]
    happened = shares(totals[:, -1]).repeat(DEALS - 1, axis=0)
    by_fifths("Between deals", np.ravel(stated), happened.ravel())


def last_bids(deals: Playouts, rows: Ints, before: Ints) -> None:
    expert, trumps = sphinx.Expert(wary=True), (*Suit, None)
    discards, stated = deals.discards[rows], []
    for at, row in enumerate(rows):
        hand, trump = cards_in(int(deals.dealt[row, 0])), trumps[deals.trump[row]]
        view = sphinx.View.of_hand(hand, trump=trump, leader=int(deals.leader[row]))
        view = view.with_score(before[at], deals_left=0)
        discards[at, 0] = mask_of(expert.discard(view))
        threes, chance, points = lookahead.discard_opinion(view)
        own = threes == discards[at, 0]
        stated += [*stakes.after_bids(view, bids_of(threes[own]), chance[own], points[own], 0)]
    tables = DealsInPlay.start(deals.dealt[rows], discards, deals.trump[rows], deals.leader[rows])
    won = shares(before + scores(finish(playing_out(tables)).won, tables.bids))[:, 0]
    gain("The last bid alone", won, shares(before + deals.scores[rows])[:, 0])
    by_fifths("After the last bid", np.array(stated), won)


def played(deal: sphinx.Deal, score: Scoreboard | None) -> tuple[int, ...]:
    """Expert at South, against the networks that play for points."""
    south, others = sphinx.Expert(wary=True), sphinx.Expert(samples=0, wary=True)
    while not deal.is_over:
        bot, view = others if deal.to_move else south, deal.view(deal.to_move)
        view = view if deal.to_move else view.scored(score)
        deal = deal.move(bot.discard(view) if deal.is_bidding else bot.play(view))
    return deal.scores


def last_deals(deals: Playouts, rows: Ints, before: Ints) -> None:
    won = []
    for row, totals in zip(rows, before, strict=True):
        start = deals.deal(int(row)).replay()[0]
        results = [played(start, score) for score in (Scoreboard.of(totals, 0), None)]
        won.append(shares(totals + np.array(results))[:, 0])
    gain("Expert's whole last deal", *np.transpose(won))


def cards(deals: Playouts, rows: Ints, before: Ints, timed: int) -> None:
    """The coach's stated chance after the card that South went on to play, and its time."""
    stated, happened, seconds = [], [], np.zeros((2, 2))
    for at, (row, totals) in enumerate(zip(rows, before, strict=True)):
        deal = deals.deal(int(row))
        turns = [
            each for each in zip(deal.replay(), deal.moves, strict=False) if not each[0].to_move
        ]
        state, move = turns[1 + at % 8]
        view = state.view(0).with_score(totals, deals_left=0)
        stated.append(sphinx.advise(view).option(move).match_chance)
        happened.append(shares(totals + np.array(deal.scores))[0])
        for kind, plain in enumerate((turns[0][0].view(0), state.view(0)) if at < timed else ()):
            for side in (at % 2, 1 - at % 2):
                trials_for.cache_clear()
                start = time.process_time()
                sphinx.advise(plain.scored(view.score if side else None))
                seconds[kind, side] += time.process_time() - start
    by_fifths("After a card of a close last deal", np.array(stated), np.array(happened))
    bids, plays = seconds[:, 1] / seconds[:, 0]
    print(f"Advice with the score takes {bids:.2f} times as long on a bid, {plays:.2f} on a card")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=4000)
    parser.add_argument("--last-bids", type=int, default=4000, help="that Expert makes")
    parser.add_argument("--last-deals", type=int, default=1000, help="that Expert plays twice")
    parser.add_argument("--cards", type=int, default=2000, help="that the coach advises on")
    parser.add_argument("--seed", type=int, default=100)
    options = parser.parse_args()
    deals, rows, totals = matches(
        options.matches, min(options.matches // 2, MOST_IN_A_POOL), options.seed
    )
    last, before = rows[:, -1], totals[:, -2]
    between_deals(deals, rows, totals)
    last_bids(deals, last[: options.last_bids], before[: options.last_bids])
    if count := options.last_deals:
        last_deals(deals, last[:count], before[:count])
    if count := options.cards:
        # The middling chances are all in close matches, and the score is known before the deal.
        close = np.flatnonzero(np.abs(before[:, 0] - before[:, 1:].max(axis=1)) <= CLOSE)[:count]
        cards(deals, last[close], before[close], timed=60)


if __name__ == "__main__":
    main()
