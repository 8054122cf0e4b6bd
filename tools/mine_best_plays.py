"""Mine "find the best play" problems into seeds/best-plays.txt.

Experts play deals. Where the network dislikes Novice's move, both are tried on a few
layouts, then every other move on more, and then those two on a large, fresh sample.
Ids are permanent, so stored problems are kept, and only missing ones are mined.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

import numpy as np

from sphinx_lessons.cards import Cards
from sphinx_lessons.course.sphinx.odds import as_cards
from sphinx_lessons.seeding import Dice
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx.bots import Novice
from sphinx_lessons.sphinx.coach import advise, read_bids
from sphinx_lessons.sphinx.coach.discard_values import top_diamonds
from sphinx_lessons.sphinx.coach.explanation import Explanation
from sphinx_lessons.sphinx.explain.bid_morals import bid_moral
from sphinx_lessons.sphinx.explain.inference import reading_moral
from sphinx_lessons.sphinx.explain.techniques import Technique
from sphinx_lessons.sphinx.networks import imagination, lookahead, policy, rollouts, self_play
from sphinx_lessons.sphinx.networks.deals_in_play import DealsInPlay
from sphinx_lessons.sphinx.networks.weights import trained
from sphinx_lessons.sphinx.puzzles.best_plays import (
    AS_GOOD,
    LEAST_GAP,
    BestPlay,
    Topic,
    Worth,
    best_play_bank,
    write_best_plays,
)
from sphinx_lessons.sphinx.puzzles.inference import inference_for, without_history
from sphinx_lessons.sphinx.rules import RememberedDeal, View, bid_of
from sphinx_lessons.sphinx.rules.pack import bit_of, cards_in, mask_of
from sphinx_lessons.sphinx.simulation import Playouts
from sphinx_lessons.sphinx.simulation.batch import scores
from sphinx_lessons.sphinx.simulation.masks import NO_TRUMPS, Flags, Ints, as_masks

BANK = Path(__file__).parent.parent / "seeds" / "best-plays.txt"
HEADER = "# Written by tools/mine_best_plays.py. See docs/internals/puzzles.md.\n"
GLANCE, CLOSER_LOOK, LAYOUTS = 80, 200, 1000
# Problems on the score are mined by mine_match_plays.py.
SHELVES = dict(zip(Topic, (18, 28, 30, 30, 22, 14, 14, 0), strict=True))
_DISCARDS_TRIED = _TRIES_TO_EXPLAIN = 5
_BONUS_AT_STAKE = 16
_LEAST_BID = 2
_DEALS_AT_ONCE = 200
_LAST_CARD = 24  # The last trick leaves no choice.
_SABOTAGE = (Technique.PUSH_OVER, Technique.STARVE)


class Trial(NamedTuple):
    """By move, then by layout."""

    points: Ints
    made: Flags  # and then by seat
    won: Ints  # and then by seat
    bids: Ints


def tried(view: View, moves: Sequence[Cards], layouts: int, seed: int) -> Trial:
    """Each move, played to the end by the networks on the same layouts."""
    bits = imagination.bits_for(view, seed)
    if view.is_bidding:
        threes = as_masks([mask_of(move) for move in moves])
        dealt = finish(rollouts.dealing_round(view, layouts, bits))
        played = finish(rollouts.trying_discards(view.seat, threes, dealt))
        won, bids = played.won, played.bids
    else:
        tables = finish(imagination.imagining(view, layouts, bits)).tables
        firsts = (np.full(layouts, bit_of(card)) for (card,) in moves)
        won = np.vstack([finish(rollouts.playing_out(tables, first)).won for first in firsts])
        bids = np.tile(tables.bids, (len(moves), 1))
    points = scores(won, bids)[:, 0].reshape(-1, layouts)
    return Trial(points, *(each.reshape(-1, layouts, 3) for each in (won == bids, won, bids)))


def _gap(trial: Trial) -> float:
    return float((trial.points[0] - trial.points[1]).mean())


def opinions(view: View) -> dict[Cards, float]:
    """The network's points for every move."""
    if view.is_bidding:
        discards, _, points = lookahead.discard_opinion(view)
        return {cards_in(int(three)): p for three, p in zip(discards, points.tolist(), strict=True)}
    opinion = lookahead.card_opinion(view)
    rows = np.searchsorted(opinion.cards, [*map(bit_of, view.legal_cards)], side="right") - 1
    return {
        Cards([c]): float(opinion.points[r]) for c, r in zip(view.legal_cards, rows, strict=True)
    }


