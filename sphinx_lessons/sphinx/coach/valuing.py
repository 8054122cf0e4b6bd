"""Putting a value on every option, from what one seat can know."""

from dataclasses import replace

import numpy as np

from sphinx_lessons.cards import Card
from sphinx_lessons.errors import IllegalMoveError
from sphinx_lessons.seeding import read_seed
from sphinx_lessons.slices import Slices, finish
from sphinx_lessons.sphinx.coach.advice import Advice
from sphinx_lessons.sphinx.coach.bid_study import BidStudy
from sphinx_lessons.sphinx.coach.card_study import CardStudy
from sphinx_lessons.sphinx.coach.card_values import (
    CardTrials,
    CardWorth,
    layouts_for,
    noise_from,
    trials_for,
)
from sphinx_lessons.sphinx.coach.discard_values import valuing_discards
from sphinx_lessons.sphinx.coach.option import Option
from sphinx_lessons.sphinx.coach.ranking import ranked, worth_of
from sphinx_lessons.sphinx.coach.signals import mere_signals
from sphinx_lessons.sphinx.explain.standing import runs
from sphinx_lessons.sphinx.networks import stakes
from sphinx_lessons.sphinx.networks.imagination import require_view
from sphinx_lessons.sphinx.networks.rollouts import playing_on
from sphinx_lessons.sphinx.networks.stakes import Stakes
from sphinx_lessons.sphinx.rules.deal import Move
from sphinx_lessons.sphinx.rules.pack import TRICKS
from sphinx_lessons.sphinx.rules.scoring import BONUS, BONUS_EACH
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.simulation.masks import Floats, bids_of
from sphinx_lessons.sphinx.solver.situation import Situation
from sphinx_lessons.sphinx.solving import Solver

_PROOF_EFFORT, _GLANCE_EFFORT = 1500, 200

_WORTH_PROVING = 0.8
_NEVER_SURE = 0.005  # Without a proof, a chance stays this far from 1, and from 0 once seen.
_MERE_GUESS = 0.025  # The networks give as much as this to bids that cannot be made.
_MERE_SIGNAL = 0.08  # Any wider gap in the chance of the match is more than a signal's doing.
DISCARD_NOISE = 1.0  # The typical error of a gap in points: benchmarks/discard_noise.py.


def _estimate(chance: float, *, is_seen: bool = False) -> float:
    """The solver's effort is bounded, so a long shot has no chance until it is seen to come off."""
    if chance < _MERE_GUESS and not is_seen:
        return 0.0
    return min(max(float(chance), _NEVER_SURE), 1 - _NEVER_SURE)


def _with_proof(option: Option, proof: bool | None) -> Option:
    """The option once it is known that its bid need never fail, or can never be made."""
    if proof is None:
        return option
    if not proof:
        return replace(option, chance=0.0, impossible=True)
    bonus = min(max((option.points - option.bid) / (option.chance or 1), BONUS_EACH[3]), BONUS)
    return replace(option, chance=1.0, points=option.bid + bonus, certain=True)


def _on_discards(view: View, seed: int) -> Slices[Advice]:
    worth, study, options = (yield from valuing_discards(view, seed)), BidStudy(view, seed), []
    wins: list[float | None] = [None] * len(worth.masks)
    if view.score:
        is_sure = [worth.proofs.get(row) is True for row in range(len(wins))]
        sure = np.where(is_sure, 1, worth.chance)
        points = worth.points + (sure - worth.chance) * BONUS_EACH[2]
        chances = stakes.after_bids(view, bids_of(worth.masks), sure, points, view.seat)
        study.stakes, wins = Stakes.of(view, chances), chances.tolist()
    for three, row in zip(worth.threes, worth.choices.tolist(), strict=True):
        bid = sum(card.suit.value for card in three)
        option = Option(
            move=three,
            bid=bid,
            chance=_estimate(worth.chance[row]),
            points=max(float(worth.points[row]), 0),
            cost=0,
            noise=DISCARD_NOISE,
            match_chance=wins[row],
            certain=False,
            evidence=study,
        )
        options.append(_with_proof(option, worth.proofs.get(row)))
    study.options = ranked(options, study.stakes, hopeful_first=True)
    return Advice(view, study.options, 0, study)


def _proving(view: View, worth: CardWorth) -> Slices[list[bool | None]]:
    """For each run of equals: whether the bid then need never fail, or can never be made."""
    solver, situation, proofs = Solver(), Situation.of(view), []
    for played in worth.outcomes:
        assert isinstance(played.move, Card)
        # Where playing out has both made the bid and failed, a glance is all that is worth taking.
        is_mixed = 0 < played.share(played.made) < _WORTH_PROVING
        effort = (_GLANCE_EFFORT if is_mixed else _PROOF_EFFORT) // len(worth.outcomes)
        proofs.append(
            (yield from solver.try_to_prove(situation.play(played.move), view.bid or 0, effort))
        )
    return proofs


