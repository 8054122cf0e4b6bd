"""The worth of every discard: the network's opinion, overruled by proofs and by playing out."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache

import numpy as np

from sphinx_lessons.cards import Cards, Suit
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.networks import lookahead
from sphinx_lessons.sphinx.networks.imagination import bits_for
from sphinx_lessons.sphinx.networks.layers import USUAL_BONUS
from sphinx_lessons.sphinx.networks.rollouts import dealing_round, trying_discards
from sphinx_lessons.sphinx.rules.pack import PACK, TRICKS
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.simulation.masks import Floats, Ints, Masks, bids_of, members
from sphinx_lessons.sphinx.solver.encoding import certain_trump_tricks
from sphinx_lessons.sphinx.solver.engine import OutOfEffort
from sphinx_lessons.sphinx.solver.situation import Situation
from sphinx_lessons.sphinx.solving import Solver

_LEADERS = 4  # So many of the best choices get a proof, and on a lopsided hand a closer look.
_PROOF_EFFORT, _GLANCE_EFFORT = 400, 60
_WORTH_PROVING, _WORTH_DOUBTING = 0.75, 0.02
_DOUBT_EFFORT = 350  # for each bid

# About one dealt hand in a hundred is this far from the usual, so training rarely saw its like.
_LONG_SUIT, _RANKS_FROM_USUAL = 7, 20
_FIRST_DEALS, _CLOSER_LAYOUTS, _MOST_CLOSER_LOOKS = 600, 64, 4
_OPINION_WEIGHT = 2  # layouts


@dataclass
class DiscardWorth:
    """Arrays with a row for each really different choice. `choices` gives each discard's row."""

    threes: list[Cards]
    choices: Ints
    masks: Masks
    chance: Floats
    points: Floats
    proofs: dict[int, bool | None]  # whether the bid is certain, or impossible

    @property
    def ranking(self) -> list[int]:
        return list(map(int, (-self.points).argsort(kind="stable")))

    @property
    def leaders(self) -> list[int]:
        """The best few choices that have not been ruled out."""
        return [row for row in self.ranking if self.proofs.get(row) is not False][:_LEADERS]


def is_lopsided(hand: Cards) -> bool:
    lengths = sorted(len(hand.of(suit)) for suit in Suit)
    ranks_from_usual = abs(sum(card.rank - 10 for card in hand))
    return lengths[-1] >= _LONG_SUIT or not lengths[1] or ranks_from_usual >= _RANKS_FROM_USUAL


def valuing_discards(view: View, seed: int) -> Slices[DiscardWorth]:
    opinion = lookahead.discard_opinion(view)
    bits = members(opinion.discards)[1].reshape(-1, 3).tolist()
    choices = lookahead.same_choices(opinion.discards)
    firsts = np.unique(choices, return_index=True)[1]
    threes = [Cards(PACK[bit] for bit in row) for row in bits]
    masks, chance, points = opinion
    worth = DiscardWorth(threes, choices, masks[firsts], chance[firsts], points[firsts], {})
    solver, bids = Solver(), bids_of(worth.masks).tolist()
    trumps, rivals = view.hand.of(view.trump), view.unseen.of(view.trump)
    fewest = cache(lambda gone: certain_trump_tricks(trumps.without(gone), rivals))

    def rule_out(row: int) -> None:
        tricks = worth.points[row] - USUAL_BONUS * worth.chance[row]
        least = fewest(threes[firsts[row]].of(view.trump))
        worth.points[row], worth.chance[row] = min(max(tricks, least), TRICKS), 0
        worth.proofs[row] = False

    def after(row: int) -> Situation:
        # The solver seats the player at 0, so the leader is counted from there.
        leader, three = (view.leader - view.seat) % 3, threes[firsts[row]]
        return Situation.after_discard(view.hand, three, trump=view.trump, leader=leader)

    def prove(row: int, effort: int) -> Slices[None]:
        worth.proofs[row] = yield from solver.try_to_prove(after(row), bids[row], effort)
        if worth.proofs[row] is False:
            rule_out(row)

    def doubt(bid: int) -> Slices[None]:
        """A bid's best spelling is shown, so where it was never made, ask whether it can be."""
        stop = solver.nodes + _DOUBT_EFFORT
        with suppress(OutOfEffort):
            for row in worth.ranking:
                if bids[row] == bid and worth.proofs.get(row) is not False:
                    is_seen = worth.chance[row] > _WORTH_DOUBTING
                    if is_seen or (yield from solver.might(after(row), bid, stop=stop)):
                        return
                    rule_out(row)

    for row, first in enumerate(firsts):
        if fewest(threes[first].of(view.trump)) > bids[row]:
            rule_out(row)
    yield None
    if is_lopsided(view.hand):
        for row in range(len(firsts)):
            if row not in worth.proofs:
                yield from prove(row, _GLANCE_EFFORT)
        yield from _playing_out(view, worth, seed)
        for bid in sorted(set(bids)):
            yield from doubt(bid)
    _prefer_top_diamonds(view.hand, worth)
    looked: set[int] = set()
    while unproved := [row for row in worth.leaders if row not in looked]:
        for row in unproved:
            is_likely = worth.chance[row] >= _WORTH_PROVING
            yield from prove(row, _PROOF_EFFORT if is_likely else _GLANCE_EFFORT)
        looked.update(unproved)
    return worth


def top_diamonds(hand: Cards) -> Cards:
    """The way to bid 0, whatever the estimates say: a lower card is never the worse to keep."""
    return Cards(hand.of(Suit.DIAMONDS)[-3:])


def _prefer_top_diamonds(hand: Cards, worth: DiscardWorth) -> None:
    top = top_diamonds(hand)
    if top not in worth.threes:
        return
    at, zeros = worth.threes.index(top), bids_of(worth.masks) == 0
    row = worth.choices[at]
    if worth.proofs.get(row) is not False:
        worth.chance[row], worth.points[row] = worth.chance[zeros].max(), worth.points[zeros].max()
    # Of equal choices, the first is the one that is named.
    worth.threes = [top, *worth.threes[:at], *worth.threes[at + 1 :]]
    worth.choices = np.array([row, *np.delete(worth.choices, at)])


def _playing_out(view: View, worth: DiscardWorth, seed: int) -> Slices[None]:
    """A few layouts for every choice, then more for whichever lead."""
    bits, weights = bits_for(view, seed), np.full(len(worth.masks), _OPINION_WEIGHT)
    weights[[row for row, proof in worth.proofs.items() if proof is False]] = 0
    rows = list(range(len(weights)))
    samples = min(max(_FIRST_DEALS // len(rows), 4), _CLOSER_LAYOUTS)
    for _ in range(1 + _MOST_CLOSER_LOOKS):
        layouts = yield from dealing_round(view, samples, bits)
        played = yield from trying_discards(view.seat, worth.masks[rows], layouts)
        for values, results in ((worth.chance, played.made), (worth.points, played.scores)):
            total = results[:, view.seat].reshape(-1, samples).sum(axis=1)
            values[rows] = (values[rows] * weights[rows] + total) / (weights[rows] + samples)
        weights[rows] += samples
        rows = [row for row in worth.leaders if weights[row] < _CLOSER_LAYOUTS]
        samples = _CLOSER_LAYOUTS
        if not rows:
            return