def topic_by_cards(view: View, best: Cards, natural: Cards) -> Topic:
    if view.is_bidding:
        return Topic.BID
    if (best[0].suit is view.trump) != (natural[0].suit is view.trump):
        return Topic.TRUMPS
    if not view.trick.cards:
        return Topic.LEAD
    wins = view.trick.would_lead
    return Topic.DUCK if wins(best[0]) or wins(natural[0]) else Topic.THROW


def likely_topics(view: View, best: Cards, natural: Cards) -> set[Topic]:
    """By the network alone, which spares playouts once some shelves are full."""
    topics = {topic_by_cards(view, best, natural)} if view.tricks_left > 2 else set()
    if not view.history:
        return topics
    opinion, forgetful = lookahead.card_opinion(view), opinions(without_history(view))
    rows = np.searchsorted(opinion.cards, [bit_of(natural[0]), bit_of(best[0])], side="right") - 1
    (gap,), (surer,) = np.diff(opinion.points[rows]), np.diff(opinion.chance[rows])
    if forgetful[best] - forgetful[natural] < gap / 2 and any(
        max(each.chances) > 0.6 and each.evidence[1:] for each in read_bids(view)
    ):
        topics.add(Topic.READ)
    if _BONUS_AT_STAKE * surer < gap / 2:
        topics.add(Topic.WRECK)
    return topics


def topic_of(view: View, pair: tuple[Cards, Cards], trial: Trial, likely: set[Topic]) -> Topic:
    """A reading is needed if half of the gap goes when the earlier tricks are forgotten."""
    gap, gains = _gap(trial), trial.made[0].mean(axis=0) - trial.made[1].mean(axis=0)
    if Topic.WRECK in likely and _BONUS_AT_STAKE * gains[0] < gap / 3 and gains[1:].min() < -0.2:
        return Topic.WRECK
    if Topic.READ in likely and _gap(tried(without_history(view), pair, CLOSER_LOOK, 3)) < gap / 2:
        return Topic.READ
    return topic_by_cards(view, *pair)


def problem_at(view: View, wanted: set[Topic]) -> BestPlay | None:
    natural = Novice().discard(view) if view.is_bidding else Cards([Novice().play(view)])
    opinion = opinions(view)
    distinct = {points: move for move, points in reversed(opinion.items())}
    moves = [distinct[points] for points in sorted(distinct, reverse=True)]
    best, lead = moves[0], opinion[moves[0]] - opinion[natural]
    rival = moves[min(len(moves) - 1, 1)]
    is_crowded = not view.is_bidding and opinion[best] - opinion[rival] < AS_GOOD + 0.3
    if lead < (4.5 if view.is_bidding else 3) or is_crowded:
        return None
    if view.is_bidding and bid_of(best) < _LEAST_BID and Dice(0, str(view.hand)).below(8):
        return None  # Most of Novice's bad bids are on weak hands, and a few of those will do.
    pair, likely = (best, natural), likely_topics(view, best, natural)
    if not (wanted := wanted & likely):
        return None
    glance = tried(view, pair, GLANCE, 1)
    if _gap(glance) < LEAST_GAP + 1.5 or topic_of(view, pair, glance, likely) not in wanted:
        return None
    like = {move: distinct[points] for move, points in opinion.items()}
    others = [
        each
        for each in moves[1 : _DISCARDS_TRIED if view.is_bidding else None]
        if each != like[natural]
    ]
    worths = {}
    if others:
        look = tried(view, (best, *others), CLOSER_LOOK, 4)
        costs = (look.points[0] - look.points[1:]).mean(axis=1)
        # One card must stand out, whatever the sample. A bid often has near equals.
        if costs.min() < (0 if view.is_bidding else AS_GOOD + 1):
            return None
    trial = tried(view, pair, LAYOUTS, 2)
    if _gap(trial) - 1.5 * np.diff(trial.points, axis=0).std() / LAYOUTS**0.5 < LEAST_GAP:
        return None
    for row, move in enumerate((best, like[natural])):
        worths[move] = Worth(float(trial.points[row].mean()), float(trial.made[row, :, 0].mean()))
    for row, move in enumerate(others, start=1):
        chance = float(look.made[row, :, 0].mean())
        worths[move] = Worth(worths[best].points - float(costs[row - 1]), chance)
    worths = {move: worths[like[move]] for move in opinion if like[move] in worths}
    worths = dict(sorted(worths.items(), key=lambda each: -each[1].points))
    topic = topic_of(view, pair, trial, likely)
    deal = RememberedDeal.of_view(view)
    found = BestPlay(id=topic.value, deal=deal, natural=natural, worths=worths, layouts=LAYOUTS)
    told = explained(found) if topic in wanted else None
    return told if told and told.technique else None