def _match_chances(view: View, worth: CardWorth, layouts: Floats, points: Floats) -> Floats:
    chances = stakes.after_cards(view, worth.trial, layouts, points)
    best = int(Stakes.of(view, chances).worth(points, chances).argmax())
    for row in mere_signals(worth, best):
        if points[row] == points[best] and abs(chances[best] - chances[row]) < _MERE_SIGNAL:
            chances[row] = chances[best]
    return chances


def _card_study(trials: CardTrials, worth: CardWorth, proofs: list[bool | None]) -> CardStudy:
    view, trial, study = trials.view, worth.trial, CardStudy(trials, worth)
    (chance, points), bid = worth.estimates(), view.bid or 0
    for row, played in enumerate(worth.outcomes):
        if proofs[row] is False:
            points[row] = bid + played.share(played.excess[:, view.seat])
    for row in mere_signals(worth, int(points.argmax())):
        points[row], chance[row] = points.max(), chance[points.argmax()]
    wins: list[float | None] = [None] * len(points)
    worths = trial.scores
    if view.score:
        layouts = stakes.on_layouts(view, trial, view.seat)
        chances = _match_chances(view, worth, layouts, points)
        study.stakes, wins = Stakes.of(view, chances), chances.tolist()
        worths = study.stakes.worth(worths, layouts) if study.stakes.pull else worths
    # Of equal cards, a player who wants no more tricks would name the highest first.
    legal = view.legal_cards[:: 1 if view.tricks_needed else -1]
    rows, options = [worth.row_of(card) for card in legal], []
    for card, row in zip(legal, rows, strict=True):
        option = Option(
            move=card,
            bid=bid,
            chance=_estimate(chance[row], is_seen=bool(worth.outcomes[row].made.any())),
            points=max(float(points[row]), view.tricks_won[view.seat]),
            cost=0,
            noise=0,
            match_chance=wins[row],
            certain=False,
            evidence=study,
        )
        options.append(_with_proof(option, proofs[row]))
    best = max(range(len(options)), key=lambda number: worth_of(options[number], study.stakes))
    noise = noise_from(trial, rows[best], worths)[rows].tolist()
    noisy = (replace(option, noise=gap) for option, gap in zip(options, noise, strict=True))
    study.options = ranked(noisy, study.stakes)
    return study


def _first_look(trials: CardTrials) -> Slices[tuple[Move, list[bool | None]]]:
    worth = yield from trials.first_look()
    proofs = yield from _proving(trials.view, worth)
    return _card_study(trials, worth, proofs).options[0].move, proofs


def _on_cards(view: View, seed: int) -> Slices[Advice]:
    trials = trials_for(view, seed)
    pick, proofs = yield from _first_look(trials)
    worth = yield from trials.worth()
    study = _card_study(trials, worth, proofs)
    picked = next(option for option in study.options if option.move == pick)
    if picked.as_good:  # It may have been named already, so it wins a tie.
        most = BONUS + TRICKS if study.stakes.pull else picked.points
        level = (replace(each, points=min(each.points, most)) for each in study.options)
        study.options = ranked(level, study.stakes, first=pick)
    return Advice(view, study.options, len(worth.trial.weights), study)


def _require_choice(view: View) -> None:
    require_view(view)
    if view.is_over:
        raise IllegalMoveError("The deal is over, so there is nothing to advise on.")
    if view.bid is not None and not view.legal_cards:
        raise IllegalMoveError(
            f"It is {SEAT_NAMES[view.to_move]}'s turn, so {SEAT_NAMES[view.seat]} has no choice."
        )


def picking(view: View, *, seed: int | None = 0) -> Slices[Move]:
    """The best move alone, well before the advice, which then carries on from the same work.

    About once in a hundred, the advice goes on to find a clearly better card.
    """
    _require_choice(view)
    if view.bid is None:
        return (yield from advising(view, seed=seed)).best.move
    if len(runs(view, view.legal_cards)) == 1:
        return view.legal_cards[0 if view.tricks_needed else -1]
    return (yield from _first_look(trials_for(view, read_seed(seed))))[0]


def advising(view: View, *, seed: int | None = 0) -> Slices[Advice]:
    """`advise` in slices."""
    _require_choice(view)
    return (yield from (_on_discards if view.bid is None else _on_cards)(view, read_seed(seed)))


def advise(view: View, *, seed: int | None = 0) -> Advice:
    """Value every option of the seat to move, best first: all 220 discards, or each legal card.

    If the view has the score, the last deals of a close match are played to win the match.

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
        leader = (view.leader - view.seat) % 3
        before = View.of_hand((*view.hand, *view.discards), trump=view.trump, leader=leader)
        return (yield from advising(before, seed=seed)).option(view.discards).chance
    proof = yield from Solver().try_to_prove(Situation.of(view), view.bid, _GLANCE_EFFORT)
    if proof is not None:
        return float(proof)
    played = yield from playing_on(view, deals=layouts_for(view, 2), seed=seed)
    made = played.made[:, view.seat]
    return _estimate(made.mean(), is_seen=bool(made.any()))


def chance_now(view: View, *, seed: int | None = 0) -> float:
    """The seat's chance of making its bid with good play from here, whoever is to move."""
    return finish(weighing_chance(view, seed=seed))
