"""Putting a value on every option, from what one seat can know."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.errors import IllegalMoveError
from sphinx_lessons.seeding import settle
from sphinx_lessons.slices import Slices, finish
from sphinx_lessons.sphinx.coach.advice import Advice, Option
from sphinx_lessons.sphinx.coach.card_reasons import card_reasons
from sphinx_lessons.sphinx.coach.discard_reasons import DiscardReasons
from sphinx_lessons.sphinx.coach.reasons import Reason, ReasonKind
from sphinx_lessons.sphinx.networks import lookahead
from sphinx_lessons.sphinx.networks.rollouts import playing_on
from sphinx_lessons.sphinx.networks.viewpoint import require_view
from sphinx_lessons.sphinx.rules.pack import PACK, bit_of, mask_of
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.simulation.masks import bids_of, members
from sphinx_lessons.sphinx.solver import Goal, Situation, solving

# Effort is counted in work, never in seconds, so that advice is the same on any machine.
_CARDS_PLAYED = 8000
_FEWEST_LAYOUTS, _MOST_LAYOUTS = 48, 200
_PROOF_EFFORT = 1500
_MOST_DISCARD_PROOFS = 4

_WORTH_PROVING, _DISCARD_WORTH_PROVING = 0.9, 0.75
_NEVER_SURE = 0.005  # Without a proof, a chance stays this far from 0 and 1.
_LEAST_NOISE = 0.3
DISCARD_NOISE = 1.0  # The typical error of a gap in points: benchmarks/discard_noise.py.


def _estimate(chance: float) -> float:
    return min(max(float(chance), _NEVER_SURE), 1 - _NEVER_SURE)


def _proved(option: Option, seat: int) -> Option:
    """The option once it is known that its bid need never fail."""
    bonus = min(max((option.points - option.bid) / option.chance, 10), 30)
    reasons = (Reason(ReasonKind.PROVED, seat), *(r for r in option.reasons if r.in_favour))
    return replace(option, chance=1.0, points=option.bid + bonus, certain=True, reasons=reasons)


def _ranked(options: Iterable[Option]) -> list[Option]:
    ranked = sorted(options, key=lambda option: -option.points)
    return [replace(option, cost=ranked[0].points - option.points) for option in ranked]


def _on_discards(view: View) -> Slices[Advice]:
    opinion, reasons = lookahead.discard_opinion(view), DiscardReasons(view)
    threes = [
        Cards(PACK[bit] for bit in row) for row in members(opinion.discards)[1].reshape(-1, 3)
    ]
    bids, options = bids_of(opinion.discards).tolist(), []
    for rank, row in enumerate((-opinion.points).argsort(kind="stable")):
        option = Option(
            move=threes[row],
            bid=bids[row],
            chance=_estimate(opinion.chance[row]),
            points=max(float(opinion.points[row]), 0),
            cost=0,
            noise=DISCARD_NOISE,
            certain=False,
            reasons=tuple(reasons.about(threes[row], bids[row])),
        )
        if rank < _MOST_DISCARD_PROOFS and option.chance >= _DISCARD_WORTH_PROVING:
            # The solver seats the player at 0, so the leader is counted from there.
            leader = (view.leader - view.seat) % 3
            after = Situation.after_discard(view.hand, threes[row], trump=view.trump, leader=leader)
            effort = _PROOF_EFFORT // _MOST_DISCARD_PROOFS
            if (yield from solving(after, Goal.exactly(option.bid), effort=effort)).guaranteed:
                option = _proved(option, view.seat)
        options.append(option)
        if rank % 110 == 0:
            yield None
    return Advice(view, tuple(_ranked(options)), samples=0)


def _layouts(view: View, cards: int) -> int:
    plays_left = 3 * view.tricks_left - len(view.trick.cards)
    return min(max(_CARDS_PLAYED // (cards * plays_left), _FEWEST_LAYOUTS), _MOST_LAYOUTS)


def _is_lost(view: View, card: Card) -> bool:
    """Whether counting alone shows that the bid fails after this card."""
    leads = view.trick.would_lead(card)
    fewest = int(leads and len(view.trick.cards) == 2)
    return not fewest <= view.tricks_needed <= view.tricks_left - (not leads)


def _on_cards(view: View, seed: int) -> Slices[Advice]:
    opinion, bid = lookahead.card_opinion(view), view.bid or 0
    trial = yield from lookahead.trying(view, opinion, _layouts(view, len(opinion.cards)), seed)
    chance, points = trial.chance, trial.points
    proofs: dict[Card, bool | None] = {}
    if trial.made[:, :, view.seat].mean(axis=1).max() >= _WORTH_PROVING:
        proofs = dict((yield from solving(view, Goal.exactly(bid), effort=_PROOF_EFFORT)).cards)

    def row_of(card: Card) -> int:
        """The lowest card of each run of equals was played out for the whole run."""
        return int(np.searchsorted(opinion.cards, bit_of(card), side="right")) - 1

    proved = {row_of(card) for card, proof in proofs.items() if proof}
    options = []
    for card in view.legal_cards:
        row = row_of(card)
        option = Option(
            move=card,
            bid=bid,
            chance=0.0 if _is_lost(view, card) else _estimate(chance[row]),
            points=max(float(points[row]), view.tricks_won[view.seat]),
            cost=0,
            noise=0,
            certain=False,
            reasons=tuple(card_reasons(view, card, trial, row)),
        )
        options.append(_proved(option, view.seat) if row in proved else option)
    rows = [row_of(card) for card in view.legal_cards]
    best = max(range(len(options)), key=lambda number: options[number].points)
    noise = np.maximum(2 * trial.noise(rows[best]), _LEAST_NOISE)[rows].tolist()
    noisy = (replace(option, noise=gap) for option, gap in zip(options, noise, strict=True))
    return Advice(view, tuple(_ranked(noisy)), trial.samples)


def advising(view: View, *, seed: int | None = 0) -> Slices[Advice]:
    """`advise` in slices."""
    require_view(view)
    seed = settle(seed)
    if view.is_over:
        raise IllegalMoveError("The deal is over, so there is nothing to advise on.")
    if view.bid is None:
        return (yield from _on_discards(view))
    if not view.legal_cards:
        raise IllegalMoveError(
            f"It is {SEAT_NAMES[view.to_move]}'s turn, so {SEAT_NAMES[view.seat]} has no choice."
        )
    return (yield from _on_cards(view, seed))


def advise(view: View, *, seed: int | None = 0) -> Advice:
    """Value every option of the seat to move, best first: all 220 discards, or each legal card.

    >>> advice = advise(View.of_hand("6D 7D 8D 6S 7S 8S 6H 7H 8H 6C 7C 8C", leader=1))
    >>> len(advice), advice.best.bid, advice.best.certain
    (220, 0, True)
    """
    return finish(advising(view, seed=seed))


def weighing_chance(view: View, *, seed: int | None = 0) -> Slices[float]:
    """`chance_now` in slices."""
    require_view(view)
    if not 0 <= view.tricks_needed <= view.tricks_left:
        return 0.0
    if view.is_over:
        return 1.0
    if view.bid is None or view.legal_cards:
        return (yield from advising(view, seed=seed)).best.chance
    if view.is_bidding or (view.discards and not view.history and not view.trick.cards):
        opinion = lookahead.discard_opinion(view)
        return _estimate(opinion.chance[opinion.discards == mask_of(view.discards)][0])
    played = yield from playing_on(view, deals=_layouts(view, 2), seed=seed)
    return _estimate(played.made[:, view.seat].mean())


def chance_now(view: View, *, seed: int | None = 0) -> float:
    """The seat's chance of making its bid with good play from here, whoever is to move."""
    return finish(weighing_chance(view, seed=seed))