def explained(problem: BestPlay) -> BestPlay | None:
    """In the coach's words, from the most telling of a few samples on which it agrees."""
    found = []
    if problem.view.is_bidding and not bid_of(problem.best):
        top = {top_diamonds(problem.view.hand): problem.worths[problem.best]}
        problem = replace(problem, worths=top | problem.worths | top)
    for seed in range(_TRIES_TO_EXPLAIN):
        advice = advise(problem.view, seed=seed)
        if as_cards(advice.best.move) not in problem.right:
            continue
        told = advice.explanation(problem.best, against=problem.natural)
        if told.diagnosis and told.worse and as_cards(told.worse.move) == problem.natural:
            fits = (problem.topic is Topic.WRECK) == (told.technique in _SABOTAGE)
            is_kept = problem.technique in (None, told.technique)  # a lesson may rely on it
            found.append(((fits, told.technique is not None, is_kept), -seed, told))
            if all(found[-1][0]):
                break
    if not found:
        return None
    told = max(found)[-1]
    return replace(problem, technique=told.technique, moral=_moral(problem, told))


def _moral(problem: BestPlay, told: Explanation) -> str:
    if (reason := told.merit or told.fault) and reason.bidding:
        return bid_moral(reason)
    is_read = problem.topic is Topic.READ
    if is_read and (found := inference_for(problem.view, problem.best[0], problem.natural[0])):
        return reading_moral(found, told.said)
    return told.at_length


def promising(deals: Playouts, wanted: set[Topic]) -> Iterator[tuple[int, int]]:
    """The deals, and the cards in them, at which a wrong choice would suit a wanted topic."""
    tables = DealsInPlay.start(deals.dealt, deals.discards, deals.trump, deals.leader)
    for played in range(_LAST_CARD):
        allowed = tables.distinct_cards()
        known, forgetful = (
            policy.value_cards(
                trained(), replace(tables, remembers=tables.remembers & kept), allowed
            )
            for kept in (True, False)
        )
        order = np.lexsort((known.points, known.rows))
        best = order[np.searchsorted(known.rows, known.rows, side="right") - 1]
        gap = known.points[best] - known.points
        kinds = {
            Topic.READ: forgetful.points[best] - forgetful.points < gap / 2,
            Topic.WRECK: _BONUS_AT_STAKE * (known.chance[best] - known.chance) < gap / 3,
            Topic.LEAD: not tables.batch.on_table,
            Topic.TRUMPS: tables.batch.trump[known.rows] != NO_TRUMPS,
            Topic.DUCK: (wins := tables.batch.take(known.rows).beats(known.cards)) | wins[best],
            Topic.THROW: ~wins & ~wins[best],
        }
        fits = np.zeros(len(gap), dtype=np.bool_)
        for topic in wanted & kinds.keys():
            fits |= kinds[topic]
        yield from ((row, played) for row in np.unique(known.rows[fits & (gap >= 3)]).tolist())
        tables = tables.play(deals.cards[:, played])


def decisions(seed: int, wanted: set[Topic]) -> Iterator[list[View]]:
    """For each of some deals, its promising choices, seen with their player as South."""
    deals, rng = self_play(_DEALS_AT_ONCE, seed=seed), np.random.default_rng(seed)
    steps = defaultdict(list)
    for row, played in promising(deals, wanted):
        steps[row].append(3 + played)
    for row in range(len(deals)):
        if asked := [*rng.permutation(steps[row]), *[0] * (Topic.BID in wanted)]:
            states = deals.deal(row).replay()
            yield [RememberedDeal.of_view(states[n].view(states[n].to_move)).view() for n in asked]


def save(bank: list[BestPlay]) -> None:
    in_order = sorted(bank, key=lambda each: list(Topic).index(each.topic))
    BANK.write_text(HEADER + write_best_plays(in_order), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--reword", action="store_true", help="explain the stored ones afresh")
    options = parser.parse_args()
    bank = list(best_play_bank())
    if options.reword:
        told = [explained(each) for each in bank]
        if left := [old.id for old, new in zip(bank, told, strict=True) if not new]:
            print("The coach prefers another move, so these keep their words:", *left)
        save(bank := [new or old for old, new in zip(bank, told, strict=True)])
    held, dealt = Counter(each.topic for each in bank), {each.deal.dealt for each in bank}
    wanted, seeds = {t for t, size in SHELVES.items() if held[t] < size}, count(1000 * options.seed)
    while wanted:
        for views in decisions(next(seeds), wanted):
            problem = next(filter(None, (problem_at(view, wanted) for view in views)), None)
            if problem and problem.deal.dealt not in dealt:
                held[topic := problem.topic] += 1
                bank.append(replace(problem, id=f"{topic.value}-{held[topic]}"))
                save(bank)
                print(bank[-1].id, flush=True)
                if held[topic] == SHELVES[topic]:
                    wanted.remove(topic)


if __name__ == "__main__":
    main()
